"""What the icv pack can prove of a changed cell: that it is right, that it is wrong, or neither."""

import random

import pytest

from common import SUITE, Edited, cells_with, check
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv import model
from ga_conformance.packs.icv.model.proof import disproves
from ga_conformance.packs.icv.model.set_names import is_name_of
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.packs.icv.spaces import SPACES
from ga_conformance.suite.selection import Selection
from ga_conformance.theory.chords import parse_chord
from ga_conformance.theory.sets import mask_of, notes_of, sets_within

RIGHT, OPEN, WRONG = "right", "open", "wrong"
DECLINED = {"outcome": "declined", "confidence": 0.1, "can_handle": False}


def delta(words):
    return Question("delta", f"harmonic distance from {words}")


def path(words):
    return Question("path", f"shortest path from {words}")


def neighbors(chord):
    return Question("neighbors", f"ICV neighbors of {chord}")


def of_sets(skill, *sets, radius=None):
    return Question(skill, sets=sets, radius=radius)


def answer(question, *fixes):
    return model.answer(question, frozenset(fixes))


def variants(question):
    queue = [NO_FIXES]
    for choices in queue:
        prediction = model.predict(question, choices)
        yield prediction
        queue += [more for choice in prediction.open if (more := choices | {choice}) not in queue]


def judge(question, cells, cell):
    for predicted, _, rules in variants(question):
        is_same = predicted.get(cell) == cells.get(cell)
        if is_same or (cell in rules and cell in cells and rules[cell](predicted, cells)):
            return RIGHT
    return WRONG if disproves(question, cells, cell) else OPEN


def judged(question, cells, cell):
    """The same must come of it when the private cell is not shown."""
    public = {name: value for name, value in cells.items() if name != "notes" or name == cell}
    [verdict] = {judge(question, cells, cell), judge(question, public, cell)}
    return verdict


def with_cell(question, cell, value, *fixes, **others):
    return judged(question, {**answer(question, *fixes), **others, cell: value}, cell)


@pytest.mark.parametrize(
    ("chords", "words", "verdict"),
    [
        ("C to G", "No change in interval content.", RIGHT),
        ("C to G", "Identical interval content", RIGHT),
        ("C to Am", "The two chords share the same ICV (same set class)", RIGHT),
        ("C to C", "Identical", RIGHT),
        ("C to C", "No change: the same notes", RIGHT),
        ("C to G", "Identical", OPEN),
        ("C to Am", "No change: both are major chords", OPEN),
        ("C to G", "Same interval content, though not the same notes", OPEN),
        ("C to G", "The same chord, transposed", OPEN),
        ("C to G", "They sound alike", OPEN),
        ("C to G", "", OPEN),
        ("C to G", "No change: the chords are identical, with the same notes", WRONG),
        ("C to G", "Same notes", WRONG),
        ("C to G", "No change, with more chromatic color", WRONG),
        ("C to G", "+1 ic1", WRONG),
    ],
)
def test_a_zero_delta_in_words(chords, words, verdict):
    assert with_cell(delta(chords), "interpretation", words, "zero-delta") == verdict


CHANGES = "-1 ic5 (perfect 4th), +1 ic6 (tritone)"


@pytest.mark.parametrize(
    ("cell", "value", "verdict"),
    [
        *(("arrow", dash, RIGHT) for dash in "-–—"),
        ("interpretation", f"{CHANGES} — increased tension", RIGHT),
        ("arrow", "hence", OPEN),
        ("arrow", None, OPEN),
        ("gloss", "spicier", OPEN),
        ("gloss", None, OPEN),
        ("gloss", "not more consonant", OPEN),
        ("interpretation", "trades a fourth for a tritone", OPEN),
        ("interpretation", "+1 ic6, -1 ic5; the same thirds", OPEN),
        ("gloss", "reduced tension", WRONG),
        ("interpretation", f"{CHANGES} → more consonant", WRONG),
        ("interpretation", "+1 ic5 (perfect 4th), -1 ic6 (tritone)", WRONG),
        ("interpretation", "-1 ic5 (tritone)", WRONG),
        ("interpretation", "No change", WRONG),
        ("l2", "1.41", OPEN),
        ("l2", "1.4142135623730951", OPEN),
        ("cost", "1.2", OPEN),
        ("l2", "1.415", WRONG),
        ("l2", "2.000", WRONG),
        ("cost", "2.40", WRONG),
        ("l1", 3, WRONG),
        ("delta", [0, 0, 0, 0, 1, -1], WRONG),
        ("vectors", [[0, 1, 2, 1, 2, 0]] * 2, WRONG),
        ("notes", [[0, 2, 5, 9], [2, 7, 11]], WRONG),
        ("chords", ["G7", "Dm7"], WRONG),
        ("chords", ["D minor seventh", "G7"], RIGHT),
        ("chords", ["the first", "the second"], OPEN),
        ("confidence", 0.9, OPEN),
        ("can_handle", True, OPEN),
        ("misstatements", ["Dm7 is said to have 3 notes"], WRONG),
    ],
)
def test_a_delta(cell, value, verdict):
    assert with_cell(delta("Dm7 to G7"), cell, value) == verdict


