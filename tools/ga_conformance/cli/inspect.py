"""`tables`, `ask` and `serve`."""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from ga_conformance.cli import shared
from ga_conformance.contract.inputs import make_question
from ga_conformance.contract.questions import UNREAD, Answer, Failure, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.values import evaluate
from ga_conformance.implementations import server
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.rendering import render
from ga_conformance.suite.selection import check_skill_names
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import count, plain, shown


def tables(suite: Suite, arguments: Namespace) -> int:
    printable = [spec for spec in suite.specs if any(table.layout for table in spec.tables)]
    specs = [spec for spec in printable if spec.suite == arguments.suite]
    if not specs:
        raise UserError(unknown("suite", arguments.suite, {spec.suite for spec in printable}))
    rows = [row for spec in specs for row in spec.rows]
    with shared.start(arguments.impl, arguments) as implementation:
        answers = Answers(suite, implementation)
        answers.fetch(q for row in rows for read in suite.reads_of(row) for q in read.questions)
        cells = {id(e): evaluate(answers, row, e) for row in rows for e in row.expected}
    shown_as = {key: plain(seen.now) if seen.has_value else "?" for key, seen in cells.items()}
    print_utf8(render(specs, lambda expectation: shown_as[id(expectation)]))
    shared.say(f"The headings quote the lesson. The answers come from {implementation.name}.")
    shared.finish(implementation)
    if missing := [seen for seen in cells.values() if not seen.has_value]:
        first = f"{missing[0].cell}: {missing[0].note}"
        raise UserError(
            f"{count(len(missing), 'cell')} marked ? could not be had; the first is {first}"
        )
    return 0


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


def _print_answer(out: Terminal, answer: Answer, order: tuple[str, ...]) -> None:
    for name in (name for name in order if name in answer.cells):
        value = answer.cells[name]
        out.line("(cannot be read)" if value is UNREAD else shown(value), 2, "dim", f"{name:<15} ")
    data = [] if answer.data is None else [plain([answer.data])[1:-1]]
    _print_lines(out, "Raw answer", _lines(answer.raw))
    _print_lines(out, "Evidence", answer.evidence)
    _print_lines(out, "Assumptions", answer.assumptions)
    _print_lines(out, "Data", data)


def _lines(text: str | None) -> list[str]:
    return [] if text is None else text.replace("\r\n", "\n").rstrip("\n").split("\n")


def _print_lines(out: Terminal, title: str, lines: Sequence[str]) -> None:
    if lines:
        out.line(title, style="bold")
    for line in lines:
        out.line(line, 2, wrap=False)


def ask(suite: Suite, arguments: Namespace) -> int:
    question = _question(suite, arguments)
    with shared.start(arguments.impl, arguments) as implementation:
        name, skill = implementation.name, question.skill
        check_skill_names(suite, [skill], [implementation.greeting])
        if not (answers := Answers(suite, implementation)).has(skill):
            why = answers.why_left_out(skill)
            if name == "reference":
                why = "try `recording` for GA's answer, or `reference:fixed` for the right one"
            raise UserError(
                f"{name} does not answer the skill '{skill}'" + (f"; {why}" if why else "")
            )
        with Progress(name, 1):
            [reply] = implementation.ask([question])
    out = Terminal(sys.stdout)
    out.line(f"{name}, asked {question}", style="bold", wrap=False)
    if isinstance(reply, Answer):
        _print_answer(out, reply, implementation.shows(skill))
    else:
        _print_lines(out, "Raw answer", _lines(reply.raw))
    shared.finish(implementation)
    if isinstance(reply, Failure):
        raise UserError(reply.cause)
    return 0


def serve(suite: Suite, arguments: Namespace) -> int:
    with shared.start(arguments.impl, arguments) as implementation:
        answer = partial(server.reply_to, implementation, suite.packs)
        server.serve(implementation, sys.stdin.buffer, sys.stdout.buffer, answer)
    return 0
