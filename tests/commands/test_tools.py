"""Cases that call a tool: a user's own, and the known bugs that we ship."""

import json
import re
from functools import cache

import jsonschema
import pytest
import yaml

from common import BASELINE, SUITE, Edited, red
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.questions import Answer, Greeting
from ga_conformance.pack_api.tools import is_tool, members, spelt_out
from ga_conformance.suite.loading import load_spec
from ga_conformance.suite.schema import spec_schema
from ga_conformance.support.errors import UserError
from toy import SPECS, Toy, toy_suite

COMPARE, SUBSTITUTIONS = "tool.ga_chord_compare", "tool.ga_chord_substitutions"
NEIGHBORS = "tool.GaIcvNeighbors"


def result(data):
    return Answer({}, spelt_out(data), data=data)


class Tools(Implementation):
    """A GA that has only tools. Each is a function of its arguments."""

    def __init__(self, **tools):
        self._tools = {f"tool.{name}": tool for name, tool in tools.items()}
        super().__init__("ga", Greeting("ga", dict.fromkeys(self._tools, ())))
        self.calls = []

    def ask(self, questions):
        for question in questions:
            self.calls.append(question)
            yield result(self._tools[question.skill](**json.loads(question.prompt)))


def doubling(**other):
    """It gives each text twice, but for those that are named."""
    return Tools(twice=lambda text: {"Result": other.get(text, text * 2)}, erase=dict)


def cases(*own):
    return yaml.safe_dump({"format": 1, "cases": [{"skill": "tool.twice", **one} for one in own]})


def known_bug(text, **known):
    bug = {**known, "got": {"Data.Result": text}}
    return {"arguments": {"text": text}, "expect": {"Data.Result": text * 2}, "known": bug}


@pytest.fixture
def ours(write):
    """A suite that ships a template of the tool, and two cases of a bug that has no ticket."""
    spec = cases(
        {"arguments": {"text": "{note}"}},
        known_bug("x", defect="lost-half"),
        known_bug("y", defect="lost-half"),
    )
    return toy_suite(specs=(SPECS, write("ours.yaml", spec)), is_varied=True)


def titles(run):
    return [item["title"] for item in run.report["items"]]


def test_a_result_is_spelt_out_under_the_names_that_a_case_expects():
    data = {"Keys": [{"Name": "C", "Chords": ["C", "Dm"]}], "Error": None, "More": {}}
    assert result(data).text == (
        'Data.Keys.0.Name: C\nData.Keys.0.Chords: ["C", "Dm"]\nData.Error: null\nData.More: {}'
    )
    assert list(members("text")) == [("Data", "text")]
    assert Answer({}, "Data: other", data=1).text == "Data: other\nData: 1"


def test_slots_fill_arguments_at_any_depth_and_their_order_makes_no_other_question(write):
    def asked(arguments):
        spec = write("s.yaml", f"cases: [{{skill: tool.t, arguments: {arguments}}}]")
        return [json.loads(q.prompt) for q in load_spec(spec, SUITE.packs).rows[0].asks]

    assert asked('{b: {c: ["{x|y}", null]}, a: "{{3.60}}"}') == [
        {"a": "{3.60}", "b": {"c": [choice, None]}} for choice in "xy"
    ]
    pairs = asked('{a: "{chord}", b: "{note}"}')
    assert pairs == asked('{b: "{note}", a: "{chord}"}')
    assert (len(pairs), len({pair["b"] for pair in pairs})) == (49, 21)


@pytest.mark.parametrize(
    ("case", "cause", "is_in_the_schema"),
    [
        ("{skill: tool.t, prompt: C}", "a tool takes no 'prompt'; give it 'arguments'", True),
        ("{skill: tool.t, template: C}", "whose values may have slots", True),
        ("{skill: capo, prompt: C, arguments: {a: C}}", "only a tool takes 'arguments'", True),
        ("{skill: tool.t, arguments: [C]}", "'arguments' must be a mapping", True),
        ("{skill: tool.t, expect: {Data: 1}, known: {got: {Data: 2}}}", "needs 'ticket'", True),
        ("{skill: tool.t, arguments: {a: '{cord}'}}", "did you mean 'chord'?", False),
    ],
)
def test_a_malformed_case_is_refused_by_its_line(write, case, cause, is_in_the_schema):
    spec = write("s.yaml", f"cases:\n  - {case}")
    with pytest.raises(UserError, match=r"s\.yaml:2: ") as refusal:
        load_spec(spec, SUITE.packs)
    assert cause in str(refusal.value)
    validator = jsonschema.Draft202012Validator(spec_schema(SUITE.packs))
    assert validator.is_valid(yaml.safe_load(spec.read_bytes())) is not is_in_the_schema


