"""`ask`."""

import re
import sys
from argparse import Namespace

from ga_conformance.cli import shared
from ga_conformance.contract.inputs import make_question
from ga_conformance.contract.questions import Answer, Failure, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.grading import grade
from ga_conformance.engine.offered import as_offered
from ga_conformance.knowledge.oracle import Change
from ga_conformance.reports import answer as report
from ga_conformance.reports.console import Terminal
from ga_conformance.results.findings import Verdict
from ga_conformance.runs.naming import IN_CHECK
from ga_conformance.suite.selection import check_skill_names
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import print_utf8
from ga_conformance.support.text import inert


def _sets(text: str) -> list[list[int]]:
    """`0,4,7 0,4,8`, or each set in braces or brackets."""
    if re.search(r"[^0-9\s,{}\[\]]", text):
        raise ValueError('write sets as pitch classes, as in "0,4,7 0,4,8"')
    groups = re.findall(r"[\[{]([^\[\]{}]*)[\]}]", text) or re.sub(r",\s+", ",", text).split()
    return [[int(note[:9]) for note in re.findall("[0-9]+", group)] for group in groups]


def _question(suite: Suite, arguments: Namespace) -> Question:
    skill, text = arguments.skill, arguments.prompt
    try:
        if suite.packs.skill(skill).set_count and text is not None:
            return make_question(suite.packs, skill, sets=_sets(text), radius=arguments.radius)
        return make_question(suite.packs, skill, text, radius=arguments.radius)
    except ValueError as error:
        raise UserError(str(error)) from None


def _offered(answers: Answers, question: Question) -> Question:
    question, name = as_offered(question, [answers]), answers.name
    if answers.has(question.skill):
        return question
    check_skill_names(answers.suite, [question.skill], [answers.implementation.greeting])
    why = answers.why_left_out(question.skill)
    if name == "reference":
        why = "try `recording` for GA's answer, or `reference:fixed` for the right one"
    raise UserError(f"{name} does not answer the skill '{question.skill}'" + f"; {why}" * bool(why))


def _show(answers: Answers, question: Question, answer: Answer, as_spec: bool) -> None:
    graded, found = grade(answers, question, answer), answers.assess(question, answer)
    mended = {name for proof in found.changed.values() for name in proof.fixes}
    defects = [answers.suite.defects[name] for name in sorted(graded.defects or mended)]
    if as_spec:
        tickets = (
            n for d in defects for n, skills in d.tickets.items() if question.skill in skills
        )
        print_utf8(inert(report.as_case(graded, min(tickets, default=None))))
        return
    changes = {proof.change for proof in found.changed.values()}
    moves = (IN_CHECK[c] for c in (Change.WRONG, Change.UNPROVED, Change.FIXED) if c in changes)
    out, verdict = (
        Terminal(sys.stdout),
        next(moves, Verdict.KNOWN if graded.faults else Verdict.PASS),
    )
    out.line(f"{answers.name}, asked {question}", style="bold", wrap=False)
    report.print_verdict(out, graded, verdict, defects)
    report.print_cells(out, answer, graded, answers.implementation.shows(question.skill))


def ask(suite: Suite, arguments: Namespace) -> int:
    question = _question(suite, arguments)
    with shared.start(arguments.impl, arguments) as implementation:
        answers = Answers(suite, implementation)
        answers.fetch([question := _offered(answers, question)])
        if isinstance(reply := answers.replies[question], Answer):
            _show(answers, question, reply, arguments.spec)
        else:
            report.print_text(Terminal(sys.stdout), reply.raw)
    shared.finish(implementation)
    if isinstance(reply, Failure):
        raise UserError(reply.cause)
    return 0
