"""Order, a repeated note and another usual name change no verdict, and excuse no mistake."""

import pytest

from theory_packs import read, wrong_cells

E_G_C, D_DORIAN = ["E", "G", "C"], [*"DEFGABC"]
D_LOCRIAN = "D Eb F G Ab Bb C".split()
MAJOR_MODES = {
    "Lydian": "C D E F# G A B",
    "Ionian": "C D E F G A B",
    "Mixolydian": "C D E F G A Bb",
    "Dorian": "C D Eb F G A Bb",
    "Aeolian": "C D Eb F G Ab Bb",
    "Phrygian": "C Db Eb F G Ab Bb",
    "Locrian": "C Db Eb F Gb Ab Bb",
}
ROWS = list(MAJOR_MODES.values())
OVER_C7B9 = "what scale fits C7b9"
TWO_SETS = "are 0,1,4 and 0,1,6 equivalent"

#: By skill: a prompt, a program's own cells, and those of them that are wrong.
CELLS = {
    "chord": [
        ("spell C/E", {"name": "C/E", "spelling": E_G_C}, []),
        ("spell C/D", {"spelling": [*"DCEG"]}, []),
        ("spell C/E", {"spelling": [*"GCE"]}, ["spelling"]),
        ("spell C/E", {"spelling": [*"EGB"]}, ["spelling"]),
        ("spell C", {"spelling": E_G_C}, ["spelling"]),
        ("what chord is E G C", {"name": "C/E", "spelling": E_G_C}, []),
        ("what chord is E G C", {"name": "C", "spelling": E_G_C}, []),
        ("what chord is E G C", {"name": "Em", "spelling": E_G_C}, ["name"]),
    ],
    "mode": [
        ("Notes of D Locrian", {"spelling": [*D_LOCRIAN, "D"]}, []),
        ("Notes of D Locrian", {"spelling": ["D", *D_LOCRIAN[::-1]]}, []),
        ("Notes of D Locrian", {"spelling": "D E♭ F G A♭ B♭ C".split()}, []),
        ("Notes of D Locrian", {"spelling": [*D_LOCRIAN, "Eb"]}, ["spelling"]),
        ("Notes of D Locrian", {"spelling": [*D_LOCRIAN[:-1], "D"]}, ["spelling"]),
        ("Notes of D Locrian", {"spelling": [*D_DORIAN, "D"]}, ["spelling"]),
        ("What is Dorian?", {"formula": "1 2 ♭3 4 5 6 ♭7 8".split()}, []),
        ("What is Dorian?", {"formula": "1 2 b3 4 5 6 8".split()}, ["formula"]),
        ("Notes of D Dorian", {"mode": "D dorian", "parent": "C major", "degree": 2}, []),
        ("Notes of D Dorian", {"mode": "Dorian mode", "parent": "major"}, []),
        ("Notes of D Dorian", {"mode": "E Dorian", "parent": "D major"}, ["mode", "parent"]),
        ("Notes of D Dorian", {"parent": "C minor"}, ["parent"]),
        ("Notes of D Dorian", {"parent": "C major", "degree": 3}, ["degree"]),
        ("What is Dorian?", {"parent": "C major", "spelling": D_DORIAN}, []),
        ("What is Dorian?", {"parent": "G major", "spelling": D_DORIAN}, ["parent"]),
        ("Modes of the major scale", {"parent": "Major", "spellings": ROWS}, []),
        ("Modes of the major scale", {"spellings": [f"{row} C" for row in ROWS]}, []),
        ("Modes of the major scale", {"spellings": [*ROWS[:-1], ROWS[0]]}, ["spellings"]),
        ("Modes of the major scale", {"spellings": ROWS[:-1]}, ["spellings"]),
    ],
    "tuning": [
        ("what tuning is A D G C E A", {"name": "A standard"}, []),
        ("what tuning is G D G C E A", {"name": "drop G"}, []),
        ("what tuning is D F# A D F# A", {"name": "open D"}, []),
        ("what is DADGAD tuning", {"name": "Dsus4"}, []),
        ("what is open G tuning", {"name": "Spanish tuning"}, []),
        ("what tuning is A D G C E A", {"name": "B standard"}, ["name"]),
        ("what tuning is A D G C E A", {"name": "drop A"}, ["name"]),
        ("what tuning is E A D G B E", {"name": "A standard"}, ["name"]),
        ("what tuning is D A D F A D", {"name": "open D"}, ["name"]),
        ("what is drop D tuning", {"name": "D standard"}, ["name"]),
        ("what is drop D tuning", {"strings": [*"EBGDAD"]}, ["strings"]),
    ],
    "chord-scale": [
        (OVER_C7B9, {"scales": [["C diminished", "C octatonic scale"]]}, []),
        ("what scale fits Cdim7", {"scales": [["C diminished"]]}, []),
        ("what scale fits Cmaj7", {"scales": [["C major", "C Ionian (major)"]]}, []),
        ("what scale fits Am7", {"scales": [["A minor", "A Dorian mode"]]}, []),
        ("what scale fits C7#11", {"scales": [["C acoustic", "C Lydian flat 7"]]}, []),
        ("what scale fits Cmaj7#11", {"scales": [["C Lydian #11"]]}, []),
        ("what scale fits Cmaj7", {"scales": [["C diminished"]]}, ["scales"]),
        ("what scale fits C9", {"scales": [["C diminished"]]}, ["scales"]),
        (OVER_C7B9, {"scales": [["C diminished (whole-half)"]]}, ["scales"]),
        ("what scale fits Cmaj7", {"scales": [["C Ionian (minor)"]]}, ["scales"]),
        ("which arpeggio fits Am Q7 H7 G", {"not_chords": ["Q7", "H7", "Q7"]}, []),
        ("which arpeggio fits Am Q7 H7 G", {"not_chords": ["Q7"]}, ["not_chords"]),
    ],
    "outside-note": [
        ("what is F over C13", {"chord_tone": True, "spelling": "C E G Bb D A F C".split()}, []),
        ("what is A over C13", {"chord_tone": True, "spelling": "C E G Bb D A".split()}, []),
        (
            "what is F over C13",
            {"chord_tone": True, "spelling": "C E G Bb A".split()},
            ["spelling"],
        ),
    ],
    "scale": [
        ("notes in A major", {"key": "A Major", "relative": "F♯m"}, []),
        ("notes in G major", {"spelling": "G F♯ E D C B A G".split()}, []),
        ("notes in G major", {"spelling": "F# E D C B A G".split()}, ["spelling"]),
        ("notes in A major", {"key": "Am", "relative": "Gbm"}, ["key", "relative"]),
    ],
    "key": [
        ("relative minor of Eb major", {"key": "E♭ major", "relative": "Cm"}, []),
        (
            "relative minor of Eb major",
            {"relative": "C", "parallel": "?"},
            ["relative", "parallel"],
        ),
    ],
    "interval": [
        ("interval from C to Eb", {"notes": ["C", "E♭"], "long_name": "Minor 3rd"}, []),
        ("interval from C to Eb", {"notes": ["Eb", "C"]}, ["notes"]),
        ("interval from C to Eb", {"long_name": "augmented 2nd"}, ["long_name"]),
        ("C up to C", {"name": "P8", "semitones": 12, "long_name": "octave"}, []),
        ("C up to C", {"name": "P8", "semitones": 0}, ["name"]),
    ],
    "set-relation": [
        (TWO_SETS, {"sets": [[6, 1, 0], [0, 1, 4]], "prime_forms": [[0, 1, 6], [0, 1, 4]]}, []),
        (
            TWO_SETS,
            {"sets": [[0, 1, 6], [0, 1, 4]], "prime_forms": [[0, 1, 4], [0, 1, 6]]},
            ["sets"],
        ),
        (TWO_SETS, {"prime_forms": [[0, 1, 6], [0, 1, 4]]}, ["prime_forms"]),
        (TWO_SETS, {"sets": [[0, 1, 4], [0, 1, 4]]}, ["sets"]),
    ],
    "substitution": [
        ("compare G7 and Db7", {"chords": ["Db7", "G7"]}, []),
        ("compare G7 and C", {"chords": ["C", "G7"]}, ["chords"]),
    ],
    "voice-leading": [
        ("voice leading C to F", {"sets": [[0, 4, 7, 0], [5, 9, 0]]}, []),
        ("voice leading C to F", {"sets": [[5, 9, 0], [0, 4, 7]]}, ["sets"]),
        (
            "voice leading C to Bb",
            {"sets": [[0, 4, 7], [2, 5, 10]], "spelling": ["C E G", "B♭ D F"]},
            [],
        ),
    ],
    "vector": [
        ("ICV of C13", {"notes": [0, 4, 7, 10, 2, 5, 9, 0], "vector": [2, 5, 4, 3, 6, 1]}, []),
        ("ICV of C13", {"notes": [0, 4, 7, 10, 2, 5, 9], "vector": [1, 4, 3, 2, 4, 1]}, ["vector"]),
    ],
}


