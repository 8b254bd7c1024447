import pytest

from ga_conformance.theory.modes import MODES, NAMES
from ga_conformance.theory.notes import NOTE_NAMES
from theory_packs import music21_name, right, wrong_cells

IN_MUSIC21 = {
    "the major scale": "MajorScale",
    "Dorian": "DorianScale",
    "Phrygian": "PhrygianScale",
    "Lydian": "LydianScale",
    "Mixolydian": "MixolydianScale",
    "Aeolian": "MinorScale",
    "Locrian": "LocrianScale",
    "harmonic minor": "HarmonicMinorScale",
    "melodic minor": "MelodicMinorScale",
    "whole tone": "WholeToneScale",
    "whole-half diminished": "OctatonicScale",
    "chromatic": "ChromaticScale",
}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "scale"), IN_MUSIC21.items())
def test_each_root_agrees_with_music21(name, scale):
    music21 = pytest.importorskip("music21")
    for root in map(str, NOTE_NAMES):
        low, high = (music21_name(root) + octave for octave in "45")
        pitches = getattr(music21.scale, scale)(low).getPitches(low, high)[:-1]
        theirs = [pitch.name.replace("-", "b") for pitch in pitches]
        prompt = f"Notes of {root} {name.removeprefix('the ')}"
        assert wrong_cells("mode", prompt, {"spelling": theirs}) == [], prompt
        if len(theirs) == 7:
            assert right("mode", prompt).cells["spelling"] == theirs


@pytest.mark.slow
def test_each_mode_is_a_rotation_with_the_intervals_of_its_formula_in_music21():
    music21 = pytest.importorskip("music21")

    def pitch(note):
        return music21.pitch.Pitch(music21_name(str(note)))

    parents = {mode.parent: mode.notes for mode in MODES if mode.degree == 1}
    major = music21.scale.MajorScale("C")
    for mode in (mode for mode in MODES if mode.name in NAMES):
        ours = right("mode", f"What is {mode.name}?").cells
        parent = [pitch(note).pitchClass for note in parents[ours["parent"]]]
        turned = parent[ours["degree"] - 1 :] + parent[: ours["degree"] - 1]
        notes = list(map(pitch, ours["spelling"]))
        assert [note.pitchClass for note in notes] == [(p - turned[0]) % 12 for p in turned]
        for note, degree in zip(notes, ours["formula"], strict=True):
            number, sign = major.getScaleDegreeAndAccidentalFromPitch(note)
            assert degree == (sign.modifier.replace("-", "b") if sign else "") + str(number)


@pytest.mark.parametrize(
    "name", ["minor pentatonic", "pentatonic minor scale", "A minor pentatonic", "Am pentatonic"]
)
def test_the_minor_pentatonic_has_five_notes(name):
    assert len(right("mode", f"What is the {name}?").cells["spelling"]) == 5
    assert wrong_cells("mode", f"What is the {name}?", {"spelling": [*"ABCDEFG"]}) == ["spelling"]


@pytest.mark.slow
def test_the_recording_gives_the_lessons_totals(cli):
    assert "129 93 65 119" in cli("tables", "recording", "--suite", "lesson-26").words
