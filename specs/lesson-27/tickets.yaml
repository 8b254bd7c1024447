# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the course's journal says.
format: 1
suite: lesson-27
tickets:
  - number: 814
    title: The outside-note skill's reading of notes and chords, its spelling and its advice
    url: https://github.com/GuitarAlchemist/ga/issues/814
    unseen: >-
      which notes are tensions or to be avoided, the eleventh of an 11th or 13th chord, and the
      example prompts that name no note
