import pytest

from ga_conformance.packs.intervals import PACK
from ga_conformance.packs.intervals.tables import NOTE_PAIRS
from ga_conformance.theory.notes import NOTE_NAMES, Interval
from theory_packs import (
    assert_recorded_and_fixable,
    assert_recorded_faults_are_blamed,
    blamed,
    music21_name,
    read,
    right,
    wrong_cells,
)


def ask(lower, upper):
    return f"What is the interval from {lower} to {upper}?"


def answer(notes, name, semitones):
    return {"outcome": "answered", "notes": notes.split(), "name": name, "semitones": semitones}


def test_every_pair_agrees_with_music21():
    music21 = pytest.importorskip("music21")
    assert len(NOTE_PAIRS.questions) == 441
    for question in NOTE_PAIRS.questions:
        *_, first, _, second = question.prompt.rstrip("?").split()
        lower, upper = (music21.pitch.Pitch(music21_name(n) + "4") for n in (first, second))
        upper.octave += upper.diatonicNoteNum < lower.diatonicNoteNum
        theirs = music21.interval.Interval(lower, upper)
        ours = PACK.theory.right(question).cells
        assert (ours["name"], ours["semitones"]) == (theirs.name, theirs.semitones), question
        assert ours["long_name"] == theirs.niceName.lower().replace("-", " ")
        assert ours["notes"] == [first, second]


def test_an_interval_leads_from_one_note_to_the_other_and_back():
    for lower in NOTE_NAMES:
        for upper in NOTE_NAMES:
            interval = Interval.parse(str(lower.interval_to(upper)))
            assert (lower.up(interval), upper.down(interval)) == (upper, lower)


@pytest.mark.parametrize(
    ("prompt", "notes", "name"),
    [
        ("interval between e and g#", "E G#", "M3"),
        ("B♭ to D?", "Bb D", "M3"),
        ("What's the distance from a to c sharp", "A C#", "M3"),
        ("interval from c to a", "C A", "M6"),
        ("INTERVAL FROM BB TO F", "Bb F", "P5"),
        ("interval from A flat up to E-flat.", "Ab Eb", "P5"),
        ("interval from b to bb", "B Bb", "d1"),
        ("From C to F double sharp, what interval is that?", "C F##", "AA4"),
        ("interval C-Bbb", "C Bbb", "d7"),
        ("A to E: how many half steps?", "A E", "P5"),
        ("I am stuck: what is the interval from a C to an F♯", "C F#", "A4"),
        ('interval from "Csharp" to the note "E♭"', "C# Eb", "d3"),
        ("interval between C and the A below it", "A C", "m3"),
        ("How far is G above D?", "D G", "P4"),
        ("How far is G from D?", "D G", "P4"),
        ("interval from C down to A", "A C", "m3"),
        ("Is C to E a minor third?", "C E", "M3"),
        ("What is a major third above A?", "A C#", "M3"),
        ("A minor third above a", "A C", "m3"),
        ("what note is a diminished 7th below Bb", "C# Bb", "d7"),
        ("go up a fifth from B", "B F#", "P5"),
        ("M6 above E♭", "Eb C", "M6"),
        ("a tritone above F", "F B", "A4"),
        ("What Is A Perfect Fifth?", None, "P5"),
        ("How many semitones are in an octave?", None, "P8"),
        ("define a major ninth", None, "M9"),
    ],
)
def test_phrasings(prompt, notes, name):
    cells = right("interval", prompt).cells
    assert (cells["notes"], cells["name"]) == (notes and notes.split(), name)


@pytest.mark.parametrize(
    "prompt",
    [
        "intervals from C to E to G",
        "distance from Cmaj7 to G7",
        "invert the interval from C to E",
        "C is a major third above what?",
        "what is a major fifth",
        "what is a third above C",
        "what is an interval",
    ],
)
def test_a_doubtful_prompt_has_no_right_answer(prompt):
    assert right("interval", prompt) is None


@pytest.mark.parametrize(
    ("name", "semitones", "wrong"),
    [
        ("d1", -1, []),
        ("d8", 11, []),
        ("A1", -1, []),
        ("d1", 11, ["semitones"]),
        ("M7", 11, ["name"]),
    ],
)
def test_a_lowered_unison_has_several_names(name, semitones, wrong):
    assert wrong_cells("interval", ask("C", "Cb"), answer("C Cb", name, semitones)) == wrong


