"""The packs' surveys in one run, and what their answers show."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from ga_conformance.contract.pack import Pack
from ga_conformance.contract.packs import is_class_name
from ga_conformance.contract.questions import Answer, Cells, Question
from ga_conformance.contract.space import Space
from ga_conformance.contract.survey import Overview, Sources, Survey, Turn
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import CellId, Observation
from ga_conformance.knowledge.oracle import NOTHING_TO_SAY, Assessment, Cause, Change
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.templates import prompts_of
from ga_conformance.suite.variations import a_few_variations
from ga_conformance.support.text import count

_CHANGES = {
    Turn.WORSE: Change.WRONG,
    Turn.BETTER: Change.FIXED,
    Turn.OTHER: Change.UNPROVED,
    Turn.TIE: Change.ALTERNATIVE,
}


class Compared(NamedTuple):
    moved: list[Observation]
    unmoved: Collection[str]


class Surveys:
    def __init__(self, sides: Sequence[Answers], gate: Gate, is_accepting: bool = False) -> None:
        """The side under test is first."""
        self._sides, self._gate, self._packs = sides, gate, gate.suite.packs
        self._is_accepting, self._of_pack = is_accepting, cache(self._start)

    def _start(self, pack: Pack) -> Survey | None:
        suite, pin = self._gate.suite, self._gate.suite.pin.greeting
        classes = set(filter(is_class_name, (*pin.skills, *pin.meta.get("left_out", ()))))
        sources = Sources(
            sides=[side.cells for side in self._sides],
            accepted=self._accepted,
            vary=a_few_variations,
            lessons=suite.lesson_prompts,
            pinned_classes=classes,
            expand=prompts_of,
            is_accepting=self._is_accepting,
        )
        return pack.survey(sources) if pack.survey else None

    def _accepted(self, skill: str) -> Mapping[Question, Cells]:
        kept = self._gate.baseline.answers.get(skill, {})
        return {question: answer.held for question, answer in kept.items() if answer.held}

    def of(self, skill: str) -> Survey | None:
        pack = self._packs.pack_of(skill)
        return self._of_pack(pack) if pack and pack.survey else None

    def spaces(self, chosen: Selection) -> Iterator[Space]:
        for name, skill in self._packs.skills.items():
            is_asked = chosen.includes(name) and all(side.has(name) for side in self._sides)
            if is_asked and (survey := self.of(name)) and (pack := self._packs.pack_of(name)):
                about, make = f"for {name}, made from the build", partial(survey.questions, name)
                if (space := Space(pack.name, about, name, make, "", since=skill.since)).questions:
                    yield space

    def _compared(
        self, survey: Survey, answer: CellId, was: Cells | None, cells: Cells
    ) -> Compared:
        question, found = answer.question, []
        assert question is not None
        now = survey.held(question, cells)
        for name, turn, topic, note in survey.moves(question, was, cells):
            values, cell = ((was or {}).get(name), now.get(name)), answer._replace(name=name)
            causes = frozenset([Cause(topic, answer.skill)] if turn is Turn.BETTER else [])
            found.append(Observation(cell, _CHANGES[turn], *values, causes, topic=topic, note=note))
        unmoved = now.keys() - {seen.cell.name for seen in found}
        return Compared(found, unmoved & self._packs.skill(question.skill).cells.keys())

    def compare(self, answer: CellId, ours: Cells, theirs: Cells | None = None) -> Compared:
        """With the other side's answer, or else with what the baseline holds."""
        question = answer.question
        survey = question and self.of(question.skill)
        assert question and survey
        if theirs is not None:
            return self._compared(survey, answer, survey.held(question, theirs, side=1), ours)
        accepted = self._gate.answer_to(question)
        return self._compared(survey, answer, (accepted and accepted.held) or None, ours)

    def not_compared(self, questions: Iterable[Question]) -> Iterator[str]:
        """For a check: what the baseline lacks, and what it holds of skills that did not run."""
        [side], gate = self._sides, self._gate
        surveyed = (q for q in questions if self._packs.is_surveyed(q.skill))
        if new := Counter(q.owner for q in surveyed if not gate.answer_to(q) and self.held(q)):
            what = f"{count(new.total(), 'answer')} of {', '.join(new)}"
            yield f"Nothing is accepted yet for {what}; run `accept`."
        lacked = (n for n, s in self._packs.skills.items() if s.on_request and not side.has(n))
        if held := +Counter({name: len(self._accepted(name)) for name in lacked}):
            what = f"{count(held.total(), 'accepted answer')} of {', '.join(held)}"
            yield f"Not compared: {what}."

    def held(self, question: Question) -> Cells:
        """What a baseline would hold of an answer of the side under test."""
        survey, reply = self.of(question.skill), self._sides[0].replies.get(question)
        return survey.held(question, reply.cells) if survey and isinstance(reply, Answer) else {}

    def is_former(self, question: Question) -> bool:
        survey = self.of(question.skill)
        return survey is not None and survey.is_former(question)

    def is_spared(self, question: Question) -> bool:
        survey = self.of(question.skill)
        return survey is not None and survey.is_spared(question)

    def assessment(self, question: Question, cells: Cells) -> Assessment:
        wrong = survey.wrong_cells(question, cells) if (survey := self.of(question.skill)) else {}
        return NOTHING_TO_SAY._replace(known={n: frozenset([what]) for n, what in wrong.items()})

    def overviews(self) -> Iterator[Overview]:
        replies = self._sides[0].replies
        for pack in self._packs:
            if survey := self._of_pack(pack):
                own = ((q, reply) for q, reply in replies.items() if q.skill in pack.skills)
                answered = {q: reply.cells for q, reply in own if isinstance(reply, Answer)}
                if overview := survey.overview(answered):
                    yield overview
