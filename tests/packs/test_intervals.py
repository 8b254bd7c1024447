import pytest

from ga_conformance.packs.intervals import NOTE_PAIRS, PACK
from ga_conformance.theory.notes import NOTE_NAMES, Interval
from theory_packs import (
    music21_name,
    read,
    wrong_cells,
)


def ask(lower, upper):
    return f"What is the interval from {lower} to {upper}?"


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
