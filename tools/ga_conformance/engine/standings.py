"""Where each defect stands in each skill, from what was observed against the pin."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ga_conformance.contract.questions import Question
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Causes, Observation
from ga_conformance.knowledge.certainty import IN_NEW_WORDS
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.tickets import State, combined
from ga_conformance.suite.model import Defect, Row
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import VARIATIONS, retyped


class Standing(NamedTuple):
    #: By proof alone.
    proved: State
    #: Whether some answer shows that it is still there.
    is_present: bool = False
    #: A control that did not hold.
    broken_control: str | None = None
    #: Whether the maintainer's word can stand in for the proof that is missing.
    can_be_vouched: bool = False
    #: Their reason, if it does.
    vouched: str = ""
    #: A variation that is wrong where the fix should have made it right, or left it so.
    wrong_variation: Question | None = None

    @property
    def state(self) -> State:
        return State.FIXED if self.vouched else self.proved


Standings = Mapping[Cause, Standing]


def still_open(causes: Causes, standings: Standings) -> Causes:
    """A cell that a right fix happens to leave alone is no longer wrong."""
    return frozenset(
        c for c in causes if c not in standings or standings[c].state is not State.FIXED
    )


def _is_private(suite: Suite, seen: Observation) -> bool:
    """Whether a spec's value needs a cell that the public answer does not show."""
    assert seen.cell.row is not None
    reads = suite.forecasts.of(seen.cell.row.expectation(seen.cell.name).compute).reads
    return any(read.cell in suite.packs.skill(read.questions[0].skill).private for read in reads)


class Evidence:
    def __init__(
        self, cells: Iterable[Observation], showing: Collection[Cause], examined: Collection[str]
    ) -> None:
        """`showing` are the defects that some answer proves to be there.

        A fix is believed only of a defect that was `examined`, not of one met on the way.
        """
        self._rows: dict[str, list[Observation]] = defaultdict(list)
        self._showing, self._examined = showing, examined
        self._fixed: set[Cause] = set()
        self._present: set[Cause] = set()
        self._wrong: set[tuple[Question | None, str]] = set()
        self._wrong_variations: list[Observation] = []
        for seen in cells:
            if seen.cell.row:
                self._rows[seen.cell.row.id].append(seen)
            elif seen.change is Change.WRONG:
                self._wrong.add((seen.cell.question, seen.cell.name))
            reads_as_wrong = seen.change is Change.WRONG or seen.note == IN_NEW_WORDS
            if reads_as_wrong and seen.cell.table == VARIATIONS:
                self._wrong_variations.append(seen)
            # A variation that lay open to two defects may have been put right by either fix.
            is_shared = seen.cell.table == VARIATIONS and len(seen.causes) > 1
            if seen.change is Change.FIXED and not is_shared:
                self._fixed |= seen.causes
            self._present |= seen.still_there

    def _of_rows(self, ids: Iterable[str]) -> list[Observation]:
        return [seen for row in sorted(ids) for seen in self._rows.get(row, ())]

    def _broken_control(
        self, controls: Sequence[Observation], witnesses: Sequence[Observation]
    ) -> str | None:
        """A control must also keep the cells that the witnesses are about."""
        names = {seen.cell.name for seen in witnesses}
        for cell, change, *_ in controls:
            if change is Change.WRONG or any((cell.question, n) in self._wrong for n in names):
                return cell.row.id if cell.row else None
        return None

    def _faults(
        self, suite: Suite, cause: Cause, evidence: Sequence[Observation]
    ) -> Iterator[Observation]:
        """A question stands for all its variations: a fault in any is a fault of the fix."""
        names = {"outcome", *(seen.cell.name for seen in evidence)}
        varied = set(retyped(suite, {seen.cell.row for seen in evidence if seen.cell.row}))
        for seen in self._wrong_variations:
            skill, name, question, *_ = seen.cell
            if not (question and skill == cause.skill and name in names):
                continue
            if question in varied or cause.defect in suite.oracles[skill].open(question):
                yield seen

    def standing(self, defect: Defect, skill: str, gate: Gate) -> Standing:
        cause, suite = Cause(defect.id, skill), gate.suite
        witnesses = [
            seen for seen in self._of_rows(defect.witnesses) if cause in seen.basis.fixable_by
        ]
        controls = [
            seen
            for seen in self._of_rows(defect.controls)
            if seen.cell.row
            and any(r.questions[0].owner == skill for r in suite.reads_of(seen.cell.row))
        ]
        needed = [
            seen for seen in witnesses + controls if seen.has_value or not _is_private(suite, seen)
        ]
        all_ran = all(row in self._rows for row in defect.witnesses | defect.controls)
        broken = self._broken_control(controls, witnesses)
        is_present = cause in self._present or (
            not defect.witnesses_only and cause in self._showing
        )
        looks_fixed = cause in self._fixed and defect.id in self._examined
        faults = list(self._faults(suite, cause, witnesses + controls)) if looks_fixed else []
        states = [State.FIXED] * looks_fixed + [State.PRESENT] * is_present
        if (broken and looks_fixed) or any(
            w.is_unexplained and w.has_value for w in witnesses + faults
        ):
            states.append(State.CHANGED)
        if not all_ran or any(
            not seen.is_there or seen.change is Change.UNPROVED for seen in needed
        ):
            states.append(State.UNKNOWN)
        proved = combined(states)
        is_hidden = not (all_ran and needed and all(seen.is_there for seen in needed))
        can_be_vouched = proved is not State.FIXED and not is_present and not is_hidden
        is_settled = all(gate.excuse(seen) for seen in needed + faults if seen.is_unexplained)
        # Witnesses can prove a fix whose other answers cannot be read, so a word counts there too.
        may_stand = (can_be_vouched or proved is State.FIXED) and is_settled
        vouched = gate.baseline.vouched.get(cause, "") if may_stand else ""
        fault = next((seen.cell.question for seen in faults if not gate.excuse(seen)), None)
        return Standing(proved, is_present, broken, can_be_vouched, vouched, fault)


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