def test_a_defect_that_is_still_there_is_no_news():
    assert with_cell(delta("C to G"), "cost", "0.6") == OPEN
    assert with_cell(delta("C to G"), "cost", "0.6", "zero-delta") == WRONG
    assert with_cell(delta("C7 to CM7"), "l2", "1.41") == OPEN
    assert with_cell(delta("C7 to CM7"), "l2", "1.41", "capital-m-as-minor") == WRONG


def test_only_a_prompt_without_a_direction_may_be_answered_backwards():
    backwards = answer(delta("G7 to Dm7"))
    for cell in ("chords", "vectors", "delta"):
        assert judged(Question("delta", "between Dm7 and G7"), backwards, cell) == OPEN
        assert judged(delta("Dm7 to G7"), backwards, cell) == WRONG


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        (delta("C to G"), WRONG),
        (delta("bbm7 to ebmaj7"), WRONG),
        (path("Cmaj7 to G7"), WRONG),
        (neighbors("Cdim7"), WRONG),
        (delta("C to F#"), OPEN),
        (neighbors("CM7"), OPEN),
        (path("Am to D7"), OPEN),
        (Question("delta", "shortest path from C to G"), OPEN),
        (delta("C to Am/G"), RIGHT),
    ],
    ids=str,
)
def test_a_refusal_is_wrong_where_a_right_answer_is_lost(question, verdict):
    assert {judged(question, DECLINED, cell) for cell in ("outcome", "chords")} == {verdict}


def test_a_new_phrasing_is_open_unless_its_facts_are_wrong():
    question, cells = Question("neighbors", "chords comparable to Dm7"), answer(neighbors("Dm7"))
    assert {judged(question, cells, cell) for cell in cells} - {RIGHT} == {OPEN}
    other = answer(neighbors("D7"))
    assert {judged(question, other, cell) for cell in ("chords", "notes", "vectors")} == {WRONG}


def test_a_new_phrasing_may_meet_the_known_defects():
    question = Question("neighbors", "chords comparable to CM7")
    cells = answer(neighbors("CM7"))
    assert WRONG not in {judged(question, cells, cell) for cell in cells}


def test_a_symbol_that_we_lack_is_held_to_its_own_notes():
    question = delta("Cxyz7 to G")
    cells = {**answer(delta("Cm7b5 to G")), "chords": ["Cxyz7", "G"]}
    assert WRONG not in {judged(question, cells, cell) for cell in cells}
    assert judged(question, {**cells, "l1": 9}, "l1") == WRONG
    other_vectors = answer(delta("Cmaj7 to G"))["vectors"]
    assert judge(question, {**cells, "vectors": other_vectors}, "vectors") == WRONG


def test_a_word_newly_read_as_a_chord_is_wrong():
    question = Question("neighbors", "what is a good first guitar")
    assert judged(question, answer(neighbors("a")), "outcome") == WRONG


@pytest.mark.parametrize(
    ("symbol", "notes", "verdicts"),
    [
        ("C7b13", [0, 4, 8, 10], {RIGHT, OPEN}),
        ("C13", [0, 4, 9, 10], {RIGHT, OPEN}),
        ("C7b13", [0, 4, 9, 10], {WRONG}),
        ("C7b9", [0, 4, 7, 10], {WRONG}),
        ("Cmaj7", [0, 4, 11], {WRONG}),
    ],
)
def test_a_large_chord_may_leave_out_its_fifth(symbol, notes, verdicts):
    cells = {"outcome": "answered", "chords": [symbol], "notes": [notes]}
    assert judge(neighbors(symbol), cells, "notes") in verdicts
    assert judge(Question("delta.token", symbol), {"notes": [notes]}, "notes") in verdicts


C, EM, G, CSUS2, MIDDLE = [0, 4, 7], [4, 7, 11], [2, 7, 11], [0, 2, 7], [0, 2, 5]


