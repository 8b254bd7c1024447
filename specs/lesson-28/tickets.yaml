# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the lesson says.
format: 1
suite: lesson-28
tickets:
  - number: 815
    title: The wordings and the text of the comparison of major and minor
    url: https://github.com/GuitarAlchemist/ga/issues/815
    unseen: >-
      the questions that it leaves to another skill or suggests, and that are then refused
