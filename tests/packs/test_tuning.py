import pytest

from common import SUITE
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.tuning import PACK
from theory_packs import music21_name

STANDARD = ("E2", "A2", "D3", "G3", "B3", "E4")


@pytest.mark.slow
def test_offsets_lead_to_the_strings_and_open_tunings_are_triads_in_music21():
    music21 = pytest.importorskip("music21")
    answers = (PACK.theory.right(question) for space in PACK.spaces for question in space.questions)
    for cells in (right.cells for right in answers if right):
        strings = [music21.pitch.Pitch(music21_name(name)) for name in cells["strings"]]
        for usual, offset, string in zip(STANDARD, cells["offsets"], strings, strict=True):
            assert music21.pitch.Pitch(usual).transpose(offset).pitchClass == string.pitchClass
        if (words := (cells["name"] or "").split())[:1] == ["open"]:
            triad = music21.harmony.ChordSymbol(music21_name(words[1]) + "m" * ("minor" in words))
            assert {string.pitchClass for string in strings} == {*triad.pitchClasses}


def test_the_recording_gives_the_lessons_totals(cli):
    assert "other answers 35 4 5" in cli("tables", "recording", "--suite", "lesson-17").words


@pytest.mark.parametrize(
    ("prompt", "change"),
    [("what tuning is D A D F# A D", "UNPROVED"), ("what is drop D tuning", "WRONG")],
)
def test_a_new_refusal_is_a_regression_only_if_a_right_answer_is_lost(prompt, change):
    refusal = {"outcome": "declined"}
    found = SUITE.oracles["tuning"].assess(Question("tuning", prompt), refusal, refusal, None)
    assert found.changed["outcome"].kind.name == change
