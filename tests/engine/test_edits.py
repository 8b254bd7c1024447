"""Word-level differences, and the edits that many answers share."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.edits import edits_of
from ga_conformance.engine.text.judged import with_judged_hunks
from ga_conformance.engine.text.words import word_diff
from ga_conformance.pack_api.questions import Question

CHORDS = [root + quality for root in ("A", "Bb", "C", "F#") for quality in ("", "m", "7", "m7b5")]
MOODS = ["darker", "much brighter", "tenser", "calm and open", "hollow", "thick"]
TEXTS = st.lists(st.sampled_from([*"ab0C-+.#* \n\n\r\t", "3.60", "F#m", "the"]), max_size=25)
SEEDED = settings(derandomize=True, deadline=None, max_examples=300, database=None)


def answer(a, b):
    chance = random.Random(a + b)
    size = chance.randint(1, 9)
    moods = ", ".join(f"+1 ({mood})" for mood in chance.sample(MOODS, chance.randint(1, 4)))
    return (
        f"## {a} against {b}\n\n- Size: **{size}**\n- Price: **{size * 0.6:.2f}**\n"
        f"- Mood: {moods}\n\nGoing from {a} to {b} takes {size} moves. Each move weighs 0.6 here.\n"
        f"Evidence: gap({a}→{b}, size={size}, price={size * 0.6:.2f})"
    )


def changed(edit, odd=None, skill="gap"):
    """Every pair's answer under `edit`, but for C to F#m, which `odd` edits if it is given."""
    return [
        TextChange(
            Question(skill, f"gap from {a} to {b}"),
            answer(a, b),
            (odd if odd and (a, b) == ("C", "F#m") else edit)(answer(a, b)),
        )
        for a in CHORDS
        for b in CHORDS
    ]


def side(pieces, *kinds):
    return "".join(piece.text for piece in pieces if piece.kind in kinds)


def summary(changes):
    return [len(edit.marks) for edit in edits_of(changes)]


def reworded(text):
    return re.sub(r"Going from (\S+) to (\S+) takes (\d)", r"\2 lies, seen from \1, at \3", text)


def retold(text):
    return re.sub(r"takes (\d) moves", r"is \1 moves, yes, \1", text)


def priced(factor):
    return lambda text: re.sub(r"(?<=price=)[\d.]+", lambda m: f"{float(m[0]) * factor:.2f}", text)


def weighing(weight):
    return lambda text: text.replace("weighs 0.6", f"weighs {weight}")


def tabled(text):
    text = re.sub(r"- (\w+): (.*)", lambda m: f"| {m[1]} | {m[2].strip('*')} |", text)
    return text.replace("| Size", "| What | Value |\n|---|---|\n| Size")


@SEEDED
@given(TEXTS.map("".join), TEXTS.map("".join))
def test_a_diff_holds_both_texts_and_no_change_is_lost(old, new):
    pieces = word_diff(old, new)
    assert side(pieces, "same", "removed") == old
    assert side(pieces, "same", "added") == new
    assert bool(edits_of([TextChange(Question("s", "a C"), old, new)])) == (old != new)


@pytest.mark.parametrize(
    ("old", "new"),
    [("3.60", "3.61"), ("-1", "+1"), ("F#m7b5", "F#m7"), ("C-7", "C+"), ("B♭°7", "B♭ø7")],
)
def test_numbers_and_chord_names_are_single_words(old, new):
    assert word_diff(f"it is **{old}**.", f"it is **{new}**.") == [
        ("same", "it is **"),
        ("removed", old),
        ("added", new),
        ("same", "**."),
    ]


def test_blanks_are_changes_too():
    assert word_diff("a b", "a  b") == [
        ("same", "a"),
        ("removed", " "),
        ("added", "  "),
        ("same", "b"),
    ]
    assert word_diff("a", "a\n") == [("same", "a"), ("added", "\n")]


def test_a_repeated_word_is_matched_where_it_comes_last():
    assert word_diff("a x b x c", "d x e") == [
        ("removed", "a x b"),
        ("added", "d"),
        ("same", " x "),
        ("removed", "c"),
        ("added", "e"),
    ]


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_huge_texts_are_compared(gap):
    chance = random.Random(1)
    old, new = (gap.join(chance.choices("ab", k=50_000)) for _ in range(2))
    assert side(word_diff(old, new), "same", "added") == new
    assert summary([TextChange(Question("s"), old, new)]) == [1]


