"""Work out where each defect stands in each skill, from the changes since the pin.

A defect is fixed only if its witnesses are right and claimed by `CanHandle` as their variations
are, its controls hold, no answer still shows it, and the run asked all that `check` asks of the
skill.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from ga_conformance.engine.change import Causes, Change
from ga_conformance.engine.gate import Gate
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Answer, Question, Reply, is_refusal
from ga_conformance.suite.model import Defect
from ga_conformance.suite.retyping import retypings
from ga_conformance.suite.variations import VARIATIONS, retyped


class State(StrEnum):
    """How far a defect is mended. docs/tickets.md explains each."""

    PRESENT = "present"
    FIXED = "fixed"
    PARTLY_FIXED = "partly-fixed"
    CHANGED = "changed"
    UNKNOWN = "unknown"


def combined(states: Iterable[State]) -> State:
    """Give one state for several skills. Only what is seen to be fixed everywhere is fixed."""
    distinct = set(states)
    if State.CHANGED in distinct:
        return State.CHANGED
    if distinct == {State.FIXED}:
        return State.FIXED
    if distinct & {State.FIXED, State.PARTLY_FIXED}:
        return State.PARTLY_FIXED
    return State.PRESENT if State.PRESENT in distinct else State.UNKNOWN


class Standing(NamedTuple):
    """A defect's state in one skill, with the facts that led to it."""

    #: Its state by proof alone.
    proved: State
    #: Whether some answer shows that it is still there.
    is_present: bool = False
    #: The id of a control that did not hold.
    broken_control: str | None = None
    #: Whether the maintainer's word can stand in for the proof that is missing.
    can_be_vouched: bool = False
    #: Their reason, if it does.
    vouched: str = ""
    #: A variation that is wrong where the fix should have made it right, or left it so.
    wrong_variation: Question | None = None
    #: Whether it is fixed in all that this run asked, which was too little to call it fixed.
    is_fixed_as_far_as_asked: bool = False
    #: A witness that is answered now, but that `CanHandle` turns away unless it is typed otherwise.
    unclaimed: Question | None = None

    @property
    def state(self) -> State:
        return State.FIXED if self.vouched else self.proved

    @property
    def may_be_gone(self) -> bool:
        """Whether nothing that was asked speaks against a maintainer who says that it is fixed."""
        return self.proved is State.FIXED or self.can_be_vouched or self.is_fixed_as_far_as_asked


Standings = Mapping[Cause, Standing]


def still_open(causes: Causes, standings: Standings) -> Causes:
    """Drop the defects that are fixed. A cell that a right fix leaves alone is no longer wrong."""
    return frozenset(
        c for c in causes if c not in standings or standings[c].state is not State.FIXED
    )


