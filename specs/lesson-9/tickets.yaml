# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what lesson 9 says.
format: 1
suite: lesson-9
tickets:
  - number: 767
    title: The interval skill's notes, quality names and example prompts
    url: https://github.com/GuitarAlchemist/ga/issues/767
  - number: 768
    title: Lowered unisons and other rare intervals get the default quality
    url: https://github.com/GuitarAlchemist/ga/issues/768
  - number: 769
    title: Relative keys and key signatures
    url: https://github.com/GuitarAlchemist/ga/issues/769
