# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 23 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-23
title: GrothendieckDeltaSkill's and IcvShortestPathSkill's example prompts and GA's other phrasings for them, at the pin
tables:
  - id: prompts
    kind: prompts
    heading: prompt                                           skill   from          its answer       the other's      routing hints, +0.06 each
    layout: '{prompt:48} {skill:7} {from:13} {its answer:16} {the other''s:16} {routing hints}'
    rows:
      - id: anchor/how-harmonically-far-is-Am-from-D7
        prompt: how harmonically far is Am from D7
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: declined
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: anchor/harmonic-distance-from-Cmaj7-to-G7
        prompt: harmonic distance from Cmaj7 to G7
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Cmaj7 → G7
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: anchor/how-far-apart-are-Cmaj7-and-Dm7-harmonically
        prompt: how far apart are Cmaj7 and Dm7 harmonically
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Cmaj7 → Dm7
          the other's: declined
          routing hints: none
      - id: anchor/harmonic-cost-to-move-from-C-to-G
        prompt: harmonic cost to move from C to G
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: C → G
          the other's: declined
          routing hints: skill.transpose
      - id: anchor/how-different-are-C-major-and-F-major-harmonically
        prompt: how different are C major and F major harmonically
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: declined
          the other's: declined
          routing hints: none
      - id: anchor/harmonic-distance-between-Am-and-Em
        prompt: harmonic distance between Am and Em
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Am → Em
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: anchor/how-close-are-Cmaj7-and-Fmaj7-harmonically
        prompt: how close are Cmaj7 and Fmaj7 harmonically
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Cmaj7 → Fmaj7
          the other's: declined
          routing hints: none
      - id: anchor/L1-distance-from-Gmaj7-to-Bm7b5
        prompt: L1 distance from Gmaj7 to Bm7b5
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Gmaj7 → Bm7b5
          the other's: declined
          routing hints: none
      - id: anchor/Grothendieck-delta-from-C-to-F
        prompt: Grothendieck delta from C to F
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: C → F
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: anchor/measure-the-harmonic-gap-between-Dm7-and-G7
        prompt: measure the harmonic gap between Dm7 and G7
        skill: delta
        from: anchor
        expect:
          from: anchor
          its answer: Dm7 → G7
          the other's: declined
          routing hints: none
      - id: anchor/shortest-harmonic-path-from-Cmaj7-to-G7
        prompt: shortest harmonic path from Cmaj7 to G7
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: Cmaj7 → G7
          the other's: Cmaj7 → G7
          routing hints: skill.icvshortestpath
      - id: anchor/shortest-path-from-C-major-to-F-major
        prompt: shortest path from C major to F major
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: declined
          the other's: declined
          routing hints: skill.icvshortestpath
      - id: anchor/shortest-harmonic-route-from-Am-to-D7
        prompt: shortest harmonic route from Am to D7
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: Am → D7
          the other's: Am → D7
          routing hints: skill.icvshortestpath
      - id: anchor/shortest-path-from-Cmaj7-to-Bm7b5
        prompt: shortest path from Cmaj7 to Bm7b5
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: Cmaj7 → Bm7b5
          the other's: Cmaj7 → Bm7b5
          routing hints: skill.icvshortestpath
      - id: anchor/step-by-step-harmonic-route-from-C-to-G
        prompt: step-by-step harmonic route from C to G
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: C → G
          the other's: C → G
          routing hints: skill.icvshortestpath
      - id: anchor/shortest-chord-path-from-Dm7-to-Gmaj7
        prompt: shortest chord path from Dm7 to Gmaj7
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: declined
          the other's: Dm7 → Gmaj7
          routing hints: none
      - id: anchor/shortest-route-from-C-to-A-minor
        prompt: shortest route from C to A minor
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: C → A
          the other's: C → A
          routing hints: skill.icvshortestpath
      - id: anchor/harmonic-stepping-stones-from-Cmaj7-to-Fmaj7
        prompt: harmonic stepping stones from Cmaj7 to Fmaj7
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: declined
          the other's: Cmaj7 → Fmaj7
          routing hints: none
      - id: anchor/shortest-path-from-Gmaj7-to-Em
        prompt: shortest path from Gmaj7 to Em
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: Gmaj7 → Em
          the other's: Gmaj7 → Em
          routing hints: skill.icvshortestpath
      - id: anchor/shortest-harmonic-path-of-chords-from-C-to-F
        prompt: shortest harmonic path of chords from C to F
        skill: path
        from: anchor
        expect:
          from: anchor
          its answer: C → F
          the other's: C → F
          routing hints: skill.icvshortestpath
      - id: doc-comment/Harmonic-distance-from-Cmaj7-to-G7
        prompt: Harmonic distance from Cmaj7 to G7
        skill: delta
        from: doc comment
        expect:
          its answer: Cmaj7 → G7
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: doc-comment/Grothendieck-delta-C-to-F
        prompt: Grothendieck delta C to F
        skill: delta
        from: doc comment
        expect:
          its answer: C → F
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: doc-comment/How-harmonically-far-is-Am-from-D7
        prompt: How harmonically far is Am from D7
        skill: delta
        from: doc comment
        expect:
          its answer: declined
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: doc-comment/Compare-the-ICVs-of-Cmaj7-and-Dm7
        prompt: Compare the ICVs of Cmaj7 and Dm7
        skill: delta
        from: doc comment
        expect:
          its answer: Cmaj7 → Dm7
          the other's: declined
          routing hints: none
      - id: refusal/harmonic-distance-from-Cmaj7-to-G7
        prompt: harmonic distance from Cmaj7 to G7
        skill: delta
        from: refusal
        expect:
          its answer: Cmaj7 → G7
          the other's: declined
          routing hints: skill.grothendieckdelta
      - id: refusal/delta-C-to-F
        prompt: delta C to F
        skill: delta
        from: refusal
        expect:
          its answer: C → F
          the other's: declined
          routing hints: none
      - id: doc-comment/Shortest-harmonic-path-from-Cmaj7-to-G7
        prompt: Shortest harmonic path from Cmaj7 to G7
        skill: path
        from: doc comment
        expect:
          its answer: Cmaj7 → G7
          the other's: Cmaj7 → G7
          routing hints: skill.icvshortestpath
      - id: doc-comment/Path-from-C-major-to-F-major
        prompt: Path from C major to F major
        skill: path
        from: doc comment
        expect:
          its answer: declined
          the other's: declined
          routing hints: none
      - id: doc-comment/How-do-I-get-from-Am-to-D7-harmonically
        prompt: How do I get from Am to D7 harmonically
        skill: path
        from: doc comment
        expect:
          its answer: Am → D7
          the other's: Am → D7
          routing hints: none
      - id: refusal/shortest-path-from-Cmaj7-to-G7
        prompt: shortest path from Cmaj7 to G7
        skill: path
        from: refusal
        expect:
          its answer: Cmaj7 → G7
          the other's: Cmaj7 → G7
          routing hints: skill.icvshortestpath
      - id: refusal/how-do-I-get-from-C-to-F-harmonically
        prompt: how do I get from C to F harmonically
        skill: path
        from: refusal
        expect:
          its answer: C → F
          the other's: C → F
          routing hints: none

  - id: anchors
    kind: anchor-totals
    layout: '{class}: anchors {anchors}, answered {answered}, hinted toward {intent} {hinted}; the other skill answers {the other answers} of them; CanHandle accepts {CanHandle accepts}'
    rows:
      - id: delta
        skill: delta
        class: GrothendieckDeltaSkill
        intent: skill.grothendieckdelta
        expect:
          anchors: 10
          answered: 8
          hinted: 4
          the other answers: 0
          CanHandle accepts: 0
      - id: path
        skill: path
        class: IcvShortestPathSkill
        intent: skill.icvshortestpath
        expect:
          anchors: 10
          answered: 7
          hinted: 8
          the other answers: 9
          CanHandle accepts: 0
