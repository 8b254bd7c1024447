"""How a response becomes cells. This needs no .NET."""

import pytest

from ga_conformance.bridge.cells import CellReader
from ga_conformance.pack_api.questions import UNREAD
from ga_conformance.pack_api.skill import REFUSAL_CELLS, Response, Skill
from ga_conformance.support import shapes

CELLS = {
    "steps_said": shapes.INTEGER,
    "cost": shapes.printed_decimal("3.60"),
    "path": shapes.SETS,
    "reason": shapes.or_null(shapes.one_of("sizes-differ", "too-far")),
    "misstatements": shapes.TEXTS,
}
READ = {
    "outcome": "answered",
    "steps_said": 2,
    "cost": "1.8",
    "path": [[0, 4, 7]],
    "reason": None,
    "misstatements": [],
}
NOTHING = dict.fromkeys(CELLS, UNREAD)


def cells(read, data=None, confidence=1.0):
    reader = CellReader(Skill(REFUSAL_CELLS | CELLS, read=lambda response: dict(read)), CELLS)
    return reader.read(Response("prompt", "text", confidence, data=data)).cells


def test_a_cell_that_is_left_out_or_of_the_wrong_shape_is_unread():
    read = {"outcome": "answered", "steps_said": "two", "cost": "1.80", "undeclared": 1}
    assert cells(read) == NOTHING | {"outcome": "answered", "cost": "1.80"}


@pytest.mark.parametrize(("confidence", "outcome"), [(1.0, "answered"), (0.1, UNREAD)])
def test_a_reader_that_reads_nothing_leaves_every_cell_unread(confidence, outcome):
    assert cells({}, confidence=confidence) == NOTHING | {"outcome": outcome}


def test_a_refusal_has_no_cells_even_with_data():
    assert cells({"outcome": "unparsed"}, {"cost": 1}, 0.3) == {"outcome": "unparsed"}


def test_data_gives_what_the_text_does_not():
    data = {"StepsSaid": 3.0, "cost": 3.5999999, "Path": [[7, 11, 2]], "reason": "SizesDiffer"}
    stated = {"steps_said": 3, "cost": "3.60", "path": [[2, 7, 11]], "reason": "sizes-differ"}
    assert cells({"outcome": "answered"}, data) == NOTHING | {"outcome": "answered", **stated}


@pytest.mark.parametrize(
    "data",
    [
        {"steps_said": 2, "Cost": 1.7999999999999998, "path": [[4, 7, 0]], "Reason": None},
        {"cost": "1.80"},
        {"path": ["C", "G"], "cost": None, "steps_said": True, "reason": "it rains"},
        {"best": {"cost": 9}, "costs": [9]},
        {"StepsSaid": 5, "steps_said": 6},
        {"confidence": 0.2, "misstatements": ["x"]},
        [{"cost": 9}],
        "SomeType",
    ],
)
def test_data_that_agrees_or_means_something_else_changes_nothing(data):
    assert cells(READ, data) == READ


def test_data_wins_over_the_text_and_the_difference_is_a_misstatement():
    line = 'the text gives cost as "1.8", but Data.Cost is "2.40"'
    assert cells(READ, {"Cost": 2.4}) == READ | {"cost": "2.40", "misstatements": [line]}
