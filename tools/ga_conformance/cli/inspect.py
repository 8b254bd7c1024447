"""`tables` and `serve`."""

import sys
from argparse import Namespace
from functools import partial

from ga_conformance.cli import shared
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.values import evaluate
from ga_conformance.implementations import server
from ga_conformance.suite.rendering import render
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8
from ga_conformance.support.text import count, plain


def tables(suite: Suite, arguments: Namespace) -> int:
    printable = [spec for spec in suite.specs if any(table.layout for table in spec.tables)]
    specs = [spec for spec in printable if spec.suite == arguments.suite]
    if not specs:
        raise UserError(unknown("suite", arguments.suite, {spec.suite for spec in printable}))
    rows = [row for spec in specs for row in spec.rows]
    name = "reference" if arguments.impl is None else arguments.impl
    with shared.start(name, arguments) as implementation:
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


def serve(suite: Suite, arguments: Namespace) -> int:
    with shared.start(arguments.impl, arguments) as implementation:
        answer = partial(server.reply_to, implementation, suite.packs)
        server.serve(implementation, sys.stdin.buffer, sys.stdout.buffer, answer)
    return 0
