"""Templates, and cases that expect nothing."""

import json

import pytest

from common import BASELINE, check
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.questions import Failure
from ga_conformance.pytest_plugin.outcomes import outcomes_of
from ga_conformance.suite.selection import select
from ga_conformance.suite.templates import prompts_of
from ga_conformance.suite.vocabulary import SLOTS
from ga_conformance.support.errors import UserError
from toy import TOY, Toy

TEMPLATE = {"id": "t", "skill": "double", "template": "double {21|22|23}"}
PLAIN = {"id": "p", "skill": "double", "prompt": "double 24"}


@pytest.fixture
def spec(write):
    return lambda *cases: write("mine.yaml", json.dumps({"format": 1, "cases": cases}))


@pytest.mark.parametrize("slot", SLOTS)
def test_each_slot_takes_each_of_its_values(slot):
    pairs = [prompt.split(" / ") for prompt in prompts_of(f"{{{slot}}} / {{{slot}}}")]
    assert [sorted(values) for values in zip(*pairs, strict=True)] == [sorted(SLOTS[slot])] * 2
    assert any(first != second for first, second in pairs)


def test_choices_combine_and_braces_can_be_text():
    assert prompts_of("{a|b}{| c} {0, 4} {{key}}") == [
        f"{start} {{0, 4}} {{key}}" for start in ("a", "a c", "b", "b c")
    ]
    assert len(prompts_of("{up|down} {fret} from {note}")) == 2 * 21


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"template": "to {chrod}"}, "unknown slot 'chrod'; did you mean 'chord'"),
        ({"template": "to {chord"}, "a lone '{'; write '{{'"),
        ({"template": "{a|b}" * 60}, "more than 2,000 questions"),
        ({"template": "{a|b|c|d|e|f|g}{1|2|3|4|5|6}{chord}"}, "more than 2,000 questions"),
        ({"template": "{note}", "prompt": "C"}, "with 'template' cannot have 'prompt'"),
        ({"template": {"note": None}}, "'template' must be text"),
        ({"prompt": "C", "known": {"ticket": 1, "got": {"twice": 1}}}, "'known' needs 'expect'"),
        ({"prompt": "C", "expect": {}}, "'expect' names no cell"),
    ],
)
def test_a_bad_case_is_refused_with_its_place(spec, case, message):
    with pytest.raises(UserError) as error:
        select(TOY, [spec({"skill": "double", **case})])
    assert ("mine.yaml:1" in str(error.value), message in str(error.value)) == (True, True)


def test_each_question_of_a_template_must_meet_its_expectation(toy, spec):
    own = spec({**TEMPLATE, "template": "double {1|0}", "expect": {"outcome": "answered"}})
    cells = toy("check", Toy(), "--specs", own).report["cells"]
    assert [(cell["verdict"], cell["asked"]) for cell in cells if cell["red"]] == [
        ("regressed", "double: double 0")
    ]


@pytest.mark.parametrize("case", [TEMPLATE, PLAIN])
def test_the_baseline_guards_a_case_that_expects_nothing(toy, spec, case):
    own = ("--specs", spec(case), *BASELINE)
    assert toy("accept", Toy(), *own).status == 0
    assert toy("check", Toy(), *own).status == 0
    assert toy("check", Toy(says="Hard."), *own).status == 1
    assert toy("check", Toy(changes={None: {"remark": "odd"}}), *own).status == 1
    assert toy("check", Toy(changes={None: Failure("it threw")}), *own).status == 2
    assert toy("check", Toy(hides=["double"]), *own).status != 0


def test_a_diff_compares_every_cell_of_such_a_case(toy, spec):
    own = ("--specs", spec(TEMPLATE))
    assert toy("diff", Toy(), Toy(), *own).status == 0
    assert toy("diff", Toy(), Toy(changes={22: {"remark": "odd"}}), *own).status == 1


def test_as_a_pytest_row_it_fails_when_one_of_its_answers_is_red(spec, accepted):
    chosen = select(TOY, [spec(TEMPLATE, PLAIN)])
    gate = accepted(Toy(), gate=Gate(TOY), chosen=chosen)
    result = check(Toy(changes={22: {"twice": 7}}), gate, chosen)
    outcomes = outcomes_of(result, ["mine/t", "mine/p"], chosen.rows)
    assert {test: outcome for test, (outcome, _) in outcomes.items()} == {
        "mine/t": "failed",
        "mine/p": "passed",
    }
