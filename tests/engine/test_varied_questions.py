"""A question stands for all its variations, and a skill that is asked nothing is untested."""

import re
from dataclasses import replace
from functools import partial

import pytest

from common import BASELINE, SUITE, Edited, check, fixed_as_far_as_asked, red
from ga_conformance.baseline.read import read_baseline
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import make_plan
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.questions import Answer, Greeting, Question
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.suite.selection import Selection, select
from toy import VARIED


@pytest.fixture
def toy(toy):
    return partial(toy, suite=VARIED)


class NewSkills(Implementation):
    """Classes that we have never heard of. Each repeats its prompt, unless `says` has a reply."""

    def __init__(self, says=lambda prompt: prompt, **examples):
        skills = dict.fromkeys(examples, tuple(REFUSAL_CELLS))
        skills |= {f"{name}.examples": ("prompts",) for name in examples}
        super().__init__("new", Greeting("new", skills))
        self._says, self._examples = says, examples

    def ask(self, questions):
        for question in questions:
            if question.prompt is None:
                yield Answer({"prompts": self._examples[question.owner]})
                continue
            text = self._says(question.prompt)
            outcome = "answered" if text else "declined"
            yield Answer({"outcome": outcome, "confidence": 1.0, "can_handle": True}, text or "No.")


CAPO = ["Song in B minor with capo 3"]


@pytest.mark.parametrize(
    "says",
    [
        lambda prompt: prompt.replace("Minor", "major"),
        lambda prompt: prompt.replace("B min ", "B major "),
        lambda prompt: prompt.replace("Bb", "A"),
        lambda prompt: " b " not in prompt and prompt,
        lambda prompt: not prompt.endswith("12") and prompt,
    ],
)
def test_a_new_skill_is_guarded_one_step_beside_its_examples(toy, says):
    """We cannot judge its answers, so even a refusal in place of one is for review."""
    assert toy("accept", NewSkills(NewSkill=CAPO), *BASELINE).status == 0
    assert toy("check", NewSkills(NewSkill=CAPO), *BASELINE).status == 0
    run = toy("check", NewSkills(says, NewSkill=CAPO), *BASELINE)
    assert (run.status, run.report["counts"]["review"] > 0) == (1, True)
    sides = NewSkills(NewSkill=CAPO), NewSkills(says, NewSkill=CAPO)
    assert toy("diff", *sides, "--over", "variations", "--text").status == 1


def test_the_variations_of_an_edited_example_go_at_the_next_accept(toy, tmp_path):
    toy("accept", NewSkills(NewSkill=[*CAPO, "Solo over G7"]), *BASELINE)
    edited = [*CAPO, "Improvise over G7"]
    run = toy("check", NewSkills(NewSkill=edited), *BASELINE)
    assert (run.status, len(red(run))) == (1, 1)
    assert toy("accept", NewSkills(NewSkill=edited), *BASELINE).status == 0
    kept = read_baseline(VARIED, tmp_path / "b.yaml").answers["NewSkill"]
    assert {question.prompt.split()[0] for question in kept} & {"Solo", "Improvise"} == {
        "Improvise"
    }
    assert toy("check", NewSkills(NewSkill=edited), *BASELINE).status == 0


def test_a_skill_that_is_asked_nothing_is_untested_and_deleting_it_is_red(toy):
    both = {"NewSkill": CAPO, "MuteSkill": []}
    assert "MuteSkill text no examples; untested" in toy("skills", NewSkills(**both)).words
    toy("accept", NewSkills(**both), *BASELINE)
    run = toy("check", NewSkills(**both), *BASELINE)
    assert [skill["name"] for skill in run.report["skills"] if skill["untested"]] == ["MuteSkill"]
    assert (run.status, "no question to ask: MuteSkill." in run.words) == (0, True)
    assert toy("check", NewSkills(NewSkill=CAPO), *BASELINE).status == 1


def test_a_recording_without_them_names_them_as_not_recorded(toy, cli, offer):
    offer(new=NewSkills(NewSkill=CAPO))
    for over, file in (("examples", "all.xz"), ("variations", "varied.xz")):
        assert cli("record", "new", "--over", over, "-o", file, suite=VARIED).status == 0
    assert "not recorded" not in toy("check", "recording:all.xz").words
    offer(new=NewSkills(NewSkill=["Solo over G7"]))
    run = toy("diff", "recording:varied.xz", "new", "--over", "variations")
    assert "of the space variations: not recorded in recording:varied.xz" in run.words


def test_a_cold_run_spares_the_variations_that_need_a_search():
    cold = Edited()
    cold.greeting = replace(cold.greeting, meta={"cold": True})
    chosen = replace(select(SUITE, skills=["path", "hints"]), rows=(), spaces=())
    plan = make_plan([Answers(Gate(SUITE), cold)], chosen)
    assert [[space.skill for space in some] for some in (plan.spaces, plan.spared)] == [
        ["hints"],
        ["path"],
    ]


def as_at_the_pin(pattern):
    return lambda q, cells: re.search(pattern, q.prompt) and SUITE.pin.cells_of(q)


def taken_for(old, new):
    def edit(question, cells):
        other = Question(question.skill, re.sub(old, new, question.prompt))
        return other != question and SUITE.oracles[question.skill].right_answer(other)

    return edit


@pytest.mark.parametrize(
    ("defect", "half_way"),
    [
        ("interval-sharp-dropped", as_at_the_pin(r"#\.")),
        ("interval-words-unread", as_at_the_pin("Sharp|SHARP")),
        ("chord-sign-unread", taken_for("(♭.*)♭", r"\1")),
        ("chord-capital-m-as-minor", taken_for("CMin", "Cmaj")),
    ],
)
def test_a_fix_that_fails_in_a_variation_is_not_fixed(defect, half_way):
    """Even in a run of its witnesses alone."""
    chosen = Selection(SUITE.evidence([defect]))
    assert defect in fixed_as_far_as_asked(check(Edited(defect), chosen=chosen))
    assert defect not in fixed_as_far_as_asked(check(Edited(defect, edit=half_way), chosen=chosen))


@pytest.mark.parametrize("defect", ["chord-sign-unread", "interval-words-unread"])
def test_a_fix_that_leaves_can_handle_behind_is_only_partly_fixed(defect):
    def claiming_as_at_the_pin(question, cells):
        return cells | {"can_handle": (SUITE.pin.cells_of(question) or cells)["can_handle"]}

    chosen = Selection(SUITE.evidence([defect]))
    assert defect in fixed_as_far_as_asked(check(Edited(defect), chosen=chosen))
    result = check(Edited(defect, edit=claiming_as_at_the_pin), chosen=chosen)
    assert (result.state_of(defect), fixed_as_far_as_asked(result)) == ("partly-fixed", set())
    said = (line for status in result.tickets for item in status.items for line in item.unfinished)
    assert any("its CanHandle accepts that question only" in line for line in said)
