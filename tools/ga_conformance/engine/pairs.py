"""Compare the replies of two implementations to one question: every cell, and the text."""

from collections import Counter, defaultdict

from ga_conformance.baseline.model import TextUse
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import WHOLE_ANSWER, Change, Place, failed, unread_cells
from ga_conformance.engine.compare import compare
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.surveys import Surveys
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.implementations.common import Common
from ga_conformance.pack_api.questions import UNREAD, Answer, Failure, Question, Reply


class PairComparer:
    """Makes the changes of a diff, and counts the cells that do not differ."""

    def __init__(self, ours: Answers, theirs: Answers, common: Common, gate: Gate) -> None:
        """`ours` is the side under test."""
        self._ours, self._theirs, self._common, self._gate = ours, theirs, common, gate
        self.surveys = Surveys([ours, theirs], gate)
        #: For each skill, how many cells are the same, and how many neither side can read.
        self.unlisted: dict[str, Counter[Verdict]] = defaultdict(Counter)
        #: The texts that differ, both masked. The old one is theirs.
        self.texts: list[TextChange] = []
        #: The answers whose texts are the same only under a mask.
        self.masked: list[Question] = []
        self.text_uses: dict[str, TextUse] = {}

    def compare(self, answer_place: Place, ours: Reply, theirs: Reply) -> list[Change]:
        """Return the changes of the cells that differ, and note whether the text does."""
        question, whole = answer_place.question, answer_place._replace(cell=WHOLE_ANSWER)
        assert question is not None
        if isinstance(ours, Failure):
            return [failed(whole, ours, self._ours.name)]
        if isinstance(theirs, Failure):
            return [failed(whole, theirs, self._theirs.name)]
        self._compare_text(question, ours, theirs)
        if self._gate.suite.packs.is_surveyed(question.skill):
            changes, unmoved = self.surveys.compare(answer_place, ours.cells, theirs.cells)
            self.unlisted[question.owner][Verdict.SAME] += len(unmoved)
            return changes
        differing = self._differing_cells(question, ours, theirs)
        if not differing:
            return []
        both = self._ours.assess(question, ours), self._theirs.assess(question, theirs)
        unread = [c for c in differing if UNREAD in (ours.cells.get(c), theirs.cells.get(c))]
        changes = [
            compare(self._gate.suite, answer_place._replace(cell=cell), *both)
            for cell in differing
            if cell not in unread
        ]
        return [*changes, unread_cells(answer_place, unread)] if unread else changes

    def _differing_cells(self, question: Question, ours: Answer, theirs: Answer) -> list[str]:
        """Name the cells that differ, and count the rest."""
        a, b, counts = ours.cells, theirs.cells, self.unlisted[question.owner]
        names = self._common.names(question.skill, a, b)
        differing = [] if a == b else [name for name in names if a.get(name) != b.get(name)]
        unread_in_both = 0
        if UNREAD in a.values():
            unread_in_both = sum(1 for name in names if a.get(name) is UNREAD is b.get(name))
        counts[Verdict.SAME] += len(names) - len(differing) - unread_in_both
        counts[Verdict.SKIPPED] += unread_in_both
        return differing

    def _compare_text(self, question: Question, ours: Answer, theirs: Answer) -> None:
        """Note a text that differs from theirs, unless the baseline has accepted it."""
        new, old = ours.text, theirs.text
        if new is None or old is None:
            use = TextUse.NOT_GIVEN if new is old else TextUse.NOT_KEPT
            self.text_uses.setdefault(question.skill, use)
            return
        self.text_uses[question.skill] = TextUse.COMPARED
        if old == new:
            return
        text = TextChange(question, *map(self._gate.masks.apply, (old, new)))
        if text.old == text.new:
            self.masked.append(question)
        elif not self._gate.accepts_text(question, new):
            self.texts.append(text)
