"""`ask`: one answer, with the verdict that `check` gives it and the values that would be right."""

from pathlib import Path

from ga_conformance.commands.check import judge
from ga_conformance.commands.results.judgement import Judgement
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import examine
from ga_conformance.engine.findings import WORST_FIRST, Finding, Gating, Verdict
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.grading import grade
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import Selection, skills_named
from ga_conformance.suite.suite import Suite

#: The verdicts that say something of an answer that was given.
_OF_AN_ANSWER = (Verdict.REGRESSED, Verdict.REVIEW, Verdict.FIXED, Verdict.KNOWN, Verdict.PASS)


def _selection(question: Question, suite: Suite) -> Selection:
    """Select one question, as a case of the user's that expects nothing."""
    row = Row("ask/it", str(question), {}, (), Path(), 0, "", question=question, asks=(question,))
    named = [question.owner if suite.packs.is_known(question.skill) else question.skill]
    return Selection([row], named=named, skills=skills_named(suite.packs, named), every_cell=True)


def judge_one(answers: Answers, question: Question, answer: Answer, gate: Gate) -> Judgement:
    """Judge an answer that is kept, by the steps of `check`."""
    result = judge(examine(answers, _selection(question, gate.suite), gate))
    findings = [
        finding
        for finding in result.findings + result.text_findings
        if finding.question == question and not finding.change.place.row
        if finding.verdict in _OF_AN_ANSWER
    ]

    def urgency(finding: Finding) -> tuple[object, ...]:
        is_clean = finding.gating is Gating.CLEAN
        return not finding.needs_accepting, WORST_FIRST.index(finding.verdict), is_clean

    graded = grade(answers, question)
    fixed = {name for f in findings if f.verdict is Verdict.FIXED for name in f.defects}
    defects = [gate.suite.defects[name] for name in sorted(graded.defects or fixed)]
    return Judgement(answer, graded, min(findings, key=urgency, default=None), defects)
