# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson and the
# course's journal say.
format: 1
suite: lesson-7
tickets:
  - number: 759
    title: Invalid chord names that get past the guard
    url: https://github.com/GuitarAlchemist/ga/issues/759
    unseen: the orchestrator's guard, and whether a request goes on to a model
