"""The run behind `skills`: each skill's own examples, and whether its text varies."""

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.check import judge
from ga_conformance.commands.concluding import add_participant
from ga_conformance.commands.coverage import unreadable_answers
from ga_conformance.commands.results.result import Result, SkillsResult
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import examine
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.text.varying import varying
from ga_conformance.implementations.base import Implementation
from ga_conformance.suite.selection import Selection


def run_skills(implementation: Implementation, gate: Gate) -> Result:
    """Ask each skill its examples, and some of them again to see whether its text varies."""
    answers = Answers(gate, implementation)
    with implementation:
        examination = examine(answers, Selection((), examples=True), gate)
        result = judge(examination, SkillsResult)
        texts = {
            q: gate.masks.apply(text)
            for q in examination.asked.plan.questions
            if (text := answers.text_of(q))
        }
        unsteady = varying(answers, gate.masks, texts)
        varies = {gate.suite.packs.name_of(one.question.skill) for one in unsteady}
    add_participant(result, answers)
    runs = {run.name: run for run in result.skills}
    for name in varies & runs.keys():
        runs[name].text = TextUse.VARIES
    # A skill with no example is not untested if `check` has questions of ours for it.
    asked_by_check = set(map(gate.suite.skill_of, gate.suite.rows))
    asked_by_check.update(space.skill for space in gate.suite.packs.spaces)
    asked_by_check.update(filter(gate.suite.packs.is_surveyed, runs))
    for name in runs.keys() & asked_by_check:
        runs[name].untested = False
    result.skills, result.tickets, result.limits = list(runs.values()), [], []
    result.warnings = list(unreadable_answers(examination))
    return result
