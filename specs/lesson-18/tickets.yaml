# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson says.
format: 1
suite: lesson-18
tickets:
  - number: 789
    title: The voice-leading skill's doubling, its reading of chords, and its spelling
    url: https://github.com/GuitarAlchemist/ga/issues/789
    unseen: what CanHandle should accept, and progressions of three chords or more
