"""`tables` and `serve`."""

import sys
from argparse import Namespace
from functools import partial

from ga_conformance.cli import shared
from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.spec_values import work_out
from ga_conformance.implementations import server
from ga_conformance.suite.model import Expectation
from ga_conformance.suite.rendering import render
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8
from ga_conformance.support.text import count, plain


def tables(suite: Suite, arguments: Namespace) -> int:
    """Print a lesson's tables with an implementation's values, and a ? for each that it lacks."""
    printable = [spec for spec in suite.specs if any(table.layout for table in spec.tables)]
    specs = [spec for spec in printable if spec.suite == arguments.suite]
    if not specs:
        raise UserError(unknown("suite", arguments.suite, {spec.suite for spec in printable}))
    rows, lacking = [row for spec in specs for row in spec.rows], []
    with shared.start(arguments.impl or "reference", arguments) as implementation:
        answers = Answers(Gate(suite), implementation)
        answers.fetch(q for row in rows for read in suite.reads_of(row) for q in read.questions)

        def printed(expectation: Expectation) -> str:
            try:
                value, _ = work_out(answers, expectation)
            except NoValue as fault:
                lacking.append(fault)
                return "?"
            return plain(value)

        text = render(specs, printed)
    print_utf8(text)
    shared.say(f"The headings quote the lesson. The answers come from {implementation.name}.")
    shared.finish(implementation)
    if lacking:
        raise UserError(f"{count(len(lacking), 'cell')} marked ? could not be had: {lacking[0]}")
    return 0


def serve(suite: Suite, arguments: Namespace) -> int:
    with shared.start(arguments.impl, arguments) as implementation:
        answer = partial(server.reply_to, implementation, suite.packs)
        server.serve(implementation, sys.stdin.buffer, sys.stdout.buffer, answer)
    return 0
