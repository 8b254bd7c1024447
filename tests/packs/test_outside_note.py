import pytest

from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.outside_note import PACK
from theory_packs import music21_name

#: Suffixes that music21 reads as players do.
SUFFIXES = ["", *"m dim aug sus2 sus4 6 m6 7 maj7 m7 dim7 m7b5 9 m9 m11".split()]
NOTES = "C Db D Eb E F F# G Ab A Bb B".split()


@pytest.mark.slow
def test_chord_tones_degrees_and_spellings_agree_with_music21():
    music21 = pytest.importorskip("music21")
    for root, suffix in ((root, suffix) for root in NOTES for suffix in SUFFIXES):
        chord = music21.harmony.ChordSymbol(music21_name(root) + suffix)
        scale = music21.scale.MajorScale(music21_name(root))
        steps = [scale.pitchFromDegree(degree).pitchClass for degree in range(1, 8)]
        for note in NOTES:
            question = Question("outside-note", f"is {note} a chord tone of {root}{suffix}")
            ours, pitch = PACK.theory.right(question).cells, music21.pitch.Pitch(music21_name(note))
            assert set(map(music21_name, ours["spelling"])) == set(chord.pitchNames), question
            assert ours["chord_tone"] == (pitch.pitchClass in chord.pitchClasses), question
            degree = ours["degree"]
            plain = steps[(int(degree.lstrip("#b")) - 1) % 7]
            assert (plain + degree.count("#") - degree.count("b")) % 12 == pitch.pitchClass


def test_the_recording_gives_the_lessons_totals(cli):
    words = cli("tables", "recording", "--suite", "lesson-27").words
    assert "♯ 0 7 0 ♭ 0 7 0 lower case 0 0 7" in words
    assert "40 in GA's vocabulary 27 5 that it lacks 0" in words
