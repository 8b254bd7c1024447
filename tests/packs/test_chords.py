"""The chords pack: its right answers, its reader, its defects and its lesson."""

from functools import cache

import pytest
from music21 import harmony, interval, pitch

from common import SUITE
from ga_conformance.contract.questions import Question
from ga_conformance.contract.skill import Response
from ga_conformance.packs.chords import PACK
from ga_conformance.packs.chords.reader import read
from ga_conformance.packs.chords.spaces import NOTES, QUALITIES, ROOTS, SYMBOLS
from ga_conformance.theory.spelling import SUFFIXES, chords_with, spelled_chord


def right(prompt):
    return PACK.theory.right(Question("chord", prompt))


def answer(name, spelling, *misstatements):
    cells = {"name": name, "spelling": spelling.split(), "misstatements": list(misstatements)}
    return {"outcome": "answered", **cells}


def wrong_cells(prompt, theirs):
    ours, also, *_ = right(prompt)
    differing = [cell for cell in ours if ours[cell] != theirs[cell]]
    return [cell for cell in differing if cell not in also or not also[cell](ours, theirs)]


#: Where music21 writes a quality in another way. It has no altered dominant.
FIGURES = {"maj": "", "maj9": "M9", "maj11": "M11", "maj13": "M13", "7alt": "7b5addb9"}


@cache
def intervals_by_music21(quality):
    symbol = harmony.ChordSymbol("C" + FIGURES.get(quality, quality))
    names = [tone.name for tone in symbol.pitches] + ["G#", "D#"] * (quality == "7alt")
    return [interval.Interval(pitch.Pitch("C3"), pitch.Pitch(f"{name}4")) for name in names]


@cache
def notes_by_music21(root, quality):
    start = pitch.Pitch(root[0] + root[1:].replace("b", "-"))
    tones = (step.transposePitch(start, maxAccidental=4) for step in intervals_by_music21(quality))
    return sorted(tone.name.replace("-", "b") for tone in tones)


@pytest.mark.parametrize("space", [SYMBOLS, NOTES], ids=lambda space: space.name)
def test_right_answers_agree_with_music21(space):
    chords = [(root, quality) for quality in QUALITIES for root in ROOTS]
    assert len(chords) == 588
    for (root, quality), question in zip(chords, space.questions, strict=True):
        cells = PACK.theory.right(question).cells
        assert sorted(cells["spelling"]) == notes_by_music21(root, quality), question
        assert cells["spelling"][0] == root
        assert cells["name"] == root + ("" if quality == "maj" else quality)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_each_quality_is_named_back(suffix):
    chord = spelled_chord(f"Eb{suffix}")
    assert chord.name == f"Eb{suffix}"
    assert set(chords_with(chord.notes)[0].notes) == set(chord.notes)


@pytest.mark.parametrize(
    ("prompt", "name", "spelling"),
    [
        ("What notes are in C7#11?", "C7#11", "C E G Bb F#"),
        ("what notes are in f♯ø7", "F#m7b5", "F# A C E"),
        ("spell the chord E♭", "Eb", "Eb G Bb"),
        ("what notes are in the chord F#", "F#", "F# A# C#"),
        ("spell a b flat major chord", "Bb", "Bb D F"),
        ("What's in a B-flat dominant seventh chord?", "Bb7", "Bb D F Ab"),
        ("spell a half-diminished seventh chord built on G#", "G#m7b5", "G# B D F#"),
        ("spell D minor major seventh", "DmMaj7", "D F A C#"),
        ("spell G altered", "G7alt", "G B Db D# F Ab A#"),
        ("spell an A altered dominant chord", "A7alt", "A C# Eb E# G Bb B#"),
        ("notes in CM9", "Cmaj9", "C E G B D"),
        ("notes in C/F#", "C/F#", "C E G F#"),
        ("Am I right that G7 has an F?", "G7", "G B D F"),
        ("Does Cmaj7 have E and B?", "Cmaj7", "C E G B"),
        ("what chord is a c e", "Am", "A C E"),
        ("what chord has a c, an e and a g", "C", "C E G"),
        ("What chord do D, F and B flat make?", "Bb", "Bb D F"),
        ("C-Eb-G is which triad?", "Cm", "C Eb G"),
        ("name the chord D F♯ A C♯", "Dmaj7", "D F# A C#"),
        ("what chord is C D# G", "Cm", "C Eb G"),
    ],
)
def test_ordinary_phrasings(prompt, name, spelling):
    assert right(prompt).cells == answer(name, spelling)


