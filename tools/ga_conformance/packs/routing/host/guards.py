"""The steps that production takes before its router. Each is GA's own code, if the build has it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ga_conformance.pack_api.host import Build
from ga_conformance.packs.routing.host.members import awaited, function, never
from ga_conformance.packs.routing.skills import ALGEBRA, SANITISER, VOICING_GUARD


class Step(NamedTuple):
    """What became of a question."""

    message: str
    #: The step that took it, if one did, and for which intent.
    via: str | None = None
    intent: str | None = None
    answer: str | None = None


def _needed(build: Build, name: str) -> Any:
    if (found := build.type_named(name)) is None:
        raise LookupError(f"this build has no {name}")
    return found


def _sanitiser(build: Build) -> Callable[[str], Step]:
    from System import Activator

    hook = build.construct(_needed(build, "PromptSanitizationHook"))
    context_type = _needed(build, "ChatHookContext")

    def step(message: str) -> Step:
        context = Activator.CreateInstance(context_type)
        context.OriginalMessage = context.CurrentMessage = message
        result = awaited(hook.OnRequestReceived(context, never()))
        changed = message if result.MutatedMessage is None else result.MutatedMessage
        return Step(changed, SANITISER if result.Cancel else None)

    return step


def _voicing_guard(build: Build) -> Callable[[str], Step]:
    takes = function(_needed(build, "ProductionOrchestrator"), "IsExplicitVoicingRequest")
    spares = function(_needed(build, "RememberThisParser"), "LooksLikeRememberRequest")
    return lambda text: (
        Step(text, VOICING_GUARD, "voicing") if takes(text) and not spares(text) else Step(text)
    )


def _algebra(build: Build) -> Callable[[str], Step]:
    from System import Activator, Type

    classifier = build.construct(_needed(build, "KeywordAlgebraPromptClassifier"))
    # With no settings, the service starts no external program.
    settings = "Microsoft.Extensions.Configuration"
    builder = Activator.CreateInstance(
        Type.GetType(f"{settings}.ConfigurationBuilder, {settings}", True)
    )
    service = build.construct(_needed(build, "IxAlgebraService"), [builder.Build()])

    def step(message: str) -> Step:
        is_algebra = classifier.IsAlgebraPrompt(message)
        answer = awaited(service.TryAnswerAsync(message, never())) if is_algebra else None
        if answer is None:
            return Step(message)
        return Step(message, ALGEBRA, ALGEBRA, answer.NaturalLanguageAnswer)

    return step


class Guards:
    """Takes a message through those steps in order, until one of them keeps it.

    A step that the build lacks is left out and named, so that a partial build can be routed.
    """

    def __init__(self, build: Build) -> None:
        self._steps: dict[str, Callable[[str], Step]] = {}
        #: Why each of the others is not run.
        self.not_run: dict[str, str] = {}
        for name, make in {
            SANITISER: _sanitiser,
            VOICING_GUARD: _voicing_guard,
            ALGEBRA: _algebra,
        }.items():
            try:
                self._steps[name] = make(build)
            except Exception as error:
                self.not_run[name] = str(error).partition("\n")[0]

    def __call__(self, message: str) -> Step:
        result = Step(message)
        for step in self._steps.values():
            if (result := step(result.message)).via:
                break
        return result
