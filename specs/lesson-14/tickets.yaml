# yaml-language-server: $schema=../spec.schema.json
# The tickets themselves were not read. Their titles here are ours, from what the lesson says.
format: 1
suite: lesson-14
tickets:
  - number: 777
    title: The substitution skill's lists, labels and reading of chords
    url: https://github.com/GuitarAlchemist/ga/issues/777
    unseen: >-
      which substitutes an open question gets, labels that tell relative triads from distant ones,
      CanHandle's stems, and the MCP tools that repeat the skill
  - number: 778
    title: The optional inputs that ga_dsl_eval requires
    url: https://github.com/GuitarAlchemist/ga/issues/778
    unseen: >-
      the description of GaMcpServer's GaChordSubstitutions
