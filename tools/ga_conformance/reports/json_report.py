"""The report as JSON. specs/report.schema.json describes it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ga_conformance import __version__
from ga_conformance.commands.results.details import UNKNOWN
from ga_conformance.commands.results.result import Result, SkillRun, SpaceRun
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.commands.results.tickets import TicketStatus
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.grading import Mark
from ga_conformance.engine.items import Item
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.edits import Edit
from ga_conformance.reports import conclusion, findings, passages, scope, scores, tickets, titles
from ga_conformance.suite.model import Ticket
from ga_conformance.suite.plainness import plainness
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
    standing = {"can_be_closed": status.can_be_closed, "obstacles": tickets.in_the_way(status)}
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


def _edit(result: Result, item: Item, edit: Edit, with_examples: bool) -> dict[str, Any]:
    """Describe an edit by the real lines of its plainest answer. In a diff the old side is A."""
    questions = sorted(edit.marks, key=plainness)
    texts = [result.texts[question] for question in questions[:_EXAMPLES]]
    if result.sides and result.subject == 0:
        texts = [TextChange(text.question, text.new, text.old) for text in texts]
    examples = [{"question": t.question.as_json(), "old": t.old, "new": t.new} for t in texts]
    wanted = [mark.passage for mark in edit.marks[questions[0]]]
    return {
        "pieces": [p._asdict() for p in passages.pieces_of(texts[0].old, texts[0].new, wanted)],
        "answers": len(questions),
        "skills": list(dict.fromkeys(question.skill for question in questions)),
        "stands_out": len(questions) == 1 < len(result.text_findings),
        "red": item.blocks,
        "question": questions[0].as_json(),
        "examples": examples if with_examples else [],
    }


def _edits(result: Result) -> Iterator[dict[str, Any]]:
    owners = {edit: item for item in reversed(result.items_and_echoes) for edit in item.edits}
    for position, edit in enumerate(sorted(owners, key=lambda edit: len(edit.marks))):
        yield _edit(result, owners[edit], edit, with_examples=position < _EDITS_WITH_EXAMPLES)


def _item(result: Result, item: Item) -> dict[str, Any]:
    return {
        "number": item.number,
        "verdict": item.verdict,
        "red": item.blocks,
        "title": titles.title(result, item),
        "skills": item.skills,
        "answers": len(item.answers),
    }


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
    """Return everything but the edits and the cells."""
    return {
        "format": FORMAT,
        "version": __version__,
        "suite_version": result.suite_version,
        "command": result.command,
        "space": result.space,
        "implementations": [participant._asdict() for participant in result.participants],
        "conclusion": conclusion.conclusion(result),
        "exit_status": result.exit_status,
        "compared": result.compared,
        "counts": _counts(result, result.counts),
        "reasons": conclusion.reasons(result),
        "items": [_item(result, item) for item in result.items if item.number],
        **(_score(result) if isinstance(result, ScoreResult) else {}),
        "not_looked_at": scope.not_looked_at(result),
        "skills": [_skill(result, skill) for skill in result.skills],
        "skipped_skills": result.skipped_skills,
        "changed_code": [one._asdict() for one in result.changed_code],
        "spaces": [_space(result, run) for run in result.spaces],
        "overviews": [
            {**one._asdict(), "tables": [table._asdict() for table in one.tables]}
            for one in result.overviews
        ],
        "defects": {
            name: {"state": result.state_of(name), "skills": result.states_of(name)}
            for name in result.standings
        },
        "tickets": [_ticket(status) for status in result.tickets],
        "stale": result.stale,
        "problems": result.problems,
        "notices": result.notices + result.footnotes,
        "slowest": [
            {"seconds": round(seconds, 2), "implementation": name, "question": question.as_json()}
            for seconds, name, question in result.slowest
        ],
        "next_steps": [{"why": why, "command": command} for why, command in result.next_steps],
    }


def _cell(result: Result, finding: Finding, sides: list[str]) -> dict[str, Any]:
    """Describe one finding. `sides` are the keys of its two values."""
    right, (path, line) = findings.right_value(result, finding), finding.source or (None, None)
    return {
        "row": finding.row_id,
        "column": finding.cell,
        "asked": finding.label,
        "verdict": finding.verdict,
        "red": finding.blocks,
        **dict(zip(sides, findings.both_values(result, finding), strict=True)),
        **({} if right is UNKNOWN else {"right": right}),
        "seen": finding.change.has_value,
        "skill": finding.change.place.skill or None,
        "defects": finding.defects,
        "note": findings.note(finding),
        "file": display_path(path) if path else None,
        "line": line,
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