@pytest.mark.parametrize(
    ("notes", "got", "defects"),
    [
        ("E G#", answer("E G", "m3", 3), {"interval-sharp-dropped"}),
        ("E G♯", answer("E G", "m3", 3), {"interval-signs-unread"}),
        ("C B#", answer("C B#", "M7", 11), {"interval-octave-wrap"}),
        ("Fb B#", answer("Fb B#", "P4", 5), {"interval-triple-quality"}),
        ("E G#", answer("E G", "M2", 2), set()),
        ("E G#", answer("E G#", "m3", 3), set()),
        ("C Eb", answer("C E", "M3", 4), set()),
        ("F# A", answer("F A", "M3", 4), set()),
        ("C Eb", answer("C Eb", "M3", 4), set()),
    ],
)
def test_only_a_defects_own_symptom_is_blamed_on_it(notes, got, defects):
    assert blamed("interval", ask(*notes.split()), got, "name") == defects


@pytest.mark.parametrize(
    "text",
    [
        "**A** up to **C♯** makes a *major third* (M3), which is four half steps.",
        "A → C#: Major 3rd, 4 semitones. Its inversion is a minor sixth (m6, 8 semitones).",
        "C sharp is a major third above A. That spans 4 semitones.",
        "## A to C#\r\n\r\n- Name: major third\r\n- Semitones: 4\r\n",
        "| From | To | Interval | Semitones |\n|-|-|-|-|\n| A | C# | major third | 4 |",
        "A major third above A is C# (4 semitones).",
        "Between A and C# lies a major third of 4 semitones; a minor third has 3 semitones.",
    ],
)
def test_reads_other_wordings(text):
    expected = answer("A C#", "M3", 4) | {"long_name": "major third"}
    assert read("interval", ask("A", "C#"), text) == expected


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("C# to Gb: dd fifth, dd5", {"name": "dd5", "long_name": "dd fifth"}),
        (
            "C# to Gb: doubly-diminished 5th",
            {"name": "dd5", "long_name": "doubly diminished fifth"},
        ),
        ("C# to Gb: d1, −1 semitone", {"name": "d1", "semitones": -1}),
        ("C# to Gb is a perfect fourth or a diminished fifth.", {}),
    ],
)
def test_reads_what_is_said_and_no_more(text, cells):
    expected = {"outcome": "answered", "notes": ["C#", "Gb"], **cells}
    assert read("interval", ask("C#", "Gb"), text) == expected


@pytest.mark.parametrize("name", ["AA fourth", "doubly augmented fourth"])
def test_an_abbreviation_left_in_the_evidence_is_read(name):
    text, evidence = "Fb to B is a doubly augmented fourth.", (f"Interval: AA4 ({name})",)
    assert read("interval", ask("Fb", "B"), text, evidence=evidence)["long_name"] == name


def test_a_definition_may_give_an_example():
    prompt = "What's a perfect fifth?"
    for example, wrong in [("", []), (", as from D to A", []), (", as from B to F", ["notes"])]:
        cells = read("interval", prompt, f"A **perfect fifth** covers 7 semitones{example}.")
        assert len(cells) == 5
        assert wrong_cells("interval", prompt, cells) == wrong


def test_the_recording_gives_the_lessons_totals(cli):
    totals = (
        "241 right, 147 with a note read as another, 27 right "
        "with the quality abbreviated, 26 wrong"
    )
    assert totals in cli("tables", "recording", "--suite", "lesson-9").words


def test_every_recorded_fault_has_a_defect_that_the_right_answers_fix(cli):
    assert_recorded_faults_are_blamed(PACK)
    assert_recorded_and_fixable(cli, "intervals", defects=8)


@pytest.mark.parametrize(
    ("prompt", "got", "wrong"),
    [
        ("C up to C", answer("C C", "P8", 12), []),
        ("C up to C", answer("C C", "P1", 0), []),
        ("C up to C", answer("C C", "P1", 12), ["semitones"]),
        ("F# down to F#", answer("F# F#", "P8", -12), []),
        ("C up to C#", answer("C C#", "A8", 13), []),
        ("C to C#", answer("C C#", "A8", 13), ["name", "semitones"]),
        ("C up to D", answer("C D", "M9", 14), ["name", "semitones"]),
    ],
)
def test_one_letter_twice_may_be_an_octave(prompt, got, wrong):
    assert wrong_cells("interval", prompt, got) == wrong


@pytest.mark.parametrize(
    "text",
    [
        "C to E is one semitone wider than a minor third.",
        "E and C are a major third apart.",
        "From C to E is a major third. From C to Eb would be a minor third.",
    ],
)
def test_a_true_rewording_is_never_read_as_wrong(text):
    assert wrong_cells("interval", ask("C", "E"), read("interval", ask("C", "E"), text)) == []
