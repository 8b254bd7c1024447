"""Each defect's state in each skill, from what was observed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from ga_conformance import registry
from ga_conformance.contract.questions import Question
from ga_conformance.suite.model import Defect, Row
from ga_conformance.verdicts.gate import Gate, counts_as_evidence
from ga_conformance.verdicts.observation import (
    NOT_THERE,
    UNEXCUSED,
    WITHOUT_VALUE,
    Observation,
    Seen,
)
from ga_conformance.verdicts.predicted import forecast, reads_of
from ga_conformance.verdicts.result import Cause, State, States, combined


@dataclass(frozen=True)
class Standing:
    """Where one defect stands in one skill."""

    #: By proof alone.
    proved: State
    #: Whether some answer shows that it is still there.
    is_present: bool
    #: A control that it did not leave alone. Deleting a rule can look just like mending it.
    broken_control: str | None
    #: Whether the maintainer's word can stand in for the proof that is missing.
    can_be_vouched: bool
    #: Their reason, if it does.
    vouched: str = ""

    @property
    def state(self) -> State:
        return State.FIXED if self.vouched else self.proved


Standings = Mapping[Cause, Standing]


def _is_private(cell: Observation) -> bool:
    """Whether a value that cannot be seen needs a cell that the public answer does not show."""
    assert cell.row is not None
    column = next(e.compute for e in cell.row.expected if e.column == cell.column)
    reads = [read for read in forecast(column).reads if read.questions]
    return any(read.cell in registry.skill_named(read.questions[0].skill).private for read in reads)


def _standing(
    defect: Defect,
    cause: Cause,
    evidence: "_Evidence",
    gate: Gate,
) -> Standing:
    witnesses = [c for c in evidence.of_rows(defect.witnesses) if cause in c.moved_by]
    controls = [c for c in evidence.of_rows(defect.controls) if cause.skill in evidence.skills(c)]
    needed = [c for c in witnesses + controls if c.seen not in WITHOUT_VALUE or not _is_private(c)]
    all_ran = all(row in evidence.rows for row in defect.witnesses | defect.controls)
    broken = evidence.broken_control(controls, witnesses)
    is_present = cause in evidence.present or (
        not defect.witnesses_only and cause in evidence.present_elsewhere
    )
    looks_fixed = cause in evidence.fixed
    seen = [State.FIXED] * looks_fixed + [State.PRESENT] * is_present
    if (broken and looks_fixed) or any(c.seen in (Seen.WRONG, Seen.UNPROVED) for c in witnesses):
        seen.append(State.CHANGED)
    if not all_ran or any(c.seen in (*WITHOUT_VALUE, Seen.UNPROVED) for c in needed):
        seen.append(State.UNKNOWN)
    proved = combined(seen)
    is_hidden = not all_ran or not needed or any(c.seen in NOT_THERE for c in needed)
    can_be_vouched = proved is not State.FIXED and not is_present and not is_hidden
    is_settled = all(gate.excuse(cell) for cell in needed if cell.seen in UNEXCUSED)
    # Witnesses can prove a fix whose other answers cannot be read, so a word counts there too.
    may_stand = (can_be_vouched or proved is State.FIXED) and is_settled
    vouched = gate.baseline.vouched.get(cause, "") if may_stand else ""
    return Standing(proved, is_present, broken, can_be_vouched, vouched)


class _Evidence:
    def __init__(self, cells: Iterable[Observation], lingering: Collection[Cause]) -> None:
        self.rows: dict[str, list[Observation]] = defaultdict(list)
        self.fixed: set[Cause] = set()
        self.present: set[Cause] = set()
        self.present_elsewhere = lingering
        self._wrong: set[tuple[Question | None, str]] = set()
        for cell in cells:
            if cell.row:
                self.rows[cell.row.id].append(cell)
            elif cell.seen is Seen.WRONG:
                self._wrong.add((cell.question, cell.column))
            if cell.seen is Seen.FIXED:
                self.fixed |= cell.causes
            self.present.update(c for c in cell.lingering if counts_as_evidence(c, cell))

    def of_rows(self, ids: Iterable[str]) -> list[Observation]:
        return [cell for row in sorted(ids) for cell in self.rows.get(row, ())]

    @staticmethod
    def skills(cell: Observation) -> set[str]:
        reads = reads_of(cell.row) if cell.row else ()
        return {read.questions[0].owner for read in reads if read.questions}

    def broken_control(
        self, controls: Sequence[Observation], witnesses: Sequence[Observation]
    ) -> str | None:
        """A control must also keep the cells that the witnesses are about."""
        watched = {cell.column for cell in witnesses}
        for cell in controls:
            if cell.seen is Seen.WRONG or any((cell.question, n) in self._wrong for n in watched):
                return cell.row.id if cell.row else None
        return None


def find_standings(
    defects: Iterable[Defect],
    cells: Iterable[Observation],
    lingering: Collection[Cause],
    examined: Collection[str],
    gate: Gate,
) -> dict[Cause, Standing]:
    """`lingering` are the defects that were seen in cells that were only counted.

    A fix is believed only of a defect that was `examined`, not one met among another's witnesses.
    """
    evidence = _Evidence(cells, lingering)
    evidence.fixed = {cause for cause in evidence.fixed if cause.defect in examined}
    return {
        (cause := Cause(defect.id, skill)): _standing(defect, cause, evidence, gate)
        for defect in defects
        for skill in defect.skills
    }


def states_of(standings: Standings) -> States:
    states: States = {}
    for (defect, skill), standing in standings.items():
        states.setdefault(defect, {})[skill] = standing.state
    return states


def open_bugs(rows: Iterable[Row]) -> dict[str, Defect]:
    """Users' own tickets, each as a defect whose witnesses are its cases."""
    cases: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        if row.open_bug:
            cases[row.open_bug.ticket].append(row)
    defects = {}
    for ticket, own in sorted(cases.items()):
        skills = tuple(dict.fromkeys(row.question.owner for row in own if row.question))
        defects[f"#{ticket}"] = Defect(
            f"#{ticket}",
            title=f"An open bug in {', '.join(skills)}, from the spec {own[0].suite}",
            description="",
            where=f"The case {own[0].id}",
            fix="Its cases answer as they expect.",
            skills=skills,
            tickets={ticket: skills},
            witnesses=frozenset(row.id for row in own),
            controls=frozenset(),
        )
    return defects