@pytest.mark.parametrize(
    "prompt",
    [
        "",
        "what notes are in the C major scale",
        "what is the V chord in C major",
        "what notes are in Cmaj7 and G7",
        "spell C, but minor",
        "what notes are in Cwhatever7",
        "what chord is C C# D",
        "is C E G a Cmaj7?",
    ],
)
def test_an_uncertain_prompt_has_no_right_answer(prompt):
    assert right(prompt) is None


SHARP_FOURTH = "C E F# G# Bb Db D#"
NOT_A_FIFTH = "F# is not the flat fifth of C"


@pytest.mark.parametrize(
    ("prompt", "theirs", "wrong"),
    [
        ("spell C13", answer("C dominant 13", "C E G Bb D A"), ""),
        ("spell C13", answer("C13", "C E G D F A"), "spelling"),
        ("spell C13", answer("C13", "C E G Bb A"), ""),
        ("spell C9", answer("C9", "C E G Bb"), "spelling"),
        ("spell C13#4", answer("C13#4", "C E F# G Bb D A"), ""),
        ("spell C13#4", answer("C13#4", "C E F# G Bb D F A"), "spelling"),
        ("spell C13b2", answer("C13b2", "C Db E G Bb D A"), "spelling"),
        ("spell C", answer("C", "C E G C"), ""),
        ("what chord is C E G Bb A", answer("C13", "C E G Bb A"), ""),
        ("what chord is C Eb G Bb F", answer("Cm11", "C Eb G Bb F"), ""),
        ("what chord is C E Bb D F#", answer("C9#11", "C E Bb D F#"), ""),
        ("what chord is C E G Bb", answer("C13", "C E G Bb"), "name"),
        ("spell Cadd9", answer("Cadd2", "C D E G"), ""),
        ("spell Cm", answer("Cm", "C D# G"), "spelling"),
        ("spell Cm", answer("Cm", "Eb G C"), "spelling"),
        ("spell C#m", answer("Dbm", "Db Fb Ab"), "name spelling"),
        ("spell C7alt", answer("C7alt", SHARP_FOURTH), ""),
        ("spell C7alt", answer("C7alt", SHARP_FOURTH, NOT_A_FIFTH), "spelling misstatements"),
        ("spell C7alt", answer("C7alt", "C E G Bb Db"), "spelling"),
        ("what chord is C E G A", answer("Am7", "A C E G"), ""),
        ("what chord is C E G A", answer("C6", "A C E G"), "spelling"),
        ("what chord is E G C", answer("C/E", "C E G"), ""),
        ("what chord is C E G A", answer("C", "C E G"), "name spelling"),
        ("what makes a chord diminished", answer("Bdim", "B D F"), ""),
        ("what makes a chord diminished", answer("A", "A C# E"), "outcome"),
    ],
)
def test_any_conventional_answer_is_right(prompt, theirs, wrong):
    assert wrong_cells(prompt, theirs) == wrong.split()


def read_text(text, *evidence):
    return read(Response("", text, 1.0, evidence=evidence))


@pytest.mark.parametrize(
    "text",
    [
        "The Bb minor 7 chord (a mellow one) is made of Bb, Db, F and Ab.",
        "A minor seventh chord on Bb has Bb, Db, F and Ab.",
        "**B♭m7**: B♭ – D♭ – F – A♭",
        "## B flat minor seventh\r\n\r\n- Bb\r\n- Db\r\n- F\r\n- Ab\r\n",
        "Play Bb (root), Db (minor third), F (fifth) and Ab (seventh) for a Bbmin7.",
        "| Chord | Notes |\n|---|---|\n| Bb-7 | `Bb Db F Ab` |",
    ],
)
def test_reads_any_wording(text):
    assert read_text(text) == answer("Bbm7", "Bb Db F Ab")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Chords are fun.", {}),
        ("No common triad or seventh chord contains C, E, G, Bb, and Db", {}),
        ("No chord has C, E, G, Bb and Db. The closest is C7.", {}),
        ("It isn't C7, which lacks one of C, E, G, Bb and Db.", {}),
        ("A major triad has C, E and G.", {"spelling": ["C", "E", "G"], "misstatements": []}),
        ("The root is C: C, Eb and G.", {"spelling": ["C", "Eb", "G"], "misstatements": []}),
        ("Cm has the root C, then Eb and G.", {"name": "Cm"}),
        ("Cm is C, Eb and G, where C is C, E and G.", {}),
        ("A wistful sound: A, C and E.", {"spelling": ["A", "C", "E"], "misstatements": []}),
    ],
)
def test_leaves_out_what_is_uncertain(text, cells):
    assert read_text(text) == {"outcome": "answered", **cells}


