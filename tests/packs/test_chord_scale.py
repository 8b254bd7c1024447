from itertools import product

import pytest

from ga_conformance.packs.chord_scale.scales import pitches
from ga_conformance.theory.sets import mask_of
from theory_packs import music21_name, right, wrong_cells

ROOTS = "C Db D Eb E F F# G Ab A Bb B".split()
#: Suffixes that music21 reads as players do.
SUFFIXES = ["", *"m dim aug 6 m6 7 maj7 m7 m7b5 dim7 9 m9".split()]
#: Each mode of a parent scale in turn, or None where we have no name for it.
MODES = {
    "MajorScale": ["ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian", "locrian"],
    "MelodicMinorScale": [
        "melodic minor", "dorian b2", "lydian augmented", "lydian dominant", "mixolydian b6",
        "locrian #2", "altered",
    ],
    "HarmonicMinorScale": ["harmonic minor", None, None, "dorian #4", "phrygian dominant"],
    "WholeToneScale": ["whole tone"],
    "OctatonicScale": ["whole half diminished", "half whole diminished"],
}  # fmt: skip


@pytest.fixture
def music21():
    return pytest.importorskip("music21")


def chord_of(music21, root, suffix):
    return music21.harmony.ChordSymbol(music21_name(root) + suffix)


@pytest.mark.slow
def test_each_scale_has_the_notes_of_its_parent_in_music21(music21):
    for parent, names in MODES.items():
        notes = getattr(music21.scale, parent)("C").getPitches("C4", "B4")
        for note, name in zip(notes, names, strict=False):
            scale = f"{note.name.replace('-', 'b')} {name}"
            assert not name or pitches(scale) == mask_of(n.pitchClass for n in notes), scale


@pytest.mark.slow
def test_our_scale_holds_the_chord_and_an_arpeggio_adds_no_note_in_music21(music21):
    for root in ROOTS:
        notes = {
            suffix: mask_of(chord_of(music21, root, suffix).pitchClasses) for suffix in SUFFIXES
        }
        for suffix, played in product(SUFFIXES, repeat=2):
            prompt = f"which arpeggio fits {root}{suffix}"
            [[scale]] = right("chord-scale", prompt).cells["scales"]
            assert not notes[suffix] & ~pitches(scale), prompt
            is_wrong = wrong_cells("chord-scale", prompt, {"arpeggios": [root + played]})
            assert bool(is_wrong) == bool(notes[played] & ~notes[suffix]), (prompt, played)


@pytest.mark.slow
def test_a_mode_suits_a_chord_if_it_has_its_notes_in_music21(music21):
    for suffix, mode in product(SUFFIXES, MODES["MajorScale"] + MODES["MelodicMinorScale"]):
        chord, scale = chord_of(music21, "Eb", suffix), f"Eb {mode}"
        needed = set(chord.pitchClasses)
        if suffix in ("7", "9"):
            needed.remove(chord.fifth.pitchClass)
        lacks = mask_of(needed) & ~pitches(scale)
        is_wrong = wrong_cells("chord-scale", f"what scale fits Eb{suffix}", {"scales": [[scale]]})
        assert bool(is_wrong) == bool(lacks), (suffix, scale)


@pytest.mark.parametrize(
    ("chord", "suits", "contradicts"),
    [
        ("Bm7b5", "B locrian", "B dorian"),
        ("Bm7b5", "B blues", "B minor pentatonic"),
        ("Am6", "A dorian", "A aeolian"),
        ("Am6", "A minor pentatonic", "A hirajoshi"),
        ("Caug", "C whole tone", "C ionian"),
        ("Caug", "C lydian augmented", "C major pentatonic"),
        ("C7alt", "C altered", "C mixolydian"),
        ("C7alt", "C half whole diminished", "C whole tone"),
        ("C7", "C whole tone", "C ionian"),
        ("C7b9", "C altered", "C mixolydian"),
        ("C7#9", "C blues", "C major pentatonic"),
        ("C7#5", "C whole tone", "C blues"),
        ("C13", "C lydian dominant", "C mixolydian b6"),
        ("Cmaj7", "E minor pentatonic", "C lydian augmented"),
        ("Cm7", "C phrygian", "C locrian"),
        ("Csus4", "C mixolydian", "C lydian"),
        ("C/Bb", "C mixolydian", "C ionian"),
    ],
)
def test_a_scale_must_not_contradict_a_note_that_the_symbol_names(chord, suits, contradicts):
    prompt = f"what scale fits {chord}"
    assert wrong_cells("chord-scale", prompt, {"scales": [[suits]]}) == []
    assert wrong_cells("chord-scale", prompt, {"scales": [[suits, contradicts]]}) == ["scales"]


def test_the_recording_gives_the_lessons_totals(cli):
    assert "read whole 17 15 14" in cli("tables", "recording", "--suite", "lesson-5").words
