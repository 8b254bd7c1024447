"""`record`."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from ga_conformance.cli import shared
from ga_conformance.commands.tickets import side_effects
from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.offered import as_offered, rows_as_offered
from ga_conformance.engine.plan import interleaved, make_plan, variation_spaces
from ga_conformance.engine.spec_values import work_out
from ga_conformance.implementations.recording import write_recording
from ga_conformance.pack_api.packs import is_class_name
from ga_conformance.pack_api.questions import Answer, Failure, Question, Reply
from ga_conformance.pack_api.skill import EXAMPLES
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.suite.wordings import write_wordings
from ga_conformance.support.errors import UserError
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import count


def _ask_as_check_does(answers: Answers, selection: Selection) -> None:
    plan = make_plan([answers], rows_as_offered(selection, [answers]))
    answers.fetch(plan.questions)
    for row in plan.rows:  # a column may ask more, such as an example prompt that we do not know
        for expectation in row.expected:
            with suppress(NoValue):
                work_out(answers, expectation)
    list(side_effects(answers))


def _variations(answers: Answers, selection: Selection) -> list[Question]:
    return [q for space in variation_spaces([answers], selection) for q in space.questions]


def _examples_by_class(answers: Answers, selection: Selection) -> list[Question]:
    """Return each class's examples, with the variations that no pack's recording holds."""
    names = list(filter(is_class_name, answers.implementation.greeting.skills))
    lists = [Question(name) for name in names if name.endswith(EXAMPLES)]
    packless = [n for n in names if n not in answers.suite.packs.judged_classes and "." not in n]
    packless = list(filter(selection.includes, packless))
    narrowed = replace(selection, named=packless, skills=frozenset(packless))
    return [
        *(
            Question(q.owner, prompt)
            for q in lists
            for prompt in answers.cells(q).get("prompts", ())
        ),
        *(_variations(answers, narrowed) if packless else ()),
    ]


def _replies(answers: Answers, more: Sequence[Question]) -> Iterator[tuple[Question, Reply]]:
    """Yield what is already answered, and then the rest as it comes, so that none need be kept."""
    yield from answers.replies.items()
    rest = [q for q in dict.fromkeys(more) if q not in answers.replies]
    name = answers.implementation.name
    with Progress(name, len(rest)) as progress, closing(answers.stream(rest)) as replies:
        for entry in zip(rest, replies, strict=True):
            yield entry
            progress.done += 1


def _recorded(
    answers: Answers, more: Sequence[Question], selection: Selection, with_text: bool
) -> Iterator[tuple[Question, Answer]]:
    name, written = answers.implementation.name, 0
    for question, reply in _replies(answers, more):
        if isinstance(reply, Failure):
            raise UserError(f"nothing was written: {name}, asked {question}: {reply}")
        if selection.includes(question.skill):
            written += 1
            # A tool has no cells: its result is all that there is to keep.
            yield question, reply if with_text or is_tool(question.skill) else Answer(reply.cells)
    if not written:
        raise UserError(f"nothing was written: {name} answers none of these questions")


def record(suite: Suite, arguments: Namespace) -> int:
    """Ask what the options name, and write the answers or their wordings to a file."""
    usual = ["specs", *suite.packs.usually_recorded()]
    over = arguments.over or ([] if arguments.prompts else usual)
    selection = shared.selection(suite, arguments)
    for remark in shared.cut_prompts(arguments):
        shared.say(remark)
    more = interleaved(
        s for s in suite.packs.spaces if s.over in over and selection.includes(s.skill)
    )
    with shared.start(arguments.impl, arguments) as implementation:
        answers = Answers(Gate(suite), implementation)
        more[:0] = (as_offered(question, [answers]) for question in arguments.listed)
        if "specs" in over or arguments.specs:
            _ask_as_check_does(answers, selection)
        more += _examples_by_class(answers, selection) if "examples" in over else []
        more += _variations(answers, selection) if VARIATIONS in over else []
        more = [question for question in more if answers.has(question.skill)]
        greeting = implementation.greeting
        if selection.skills or over == ["examples"]:
            asked = {question.skill for question in (*answers.replies, *more)}
            kept = {
                s: c for s, c in greeting.skills.items() if s in asked and selection.includes(s)
            }
            greeting = replace(greeting, skills=kept)
        if arguments.commit:
            greeting = replace(greeting, meta={**greeting.meta, "commit": arguments.commit})
        entries = _recorded(answers, more, selection, arguments.text or arguments.wordings)
        if arguments.wordings:
            read = (entry for entry in entries if not suite.packs.is_surveyed(entry[0].skill))
            written = write_wordings(arguments.output, read)
        else:
            written = write_recording(arguments.output, greeting, suite.version, entries)
    shared.finish(implementation)
    Terminal(sys.stdout).line(
        f"Wrote {count(written, 'answer')} of {arguments.impl} to {arguments.output}."
    )
    return 0
