# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the lesson says.
format: 1
suite: lesson-12
tickets:
  - number: 773
    title: The mood skill's choice of answer, chords and keywords
    url: https://github.com/GuitarAlchemist/ga/issues/773
    unseen: >-
      the SKILL.md, and how its techniques differ from the skill's