@pytest.mark.parametrize(
    "edit",
    [
        reworded,
        priced(2),
        priced(1 / 7),
        weighing(0.5),
        tabled,
        lambda text: text.replace("\n\n", "\n \n"),
        lambda text: re.sub(r"- Mood.*\n", "", text),
        lambda text: re.sub(r"(?s)(- Mood.*?\n)(.*)(Evidence)", r"\2\1\3", text),
        lambda text: re.sub(r"## (\S+) against (\S+)", r"\g<0>\nYou asked about \2 and \1.", text),
    ],
)
def test_one_edit_of_every_answer_is_one_item(edit):
    assert summary(changed(edit)) == [256]


def test_words_from_the_prompt_do_not_split_an_edit():
    changes = [
        TextChange(Question("mode", f"play {mode}"), "Here it is.", f"Now play {mode} slowly.")
        for mode in ("dorian", "lydian", "locrian", "bbm7")
    ]
    assert summary(changes) == [4]


@pytest.mark.parametrize(
    ("edit", "odd"),
    [
        (weighing(0.5), weighing(0.7)),
        (priced(2), priced(3)),
        (priced(2), lambda text: priced(2)(text).replace("size=", "size=1")),
        (reworded, lambda text: reworded(text).replace("lies", "never lies")),
        (reworded, lambda text: reworded(text).replace("Price", "Fee")),
        (reworded, lambda text: reworded(text).replace("F#m lies", "Gm lies")),
        (reworded, lambda text: weighing(0.7)(reworded(text))),
        (tabled, lambda text: tabled(text.replace("Price: **", "Price: **9"))),
        (tabled, lambda text: tabled(text.replace("Price", "Fee"))),
        (
            tabled,
            lambda text: tabled(re.sub(r"(?s)(\*\*\d\*\*)(.*?)(\*\*.*?\*\*)", r"\3\2\1", text)),
        ),
        (reworded, lambda text: reworded(text.replace("C to F#m", "F#m to C"))),
        (lambda text: retold(weighing(0.5)(text)), lambda text: retold(weighing(0.7)(text))),
    ],
)
def test_the_answer_that_changed_otherwise_is_an_edit_of_its_own(edit, odd):
    first, *rest = edits_of(changed(edit, odd))
    assert [question.prompt for question in first.marks] == ["gap from C to F#m"]
    assert rest
    assert all(len(edit.marks) >= 255 for edit in rest)


def test_the_order_of_the_changes_does_not_matter():
    changes = changed(reworded, weighing(0.7))
    assert summary(changes) == [1, 255]
    assert [e.marks for e in edits_of(changes[::-1])] == [e.marks for e in edits_of(changes)]


BEFORE = (
    "Shift: `[+1, 0, 0]`\nSize: **1**\nPrice: **0.60**\nSense: +1 step (small) → more colour\n"
    "That is all.\nEvidence: gap(C→G, size=1, price=0.60)"
)
AFTER = (
    "Shift: `[0, 0, 0]`\nSize: **0**\nPrice: **0.00**\nSense: *No change*\n"
    "That is all.\nEvidence: gap(C→G, size=0, price=0.00)"
)
VALUES = "[1, 0, 0] 1 0.6 +1 step (small) → more colour", "[0, 0, 0] 0 0.0 no change"


def test_judged_cells_account_for_their_own_words():
    assert with_judged_hunks(BEFORE, AFTER, *VALUES) == AFTER
    assert with_judged_hunks(BEFORE, AFTER, "", VALUES[1]) == BEFORE


@pytest.mark.parametrize(
    ("old", "new", "removed", "added"),
    [
        ("price=0.00", "price=1.20", "0.60", "1.20"),
        ("That is all", "That is it", "all", "it"),
        ("all.", "all!", ".", "!"),
        ("C→G", "C→A", "G", "A"),
        ("size=0", "size=-1", "1", "-1"),
    ],
)
def test_judged_cells_account_for_nothing_else(old, new, removed, added):
    text = AFTER.replace(old, new)
    left = word_diff(with_judged_hunks(BEFORE, text, *VALUES), text)
    assert (side(left, "removed"), side(left, "added")) == (removed, added)
