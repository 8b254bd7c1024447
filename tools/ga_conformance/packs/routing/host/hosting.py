"""The routing skills inside the bridge. Nothing is loaded until one of them is asked."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from ga_conformance.embedders.embedder import Embedder
from ga_conformance.pack_api.host import BEST_BUILD, Build, Extras, Handler
from ga_conformance.pack_api.questions import ANSWERED, Answer, Question
from ga_conformance.packs.routing import skills
from ga_conformance.packs.routing.host.adapter import Adapter
from ga_conformance.packs.routing.host.guards import SANITISER_CLASS, STEPS, Guards, Step
from ga_conformance.packs.routing.host.intents import Intent, Intents
from ga_conformance.packs.routing.host.labelled import labelled_prompts
from ga_conformance.packs.routing.host.registered import PLUGIN, Registered, registered_by
from ga_conformance.packs.routing.host.roots import copied_types, roots_of
from ga_conformance.packs.routing.host.router import Router, default_threshold
from ga_conformance.packs.routing.host.sampling import sampled
from ga_conformance.packs.routing.host.settings import Settings, read_settings
from ga_conformance.support.errors import UserError, unknown

_NO_PLUGIN = f"this build has no {PLUGIN}; use {BEST_BUILD}"


class RoutingHost:
    """Answers routing's questions from one build. `pack_api.host.Host` explains its methods."""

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
        build = self._build
        handlers = {
            skills.INTENTS: self._list,
            skills.ABOUT: self._about,
            skills.CLAIMS: self._claims,
        }
        if self._plugin is None:
            build.left_out[skills.WIRING] = _NO_PLUGIN
        else:
            handlers |= {skills.WIRING: self._wiring, skills.SAMPLE: self._sample}
        if build.embedder is None:
            build.left_out |= dict.fromkeys((skills.ROUTE, skills.CHAT), "it needs --embedder")
        else:
            handlers |= {
                skills.SETUP: self._setup,
                skills.ROUTE: self._route,
                skills.CHAT: self._chat,
            }
        # A class may need an assembly that is missing. Without roots, the whole build counts.
        with suppress(Exception):
            build.roots |= {name: own for name, own in roots_of(build).items() if name in handlers}
        build.copied += copied_types(build)
        return handlers

    @cached_property
    def _plugin(self) -> Any:
        return self._build.type_named(PLUGIN)

    @cached_property
    def _registered(self) -> Registered | None:
        return None if self._plugin is None else registered_by(self._build, self._plugin)

    @cached_property
    def _settings(self) -> Settings:
        return read_settings()

    @cached_property
    def _intents(self) -> Intents:
        return Intents(self._build, self._runnable)

    @cached_property
    def _reachable(self) -> dict[str, Intent]:
        """The intents that production's router is given. Without a plugin to ask, that is all."""
        return {
            name: intent
            for name, intent in self._intents.all.items()
            if self._registered is None or name in self._registered.skills or not intent.is_a_skill
        }

    @cached_property
    def _guards(self) -> Guards:
        guards = Guards(self._build)
        if guards.not_run:
            steps = "; ".join(f"{step} ({why})" for step, why in guards.not_run.items())
            self._build.notify(f"Steps before the router that were not run: {steps}.")
        return guards

    @cached_property
    def _adapter(self) -> Adapter:
        return Adapter(self._build)

    @cached_property
    def _embedder(self) -> Embedder:
        assert self._build.embedder is not None
        return Embedder(self._build.embedder, self._build.store_of_vectors)

    @cached_property
    def _router(self) -> Router:
        given = self._build.threshold
        threshold = self._settings.threshold if given is None else given
        intents, hints = self._reachable.values(), self._intents.provider
        return Router(self._build, intents, hints, self._embedder, threshold)

    def _list(self, question: Question) -> Answer:
        intents = self._intents
        lines = [f"class: {name}" for name in intents.all]
        lines += (f"class that cannot be read without its services: {n}" for n in intents.unread)
        lines += (f"hint for {intent}: {pattern}" for intent, pattern in intents.hint_rules())
        if (default := default_threshold(self._build)) is not None:
            lines.append(f"threshold: {default:.6g}")
        cells = {
            "classes": list(intents.all),
            "dangling_hints": intents.dangling_hints(),
            "shared_examples": intents.shared_examples(),
        }
        return Answer(cells, "".join(f"{line}\n" for line in lines))

    def _about(self, question: Question) -> Answer:
        if (intent := self._intents.all.get(question.prompt or "")) is None:
            raise UserError(unknown("class", question.prompt or "", self._intents.all))
        lines = [f"name: {intent.name}"] if intent.is_a_skill else []
        lines += [f"intent: {intent.id}", f"description: {intent.description}"]
        lines += (f"example: {prompt}" for prompt in intent.examples)
        cells = {"id": intent.id, "examples": intent.examples}
        return Answer(cells, "".join(f"{line}\n" for line in lines))

    def _claims(self, question: Question) -> Answer:
        prompt = question.prompt or ""
        hints, accepted_by = self._intents.hints(prompt), list(self._intents.accepted_by(prompt))
        cells = {"hints": list(hints), "boosts": list(hints.values()), "accepted_by": accepted_by}
        return Answer({**cells, "guard": self._guards(prompt).via})

    def _wiring(self, question: Question) -> Answer:
        assert self._registered is not None
        threshold, model = self._settings
        cells = {
            **self._registered._asdict(),
            "unregistered": [name for name in self._intents.all if name not in self._reachable],
            "threshold": default_threshold(self._build) if threshold is None else threshold,
            "model": model,
        }
        return Answer(cells)

    def _sample(self, question: Question) -> Answer:
        any_skill = next(one.skill for one in self._intents.all.values() if one.is_a_skill)
        return Answer(sampled(self._guards, self._adapter, any_skill, question.prompt or ""))

    def _setup(self, question: Question) -> Answer:
        return Answer(
            {
                "embedder": self._embedder.name,
                "signature": self._embedder.signature,
                "threshold": self._router.threshold,
                "own_threshold": self._build.threshold is None,
                skills.MODEL: self._settings.model,
                skills.DIGEST: self._intents.digest(self._reachable.values()),
                "labelled": list(labelled_prompts(self._build.notify)),
            }
        )

    def _guarded(self, question: Question) -> Step:
        """Take a question through the steps before the router, of which the first is a hook."""
        has_hook = self._registered is None or SANITISER_CLASS in self._registered.hooks
        steps = [step for step in STEPS if has_hook or step != skills.SANITISER]
        return self._guards(question.prompt or "", steps)

    def _routed(self, step: Step) -> dict[str, Any]:
        intent, ranking = self._router.route(step.message)
        taken = {"intent": step.intent, "via": step.via} if step.via else {}
        return {"intent": intent, "via": skills.ROUTER, "ranking": ranking} | taken

    def _route(self, question: Question) -> Answer:
        return Answer(self._routed(self._guarded(question)))

    def _chat(self, question: Question) -> Answer:
        """Route a question and put it to its skill, through the adapter, if that skill can run."""
        cells = self._routed(step := self._guarded(question))
        if step.via:
            return Answer(
                cells | {"outcome": None if step.answer is None else ANSWERED}, step.answer
            )
        chosen = (name for name, intent in self._reachable.items() if intent.id == cells["intent"])
        if (name := next(chosen, "")) not in self._build.askers:
            return Answer(cells | {"outcome": None})
        skill = self._reachable[name].skill
        ask = self._build.askers[name].through(partial(self._adapter.relay, skill))
        answer = ask(question._replace(prompt=step.message))
        return answer._replace(cells={**answer.cells, **cells})
