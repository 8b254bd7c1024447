# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson says.
format: 1
suite: lesson-24
tickets:
  - number: 806
    title: The set skill's reading of relations and sets, and the parse skill
    url: https://github.com/GuitarAlchemist/ga/issues/806
    unseen: GrothendieckParseSkill and its parser
