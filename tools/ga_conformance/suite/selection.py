"""Which rows a run covers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ga_conformance.errors import UserError
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.loading import check_unique, load_specs
from ga_conformance.suite.model import Row


class Selection(NamedTuple):
    rows: list[Row]
    #: Suites of which every row is here, so that a baseline entry for another is stale.
    whole_suites: set[str]


def _matching(rows: Sequence[Row], wanted: Sequence[str]) -> list[Row]:
    """The rows with one of these ids, or failing that with this text in their id or question."""
    chosen: set[Row] = set()
    for text in wanted:
        found = [row for row in rows if row.id == text] or [
            row for row in rows if text.lower() in f"{row.id}\n{row.label}".lower()
        ]
        if not found:
            raise UserError(f"--only '{text}' matches no row's id or text")
        chosen.update(found)
    return [row for row in rows if row in chosen or not wanted]


def select(
    paths: Sequence[Path] = (), with_bundled: bool = False, only: Sequence[str] = ()
) -> Selection:
    rows = list(catalogue().rows) if with_bundled or not paths else []
    rows += [row for spec in load_specs(paths) for row in spec.rows]
    check_unique(rows)
    chosen = _matching(rows, only)
    ids = {row.id for row in chosen}
    partial = {row.suite for row in (*rows, *catalogue().rows) if row.id not in ids}
    return Selection(chosen, {row.suite for row in chosen} - partial)
