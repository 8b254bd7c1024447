# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 11 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-11
title: ga_key_identify misses the return to the tonic, and gives the dominant's key
cases:
  - skill: tool.ga_key_identify
    id: I-II-V-I/C
    arguments: {query: 'What key is C D G C in?'}
    expect: {Data.TopCandidates.0.Key: C major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: E minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Cb
    arguments: {query: 'What key is Cb Db Gb Cb in?'}
    expect: {Data.TopCandidates.0.Key: Cb major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: D# minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Gb
    arguments: {query: 'What key is Gb Ab Db Gb in?'}
    expect: {Data.TopCandidates.0.Key: Gb major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: A# minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Db
    arguments: {query: 'What key is Db Eb Ab Db in?'}
    expect: {Data.TopCandidates.0.Key: Db major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: Ab major}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Ab
    arguments: {query: 'What key is Ab Bb Eb Ab in?'}
    expect: {Data.TopCandidates.0.Key: Ab major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: C minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Eb
    arguments: {query: 'What key is Eb F Bb Eb in?'}
    expect: {Data.TopCandidates.0.Key: Eb major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: Bb major}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/Bb
    arguments: {query: 'What key is Bb C F Bb in?'}
    expect: {Data.TopCandidates.0.Key: Bb major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: D minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/F
    arguments: {query: 'What key is F G C F in?'}
    expect: {Data.TopCandidates.0.Key: F major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/G
    arguments: {query: 'What key is G A D G in?'}
    expect: {Data.TopCandidates.0.Key: G major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: B minor}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/D
    arguments: {query: 'What key is D E A D in?'}
    expect: {Data.TopCandidates.0.Key: D major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: A major}}
  - skill: tool.ga_key_identify
    id: I-II-V-I/A
    arguments: {query: 'What key is A B E A in?'}
    expect: {Data.TopCandidates.0.Key: A major}
    known: {defect: key-ending-lost, ticket: 771, got: {Data.TopCandidates.0.Key: C# minor}}