@pytest.mark.parametrize(
    ("chords", "cell", "value", "verdict"),
    [
        ("C to Csus2", "path", [C, [1, 3, 6], CSUS2], RIGHT),
        ("C to Csus2", "path", [C, CSUS2], OPEN),
        ("C to G", "path", [C, EM, G], OPEN),
        ("C to G7", "path", [C, [2, 5, 7, 11]], OPEN),
        ("C to G", "path", [C, [1, 5, 8], G], WRONG),
        ("C to G", "path", [C, C, G], WRONG),
        ("C to G", "path", [C, EM], WRONG),
        ("C to G", "path", [], WRONG),
        ("C to C", "path", [], OPEN),
        ("C to Csus2", "steps_said", 2, RIGHT),
        ("C to Csus2", "steps_said", 4, WRONG),
        ("C to Csus2", "moves_said", 1, WRONG),
        ("C to Csus2", "moves_said", None, OPEN),
        ("C to Csus2", "max_steps", None, OPEN),
        ("C to Csus2", "max_steps", 6, OPEN),
        ("C to Csus2", "max_steps", 1, WRONG),
        ("C to Csus2", "names", ["3-7 (C D F)"], RIGHT),
        ("C to Csus2", "names", ["a passing sonority"], OPEN),
        ("C to Csus2", "names", ["3-7 (C D G)"], WRONG),
        ("C to Caug", "no_path_reason", "unreachable", RIGHT),
        ("C to Caug", "no_path_reason", "unrecognised", OPEN),
        ("C to G7", "no_path_reason", "unreachable", OPEN),
        ("C to Caug", "no_path_reason", "sizes-differ", WRONG),
        ("C to Caug", "no_path_reason", "too-far", WRONG),
        ("C to G", "no_path_reason", "unreachable", WRONG),
    ],
)
def test_a_path(chords, cell, value, verdict):
    assert with_cell(path(chords), cell, value) == verdict


@pytest.mark.parametrize(
    ("name", "truth"),
    {
        "3-7": True,
        "Forte 3-7A": True,
        "C, D, F": True,
        "C–D–F / set class 3-7 [0,2,5]": True,
        "{C D F} (025)": True,
        "3-7B": None,
        "Dm7": None,
        "3-7 (a major triad)": None,
        "G7 (more or less)": None,
        "3-8": False,
        "3-Z7": False,
        "C D F#": False,
        "C, D": False,
        "3-7 / C-E-G": False,
        "G7": False,
    }.items(),
)
def test_names_of_a_set(name, truth):
    assert is_name_of(name, mask_of(MIDDLE)) is truth


def test_a_chord_symbol_names_a_set():
    assert is_name_of("Bm7(b5)", mask_of([11, 2, 5, 9]))
    assert is_name_of("4-27 (Bm7b5)", mask_of([11, 2, 5, 9]))


ROWS = answer(neighbors("C"))["neighbors"]


@pytest.mark.parametrize(
    ("cell", "value", "others", "verdict"),
    [
        ("neighbors", ROWS[::-1], {}, OPEN),
        ("neighbors", ROWS[:3], {}, OPEN),
        ("neighbors", [G, EM], {}, OPEN),
        ("distances", [0, 0], {"neighbors": [G, EM]}, RIGHT),
        ("neighbors", [[0, 3, 6]], {"max_distance": 4}, OPEN),
        ("neighbors", [[0, 3, 6]], {}, WRONG),
        ("neighbors", ROWS[:1] * 2, {}, WRONG),
        ("neighbors", [C, *ROWS], {}, WRONG),
        ("neighbors", [], {}, WRONG),
        ("distances", [1] * 8, {}, WRONG),
        ("costs", ["1.2"] * 8, {}, OPEN),
        ("costs", ["2.40"] * 8, {}, WRONG),
        ("max_distance", None, {}, OPEN),
        ("max_distance", 1, {}, WRONG),
    ],
)
def test_neighbors(cell, value, others, verdict):
    assert with_cell(neighbors("C"), cell, value, **others) == verdict


@pytest.mark.parametrize(
    ("prompt", "intents", "verdict"),
    [
        ("harmonic cost to move from C to G", [], RIGHT),
        ("distance to move from C to G", [], OPEN),
        ("how far is it to move from C to G", ["skill.grothendieckdelta"], OPEN),
        ("ICV neighbors of C", ["skill.icvneighbors"], OPEN),
        ("a diminished chord", [], OPEN),
        ("similar chords", ["skill.icvneighbors"], OPEN),
        ("transpose C to G", [], WRONG),
        ("move the riff up", [], WRONG),
        ("ICV neighbors of C", ["skill.intervalclassvector"], WRONG),
        ("a perfect fifth above C", [], WRONG),
    ],
)
def test_hints(prompt, intents, verdict):
    cells = {"intents": intents, "boosts": [0.06] * len(intents)}
    assert judged(Question("hints", prompt), cells, "intents") == verdict


