"""Whether a change blocks the run. The first rule that applies decides; docs/gate.md lists them."""

from collections.abc import Callable
from typing import NamedTuple

from ga_conformance.baseline.model import Accepted, Why
from ga_conformance.contract.questions import is_refusal, stopped_answering
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Causes, Observation
from ga_conformance.engine.standings import Standings, still_open
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.findings import EXAMPLE_PROMPTS, Gating

_NO_CAUSES: Causes = frozenset()


class Outcome(NamedTuple):
    #: As the rule left it: a fix may turn out unproved, and a known fault a regression.
    seen: Observation
    gating: Gating
    #: The accepted value that it has left, if that is why it blocks.
    left: Accepted | None = None


class Case:
    """One observation before the gate."""

    def __init__(self, seen: Observation, standings: Standings, gate: Gate) -> None:
        self.seen, self.change, self.standings, self.gate = seen, seen.change, standings, gate
        self.is_fix = seen.change is Change.FIXED
        #: The fixes in it that the baseline has not accepted.
        self.new_fixes = [
            c for c in sorted(seen.causes) if self.is_fix and not gate.has_taken(c, seen)
        ]
        #: One of those whose control broke. Deleting a rule can look just like mending it.
        self.doubted: Cause | None = next(
            (c for c in self.new_fixes if c in standings and standings[c].broken_control), None
        )
        self.lacks_a_fix = self.is_fix and bool(seen.still_there)
        needs_one = seen.is_unexplained or self.doubted or self.lacks_a_fix
        self.excuse = gate.excuse(seen) if needs_one else None

    @property
    def left(self) -> Accepted | None:
        """For a spec's value that is a stale entry instead. A survey judges it by itself."""
        cell = self.seen.cell
        if cell.row or self.gate.suite.packs.is_surveyed(cell.skill):
            return None
        entry = self.gate.entry(cell)
        if entry is None or entry.value == self.seen.value:
            return None
        return None if (entry.why, self.change) == (Why.PARTLY_FIXED, Change.ALTERNATIVE) else entry


def _excused(case: Case) -> Observation:
    seen = _doubted(case) if case.doubted else case.seen
    return seen._replace(
        note=f"accepted: {(case.excuse and case.excuse.reason) or 'it was reviewed'}"
    )


def _undone(case: Case) -> Observation:
    causes, note = case.gate.undone(case.seen), "an accepted fix is undone"
    return case.seen._replace(change=Change.WRONG, causes=causes, note=note)


def _doubted(case: Case) -> Observation:
    assert case.doubted is not None
    control, topic = case.standings[case.doubted].broken_control, "a fix whose control broke"
    note = f"looks like a fix of {case.doubted.defect}, but its control {control} broke"
    return case.seen._replace(change=Change.UNPROVED, topic=topic, note=note)


def _left(case: Case) -> Observation:
    seen = case.seen
    has_stopped = stopped_answering(seen.cell.name, case.left and case.left.value, seen.now)
    change = Change.WRONG if has_stopped else Change.UNPROVED
    return seen._replace(change=change, causes=_NO_CAUSES, note="not as it was accepted")


def _unmoved(case: Case) -> Observation:
    seen, causes = case.seen, still_open(case.seen.causes, case.standings)
    if seen.cell.table == EXAMPLE_PROMPTS and is_refusal({seen.cell.name: seen.now}):
        return seen._replace(change=Change.KNOWN, causes=causes, topic="refuses its own example")
    return seen._replace(change=Change.KNOWN if causes else Change.SAME, causes=causes)


class Rule(NamedTuple):
    when: str
    gating: Gating
    applies: Callable[[Case], object]
    settle: Callable[[Case], Observation] = lambda case: case.seen


CLEAN, ACCEPTED, NEWER, BLOCKS = Gating
RULES = (
    Rule("There is no answer", BLOCKS, lambda c: c.change is Change.FAILED),
    Rule("It is missing, and neither a spec nor the baseline asks for it", CLEAN,
         lambda c: c.change is Change.MISSING and not c.seen.is_due),
    Rule("It is missing, as the baseline accepts", ACCEPTED,
         lambda c: c.change is Change.MISSING and c.gate.accepts_gap(c.seen)),
    Rule("It is missing", BLOCKS, lambda c: c.change is Change.MISSING),
    Rule("The baseline holds this value as reviewed or intended", ACCEPTED,
         lambda c: c.excuse, _excused),
    Rule("It is proved wrong", BLOCKS, lambda c: c.change is Change.WRONG),
    Rule("An accepted fix is undone", BLOCKS, lambda c: c.gate.undone(c.seen), _undone),
    Rule("It looks fixed, but a control of its defect broke", BLOCKS,
         lambda c: c.doubted, _doubted),
    Rule("It lacks a fix that the other side of a diff has", BLOCKS, lambda c: c.lacks_a_fix),
    Rule("It is fixed, as the baseline accepts", ACCEPTED,
         lambda c: c.is_fix and (not c.new_fixes or c.gate.excuse(c.seen))),
    Rule("It is fixed, and the defect is newer than the baseline", NEWER,
         lambda c: c.is_fix and all(map(c.gate.is_new_defect, c.new_fixes))),
    Rule("It is fixed, with `--allow-fixed`", CLEAN, lambda c: c.is_fix and c.gate.allow_fixed),
    Rule("It is fixed", BLOCKS, lambda c: c.is_fix),
    Rule("It has left the value that the baseline holds", BLOCKS, lambda c: c.left, _left),
    Rule("It changed or cannot be read, and nothing is proved", BLOCKS,
         lambda c: c.change is Change.UNPROVED),
    Rule("It is another right answer", CLEAN, lambda c: c.change is Change.ALTERNATIVE),
    Rule("It is unchanged", CLEAN, lambda c: True, _unmoved),
)  # fmt: skip


def decide(seen: Observation, standings: Standings, gate: Gate) -> Outcome:
    case = Case(seen, standings, gate)
    rule = next(rule for rule in RULES if rule.applies(case))
    seen, left = rule.settle(case), case.left if rule.settle is _left else None
    if seen.change is Change.UNPROVED:  # it is not to be listed under the fix that it looks like
        seen = seen._replace(causes=_NO_CAUSES)
    if rule.gating is BLOCKS and gate.is_newer(seen.cell):
        notes = seen.note, "newer than the baseline, so it does not gate until the next accept"
        return Outcome(seen._replace(note="; ".join(filter(None, notes))), NEWER, left)
    return Outcome(seen, rule.gating, left)
