"""The steps that production takes before its router. Each is GA's own code, if the build has it."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from ga_conformance.pack_api.host import Build
from ga_conformance.packs.routing.host.members import (
    awaited,
    function,
    methods_named,
    needed,
    never,
)
from ga_conformance.packs.routing.skills import ALGEBRA, SANITISER, VOICING_GUARD

STEPS = (SANITISER, VOICING_GUARD, ALGEBRA)
SANITISER_CLASS, _CONTEXT = "PromptSanitizationHook", "ChatHookContext"
ORCHESTRATOR, _IS_VOICING = "ProductionOrchestrator", "IsExplicitVoicingRequest"
_REMEMBER = "RememberThisParser"
_CLASSIFIER, _ALGEBRA_SERVICE = "KeywordAlgebraPromptClassifier", "IxAlgebraService"


class Step(NamedTuple):
    """What became of a question."""

    message: str
    #: The step that took it, if one did, and for which intent.
    via: str | None = None
    intent: str | None = None
    answer: str | None = None


def _sanitiser(build: Build) -> Callable[[str], Step]:
    from System import Activator

    hook = build.construct(needed(build, SANITISER_CLASS))
    context_type = needed(build, _CONTEXT)

    def step(message: str) -> Step:
        context = Activator.CreateInstance(context_type)
        context.OriginalMessage = context.CurrentMessage = message
        result = awaited(hook.OnRequestReceived(context, never()))
        changed = message if result.MutatedMessage is None else result.MutatedMessage
        return Step(changed, SANITISER if result.Cancel else None)

    return step


def _voicing_guard(build: Build) -> Callable[[str], Step]:
    takes = function(needed(build, ORCHESTRATOR), _IS_VOICING)
    spares = function(needed(build, _REMEMBER), "LooksLikeRememberRequest")
    return lambda text: (
        Step(text, VOICING_GUARD, "voicing") if takes(text) and not spares(text) else Step(text)
    )


def _algebra(build: Build) -> Callable[[str], Step]:
    from System import Activator, Type

    classifier = build.construct(needed(build, _CLASSIFIER))
    # With no settings, the service starts no external program.
    settings = "Microsoft.Extensions.Configuration"
    builder = Activator.CreateInstance(
        Type.GetType(f"{settings}.ConfigurationBuilder, {settings}", True)
    )
    service = build.construct(needed(build, _ALGEBRA_SERVICE), [builder.Build()])

    def step(message: str) -> Step:
        is_algebra = classifier.IsAlgebraPrompt(message)
        answer = awaited(service.TryAnswerAsync(message, never())) if is_algebra else None
        if answer is None:
            return Step(message)
        return Step(message, ALGEBRA, ALGEBRA, answer.NaturalLanguageAnswer)

    return step


def guards_code(build: Build) -> list[Any]:
    """Return the types and the methods that the steps run, as far as the build has them."""
    names = (SANITISER_CLASS, _CONTEXT, _REMEMBER, _CLASSIFIER, _ALGEBRA_SERVICE)
    code = [found for found in map(build.type_named, names) if found is not None]
    orchestrator = build.type_named(ORCHESTRATOR)
    return code if orchestrator is None else [*code, *methods_named(orchestrator, _IS_VOICING)]


class Guards:
    """Takes a message through those steps in order, until one of them keeps it.

    A step that the build lacks is left out and named, so that a partial build can be routed.
    """

    def __init__(self, build: Build) -> None:
        self._steps: dict[str, Callable[[str], Step]] = {}
        #: Why each of the others is not run.
        self.not_run: dict[str, str] = {}
        for name, make in zip(STEPS, (_sanitiser, _voicing_guard, _algebra), strict=True):
            try:
                self._steps[name] = make(build)
            except Exception as error:
                self.not_run[name] = str(error).partition("\n")[0]

    def __call__(self, message: str, only: Collection[str] = STEPS) -> Step:
        result = Step(message)
        for name, step in self._steps.items():
            if name in only and (result := step(result.message)).via:
                break
        return result
