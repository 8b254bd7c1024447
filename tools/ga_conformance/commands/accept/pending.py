"""Work out what `accept` would write after a check, and share it out among the check's items.

`accept --last` then writes the share of the items that it is given, and asks nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ga_conformance.baseline.patch import Difference, Part, differences
from ga_conformance.commands.accept.answers import TextVaries
from ga_conformance.commands.accept.new_baseline import Decision, accepted_baseline
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Gating, Verdict
from ga_conformance.engine.items import Item
from ga_conformance.engine.surveys import Surveys

#: Stands for the reason that `accept --last` will be given.
_REASON = "\0"

#: The parts of a baseline whose entries are never reported as stale.
_NEVER_STALE = (Part.OPEN, Part.NOT_ASKED, Part.UNDONE)


class Pending(NamedTuple):
    """One difference between the old baseline and the new, with the items that it belongs to."""

    difference: Difference
    #: The numbers of the items of which one must be accepted.
    wanted_by: Sequence[int]
    #: Those of the items that must all be accepted too.
    waits_for: Sequence[int]

    def is_taken_with(self, accepted: Collection[int]) -> bool:
        is_wanted = any(number in accepted for number in self.wanted_by)
        return is_wanted and all(number in accepted for number in self.waits_for)

    @property
    def needs_a_reason(self) -> bool:
        if self.difference.part in (Part.FIXED, Part.VOUCHED):
            return self.difference.new is None
        return self.difference.reason == _REASON

    def with_reason(self, reason: str) -> Difference:
        if self.difference.reason == _REASON:
            return self.difference.with_reason(reason)
        return self.difference


def _claims(item: Item) -> Iterator[Hashable]:
    """Yield a key for each part of a baseline that an item is about."""
    yield from item.answers
    yield "the item of", item.idea.about
    for finding in (*item.findings, *item.accidents):
        yield from (str(finding.change.place), finding.change.topic, *finding.answers)
        yield from ((finding.question, finding.cell), *finding.change.basis.speaks_for)
        yield from (("a finding of", name) for name in finding.defects)
    for echo in item.echoes:
        yield from _claims(echo)
    if item.idea.gating is Gating.NEW:
        yield from (("new in", skill) for skill in item.skills)


def _keys(difference: Difference, skill: str) -> list[Hashable]:
    """Return the keys by which an item may claim a difference, the narrowest first."""
    if question := difference.question:
        return [(question, difference.cell), question] if difference.cell else [question]
    if difference.part is Part.VALUE:
        return [difference.value_id]
    if difference.part is Part.SKIPPED:
        return [difference.topic]
    if difference.part is Part.ASKED:
        return [("new in", skill)]
    keys: list[Hashable] = [difference.value_id] if difference.value_id else []
    if difference.defect:
        keys += [("the item of", difference.defect), ("a finding of", difference.defect)]
    return keys


def shared_out(
    examination: Examination, to_write: Iterable[Difference], items: Sequence[Item]
) -> list[Pending]:
    """Give each difference to the items that are about it.

    What belongs to an item without a number, such as a fix that `--allow-fixed` lets through, is
    never written. What belongs to no item, such as the text of a new example, goes with all the
    items of its skill, or else with all the items there are.
    """
    claimants: dict[Hashable, dict[Item, None]] = defaultdict(dict)
    of_skill: dict[str, list[int]] = defaultdict(list)
    for item in (item for item in items if item.idea.gating is not Gating.CLEAN):
        for key in _claims(item):
            claimants[key][item] = None
        for skill in item.skills if item.number else ():
            of_skill[skill].append(item.number)
    numbered = [item.number for item in items if item.number]
    stale = [item.number for item in items if item.stale]

    def pending(difference: Difference) -> Pending:
        if difference.part is Part.ASKED and examination.gate.baseline.gates_everything:
            # Beside the first such record, any skill that still lacked one would count as new.
            return Pending(difference, numbered, numbered)
        skill = examination.gate.suite.packs.name_of(difference.skill)
        owners = next(filter(None, map(claimants.get, _keys(difference, skill))), {})
        if owners:
            # A fix that is not taken stays red by its cells, so a text need not wait for it.
            is_a_text = difference.part is Part.ANSWER
            needed = (i for i in owners if not (is_a_text and i.verdict is Verdict.FIXED))
            return Pending(difference, [i.number for i in owners], [i.number for i in needed])
        if stale and difference.new is None and difference.part not in _NEVER_STALE:
            return Pending(difference, stale, stale)
        numbers = of_skill.get(skill, numbered)
        return Pending(difference, numbers, numbers)

    return list(map(pending, to_write))


def to_accept(examination: Examination) -> list[Difference] | None:
    """Return all that `accept` would change, or None if it would refuse, or have to ask more.

    The implementation must be open.
    """
    gate, selection = examination.gate, examination.selection
    try:
        new = accepted_baseline(examination, Decision(_REASON), may_upgrade=False)
    except TextVaries:
        return None
    to_write = list(differences(gate.baseline, new))
    touched = {one.skill for one in to_write if one.question}
    if selection.is_whole and any(map(gate.suite.packs.is_surveyed, touched)):
        spaces = Surveys([examination.answers], gate, is_accepting=True).spaces(selection)
        needed = (q for space in spaces if space.skill in touched for q in space.questions)
        if any(question not in examination.answers.replies for question in needed):
            return None
    return to_write
