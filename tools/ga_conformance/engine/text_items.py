"""Give each change of text to an item: that of its answer's cells, or one for its edit."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ga_conformance.engine.findings import FAULTS, Finding, Verdict
from ga_conformance.engine.ideas import Idea, Theme
from ga_conformance.engine.items import Item
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.edits import Edit, edits_of
from ga_conformance.pack_api.questions import ANSWERED, Question

#: These say nothing of an answer's text, so an edit never hides behind one.
_APART_FROM_TEXT = (Theme.CAN_HANDLE, Theme.SURVEY, Theme.EXAMPLES, Theme.GAP, Theme.NO_ANSWER)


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
                if home.verdict is Verdict.REVIEW and home.idea.theme is not Theme.SPOILT:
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


def add_texts(items: list[Item], texts: Iterable[Finding]) -> None:
    """Add the findings of text to the items of cells, and new items for those that fit none."""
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
