# yaml-language-server: $schema=../spec.schema.json
# The ticket itself was not read. Its title here is ours, from what the lesson says.
format: 1
suite: lesson-25
tickets:
  - number: 809
    title: What reaches the transpose skill
    url: https://github.com/GuitarAlchemist/ga/issues/809
    unseen: the hint's other misses and claims, CanHandle, and the answer when nothing can embed
