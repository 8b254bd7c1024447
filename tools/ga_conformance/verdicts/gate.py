"""Which verdicts are red, given what the baseline has accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ga_conformance.implementations.base import Implementation
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.text import plain
from ga_conformance.verdicts.baseline import Baseline
from ga_conformance.verdicts.judge import Judged
from ga_conformance.verdicts.result import Cause, Verdict
from ga_conformance.verdicts.states import counts_as_evidence

CAME_BACK = "an accepted fix is undone"
NEWER = "newer than the baseline, so it does not gate until the next accept"


def _toward(start: str, accepted: str, now: str) -> bool:
    """Whether a total has slid from its accepted value back towards the pin's."""
    if not all(text.isdecimal() for text in (start, accepted, now)):
        return False
    return abs(int(now) - int(start)) < abs(int(accepted) - int(start))


@dataclass
class Gate:
    baseline: Baseline = field(default_factory=lambda: Baseline(catalogue().version))
    allow_fixed: bool = False

    @property
    def defects(self) -> set[str]:
        return {*self.baseline.fixed, *self.baseline.partly_fixed}

    def accepts(self, cause: Cause) -> bool:
        """Whether the defect is accepted as wholly fixed in that skill."""
        accepted = self.baseline.fixed.get(cause.defect, [])
        covered = catalogue().defects[cause.defect].skills
        return cause.skill in accepted if cause.skill in covered else set(covered) <= set(accepted)

    def lets_through(self, cause: Cause) -> bool:
        is_new = catalogue().defects[cause.defect].since > self.baseline.suite_version
        return self.allow_fixed or is_new or self.accepts(cause)

    def take_intended_changes(self, cells: Sequence[Judged]) -> set[str]:
        """Turn the regressions that were accepted with a reason into passes; return their ids."""
        taken = set()
        for finding in (cell.finding for cell in cells):
            change = self.baseline.changes.get(finding.id)
            if change and finding.has_value and change.value == plain(finding.actual):
                if finding.actual != finding.expected:
                    taken.add(finding.id)
                if finding.verdict is Verdict.REGRESSED:
                    finding.verdict, finding.note = Verdict.PASS, f"accepted: {change.reason}"
        return taken

    def colour(self, cell: Judged) -> None:
        finding = cell.finding
        if came_back := self._came_back(cell):
            finding.verdict, finding.causes, finding.note = Verdict.REGRESSED, came_back, CAME_BACK
        if finding.verdict is Verdict.FIXED:
            finding.red = not all(
                self.lets_through(cause) or self._is_listed(cause, cell) for cause in finding.causes
            )
        elif finding.verdict is Verdict.SKIPPED:
            finding.red = finding.topic not in self.baseline.skipped
        else:
            finding.red = finding.verdict in (Verdict.REGRESSED, Verdict.ERROR)
        is_newer = cell.row.since > self.baseline.suite_version
        if finding.red and is_newer and finding.verdict is not Verdict.ERROR:
            finding.red, finding.note = False, NEWER

    def _is_listed(self, cause: Cause, cell: Judged) -> bool:
        value = self.baseline.partly_fixed.get(cause.defect, {}).get(cell.finding.id)
        return value is not None and (cell.has_alternative or value == plain(cell.finding.actual))

    def _came_back(self, cell: Judged) -> frozenset[Cause]:
        finding = cell.finding
        if not finding.has_value or finding.verdict is Verdict.REGRESSED:
            return frozenset()
        defects = catalogue().defects
        back = {
            cause
            for cause in cell.lingering
            if self.accepts(cause) and counts_as_evidence(defects[cause.defect], cell)
        }
        start, now = plain(finding.expected), plain(finding.actual)
        for defect, listed in self.baseline.partly_fixed.items():
            accepted = listed.get(finding.id)
            if accepted is not None and (now == start or _toward(start, accepted, now)):
                # A count of skills that agree returns to its old value when all are fixed.
                back |= {
                    c
                    for c in cell.moved_by | finding.causes
                    if c.defect == defect and cell.is_wrong_at_the_pin
                }
        return frozenset(back)

    def stale_entries(
        self,
        cells: Sequence[Judged],
        taken: set[str],
        implementation: Implementation,
        whole_suites: set[str],
    ) -> Iterator[str]:
        """`whole_suites` were run in full, so a cell that they lack no longer exists."""
        findings = {cell.finding.id: cell.finding for cell in cells}
        for entry in sorted(self.baseline.skipped):
            skill, _, name = entry.partition(": ")
            still_skipped = any(
                f.verdict is Verdict.SKIPPED and f.topic == entry for f in findings.values()
            )
            if name in implementation.shows(skill) and not still_skipped:
                yield f"'{entry}' is accepted as skipped, but is shown now"
        for cell_id, change in sorted(self.baseline.changes.items()):
            finding = findings.get(cell_id)
            if finding and finding.has_value and cell_id not in taken:
                yield f"{cell_id} is accepted as {change.value}, but is {plain(finding.actual)}"
        listed = {cell for cells_of in self.baseline.partly_fixed.values() for cell in cells_of}
        for cell_id in sorted((listed | self.baseline.changes.keys()) - findings.keys()):
            if cell_id.partition("/")[0] in whole_suites:
                yield f"{cell_id} is in the baseline, but in no spec"


def undone_fixes(cells: Sequence[Judged]) -> list[str]:
    back = {c for cell in cells if cell.finding.note == CAME_BACK for c in cell.finding.causes}
    return [f"the accepted fix of {name} is undone in {skill}" for name, skill in sorted(back)]
