# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: Each key word and link that the skills read
cases:
  - skill: delta
    prompt: C to G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: C and G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: C → G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: C -> G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: C > G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: C TO G7
    expect: {chords: [C, G7]}
  - skill: delta
    prompt: dm7 to g7
    expect: {chords: [dm7, g7]}
  - skill: path
    prompt: shortest path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: shortest route Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: shortest-harmonic-path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: harmonic path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: harmonic route Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: BFS path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: step by step Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: PC-set path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: ICV path Cdim to Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: shortest path Cdim → Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: shortest path Cdim -> Ddim
    expect: {chords: [Cdim, Ddim]}
  - skill: path
    prompt: how do I get from Cdim to Ddim harmonically
    expect: {chords: [Cdim, Ddim]}
  - skill: neighbors
    prompt: neighbor of G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: neighbors to G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: nearby G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: close to G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: near G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: adjacent to G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: harmonically close G7
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: G7 neighbors
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: G7 and what is harmonically close
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: G7 and what is harmonically near
    expect: {chords: [G7]}
  - skill: neighbors
    prompt: G7 and its harmonic adjacent sets
    expect: {chords: [G7]}