@pytest.mark.parametrize(
    ("case", "advice"),
    [
        ({"skill": "tool.twise"}, "unknown tool 'tool.twise'; did you mean 'tool.twice'?"),
        ({"expect": {"Result": "aa"}}, "unknown key 'Result'; did you mean 'Data.Result'?"),
        (known_bug("a", defect="mine"), "a bug of your own needs only its ticket"),
    ],
)
def test_a_misspelt_name_is_an_error_with_the_choices(cli, offer, write, case, advice):
    offer(ga=doubling())
    write("s.yaml", cases({"arguments": {"text": "a"}, **case}))
    run = cli("check", "ga", "--specs", "s.yaml", suite=toy_suite())
    assert (run.status, advice in run.words) == (2, True)


def test_expect_works_on_the_whole_result_its_members_and_its_text(toy, write):
    expect = {"Data": {"Result": "aa"}, "Data.Result": "aa", "contains": "Result: aa"}
    write("s.yaml", cases({"arguments": {"text": "a"}, "expect": expect}))
    assert toy("check", doubling(), "--specs", "s.yaml").status == 0
    assert [v for v, _ in red(toy("check", doubling(a="b"), "--specs", "s.yaml"))] == [
        "regressed"
    ] * 3


def test_a_users_known_bug_is_green_then_fixed_and_otherwise_regressed(toy, write):
    write("s.yaml", cases(known_bug("x", ticket=900)))

    def verdicts(answer):
        return [
            verdict for verdict, _ in red(toy("check", doubling(x=answer), "--specs", "s.yaml"))
        ]

    assert list(map(verdicts, ("x", "xx", "z"))) == [[], ["fixed"], ["regressed"]]


def test_an_error_that_gives_way_to_a_result_is_a_fix(toy, write):
    known = {"ticket": 900, "got": {"Data.Error": "no"}}
    write("s.yaml", cases({"expect": {"Data.Result": "aa"}, "known": known}))
    assert toy("check", Tools(twice=lambda: {"Error": "no"}), "--specs", "s.yaml").status == 0
    mended = toy("check", Tools(twice=lambda: {"Result": "aa"}), "--specs", "s.yaml")
    assert titles(mended) == ["#900 is fixed (1 answer)"]


def test_a_ticket_shows_a_bug_of_the_text_by_its_phrases(toy, write):
    known = {"ticket": 900, "got": {"contains": "x"}}
    write("s.yaml", cases({"arguments": {"text": "a"}, "expect": {"lacks": "x"}, "known": known}))
    run = toy("tickets", doubling(a="x"), "--specs", "s.yaml", "--ticket", "900")
    assert re.search(r"only by its 1 case\..* got contains \W*x\W* should be lacks \W*x", run.words)


def test_only_the_calls_that_a_spec_names_are_made(toy, ours):
    ga = doubling(x="x", y="y")
    assert toy("check", ga, "--skill", "tool", suite=ours).status == 0
    assert {question.skill for question in ga.calls} == {"tool.twice"}
    assert len(ga.calls) == 21 + 2


def test_the_life_of_one_of_our_known_bugs(toy, ours):
    def run(command, ga, *options):
        return toy(command, ga, "--skill", "tool.twice", *BASELINE, *options, suite=ours)

    assert run("accept", doubling(x="x", y="y")).status == 0
    assert run("check", doubling(x="x", y="y")).status == 0
    assert titles(run("check", doubling(x="x"))) == ["lost-half is partly fixed (1 answer)"]
    assert titles(run("check", doubling())) == ["lost-half is fixed (2 answers)"]
    one_case = run("check", doubling(), "--only", '"x"')
    assert titles(one_case) == ["lost-half is partly fixed (1 answer)"]
    assert [v for v, _ in red(run("check", doubling(x="z", y="y")))][:1] == ["review"]
    assert run("accept", doubling()).status == 0
    assert run("check", doubling()).status == 0
    assert "the accepted fix of lost-half is undone" in run("check", doubling(x="x")).words


def test_a_changed_result_is_for_review_and_a_lost_tool_has_regressed(toy, ours):
    def run(command, ga):
        return toy(command, ga, "--skill", "tool", *BASELINE, suite=ours)

    run("accept", doubling())
    assert titles(run("check", doubling(Bb="A#"))) == [
        "review: the text of tool.twice changed (1 answer)"
    ]
    assert titles(run("check", Tools(erase=dict))) == ["regressed: tool.twice is gone"]


def test_an_implementation_without_tools_hears_nothing_of_them(toy, ours):
    run = toy("check", Toy(), suite=ours)
    assert run.status == 0
    assert not re.search(r"tool\.|lost-half", run.words + json.dumps(run.report))


