# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the lesson says.
format: 1
suite: lesson-13
tickets:
  - number: 775
    title: The progression analysis outside the natural scale
    url: https://github.com/GuitarAlchemist/ga/issues/775
    unseen: >-
      the confidence, which counts a half-diminished ii as foreign after c781df5c
