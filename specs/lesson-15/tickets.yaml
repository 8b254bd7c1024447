# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lessons say.
format: 1
suite: lesson-15
tickets:
  - number: 757
    title: Chord symbols that are misread or dropped, with the flat and sharp signs
    url: https://github.com/GuitarAlchemist/ga/issues/757
  - number: 782
    title: The chord skill's reading of symbols, words and notes
    url: https://github.com/GuitarAlchemist/ga/issues/782
  - number: 783
    title: The chord vocabulary, and the tool that shares it
    url: https://github.com/GuitarAlchemist/ga/issues/783
    unseen: the ga_chord_info tool
