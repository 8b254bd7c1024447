# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: unread-examples
  title: Declines its own example prompts
  description: >-
    The router sends a question to the skill whose example prompts it resembles, but the skills'
    patterns cannot read those prompts. The delta skill declines 2 of its 10, the path skill 3 of
    its 10 and the neighbors skill all 10, along with phrasings from their doc comments.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/
  fix: >-
    Each skill answers its own examples and doc-comment phrasings, about the chords that they
    name, and still declines a prompt that lacks a chord. Dropping an example is no fix.
  skills: [delta, path, neighbors]
  tickets:
    802: [delta, path]
    798: [neighbors]
  witnesses_only: true
  witnesses:
    - skill: delta
      prompt: how harmonically far is Am from D7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: how different are C major and F major harmonically
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: How harmonically far is Am from D7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest path from C major to F major
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest chord path from Dm7 to Gmaj7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: harmonic stepping stones from Cmaj7 to Fmaj7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: Path from C major to F major
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: which chords are most similar to Dm7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: what other chords resemble Cmaj7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: find chords with a similar sound to G7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: chords related to F major by interval content
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: what chords share Gmaj7's interval profile
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: list chords most like E minor
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: chords with similar interval content to Bm7b5
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: what voicings are most similar to Am
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: which chords are closest in interval content to Fmaj7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: chords that resemble Cmaj7 harmonically
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: Nearby pitch-class sets to C major
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: Closest chord to G7 in ICV space
      expect: {outcome: declined, chords: null, notes: null}
  controls:
    - skill: delta.examples
      expect:
        prompts:
          - how harmonically far is Am from D7
          - harmonic distance from Cmaj7 to G7
          - how far apart are Cmaj7 and Dm7 harmonically
          - harmonic cost to move from C to G
          - how different are C major and F major harmonically
          - harmonic distance between Am and Em
          - how close are Cmaj7 and Fmaj7 harmonically
          - L1 distance from Gmaj7 to Bm7b5
          - Grothendieck delta from C to F
          - measure the harmonic gap between Dm7 and G7
    - skill: path.examples
      expect:
        prompts:
          - shortest harmonic path from Cmaj7 to G7
          - shortest path from C major to F major
          - shortest harmonic route from Am to D7
          - shortest path from Cmaj7 to Bm7b5
          - step-by-step harmonic route from C to G
          - shortest chord path from Dm7 to Gmaj7
          - shortest route from C to A minor
          - harmonic stepping stones from Cmaj7 to Fmaj7
          - shortest path from Gmaj7 to Em
          - shortest harmonic path of chords from C to F
    - skill: neighbors.examples
      expect:
        prompts:
          - which chords are most similar to Dm7
          - what other chords resemble Cmaj7
          - find chords with a similar sound to G7
          - chords related to F major by interval content
          - what chords share Gmaj7's interval profile
          - list chords most like E minor
          - chords with similar interval content to Bm7b5
          - what voicings are most similar to Am
          - which chords are closest in interval content to Fmaj7
          - chords that resemble Cmaj7 harmonically
    - skill: delta
      prompt: what is a good first guitar
      expect: {outcome: declined}
    - skill: path
      prompt: what is a good first guitar
      expect: {outcome: declined}
    - skill: neighbors
      prompt: what is a good first guitar
      expect: {outcome: declined}
    - skill: path
      prompt: shortest path from C
      expect: {outcome: declined}
    - skill: neighbors
      prompt: what is similar to a good guitar
      expect: {outcome: declined}
