# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson says.
format: 1
suite: lesson-26
tickets:
  - number: 765
    title: A mode's formula is numbered by position
    url: https://github.com/GuitarAlchemist/ga/issues/765
  - number: 813
    title: The notes and names of the modes catalog
    url: https://github.com/GuitarAlchemist/ga/issues/813
    unseen: >-
      CanHandle on alternate names, the "Chord Family" filter, and the examples that get the
      default answer
