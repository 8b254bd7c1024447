import re

import pytest

from ga_conformance.packs.vector import PACK
from ga_conformance.packs.vector.defects import BUILT
from ga_conformance.packs.vector.prompts import SCALES
from ga_conformance.theory.scanner.words import CHURCH_MODES
from theory_packs import music21_name, right, wrong_cells

SPACES = {space.name: space for space in PACK.spaces}
#: Scales that music21 has only as a mode of another: its class, and the degree.
AS_MODES = {
    "lydian dominant": ("MelodicMinor", 4),
    "super locrian": ("MelodicMinor", 7),
    "jazz minor": ("MelodicMinor", 1),
    "lydian augmented": ("MelodicMinor", 3),
    "ukrainian dorian": ("HarmonicMinor", 4),
    "altered": ("MelodicMinor", 7),
    "phrygian dominant": ("HarmonicMinor", 5),
    **{mode: ("Major", degree) for degree, mode in enumerate(CHURCH_MODES, 1)},
}
AS_CLASSES = {
    **{name: name.title().replace(" ", "") for name in ("major", "minor", "chromatic")},
    "natural minor": "Minor",
    "harmonic minor": "HarmonicMinor",
    "melodic minor": "MelodicMinor",
    "whole tone": "WholeTone",
    "wholetone": "WholeTone",
    "octatonic": "Octatonic",
    "diminished": "Octatonic",
}
#: The rest, as notes on D.
AS_NOTES = {
    "harmonic major": "D E F# G A B- C#",
    "hungarian minor": "D E F G# A B- C#",
    "pentatonic": "D E F# A B",
    "major pentatonic": "D E F# A B",
    "minor pentatonic": "D F G A C",
    "blues": "D F G A- A C",
    "minor blues": "D F G A- A C",
    "major blues": "D E F F# A B",
    "bebop major": "D E F# G A B- B C#",
    "bebop dominant": "D E F# G A B C C#",
    "neapolitan minor": "D E- F G A B- C#",
    "neapolitan major": "D E- F G A B C#",
    "hungarian major": "D E# F# G# A B C",
    "double harmonic major": "D E- F# G A B- C#",
    "major locrian": "D E F# G A- B- C",
}


@pytest.fixture
def music21():
    return pytest.importorskip("music21")


def assert_agrees(music21, prompt, pitch_classes):
    notes = sorted(set(pitch_classes))
    ours = right("vector", prompt).cells
    assert ours["notes"] == notes, prompt
    assert ours["vector"] == music21.chord.Chord(notes).intervalVector, prompt


@pytest.mark.slow
@pytest.mark.parametrize(("space", "size"), [("vector-set-classes", 223), ("vector-sets", 4095)])
def test_every_set_class_and_a_sample_of_the_sets_agree_with_music21(music21, space, size):
    prompts = {question.prompt for question in SPACES[space].questions}
    assert len(prompts) == size
    for prompt in (prompt for prompt in sorted(prompts)[:: size // 500 + 1] if "," in prompt):
        assert_agrees(music21, prompt, map(int, re.findall(r"\d+", prompt)))


@pytest.mark.slow
@pytest.mark.parametrize("root", ["C", "F#", "Bb"])
def test_the_chords_agree_with_music21(music21, root):
    its_name = {"maj9": "M9", "min7b5": "m7b5"}
    for suffix in (*BUILT, "7b9", "7#9", "7#5", "add9", "m11", "M7", "+"):
        chord = music21.harmony.ChordSymbol(music21_name(root) + its_name.get(suffix, suffix))
        assert_agrees(music21, f"ICV of {root}{suffix}", chord.pitchClasses)


@pytest.mark.slow
@pytest.mark.parametrize("name", SCALES)
def test_every_scale_agrees_with_music21(music21, name):
    if name in AS_NOTES:
        notes = music21.chord.Chord(AS_NOTES[name]).pitchClasses
    else:
        parent, degree = AS_MODES.get(name) or (AS_CLASSES[name], 1)
        scale = getattr(music21.scale, f"{parent}Scale")("C")
        pitches = scale.getPitches("C4", "C5", direction=music21.scale.Direction.ASCENDING)
        notes = [(pitch.pitchClass - pitches[degree - 1].pitchClass + 2) % 12 for pitch in pitches]
    assert_agrees(music21, f"ICV of the D {name} scale", notes)


@pytest.mark.parametrize(
    ("prompt", "wrong"),
    [("ICV of {0,4,7,14}", []), ("ICV of {0}", []), ("ICV of {0,4}", ["outcome"])],
)
def test_only_a_set_that_is_out_of_range_or_has_no_interval_may_be_declined(prompt, wrong):
    assert wrong_cells("vector", prompt, {"outcome": "declined"}) == wrong
