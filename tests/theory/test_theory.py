import pytest
from music21 import chord, harmony, pitch
from pychord import Chord as OutsideChord

from ga_conformance.theory.chords import parse_chord
from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.search import routes_from, shortest_route
from ga_conformance.theory.sets import (
    ALL_SETS,
    mask_of,
    notes_of,
    set_class,
    set_distance,
    sets_by_vector,
    vector_of,
)


def test_vectors_and_forte_numbers_agree_with_music21_on_every_set():
    for mask in ALL_SETS[1:]:
        theirs = chord.Chord([pitch.Pitch(note) for note in notes_of(mask)])
        marked = "Z" if theirs.hasZRelation else ""
        assert list(vector_of(mask)) == theirs.intervalVector, notes_of(mask)
        assert forte_number(mask) == theirs.forteClassTnI.replace("-", f"-{marked}"), notes_of(mask)
    assert (vector_of(0), forte_number(0)) == ((0,) * 6, "0-1")


def test_there_are_224_classes_and_200_vectors():
    assert len({set_class(mask) for mask in ALL_SETS}) == 224
    assert len(sets_by_vector()) == 200


def test_a_triad_and_a_four_note_chord_are_at_least_three_apart():
    three, four = ({set_class(m) for m in ALL_SETS if m.bit_count() == size} for size in (3, 4))
    assert min(set_distance(a, b) for a in three for b in four) == 3


def test_routes_are_as_short_as_a_plain_search_finds():
    source = mask_of((0, 2, 7))
    triads = [mask for mask in ALL_SETS if mask.bit_count() == 3]
    moves, ring = {source: 0}, [source]
    for depth in range(1, 9):
        ring = [t for t in triads if t not in moves and any(set_distance(r, t) <= 2 for r in ring)]
        moves |= dict.fromkeys(ring, depth)
    assert {target: len(route) - 1 for target, route in routes_from(source).items()} == moves
    far = max(moves, key=moves.get)
    assert shortest_route(source, far, moves[far])
    assert not shortest_route(source, far, moves[far] - 1)


@pytest.mark.parametrize(
    "quality",
    [
        "",
        *"""m min maj dim aug 5 6 m6 69 m69 7 m7 M7 maj7 dim7 m7b5 m7-5 mM7 mmaj7 9 m9 M9
        maj9 add9 madd9 add11 sus2 sus4 7sus4 9sus4 7b5 7#5 7+5 7b9 7#9 7#11 9#11 9b5
        m11 13 M13 /G m/G 7/E""".split(),
    ],
)
@pytest.mark.parametrize("root", ["C", "F#", "Bb"])
def test_chords_agree_with_pychord(root, quality):
    theirs = mask_of(OutsideChord(root + quality).components(visible=False))
    assert theirs in parse_chord(root + quality).voicings


@pytest.mark.parametrize(
    ("ours", "theirs"),
    {
        "Cø7": "Cø7", "Cø": "Cø7", "C°": "Co", "C°7": "Co7", "C+": "C+", "C+7": "C+7", "CM": "C",
        "CM6": "C6", "CΔ7": "Cmaj7", "D-7": "Dm7", "Bm7(b5)": "Bm7b5", "Cm(maj7)": "CmM7",
        "Cdom7": "C7", "Cbm": "C-m", "E#m": "E#m", "B♭7": "B-7", "C11": "C11", "Cm13": "Cm13",
    }.items(),
)  # fmt: skip
def test_other_spellings_agree_with_music21(ours, theirs):
    notes = [note.pitchClass for note in harmony.ChordSymbol(theirs).pitches]
    assert mask_of(notes) in parse_chord(ours).voicings


@pytest.mark.parametrize(
    "symbol",
    ["", "H7", "C99", "C4", "Cadd", "Cm7alt", "Cm5", "C(9)", "C7(b9", "CmM", "Cmsus4", "BB"],
)
def test_a_symbol_with_no_agreed_meaning_is_not_read(symbol):
    assert parse_chord(symbol) is None