@pytest.mark.parametrize(
    ("said", "false"),
    [
        ("Intervals: root, major 3rd, flat 5th", [NOT_A_FIFTH]),
        ("Degrees: 1 3 b5 #5 b7 b9 #9", [NOT_A_FIFTH]),
        ("It has a lowered fifth", [NOT_A_FIFTH]),
        ("Degrees: 1 3 #11 #5 b7 b9 #9", []),
    ],
)
def test_a_sharp_fourth_is_no_flat_fifth_in_any_words(said, false):
    assert read_text(f"C7alt: {SHARP_FOURTH}", said)["misstatements"] == false


def test_reads_evidence_and_refusals():
    text = "Cdim: C Eb F#"
    assert read_text(text, "Intervals: root, minor third, sharp fourth")["misstatements"] == []
    stated = ("Root: D", "Notes: C, Eb, Gb", "Intervals: root, minor third, flat fifth")
    assert read_text(text, *stated)["misstatements"] == [
        "the evidence gives the root D",
        "the evidence lists other notes",
        NOT_A_FIFTH,
    ]
    assert read(Response("", "Try Cm: C Eb G", 0.0)) == {"outcome": "declined"}


REFUSAL = {"outcome": "declined"}


@pytest.mark.parametrize(
    ("prompt", "theirs", "cell", "defects"),
    [
        ("spell C7#11", answer("C7", "C E G Bb"), "spelling", "chord-symbol-cut-short"),
        ("spell C7#11", answer("C7", "C E G A#"), "spelling", ""),
        ("spell C7#11", answer("C", "C E G"), "spelling", ""),
        ("spell C7#11", answer("C7#11", "C E G Bb F"), "spelling", ""),
        ("spell C7sus4", answer("C", "C E G"), "name", ""),
        ("spell C7sus4", REFUSAL, "outcome", "chord-suffix-unread"),
        ("spell C7", REFUSAL, "outcome", ""),
        ("spell C7alt", answer("C7alt", SHARP_FOURTH), "spelling", "chord-altered-fifth"),
        ("spell C7alt", answer("C7alt", "C E F G# Bb Db D#"), "spelling", ""),
        ("spell Cmaj7", answer("Am", "A C E"), "name", ""),
        ("what chord is D# F## A#", answer("D#m", "D# F# A#"), "name", "chord-double-accidental"),
        ("what chord is D# F## A#", answer("D#dim", "D# F# A"), "name", ""),
        ("what chord is C E G", REFUSAL, "outcome", ""),
    ],
)
def test_blames_only_a_known_symptom(prompt, theirs, cell, defects):
    assert PACK.theory.blame(Question("chord", prompt), theirs, cell) == set(defects.split())


def test_the_recording_gives_the_lessons_totals(cli):
    printed = cli("tables", "recording", "--suite", "lesson-15").words
    for totals in [
        "spelled as the textbook does 567; with a double or triple accidental 175",
        "293 chords, named back 293, as another chord 0, not named 0",
        "106 chords, named back 0, as another chord 58, not named 48",
        "42 chords, named back 0, as another chord 12, not named 30",
        "147 chords, named back 0, as another chord 3, not named 144",
    ]:
        assert totals in printed


@pytest.mark.slow
def test_the_right_answers_fix_every_defect(cli):
    report = cli("check", "reference:fixed", "--skill", "chords", report=True).report
    assert {verdict for verdict, count in report["counts"].items() if count} == {"pass", "fixed"}
    ours = [d.id for d in SUITE.defects.values() if set(d.skills) <= set(PACK.skills)]
    assert len(ours) == 14
    assert [report["defects"][defect]["state"] for defect in ours] == ["fixed"] * len(ours)


def test_every_bundled_prompt_has_a_right_answer():
    rows = [row for row in SUITE.rows if row.expected]
    prompts = [
        row.question.prompt for row in rows if row.question and row.question.skill == "chord"
    ]
    assert len(prompts) > 200
    assert [prompt for prompt in prompts if right(prompt) is None] == [
        "which strings last longest"  # A control, which the skill must go on declining.
    ]
