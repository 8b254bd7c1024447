"""Run the packs' surveys, and make the changes that their answers show.

A survey's questions come from the build, as routing's do, so the pin has no answer to them. The
pack compares each answer with the accepted one, or with the other side's.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import NO_CAUSES, Change, Place
from ga_conformance.engine.gate import Gate
from ga_conformance.oracles.oracle import NOTHING_TO_SAY, Assessment, Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.packs import is_class_name
from ga_conformance.pack_api.questions import Answer, Cells, Question
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.survey import Overview, Sources, Survey, Turn
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.templates import prompts_of
from ga_conformance.suite.variations import a_few_variations

_KINDS = {
    Turn.WORSE: ChangeKind.WRONG,
    Turn.BETTER: ChangeKind.FIXED,
    Turn.OTHER: ChangeKind.UNPROVED,
    Turn.TIE: ChangeKind.ALTERNATIVE,
}


class Compared(NamedTuple):
    moved: list[Change]
    unmoved: Collection[str]


class Surveys:
    """The surveys of one run. Each is started when one of its skills is first met."""

    def __init__(
        self,
        sides: Sequence[Answers],
        gate: Gate,
        is_accepting: bool = False,
        is_chosen: Callable[[str], bool] = lambda skill: False,
    ) -> None:
        """The side under test is first. `is_chosen` says which skills the run would miss."""
        self._is_chosen = is_chosen
        self._sides, self._gate, self._packs = sides, gate, gate.suite.packs
        self._is_accepting, self._of_pack = is_accepting, cache(self._start)

    def _start(self, pack: Pack) -> Survey | None:
        """Start a pack's survey, if it has one, with all that it may make questions from."""
        suite, pin = self._gate.suite, self._gate.suite.pin.greeting
        classes = set(filter(is_class_name, (*pin.skills, *pin.meta.get("left_out", ()))))
        sources = Sources(
            sides=[side.cells for side in self._sides],
            accepted=self._accepted,
            vary=a_few_variations,
            lessons=suite.lesson_prompts,
            pinned_classes=classes,
            is_missed=self._is_missed,
            expand=prompts_of,
            is_accepting=self._is_accepting,
        )
        return pack.survey(sources) if pack.survey else None

    def _is_missed(self, skill: str) -> bool:
        name = self._packs.name_of(skill)
        return self._is_chosen(name) and self._gate.has_met(name) and not self._sides[0].has(skill)

    def _accepted(self, skill: str) -> Mapping[Question, Cells]:
        kept = self._gate.baseline.answers.get(skill, {})
        return {question: answer.held for question, answer in kept.items() if answer.held}

    def of(self, skill: str) -> Survey | None:
        pack = self._packs.pack_of(skill)
        return self._of_pack(pack) if pack and pack.survey else None

    def spaces(self, selection: Selection) -> Iterator[Space]:
        """Yield the questions of each surveyed skill that is chosen and offered, as a space."""
        for name in self._packs.skills:
            is_asked = selection.includes(name) and all(side.has(name) for side in self._sides)
            if is_asked and (survey := self.of(name)) and (pack := self._packs.pack_of(name)):
                about, make = f"for {name}, made from the build", partial(survey.questions, name)
                if (space := Space(pack.name, about, name, make, "")).questions:
                    yield space

    def _compared(
        self, survey: Survey, answer_place: Place, was: Cells | None, cells: Cells
    ) -> Compared:
        """Make a change of each move that the pack sees between what was held and this answer."""
        question, changes = answer_place.question, []
        assert question is not None
        now = survey.held(question, cells)
        for move in survey.moves(question, was, cells):
            is_a_fix = move.turn is Turn.BETTER
            skill = self._packs.name_of(move.can_handle_of)
            change = Change(
                answer_place._replace(cell=move.cell),
                _KINDS[move.turn],
                was=(was or {}).get(move.cell),
                now=now.get(move.cell),
                causes=frozenset({Cause(move.topic, answer_place.skill)})
                if is_a_fix
                else NO_CAUSES,
                reason=Reason.CAN_HANDLE_MOVED if skill else Reason.SURVEYED,
                detail=move.note,
                topic=skill or move.topic,
            )
            changes.append(change)
        unmoved = now.keys() - {change.place.cell for change in changes}
        return Compared(changes, unmoved & self._packs.skill(question.skill).cells.keys())

    def compare(self, answer_place: Place, ours: Cells, theirs: Cells | None = None) -> Compared:
        """Compare an answer with the other side's, or else with what the baseline holds."""
        question = answer_place.question
        survey = question and self.of(question.skill)
        assert question and survey
        if theirs is not None:
            return self._compared(survey, answer_place, survey.held(question, theirs, side=1), ours)
        accepted = self._gate.answer_to(question)
        return self._compared(survey, answer_place, (accepted and accepted.held) or None, ours)

    def not_accepted(self, questions: Iterable[Question]) -> list[Question]:
        """Return the surveyed questions among these of which the baseline holds nothing yet."""
        surveyed = (q for q in questions if self._packs.is_surveyed(q.skill))
        return [q for q in surveyed if not self._gate.answer_to(q) and self.held(q)]

    def not_asked(self) -> list[Question]:
        """Return the accepted questions of the skills that need a flag which this run lacks."""
        skills = (name for name, skill in self._packs.skills.items() if skill.on_request)
        return [q for name in skills if not self._sides[0].has(name) for q in self._accepted(name)]

    def held(self, question: Question) -> Cells:
        """Return what a baseline would hold of an answer of the side under test."""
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
