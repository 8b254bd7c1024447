"""What `accept` would write after a red check, shared out among that check's items."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ga_conformance.baseline.patch import Difference, Part, differences
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.surveys import Surveys
from ga_conformance.reports.items import Item
from ga_conformance.results.findings import Verdict
from ga_conformance.runs.accept import Decision, TextVaries, accepted_baseline
from ga_conformance.runs.coverage import deepest_name

#: Stands for the reason that `accept --last` will be given.
_REASON = "\0"


class Pending(NamedTuple):
    """One difference. Both lists are of the numbers of items."""

    difference: Difference
    #: It is taken with any of these; if there are none, with any item at all.
    wanted_by: Sequence[int]
    #: But not without all of these.
    waits_for: Sequence[int]

    def is_taken_with(self, named: Collection[int]) -> bool:
        is_wanted = not self.wanted_by or any(number in named for number in self.wanted_by)
        return is_wanted and all(number in named for number in self.waits_for)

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
    yield from item.answers
    yield from (("cause", name) for name in item.defects)
    for finding in item.findings:
        yield from (finding.id, finding.topic, (finding.question, finding.column))
        yield from finding.speaks_for
        yield from (("defect", name) for name in finding.defects)


def _places(one: Difference) -> list[Hashable]:
    """Those by which an item may claim it, the narrowest first."""
    if one.question:
        return [(one.question, one.cell), one.question] if one.cell else [one.question]
    if one.part is Part.VALUE:
        return [one.value_id]
    if one.part is Part.SKIPPED:
        return [one.topic]
    of_defect: list[Hashable] = [("cause", one.defect), ("defect", one.defect)]
    return [one.value_id, *of_defect] if one.value_id else of_defect


def _is_a_removal(one: Difference) -> bool:
    """Return whether it drops an entry that may have been reported as stale."""
    return one.new is None and one.part not in (Part.OPEN, Part.NOT_ASKED, Part.UNDONE)


def shared_out(
    found: Examination, some: Iterable[Difference], items: Sequence[Item]
) -> list[Pending]:
    claimed: dict[Hashable, dict[int, None]] = defaultdict(dict)
    in_skill: dict[str, list[int]] = defaultdict(list)
    for item in items:
        for place in _claims(item):
            claimed[place][item.number] = None
        for skill in item.skills:
            in_skill[deepest_name(skill, [found.answers])].append(item.number)
    stale = [item.number for item in items if item.stale]
    # A fix that is not taken stays red by its cells, so an answer's text need not wait for it.
    fixes = {item.number for item in items if item.verdict is Verdict.FIXED}

    def pending(one: Difference) -> Pending:
        owners = list(next(filter(None, map(claimed.get, _places(one))), ()))
        if owners := owners or (stale if _is_a_removal(one) else []):
            return Pending(
                one, owners, [n for n in owners if one.part != Part.ANSWER or n not in fixes]
            )
        nearby = in_skill.get(deepest_name(one.skill, [found.answers]), [])
        return Pending(one, nearby if one.part is Part.GONE else [], nearby)

    return list(map(pending, some))


def to_accept(found: Examination) -> list[Difference] | None:
    """None if `accept` would refuse the text, or ask more than the check did.

    The implementation must be open.
    """
    gate, chosen = found.gate, found.chosen
    if gate.baseline.suite_version < gate.suite.version:
        return None
    try:
        some = list(differences(gate.baseline, accepted_baseline(found, Decision(_REASON))))
    except TextVaries:
        return None
    touched, asked = {one.skill for one in some}, found.answers.replies
    if chosen.is_whole and any(map(gate.suite.packs.is_surveyed, touched)):
        spaces = Surveys([found.answers], gate, is_accepting=True).spaces(chosen)
        if any(
            q not in asked for space in spaces if space.skill in touched for q in space.questions
        ):
            return None
    return some
