"""False statements beside the cells are found, and true ones that look like them are not."""

import pytest

from icv_texts import DELTA, NEIGHBORS, PATH, PATH_ROWS, PATH_TITLE, TEXTS, edited, read, read_path

TRIAD, SEVENTH = "<0 0 1 1 1 0>", "<0 1 2 1 2 0>"


@pytest.mark.parametrize(
    ("skill", "old", "new", "false"),
    [
        ("path", "<0 1 1 0 1 0>", TRIAD, f"{{0,2,5}} is given the vector {TRIAD}"),
        ("path", "0 (Am)", "0 (Csus2)", "the first row is labelled Csus2"),
        ("path", "2 (Csus2)", "2 (Am)", "the last row is labelled Am"),
        ("path", "| 1 |", "| 3 |", "the rows are numbered 0, 3, 2"),
        ("path", "| 1 |", "| 1 (3-8) |", "{0,2,5} is called 3-8"),
        ("path", "| 1 |", "| 1 (3-7: C D E) |", "{0,2,5} is called C D E"),
        ("path", "| 1 |", "| 1 (Gm) |", "{0,2,5} is called Gm"),
        ("path", "0 (Am)", "0 (Am: A, C#, E)", "{0,4,9} is called A, C#, E"),
        ("path", "2 moves", "2 moves (4 sets in all)", "4 sets are counted in a path of 3 sets"),
        ("path", "2 moves.", "2 moves. Am has 4 notes.", "Am is given 4 notes"),
        ("neighbors", "<1 0 1 1 0 0>", TRIAD, f"{{0,1,4}} is given the vector {TRIAD}"),
        ("neighbors", "0 0 0>` | 2", "0 0 0>` | 1", "{0,3} is put at L1 1"),
        ("neighbors", "2 neighbors", "410 neighbors", "410 neighbors are counted, and 2 listed"),
        ("neighbors", "2 neighbors", "1 neighbor", "1 neighbors are counted, and 2 listed"),
        ("neighbors", "returned", "(top 1)", "the top 1 are promised, and 2 listed"),
        ("neighbors", "`{0,3}`", "{0,3} (C, E)", "{0,3} is called C, E"),
        ("delta", "ICV G7", "ICV Dm7", "both vectors are labelled with one chord"),
        ("delta", "ICV G7", "ICV F7", "a vector is labelled F7, which is neither chord"),
        ("delta", "-1 ic5", "+1 ic5", "the interpretation has +1 for ic5, unlike the delta"),
        ("delta", "(tritone)", "(semitone)", "ic6 is called a semitone"),
        ("delta", "tension", "tension\n\nG7 (G B D E) ends it.", "G7 is spelled G B D E"),
        (
            "delta",
            "tension",
            "tension\n\nThey have the same interval content.",
            "Dm7 and G7 are said to have the same vector",
        ),
    ],
)
def test_a_planted_fault(skill, old, new, false):
    assert false in read(skill, edited(TEXTS[skill], old, new))["misstatements"]


def test_swapped_labels_swap_the_vectors():
    swapped = DELTA.replace("ICV G7", "ICV ?").replace("ICV Dm7", "ICV G7").replace("?", "Dm7")
    assert read("delta", swapped)["vectors"] == read("delta", DELTA)["vectors"][::-1]


@pytest.mark.parametrize(
    ("title", "true", "false"),
    [
        ("L1", "— 2 2", "— 2 3"),
        ("L1 so far", "0 2 4", "0 2 5"),
        ("Cost", "— 1.20 1.20", "— 2.40 2.40"),
        ("Common notes", "— 1 2", "— 2 2"),
        ("Kept", "— C C,D", "— C C,G"),
        ("Size", "3 3 3", "3 4 3"),
        ("Prime form", "(037) [0,2,5] {0,2,7}", "(037) [0,2,6] {0,2,7}"),
        ("Forte", "3-11A 3-7 3-9", "3-10 3-7 3-9"),
    ],
)
def test_a_column_of_a_path(title, true, false):
    def misstatements(column):
        rows = zip(("{0,4,9}", "{0,2,5}", "{0,2,7}"), column.split(), strict=True)
        table = f"|Set|{title}|\n|-|-|\n" + "".join(f"|{a}|{b}|\n" for a, b in rows)
        return read("path", PATH_TITLE + table)["misstatements"]

    assert (len(misstatements(true)), len(misstatements(false))) == (0, 1)


@pytest.mark.parametrize(("shared", "false"), [(1, []), (2, ["{0,3} is said to share 2 with C"])])
def test_the_notes_that_a_neighbor_shares(shared, false):
    text = f"**Neighbors of C**\n\n|Set|Shared notes|\n|-|-|\n|{{0,3}}|{shared}|"
    assert read("neighbors", text)["misstatements"] == false


@pytest.mark.parametrize(
    "count", ["108 neighbors returned", "Found 40 neighbors", "Top 8 neighbors", "1 neighbor has E"]
)
def test_a_fair_count_of_neighbors(count):
    text = edited(NEIGHBORS, "2 neighbors returned", count)
    assert read("neighbors", text)["misstatements"] == []


