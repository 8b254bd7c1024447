"""What the fixed rules and the declared masks hide of a text, and what they leave."""

import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import seeded
from ga_conformance.baseline import masks
from ga_conformance.baseline.masks import Masks
from ga_conformance.support.errors import UserError

GUID = uuid.UUID("3f2504e0-4f89-41d3-9a0c-0305e82c3301")


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        (f"trace {GUID}.", "trace ⟦id⟧."),
        (f"{{{str(GUID).upper()}}}", "{⟦id⟧}"),
        (f"req_{GUID.hex}", "req_⟦id⟧"),
        (GUID.urn, "urn:uuid:⟦id⟧"),
        ("{0x3f2504e0,0x4f89,0x41d3,{0x9a,0x0c,0x03,0x05,0xe8,0x2c,0x33,0x01}}", "⟦id⟧"),
        ("At 2001-02-03T04:05:06.1234567Z, C", "At ⟦time⟧, C"),
        ("2001-02-03 04:05:06 +01:00: fret 3", "⟦time⟧: fret 3"),
        ("2/3/2001 4:05:06\u202fAM", "⟦time⟧"),
        ("Sat, 03 Feb 2001 04:05:06 GMT", "⟦time⟧"),
        ("Saturday, February 3, 2001 4:05 PM", "⟦time⟧"),
        ("Sat Feb  3 04:05:06 2001", "⟦time⟧"),
        ("20010203T040506Z", "⟦time⟧"),
        ("04:05:06.789 C", "⟦time⟧ C"),
        ("[04:05:06] C at 04:05:07.", "[⟦time⟧] C at ⟦time⟧."),
        ("Generated on 3 February 2001", "Generated on ⟦time⟧"),
        ("3 notes in 9.5ms", "3 notes in ⟦duration⟧"),
        ("Fret 3 (took 1,2 s)", "Fret 3 (took ⟦duration⟧)"),
        ("Fret 3 (12 ms)\nFret 4", "Fret 3 (⟦duration⟧)\nFret 4"),
        ("**Duration:** 40 µs", "**Duration:** ⟦duration⟧"),
        ('Data: {"ElapsedMs": 12, "fret": 3}', 'Data: {"ElapsedMs": ⟦duration⟧, "fret": 3}'),
        ("took ⟦number⟧ ms", "took ⟦duration⟧"),
    ],
)
def test_guids_timestamps_and_durations_are_masked(text, masked):
    assert Masks().apply(text) == masked == Masks().apply(masked)


@seeded
@given(st.randoms(use_true_random=True))
def test_a_random_guid_is_masked_with_or_without_hyphens(random):
    guid = uuid.UUID(int=random.getrandbits(128), version=4)
    assert Masks().apply(f"{guid} {guid.hex}") == "⟦id⟧ ⟦id⟧"


@pytest.mark.parametrize(
    "text",
    [
        "a 3 s sustain, then fade out in 2 s",
        "Set the delay to 375 ms. Delay time: 375 ms. A beat (500 ms) is a quarter note.",
        "Quarter note duration: 500 ms",
        "Am7, m7, 7sus4, in 3s and 6s, stacked in 2nds",
        "3:2 in 12:8 or 12/8, at 4:5:6; a minor triad is 10:12:15 (10:12:15)",
        "The solo starts at 2:35, and was recorded on 1959-03-02.",
        "x32010 x-3-2-0-1-0 8-10-10-9-8-8 e|--12--10--8--| 10121210-1010",
        "CDEFABCDEFABCDEFABCDEFABCDEFABCD",
        "C4D4E4F4A4B4C5D5E5F5A5B5C6D6E6F6",
        "10010010001010001001001000101000",
    ],
)
def test_music_that_looks_like_them_stays(text):
    assert Masks().apply(text) == text


@pytest.mark.parametrize(
    ("declared", "text", "masked"),
    [
        ([r"Tip: [^.]*\.", "Bye|Ciao"], "Tip: rest. Fret 3. Bye", "⟦masked⟧ Fret 3. ⟦masked⟧"),
        (["ab", "bc", "d"], "abcd 3", "⟦masked⟧ 3"),
        ([r"\b[a-z]{6}\b"], "Fret 3, qwerty", "Fret 3, ⟦masked⟧"),
        ([r"(?<=3\.)( Enjoy!)?"], "Fret 3.", "Fret 3.⟦masked⟧"),
        ([r"(?<=3\.)( Enjoy!)?"], "Fret 3. Enjoy!", "Fret 3.⟦masked⟧"),
        (["Hi.*Bye"], "Hi. Fret 3. Bye!", "Hi. Fret 3. Bye!"),
        ([r"\w+"], "Fret 3.", "Fret 3."),
        ([r"Rest\.|Go slow\."], "Go slow.", "⟦masked⟧"),
    ],
)
def test_declared_masks_hide_their_matches_but_no_whole_answer(declared, text, masked):
    assert Masks(declared).apply(text) == Masks(declared[::-1]).apply(text) == masked
    assert Masks(declared).apply(masked) == masked


def test_a_mask_that_takes_too_long_is_named(monkeypatch):
    monkeypatch.setattr(masks, "PATTERN_SECONDS", 0.01)
    with pytest.raises(UserError, match=r"the mask '\(a\|aa\)\+\$' takes too long"):
        Masks(["(a|aa)+$"]).apply("a" * 80 + "!")
