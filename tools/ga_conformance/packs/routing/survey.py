"""Which questions routing is asked, and what is held of each answer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from ga_conformance.pack_api.questions import Cells, Question, is_refusal
from ga_conformance.pack_api.survey import FILED_UNDER, VOTES, Move, Overview, Sources
from ga_conformance.packs.routing import moves, wiring
from ga_conformance.packs.routing.labels import Expected, Labels
from ga_conformance.packs.routing.overview import overview_of
from ga_conformance.packs.routing.skills import (
    ABOUT,
    CHAT,
    CLAIMS,
    DIGEST,
    INTENTS,
    ROUTE,
    SAMPLE,
    WIRING,
)


class Routing:
    """The survey of one run. `pack_api.survey.Survey` says what each method is for."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._sides = [Labels(ask, sources) for ask in sources.sides]

    @cached_property
    def _spared(self) -> set[Question]:
        """The questions of the wide set, unless this is an `accept` or an intent has changed.

        Routing them takes long, and their routes can move only with the intents.
        """
        ours, *others = (side.setup for side in self._sides)
        before = others or self._sources.accepted(ROUTE).values()
        has_changed = any(was.get(DIGEST) != ours.get(DIGEST) for was in before)
        if has_changed or self._sources.is_accepting:
            return set()
        return {Question(ROUTE, prompt) for prompt in self._sides[0].only_wide}

    @cached_property
    def _routed(self) -> dict[Question, None]:
        """A question for each labelled prompt. GA's own go to `chat`, to be answered too."""
        of_ga = {label.prompt for side in self._sides for label in side.of_ga}
        prompts = (prompt for side in self._sides if side.setup for prompt in side.expected)
        return dict.fromkeys(Question(CHAT if p in of_ga else ROUTE, p) for p in prompts)

    @cached_property
    def _former(self) -> dict[Question, Cells]:
        """The accepted routes of prompts that no longer have a label, such as a deleted example.

        Users still ask those, and their routes may have gone with the example.
        """
        held = {**self._sources.accepted(ROUTE), **self._sources.accepted(CHAT)}
        return {q: was for q, was in held.items() if q not in self._routed and was.get("expected")}

    def questions(self, skill: str) -> Iterable[Question]:
        """Return what a whole run asks of one of routing's skills. It depends on the builds."""
        if skill in (ROUTE, CHAT):
            every = (*self._routed, *self._former)
            return [q for q in every if q.skill == skill and q not in self._spared]
        if skill == ABOUT:
            first, *others = (side.classes for side in self._sides)
            return [Question(skill, name) for name in first if all(name in o for o in others)]
        if skill == CLAIMS:
            own = (prompt for side in self._sides for prompt in side.owners)
            return [Question(skill, prompt) for prompt in dict.fromkeys(own)]
        if skill == SAMPLE:
            return [Question(skill, prompt) for prompt in wiring.SAMPLE_QUESTIONS]
        return [Question(skill)]

    def is_former(self, question: Question) -> bool:
        return question.skill in (ROUTE, CHAT) and question in self._former

    def is_spared(self, question: Question) -> bool:
        return question.skill == ROUTE and question in self._spared

    def _expected(self, question: Question, side: int) -> Expected:
        for labels in (self._sides[side], *self._sides):
            if question.prompt in labels.expected:
                return labels.expected[question.prompt]
        return list(self._former.get(question, {}).get("expected", ()))

    def _held_of_claims(self, question: Question, cells: Cells, side: int) -> Cells:
        held = dict(cells)
        if VOTES in cells:
            held[VOTES] = sorted(cells[VOTES])
        if owner := self._sides[side].owners.get(question.subject):
            held[FILED_UNDER] = owner
        return held

    def _held_of_route(self, question: Question, cells: Cells, side: int) -> Cells:
        route = {name: cells[name] for name in ("intent", "via", "outcome") if name in cells}
        setting = {name: v for name, v in self._sides[side].setup.items() if name != "labelled"}
        if setting:
            setting["embedder"] += f" at {setting['threshold']}"
        expected = self._expected(question, side)
        return {"intent": None, "via": None, **route, "expected": expected, **setting}

    def held(self, question: Question, cells: Cells, side: int = 0) -> Cells:
        """Return what a baseline holds of an answer.

        A route holds only for one embedder and one label, so those are held with it. What is about
        one class is filed under that class.
        """
        if question.skill in (ROUTE, CHAT):
            return self._held_of_route(question, cells, side)
        if question.skill == CLAIMS:
            return self._held_of_claims(question, cells, side)
        if question.skill == ABOUT:
            return {FILED_UNDER: question.subject}
        return cells if question.skill in (INTENTS, WIRING, SAMPLE) else {}

    def _lacking(self, classes: Sequence[str]) -> set[str]:
        """Return the pin's classes that a build lacks. Their loss is not routing's to report."""
        return set(self._sources.pinned_classes).difference(classes) if classes else set()

    def moves(self, question: Question, was: Cells | None, cells: Cells) -> Iterable[Move]:
        """Return how an answer differs from what was held. A new answer has not moved."""
        if question.skill == INTENTS:
            return moves.of_intents(was, cells, self._lacking(cells["classes"]))
        if question.skill == WIRING:
            was = was or wiring.at_the_pin(cells, self._sources.pinned_classes)
            return wiring.of_wiring(was, cells, self._sources.is_missed)
        if not was or question.skill == ABOUT:
            return ()
        if question.skill == SAMPLE:
            return wiring.of_sample(was, cells)
        if question.skill == CLAIMS:
            labels = self._sides[0]
            owner = labels.owners.get(question.subject, "")
            return moves.of_claims(was, cells, self._lacking(labels.classes), owner)
        return moves.of_route(was, self.held(question, cells), cells.get("ranking") or ())

    def wrong_cells(self, question: Question, cells: Cells) -> Mapping[str, str]:
        expected = self._expected(question, 0) if question.skill in (ROUTE, CHAT) else []
        if expected and cells.get("intent") not in expected:
            return {"intent": moves.MISROUTED}
        return {"outcome": moves.REFUSED} if expected and is_refusal(cells) else {}

    def overview(self, answered: Mapping[Question, Cells]) -> Overview | None:
        routes = {
            q.prompt or "": cells for q, cells in answered.items() if q.skill in (ROUTE, CHAT)
        }
        return overview_of(self._sides[0], routes) if routes and self._sides[0].setup else None
