# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lessons say.
format: 1
suite: defects
tickets:
  - number: 776
    title: A zero delta is replaced with one more semitone
    url: https://github.com/GuitarAlchemist/ga/issues/776
  - number: 798
    title: The neighbors skill's prompts, chords and ranking
    url: https://github.com/GuitarAlchemist/ga/issues/798
  - number: 802
    title: The delta and path skills' prompts and answers
    url: https://github.com/GuitarAlchemist/ga/issues/802