@pytest.mark.parametrize(
    ("first", "sentence", "false"),
    [
        ("Am", "Am has 4 notes and D7 has 3.", ["Am is given 4 notes", "D7 is given 3 notes"]),
        (
            "A",
            "A triad has 4 notes and a seventh 3.",
            ["a seventh is given 3 notes", "a triad is given 4 notes"],
        ),
        ("Am", "Both have four notes.", ["Am is given 4 notes"]),
        ("Am", "Their sizes differ (3 vs 5).", ["the chords are given 3 and 5 notes"]),
        ("Am", "Am has 3 notes and D7 has 4.", []),
        ("Am", "Am has 2 notes in common with D7, and D7 has 1 note more.", []),
        ("Am", "If Am has 4 notes, it works. The set next to D7 has 2 notes.", []),
        # GA builds a triad for a quality that it does not know.
        ("C13", "C13 has 3 notes and D7 has 4.", []),
        ("C13", "C13 has 5 notes and D7 has 4.", []),
        ("C13", "C13 has 2 notes.", ["C13 is given 2 notes"]),
    ],
)
def test_sizes(first, sentence, false):
    assert read_path(first, "D7", f"No path. {sentence}")["misstatements"] == false


def sameness(first, second, vector, sentence):
    text = f"**{first} → {second}**\n- {first}: {vector}\n- {second}: {vector}\n\n{sentence}"
    return read("delta", text, f"{first} to {second}")["misstatements"]


@pytest.mark.parametrize(
    "sentence",
    [
        "{} and {} are identical.",
        "No change: they have the same notes.",
        "These are the same chord!",
        "{} is identical to {}.",
    ],
)
def test_two_chords_are_the_same_only_if_their_notes_are(sentence):
    false = ["C and G are said to have the same notes"]
    assert sameness("C", "G", TRIAD, sentence.format("C", "G")) == false
    # GA takes the M of CM7 for minor.
    for pair in (("C6", "Am7"), ("Am7", "Am7"), ("CM7", "Cm7")):
        assert sameness(*pair, SEVENTH, sentence.format(*pair)) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "C and G have identical interval content.",
        "C and G are identical in interval content.",
        "By this measure, C and G are identical.",
        "C and G are the same chord type.",
        "C and G are the same chord, transposed.",
        "They do not have the same notes.",
        "The vectors match: they are identical.",
    ],
)
def test_true_things_to_say_of_equal_vectors(sentence):
    assert sameness("C", "G", TRIAD, sentence) == []


def test_a_misread_chord_may_label_the_set_that_was_built():
    rows = "|#|Set|Notes|\n|-|-|-|\n|0 (CM7)|{0,3,7,10}|C Eb G Bb|\n|1 (Dm7)|{0,2,5,9}|D F A C|"
    cells = read_path("CM7", "Dm7", rows)
    assert (cells["notes"], cells["misstatements"]) == ([[0, 3, 7, 10], [0, 2, 5, 9]], [])


@pytest.mark.parametrize(
    ("skill", "summary", "false"),
    [
        ("delta", "Dm7→G7, L1=2, cost=1,20", None),
        ("delta", "Dmin7→G7, L1=2, cost=1.2", None),
        ("delta", "Dm7→G7, L1=2, cost=2.40", "Evidence has cost 2.40, and the text 1.20"),
        ("delta", "Dm7→G7, L1=3", "Evidence has L1 3, and the text 2"),
        ("delta", "G7→Dm7, L1=2", "Evidence is about G7 and Dm7"),
        ("path", "Am→Csus2, 3 steps", None),
        ("path", "Am→Csus2, 2 steps", None),
        ("path", "Am→Csus2, 4 steps", "Evidence has 4 steps, and the text 3 sets"),
        ("path", "Am→Csus2, no path", "Evidence has no path, and the text has one"),
        ("neighbors", "C, 2 of L1≤2", None),
        ("neighbors", "C, 3 of L1≤2", "Evidence has 3 neighbors, and the text 2"),
        ("neighbors", "C, 2 of L1≤3", "Evidence has radius 3, and the text 2"),
    ],
)
def test_evidence(skill, summary, false):
    cells = read(skill, TEXTS[skill], evidence=("Source: a test", f"summary({summary})"))
    assert cells["misstatements"] == ([false] if false else [])


@pytest.mark.parametrize(
    ("in_text", "in_evidence", "said"),
    [
        ("2 steps", 2, 2),
        ("2 steps", 3, 3),
        ("2 moves", 3, 3),
        ("2 moves", 2, None),
        ("4 steps", 3, 4),
    ],
)
def test_a_count_of_steps_is_fixed_only_if_evidence_has_it_too(in_text, in_evidence, said):
    text = f"{PATH_TITLE}- {in_text} long.\n\n{PATH_ROWS}"
    evidence = (f"summary(Am→Csus2, {in_evidence} steps)",)
    assert read("path", text, evidence=evidence)["steps_said"] == said


def test_a_true_name_of_an_incomplete_chord():
    assert read("path", edited(PATH, "| 1 |", "| 1 (Dm7) |"))["misstatements"] == []
