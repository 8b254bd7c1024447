# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson and the
# course's journal say.
format: 1
suite: lesson-5
tickets:
  - number: 744
    title: The scales for a progression ignore its key
    url: https://github.com/GuitarAlchemist/ga/issues/744
    unseen: the best scale for a chord from outside the key, and whether a key is called ambiguous
  - number: 758
    title: The improvisation skill's classes of chords, and their arpeggios
    url: https://github.com/GuitarAlchemist/ga/issues/758
    unseen: whether the first scale for C7#11 has its F#
