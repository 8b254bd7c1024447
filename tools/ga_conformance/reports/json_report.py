"""The report as JSON. specs/report.schema.json describes it."""

import json
from collections.abc import Iterator
from typing import Any

from ga_conformance import __version__
from ga_conformance.files import display_path
from ga_conformance.reports import summary
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.verdicts.result import Finding, Result, TicketStatus, Verdict

FORMAT = 1


def _ticket(status: TicketStatus) -> dict[str, Any]:
    about = (
        status.ticket._asdict() if status.ticket else {"number": None, "title": None, "url": None}
    )
    defects = [
        {
            "id": item.defect.id,
            "title": item.defect.title,
            "state": item.state,
            "skills": item.skills,
            "witness": item.witness and item.witness._asdict(),
            "side_effects": [effect._asdict() for effect in item.side_effects],
        }
        for item in status.items
    ]
    return {**about, "can_be_closed": status.can_be_closed, "defects": defects}


def overview(result: Result) -> dict[str, Any]:
    """Everything but the cells."""
    return {
        "format": FORMAT,
        "version": __version__,
        "suite_version": catalogue().version,
        "command": result.command,
        "space": result.space,
        "implementations": [participant._asdict() for participant in result.participants],
        "conclusion": summary.conclusion(result),
        "exit_status": result.exit_status,
        "compared": result.compared,
        "counts": {verdict: result.counts[verdict] for verdict in result.verdicts},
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


def _cell(finding: Finding, sides: tuple[str, str]) -> dict[str, Any]:
    return {
        "row": finding.row,
        "column": finding.column,
        "asked": finding.label,
        "verdict": finding.verdict,
        "red": finding.red,
        sides[0]: finding.expected,
        sides[1]: finding.actual,
        "defects": finding.defects,
        "note": finding.note,
        "file": finding.path and display_path(finding.path),
        "line": finding.line or None,
    }


def render(result: Result) -> Iterator[str]:
    """In pieces, a cell a line: a diff over a space can hold 100,000 of them."""
    sides = ("a", "b") if result.command == "diff" else ("expected", "actual")
    yield json.dumps(overview(result), indent=1).removesuffix("\n}") + ',\n "cells": ['
    counted = (finding for finding in result.findings if finding.verdict is not Verdict.THEORY)
    for position, finding in enumerate(counted):
        yield f"{',' if position else ''}\n  {json.dumps(_cell(finding, sides))}"
    yield "\n ]\n}\n"
