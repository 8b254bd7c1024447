"""Which questions routing is asked, and what is held of each answer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from ga_conformance.contract.questions import Cells, Question, is_refusal
from ga_conformance.contract.survey import Move, Overview, Sources
from ga_conformance.packs.routing import moves
from ga_conformance.packs.routing.labels import Expected, Labels
from ga_conformance.packs.routing.overview import overview_of
from ga_conformance.packs.routing.skills import ABOUT, CHAT, CLAIMS, DIGEST, INTENTS, ROUTE


class Routing:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._sides = [Labels(ask, sources) for ask in sources.sides]

    @cached_property
    def _spared(self) -> set[Question]:
        """The wide set takes long. Only `accept`, and a change in the intents, are worth it."""
        ours, *others = (side.setup for side in self._sides)
        before = others or self._sources.accepted(ROUTE).values()
        has_changed = any(was.get(DIGEST) != ours.get(DIGEST) for was in before)
        if has_changed or self._sources.is_accepting:
            return set()
        return {Question(ROUTE, prompt) for prompt in self._sides[0].only_wide}

    @cached_property
    def _routed(self) -> dict[Question, None]:
        """GA's own labelled prompts are followed to their answer."""
        whole = {prompt for side in self._sides for _, prompt, _ in side.of_ga}
        prompts = (prompt for side in self._sides if side.setup for prompt in side.expected)
        return dict.fromkeys(Question(CHAT if p in whole else ROUTE, p) for p in prompts)

    @cached_property
    def _former(self) -> dict[Question, Cells]:
        """An example that was deleted is still what users ask, and its route may have gone too."""
        held = {**self._sources.accepted(ROUTE), **self._sources.accepted(CHAT)}
        return {q: was for q, was in held.items() if q not in self._routed and was.get("expected")}

    def questions(self, skill: str) -> Iterable[Question]:
        if skill in (ROUTE, CHAT):
            every = (*self._routed, *self._former)
            return [q for q in every if q.skill == skill and q not in self._spared]
        if skill == ABOUT:
            first, *others = (side.classes for side in self._sides)
            return [Question(skill, name) for name in first if all(name in o for o in others)]
        if skill == CLAIMS:
            own = (prompt for side in self._sides for _, prompt, _ in side.own)
            return [Question(skill, prompt) for prompt in dict.fromkeys(own)]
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

    def held(self, question: Question, cells: Cells, side: int = 0) -> Cells:
        if question.skill not in (ROUTE, CHAT):
            return cells if question.skill in (INTENTS, CLAIMS) else {}
        found = {name: cells[name] for name in ("intent", "via", "outcome") if name in cells}
        setting = {name: v for name, v in self._sides[side].setup.items() if name != "labelled"}
        if setting:
            setting["embedder"] += f" at {setting['threshold']}"
        return {
            "intent": None,
            "via": None,
            **found,
            "expected": self._expected(question, side),
            **setting,
        }

    def _lacking(self, classes: Sequence[str]) -> set[str]:
        """A skill that is gone is reported as that, if at all."""
        return set(self._sources.pinned_classes).difference(classes) if classes else set()

    def moves(self, question: Question, was: Cells | None, cells: Cells) -> Iterable[Move]:
        if question.skill == INTENTS:
            return moves.of_intents(was, cells, self._lacking(cells["classes"]))
        if not was:
            return ()
        if question.skill == CLAIMS:
            gone = self._lacking(self._sides[0].classes)
            if gone.intersection(before := was.get("accepted_by", ())):
                was = {**was, "accepted_by": [name for name in before if name not in gone]}
            return moves.of_claims(was, cells)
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