def test_another_boost_is_open_and_none_is_a_lost_hint():
    question = Question("hints", "transpose C to G")
    assert [with_cell(question, "boosts", [boost]) for boost in (0.08, 0)] == [OPEN, WRONG]


def test_edited_examples_are_open():
    question = Question("path.examples")
    assert with_cell(question, "prompts", answer(question)["prompts"][1:]) == OPEN


NEARBY = of_sets("set-nearby", (0, 4, 8), radius=2)


@pytest.mark.parametrize(
    ("question", "cell", "value", "verdict"),
    [
        (of_sets("set-delta", (0,), (0, 4)), "delta", [1, 0, 0, 0, 0, 0], WRONG),
        (of_sets("set-delta", (0,), (0, 4)), "l1", 0, WRONG),
        (of_sets("set-vector", (0, 6)), "vectors", [[0, 0, 0, 0, 0, 2]], WRONG),
        (of_sets("set-path", (0, 1), (0, 6)), "path", [], WRONG),
        (NEARBY, "nearby", answer(NEARBY)["nearby"][::-1], OPEN),
        (NEARBY, "nearby", answer(NEARBY)["nearby"][:-1], WRONG),
        (NEARBY, "nearby", [*answer(NEARBY)["nearby"], C], WRONG),
        (NEARBY, "apart", 0, WRONG),
    ],
)
def test_sets(question, cell, value, verdict):
    assert with_cell(question, cell, value) == verdict


def test_any_voicing_of_an_altered_chord_is_a_fix():
    question, voicings = neighbors("C7alt"), parse_chord("C7alt").voicings
    built = [cells["notes"] for cells, _, _ in variants(question) if "notes" in cells]
    assert {mask_of(notes) for [notes] in built} == set(voicings)


def highest_first(question, cells):
    if not cells.get("neighbors"):
        return None
    in_reach = [mask for apart, mask in sets_within(tuple(cells["vectors"][0]), 2) if apart]
    return cells | {"neighbors": [list(notes_of(mask)) for mask in in_reach[::-1][:8]]}


def in_other_words(question, cells):
    is_refusal = cells.get("no_path_reason")
    return cells | {"no_path_reason": "unrecognised", "max_steps": None} if is_refusal else None


@pytest.mark.parametrize(
    ("column", "fixes", "edit", "verdict"),
    [
        ("the first by id", ["neighbors-by-bitmask"], None, "fixed"),
        ("the first by id", [], highest_first, "review"),
        ("sets expanded", ["size-locked-path", "isolated-chords"], None, "fixed"),
        ("sets expanded", [], in_other_words, None),
    ],
)
def test_a_column_that_describes_a_defect_does_not_regress(column, fixes, edit, verdict):
    rows = [row for row in SUITE.rows if column in [e.column for e in row.expected]]
    result = check(Edited(*fixes, edit=edit), chosen=Selection(rows))
    assert not cells_with(result, "regressed") + cells_with(result, "error")
    red = {f.verdict for f in result.findings if f.cell == column and f.blocks}
    assert red == {verdict} - {None}


def sample():
    chance = random.Random(11)
    return [q for space in SPACES for q in chance.sample(space.questions, 40)]


def test_no_right_answer_is_disproved_whatever_cells_it_lacks():
    chance = random.Random(12)
    for question in sample():
        cells = model.answer(question, ALL_FIXES)
        rules = model.predict(question, ALL_FIXES).also_right
        for cell in cells:
            shown = {n: value for n, value in cells.items() if n == cell or chance.random() < 0.6}
            assert not disproves(question, shown, cell), (question, shown, cell)
            if cell in rules:
                assert rules[cell](cells, shown) in (True, False)


def test_what_ga_answers_at_the_pin_is_never_news():
    for question in sample():
        cells = answer(question)
        assert not [cell for cell in cells if disproves(question, cells, cell)], question


@pytest.mark.parametrize("notes", [[], [[0, 4, 7]]])
def test_what_a_private_method_no_longer_reads_is_not_proved_lost(notes):
    assert judge(Question("neighbors.token", "C minor"), {"notes": notes}, "notes") == OPEN