def test_a_diff_knows_a_fix_and_its_lack(toy, ours):
    def diff(first, second):
        return titles(toy("diff", first, second, "--skill", "tool", "--text", suite=ours))

    assert diff(doubling(x="x", y="y"), doubling()) == ["lost-half is fixed (2 answers)"]
    assert diff(doubling(), doubling(x="x", y="y")) == [
        "fix lacking: only the other side has the fix of lost-half (2 answers)"
    ]


def test_a_recording_keeps_a_tools_result(toy, write):
    write("s.yaml", cases({"arguments": {"text": "a"}, "expect": {"Data.Result": "aa"}}))
    assert (
        toy("record", doubling(), "--specs", "s.yaml", "--over", "specs", "-o", "r.jsonl").status
        == 0
    )
    assert toy("check", "recording:r.jsonl", "--specs", "s.yaml").report["counts"]["pass"] == 1


@pytest.mark.parametrize("typed", ["text: '{a}'", '{"text": "{a}"}'])
def test_ask_takes_arguments_in_two_forms_and_prints_a_case_that_holds(toy, write, typed):
    assert "Raw answer Data.Result: {a}{a}" in toy("ask", doubling(), "tool.twice", typed).words
    write("s.yaml", "cases:\n" + toy("ask", doubling(), "tool.twice", typed, "--spec").out)
    assert toy("check", doubling(), "--specs", "s.yaml").status == 0
    assert toy("check", doubling(**{"{a}": "b"}), "--specs", "s.yaml").status == 1


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (("tool.twice", "text=a"), 'write the arguments as "name: value, name: value"'),
        (("tool.twise", "text: a"), "did you mean 'tool.twice'?"),
    ],
)
def test_ask_says_how_to_mend_a_call(toy, words, advice):
    run = toy("ask", doubling(), *words)
    assert (run.status, advice in run.words) == (2, True)


@cache
def shipped_calls():
    asked = (q for row in SUITE.rows for q in (row.question, *row.asks) if q)
    return [question for question in asked if is_tool(question.skill)]


def test_we_call_only_the_theory_tools_and_the_domain_closures():
    assert {question.skill.removeprefix("tool.") for question in shipped_calls()} == {
        *("ga_chord_info", "ga_chord_compare", "ga_chord_substitutions", "ga_fret_span"),
        *("ga_interval_compute", "ga_key_identify", "ga_scale_get_notes", "GaIcvNeighbors"),
        *("ga_dsl_eval", "ga_dsl_list_closures", "ga_dsl_get_closure_schema"),
    }
    evaluated = (json.loads(q.prompt) for q in shipped_calls() if q.skill == "tool.ga_dsl_eval")
    assert all(call["closureName"].startswith("domain.") for call in evaluated)


def test_tickets_says_which_it_knows_only_by_their_cases(cli):
    run = cli("tickets", "reference", "--ticket", "770")
    assert "#770 was not looked at" in run.words
    assert "We know it only by its 11 cases." in run.words
    by_cases = {n for d in SUITE.every_defect.values() if d.has_only_cases for n in d.tickets}
    assert by_cases == {770, 771, 772, 773, 775, 778, 815} < {t.number for t in SUITE.tickets}


class WithTools(Edited):
    """The reference with #776 fixed, and with the tools that this fix reaches."""

    def __init__(self, distance, neighbors):
        super().__init__("zero-delta")
        self._distance, self._neighbors = distance, neighbors
        tools = dict.fromkeys([COMPARE, SUBSTITUTIONS, *([NEIGHBORS] if neighbors else [])], ())
        self.greeting = Greeting("ga", {**self.greeting.skills, **tools})

    def _call(self, question):
        if question.skill == NEIGHBORS:
            return self._neighbors
        if question.skill == SUBSTITUTIONS:
            return {"Substitutions": [{"L1Delta": 0, "Cost": 0}]}
        return {"IcvL1Distance": 4 if '"Cdim"' in question.prompt else self._distance}

    def ask(self, questions):
        others = super().ask([question for question in questions if not is_tool(question.skill)])
        for question in questions:
            yield result(self._call(question)) if is_tool(question.skill) else next(others)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("distance", "neighbors", "standing", "is_warned"),
    [
        (0, None, "can be closed", True),
        (0, "Forte:3-11", "can be closed", False),
        (0, "None.", "stays open", False),
        (1, None, "stays open", True),
    ],
)
def test_closing_776_looks_at_the_tools(cli, offer, distance, neighbors, standing, is_warned):
    offer(ga=WithTools(distance, neighbors))
    run = cli("tickets", "ga", "--ticket", "776")
    assert f"#776 {standing}" in run.words
    assert ("The fix reaches other callers" in run.words) is is_warned
