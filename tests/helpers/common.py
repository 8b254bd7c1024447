"""What several test files share."""

import json
import sys
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, settings

from ga_conformance.commands.check import run_check
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import examine
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.python import Reference
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pack_api.questions import Answer, Greeting
from ga_conformance.suite.selection import Selection, select
from toy import TOY, Toy

#: Shared, as it keeps what it has worked out.
SUITE = shipped_suite()
TESTS = Path(__file__).parents[1]
ROOT = TESTS.parent
COMMAND = [sys.executable, "-m", "ga_conformance"]
BASELINE = ("--baseline", "b.yaml")
seeded = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def cmd(*words):
    return "cmd:" + " ".join(f'"{word}"' for word in (sys.executable, *words))


def served(name):
    return cmd("-m", "ga_conformance", "serve", name)


class Edited(Reference):
    """The reference with some fixes, then an edit to its answers, as a changed GA would give."""

    def __init__(self, *fixes, edit=None, hides=(), text=None):
        super().__init__(SUITE, "edited", frozenset(fixes))
        self._edit, self._text = edit, text
        skills = {
            skill: tuple(cell for cell in cells if f"{skill}: {cell}" not in hides)
            for skill, cells in self.greeting.skills.items()
        }
        self.greeting = Greeting("edited", {s: cells for s, cells in skills.items() if cells})

    def ask(self, questions):
        for question, answer in zip(questions, super().ask(questions), strict=True):
            cells = (self._edit and self._edit(question, dict(answer.cells))) or answer.cells
            shown = {name: cells[name] for name in self.shows(question.skill) if name in cells}
            yield Answer(shown, self._text and self._text(question, cells))


@cache
def quick_rows(suite=SUITE):
    """The rows of the first release, less the totals over 36,864 pairs."""
    first = [row for row in suite.rows if suite.packs.is_required(suite.skill_of(row) or "hints")]
    return [row for row in first if not any(read.is_total for read in suite.reads_of(row))]


def quick_selection():
    """Every cell of those rows' answers, and the examples, without the spaces."""
    return Selection(quick_rows(), examples=True)


def _with_defaults(implementation, gate, chosen):
    """The whole toy suite for a toy, and the quick part of the shipped one for any other."""
    is_toy = isinstance(implementation, Toy)
    gate = gate or Gate(TOY if is_toy else SUITE)
    return chosen or (select(gate.suite) if is_toy else quick_selection()), gate


def examined(implementation, gate=None, chosen=None):
    chosen, gate = _with_defaults(implementation, gate, chosen)
    return examine(Answers(gate, implementation), chosen, gate)


def check(implementation, gate=None, chosen=None):
    return run_check(implementation, *_with_defaults(implementation, gate, chosen))


def in_state(result, state):
    return {name for name in result.standings if result.state_of(name) == state}


def fixed_as_far_as_asked(result):
    """The defects that are gone from all that a run asked, as a narrowed one proves no more."""
    return {
        name
        for name, by_skill in result.standings.items()
        if all(one.state == "fixed" or one.is_fixed_as_far_as_asked for one in by_skill.values())
    }


def cells_with(result, verdict):
    return [finding for finding in result.findings if finding.verdict == verdict]


def red(run):
    return [(cell["verdict"], cell["asked"]) for cell in run.report["cells"] if cell["red"]]


HOSTILE = [
    "</script><script>alert(1)</script> | `` ` ]]> @maintainer <img src=x onerror=alert(1)>",
    "\x1b[31m\x07\x00\u202e\u200b [bold red]rich[/] ##[error]",
    "x\n::error::injected " + "word " * 11 + "::warning::wrapped " * 9,
]


def hostile_run(cli, write, *options):
    """A check in which ids, prompts, answers, errors and notices all hold hostile text."""
    cases = [
        {"id": skill + text, "skill": skill, "prompt": text, "expect": expect}
        for text in HOSTILE
        for skill, expect in (
            ("delta", {"interpretation": text + "!"}),
            ("path", {"outcome": "declined"}),
        )
    ]
    write("hostile.yaml", json.dumps({"format": 1, "title": HOSTILE[0], "cases": cases}))
    program = cmd(TESTS / "programs/hostile.py", HOSTILE[0])
    return cli("check", program, "--specs", "hostile.yaml", *options, report=True)
