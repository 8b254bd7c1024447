# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson says.
format: 1
suite: lesson-11
tickets:
  - number: 771
    title: The chords that the key skill reads
    url: https://github.com/GuitarAlchemist/ga/issues/771
    unseen: >-
      KeyIdentificationSkill itself, which needs a language model
  - number: 772
    title: Keys that tie, and their relatives
    url: https://github.com/GuitarAlchemist/ga/issues/772
    unseen: >-
      how the top matches are grouped, the SKILL.md's examples, and KeyIdentificationSkill itself
