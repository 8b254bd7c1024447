"""Chord symbols as lead sheets write them: read right, or refused, but never read in part."""

import re

import pytest

from common import TESTS
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv import model
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.theory.chords import note_number, parse_chord, parse_symbol
from ga_conformance.theory.scanner.groups import chord_named, chords_in
from ga_conformance.theory.sets import mask_of

IREAL_PRO = """5 2 add9 + o h sus ^ - ^7 -7 7 7sus h7 o7 ^9 ^13 6 69 ^7#11 ^9#11 ^7#5 -6 -69 -^7 -^9
-9 -11 -7b5 h9 -b6 -#5 9 7b9 7#9 7#11 7b5 7#5 9#11 9b5 9#5 7b13 7#9#5 7#9b5 7#9#11 7b9#11 7b9b5
7b9#5 7b9#9 7b9b13 7alt 13 13#11 13b9 13#9 7b9sus 7susadd3 9sus 13sus 7b13sus 11 min13 min^11
min^13 min7b6 min9b6 maj13#11 maj7b5 maj7#9 maj(add4) min(add4) 7(add13) -add9""".split()
#: The libraries that agree on these stack the 11th on the major third. We take that second.
OTHER_VOICING_FIRST = {"13", "M13"}
PART = re.compile(r"\(?(?:(?:add|omit|no(?!r)|sus)[#b]?\d*|[#b+-]\d+)")


def notes(names):
    return mask_of(map(note_number, names.split()))


def agreed():
    """(root, quality, the sets of notes that two libraries or more give)."""
    for line in (TESTS / "data" / "chord-symbols.tsv").read_text("utf-8").splitlines()[1:]:
        quality, roots, readings = line.split("\t")
        steps = [list(map(int, reading.split()[:-1])) for reading in readings.split("|")]
        for root in roots.split():
            yield root, quality, {mask_of(note_number(root) + n for n in s) for s in steps}


def spaced(root, quality):
    """The symbol with a space after its root, before each later part, and in both places."""
    apart = PART.sub(lambda part: " " * bool(part.start()) + part[0], quality)
    return {f"{root} {quality}".strip(), root + apart, f"{root} {apart}".strip()} - {root + quality}


def built(symbol, position):
    pair = [symbol, "Dm7"][:: -1 if position else 1]
    question = Question("delta", "harmonic distance from {} to {}".format(*pair))
    sets = model.answer(question, ALL_FIXES).get("notes")
    assert not sets or mask_of(sets[1 - position]) == notes("D F A C"), question
    return sets and mask_of(sets[position])


@pytest.mark.slow
@pytest.mark.parametrize("position", [0, 1])
@pytest.mark.parametrize(
    "spell", [lambda *parts: ["".join(parts)], spaced], ids=["tight", "spaced"]
)
def test_the_fixed_reference_reads_what_libraries_agree_on(spell, position):
    asked = read = 0
    for root, quality, readings in agreed():
        for symbol in spell(root, quality):
            mask = built(symbol, position)
            asked, read = asked + 1, read + bool(mask)
            if mask and quality in OTHER_VOICING_FIRST:
                assert mask | 1 << (note_number(root) + 5) % 12 in readings, symbol
                assert readings <= set(chord_named(symbol).voicings), symbol
            elif mask:
                assert mask in readings, symbol
    print(f"{read} of {asked} read")
    assert asked > 2000
    assert read >= 0.97 * asked


@pytest.mark.parametrize("root", ["C", "F#", "Bb", "A", "G"])
def test_every_quality_of_ireal_pro_is_read(root):
    for quality in IREAL_PRO:
        usual = parse_chord(root + quality).voicings[0]
        for symbol in [root + quality, *spaced(root, quality)]:
            assert (built(symbol, 0), built(symbol, 1)) == (usual, usual), symbol


