"""An answer that becomes a refusal, and a refusal that becomes an answer."""

from dataclasses import replace

import pytest

from common import BASELINE, red
from keeping import Speaker
from toy import CARRIES, REFUSAL, TOY, ZERO, Toy, number_in, toy_pack, toy_suite

JUNK = "TODO remove: NullReferenceException"
ONLY_REGRESSIONS = ("--fail-on", "regressed")


def verdicts(run):
    return [item["verdict"] for item in run.report["items"]]


def refusing(number, fixed=()):
    return Toy(fixed, {number: REFUSAL})


class Appending(Toy):
    """It has fixed zero, and adds something to that answer alone."""

    def __init__(self, junk):
        super().__init__(ZERO)
        self._junk = junk

    def _reply(self, question):
        answer = super()._reply(question)
        is_zero = number_in(question) == 0
        return answer._replace(raw=self._junk.format(answer.raw)) if is_zero else answer


def test_a_refusal_that_becomes_a_right_answer_in_known_words_is_only_a_fix(toy):
    toy("accept", Toy(), *BASELINE)
    assert verdicts(toy("check", Toy(ZERO), *BASELINE)) == ["fixed"]


@pytest.mark.parametrize(
    "junk",
    [f"{{}}\n{JUNK}", f"{JUNK}\n\n{{}}", f"{{}} {JUNK}", f"{{}}\n\nData: {JUNK}", JUNK],
    ids=["after", "before", "on its line", "in its data", "in its place"],
)
@pytest.mark.parametrize("options", [(), ("--allow-fixed",), ("--only", "zero")], ids=" ".join)
@pytest.mark.slow
def test_other_words_in_that_answer_are_for_review_and_are_shown(toy, junk, options):
    toy("accept", Toy(), *BASELINE)
    run = toy("check", Appending(junk), *BASELINE, *options)
    assert (run.status, verdicts(run)[0], JUNK in run.words) == (1, "review", True)
    assert JUNK in str(run.report["edits"])


def test_accepting_that_fix_alone_leaves_its_other_words_for_review(toy):
    build = Appending(f"{{}}\n{JUNK}")
    toy("accept", Toy(), *BASELINE)
    assert verdicts(toy("check", build, *BASELINE)) == ["review", "fixed"]
    assert toy("accept", "--last", 2).status == 0
    run = toy("check", build, *BASELINE)
    assert (verdicts(run), JUNK in run.words) == (["review"], True)


def test_a_diff_shows_those_words_too(toy):
    run = toy("diff", Toy(), Appending(f"{{}}\n{JUNK}"), "--text", "--allow-fixed")
    assert (run.status, JUNK in run.words) == (1, True)


def test_so_are_other_words_in_a_new_refusal(toy):
    toy("accept", Speaker(), *BASELINE)
    assert JUNK in toy("check", Speaker({"double 7": JUNK}, changes={7: REFUSAL}), *BASELINE).words


@pytest.mark.parametrize(
    ("number", "verdict"),
    [(7, "review"), (51, "review"), (3, "regressed"), (1, "regressed"), (61, "regressed")],
    ids=["wrong", "a witness", "right", "a right example", "a wrong example"],
)
@pytest.mark.parametrize("has_a_baseline", [True, False])
def test_a_refusal_is_a_regression_only_of_a_right_answer_or_an_example(
    toy, number, verdict, has_a_baseline
):
    toy("accept", Toy(), *BASELINE)
    options = BASELINE if has_a_baseline else ()
    run = toy("check", refusing(number), *options)
    assert (run.status, verdicts(run)[0]) == (1, verdict)
    lenient = toy("check", refusing(number), *options, *ONLY_REGRESSIONS)
    assert lenient.status == (1 if verdict == "regressed" else 0)


def with_theory(**parts):
    """The toy suite, with `twice` as the point of an answer and other parts in its theory."""
    pack = toy_pack()
    skill = replace(pack.skills["double"], point=frozenset({"twice"}))
    theory = replace(pack.theory, **parts)
    return toy_suite(replace(pack, skills={"double": skill}, theory=theory))


def test_a_refusal_of_what_we_cannot_judge_is_for_review(toy):
    right = toy_pack().theory.right
    suite = with_theory(right=lambda q: None if number_in(q) == 3 else right(q))
    assert verdicts(toy("check", refusing(3), suite=suite)) == ["review"]


@pytest.mark.parametrize("suite", [TOY, with_theory()], ids=["no point", "a point"])
@pytest.mark.parametrize("says", ["Easy.", None], ids=["with text", "without"])
@pytest.mark.parametrize("fixed", [CARRIES, [7]], ids=["a whole fix", "a partial fix"])
@pytest.mark.slow
def test_a_refusal_of_what_an_accepted_fix_put_right_is_a_regression(toy, fixed, says, suite):
    def run(command, *options, **changes):
        return toy(command, Toy(fixed, says=says, **changes), *BASELINE, *options, suite=suite)

    run("accept")
    refused = {"changes": {7: REFUSAL}}
    checked = run("check", *ONLY_REGRESSIONS, **refused)
    assert (checked.status, ("regressed", "double 7") in red(checked)) == (1, True)
    assert run("accept", **refused).status == 1
    assert run("accept", "--regressions", "--reason", "it is meant", **refused).status == 0
    assert run("check", **refused).status == 0


def test_a_refusal_of_what_a_partial_fix_never_reached_is_for_review(toy):
    toy("accept", Toy([8]), *BASELINE)
    assert verdicts(toy("check", refusing(7, fixed=[8]), *BASELINE)) == ["review"]


@pytest.fixture
def zero_loses_a_ten():
    """A suite in which no-carry explains the value 10 for zero."""
    blame = toy_pack().theory.blame

    def also_blames(question, cells, name):
        is_that = (number_in(question), name, cells.get(name)) == (0, "twice", 10)
        return frozenset({"no-carry"}) if is_that else blame(question, cells, name)

    return with_theory(blame=also_blames)


SPOILT = {0: {"twice": 10}}


def test_a_new_answer_that_a_known_defect_spoils_is_for_review_under_its_name(
    toy, zero_loses_a_ten
):
    def run(command, build):
        return toy(command, build, *BASELINE, suite=zero_loses_a_ten)

    run("accept", Toy())
    spoilt = run("check", Toy(ZERO, SPOILT))
    assert (spoilt.status, set(verdicts(spoilt))) == (1, {"review"})
    assert "wrong through the known defect no-carry" in spoilt.report["items"][0]["title"]
    assert verdicts(run("check", Toy(ZERO, {0: {"twice": 11}})))[0] == "regressed"
    assert run("accept", Toy(ZERO, SPOILT)).status == run("check", Toy(ZERO, SPOILT)).status == 0


@pytest.mark.parametrize("fixed", [CARRIES, ZERO], ids=["that defect", "that refusal"])
def test_it_is_a_regression_if_the_baseline_holds_a_fix_of(toy, zero_loses_a_ten, fixed):
    toy("accept", Toy(fixed), *BASELINE, suite=zero_loses_a_ten)
    run = toy("check", Toy([*ZERO, *fixed], SPOILT), *BASELINE, suite=zero_loses_a_ten)
    assert ("regressed", "double 0") in red(run)
