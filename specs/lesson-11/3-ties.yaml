# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 11 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-11
title: Of keys that tie, ga_key_identify puts first the one whose name sorts first
cases:
  - skill: tool.ga_key_identify
    id: I-IV-V-I/C
    arguments: {query: 'What key is C F G C in?'}
    expect: {Data.TopCandidates.0.Key: C major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/C
    arguments: {query: 'What key is Cm Fm G Cm in?'}
    expect: {Data.TopCandidates.0.Key: C minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Ab major}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/Cb
    arguments: {query: 'What key is Cb Fb Gb Cb in?'}
    expect: {Data.TopCandidates.0.Key: Cb major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Ab minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/Gb
    arguments: {query: 'What key is Gb Cb Db Gb in?'}
    expect: {Data.TopCandidates.0.Key: Gb major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: D# minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/Db
    arguments: {query: 'What key is Db Gb Ab Db in?'}
    expect: {Data.TopCandidates.0.Key: Db major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A# minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/Eb
    arguments: {query: 'What key is Eb Ab Bb Eb in?'}
    expect: {Data.TopCandidates.0.Key: Eb major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: C minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/F
    arguments: {query: 'What key is F Bb C F in?'}
    expect: {Data.TopCandidates.0.Key: F major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: D minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/G
    arguments: {query: 'What key is G C D G in?'}
    expect: {Data.TopCandidates.0.Key: G major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: E minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/D
    arguments: {query: 'What key is D G A D in?'}
    expect: {Data.TopCandidates.0.Key: D major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: B minor}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/E
    arguments: {query: 'What key is E A B E in?'}
    expect: {Data.TopCandidates.0.Key: E major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: C# minor}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/Eb
    arguments: {query: 'What key is Ebm Abm Bb Ebm in?'}
    expect: {Data.TopCandidates.0.Key: Eb minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Ab minor}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/Bb
    arguments: {query: 'What key is Bbm Ebm F Bbm in?'}
    expect: {Data.TopCandidates.0.Key: Bb minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A# minor}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/F
    arguments: {query: 'What key is Fm Bbm C Fm in?'}
    expect: {Data.TopCandidates.0.Key: F minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A# minor}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/G
    arguments: {query: 'What key is Gm Cm D Gm in?'}
    expect: {Data.TopCandidates.0.Key: G minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Bb major}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/D
    arguments: {query: 'What key is Dm Gm A Dm in?'}
    expect: {Data.TopCandidates.0.Key: D minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Bb major}}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/E
    arguments: {query: 'What key is Em Am B Em in?'}
    expect: {Data.TopCandidates.0.Key: E minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/Eb
    arguments: {query: 'What key is Ebm Cb Gb Db in?'}
    expect: {Data.TopCandidates.0.Key: Eb minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: D# minor}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/Bb
    arguments: {query: 'What key is Bbm Gb Db Ab in?'}
    expect: {Data.TopCandidates.0.Key: Bb minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A# minor}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/F
    arguments: {query: 'What key is Fm Db Ab Eb in?'}
    expect: {Data.TopCandidates.0.Key: F minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Ab major}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/G
    arguments: {query: 'What key is Gm Eb Bb F in?'}
    expect: {Data.TopCandidates.0.Key: G minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: Bb major}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/F#
    arguments: {query: 'What key is F#m D A E in?'}
    expect: {Data.TopCandidates.0.Key: F# minor}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A major}}
  - skill: tool.ga_key_identify
    id: example/C-Am-F-G
    arguments: {query: 'What key is C Am F G in?'}
    expect: {Data.TopCandidates.0.Key: C major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: example/Dm-G-C
    arguments: {query: Identify the key of Dm G C}
    expect: {Data.TopCandidates.0.Key: C major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: example/G-D-Em-C
    arguments: {query: 'Tell me the key of these chords: G D Em C'}
    expect: {Data.TopCandidates.0.Key: G major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: E minor}}
  - skill: tool.ga_key_identify
    id: example/C-F-G-C
    arguments: {query: 'What''s the tonic of these chords: C F G C'}
    expect: {Data.TopCandidates.0.Key: C major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: A minor}}
  - skill: tool.ga_key_identify
    id: example/D-A-Bm-G
    arguments: {query: 'Identify the tonic of this progression: D A Bm G'}
    expect: {Data.TopCandidates.0.Key: D major}
    known: {defect: key-tie-by-name, ticket: 772, got: {Data.TopCandidates.0.Key: B minor}}
