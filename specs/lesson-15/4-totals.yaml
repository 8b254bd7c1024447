# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 15 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-15
title: 21 roots and 28 qualities, spelled and named back
tables:
  - id: spelling
    kind: chord-spelling-totals
    layout: 'chords {chords}: spelled as the textbook does {as the textbook}; with a double or triple accidental {with a double or triple accidental}'
    rows:
      - id: totals
        expect: {chords: 588, as the textbook: 567, with a double or triple accidental: 175}

  - id: naming
    kind: chord-naming-totals
    note: The lesson asks back GA's own spellings. These are the textbook's, with the same totals.
    layout: '{group}: {chords} chords, named back {named back}, as another chord {as another chord}, not named {not named}'
    rows:
      - id: single-accidentals
        group: a quality it names, single accidentals
        expect: {chords: 293, named back: 293, as another chord: 0, not named: 0}
      - id: double-accidentals
        group: a quality it names, a double or triple accidental
        expect: {chords: 106, named back: 0, as another chord: 58, not named: 48}
      - id: other-qualities
        group: a quality it doesn't name, 3 to 5 notes
        expect: {chords: 42, named back: 0, as another chord: 12, not named: 30}
      - id: many-notes
        group: 6 or 7 notes
        expect: {chords: 147, named back: 0, as another chord: 3, not named: 144}
