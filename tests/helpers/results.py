"""Results made by hand, for what a run of the toy suite cannot easily show.

Only the findings are made up. The engine gathers them into items, as it does in a run.
"""

import io
import json
import re
from collections import Counter
from pathlib import Path

from common import ROOT
from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.result import (
    DiffResult,
    Participant,
    Result,
    SkillRun,
    TicketsResult,
)
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus
from ga_conformance.engine.change import WHOLE_TEXT, Change, Place
from ga_conformance.engine.findings import Finding, Gating, Verdict
from ga_conformance.engine.grouping import items_of
from ga_conformance.engine.ideas import Idea, Theme
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import Standing, State
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.oracles.registry import Depth
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import json_report, markdown
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.suite.model import Defect, Expectation, Row, Ticket

SCHEMA = json.loads((ROOT / "specs/report.schema.json").read_bytes())
KINDS = {kind.command: kind for kind in (Result, DiffResult, TicketsResult)}
KIND_OF_CHANGE = {
    "pass": ChangeKind.SAME,
    "same": ChangeKind.SAME,
    "known": ChangeKind.KNOWN,
    "fixed": ChangeKind.FIXED,
    "explained": ChangeKind.FIXED,
    "regressed": ChangeKind.WRONG,
    "unexplained": ChangeKind.WRONG,
    "review": ChangeKind.UNPROVED,
    "skipped": ChangeKind.MISSING,
    "error": ChangeKind.FAILED,
}


def result(*findings, command="check", edits=(), states=(), stale=(), **fields):
    """A run of 100 quiet cells and these findings.

    `edits` are what `edit` returns, and `states` gives each defect's state in each skill.
    """
    names = ["old", "new"] if command == "diff" else ["build"]
    made = KINDS[command](2, [Participant(name, name, {}) for name in names], **fields)
    made.subject = fields.get("subject", len(names) - 1)
    made.findings = list(findings)
    made.text_findings = [text for texts in edits for text in texts]
    made.texts = {
        text.question: TextChange(text.question, text.change.was, text.change.now)
        for text in made.text_findings
    }
    made.counts = Counter(one.verdict for one in made.findings + made.text_findings)
    made.counts[made.verdicts[0]] += 100
    standings = {}
    for name, by_skill in dict(states).items():
        made.standings[name] = {skill: Standing(State(state)) for skill, state in by_skill.items()}
        standings |= {Cause(name, skill): one for skill, one in made.standings[name].items()}
    others = [Item(Idea(Theme.STALE, Verdict.REVIEW, Gating.BLOCKS), stale=stale)] if stale else []
    made.items = items_of(made.findings, made.text_findings, made.texts, standings, others)
    return made


def finding(
    verdict,
    row="suite/row",
    *defects,
    gating=None,
    cell="cost",
    was=1,
    now=2,
    skill="delta",
    question=None,
    path=Path("specs/suite.yaml"),
    line=1,
    bundled=True,
    table="A table",
    label=None,
    reason=None,
    detail="",
    topic="",
):
    """The finding of a spec's value or, with `row=None` and a question, of an answer's cell.

    Findings of one verdict make one item for each `cell`. A fix is of `slip` unless it names one.
    """
    kind = KIND_OF_CHANGE[verdict]
    if kind is ChangeKind.FIXED:
        defects = defects or ["slip"]
    causes = frozenset(Cause(name, skill) for name in defects)
    expected = (Expectation(cell, was, line, None),)
    spec = row and Row(row, label or row, {}, expected, path, line, table, bundled, question)
    place = Place(skill, cell, question, spec, table)
    change = Change(place, kind, was, now, causes, reason=reason, detail=detail, topic=topic)
    gating = Gating[gating or ("CLEAN" if verdict in ("pass", "known", "same") else "BLOCKS")]
    return Finding(change, skill, Verdict(verdict), gating, reason, detail, causes)


def text_finding(question, old, new, gating="BLOCKS"):
    place, reason = Place(question.owner, WHOLE_TEXT, question), Reason.TEXT_CHANGED
    change = Change(place, ChangeKind.UNPROVED, old, new, reason=reason, detail=old)
    return Finding(change, place.skill, Verdict.REVIEW, Gating[gating], reason, old)


def edit(old="fret", new="position", answers=1, skill="CapoSkill", gating="BLOCKS"):
    """The findings of some texts in which one word has changed. In a diff they may be ALLOWED."""
    return [
        text_finding(
            Question(skill, f"song {number} in {old}"),
            f"Song {number}.\nPut it at {old} two.",
            f"Song {number}.\nPut it at {new} two.",
            gating,
        )
        for number in range(answers)
    ]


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


def words(text):
    return " ".join(text.split())


def everywhere(made):
    """The terminal's and the Markdown report's words, less the latter's markup."""
    return words(printed(made)), words(re.sub(r"[`\\]", "", as_markdown(made)))
