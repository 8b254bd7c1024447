# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson and the
# course's journal say.
format: 1
suite: lesson-17
tickets:
  - number: 787
    title: The capo skill's direction, accidentals, refusals and spelling
    url: https://github.com/GuitarAlchemist/ga/issues/787
    unseen: whether the router reaches the skill without embeddings
  - number: 788
    title: The tuning skill's reading of six notes, and of names
    url: https://github.com/GuitarAlchemist/ga/issues/788
    unseen: whether the router reaches the skill without embeddings, and a chord shape in drop D
