"""The path skill's counts, names and reasons, in words that a fix might use."""

import pytest

from icv_texts import PATH_ROWS, PATH_TITLE, UNREAD, edited, read, read_path


@pytest.mark.parametrize(
    ("summary", "steps", "moves"),
    [
        ("**2 moves**, through 1 intermediate set.", None, 2),
        ("2 steps (3 sets in all)", 2, None),
        ("It takes two moves. Each is a single step.", None, 2),
        ("**Steps**: 2", 2, None),
        ("3 chords, 2 hops", None, 2),
        ("7 steps", 7, None),
        ("3 stages, 2 moves", UNREAD, 2),
        ("2 steps. Enjoy these 3 steps!", UNREAD, None),
        ("Search depth: 6 steps", UNREAD, UNREAD),
        ("1 note moves here.", UNREAD, UNREAD),
        ("Here you are.", UNREAD, UNREAD),
    ],
)
def test_counts(summary, steps, moves):
    cells = read("path", f"{PATH_TITLE}{summary}\n\n{PATH_ROWS}")
    assert (cells.get("steps_said", UNREAD), cells.get("moves_said", UNREAD)) == (steps, moves)


def test_a_limit_in_unknown_words_is_no_count():
    cells = read_path("Am", "Csus2", f"Ceiling 5 steps.\n\n{PATH_ROWS}")
    assert not {"steps_said", "moves_said", "max_steps"} & cells.keys()


def test_staying_on_a_chord():
    bare = read_path("C", "C", "You are already there, so no path is needed.")
    assert bare == {"outcome": "answered", "chords": ["C", "C"], "misstatements": []}
    listed = read_path("C", "C", "You are already there.\n\n|#|set|\n|-|-|\n|0|{0,4,7}|")
    assert (listed["path"], listed["misstatements"]) == ([[0, 4, 7]], [])
    assert not {"steps_said", "moves_said"} & listed.keys()


@pytest.mark.parametrize("name", ["3-7", "Dm7(no5)", "C D F", "C, D, F", "3-7 (C, D, F)"])
@pytest.mark.parametrize("row", ["| 1 ({}) |", "| 1: {} |"])
def test_names(row, name):
    cells = read("path", PATH_TITLE + edited(PATH_ROWS, "| 1 |", row.format(name)))
    assert (cells["names"], cells["misstatements"]) == ([name], [])


def reason(first, second, text):
    cells = read_path(first, second, text)
    assert cells.get("path", UNREAD) == ([] if "no_path_reason" in cells else UNREAD)
    return cells.get("no_path_reason", UNREAD)


@pytest.mark.parametrize(
    "text",
    [
        "No path: the chords have different sizes.",
        "Am has 3 notes and D7 has 4, so nothing can join them. You may like Am7.",
        "No path, because the cardinalities (3 vs 4) differ.",
        "No path: these chords have 3 and 4 notes.",
        "No path between sets of size 3 and 4.",
        "I can only join chords with the same number of notes.",
        "Am and D7 don't have the same number of notes.",
        "Am is a 3-note chord and D7 is a 4-note chord; each move keeps the size.",
        "Am has 3 pitch classes and D7 has 4. Both chords must have the same size.",
        "D7 is unreachable because their sizes differ.",
    ],
)
def test_ways_of_saying_that_sizes_differ(text):
    assert reason("Am", "D7", text) == "sizes-differ"
    assert read_path("Am", "D7", text)["max_steps"] is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No route within 5 moves.", "unspecified"),
        ("No path. They could be too far apart, or of different sizes.", "unspecified"),
        ("Moves only join sets of the same size, and Caug is isolated.", "unreachable"),
        ("No route: both have 3 notes, but they lie in separate groups.", "unreachable"),
        ("C is unreachable: both are 3-note chords, and just 4 others are near.", "unreachable"),
        ("No path exists, however many steps you allow. You may like Eaug.", "unreachable"),
        ("No path: it would take more than 5 moves.", "too-far"),
        ("No path, as Mercury is in retrograde.", "unrecognised"),
        ("I tried every chord you can reach from Caug, and C is not among them.", UNREAD),
        ("Caug is isolated from most triads, so the way is long.", UNREAD),
        ("No path in two moves, but three will do.", UNREAD),
    ],
)
def test_other_reasons(text, expected):
    assert reason("Caug", "C", text) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "C is unreachable within 5 steps.",
        "It is not that they are too far apart.",
        "Are they too far apart? No.",
        "It would take too long to search.",
        "Chords of different sizes are never joined.",
        "Different sizes are not the issue.",
        "Tip: if they have different sizes, add a note.",
        "The search server is disconnected.",
        "Isolated chords are rare.",
        "Caug is not isolated.",
        "Ask me any number of other questions.",
        "They are isolated, and they are too far apart.",
    ],
)
def test_a_key_word_in_another_sentence_is_no_reason(sentence):
    assert reason("Caug", "C", f"No path. {sentence}") == "unrecognised"


@pytest.mark.parametrize(
    ("asked", "text", "chords"),
    [
        ("Am to D7", "D7 and Am have different numbers of notes.", ["Am", "D7"]),
        ("Caug to Bm7(b5)", "Caug has 3 notes and Bm7 has 4.", ["Caug", "Bm7"]),
        ("A minor to D7", "A minor has 3 notes and D7 has 4.", ["A minor", "D7"]),
        ("Am to D7", "Those chords differ in size.", UNREAD),
    ],
)
def test_a_doubtful_answer_without_a_title_is_still_an_answer(asked, text, chords):
    cells = read("path", text, f"path from {asked}", confidence=0.3)
    assert (cells["outcome"], cells["path"]) == ("answered", [])
    assert cells.get("chords", UNREAD) == chords


def test_so_is_one_in_unknown_words_that_names_both_chords():
    cells = read("path", "From Caug I never met C.", "path from Caug to C", confidence=0.3)
    assert cells == {"outcome": "answered", "chords": ["Caug", "C"], "misstatements": []}
