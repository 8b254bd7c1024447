"""The report as JSON. specs/report.schema.json describes it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ga_conformance import __version__
from ga_conformance.reports import conclusion, findings, scope, scores
from ga_conformance.reports.items import Item, items_of
from ga_conformance.results.details import UNKNOWN
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result, SkillRun, SpaceRun
from ga_conformance.results.scores import Mark, ScoreResult
from ga_conformance.results.tickets import TicketStatus
from ga_conformance.suite.model import Ticket
from ga_conformance.support.files import display_path

FORMAT = 1
_EXAMPLES = 3
#: Later edits name a question, but hold no whole answer.
_EDITS_WITH_EXAMPLES = 100


def _ticket(status: TicketStatus) -> dict[str, Any]:
    about = status.ticket._asdict() if status.ticket else dict.fromkeys(Ticket._fields)
    defects = [
        {
            "id": item.defect.id,
            "title": item.defect.title,
            "state": item.state,
            "skills": item.skills,
            "witness": item.witness and item.witness._asdict(),
            "side_effects": [effect._asdict() for effect in item.side_effects],
            "vouched": item.vouched or None,
        }
        for item in status.items
    ]
    standing = {"can_be_closed": status.can_be_closed, "obstacles": status.obstacles}
    return {**about, **standing, "defects": defects}


def _counts(result: Result, counts: Counter[Verdict]) -> dict[Verdict, int]:
    return {verdict: counts[verdict] for verdict in result.verdicts}


def _skill(result: Result, skill: SkillRun) -> dict[str, Any]:
    return {
        "name": skill.name,
        "depth": skill.depth,
        "class": skill.ga_class,
        "left_out": skill.left_out or None,
        "questions": skill.questions,
        "untested": skill.untested,
        "text": skill.text,
        "counts": _counts(result, skill.counts),
    }


def _space(result: Result, run: SpaceRun) -> dict[str, Any]:
    return {
        "name": run.space.name,
        "about": run.space.about,
        "skill": run.space.skill,
        "counts": _counts(result, run.counts),
        "known": dict(sorted(run.known.items())),
    }


def _edits(result: Result) -> Iterator[dict[str, Any]]:
    for position, edit in enumerate(result.edits):
        examples = edit.changes[: _EXAMPLES if position < _EDITS_WITH_EXAMPLES else 0]
        yield {
            "pieces": [piece._asdict() for piece in edit.pieces],
            "answers": len(edit.changes),
            "skills": edit.skills,
            "stands_out": edit.stands_out,
            "red": bool(result.red_edits),
            "question": edit.changes[0].question.as_json(),
            "examples": [
                {"question": change.question.as_json(), "old": change.old, "new": change.new}
                for change in examples
            ],
        }


def _item(item: Item) -> dict[str, Any]:
    about = {"number": item.number, "verdict": item.verdict, "title": item.title}
    return {**about, "skills": item.skills, "answers": len(item.answers)}


def _score(result: ScoreResult) -> dict[str, Any]:
    marks = scores.by_skill(result)
    ranking = [
        {
            "defect": defect.id,
            "title": defect.title,
            "tickets": list(defect.tickets),
            "where": defect.where,
            "spoils": spoils,
            "question": example.question.as_json(),
            "got": example.got,
            "right": example.right,
        }
        for defect, spoils, example in result.ranking
    ]
    by_skill = [{"skill": skill, **{mark: own[mark] for mark in Mark}} for skill, own in marks]
    return {"score": by_skill, "ranking": ranking}


def overview(result: Result) -> dict[str, Any]:
    """Everything but the edits and the cells."""
    items = items_of(result)
    return {
        "format": FORMAT,
        "version": __version__,
        "suite_version": result.suite_version,
        "command": result.command,
        "space": result.space,
        "implementations": [participant._asdict() for participant in result.participants],
        "conclusion": conclusion.conclusion(result, items),
        "exit_status": result.exit_status,
        "compared": result.compared,
        "counts": _counts(result, result.counts),
        "reasons": conclusion.reasons(result),
        "items": [_item(item) for item in items if item.red],
        **(_score(result) if isinstance(result, ScoreResult) else {}),
        "not_looked_at": scope.not_looked_at(result),
        "skills": [_skill(result, skill) for skill in result.skills],
        "spaces": [_space(result, run) for run in result.spaces],
        "overviews": [
            {**one._asdict(), "tables": [table._asdict() for table in one.tables]}
            for one in result.overviews
        ],
        "defects": {
            name: {"state": result.state_of(name), "skills": skills}
            for name, skills in result.states.items()
        },
        "tickets": [_ticket(status) for status in result.tickets],
        "stale": result.stale,
        "problems": result.problems,
        "notices": result.notices,
        "slowest": [
            {"seconds": round(seconds, 2), "implementation": name, "question": question.as_json()}
            for seconds, name, question in result.slowest
        ],
        "next_steps": [{"why": why, "command": command} for why, command in result.next_steps],
    }


def _cell(result: Result, finding: Finding, sides: list[str]) -> dict[str, Any]:
    right = findings.right_value(result, finding)
    return {
        "row": finding.row,
        "column": finding.column,
        "asked": finding.label,
        "verdict": finding.verdict,
        "red": finding.red,
        sides[0]: finding.expected,
        sides[1]: finding.actual,
        **({} if right is UNKNOWN else {"right": right}),
        "seen": finding.has_value,
        "skill": finding.skill or None,
        "defects": finding.defects,
        "note": finding.note,
        "file": finding.path and display_path(finding.path),
        "line": finding.line or None,
    }


def _list(key: str, items: Iterator[dict[str, Any]]) -> Iterator[str]:
    yield f',\n "{key}": ['
    for position, item in enumerate(items):
        yield f"{',' if position else ''}\n  {json.dumps(item)}"
    yield "\n ]"


def render(result: Result) -> Iterator[str]:
    """In pieces, an edit or a cell a line: a run over a space can hold 100,000 of them."""
    sides = [side.lower() for side in result.sides] or ["expected", "actual"]
    yield json.dumps(overview(result), indent=1).removesuffix("\n}")
    yield from _list("edits", _edits(result))
    counted = (finding for finding in result.findings if finding.verdict is not Verdict.THEORY)
    yield from _list("cells", (_cell(result, finding, sides) for finding in counted))
    yield "\n}\n"
