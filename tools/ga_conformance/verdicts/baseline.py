"""The baseline: what has been accepted about an implementation, and its file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ga_conformance import shapes
from ga_conformance.errors import unknown
from ga_conformance.skills import SKILLS
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.defects import read_skills
from ga_conformance.suite.rows import SUITE_VERSION
from ga_conformance.text import quoted
from ga_conformance.yaml_nodes import Node, load_yaml

FORMAT = 1
_SECTIONS = ("fixed", "partly_fixed", "skipped", "changes")
_LAST_KEY = "end"
#: YAML allows no longer key on the line of its value.
_LONGEST_PLAIN_KEY = 1000


class Change(NamedTuple):
    value: str
    reason: str


@dataclass
class Baseline:
    suite_version: int
    #: Defect to the skills in which it is wholly fixed.
    fixed: dict[str, list[str]] = field(default_factory=dict)
    #: Defect to the cells that are fixed so far, with their values.
    partly_fixed: dict[str, dict[str, str]] = field(default_factory=dict)
    #: `skill: cell` for each cell that the implementation cannot show.
    skipped: set[str] = field(default_factory=set)
    changes: dict[str, Change] = field(default_factory=dict)


def _defects(node: Node | None, what: str) -> dict[str, Node]:
    return node.fields(what, (), catalogue().defects, noun="defect") if node else {}


def _cell_values(node: Node) -> dict[str, str]:
    return {cell: value.text("a cell's value") for cell, value in node.mapping("cells").items()}


def _skipped(node: Node) -> Iterator[str]:
    for skill, cells in node.fields("'skipped'", (), SKILLS, noun="skill").items():
        for cell in cells.typed(shapes.TEXTS, "the skipped cells"):
            if cell not in SKILLS[skill].cells:
                raise cells.error(unknown("cell", cell, SKILLS[skill].cells))
            yield f"{skill}: {cell}"


def _changes(node: Node) -> dict[str, Change]:
    changes: dict[str, Change] = {}
    for item in node.items("'changes'"):
        entry = item.fields("a change", ("reason", "cells"))
        for cell, value in _cell_values(entry["cells"]).items():
            if cell in changes:
                raise entry["cells"].mapping("cells")[cell].error(f"duplicate cell '{cell}'")
            changes[cell] = Change(value, entry["reason"].text("'reason'"))
    return changes


def read_baseline(path: Path) -> Baseline:
    root = load_yaml(path)
    root.check_format("the baseline", FORMAT)
    fields = root.fields("the baseline", ("format", "suite_version"), (*_SECTIONS, _LAST_KEY))
    if _LAST_KEY not in fields or fields[_LAST_KEY].value != "baseline":
        raise root.error("the baseline is truncated: it lacks its last line, `end: baseline`")
    version = fields["suite_version"].typed(SUITE_VERSION, "'suite_version'")
    if version > catalogue().version:
        raise fields["suite_version"].error(
            f"the baseline is from suite version {version}, newer than {catalogue().version}; "
            "upgrade ga-conformance"
        )
    fixed = _defects(fields.get("fixed"), "'fixed'")
    partly = _defects(fields.get("partly_fixed"), "'partly_fixed'")
    for name, node in fixed.items():
        for skill in read_skills(node):
            if skill not in catalogue().defects[name].skills:
                raise node.error(
                    unknown(f"skill of {name},", skill, catalogue().defects[name].skills)
                )
    return Baseline(
        version,
        {name: list(read_skills(node)) for name, node in fixed.items()},
        {name: _cell_values(node) for name, node in partly.items()},
        set(_skipped(fields["skipped"])) if "skipped" in fields else set(),
        _changes(fields["changes"]) if "changes" in fields else {},
    )


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[A-Za-z0-9][\w./-]*", text, re.ASCII) else quoted(text)


def _cell_lines(cells: dict[str, str], indent: str) -> Iterator[str]:
    for cell, value in sorted(cells.items()):
        key = quoted(cell)
        key = key if len(key.encode()) < _LONGEST_PLAIN_KEY else f"? {key}\n{indent}"
        yield f"{indent}{key}: {_scalar(value)}"


def _lines(baseline: Baseline) -> Iterator[str]:
    yield "# Written by `ga-conformance accept`. Review it like code."
    yield f"format: {FORMAT}"
    yield f"suite_version: {baseline.suite_version}"
    yield "fixed:"
    for name, skills in sorted(baseline.fixed.items()):
        yield f"  {name}: [{', '.join(sorted(skills))}]"
    yield "partly_fixed:"
    for name, cells in sorted(baseline.partly_fixed.items()):
        yield f"  {name}:"
        yield from _cell_lines(cells, "    ")
    yield "skipped:"
    skipped: dict[str, list[str]] = defaultdict(list)
    for skill, _, cell in sorted(entry.partition(": ") for entry in baseline.skipped):
        skipped[skill].append(cell)
    yield from (f"  {skill}: [{', '.join(names)}]" for skill, names in skipped.items())
    yield "changes:"
    by_reason: dict[str, dict[str, str]] = defaultdict(dict)
    for cell, change in baseline.changes.items():
        by_reason[change.reason][cell] = change.value
    for reason, cells in sorted(by_reason.items()):
        yield f"  - reason: {_scalar(reason)}"
        yield "    cells:"
        yield from _cell_lines(cells, "      ")
    yield f"{_LAST_KEY}: baseline"


def baseline_text(baseline: Baseline) -> str:
    return "\n".join(_lines(baseline)) + "\n"
