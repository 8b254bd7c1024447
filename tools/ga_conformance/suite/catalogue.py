"""The specs that ship with the package, and the defects and tickets among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ga_conformance import registry
from ga_conformance.suite.loading import load_specs
from ga_conformance.suite.model import Defect, Row, Spec, Ticket
from ga_conformance.support.files import bundled

#: The suite version from which every cell and the text of each answer are compared.
WHOLE_ANSWERS = 2


@dataclass(frozen=True)
class Catalogue:
    specs: list[Spec]
    rows: list[Row]
    defects: dict[str, Defect]
    tickets: list[Ticket]
    #: Goes up with each release that adds rows or defects.
    version: int

    def evidence(self, defects: Iterable[str]) -> list[Row]:
        """The witnesses and controls of some defects."""
        entries = [self.defects[name] for name in defects]
        ids = {row for defect in entries for row in defect.witnesses | defect.controls}
        return [row for row in self.rows if row.id in ids]


def _newest_lesson_first(spec: Spec) -> tuple[int, int]:
    lesson = spec.suite.removeprefix("lesson-")
    return min((row.since for row in spec.rows), default=1), -int(lesson) if lesson.isdigit() else 0


@cache
def catalogue() -> Catalogue:
    specs = sorted(load_specs([bundled("specs")], bundled=True), key=_newest_lesson_first)
    rows = [row for spec in specs for row in spec.rows]
    found = {spec.defect.id: spec.defect for spec in specs if spec.defect}
    modelled = [name for pack in registry.packs() if pack.model for name in pack.model.defects]
    defects = {name: found[name] for name in modelled} | found
    # Programs may hold on to the places of the first tickets.
    listed = {ticket.number: ticket for spec in specs for ticket in spec.tickets}
    by_age = sorted(defects.values(), key=lambda defect: -defect.since)
    age = {number: defect.since for defect in by_age for number in defect.tickets}
    tickets = [listed[number] for number in sorted(age.keys() & listed, key=lambda n: (age[n], n))]
    return Catalogue(specs, rows, defects, tickets, max(WHOLE_ANSWERS, *(r.since for r in rows)))
