# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the lesson says.
format: 1
suite: lesson-10
tickets:
  - number: 770
    title: The closures spell notes by pitch class
    url: https://github.com/GuitarAlchemist/ga/issues/770
    unseen: >-
      what the SKILL.md files promise, and a transposition by a named interval or to a named root
