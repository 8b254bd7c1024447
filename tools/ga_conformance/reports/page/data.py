"""Everything that the page shows, in columns: a run can hold 200,000 cells that moved."""

from collections.abc import Sequence
from typing import Any

from ga_conformance import __version__
from ga_conformance.commands.results.details import UNKNOWN
from ga_conformance.commands.results.maps import SpaceMap
from ga_conformance.commands.results.result import Result, SkillRun
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import State
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import examples, findings, passages, scope, summary, tickets, titles
from ga_conformance.reports.page import answers
from ga_conformance.reports.page.columns import Pool, steps
from ga_conformance.reports.page.score import score_data
from ga_conformance.suite.plainness import plainness
from ga_conformance.support.text import clip, shown

_LONGEST_VALUE = 2000
_LONGEST_NOTE = 8000
_EXAMPLES = 2
#: In a column of indexes: no value, or on a map the same value as the first side's.
_NONE = -1


def _labelled(result: Result, finding: Finding) -> tuple[tuple[str, str, str], Any]:
    old, new = result.sides or ("was", "now")
    right = findings.values(result, finding).get("right", UNKNOWN)
    return (old, new, "" if right is UNKNOWN else "right"), right


def _cells(result: Result, items: Sequence[Item]) -> dict[str, Any]:
    item_of = {id(f): number for number, item in enumerate(items) for f in item.findings}
    values, places, tables, rows = Pool[str](), Pool[str](), Pool[str](), Pool[str]()
    kinds, asked, by_repr = Pool[tuple[Any, ...]](), Pool[Question](), dict[str, int]()
    every = result.findings
    labelled = [_labelled(result, finding) for finding in every]

    pairs = [findings.both_values(result, finding) for finding in every]

    def value(finding: Finding, given: Any) -> int:
        if not finding.change.has_value or given is UNKNOWN:
            return _NONE
        if (key := repr(given)) not in by_repr:
            by_repr[key] = values(clip(shown(given), _LONGEST_VALUE))
        return by_repr[key]

    shown_whole = {id(f) for item in items for own in item.examples(_EXAMPLES) for f in own}

    def kind(f: Finding, labels: tuple[str, ...]) -> int:
        words = findings.unreadable_lines(result, f) if id(f) in shown_whole else []
        note = clip("\n".join(filter(None, [findings.note(f), *words])), _LONGEST_NOTE)
        item = item_of.get(id(f), _NONE)
        return kinds((f.cell, f.verdict, tuple(f.defects), f.skill, item, note, labels))

    firsts: dict[str, Finding] = {}
    for finding in every:
        firsts.setdefault(finding.row_id, finding)
    columns = {
        "row": steps(rows(f.row_id) for f in every),
        "answer": steps(next(map(asked, f.answers), _NONE) for f in every),
        "kind": [kind(f, labels) for f, (labels, _) in zip(every, labelled, strict=True)],
        "expected": [value(f, both[0]) for f, both in zip(every, pairs, strict=True)],
        "actual": [value(f, both[1]) for f, both in zip(every, pairs, strict=True)],
        "right": [value(f, right) for f, (_, right) in zip(every, labelled, strict=True)],
        "place": [places(findings.portable_location(f)) for f in every],
        "rowLabels": [findings.asked(f) for f in firsts.values()],
        "rowTables": [tables(f.change.place.table) for f in firsts.values()],
    }
    pools = {"values": values, "places": places, "tables": tables, "rowIds": rows}
    return {**columns, "kinds": kinds.items, **{name: pool.items for name, pool in pools.items()}}


def _cause(result: Result, item: Item) -> dict[str, Any]:
    return {
        "verdict": item.verdict,
        "status": titles.status(item),
        "cause": titles.what_changed(result, item),
        "about": "" if item.stale else " ".join(examples.remarks(result, item)),
        "skills": item.skills,
        "red": item.blocks,
        "number": item.number,
        "amount": titles.amount(item),
        "warnings": examples.warnings(result, item),
        "stale": item.stale,
        "isOld": False,
        "isEdit": not (item.findings or item.stale),
        "size": len(item.answers or item.findings or item.stale),
        "examples": [
            own[0].row_id for own in item.examples(_EXAMPLES) if not own[0].change.is_of_text
        ],
    }


