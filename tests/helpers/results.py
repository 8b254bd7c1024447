"""Results made by hand, for what the reports must say of them."""

import io
import json
from collections import Counter

from ga_conformance.commands.results.findings import Finding, Gating, Verdict

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.result import (
    DiffResult,
    Participant,
    Result,
    SkillRun,
    TicketsResult,
)
from ga_conformance.commands.results.tickets import State, TicketItem, TicketStatus
from ga_conformance.engine.text.changes import Edit, Piece, TextChange
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.registry import Depth
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import json_report, markdown
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.suite.model import Defect, Ticket

KINDS = {kind.command: kind for kind in (Result, DiffResult, TicketsResult)}


def result(*findings, command="check", **fields):
    """A run of 100 quiet cells and these, counted as the engine counts."""
    names = ["old", "new"] if command == "diff" else ["build"]
    made = KINDS[command](2, [Participant(name, name, {}) for name in names], **fields)
    made.findings = list(findings)
    made.counts = Counter(finding.verdict for finding in findings)
    made.counts[made.verdicts[0]] += 100
    if made.edits_gate:
        made.counts[Verdict.REVIEW] += len({c.question for e in made.edits for c in e.changes})
    return made


def finding(verdict, row="suite/row", *defects, gating=None, **fields):
    usual = {"column": "cost", "expected": 1, "actual": 2, "skill": "delta", "topic": "delta: cost"}
    causes = frozenset(Cause(defect, "delta") for defect in defects)
    gating = Gating[gating or ("CLEAN" if verdict in ("pass", "known", "same") else "BLOCKS")]
    fields = {**usual, "has_value": verdict not in ("skipped", "error"), **fields}
    return Finding(row, verdict=Verdict(verdict), gating=gating, causes=causes, **fields)


def edit(old="fret", new="position", answers=1, skill="CapoSkill", stands_out=False):
    pieces = [("same", "Put it at "), ("removed", old), ("added", new), ("same", " two.")]
    changes = [
        TextChange(
            Question(skill, f"song {number} in {old}"),
            f"Song {number}.\nPut it at {old} two.",
            f"Song {number}.\nPut it at {new} two.",
        )
        for number in range(answers)
    ]
    return Edit([Piece(*piece) for piece in pieces if piece[1]], changes, stands_out)


def skill(name, text="compared", **fields):
    return SkillRun(name, Depth.TEXT, **{"questions": 10, "text": TextUse(text), **fields})


def defect(name="slip", skills=("delta",), tickets=None, **fields):
    about = (f"The title of {name}", "What it is.", "Somewhere", "The right cost.")
    return Defect(name, *about, skills, tickets or {}, frozenset(), frozenset(), **fields)


def item(state="present", witness=None, of=None, skills=("delta",), **fields):
    states = dict.fromkeys(skills, State(state))
    return TicketItem(of or defect(), states, State(state), witness, **fields)


def ticket(number, *items, obstacles=(), url="https://example.org/{}", title="A title"):
    about = number and Ticket(number, title, url.format(number))
    return TicketStatus(about, list(items) or [item()], obstacles)


def printed(made, show_all=False):
    stream = io.StringIO()
    print_result(Terminal(stream), made, show_all)
    return stream.getvalue()


def as_markdown(made):
    return "".join(markdown.render(made))


def as_json(made):
    return json.loads("".join(json_report.render(made)))
