"""Give each probe that moved to an item.

Gibberish moves along with any real change, so a probe goes with an ordinary item that shows the
same sort of change. The rest of a skill's probes make one item.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import chain

from ga_conformance.engine.change import NO_CAUSES, Change
from ga_conformance.engine.findings import FAULTS, WORST_FIRST, Finding, Gating
from ga_conformance.engine.ideas import Idea, Theme, by_idea
from ga_conformance.engine.items import Item
from ga_conformance.engine.probes.comparing import Moved
from ga_conformance.engine.standings import Standings, State
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.edits import edits_of
from ga_conformance.engine.text.marks import Aspect, Signature, marks_of
from ga_conformance.engine.text.words import tokens_of
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import ANSWERED, Question, is_refusal

#: So many of an item's texts stand for all, besides some of each of its edits.
_SAMPLE, _OF_EACH_EDIT = 200, 20


class _Sort(Enum):
    """The sorts of change that an answer's cells can show. Those of text are signatures."""

    NO_ANSWER = auto()
    REFUSED = auto()
    #: It has other values, or has some where it had none.
    READ_OTHERWISE = auto()
    CAN_HANDLE = auto()


_Sorts = set[_Sort | Signature]


def _sort_of(changes: Iterable[Change]) -> _Sort | None:
    """Say what the cells of one answer show, unless only its text has changed."""
    of_cells = (change.basis.worst_cell or change for change in changes if not change.is_of_text)
    cells = {change.place.cell: change for change in of_cells}
    if any(change.kind is ChangeKind.FAILED for change in cells.values()):
        return _Sort.NO_ANSWER
    outcome = cells.get("outcome")
    if outcome and is_refusal({"outcome": outcome.now}) and outcome.was in (ANSWERED, None):
        return _Sort.REFUSED
    if cells.keys() == {"can_handle"}:
        return _Sort.CAN_HANDLE
    return _Sort.READ_OTHERWISE if cells else None


def _edits_in(text: TextChange) -> Iterator[Signature]:
    """Yield the sorts of edit in a text: one for each line that changed, and for each word.

    A word that the answer may have from its prompt says nothing of the change.
    """
    echoed = {token.casefold() for token in tokens_of(text.question.subject)}
    for mark in marks_of(text.old, text.new):
        aspect, removed, added, label = mark.signature
        if aspect is not Aspect.PLACES:
            yield Signature(aspect, label=label)
            for word in (word for word in removed | added if word.casefold() not in echoed):
                yield Signature(aspect, removed & {word}, added & {word})