def listed(modes):
    rows = (f"- **{name}** — on C: `{notes}`" for name, notes in modes.items())
    return "The **Major Scale** family has 7 modes:\n\n" + "\n".join(rows)


def dorian_of(parent):
    return f"**Dorian** is mode 2 of {parent}; on D its notes are `D E F G A B C D`."


def advice(scale, chord="C7b9"):
    return f"For **{chord}**, try:\n\n- **{scale}** — a colour"


MIXED_UP = MAJOR_MODES | {"Lydian": ROWS[1], "Ionian": ROWS[0]}
MISWRITTEN = MIXED_UP | {"Dorian": "C D Eb F G A B"}
#: A skill, a prompt, a text like GA's, the cell that must be read, and the cells that are wrong.
TEXTS = [
    ("chord", "spell C/E", "C/E chord contains E, G, and C.", "spelling", []),
    ("chord", "spell C/E", "C/E chord contains E, G, and B.", "spelling", ["spelling"]),
    ("mode", "Notes of D Dorian", dorian_of("**C major**"), "parent", []),
    ("mode", "Notes of D Dorian", dorian_of("the C major scale"), "parent", []),
    ("mode", "Notes of D Dorian", dorian_of("a major scale"), "parent", []),
    ("mode", "Notes of D Dorian", dorian_of("A major"), "parent", ["parent"]),
    ("mode", "Notes of D Dorian", dorian_of("the D major scale"), "parent", ["parent"]),
    ("mode", "Notes of D Locrian", "D Locrian is D Eb F G Ab Bb C D.", "spelling", []),
    ("mode", "Modes of the major scale", listed(MAJOR_MODES), "spellings", []),
    ("mode", "Modes of the major scale", listed(MIXED_UP), "spellings", ["misstatements"]),
    ("mode", "Modes of the major scale", listed(MISWRITTEN), "spellings", ["spellings"]),
    (
        "tuning",
        "what tuning is A D G C E A",
        "**A Standard tuning**: A – D – G – C – E – A",
        "name",
        [],
    ),
    ("tuning", "what tuning is A D G C E A", "B standard is A D G C E A.", "name", ["name"]),
    ("tuning", "what is drop D tuning", "Drop D, a standard choice, is D A D G B E.", "name", []),
    ("chord-scale", OVER_C7B9, advice("C Diminished"), "scales", []),
    ("chord-scale", OVER_C7B9, "Over C7b9, play C diminished.", "scales", []),
    ("chord-scale", OVER_C7B9, advice("C Diminished (half-whole)"), "scales", []),
    ("chord-scale", OVER_C7B9, advice("C Diminished (whole-half)"), "scales", ["scales"]),
    ("chord-scale", OVER_C7B9, advice("C diminished scale, whole-half"), "scales", ["scales"]),
    ("chord-scale", "what scale fits Cmaj7", advice("C Diminished", "Cmaj7"), "scales", ["scales"]),
    ("chord-scale", "what scale fits Cdim", "C diminished — play C Locrian.", "scales", []),
    ("chord-scale", "what scale fits Bm7b5", advice("B Dorian", "Bm7b5"), "scales", ["scales"]),
    (
        "outside-note",
        "is F a chord tone of C13",
        "F is a chord tone of C13 (C E G Bb D A). It is the 11th.",
        "chord_tone",
        ["spelling"],
    ),
]


@pytest.mark.parametrize(
    ("skill", "prompt", "cells", "wrong"),
    [(skill, *case) for skill, cases in CELLS.items() for case in cases],
)
def test_a_programs_own_cells(skill, prompt, cells, wrong):
    assert wrong_cells(skill, prompt, cells) == wrong


@pytest.mark.parametrize(("skill", "prompt", "text", "cell", "wrong"), TEXTS)
def test_an_answer_in_text(skill, prompt, text, cell, wrong):
    cells = read(skill, prompt, text)
    assert cells.get(cell)
    assert wrong_cells(skill, prompt, cells) == wrong


def test_a_chords_evidence_may_list_its_notes_in_another_order():
    def false_claims(notes):
        evidence = ("Root: C", f"Notes: {notes}", "Intervals: root, major third, perfect fifth")
        text = "C/E chord contains E, G, and C."
        return read("chord", "spell C/E", text, evidence=evidence)["misstatements"]

    assert false_claims("C, E, G") == []
    assert false_claims("C, E, A") == ["the evidence lists other notes"]
