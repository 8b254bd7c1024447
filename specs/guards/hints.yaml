# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: Each trigger of the six routing hints
cases:
  - skill: hints
    prompt: grothendieck delta
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: grothendieck-distance
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: harmonic distance
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: harmonically far
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: harmonically distant
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: harmonic delta
    expect: {intents: [skill.grothendieckdelta], boosts: [0.06]}
  - skill: hints
    prompt: ICV delta
    expect: {intents: [skill.grothendieckdelta, skill.intervalclassvector], boosts: [0.06, 0.06]}
  - skill: hints
    prompt: ICV neighbors
    expect: {intents: [skill.icvneighbors, skill.intervalclassvector], boosts: [0.06, 0.06]}
  - skill: hints
    prompt: harmonically close
    expect: {intents: [skill.icvneighbors], boosts: [0.06]}
  - skill: hints
    prompt: harmonically near
    expect: {intents: [skill.icvneighbors], boosts: [0.06]}
  - skill: hints
    prompt: harmonically adjacent
    expect: {intents: [skill.icvneighbors], boosts: [0.06]}
  - skill: hints
    prompt: harmonic neighbors
    expect: {intents: [skill.icvneighbors], boosts: [0.06]}
  - skill: hints
    prompt: shortest path
    expect: {intents: [skill.icvshortestpath], boosts: [0.06]}
  - skill: hints
    prompt: shortest route
    expect: {intents: [skill.icvshortestpath], boosts: [0.06]}
  - skill: hints
    prompt: harmonic path
    expect: {intents: [skill.icvshortestpath], boosts: [0.06]}
  - skill: hints
    prompt: harmonic route
    expect: {intents: [skill.icvshortestpath], boosts: [0.06]}
  - skill: hints
    prompt: PC-set path
    expect: {intents: [skill.icvshortestpath], boosts: [0.06]}
  - skill: hints
    prompt: ICV path
    expect: {intents: [skill.icvshortestpath, skill.intervalclassvector], boosts: [0.06, 0.06]}
  - skill: hints
    prompt: interval class vector
    expect: {intents: [skill.intervalclassvector], boosts: [0.06]}
  - skill: hints
    prompt: interval vector
    expect: {intents: [skill.intervalclassvector], boosts: [0.06]}
  - skill: hints
    prompt: perfect fourth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: perfect fifth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: perfect octave
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: perfect unison
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: major second
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: major third
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: major sixth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: major seventh
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: minor second
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: minor third
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: minor sixth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: minor seventh
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: a tritone
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: augmented fourth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: diminished fifth
    expect: {intents: [skill.interval], boosts: [0.06]}
  - skill: hints
    prompt: transposing
    expect: {intents: [skill.transpose], boosts: [0.06]}
  - skill: hints
    prompt: shift it up
    expect: {intents: [skill.transpose], boosts: [0.06]}
  - skill: hints
    prompt: bring it down
    expect: {intents: [skill.transpose], boosts: [0.06]}
  - skill: hints
    prompt: bring this song to a close
    expect: {intents: [], boosts: []}
  - skill: hints
    prompt: delta from Tuesday to Friday
    expect: {intents: [], boosts: []}