class _Hosts:
    """The ordinary items of one skill, with the sorts of change that each shows."""

    def __init__(
        self, skill: str, items: Iterable[Item], texts: Mapping[Question, TextChange]
    ) -> None:
        self._texts = texts
        own = (item for item in items if skill in item.skills)
        worth_reading = [i for i in own if i.idea.gating not in (Gating.CLEAN, Gating.NEW)]
        worth_reading.sort(key=lambda item: -len(item.answers))
        self._shown = {item: self._sorts_in(item, skill) for item in worth_reading}

    def _sorts_in(self, item: Item, skill: str) -> _Sorts:
        if item.idea.theme is Theme.CAN_HANDLE:
            return {_Sort.CAN_HANDLE}
        by_answer: dict[Question, list[Change]] = defaultdict(list)
        for one in (item, *item.echoes):
            for finding in chain(one.findings, one.texts, one.accidents):
                if finding.question and finding.skill == skill:
                    by_answer[finding.question].append(finding.change)
        sorts: _Sorts = set(filter(None, map(_sort_of, by_answer.values())))
        sample = list(by_answer)[:: 1 + len(by_answer) // _SAMPLE]
        for part in (part for edit in item.edits for part in edit.parts or [list(edit.marks)]):
            sample += part[:: 1 + len(part) // _OF_EACH_EDIT]
        for text in filter(None, map(self._texts.get, sample)):
            sorts.update(_edits_in(text))
        return sorts

    def _showing(self, sorts: _Sorts) -> list[Item]:
        """Return the items that show some of these sorts, if together they show all."""
        items = [item for item, shown in self._shown.items() if shown & sorts]
        return items if all(any(s in self._shown[i] for i in items) for s in sorts) else []

    def of(self, probe: Moved) -> list[Item]:
        """Return the items that show what became of a probe, the largest first."""
        if not self._shown:
            return []
        sort = _sort_of(probe.changes)
        if probe.text is None or sort not in (None, _Sort.CAN_HANDLE):
            return self._showing({sort} if sort else set())
        by_its_text = self._showing(set(_edits_in(probe.text)))
        return by_its_text or (self._showing({_Sort.READ_OTHERWISE}) if probe.is_bare else [])


def _beside(change: Change, hosts: Sequence[Item], standings: Standings) -> Change:
    """Weigh a probe's change by what the ordinary questions show.

    A probe alone proves no fix. One that we cannot judge names the fix that has moved others alike.
    """
    states = (standings[cause].state for cause in change.causes if cause in standings)
    if change.kind is ChangeKind.FIXED and {State.FIXED, State.PARTLY_FIXED}.isdisjoint(states):
        change = change._replace(kind=ChangeKind.UNPROVED, causes=NO_CAUSES)
    fix = next((item for item in hosts if item.idea.theme is Theme.FIX), None)
    if fix and change.kind is ChangeKind.UNPROVED:
        return change._replace(causes=fix.findings[0].causes)
    return change


def _worst(findings: Iterable[Finding]) -> Finding:
    return min(findings, key=lambda f: (not f.needs_accepting, WORST_FIRST.index(f.verdict)))


def _can_stand_for(item: Item, finding: Finding) -> bool:
    """Whether an item blocks if a probe does, and needs a reason if the probe needs one."""
    if finding.verdict in FAULTS and item.verdict not in FAULTS:
        return False
    if finding.blocks:
        return item.blocks
    return item.needs_accepting or not finding.needs_accepting


def _idea_of(findings: Sequence[Finding]) -> Idea:
    """Return the idea of one probe's findings. It names no cell, so that a skill has few ideas."""
    worst = _worst(findings)
    cells = [finding for finding in findings if not finding.change.is_of_text]
    if worst.change.is_of_text:
        return Idea(Theme.TEXT, worst.verdict, worst.gating, worst.skill)
    idea = next(idea for idea, own in by_idea(cells, {}).items() if worst in own)
    return idea._replace(about="") if idea.theme is Theme.VALUES else idea


def _items_of(
    probes: Iterable[Sequence[Finding]], texts: Mapping[Question, TextChange]
) -> list[Item]:
    """Make an item of each idea among some probes: the worst first, and then the largest."""
    items: dict[Idea, Item] = {}
    for findings in probes:
        item = items.setdefault(idea := _idea_of(findings), Item(idea))
        for finding in findings:
            (item.texts if finding.change.is_of_text else item.findings).append(finding)
    for item in items.values():
        item.edits = edits_of([texts[f.question] for f in item.texts if f.question])
    return sorted(
        items.values(),
        key=lambda i: (not i.needs_accepting, WORST_FIRST.index(i.verdict), -len(i.answers)),
    )


def add_to_items(
    items: list[Item],
    moved: Mapping[str, Sequence[Moved]],
    texts: Mapping[Question, TextChange],
    standings: Standings,
    decide: Callable[[list[Change]], list[Finding]],
) -> list[Finding]:
    """Decide the probes of each skill, add them to a run's items, and return their findings."""
    ordinary, every = list(items), []
    for skill, probes in moved.items():
        hosts = _Hosts(skill, ordinary, texts)
        by_host: dict[Item | None, list[list[Finding]]] = defaultdict(list)
        for probe in probes:
            own = hosts.of(probe)
            findings = decide([_beside(change, own, standings) for change in probe.changes])
            every += findings
            if news := [finding for finding in findings if finding.gating is not Gating.ACCEPTED]:
                fit = (item for item in own if _can_stand_for(item, _worst(news)))
                by_host[next(fit, None)].append(news)
        for host, guests in by_host.items():
            echoes = _items_of(guests, texts)
            if host is None:
                items.append(host := echoes.pop(0))
            host.echoes += echoes
    return every
