"""Gather a run's findings into items: one for each idea, which a reviewer reads and accepts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from ga_conformance.engine.findings import FAULTS, Finding, Gating, Verdict
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.engine.ideas import Idea, Theme, by_idea, changed_words
from ga_conformance.engine.standings import Standings, State
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.edits import Edit, edits_of
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import ANSWERED, Question
from ga_conformance.suite.plainness import plainness

_WORST_FIRST = (
    Verdict.ERROR,
    Verdict.REGRESSED,
    Verdict.UNEXPLAINED,
    Verdict.REVIEW,
    Verdict.FIXED,
    Verdict.EXPLAINED,
    Verdict.SKIPPED,
    Verdict.PASS,
)
#: These say nothing of an answer's text, so an edit never hides behind one.
_APART_FROM_TEXT = (Theme.CAN_HANDLE, Theme.SURVEY, Theme.EXAMPLES, Theme.GAP, Theme.NO_ANSWER)
#: An item with one of these themes may only repeat what a fault has done to other answers.
_MAY_REPEAT = (Theme.VALUES, Theme.KNOWN_DEFECT, Theme.SURVEY, Theme.TEXT)
#: If a skill has more partial fixes than this, one change has made them all.
_FEW_PARTIAL_FIXES = 2


@dataclass(eq=False)
class Item:
    """The findings that one idea explains."""

    idea: Idea
    #: Those of cells, and those of text.
    findings: list[Finding] = field(default_factory=list)
    texts: list[Finding] = field(default_factory=list)
    #: The edits in those texts.
    edits: list[Edit] = field(default_factory=list)
    #: Fixes that its fault has caused by accident. They are not shown, but are accepted with it.
    accidents: list[Finding] = field(default_factory=list)
    #: What has changed just as its own answers have, but is not proved wrong. It too is accepted
    #: with it.
    echoes: list["Item"] = field(default_factory=list)
    #: The baseline's entries that are no longer true.
    stale: Sequence[str] = ()
    #: For `accept --last`. It is 0 if there is nothing to accept.
    number: int = 0

    @property
    def verdict(self) -> Verdict:
        return self.idea.verdict

    @property
    def blocks(self) -> bool:
        return self.idea.gating is Gating.BLOCKS

    @property
    def needs_accepting(self) -> bool:
        return self.idea.gating in (Gating.BLOCKS, Gating.ADVISORY)

    @cached_property
    def answers(self) -> list[Question]:
        every = (q for finding in chain(self.findings, self.texts) for q in finding.answers)
        return list(dict.fromkeys(every))

    @cached_property
    def skills(self) -> list[str]:
        if self.idea.skill:
            return [self.idea.skill]
        skills = (finding.skill for finding in chain(self.findings, self.texts))
        return list(filter(None, dict.fromkeys(skills)))

    @cached_property
    def defects(self) -> list[str]:
        """The defects that its findings name, the commonest first."""
        counts = Counter(cause.defect for finding in self.findings for cause in finding.causes)
        return sorted(counts, key=lambda name: (name != self.idea.about, -counts[name], name))

    @cached_property
    def _by_subject(self) -> dict[Question | str, list[Finding]]:
        by_subject: dict[Question | str, list[Finding]] = defaultdict(list)
        for finding in chain(self.findings, self.texts):
            by_subject[finding.question or finding.row_id].append(finding)
        return by_subject

    def _rank(self, subject: Question | str) -> tuple[object, ...]:
        """Rank the answers by how well they would show the item, the best first."""
        findings = self._by_subject[subject]
        if not isinstance(subject, Question):
            return True, len(findings[0].label)
        is_users_own = any(f.change.place.row and not f.change.place.row.bundled for f in findings)
        shows_cells = any(not f.change.is_of_text for f in findings)
        lacks_cells = bool(self.findings) and not shows_cells
        edits_shown = sum(subject in edit.marks for edit in self.edits)
        is_spoilt = any(finding.change.spoilt_by for finding in findings)
        return False, not is_users_own, -edits_shown, is_spoilt, lacks_cells, plainness(subject)

    @cached_property
    def kinds_of_edit(self) -> list[set[Question]]:
        """The answers of each edit that needs an example of its own, the rarest first.

        An item of cells has none, as its edits are in most of its answers.
        """
        if self.findings or self.idea.theme is Theme.RESPELLING:
            return []
        kinds = (part for edit in self.edits for part in edit.parts or [list(edit.marks)])
        return sorted(map(set, kinds), key=len)

    @cached_property
    def _ranked(self) -> list[Question | str]:
        return sorted(self._by_subject, key=self._rank)

    def joined_with(self, other: "Item") -> "Item":
        return replace(
            self,
            findings=self.findings + other.findings,
            texts=self.texts + other.texts,
            edits=list(dict.fromkeys(self.edits + other.edits)),
            accidents=self.accidents + other.accidents,
        )

    def examples(self, most: int | None = None) -> list[list[Finding]]:
        """Return the findings of some answers: one of each kind of edit, and then the plainest."""
        ranked = self._ranked
        leads = [next((s for s in ranked if s in kind), ranked[0]) for kind in self.kinds_of_edit]
        subjects = list(dict.fromkeys([*leads, *ranked[:most]]))[:most]
        return [self._by_subject[subject] for subject in subjects]


def _is_news(finding: Finding) -> bool:
    """Whether a report should tell of a finding, though it may not block."""
    if finding.gating is Gating.CLEAN:
        return finding.reason is Reason.EQUALLY_RIGHT
    return finding.gating is not Gating.ACCEPTED


def _is_a_whole_fix(finding: Finding, standings: Standings) -> bool:
    """Whether each of a fix's defects is gone from all that the run asked."""
    own = (standings.get(cause) for cause in finding.causes)
    return all(one and (one.state is State.FIXED or one.is_fixed_as_far_as_asked) for one in own)


