"""Compare every cell of every answer with the pin's, whether or not a spec names it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import WHOLE_ANSWER, Change, Origin, Place, failed, unread_cells
from ga_conformance.engine.compare import Assessed, at_the_pin, compare
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import Plan
from ga_conformance.oracles.oracle import Assessment, Cause, causes_in
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import UNREAD, Answer, Failure, Question, is_refusal
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support.progress import counted


@dataclass
class Tally:
    """The cells of some answers. Those that did not move are too many to list, and are counted."""

    changes: list[Change] = field(default_factory=list)
    #: For each skill, how many unmoved cells each set of defects makes wrong.
    unmoved: dict[str, Counter[Fixes]] = field(default_factory=lambda: defaultdict(Counter))
    #: For each defect, the questions whose answers prove that it is still there.
    showing: dict[Cause, list[Question]] = field(default_factory=lambda: defaultdict(list))

    def count(self, alike: list[Question], assessment: Assessment, cells: Iterable[str]) -> None:
        """Count these unmoved cells of some answers that share one assessment."""
        skill = alike[0].owner
        for cell in cells:
            self.unmoved[skill][assessment.known.get(cell, NO_FIXES)] += len(alike)
        for cause in causes_in(skill, assessment.present):
            self.showing[cause] += alike


class CellComparer:
    """Makes the changes of one implementation's cells, for the questions of one plan."""

    def __init__(self, answers: Answers, plan: Plan, gate: Gate) -> None:
        self._answers, self._plan, self._gate, self._suite = answers, plan, gate, answers.suite
        self._accepted_fixes = {cause.defect for cause in gate.whole_fixes}

    def tally(self, questions: Collection[Question], table: str) -> Tally:
        """Compare the answers to these questions, which a report shows under that heading."""
        answers, tally = self._answers, Tally()
        # Most answers are whole and unchanged, and share one of a few assessments.
        alike: dict[tuple[str, int], list[Question]] = defaultdict(list)
        for question in counted(questions, f"judging {table}", "answers"):
            reply = answers.replies.get(question)
            if isinstance(reply, Failure) and answers.implementation.may_answer(question):
                place = self._plan.place_of(question, table)._replace(cell=WHOLE_ANSWER)
                tally.changes.append(failed(place, reply, answers.name))
            elif not isinstance(reply, Answer):
                continue
            elif self._suite.packs.is_surveyed(question.skill):
                self._add_surveyed(tally, question, reply, table)
            elif self._is_only_counted(question, ours := answers.assessed(question), table):
                alike[question.skill, id(ours.assessment)].append(question)
            else:
                self._add_cell_by_cell(tally, question, ours, table)
        for same in alike.values():
            first = same[0]
            tally.count(same, answers.assessed(first).assessment, answers.judged_cells(first.skill))
        return tally

    def _add_surveyed(self, tally: Tally, question: Question, answer: Answer, table: str) -> None:
        surveys = self._plan.surveys
        changes, unmoved = surveys.compare(self._plan.place_of(question, table), answer.cells)
        tally.changes += changes
        tally.count([question], surveys.assessment(question, answer.cells), unmoved)

    def _is_only_counted(self, question: Question, ours: Assessed, table: str) -> bool:
        """Whether an answer has every cell as at the pin, and none that the rules must see."""
        if ours.assessment.changed or is_refusal(ours.cells):
            return False
        judged = self._answers.judged_cells(question.skill)
        is_whole = self._answers.cells_with_a_value(question.skill, ours.cells) is judged
        return is_whole and not self._watched_cells(question, ours.assessment, table)

    def _watched_cells(
        self, question: Question, assessment: Assessment, table: str
    ) -> Collection[str]:
        """Return the cells that the rules must see even if they are as at the pin.

        Such a cell may have left an accepted value, or show an accepted fix to be undone. Where the
        pin has no answer, the baseline holds every cell in its stead.
        """
        may_be_unpinned = table == VARIATIONS or table not in self._plan.space_names
        is_unpinned = may_be_unpinned and not self._suite.oracles[question.skill].pinned(question)
        if is_unpinned or question in self._plan.watched:
            return self._suite.packs.skill(question.skill).cells
        accepted = self._gate.answer_to(question)
        cells = list(accepted.cells) if accepted else []
        if question in self._plan.examples:
            cells.append("outcome")
        if not self._accepted_fixes.isdisjoint(assessment.present):
            cells += (c for c, known in assessment.known.items() if known & self._accepted_fixes)
        return cells

    def _add_cell_by_cell(
        self, tally: Tally, question: Question, ours: Assessed, table: str
    ) -> None:
        cells, assessment = ours.cells, ours.assessment
        answer_place = self._plan.place_of(question, table)
        if unread := [name for name, value in cells.items() if value is UNREAD]:
            tally.changes.append(unread_cells(answer_place, unread))
        with_a_value = self._answers.cells_with_a_value(question.skill, cells)
        watched = self._watched_cells(question, assessment, table)
        listed = [
            cell
            for cell in with_a_value
            if cell in assessment.changed or (cell in watched and cell in cells)
        ]
        tally.changes += self._changes(answer_place, ours, listed)
        counted = (cell for cell in with_a_value if cell in cells and cell not in listed)
        tally.count([question], assessment, counted)

    def _changes(
        self, answer_place: Place, ours: Assessed, cells: Iterable[str]
    ) -> Iterator[Change]:
        """Yield the change of each of these cells of one answer, whether or not it has moved."""
        assert answer_place.question is not None
        pin, assessment = at_the_pin(self._suite, answer_place.question), ours.assessment
        for cell in cells:
            place, was, now = (
                answer_place._replace(cell=cell),
                pin.cells.get(cell),
                ours.cells.get(cell),
            )
            if cell in assessment.changed:
                change = compare(self._suite, place, ours, pin)
                is_news = not self._counts_as_unchanged(change, is_pinned=bool(pin.cells))
                yield change if is_news else Change(place, ChangeKind.SAME, was, now)
            elif known := assessment.known.get(cell):
                defects = self._suite.defects
                proved = frozenset(
                    name for name in known & assessment.present if not defects[name].witnesses_only
                )
                causes, still_there = (causes_in(place.skill, some) for some in (known, proved))
                yield Change(place, ChangeKind.KNOWN, was, now, causes, still_there)
            else:
                yield Change(place, ChangeKind.SAME, was, now)

    def _counts_as_unchanged(self, change: Change, is_pinned: bool) -> bool:
        """Whether to give a cell to the rules as SAME, since its question came with a new example.

        The skill's list of examples has a change of its own for that. The new example must still
        not be wrong or refused, and its variations count once the baseline holds their values.
        """
        place = change.place
        if place.origin is Origin.NEW_EXAMPLE:
            return change.kind is not ChangeKind.WRONG
        if place.table != VARIATIONS or is_pinned:
            return False
        entry = self._gate.entry(place)
        return entry is None or entry.value == change.value
