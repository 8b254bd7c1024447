"""A bug in a reader or in a kind of table is ours, and a program's odd cells are not."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from common import BASELINE, SUITE, seeded
from ga_conformance.bridge.cells import CellReader
from ga_conformance.oracles.columns import Reader, Source, questions_in
from ga_conformance.pack_api.kind import TableKind
from ga_conformance.pack_api.questions import Failure
from ga_conformance.pack_api.skill import REFUSAL_CELLS, Response, Skill
from ga_conformance.support.errors import OurFault
from toy import CELLS, Toy, double, toy_pack, toy_suite

OURS = "a bug in ga-conformance, not in what it checks"


def commands(implementation):
    return [
        ("check", implementation),
        ("diff", Toy(), implementation),
        ("tickets", implementation),
        ("accept", implementation, *BASELINE, "--regressions", "--reason", "it is meant"),
    ]


def test_a_kind_of_table_that_raises_is_ours(toy, tmp_path):
    def fragile(ask):
        return str(8 // ask(double(1), "twice"))

    suite = toy_suite(toy_pack(kinds={"doubles": TableKind({}, lambda inputs: {"right": fragile})}))
    assert toy("check", Toy(), suite=suite).status == 0
    for command in commands(Toy(changes={1: {"twice": 0}})):
        run = toy(*command, suite=suite)
        assert (run.status, run.out) == (2, "")
        assert f"{OURS}: working out a table's column from double: double 1" in run.words
        assert "ZeroDivisionError" in run.words
    assert OURS in json.loads((tmp_path / "last-report.json").read_bytes())["problems"][0]
    assert not (tmp_path / "b.yaml").exists()


def test_a_reader_that_raises_is_ours(toy):
    reader = CellReader(Skill(CELLS, read=lambda response: {}["twice"]), CELLS)
    with pytest.raises(OurFault, match=r"reading the answer to 'double 1'.*KeyError") as raised:
        reader.read(Response("double 1", "Twice 1 is 2.", 1.0))
    for command in commands(Toy(changes={1: Failure(str(raised.value), is_ours=True)})):
        run = toy(*command)
        assert (run.status, run.out, OURS in run.words) == (2, "", True)


def test_an_answer_that_fails_under_a_table_is_theirs(toy):
    run = toy("check", Toy(changes={3: Failure("out of strings")}))
    assert (run.status, "out of strings" in run.words, OURS in run.words) == (2, True, False)


ODD_TEXTS = st.sampled_from(["", " ", "C", "H#", "Bb minor", "-1", "4-Z15"]) | st.text(max_size=5)


def values_of(shape):
    """Whatever the protocol lets a program give for such a cell."""
    schema = shape.schema.get("anyOf", [shape.schema])[0]
    if shape.item:
        sizes = {"min_size": schema.get("minItems", 0), "max_size": schema.get("maxItems", 4)}
        return st.lists(values_of(shape.item), **sizes)
    if "minimum" in schema:
        return st.integers(schema["minimum"], schema["maximum"])
    numbers = st.integers(-3, 13) | st.integers(1 - 10**18, 10**18 - 1)
    candidates = [
        (True, st.booleans()),
        (1, numbers),
        (0.5, st.floats(-1e17, 1e17)),
        ("1.5", numbers.map("{}.5".format)),
        ("any text", ODD_TEXTS),
        (None, st.none()),
        *((word, st.just(word)) for word in schema.get("enum", ())),
    ]
    return st.one_of(values for example, values in candidates if shape.fits(example))


def one_row_of_each_table():
    """Cases read their cells as they are; only a table's row is worked out."""
    tables = (table for spec in SUITE.specs for table in spec.tables if table.rows)
    rows = [table.rows[0] for table in tables if table.rows[0].question is None]
    return [pytest.param(row, id=row.id) for row in rows]


@pytest.mark.slow
@pytest.mark.parametrize("row", one_row_of_each_table())
@settings(seeded, max_examples=8, phases=[Phase.generate])
@given(data=st.data())
def test_no_shipped_kind_of_table_raises_on_cells_of_the_right_shapes(row, data):
    def values(asked, cell):
        questions = questions_in(asked)
        cells = SUITE.packs.skill(questions[0].skill).cells
        one = values_of(cells[cell])
        if "outcome" in cells and cell not in REFUSAL_CELLS:
            one |= st.none()  # a refusal has none of its skill's own cells
        some = data.draw(st.lists(one, min_size=1, max_size=min(len(questions), 5)), label=cell)
        return (some * len(questions))[: len(questions)]

    source = Source(values)
    for expectation in row.expected:
        assert isinstance(Reader(source).value_of(expectation.compute), str)
