"""The chords pack: its right answers and its lesson."""

from functools import cache

import pytest
from music21 import harmony, interval, pitch

from common import SUITE
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.chords import NOTES, PACK, QUALITIES, SYMBOLS
from ga_conformance.theory.notes import NOTE_NAMES
from ga_conformance.theory.spelling import SUFFIXES, chords_with, spelled_chord


def right(prompt):
    return PACK.theory.right(Question("chord", prompt))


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
    chords = [(str(root), quality) for quality in QUALITIES for root in NOTE_NAMES]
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


def test_every_bundled_prompt_has_a_right_answer():
    rows = [row for row in SUITE.rows if row.expected]
    prompts = [
        row.question.prompt for row in rows if row.question and row.question.skill == "chord"
    ]
    assert len(prompts) > 200
    assert [prompt for prompt in prompts if right(prompt) is None] == []