class Evidence:
    """The changes of one run, indexed by what they say of the defects."""

    def __init__(
        self,
        gate: Gate,
        changes: Iterable[Change],
        showing: Collection[Cause],
        examined: Collection[str],
        asked_whole: Collection[str],
        replies: Mapping[Question, Reply],
    ) -> None:
        """`showing` are the defects that some unchanged answer proves to be there.

        A fix is believed only of a defect that was `examined`, not of one met on the way, and only
        in a skill that was `asked_whole`.
        """
        self._gate, self._suite, self._replies = gate, gate.suite, replies
        self._showing, self._examined, self._asked_whole = showing, examined, asked_whole
        self._of_row: dict[str, list[Change]] = defaultdict(list)
        self._fixed: set[Cause] = set()
        self._still_there: set[Cause] = set()
        self._wrong_cells: set[tuple[Question | None, str]] = set()
        self._wrong_variations: list[Change] = []
        for change in changes:
            self._add(change)

    def _add(self, change: Change) -> None:
        place, is_a_variation = change.place, change.place.table == VARIATIONS
        if place.row:
            self._of_row[place.row.id].append(change)
        elif change.kind is ChangeKind.WRONG:
            self._wrong_cells.add((place.question, place.cell))
        reads_as_wrong = change.kind is ChangeKind.WRONG or change.reason is Reason.NEW_WORDING
        if is_a_variation and reads_as_wrong:
            self._wrong_variations.append(change)
        # A variation that lay open to two defects may have been put right by either fix.
        if change.kind is ChangeKind.FIXED and not (is_a_variation and len(change.causes) > 1):
            self._fixed |= change.causes
        self._still_there |= change.still_there

    def _witnesses(self, defect: Defect, cause: Cause) -> list[Change]:
        """Return the values of the witnesses that this defect's fix changes in this skill."""
        values = (
            change for row in sorted(defect.witnesses) for change in self._of_row.get(row, ())
        )
        return [change for change in values if cause in change.basis.fixable_by]

    def _controls(self, defect: Defect, skill: str) -> list[Change]:
        """Return the values of the controls that ask this skill."""
        return [
            change
            for row_id in sorted(defect.controls)
            for change in self._of_row.get(row_id, ())
            if (row := change.place.row)
            and any(read.questions[0].owner == skill for read in self._suite.reads_of(row))
        ]

    def _is_needed(self, change: Change) -> bool:
        """Whether a proof needs this value. It can do without one that only private cells give."""
        row, suite = change.place.row, self._suite
        if change.has_value or row is None:
            return True
        reads = suite.forecasts.of(row.expectation(change.place.cell).compute).reads
        return not any(r.cell in suite.packs.skill(r.questions[0].skill).private for r in reads)

    def _broken_control(
        self, controls: Sequence[Change], witnesses: Sequence[Change]
    ) -> str | None:
        """Return the id of a control that is wrong, in its own value or in a witness's cell."""
        cells = {witness.place.cell for witness in witnesses}
        for control in controls:
            question, row = control.place.question, control.place.row
            has_a_wrong_cell = any((question, cell) in self._wrong_cells for cell in cells)
            if row and (control.kind is ChangeKind.WRONG or has_a_wrong_cell):
                return row.id
        return None

    def _failing_variations(self, cause: Cause, values: Sequence[Change]) -> Iterator[Change]:
        """Yield the wrong variations that count against a fix, as a question stands for them all.

        They are those of its witnesses and controls, and any other that the defect spoilt.
        """
        cells = {"outcome", *(value.place.cell for value in values)}
        of_rows = set(retyped(self._suite, {v.place.row for v in values if v.place.row}))
        oracle = self._suite.oracles[cause.skill]
        for change in self._wrong_variations:
            place, question = change.place, change.place.question
            if not (question and place.skill == cause.skill and place.cell in cells):
                continue
            if question in of_rows or cause.defect in oracle.open_defects(question):
                yield change

    def _can_handle(self, question: Question) -> object:
        """Return what `CanHandle` says of a question, or None unless the run got it answered."""
        reply = self._replies.get(question)
        if not isinstance(reply, Answer) or is_refusal(reply.cells):
            return None
        return reply.cells.get("can_handle")

    def _is_unclaimed(self, witness: Question) -> bool:
        """Whether a witness that was refused is answered, but is still not claimed as it should be.

        It should be if every way to type it that was right at the pin is claimed. Many skills claim
        nothing, and few claim all that they can answer.
        """
        oracle = self._suite.oracles[witness.skill]
        if self._can_handle(witness) is not False or not is_refusal(oracle.pinned(witness) or {}):
            return False
        typings = (witness._replace(prompt=prompt) for prompt in retypings(witness.subject))
        sound = (one for one in typings if oracle.pinned(one) and not oracle.faults_at_the_pin(one))
        return set(map(self._can_handle, sound)) - {None} == {True}

    def standing(self, defect: Defect, skill: str) -> Standing:
        """Work out where one defect stands in one skill."""
        cause = Cause(defect.id, skill)
        witnesses, controls = self._witnesses(defect, cause), self._controls(defect, skill)
        needed = list(filter(self._is_needed, witnesses + controls))
        broken_control = self._broken_control(controls, witnesses)
        is_present = cause in self._still_there or (
            cause in self._showing and not defect.witnesses_only
        )
        looks_fixed = cause in self._fixed and defect.id in self._examined
        failing = list(self._failing_variations(cause, witnesses + controls)) if looks_fixed else []
        asked = (row.question for value in witnesses if (row := value.place.row))
        unclaimed = next((q for q in asked if q and looks_fixed and self._is_unclaimed(q)), None)
        is_all_there = all(row in self._of_row for row in defect.witnesses | defect.controls)
        is_all_there = is_all_there and all(value.is_there for value in needed)
        is_in_doubt = any(value.kind is ChangeKind.UNPROVED for value in needed)

        if any(value.is_unexplained and value.has_value for value in witnesses + failing):
            proved = State.CHANGED
        elif not looks_fixed:
            proved = State.PRESENT if is_present else State.UNKNOWN
        elif broken_control:
            proved = State.CHANGED
        elif is_present or not is_all_there or is_in_doubt or unclaimed:
            proved = State.PARTLY_FIXED
        elif not self._is_asked_enough(cause):
            vouched = self._gate.baseline.vouched.get(cause, "")
            return Standing(State.PARTLY_FIXED, vouched=vouched, is_fixed_as_far_as_asked=True)
        else:
            proved = State.FIXED

        is_gone = not is_present and is_all_there and bool(needed)
        unexcused = [v for v in needed + failing if v.is_unexplained and not self._gate.excuse(v)]
        # Witnesses can prove a fix whose other answers cannot be read, so a word counts there too.
        word_counts = (is_gone or proved is State.FIXED) and not unexcused
        return Standing(
            proved,
            is_present,
            broken_control,
            can_be_vouched=is_gone and proved is not State.FIXED,
            vouched=self._gate.baseline.vouched.get(cause, "") if word_counts else "",
            wrong_variation=next((v.place.question for v in unexcused if not v.place.row), None),
            unclaimed=unclaimed,
        )

    def _is_asked_enough(self, cause: Cause) -> bool:
        """Whether a fix that holds in this run is whole.

        It is if an earlier run proved that, and a user's own bug has nothing but its cases.
        """
        is_a_users_bug = cause.defect not in self._suite.defects
        is_accepted = cause in self._gate.baseline.fixed
        return cause.skill in self._asked_whole or is_accepted or is_a_users_bug
