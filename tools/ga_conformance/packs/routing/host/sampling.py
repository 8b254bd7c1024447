"""What the sanitiser and the adapter make of one question of the sample."""

from collections.abc import Iterator
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import Response
from ga_conformance.packs.routing.host.adapter import Adapter
from ga_conformance.packs.routing.host.guards import Guards
from ga_conformance.packs.routing.skills import SANITISER

#: The adapter makes a result's grounding of the second line.
_EVIDENCE = ("Notes: C E♭ G♭ B♭", "grounding.source: ga.dsl@domain.sample")
_REFUSAL = Response("", "I cannot tell.", 0.1, declined=True)


def _in_words(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if hasattr(value, "GetEnumerator"):
        return " | ".join(map(str, value))
    return str(value)


def _members(result: Any) -> Iterator[tuple[str, str]]:
    for declared in result.GetType().GetProperties():
        if (value := declared.GetValue(result)) is not None:
            yield declared.Name, _in_words(value)


def sampled(guards: Guards, adapter: Adapter, skill: Any, prompt: str) -> Cells:
    """Put a question to the sanitiser and to the adapter, behind which we answer for the skill.

    Each gets the question as it was typed, and our answer repeats that. So a change to one of the
    three passages shows in its own cells only, and no change to a skill shows at all.
    """
    passed: list[str] = []

    def answer(message: str) -> Response:
        passed.append(message)
        return Response(message, prompt, 0.9, evidence=_EVIDENCE, assumptions=("A440",), data={})

    step = guards(prompt, only=[SANITISER])
    handed_back = dict(_members(adapter.handed_back(skill, prompt, answer)))
    refusal = _members(adapter.handed_back(skill, prompt, lambda _: _REFUSAL))
    return {
        "sanitised": None if step.via else step.message,
        "to_skill": passed[-1] if passed else None,
        "answer_back": handed_back.pop("Answer", None),
        "details_back": sorted(f"{name}: {value}" for name, value in handed_back.items()),
        "refusal_back": sorted(f"{name}: {value}" for name, value in refusal),
    }
