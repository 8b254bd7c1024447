import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ga_conformance.theory.scanner import left_over, masked, replaced, scan


def marked(text):
    return replaced(text, scan(text), lambda found: f"<{found.kind} {found.text}>")


@pytest.mark.parametrize(
    "expected",
    [
        "spell <chord Bb diminished>, <chord C-7> and <chord C minor 7>",
        "<note C>-<note Eb>-<note G> is which triad?",
        "spell a <key b flat major> chord",
        "what chord is <note f> <note a> <note c>",
        "what chord is <note a> <note c#> <note e>",
        "a <note c>, an <note e> and a <note g>",
        "What Notes Are In A <key C Major> Chord?",
        "What Notes Are In <key A Minor>?",
        "WHAT DOES A <note BB> SHAPE SOUND LIKE",
        "KEY SIGNATURE OF <unclear BM>",
        "I am in a band, and I sing in <key am>.",
        "Am I right that <chord G7> has an <note F>?",
        "A capo on fret <fret 7> turns it into <note A>.",
        "A minor <number third> above <note a>",
        "make a major progression darker",
        "why is the b9 tense over <chord C7>",
        "song in <mode A aeolian> with capo <fret five>",
        "the <mode A jazz minor> scale, or <mode Lydian dominant>",
        "<mode C natural minor> on the <fret 3rd> fret",
        "tune to <tuning drop D>, <tuning open g> or <tuning DADGAD> this decade",
        "an open <note D> shape",
        "<diagram x32010>, <diagram 022100> or <diagram x-3-2-0-1-0>",
        "<set {0,4,7}>, <set 0146>; <set 0, 1, t>; <set 4-Z15> and <set 0-1-3-5-6-8>",
        "<key F#m>'s relative, e.g. <unclear Cxyz7>",
    ],
)
def test_finds_each_kind(expected):
    text = " ".join(word for word in expected.replace(">", "").split(" ") if word[0] != "<")
    for kind in ("note", "chord"):
        text = text.replace(f"<{kind} ", "")
    assert marked(text) == expected


@pytest.mark.parametrize(
    "ways",
    [
        "F#m|f♯m|F#min|F#Min|F# minor|F sharp minor|f-sharp  MINOR|F#-",
        "Bbm7|bbmin7|BBMIN7|B♭-7|B flat minor 7|Bb minor seventh",
        "Eb dorian|e flat Dorian",
    ],
)
def test_ways_of_typing_have_one_meaning(ways):
    found = [scan(f"what about {way}?") for way in ways.split("|")]
    assert [mention.text for (mention,) in found] == ways.split("|")
    assert len({mention.meaning for (mention,) in found}) == 1


def test_a_mention_has_its_parts():
    text = "Spell B flat minor 7, please"
    (chord,) = scan(text)
    assert [text[slice(*part)] for part in (chord.accidental, chord.quality)] == [
        " flat",
        " minor 7",
    ]
    assert left_over(text) == ["spell", "please"]


def test_a_mask_keeps_the_wording_alone():
    assert (
        masked("**Bb7**: Bb, D, F and Ab\ncosts -0.60 in 2 steps") == "**♪**: ♪\ncosts № in № steps"
    )
    assert masked("A major chord has C, E and G.") != masked("A major chord lacks C, E and G.")
    assert masked("formula `1 2 b3 #4 5`") == masked("formula `1 b2 3 4 5 6 bb7`")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"AaBbCm7 #♭-(),/x0\n٧²ſ", "sharp", "minor", "capo ", "to"])))
def test_mentions_are_in_order_and_hold_their_text(parts):
    text, at = "".join(parts), 0
    for mention in scan(text):
        assert at <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        at = mention.end
