"""`tables`, `ask` and `serve`."""

import re
import sys
from argparse import Namespace

from ga_conformance.cli import shared
from ga_conformance.errors import UserError, unknown
from ga_conformance.files import print_utf8
from ga_conformance.implementations import server
from ga_conformance.progress import Progress
from ga_conformance.questions import Failure, Question
from ga_conformance.reports.console import Terminal
from ga_conformance.skills import SKILLS, make_question
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.rendering import render
from ga_conformance.text import count, plain, shown
from ga_conformance.verdicts.judge import blank_finding, observe
from ga_conformance.verdicts.sources import Answers, Pin


def tables(arguments: Namespace) -> int:
    printable = [spec for spec in catalogue().specs if any(table.layout for table in spec.tables)]
    specs = [spec for spec in printable if spec.suite == arguments.suite]
    if not specs:
        raise UserError(unknown("suite", arguments.suite, {spec.suite for spec in printable}))
    cells = {e: blank_finding(row, e) for spec in specs for row in spec.rows for e in row.expected}
    with shared.start(arguments.impl, arguments) as implementation:
        answers, pin = Answers(implementation), Pin()
        answers.fetch(pin.questions_of(expectation.compute for expectation in cells))
        for expectation, finding in cells.items():
            finding.actual, _ = observe(answers, pin, expectation, finding)
    print_utf8(render(specs, lambda e: plain(cells[e].actual) if cells[e].has_value else "?"))
    shared.say(f"The headings quote the lesson. The answers come from {implementation.name}.")
    shared.finish(implementation)
    if missing := [finding for finding in cells.values() if not finding.has_value]:
        first = f"{missing[0].id}: {missing[0].note}"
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


def _question(arguments: Namespace) -> Question:
    skill, text = arguments.skill, arguments.prompt
    try:
        if skill in SKILLS and SKILLS[skill].set_count and text is not None:
            return make_question(skill, sets=_sets(text), radius=arguments.radius)
        return make_question(skill, text, radius=arguments.radius)
    except ValueError as error:
        raise UserError(str(error)) from None


def ask(arguments: Namespace) -> int:
    question = _question(arguments)
    with shared.start(arguments.impl, arguments) as implementation:
        if not implementation.shows(question.skill):
            raise UserError(f"{implementation.name} does not answer the skill '{question.skill}'")
        with Progress(implementation.name, 1):
            [reply] = implementation.ask([question])
    out = Terminal(sys.stdout)
    out.line(f"{implementation.name}, asked {question}", style="bold", wrap=False)
    if not isinstance(reply, Failure):
        for name in SKILLS[question.skill].cells:
            if name in reply.cells:
                out.line(shown(reply.cells[name]), 2, "dim", f"{name:<16}")
    if reply.raw is not None:
        out.line("Raw answer", style="bold")
        for line in reply.raw.replace("\r\n", "\n").rstrip("\n").split("\n"):
            out.line(line, 2, wrap=False)
    shared.finish(implementation)
    if isinstance(reply, Failure):
        raise UserError(reply.cause)
    return 0


def serve(arguments: Namespace) -> int:
    with shared.start(arguments.impl, arguments) as implementation:
        server.serve(implementation, sys.stdin.buffer, sys.stdout.buffer)
    return 0
