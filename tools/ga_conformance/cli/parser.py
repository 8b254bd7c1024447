"""Each command with its own options and its help. `options` has those that commands share."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ga_conformance import __version__
from ga_conformance.cli import accept, ask, checking, compare, inspect, options, record
from ga_conformance.cli.options import Parser
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.probes import PROBES
from ga_conformance.suite.suite import Suite

Run = Callable[[Suite, argparse.Namespace], int]

_IMPLEMENTATIONS = """\
An implementation is whatever answers the questions:
  ga:DIR               GA's assemblies in a build's folder (needs .NET 10)
  recording            the real GA's answers at the pin, commit c781df5c
  recording:FILE       answers that `record` saved
  reference            our Python twin, which answers as GA does at the pin
  reference:fixed      the same, with every known defect fixed
  reference:fix=ID,ID  the same, with just these defects fixed
  cmd:COMMAND          any program that speaks the protocol

The exit status is 0 for green, 1 for red, 2 if the run could not be made or
judged in full, and 130 if it was interrupted."""


def _check(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    bisect = "Exit as `git bisect run` needs: 1 on a regression, 125 if unsure, and otherwise 0."
    parser.add_argument("--bisect", action="store_true", help=bisect)
    options.add_full(parser)
    options.add_prompts(parser)
    options.add_what_to_ask(parser)
    options.add_what_is_red(parser)
    options.add_reports(parser)


def _score(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    about = "Score only this skill or pack. You may repeat this."
    parser.add_argument("--skill", action="append", default=[], metavar="NAME", help=about)
    about = "Use this baseline, so that answers in the wordings that it accepts are judged too."
    parser.add_argument("--baseline", type=Path, metavar="FILE", help=about)
    options.add_reports(parser)


def _diff(parser: Parser, packs: Packs) -> None:
    options.add_two_implementations(parser)
    spaces = options.spaces(packs)
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--over",
        choices=["specs", *spaces],
        metavar="SPACE",
        help="Compare over this space, and not what `check` asks. "
        + options.list_of_spaces(spaces),
    )
    options.add_prompts(what)
    parser.add_argument("--text", action="store_true", help="Be red on a difference of text too.")
    options.add_full(parser)
    options.add_what_to_ask(parser)
    options.add_what_is_red(parser)
    options.add_reports(parser)


def _tickets(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    about = "Print Markdown to paste into this ticket. Give its number, `all` or `none`."
    parser.add_argument("--comment", nargs="?", const="all", metavar="TICKET", help=about)
    parser.add_argument("--ticket", metavar="TICKET", help="Show this ticket in full.")
    specs = "Also list the open bugs in this spec file or folder. You may repeat this."
    parser.add_argument(
        "--specs", action="append", default=[], type=Path, metavar="PATH", help=specs
    )
    parser.add_argument("--baseline", type=Path, metavar="FILE", help=options.BASELINE)
    options.add_reports(parser)


def _skills(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    options.add_what_is_red(parser)
    options.add_reports(parser)


def _accept(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    parser.add_argument(
        "--baseline", type=Path, metavar="FILE", help="Write the baseline to this file."
    )
    last = "Accept the items of the last check, or just these. Nothing is asked again."
    parser.add_argument("--last", nargs="*", metavar="ITEM", help=last)
    run = "Refuse --last unless the last check is the one that printed this name."
    parser.add_argument("--run", dest="run_name", metavar="NAME", help=run)
    parser.add_argument("--regressions", action="store_true", help="Accept regressions too.")
    vouch = "Give your word that this defect is fixed, if that cannot be proved."
    parser.add_argument("--vouch", action="append", default=[], metavar="DEFECT", help=vouch)
    parser.add_argument("--reason", metavar="TEXT", help="Say why, for --regressions or --vouch.")
    prune = "Drop what was accepted for your specs and prompt lists that this run does not have."
    parser.add_argument("--prune", action="store_true", help=prune)
    over = f"Also accept this space. {options.list_of_spaces(options.spaces(packs))}"
    parser.add_argument(
        "--over",
        action="append",
        default=[],
        choices=options.spaces(packs),
        metavar="SPACE",
        help=over,
    )
    options.add_prompts(parser)
    options.add_what_to_ask(parser, selectable=False)


def _tables(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser, "The default is reference.")
    about = "Print the tables of this lesson. The default is lesson-23."
    parser.add_argument("--suite", default="lesson-23", metavar="NAME", help=about)


def _ask(parser: Parser, packs: Packs) -> None:
    about = f"{options.WHAT_ANSWERS} {options.MAY_BE_CONFIGURED}"
    parser.add_argument("impl", metavar="IMPL", help=about)
    parser.add_argument(
        "skill",
        metavar="SKILL",
        help="A skill such as capo, one of GA's classes, or tool.NAME. `skills` lists them.",
    )
    about = 'The question. A set skill takes sets, as in "0,4,7 0,4,8".'
    parser.add_argument("prompt", metavar="PROMPT", nargs="?", help=about)
    parser.add_argument(
        "--radius", type=int, metavar="N", help="The radius, for a skill that takes one."
    )
    parser.add_argument("--baseline", type=Path, metavar="FILE", help=options.BASELINE)
    about = "Print a case for a spec. It expects the right values or, if we know none, today's."
    parser.add_argument("--spec", action="store_true", help=about)


def _record(parser: Parser, packs: Packs) -> None:
    options.add_implementation(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", required=True, help="Write this file."
    )
    # Probes are made from GA's own patterns, and so are never put in a file that may be shipped.
    spaces = [name for name in options.spaces(packs) if name != PROBES]
    about = (
        "Record this space, `specs` for all that `check` asks, or `examples` for the skills' own "
        "examples. You may repeat this. The default is specs, pairs and sets. "
        + options.list_of_spaces(spaces)
    )
    parser.add_argument(
        "--over",
        action="append",
        choices=["specs", "examples", *spaces],
        metavar="SPACE",
        help=about,
    )
    options.add_prompts(parser)
    parser.add_argument("--text", action="store_true", help="Keep each answer's text too.")
    about = "Write only digests of the answers' wordings. A new pack needs those of the pin."
    parser.add_argument("--wordings", action="store_true", help=about)
    parser.add_argument(
        "--commit", metavar="SHA", help="Note in the file that this commit was built."
    )
    options.add_what_to_ask(parser, selectable=False)


def _fuzz(parser: Parser, packs: Packs) -> None:
    options.add_two_implementations(parser)
    about = "Try this many different prompts. The default is 1000."
    parser.add_argument(
        "--count", type=options.bounded(int, 10**7), default=1000, metavar="N", help=about
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="The same seed gives the same prompts."
    )
    parser.add_argument(
        "--seconds", type=options.bounded(float, 10**6), metavar="S", help="Stop after this long."
    )
    about = "Ask only this skill. You may repeat this."
    parser.add_argument("--skill", action="append", default=[], metavar="NAME", help=about)


def _serve(parser: Parser, packs: Packs) -> None:
    parser.add_argument("impl", metavar="IMPL", help=options.WHAT_ANSWERS)


class _Command(NamedTuple):
    about: str
    example: str
    add_arguments: Callable[[Parser, Packs], None]
    run: Run


_COMMANDS = {
    "check": _Command(
        "Ask the questions, and be red on any change that is not accepted.",
        "ga:bin --baseline ga-baseline.yaml",
        _check,
        checking.check,
    ),
    "accept": _Command(
        "Write the baseline that makes a check green.",
        "ga:bin --baseline ga-baseline.yaml",
        _accept,
        accept.accept,
    ),
    "ask": _Command(
        "Ask one question, and show the whole answer with its verdict.",
        'ga:bin capo "Song is in E, what shape with capo 2"',
        _ask,
        ask.ask,
    ),
    "diff": _Command(
        "Compare two implementations, cell by cell.", "ga:base ga:head --text", _diff, compare.diff
    ),
    "tickets": _Command(
        "Say which of GA's tickets can be closed.",
        "ga:bin --comment 776",
        _tickets,
        checking.tickets,
    ),
    "score": _Command(
        "Count the right answers of each skill, and rank the defects.",
        "recording --html score.html",
        _score,
        checking.score,
    ),
    "skills": _Command(
        "List the skills, and the example prompts that each refuses.",
        "ga:bin",
        _skills,
        checking.skills,
    ),
    "tables": _Command(
        "Print a lesson's tables from an implementation's answers.",
        "reference:fixed --suite lesson-22",
        _tables,
        inspect.tables,
    ),
    "record": _Command(
        "Save an implementation's answers.",
        "ga:bin -o main.jsonl.xz --commit c781df5c",
        _record,
        record.record,
    ),
    "fuzz": _Command(
        "Hunt for a prompt on which two implementations disagree.",
        "reference ga:bin --count 10000",
        _fuzz,
        compare.fuzz,
    ),
    "serve": _Command(
        "Speak the protocol on standard input and output.", "reference", _serve, inspect.serve
    ),
}


#: Options that code shared between commands reads, though some commands lack them.
_NOT_EVERYWHERE: dict[str, object] = {
    **{name: [] for name in ("only", "skill", "specs")},
    **dict.fromkeys(("bundled", "allow_fixed"), False),
    **dict.fromkeys(("prompts", "last", "run_name", "fail_on")),
}


def _configurable(name: str, command: Parser) -> set[str]:
    """The options that the file of defaults may give. A server is not to depend on its folder."""
    names = {action.dest for action in command._actions}
    return set() if name == "serve" else names - ({"specs"} if name == "record" else set())


def build_parser(packs: Packs) -> Parser:
    """Make the parser of every command. The packs give the choices of `--over`."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser(
        prog="ga-conformance",
        description="Check Guitar Alchemist's music-theory skills. Tell a fix from a regression.",
        epilog=_IMPLEMENTATIONS,
        formatter_class=layout,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (about, example, add_arguments, run) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=about,
            description=f"{about} For example:\n\n  ga-conformance {name} {example}",
            epilog=_IMPLEMENTATIONS,
            formatter_class=layout,
            allow_abbrev=False,
        )
        command.set_defaults(**_NOT_EVERYWHERE)
        add_arguments(command, packs)
        options.add_how_to_ask(command)
        command.set_defaults(run=run, started=time.monotonic(), command=name)
        command.set_defaults(configurable=_configurable(name, command))
    return parser
