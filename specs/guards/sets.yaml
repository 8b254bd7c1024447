# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: GA's service, asked about sets directly
cases:
  - skill: set-vector
    sets: [[]]
    expect: {vectors: [[0, 0, 0, 0, 0, 0]]}
  - skill: set-vector
    sets: [[0, 6]]
    expect: {vectors: [[0, 0, 0, 0, 0, 1]]}
  - skill: set-vector
    sets: [[0, 1, 4, 6]]
    expect: {vectors: [[1, 1, 1, 1, 1, 1]]}
  - skill: set-vector
    sets: [[0, 2, 4, 5, 7, 9, 11]]
    expect: {vectors: [[2, 5, 4, 3, 6, 1]]}
  - skill: set-delta
    sets: [[0, 4, 7], [0, 3, 6, 9]]
    expect: {delta: [0, 0, 3, -1, -1, 2], l1: 7}
  - skill: set-delta
    sets: [[0, 3, 6, 9], [0, 4, 7]]
    expect: {delta: [0, 0, -3, 1, 1, -2], l1: 7}
  - skill: set-path
    sets: [[0, 1, 4, 8], [4, 5, 10, 11]]
    expect:
      path: [[0, 1, 4, 8], [0, 1, 4, 5], [0, 1, 2, 5], [0, 1, 2, 6], [0, 1, 5, 6], [4, 5, 10, 11]]
  - skill: set-path
    sets: [[0, 4, 8], [0, 4]]
    expect: {path: []}
  - skill: set-path
    sets: [[0, 3, 6], [0, 3, 7]]
    expect: {path: []}
  - skill: set-path
    sets: [[0, 1], [0, 6]]
    expect: {path: [[0, 1], [0, 6]]}
  - skill: set-nearby
    sets: [[0, 4, 8]]
    radius: 2
    expect:
      nearby:
        [[0, 4, 8], [1, 5, 9], [2, 6, 10], [3, 7, 11], [0, 4], [1, 5], [2, 6], [3, 7], [0, 8],
         [4, 8], [1, 9], [5, 9], [2, 10], [6, 10], [3, 11], [7, 11]]
  - skill: set-nearby
    sets: [[0, 3, 6, 9]]
    radius: 3
    expect:
      nearby:
        [[0, 3, 6, 9], [1, 4, 7, 10], [2, 5, 8, 11], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 3, 9],
         [0, 6, 9], [3, 6, 9], [1, 4, 10], [1, 7, 10], [4, 7, 10], [2, 5, 11], [2, 8, 11],
         [5, 8, 11]]