@pytest.mark.parametrize(
    ("symbol", "names"),
    {
        "C^7": "C E G B",
        "Ch7": "C Eb Gb Bb",
        "Ch9": "C Eb Gb Bb D",
        "C+5": "C E G#",
        "C7#4": "C E F# G Bb",
        "C13no11": "C E G Bb D A",
        "C7(b9, #11)": "C E G Bb Db F#",
        "C7 ( ♭9 ♯11 )": "C E G Bb Db F#",
        "C ø7": "C Eb Gb Bb",
        "C -7": "C Eb G Bb",
        "C mi7": "C Eb G Bb",
        "C Δ7": "C E G B",
        "Cm7 (b5)": "C Eb Gb Bb",
        "C7 +5": "C E G# Bb",
        "Cdim omit5": "C Eb",
        "CM7B5": "C E Gb B",
        "Bb(add 9,add b13)": "Bb D F C Gb",
        "C diminished7": "C Eb Gb A",
        "C minor-major seventh": "C Eb G B",
        "C7 sharp eleven": "C E G Bb F#",
        "C (minor)": "C Eb G",
        "CMadd9": "C E G D",
        "CMa7": "C E G B",
        "CMI7": "C Eb G Bb",
        "Cm9(maj7)": "C Eb G B D",
        "C7/9": "C E G Bb D",
        "C¹³": "C E G Bb D A",
        "Am /G": "A C E G",
        "C7alt": "C E G# Bb D#",
        "C-b6": "C Eb G Ab",
        "C7b13sus": "C F G Bb Ab",
        "C7susadd3": "C E F G Bb",
    }.items(),
)
def test_a_symbol_is_read_whole(symbol, names):
    assert (built(symbol, 0), built(symbol, 1)) == (notes(names), notes(names))
    (mention,) = chords_in(f"what about {symbol}?")
    assert mention.chord == chord_named(symbol) == parse_chord(mention.symbol)


@pytest.mark.parametrize(
    ("symbol", "voicings"),
    {
        "C7b13": ["C E G Bb Ab", "C E Bb Ab"],
        "C9b13": ["C E Bb D Ab", "C E G Bb D Ab"],
        "C2": ["C D E G", "C D G"],
        "C^": ["C E G B", "C E G"],
        "C13add11": ["C E G Bb D F A"],
        "C(addb13)": ["C E G Ab"],
    }.items(),
)
def test_tones_that_players_leave_out(symbol, voicings):
    assert parse_chord(symbol).voicings == tuple(map(notes, voicings))


def test_a_symbol_keeps_its_degrees():
    assert parse_symbol("Bb7#4/D") == ("Bb", "D", ({(3, 4), (4, 6), (5, 7), (7, 10)},))


@pytest.mark.parametrize(
    "words",
    [
        *"C #9|C b9|Bb b9|Bbb9|C7 b10|C m7xyz|C xyz7|C It+6|C quartal|C7 no third|C7 omit".split(
            "|"
        ),
        *"CM(MAJ7)|C7, #9|C7, no 5|**C** minor|C maj. 7|C7 with b9|C7 raised ninth|C %".split("|"),
        *"C + 9|C 2nd inversion|A minor 7 times|C - 7 steps|C - please|C minor-ish".split("|"),
        *["C \u200bm", "C7 ♮9", "C / E", "C7 (flat ten)", "C7 (b9, #12)", "Cm7(maj7)", "C7()"],
    ],
)
def test_what_might_be_a_quality_is_never_dropped(words):
    assert chords_in(f"from Dm to {words}")[1].chord is None
    assert not built(words, 0)
    assert not built(words, 1)


@pytest.mark.parametrize(
    ("sentence", "chords"),
    {
        "C - Am - F - G7": "C Am F G7",
        "C + G": "C G",
        "C7 , b9": "C7 B9",
        "Dm7, G7, Cmaj7": "Dm7 G7 Cmaj7",
        "c am7 g7 bb7": "c am7 g7 bb7",
        "from C to G - how far?": "C G",
        "C to G (max 5 steps)": "C G",
        "C to G L1 distance": "C G",
        "C to G, no?": "C G",
        "Take C. Minor chords come later": "C",
        "Ah, how do I go from Eh to Go?": "Eh Go",
        "How To Go To G": "G",
        "(C7(b9, #11) to F)": "C7(b9,#11) F",
    }.items(),
)
def test_the_words_around_a_chord_are_left_alone(sentence, chords):
    found = [mention.chord for mention in chords_in(sentence)]
    assert found == [parse_chord(symbol) for symbol in chords.split()]
    assert all(found)
