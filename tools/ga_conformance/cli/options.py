"""The options that several commands share, each with its help."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.probes import PROBES
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support.config_file import FAIL_ON

Parser = argparse.ArgumentParser

WHAT_ANSWERS = "The implementation to ask; see below."
MAY_BE_CONFIGURED = "Leave it out if ga-conformance.toml names one."
BASELINE = "Use this baseline, the file that `accept` wrote."


def spaces(packs: Packs) -> list[str]:
    return [VARIATIONS, PROBES, *packs.spaces_over()]


def list_of_spaces(names: Iterable[str]) -> str:
    return f"A space is a large list of questions. They are: {', '.join(names)}."


def bounded(kind: Callable[[str], float], high: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be above 0 and at most {high:,}")
        return kind(text)

    return number


def add_how_to_ask(parser: Parser) -> None:
    """Add the options that say how an implementation is run. Every command has them."""
    group = parser.add_argument_group("how to ask")
    about = "Keep results in this folder between runs. `check` then skips unchanged skills."
    group.add_argument("--cache", type=Path, metavar="DIR", help=about)
    about = "Make GA repeat every search for a path. That is very slow."
    group.add_argument("--cold", action="store_true", help=about)
    about = "Answer with this many threads or processes. The default is one a core, or 1 for cmd:."
    group.add_argument("--jobs", type=bounded(int, 256), metavar="N", help=about)
    about = "Give up on an answer after this long. The default is 300, or 60 for cmd:."
    group.add_argument("--timeout", type=bounded(float, 86_400), metavar="SECONDS", help=about)
    about = "Ask a class that GA has renamed as the skill that it was. You may repeat this."
    group.add_argument("--renamed", action="append", default=[], metavar="NEW=OLD", help=about)
    about = "Also run GA's router, with this model: hf:REPO, ollama:MODEL or a folder."
    group.add_argument("--embedder", metavar="MODEL", help=about)
    about = "Route a question only at this score or above. The default is the build's own setting."
    group.add_argument("--threshold", type=float, metavar="SCORE", help=about)
    group.add_argument("--no-config", action="store_true", help="Ignore ga-conformance.toml.")


def add_prompts(parser: argparse._ActionsContainer) -> None:
    about = "Ask the prompts in this file: text, CSV, TSV, JSON, JSON Lines or YAML."
    parser.add_argument("--prompts", type=Path, metavar="FILE", help=about)


def add_what_to_ask(parser: Parser, selectable: bool = True) -> None:
    group = parser.add_argument_group("what to ask")
    specs = "Run this spec file or folder in place of the bundled specs. You may repeat this."
    group.add_argument(
        "--specs", action="append", default=[], type=Path, metavar="PATH", help=specs
    )
    group.add_argument("--bundled", action="store_true", help="Run the bundled specs as well.")
    skill = "Ask only this skill. You may repeat this. A prompt that names no skill goes to it."
    group.add_argument("--skill", action="append", default=[], metavar="NAME", help=skill)
    if selectable:
        only = "Run only the spec rows that have this text in their id or their prompt."
        group.add_argument("--only", action="append", default=[], metavar="TEXT", help=only)


def add_what_is_red(parser: Parser) -> None:
    group = parser.add_argument_group("what is red")
    group.add_argument("--baseline", type=Path, metavar="FILE", help=BASELINE)
    group.add_argument(
        "--allow-fixed", action="store_true", help="Stay green on a fix that is not accepted."
    )
    group.add_argument(
        "--fail-on",
        choices=FAIL_ON,
        help="With review, the default, any change is red. With regressed, only a regression or "
        "an error is.",
    )


def add_full(parser: Parser) -> None:
    about = "Ask every skill, even one whose code has not changed."
    parser.add_argument("--full", action="store_true", help=about)


def add_reports(parser: Parser) -> None:
    group = parser.add_argument_group("reports")
    for name, what in (
        ("json", "Write JSON, for other programs."),
        ("junit", "Write JUnit XML, for a CI system."),
        ("markdown", "Write Markdown, for a pull request's comment."),
        ("html", "Write one web page, which works offline."),
    ):
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=what)
    group.add_argument(
        "--all", action="store_true", help="Print every answer, and what was left out."
    )


def add_implementation(parser: Parser, note: str = MAY_BE_CONFIGURED) -> None:
    parser.add_argument("impl", metavar="IMPL", nargs="?", help=f"{WHAT_ANSWERS} {note}")


def add_two_implementations(parser: Parser) -> None:
    parser.add_argument("first", metavar="A", help="The implementation to compare with.")
    parser.add_argument("second", metavar="B", help="The implementation under test.")
