"""Everything that the page shows, in columns: a run can hold 200,000 cells that moved."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from ga_conformance import __version__
from ga_conformance.reports import edits, scope, summary, tickets
from ga_conformance.reports.page import answers
from ga_conformance.reports.summary import Group
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result, SkillRun, SpaceMap
from ga_conformance.results.tickets import TicketItem, TicketStatus
from ga_conformance.support.text import clip, shown
from ga_conformance.texts.changes import TextChange

_LONGEST_VALUE = 2000
_LONGEST_NOTE = 8000
#: In a column of indexes: no value, or on a map the same value as the first side's.
_NONE = -1

Item = TypeVar("Item", bound=Hashable)


class _Pool(Generic[Item]):
    """Gives each distinct item a number."""

    def __init__(self) -> None:
        self._numbers: dict[Item, int] = {}

    def __call__(self, item: Item) -> int:
        return self._numbers.setdefault(item, len(self._numbers))

    @property
    def items(self) -> list[Item]:
        return list(self._numbers)


def _steps(numbers: Iterable[int]) -> list[int]:
    """Each number less the one before, which compresses where they rise evenly."""
    found, last = [], 0
    for number in numbers:
        found.append(number - last)
        last = number
    return found


def _cells(findings: Sequence[Finding], groups: Sequence[Group]) -> dict[str, Any]:
    group_of = {id(f): number for number, group in enumerate(groups) for f in group.findings}
    values, places, tables, rows = _Pool[str](), _Pool[str](), _Pool[str](), _Pool[str]()
    kinds = _Pool[tuple[Any, ...]]()
    by_repr: dict[str, int] = {}

    def value(finding: Finding, given: Any) -> int:
        if not finding.has_value:
            return _NONE
        if (key := repr(given)) not in by_repr:
            by_repr[key] = values(clip(shown(given), _LONGEST_VALUE))
        return by_repr[key]

    def kind(f: Finding) -> int:
        group, note = group_of.get(id(f), _NONE), clip(summary.note(f), _LONGEST_NOTE)
        return kinds((f.column, f.verdict, tuple(f.defects), f.skill, group, note))

    firsts: dict[str, Finding] = {}
    for finding in findings:
        firsts.setdefault(finding.row, finding)
    columns = {
        "row": _steps(rows(f.row) for f in findings),
        "kind": [kind(f) for f in findings],
        "expected": [value(f, f.expected) for f in findings],
        "actual": [value(f, f.actual) for f in findings],
        "place": [places(summary.portable_location(f)) for f in findings],
        "rowLabels": [summary.asked(f) for f in firsts.values()],
        "rowTables": [tables(f.table) for f in firsts.values()],
    }
    pools = {"values": values, "places": places, "tables": tables, "rowIds": rows}
    return {**columns, "kinds": kinds.items, **{name: pool.items for name, pool in pools.items()}}


def _group(group: Group) -> dict[str, Any]:
    keys = ("verdict", "status", "cause", "about", "skills", "red", "excuse")
    examples = list(dict.fromkeys(finding.row for finding in group.examples(2)))
    return {"examples": examples, **{key: getattr(group, key) for key in keys}}


def _edits(result: Result) -> dict[str, Any]:
    changes = _Pool[TextChange]()
    found = [
        {
            "pieces": edit.pieces,
            "amount": edits.amount([edit]),
            "standsOut": edits.STANDS_OUT if edit.stands_out else "",
            "answers": _steps(map(changes, edit.changes)),
        }
        for edit in result.edits
    ]
    return {
        "edits": found,
        "answers": answers.packed(changes.items),
        "notGated": "" if result.edits_gate else edits.NOT_GATED,
    }


def _skill(skill: SkillRun) -> dict[str, Any]:
    keys = ("name", "depth", "ga_class", "left_out", "untested", "questions", "counts", "text")
    return {key: getattr(skill, key) for key in keys}


def _item(status: TicketStatus, item: TicketItem) -> dict[str, Any]:
    facts = []
    if witness := item.witness:
        facts.append(("asked", f"{witness.asked} ({witness.cell})"))
        values = tickets.values(item, witness).items()
        facts += [(label, clip(tickets.in_words(v), _LONGEST_VALUE)) for label, v in values]
    effect = item.defect.side_effect if item.side_effects else None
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
        "obstacles": status.obstacles,
        "caveat": tickets.caveat(status),
        "items": [_item(status, item) for item in status.items],
    }


def _map(found: SpaceMap) -> dict[str, Any]:
    space, (first, second) = found.space, found.sides
    kinds = _Pool[tuple[str, str]]()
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
    groups = summary.groups(result)
    return {
        "isDiff": bool(result.sides),
        "gates": result.gates,
        "subject": result.participants[result.subject].name,
        "sides": {verdict: summary.names_of_sides(result, verdict) for verdict in Verdict},
        "verdicts": result.verdicts,
        "problems": result.problems,
        "stale": result.stale,
        "notLookedAt": scope.not_looked_at(result, in_full=True),
        "footnotes": [*summary.footnotes(result), f"Made by ga-conformance {__version__}."],
        "groups": [_group(group) for group in groups],
        "cells": _cells(result.findings, groups),
        **_edits(result),
        "states": [(name, result.state_of(name), skills) for name, skills in result.states.items()],
        "skills": [_skill(skill) for skill in result.skills],
        "spaces": [(run.space.name, run.space.about, run.counts) for run in result.spaces],
        "overviews": result.overviews,
        "tickets": [_ticket(status) for status in result.tickets],
        "maps": [_map(found) for found in result.maps if _is_whole(found)],
    }
