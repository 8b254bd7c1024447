"""The routing skills inside the bridge. Nothing is loaded until one of them is asked."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ga_conformance.embedders.embedder import Embedder
from ga_conformance.pack_api.host import Build, Extras, Handler
from ga_conformance.pack_api.questions import ANSWERED, Answer, Question
from ga_conformance.packs.routing import skills
from ga_conformance.packs.routing.host.guards import Guards, Step
from ga_conformance.packs.routing.host.intents import Intents
from ga_conformance.packs.routing.host.labelled import labelled_prompts
from ga_conformance.packs.routing.host.router import ROUTER_CLASS, Router
from ga_conformance.support.errors import UserError, unknown


class RoutingHost:
    """Answers routing's questions from one build. `contract.host.Host` explains its methods."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._runnable: dict[str, Any] = {}

    def services(self, class_name: str) -> Sequence[Any]:
        return ()

    def extras(self, class_name: str, instance: Any) -> Extras | None:
        self._runnable[class_name] = instance
        return None

    def skills(self) -> Mapping[str, Handler]:
        """Return a handler for each of routing's skills. Those that route need an embedder."""
        always = {
            skills.INTENTS: self._list,
            skills.ABOUT: self._about,
            skills.CLAIMS: self._claims,
        }
        if self._build.embedder is None:
            self._build.left_out |= dict.fromkeys(
                (skills.ROUTE, skills.CHAT), "it needs --embedder"
            )
            return always
        return always | {
            skills.SETUP: self._setup,
            skills.ROUTE: self._route,
            skills.CHAT: self._chat,
        }

    @cached_property
    def _intents(self) -> Intents:
        return Intents(self._build, self._runnable)

    @cached_property
    def _guards(self) -> Guards:
        guards = Guards(self._build)
        if guards.not_run:
            steps = "; ".join(f"{step} ({why})" for step, why in guards.not_run.items())
            self._build.notify(f"Steps before the router that were not run: {steps}.")
        return guards

    @cached_property
    def _embedder(self) -> Embedder:
        assert self._build.embedder is not None
        return Embedder(self._build.embedder, self._build.store_of_vectors)

    @cached_property
    def _router(self) -> Router:
        return Router(self._build, self._intents, self._embedder)

    def _list(self, question: Question) -> Answer:
        intents, router = self._intents, self._build.type_named(ROUTER_CLASS)
        lines = [f"class: {name}" for name in intents.all]
        lines += (f"class that cannot be read without its services: {n}" for n in intents.unread)
        lines += (f"hint for {intent}: {pattern}" for intent, pattern in intents.hint_rules())
        if default := router and router.GetField("DefaultMinConfidence"):
            lines.append(f"threshold: {default.GetValue(None):.6g}")
        cells = {
            "classes": list(intents.all),
            "dangling_hints": intents.dangling_hints(),
            "shared_examples": intents.shared_examples(),
        }
        return Answer(cells, "".join(f"{line}\n" for line in lines))

    def _about(self, question: Question) -> Answer:
        if (intent := self._intents.all.get(question.prompt or "")) is None:
            raise UserError(unknown("class", question.prompt or "", self._intents.all))
        lines = [f"name: {intent.name}"] if intent.can_handle else []
        lines += [f"intent: {intent.id}", f"description: {intent.description}"]
        lines += (f"example: {prompt}" for prompt in intent.examples)
        cells = {"id": intent.id, "examples": intent.examples}
        return Answer(cells, "".join(f"{line}\n" for line in lines))

    def _claims(self, question: Question) -> Answer:
        prompt = question.prompt or ""
        hints, accepted_by = self._intents.hints(prompt), list(self._intents.accepted_by(prompt))
        cells = {"hints": list(hints), "boosts": list(hints.values()), "accepted_by": accepted_by}
        return Answer({**cells, "guard": self._guards(prompt).via})

    def _setup(self, question: Question) -> Answer:
        return Answer(
            {
                "embedder": self._embedder.name,
                "signature": self._embedder.signature,
                "threshold": self._router.threshold,
                "own_threshold": self._build.threshold is None,
                skills.DIGEST: self._intents.digest(),
                "labelled": list(labelled_prompts(self._build.notify)),
            }
        )

    def _routed(self, step: Step) -> dict[str, Any]:
        intent, ranking = self._router.route(step.message)
        taken = {"intent": step.intent, "via": step.via} if step.via else {}
        return {"intent": intent, "via": skills.ROUTER, "ranking": ranking} | taken

    def _route(self, question: Question) -> Answer:
        return Answer(self._routed(self._guards(question.prompt or "")))

    def _chat(self, question: Question) -> Answer:
        """Route a question and put it to its skill. It has no outcome if that cannot run here."""
        cells = self._routed(step := self._guards(question.prompt or ""))
        if step.via:
            return Answer(
                cells | {"outcome": None if step.answer is None else ANSWERED}, step.answer
            )
        chosen = (
            name for name, intent in self._intents.all.items() if intent.id == cells["intent"]
        )
        if (ask := self._build.askers.get(next(chosen, ""))) is None:
            return Answer(cells | {"outcome": None})
        answer = ask(question._replace(prompt=step.message))
        return answer._replace(cells={**answer.cells, **cells})
