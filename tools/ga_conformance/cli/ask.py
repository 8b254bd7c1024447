"""`ask`."""

import re
import sys
from argparse import Namespace

from ga_conformance.cli import shared
from ga_conformance.commands.ask import judge_one
from ga_conformance.commands.results.judgement import Judgement
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.grading import without_flags
from ga_conformance.engine.offered import as_offered
from ga_conformance.pack_api.inputs import make_question
from ga_conformance.pack_api.questions import Answer, Failure, Question
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.reports import answer as report
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.arguments import typed_in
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
        if is_tool(skill):
            text = typed_in(text or "")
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
    if is_tool(question.skill):
        why = "" if name.startswith("ga:") else "only a build has tools, so name one, as in ga:DIR"
    elif name == "reference":
        why = "try `recording` for GA's answer, or `reference:fixed` for the right one"
    cause = f"{name} does not answer the skill '{question.skill}'"
    raise UserError(f"{cause}; {why}" if why else cause)


def _show(answers: Answers, judgement: Judgement, as_spec: bool) -> None:
    """Print an answer with its verdict, or else a case that expects the right one."""
    question = judgement.grade.question
    if as_spec and is_tool(question.skill):
        print_utf8(inert(report.as_tool_case(question, judgement.answer)))
        return
    if as_spec:
        tickets = [
            number
            for defect in judgement.defects
            for number, skills in defect.tickets.items()
            if question.skill in skills
        ]
        print_utf8(inert(report.as_case(judgement.grade, min(tickets, default=None))))
        return
    out, shown = Terminal(sys.stdout), answers.implementation.shows(question.skill)
    out.line(f"{answers.name}, asked {question}", style="bold", wrap=False)
    report.print_verdict(out, judgement)
    graded = without_flags(judgement.grade, answers.suite.packs.skill(question.skill))
    report.print_cells(out, judgement.answer, graded, shown)


def ask(suite: Suite, arguments: Namespace) -> int:
    """Ask one question. The exit status is 0 whatever the verdict, unless there is no answer."""
    question, gate = _question(suite, arguments), shared.gate_of(suite, arguments)
    with shared.start(arguments.impl, arguments) as implementation:
        answers = Answers(gate, implementation)
        answers.fetch([question := _offered(answers, question)])
        if isinstance(reply := answers.replies[question], Answer):
            _show(answers, judge_one(answers, question, reply, gate), arguments.spec)
        else:
            report.print_text(Terminal(sys.stdout), reply.raw)
    shared.finish(implementation)
    if isinstance(reply, Failure):
        raise UserError(reply.cause)
    return 0
