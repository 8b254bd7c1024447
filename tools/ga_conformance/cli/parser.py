"""The command line's grammar and help."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

from ga_conformance import __version__
from ga_conformance.cli import accept, ask, checking, compare, inspect, record
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import ABOUT, VARIATIONS
from ga_conformance.support.config_file import FAIL_ON

Parser = argparse.ArgumentParser
Run = Callable[[Suite, argparse.Namespace], int]

_IMPLEMENTATIONS = """\
implementations:
  reference            Python, answering as GA does at the pin
  reference:fixed      Python, with every known defect fixed
  reference:fix=ID,ID  Python, with just those fixed
  ga:DIR               GA's assemblies in a build output folder (needs .NET 10)
  recording            the real C#'s answers, shipped with this package
  recording:FILE       answers saved by `record`
  cmd:COMMAND          any program that speaks the protocol

exit status: 0 as expected; 1 red, or a difference; 2 the run could not be made
or judged in full; 130 interrupted"""
_MAY_BE_CONFIGURED = "It may be left out if ga-conformance.toml names one"


def _spaces_help(packs: Packs) -> str:
    spaces = packs.spaces_over().items()
    named = (f"{name}: {', '.join(dict.fromkeys(s.about for s in some))}" for name, some in spaces)
    return "; ".join(["specs: all that `check` asks", f"{VARIATIONS}: {ABOUT}", *named]).replace(
        "%", "%%"
    )


def _bounded(kind: Callable[[str], float], high: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be above 0 and at most {high:,}")
        return kind(text)

    return number


def _asking(parser: Parser) -> None:
    group = parser.add_argument_group("asking")
    group.add_argument("--cold", action="store_true", help="ask GA without the cache shortcut")
    jobs = "threads or processes to answer with (default: every core for ga:, 1 for cmd:)"
    group.add_argument("--jobs", type=_bounded(int, 256), metavar="N", help=jobs)
    limit = "time limit for one answer (default: 300 for ga:, 60 for cmd:)"
    group.add_argument("--timeout", type=_bounded(float, 86_400), metavar="SECONDS", help=limit)
    cache = "keep GA's search results and the embedder's vectors in this folder between runs"
    group.add_argument("--cache", type=Path, metavar="DIR", help=cache)
    renamed = "ask a class of GA that was renamed as the skill that it was; may be repeated"
    group.add_argument("--renamed", action="append", default=[], metavar="NEW=OLD", help=renamed)
    embedder = "also run GA's router, with hf:REPO, a model's folder or ollama:MODEL"
    group.add_argument("--embedder", metavar="MODEL", help=embedder)
    threshold = "the least score at which the router picks an intent (default: GA's own)"
    group.add_argument("--threshold", type=float, metavar="SCORE", help=threshold)
    group.add_argument("--no-config", action="store_true", help="do not read ga-conformance.toml")


def _prompts(parser: argparse._ActionsContainer) -> None:
    about = "your own prompts, as text, CSV, TSV, JSON, JSON Lines or YAML"
    parser.add_argument("--prompts", type=Path, metavar="FILE", help=about)


def _rows(parser: Parser, selectable: bool = True) -> None:
    group = parser.add_argument_group("specs")
    specs = "a spec file or folder to run instead of the bundled specs; may be repeated"
    group.add_argument(
        "--specs", action="append", default=[], type=Path, metavar="PATH", help=specs
    )
    group.add_argument("--bundled", action="store_true", help="run the bundled specs as well")
    skill = "just this skill or pack, and with --prompts the skill to ask; may be repeated"
    group.add_argument("--skill", action="append", default=[], metavar="NAME", help=skill)
    if selectable:
        only = "just the row with this id, or rows with this text in their id or prompt"
        group.add_argument("--only", action="append", default=[], metavar="TEXT", help=only)


def _gating(parser: Parser) -> None:
    group = parser.add_argument_group("gate")
    group.add_argument("--baseline", type=Path, metavar="FILE", help="what `accept` has accepted")
    group.add_argument("--allow-fixed", action="store_true", help="stay green on unaccepted fixes")
    group.add_argument(
        "--fail-on",
        choices=FAIL_ON,
        help="be red on any change (review, the default), or only on a regression or an error",
    )


def _full(parser: Parser) -> None:
    about = "ask every skill, even one whose code has not changed"
    parser.add_argument("--full", action="store_true", help=about)


def _reports(parser: Parser) -> None:
    group = parser.add_argument_group("reports (any number at once)")
    for name, what in (
        ("json", "every cell, for programs"),
        ("junit", "JUnit XML, for CI systems"),
        ("markdown", "for a pull request comment or a step summary"),
        ("html", "one page that works offline"),
    ):
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=what)
    group.add_argument("--all", action="store_true", help="print every cell, limit and defect")


def _implementation(parser: Parser, note: str = _MAY_BE_CONFIGURED) -> None:
    parser.add_argument("impl", metavar="IMPL", nargs="?", help=f"what answers; see below. {note}")


def _two_implementations(parser: Parser) -> None:
    parser.add_argument("first", metavar="A", help="the implementation to compare against")
    parser.add_argument("second", metavar="B", help="the implementation under test")


def _check(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    bisect = "for `git bisect run`: 1 on a regression or an error, 125 if it cannot tell, else 0"
    parser.add_argument("--bisect", action="store_true", help=bisect)
    for add in (_full, _prompts, _rows, _gating, _reports):
        add(parser)


def _score(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    about = "just this skill or pack; may be repeated"
    parser.add_argument("--skill", action="append", default=[], metavar="NAME", help=about)
    about = "what `accept` has accepted, so that its wordings are read for certain"
    parser.add_argument("--baseline", type=Path, metavar="FILE", help=about)
    _reports(parser)


def _diff(parser: Parser, packs: Packs) -> None:
    _two_implementations(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--over",
        choices=["specs", VARIATIONS, *packs.spaces_over()],
        metavar="SPACE",
        help=_spaces_help(packs) + " (default: specs)",
    )
    _prompts(what)
    parser.add_argument("--text", action="store_true", help="be red on differences of text too")
    for add in (_full, _rows, _gating, _reports):
        add(parser)


def _tickets(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    about = "print Markdown to paste upstream: for a ticket's number, `none` (no ticket) or `all`"
    parser.add_argument("--comment", nargs="?", const="all", metavar="TICKET", help=about)
    parser.add_argument("--ticket", metavar="TICKET", help="show just this ticket")
    specs = "a spec file or folder with your own open bugs; may be repeated"
    parser.add_argument(
        "--specs", action="append", default=[], type=Path, metavar="PATH", help=specs
    )
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="what `accept` has accepted")
    _reports(parser)


def _skills(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    for add in (_gating, _reports):
        add(parser)


def _accept(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="file to write")
    last = "take the items of the last check, or just these, without asking anything again"
    parser.add_argument("--last", nargs="*", metavar="ITEM", help=last)
    run = "with --last, refuse unless the last check is the one that printed this name"
    parser.add_argument("--run", dest="run_name", metavar="NAME", help=run)
    parser.add_argument("--regressions", action="store_true", help="accept regressions too")
    vouch = "give your word that this defect is fixed, where that cannot be proved; may be repeated"
    parser.add_argument("--vouch", action="append", default=[], metavar="DEFECT", help=vouch)
    parser.add_argument("--reason", metavar="TEXT", help="why, for either; kept in the file")
    prune = "drop the entries of suites that this run does not have"
    parser.add_argument("--prune", action="store_true", help=prune)
    over = "also accept the answers of these spaces, which `tickets` and `diff --over` ask"
    parser.add_argument(
        "--over",
        action="append",
        default=[],
        choices=[VARIATIONS, *packs.spaces_over()],
        metavar="SPACE",
        help=over,
    )
    _prompts(parser)
    _rows(parser, selectable=False)


def _tables(parser: Parser, packs: Packs) -> None:
    _implementation(parser, "(default: reference)")
    about = "a lesson, such as lesson-22 (default: lesson-23)"
    parser.add_argument("--suite", default="lesson-23", metavar="NAME", help=about)


def _ask(parser: Parser, packs: Packs) -> None:
    about = f"what answers; see below. {_MAY_BE_CONFIGURED}"
    parser.add_argument("impl", metavar="IMPL", help=about)
    parser.add_argument(
        "skill",
        metavar="SKILL",
        help=", ".join([*packs.skills, "one of GA's classes, or a program's own"]),
    )
    about = 'the prompt; for a set skill, its sets, as in "0,4,7 0,4,8"'
    parser.add_argument("prompt", metavar="PROMPT", nargs="?", help=about)
    parser.add_argument("--radius", type=int, metavar="N", help="for a skill that takes one")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="what `accept` has accepted")
    about = "print a case that expects the right answer, to paste under `cases:`"
    parser.add_argument("--spec", action="store_true", help=about)


def _record(parser: Parser, packs: Packs) -> None:
    _implementation(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", required=True, help="file to write"
    )
    about = (
        _spaces_help(packs) + "; examples: those of each of GA's classes, and their variations"
        " if it has no pack."
        " May be repeated (default: specs, pairs and sets)"
    )
    parser.add_argument(
        "--over",
        action="append",
        choices=["specs", "examples", VARIATIONS, *packs.spaces_over()],
        metavar="SPACE",
        help=about,
    )
    _prompts(parser)
    parser.add_argument("--text", action="store_true", help="keep each answer's text too")
    about = "write only digests of the answers' wordings, as the suite keeps them for its pin"
    parser.add_argument("--wordings", action="store_true", help=about)
    parser.add_argument(
        "--commit", metavar="SHA", help="the commit that was built, to note in the file"
    )
    _rows(parser, selectable=False)


def _fuzz(parser: Parser, packs: Packs) -> None:
    _two_implementations(parser)
    about = "how many different prompts to try (default: 1000)"
    parser.add_argument("--count", type=_bounded(int, 10**7), default=1000, metavar="N", help=about)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: 0)")
    parser.add_argument(
        "--seconds", type=_bounded(float, 10**6), metavar="S", help="stop after this long"
    )
    about = "ask only this skill; may be repeated"
    parser.add_argument("--skill", action="append", default=[], metavar="NAME", help=about)


def _serve(parser: Parser, packs: Packs) -> None:
    parser.add_argument("impl", metavar="IMPL", help="what answers; see below")


_COMMANDS: dict[str, tuple[str, Callable[[Parser, Packs], None], Run, str]] = {
    "check": ("hold an implementation against the specs: the CI gate", _check, checking.check,
              "ga:bin --baseline ga-baseline.yaml"),
    "score": ("count the right answers of each skill, and rank the defects", _score, checking.score,
              "recording --html score.html"),
    "diff": ("compare two implementations cell by cell", _diff, compare.diff,
             "ga:base ga:head --text"),
    "tickets": ("show where each upstream ticket stands", _tickets, checking.tickets,
                "ga:bin --comment 776"),
    "skills": ("list the skills, and the example prompts that each refuses", _skills,
               checking.skills, "ga:bin"),
    "accept": ("write the baseline that makes a check green", _accept, accept.accept,
               "ga:bin --baseline ga-baseline.yaml"),
    "tables": ("print a lesson's tables from an implementation's answers", _tables, inspect.tables,
               "reference:fixed --suite lesson-22"),
    "ask": ("ask one question, and show its verdict, cells and text", _ask, ask.ask,
            'ga:bin SKILL "a prompt"'),
    "record": ("save an implementation's answers", _record, record.record,
               "ga:bin -o main.jsonl.xz --commit c781df5c"),
    "fuzz": ("hunt for a prompt on which two implementations disagree", _fuzz, compare.fuzz,
             "reference ga:bin --count 10000"),
    "serve": ("speak the protocol on standard input and output", _serve, inspect.serve,
              "reference"),
}  # fmt: skip


#: Options that code shared between commands reads, though some commands lack them.
_NOT_EVERYWHERE: dict[str, object] = {
    **{name: [] for name in ("only", "skill", "specs")},
    **dict.fromkeys(("bundled", "allow_fixed"), False),
    **dict.fromkeys(("prompts", "last", "run_name", "fail_on")),
}


def _configurable(name: str, command: Parser) -> set[str]:
    """The options that the file of defaults may give. A server is not to depend on its folder."""
    options = {action.dest for action in command._actions}
    return set() if name == "serve" else options - ({"specs"} if name == "record" else set())


def build_parser(packs: Packs) -> Parser:
    """Make the parser of every command. The packs give the choices of `--over`."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = Parser(
        prog="ga-conformance",
        description="Check Guitar Alchemist's music-theory skills; tell a fix from a regression.",
        epilog=_IMPLEMENTATIONS,
        formatter_class=layout,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (about, add_arguments, run, example) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=about,
            description=f"{about[0].upper()}{about[1:]}.\n\n  ga-conformance {name} {example}",
            epilog=_IMPLEMENTATIONS,
            formatter_class=layout,
            allow_abbrev=False,
        )
        command.set_defaults(**_NOT_EVERYWHERE)
        add_arguments(command, packs)
        _asking(command)
        command.set_defaults(run=run, started=time.monotonic(), command=name)
        command.set_defaults(configurable=_configurable(name, command))
    return parser
