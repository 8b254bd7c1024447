# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 22 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-22
title: IcvNeighborsSkill's example prompts and GA's other phrasings for it, at the pin
tables:
  - id: prompts
    kind: prompts
    heading: prompt                                             from           the skill's answer       routing hints, +0.06 each
    layout: '{prompt:50} {from:14} {its answer:24} {routing hints}'
    rows:
      - id: anchor/which-chords-are-most-similar-to-Dm7
        skill: neighbors
        prompt: which chords are most similar to Dm7
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/what-other-chords-resemble-Cmaj7
        skill: neighbors
        prompt: what other chords resemble Cmaj7
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/find-chords-with-a-similar-sound-to-G7
        skill: neighbors
        prompt: find chords with a similar sound to G7
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/chords-related-to-F-major-by-interval-content
        skill: neighbors
        prompt: chords related to F major by interval content
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/what-chords-share-Gmaj7s-interval-profile
        skill: neighbors
        prompt: what chords share Gmaj7's interval profile
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/list-chords-most-like-E-minor
        skill: neighbors
        prompt: list chords most like E minor
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/chords-with-similar-interval-content-to-Bm7b5
        skill: neighbors
        prompt: chords with similar interval content to Bm7b5
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/what-voicings-are-most-similar-to-Am
        skill: neighbors
        prompt: what voicings are most similar to Am
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/which-chords-are-closest-in-interval-content-to-Fmaj7
        skill: neighbors
        prompt: which chords are closest in interval content to Fmaj7
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: anchor/chords-that-resemble-Cmaj7-harmonically
        skill: neighbors
        prompt: chords that resemble Cmaj7 harmonically
        from: anchor
        expect:
          from: anchor
          its answer: declined
          routing hints: none
      - id: doc-comment/What-chords-are-harmonically-close-to-Cmaj7
        skill: neighbors
        prompt: What chords are harmonically close to Cmaj7
        from: doc comment
        expect:
          its answer: neighbors of Cmaj7
          routing hints: skill.icvneighbors
      - id: doc-comment/Nearby-pitch-class-sets-to-C-major
        skill: neighbors
        prompt: Nearby pitch-class sets to C major
        from: doc comment
        expect:
          its answer: declined
          routing hints: none
      - id: doc-comment/Find-ICV-neighbors-of-Dm7
        skill: neighbors
        prompt: Find ICV neighbors of Dm7
        from: doc comment
        expect:
          its answer: neighbors of Dm7
          routing hints: skill.icvneighbors, skill.intervalclassvector
      - id: doc-comment/Closest-chord-to-G7-in-ICV-space
        skill: neighbors
        prompt: Closest chord to G7 in ICV space
        from: doc comment
        expect:
          its answer: declined
          routing hints: skill.intervalclassvector
      - id: refusal/ICV-neighbors-of-Cmaj7
        skill: neighbors
        prompt: ICV neighbors of Cmaj7
        from: refusal
        expect:
          its answer: neighbors of Cmaj7
          routing hints: skill.icvneighbors, skill.intervalclassvector
      - id: refusal/what-chords-are-harmonically-close-to-Dm7
        skill: neighbors
        prompt: what chords are harmonically close to Dm7
        from: refusal
        expect:
          its answer: neighbors of Dm7
          routing hints: skill.icvneighbors
      - id: parked-draft/Harmonically-similar-chords-to-Cmaj7
        skill: neighbors
        prompt: Harmonically similar chords to Cmaj7
        from: parked draft
        expect:
          its answer: declined
          routing hints: none
      - id: parked-draft/ICV-neighbours-of-0-3-6-9
        skill: neighbors
        prompt: ICV neighbours of [0,3,6,9]
        from: parked draft
        expect:
          its answer: declined
          routing hints: skill.intervalclassvector
      - id: parked-draft/Whats-close-to-a-half-diminished-chord
        skill: neighbors
        prompt: What's close to a half-diminished chord?
        from: parked draft
        expect:
          its answer: neighbors of a
          routing hints: skill.interval

  - id: anchors
    kind: anchor-totals
    layout: 'anchors {anchors}: answered {answered}, declined {declined}, hinted toward {intent} {hinted}'
    rows:
      - id: neighbors
        class: IcvNeighborsSkill
        skill: neighbors
        intent: skill.icvneighbors
        expect:
          anchors: 10
          answered: 0
          declined: 10
          hinted: 0

  - id: can-handle
    kind: anchor-totals
    layout: CanHandle accepts {CanHandle accepts} of them
    rows:
      - id: neighbors
        class: IcvNeighborsSkill
        skill: neighbors
        intent: skill.icvneighbors
        expect:
          CanHandle accepts: 0
