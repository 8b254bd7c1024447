"""Patterns of texts that vary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import seeded
from ga_conformance.texts.masks import fits, pattern_of

CASES = [
    # Two texts, their pattern, a later text that fits it, and one that does not.
    ("At 2001-02-03T04:05:06Z, C", "At 2001-02-03T04:05:07Z, C", "At ⟦time⟧, C",
     "At 2002-11-30T23:59:00Z, C", "At 2001-02-03T04:05:06Z, D"),
    ("2/3/2001 4:05:06 AM", "2/3/2001 4:05:07 AM", "⟦time⟧", "12/13/2002 10:00:00 PM", "never"),
    ("3 notes in 12ms", "3 notes in 9.5ms", "3 notes in ⟦number⟧ms", "3 notes in 1ms",
     "4 notes in 12ms"),
    ("trace 0a1b2c3d4e", "trace 9f8e7d6c5b", "trace ⟦id⟧", "trace 1234567890", "trace lost"),
    ("Notes: C, E, G", "Notes: C, G, E", "Notes:⟦in any order: , , C E G⟧", "Notes: G, E, C",
     "Notes: C, E, A"),
    ("Keys\n\n- C\n- D\n- E", "Keys\n\n- C\n- E\n- D",
     "Keys\n\n⟦on any line⟧ - C\n⟦on any line⟧ - D\n⟦on any line⟧ - E",
     "Keys\n\n- E\n- D\n- C", "Keys\n\n- C\n- D\n- D"),
    ("Tip: go slow. Bye", "Tip: rest. Bye", "Tip: ⟦text⟧. Bye", "Tip: sing it all. Bye",
     "Tip: rest. Ciao"),
    ("C\nx\nend", "C\ny\nz\nend", "C\n⟦lines⟧\nend", "C\nend", "D\nx\nend"),
    ("⟦text⟧ 1", "⟦text⟧ 2", "〚text〛 ⟦number⟧", "⟦text⟧ 3", "anything 3"),
]  # fmt: skip
PARTS = st.sampled_from([*"C 12 1.5 ms 4:05 2001-02-03 deadbeef : [ ] , . ⟦ ⟧".split(), *" \n\r"])


@pytest.mark.parametrize(("first", "second", "pattern", "later", "changed"), CASES)
def test_only_what_varies_is_masked(first, second, pattern, later, changed):
    assert pattern_of([first, second]) == pattern_of([second, first]) == pattern
    assert (fits(pattern, later), fits(pattern, changed)) == (True, False)


@seeded
@given(st.lists(st.lists(PARTS, max_size=7).map("".join), min_size=2, max_size=3, unique=True))
def test_texts_fit_their_own_pattern(texts):
    pattern = pattern_of(texts)
    assert pattern and all(fits(pattern, text) for text in texts)
