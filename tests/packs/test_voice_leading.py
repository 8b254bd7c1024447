from itertools import product

import pytest

from common import SUITE
from ga_conformance.packs.voice_leading import PACK
from ga_conformance.packs.voice_leading.motion import least, voices_of
from ga_conformance.packs.voice_leading.prompts import QUALITIES
from theory_packs import music21_name, right, wrong_cells

SKILL = "voice-leading"
PAIRS = PACK.spaces[0].questions


def by_trying_all(first, last):
    """The motion of every way to give each note of the larger chord a note of the smaller."""
    smaller, larger = sorted((first, last), key=len)
    return sorted(
        sum(min((a - b) % 12, (b - a) % 12) for a, b in zip(larger, ends, strict=True))
        for ends in product(smaller, repeat=len(larger))
        if len(set(ends)) == len(smaller)
    )


@pytest.mark.parametrize("step", [41, pytest.param(1, marks=pytest.mark.slow)])
def test_the_least_motion_and_its_ties_agree_with_a_full_search(step):
    for question in PAIRS[::step]:
        sets = PACK.theory.right(question).cells["sets"]
        (best, second, *_), ours = by_trying_all(*sets), least(*sets)
        assert (ours.motion, ours.is_tied) == (best, best == second), question


@pytest.mark.slow
def test_the_notes_and_the_moves_agree_with_music21():
    music21 = pytest.importorskip("music21")
    for root, quality in product(("C", "Eb", "F#"), QUALITIES):
        ours = right(SKILL, f"voice leading G7 to {root}{quality}").cells
        chord = music21.harmony.ChordSymbol(music21_name(root) + quality.replace("maj9", "M9"))
        assert {*map(music21_name, ours["spelling"][1].split())} == {*chord.pitchNames}
        pitches = [(music21.pitch.Pitch(start), step) for start, _, step in ours["moves"]]
        assert {p.transpose(step).pitchClass for p, step in pitches} == {*chord.pitchClasses}
        classes = (music21.interval.ChromaticInterval(b - a) for a, b, _ in ours["moves"])
        assert sum(interval.intervalClass for interval in classes) == ours["motion"]


@pytest.mark.slow
def test_the_recording_gives_the_lessons_totals(cli):
    printed = cli("tables", "recording", "--suite", "lesson-18").words
    assert "pairs 3072 3072 1186" in printed
    assert "first chord 24 symbols 46: read right as the last chord 24" in printed
    answers = list(map(SUITE.pin.cells_of, PAIRS))
    assert sum(least(*voices_of(cells["moves"])).is_tied for cells in answers) == 607
    extra = [cells["motion"] - least(*cells["sets"]).motion for cells in answers]
    assert list(map(extra.count, range(1, 8))) == [512, 294, 240, 94, 24, 20, 2]


def test_22_of_the_lessons_36_cadences_are_spelt_as_their_chords():
    [spec] = (s for s in SUITE.specs if s.suite == "lesson-18" and "spelling" in (s.title or ""))
    questions = [row.question for row in spec.rows]
    wrong = [wrong_cells(SKILL, q.prompt, SUITE.pin.cells_of(q)) for q in questions]
    assert (len(wrong), sum("spelling" not in cells for cells in wrong)) == (36, 22)