def _without_accidents(items: list[Item], standings: Standings) -> list[Item]:
    """Hand each partial or seeming fix in a skill that has regressed to that skill's largest fault.

    A fault often puts a few wrong answers right, and they are no reason to keep it.
    """
    faults = [item for item in items if item.verdict in FAULTS and item.needs_accepting]
    faults.sort(key=lambda item: len(item.findings))
    largest = {skill: item for item in faults for skill in item.skills}
    for item in items:
        if item.idea.theme in (Theme.FIX, Theme.CONTROL_BROKE) and item.needs_accepting:
            fixes, item.findings = item.findings, []
            for fix in fixes:
                is_sound = item.idea.theme is Theme.FIX and _is_a_whole_fix(fix, standings)
                is_accident = fix.skill in largest and not is_sound
                (largest[fix.skill].accidents if is_accident else item.findings).append(fix)
    return [item for item in items if item.findings]


def _with_partial_fixes_pooled(items: list[Item], standings: Standings) -> list[Item]:
    """Make one item of a skill's partial fixes, if it has many."""
    partial: dict[tuple[object, ...], list[Item]] = defaultdict(list)
    for item in (item for item in items if item.idea.theme is Theme.FIX):
        if not any(_is_a_whole_fix(finding, standings) for finding in item.findings):
            partial[item.idea.gating, *item.skills].append(item)
    for alike in (alike for alike in partial.values() if len(alike) > _FEW_PARTIAL_FIXES):
        largest = max(alike, key=lambda item: len(item.findings))
        pooled = Item(largest.idea, [finding for item in alike for finding in item.findings])
        items = [pooled, *(item for item in items if item not in alike)]
    return items


class _TextSorter:
    """Gives each change of text in one skill to an item: that of its cells, or one for its edit."""

    def __init__(self, items: list[Item], texts: Sequence[Finding]) -> None:
        self._items, self._first = items, texts[0]
        self._unsorted = {finding.question: finding for finding in texts}
        #: For each answer whose cells are wrong or in doubt, the item of those cells.
        self._homes: dict[Question | None, Item] = {}
        self._sizes: Counter[Item] = Counter()
        for item in items:
            is_open = item.verdict in (*FAULTS, Verdict.REVIEW)
            is_alike = item.needs_accepting == self._first.needs_accepting
            if is_open and is_alike and item.idea.theme not in _APART_FROM_TEXT:
                self._homes |= dict.fromkeys((f.question for f in item.findings), item)
        self._sizes.update(self._homes.values())
        fixes = (item for item in items if item.idea.theme is Theme.FIX)
        self._fixed = {question for item in fixes for question in item.answers}

    def _item_for(self, theme: Theme) -> Item:
        """Return the skill's item of this theme, making it if need be. Edits share none."""
        first = self._first
        idea = Idea(theme, first.verdict, first.gating, first.skill)
        same = (item for item in self._items if item.idea == idea and theme is not Theme.TEXT)
        if (item := next(same, None)) is None:
            self._items.append(item := Item(idea))
        return item

    def _give(self, item: Item, edit: Edit, questions: Iterable[Question]) -> None:
        if taken := [self._unsorted.pop(q) for q in questions if q in self._unsorted]:
            item.texts += taken
        if edit not in item.edits and (taken or item.texts):
            item.edits.append(edit)

    def add(self, edit: Edit) -> None:
        """Give out the answers of an edit that no rarer edit has taken.

        An edit that is in most answers of a cell item is part of that idea, and its example will
        show it. In a few of them it would go unseen, and so it is an item of its own. The edits
        that come with a skill's fixes share one item, but for that of a single odd answer.
        """
        by_home: dict[Item, list[Question]] = defaultdict(list)
        rest, related = [], []
        for question in edit.marks:
            if question in self._homes:
                by_home[self._homes[question]].append(question)
            else:
                rest.append(question)
        for home, questions in by_home.items():
            if 2 * len(questions) >= self._sizes[home] or edit.is_a_respelling:
                self._give(home, edit, questions)
                if home.verdict is Verdict.REVIEW and home.idea.theme is not Theme.KNOWN_DEFECT:
                    related.append(home)
            else:
                rest += questions
        if not any(question in self._unsorted for question in rest):
            return
        if edit.is_a_respelling:
            self._give(self._item_for(Theme.RESPELLING), edit, rest)
        elif related:
            self._give(max(related, key=self._sizes.__getitem__), edit, rest)
        elif len(rest) > 1 and 2 * len(self._fixed.intersection(rest)) > len(rest):
            self._give(self._item_for(Theme.TEXT_OF_FIXES), edit, rest)
        else:
            self._give(self._item_for(Theme.TEXT), edit, rest)

    def add_the_rest(self) -> None:
        """Give out the texts that have no edit: whole answers or refusals in a known wording."""
        for question, finding in self._unsorted.items():
            theme = Theme.NOW_ANSWERED if finding.change.topic == ANSWERED else Theme.NOW_REFUSED
            (self._homes.get(question) or self._item_for(theme)).texts.append(finding)


