# yaml-language-server: $schema=../spec.schema.json
# Calls of GA's theory tools, whose results the baseline guards. No other tool is ever called
# unless a spec names it. What an open bug spoils is left to that bug's cases where we can, so that
# its fix has nothing more to review.
format: 1
suite: templates
title: The theory tools of Agents/Mcp
cases:
  - skill: tool.ga_chord_info
    id: chord-info/chords
    arguments: {chordSymbol: "{chord}"}
  - skill: tool.ga_chord_info
    id: chord-info/spellings
    arguments: {chordSymbol: "{note}{m7b5|dim7|aug|maj7}"}
  - skill: tool.ga_chord_info
    id: chord-info/suffixes
    arguments: {chordSymbol: "{D|bb}{|m|min|maj|M|M7|7|m7|min7|min7b5|dim|°|/A}"}
  - skill: tool.ga_chord_info
    id: chord-info/odd
    arguments: {chordSymbol: "{|H| C|C##|B♭|Cmaj7 or G7 or F}"}

  - skill: tool.ga_scale_get_notes
    id: scale/keys
    arguments: {root: "{note}", mode: "{major|minor}"}
  - skill: tool.ga_scale_get_notes
    id: scale/odd
    arguments:
      root: "{f#|bb|H||C####}"
      mode: "{maj|min|MINOR|dorian||natural minor}"

  - skill: tool.ga_interval_compute
    id: interval/upwards
    arguments: {lowerNote: "{C|E|F#|Bb}", upperNote: "{note}"}
  - skill: tool.ga_interval_compute
    id: interval/any
    arguments: {lowerNote: "{note}", upperNote: "{note}"}
  - skill: tool.ga_interval_compute
    id: interval/odd
    arguments: {lowerNote: "{c|H||C##}", upperNote: "{g|eb|H|F♯}"}

  - skill: tool.ga_fret_span
    id: fret-span/diagrams
    arguments: {diagram: "{diagram}"}
  - skill: tool.ga_fret_span
    id: fret-span/spans
    arguments: {diagram: "{x|X}-3-{3|4|5|6|7|8|9}-0-x-0"}
  - skill: tool.ga_fret_span
    id: fret-span/odd
    arguments: {diagram: "{|x3201|x-3-2-0-1|10-12-12-11-10-10|10-12-12-11-10-10-10-10}"}

  - skill: tool.ga_key_identify
    id: key/chords
    arguments: {query: "{note}{|m|dim}"}
  - skill: tool.ga_key_identify
    id: key/progressions
    arguments:
      query:
        "{C Am F G|Dm G C|Am F G E|G D Em C|A E F#m D|D A Bm G|Am, F, C, G|C-G-Am-F|C Caug Cmaj|\
        Bdim E Am|Ab Db Eb Ab|A#m D#m G#m|I play Em then C|c f g|no chords here|}"

  # Chords with equal vectors are the cases of zero-delta.
  - skill: tool.ga_chord_compare
    id: compare/roots
    arguments: {chordA: "{note}7", chordB: "{C|F#m}"}
  - skill: tool.ga_chord_compare
    id: compare/targets
    arguments: {chordA: G, chordB: "{note}m7"}
  - skill: tool.ga_chord_compare
    id: compare/qualities
    arguments: {chordA: "A{|m|min|aug|+|7|m7|m7b5|dim7}", chordB: "{Dmaj7|Ebdim}"}
  - skill: tool.ga_chord_compare
    id: compare/odd
    arguments: {chordA: "{|H|g7| G7 |G9|G7 or perhaps D7}", chordB: "{C||H}"}

  - skill: tool.ga_chord_substitutions
    id: substitutes/odd
    arguments: {chordSymbol: "{|H|Cb|Cmin7|C9|G7 or perhaps D7}"}

  - skill: tool.ga_dsl_list_closures
    id: closures/list
  - skill: tool.ga_dsl_get_closure_schema
    id: closures/schemas
    arguments:
      closureName:
        "domain.{parseChord|transposeChord|diatonicChords|chordIntervals|relativeKey|\
        analyzeProgression|progressionCompletion|queryChords|projectChord|commonTones|\
        chordSubstitutions}"
  - skill: tool.ga_dsl_get_closure_schema
    id: closures/odd-names
    arguments: {closureName: "{|DOMAIN.PARSECHORD|domain.nothing|tab.fetch}"}
