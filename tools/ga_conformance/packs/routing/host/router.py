"""The build's own router, over its own intents and hints."""

from collections.abc import Iterable
from typing import Any

from ga_conformance.embedders.embedder import Embedder
from ga_conformance.pack_api.host import BEST_BUILD, Build
from ga_conformance.packs.routing.host.adapter import ADAPTER
from ga_conformance.packs.routing.host.generator import generator_of
from ga_conformance.packs.routing.host.intents import HINTS_CLASS, Intent
from ga_conformance.packs.routing.host.members import awaited, never
from ga_conformance.support.errors import CannotGoOn

ROUTER_CLASS = "SemanticIntentRouter"
_SHOWN = 3


def default_threshold(build: Build) -> float | None:
    """Return the router's constant, which counts only where the settings give no threshold."""
    router = build.type_named(ROUTER_CLASS)
    default = router and router.GetField("DefaultMinConfidence")
    return round(default.GetValue(None), 6) if default else None


class Router:
    """GA's `SemanticIntentRouter`, constructed with our embedder in place of its model."""

    def __init__(
        self,
        build: Build,
        intents: Iterable[Intent],
        hints: Any,
        embedder: Embedder,
        threshold: float | None,
    ) -> None:
        """Without a threshold, the router keeps the one that it is constructed with."""
        import clr

        for library in ("ComponentModel.TypeConverter", "Linq", "Linq.Expressions"):
            clr.AddReference(f"System.{library}")
        from System.Collections.Generic import IEnumerable, List
        from System.ComponentModel.Design import ServiceContainer

        for name in (ROUTER_CLASS, HINTS_CLASS, ADAPTER):
            if build.type_named(name) is None:
                raise CannotGoOn(
                    f"--embedder needs GA's {name}, which this build lacks; use {BEST_BUILD}"
                )
        self._embedder = embedder
        self._fault: Exception | None = None
        router_type, intent_type = build.type_named(ROUTER_CLASS), build.type_named("IIntent")
        parameters = (
            p.ParameterType for c in router_type.GetConstructors() for p in c.GetParameters()
        )
        interface = next(found for found in parameters if found.Name == "IEmbeddingGenerator`2")
        services = [generator_of(interface, self._embed), hints]
        # The router gives no scores when it declines, so a second one without a threshold does.
        self._deciding, self._scoring = (build.construct(router_type, services) for _ in range(2))
        self._scoring.MinConfidence = 0.0
        if threshold is not None:
            self._deciding.MinConfidence = threshold
        self.threshold = round(self._deciding.MinConfidence, 6)
        self._services = ServiceContainer()
        listed = List[intent_type]()
        for intent in intents:
            listed.Add(intent.instance)
        self._services.AddService(IEnumerable[intent_type], listed)

    def _embed(self, text: str) -> str:
        try:
            return self._embedder.vector(text)
        except Exception as error:  # the router would swallow it, and route nothing
            self._fault = error
            raise

    def _match(self, router: Any, message: str) -> Any:
        if self._fault is None:
            match = awaited(router.RouteAsync(message, self._services, never()))
        if self._fault is not None:
            raise self._fault
        return match

    def route(self, message: str) -> tuple[str | None, list[list[Any]]]:
        """Return the chosen intent, and the best few, each with its score and its nearest text."""
        chosen = self._match(self._deciding, message)
        scored = self._match(self._scoring, message) if chosen is None else chosen
        ranking = list(scored.Ranking)[:_SHOWN] if scored is not None else []
        best = [[one.IntentId, round(one.FinalScore, 6), one.MatchedSource] for one in ranking]
        return None if chosen is None else chosen.Intent.Id, best