def _add_texts(items: list[Item], texts: Iterable[Finding]) -> None:
    by_skill: dict[str, list[Finding]] = defaultdict(list)
    for finding in texts:
        by_skill[finding.skill].append(finding)
    for own in by_skill.values():
        sorter = _TextSorter(items, own)
        for edit in edits_of(list(_left_to_review(own))):
            sorter.add(edit)
        sorter.add_the_rest()


def _left_to_review(texts: Iterable[Finding]) -> Iterator[TextChange]:
    """Yield each text beside what it would be if it needed no review."""
    for finding in texts:
        assert finding.question is not None
        yield TextChange(finding.question, finding.detail, finding.change.now)


def _repeats(item: Item, fault: Item, texts: Mapping[Question, TextChange]) -> bool:
    """Whether an item's answers have no change but those that a fault's example shows."""
    is_alike = item.idea._replace(about="") == fault.idea._replace(about="")
    if item.verdict is not Verdict.REVIEW and not (is_alike and item.idea.theme is Theme.VALUES):
        return False
    shown = {words for finding in fault.examples(1)[0] for words in changed_words(finding, texts)}
    own = [finding for finding in chain(item.findings, item.texts) if finding.question]
    changes = (changed_words(finding, texts) for finding in own)
    return bool(own) and all(words and words <= shown for words in changes)


def _without_repeats(items: Iterable[Item], texts: Mapping[Question, TextChange]) -> list[Item]:
    """Fold into each skill's largest fault the items that repeat it. The worst must come first.

    One slip in a table shows in several cells, and also in answers that we cannot judge. Apart,
    those would look like other changes, and could be accepted without a reason.
    """
    kept: list[Item] = []
    #: For each skill, the position in `kept` of its largest fault.
    largest: dict[str, int] = {}
    for item in items:
        may_repeat = item.needs_accepting and item.idea.theme in _MAY_REPEAT
        positions = largest.values() if may_repeat else ()
        position = next((at for at in positions if _repeats(item, kept[at], texts)), None)
        if position is None:
            if may_repeat and item.verdict in FAULTS:
                largest.setdefault(item.idea.skill, len(kept))
            kept.append(item)
        elif item.verdict is Verdict.REVIEW:
            kept[position].echoes.append(item)
        else:
            kept[position] = kept[position].joined_with(item)
    return kept


def stale_item(entries: Sequence[str], gate: Gate) -> Item:
    """Make the item of a baseline's entries that are no longer true. It is one for review."""
    gating = Gating.BLOCKS if gate.fail_on is FailOn.REVIEW else Gating.ADVISORY
    return Item(Idea(Theme.STALE, Verdict.REVIEW, gating), stale=entries)


def _urgency(item: Item) -> tuple[object, ...]:
    """The worst come first. Among reviews the rarest do, as they are the likeliest slips."""
    size = len(item.answers) if item.verdict is Verdict.REVIEW else -len(item.answers)
    is_stale = item.idea.theme is Theme.STALE
    return not item.needs_accepting, is_stale, _WORST_FIRST.index(item.verdict), size


def items_of(
    findings: Iterable[Finding],
    text_findings: Collection[Finding],
    texts: Mapping[Question, TextChange],
    standings: Standings,
    others: Iterable[Item] = (),
) -> list[Item]:
    """Make a run's items, the most urgent first, and number those that need accepting.

    `texts` has both versions of each answer whose text differs. `others` are items that have no
    finding, such as that of stale entries.
    """
    ideas = by_idea(filter(_is_news, findings), texts)
    items = _without_accidents([Item(idea, own) for idea, own in ideas.items()], standings)
    items = _with_partial_fixes_pooled(items, standings)
    _add_texts(items, text_findings)
    items = _without_repeats(sorted([*items, *others], key=_urgency), texts)
    for number, item in enumerate((item for item in items if item.needs_accepting), 1):
        item.number = number
    return items