def _edits(result: Result, items: Sequence[Item]) -> dict[str, Any]:
    changes, edits = Pool[TextChange](), []
    for number, item in enumerate(items):
        for edit in item.edits:
            texts = [result.texts[question] for question in sorted(edit.marks, key=plainness)]
            wanted = [mark.passage for mark in edit.marks[texts[0].question]]
            pieces = passages.pieces_of(texts[0].old, texts[0].new, wanted)
            numbers = steps(map(changes, texts))
            edits.append({"cause": number, "pieces": pieces, "remarks": [], "answers": numbers})
    is_allowed = any(not finding.needs_accepting for finding in result.text_findings)
    return {
        "edits": edits,
        "answers": answers.packed(changes.items),
        "notGated": scope.TEXT_DOES_NOT_GATE if is_allowed else "",
    }


def _skill(skill: SkillRun) -> dict[str, Any]:
    keys = ("name", "depth", "ga_class", "left_out", "untested", "questions", "text")
    return {key: getattr(skill, key) for key in keys}


def _item(status: TicketStatus, item: TicketItem) -> dict[str, Any]:
    facts = []
    if witness := item.witness:
        facts.append(("asked", f"{witness.asked} ({witness.cell})"))
        values = tickets.values(item, witness).items()
        facts += [(label, clip(tickets.in_words(v), _LONGEST_VALUE)) for label, v in values]
    is_due = item.side_effects or item.state in (State.FIXED, State.PARTLY_FIXED)
    effect = item.defect.side_effect if is_due else None
    return {
        "id": item.defect.id,
        "title": item.defect.title,
        "state": item.state,
        "skills": item.skills,
        "coverage": tickets.coverage(status, item),
        "vouched": item.vouched,
        "facts": facts,
        "warning": effect and effect.description,
        "callers": [f"{e.asked}: {tickets.side_effect(e)}" for e in item.side_effects],
    }


def _ticket(status: TicketStatus) -> dict[str, Any]:
    ticket, waiting = status.ticket, "unknown" if tickets.is_unseen(status) else "present"
    return {
        "name": tickets.name(status),
        "key": str(ticket.number) if ticket else "none",
        "title": ticket.title if ticket else "Defects, or parts of them, that no ticket covers",
        "url": ticket.url if ticket else "",
        "standing": tickets.standing(status) if ticket else "",
        "state": "fixed" if status.can_be_closed else waiting,
        "progress": tickets.progress(status),
        "obstacles": tickets.in_the_way(status),
        "caveat": tickets.caveat(status),
        "items": [_item(status, item) for item in status.items],
    }


def _map(found: SpaceMap) -> dict[str, Any]:
    space, (first, second) = found.space, found.sides
    kinds = Pool[tuple[str, str]]()
    cells = {
        name: [values, [_NONE if a == b else b for a, b in zip(values, second[name], strict=True)]]
        for name, values in first.items()
    }
    return {
        "name": space.name,
        "about": space.about,
        "skill": space.skill,
        "grid": space.grid and space.grid._asdict(),
        "subjects": [question.subject for question in space.questions],
        "points": [kinds(point) for point in zip(found.verdicts, found.causes, strict=True)],
        "kinds": kinds.items,
        "values": [clip(shown(value), _LONGEST_VALUE) for value in found.values],
        "cells": cells,
    }


def _is_whole(found: SpaceMap) -> bool:
    return bool(found.space.grid) and len(found.verdicts) == len(found.space.questions)


def page_data(result: Result) -> dict[str, Any]:
    items, moved = result.items, tickets.moved_defects(result)
    return {
        "isDiff": bool(result.sides),
        "gates": result.gates,
        "subject": result.participants[result.subject].name,
        "verdicts": result.verdicts,
        "problems": result.problems,
        "notLookedAt": scope.not_looked_at(result),
        "footnotes": [
            *result.notices,
            *summary.footnotes(result),
            f"Made by ga-conformance {__version__}.",
        ],
        "causes": [_cause(result, item) for item in items],
        "cells": _cells(result, items),
        **_edits(result, items),
        "moved": [(name, state, result.states_of(name)) for name, state in moved.items()],
        "score": score_data(result) if isinstance(result, ScoreResult) else None,
        "skills": [_skill(skill) for skill in result.skills],
        "spaces": [(run.space.name, run.space.about, run.counts) for run in result.spaces],
        "overviews": result.overviews,
        "tickets": [_ticket(status) for status in result.tickets],
        "maps": [_map(found) for found in result.maps if _is_whole(found)],
    }
