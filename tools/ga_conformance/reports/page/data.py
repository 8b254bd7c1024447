"""Everything that the page's script shows."""

from typing import Any

from ga_conformance import __version__
from ga_conformance.commands.results.maps import SpaceMap
from ga_conformance.commands.results.result import Result, SkillRun
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus
from ga_conformance.engine.standings import State
from ga_conformance.reports import examples, scope, summary, tickets
from ga_conformance.reports.page.cells import cell_data
from ga_conformance.reports.page.columns import NONE, Pool
from ga_conformance.reports.page.items import LONGEST_VALUE, item_data, section_sizes
from ga_conformance.reports.page.score import score_data
from ga_conformance.support.text import clip, shown


def _skill(skill: SkillRun) -> dict[str, Any]:
    keys = ("name", "depth", "ga_class", "left_out", "untested", "questions", "text")
    return {key: getattr(skill, key) for key in keys}


def _defect(status: TicketStatus, item: TicketItem) -> dict[str, Any]:
    facts = []
    if witness := item.witness:
        facts.append(("asked", f"{witness.asked} ({witness.cell})"))
        values = tickets.values(item, witness).items()
        facts += [(label, clip(tickets.in_words(v), LONGEST_VALUE)) for label, v in values]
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
        "items": [_defect(status, item) for item in status.items],
    }


def _map(found: SpaceMap) -> dict[str, Any]:
    """Describe a map. The second side has no entry where its value is the first side's."""
    space, (first, second) = found.space, found.sides
    kinds = Pool[tuple[str, str]]()
    cells = {
        name: [values, [NONE if a == b else b for a, b in zip(values, second[name], strict=True)]]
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
        "values": [clip(shown(value), LONGEST_VALUE) for value in found.values],
        "cells": cells,
    }


def _is_whole(found: SpaceMap) -> bool:
    return bool(found.space.grid) and len(found.verdicts) == len(found.space.questions)


def page_data(result: Result) -> dict[str, Any]:
    is_text_allowed = any(map(examples.is_allowed_text, result.items))
    return {
        "isDiff": bool(result.sides),
        "sides": examples.old_and_new_side(result),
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
        "items": [item_data(result, item) for item in result.items],
        "sectionSizes": section_sizes(result),
        "aboutText": scope.TEXT_DOES_NOT_GATE if is_text_allowed else "",
        "cells": cell_data(result),
        "score": score_data(result) if isinstance(result, ScoreResult) else None,
        "skills": [_skill(skill) for skill in result.skills],
        "spaces": [(run.space.name, run.space.about, run.counts) for run in result.spaces],
        "overviews": result.overviews,
        "tickets": [_ticket(status) for status in result.tickets],
        "maps": [_map(found) for found in result.maps if _is_whole(found)],
    }
