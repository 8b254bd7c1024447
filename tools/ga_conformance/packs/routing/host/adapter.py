"""GA's adapter, which stands between the router and each skill."""

from collections.abc import Callable
from typing import Any

from ga_conformance.pack_api.host import Build, Respond
from ga_conformance.pack_api.skill import Response
from ga_conformance.packs.routing.host.emitting import implementing
from ga_conformance.packs.routing.host.members import awaited, member, needed, never

ADAPTER = "OrchestratorSkillIntent"
_EXECUTE = "ExecuteAsync"
#: Stands for a response's Data while it passes through the adapter.
_DATA = "the skill's data"


def _as_task(task_type: Any, response: Response) -> Any:
    """Return a finished task whose result is GA's form of a response."""
    from System import Array, String
    from System.Runtime.CompilerServices import RuntimeHelpers
    from System.Threading.Tasks import Task

    [response_type] = task_type.GetGenericArguments()
    made = RuntimeHelpers.GetUninitializedObject(response_type)
    values = {
        "AgentId": "skill",
        "Result": response.text,
        "Confidence": response.confidence,
        "Declined": response.declined,
        "Evidence": Array[String](list(response.evidence)),
        "Assumptions": Array[String](list(response.assumptions)),
        "Data": None if response.data is None else _DATA,
    }
    for declared in response_type.GetProperties():
        if declared.CanWrite and declared.Name in values:
            setattr(made, declared.Name, values[declared.Name])
    return Task.FromResult[response_type](made)


class Adapter:
    """Runs GA's adapter around a skill whose `ExecuteAsync` we answer ourselves."""

    def __init__(self, build: Build) -> None:
        self._build, self._type = build, needed(build, ADAPTER)

    def handed_back(self, skill: Any, message: str, respond: Callable[[str], Response]) -> Any:
        """Return what the adapter hands back for a message, with `respond` as its skill."""
        from System import Func, String

        interface = skill.GetType().GetInterface("IOrchestratorSkill")
        task_type = interface.GetMethod(_EXECUTE).ReturnType
        call = Func[String, task_type](lambda passed: _as_task(task_type, respond(passed)))
        adapter = self._build.construct(
            self._type, [implementing(interface, _EXECUTE, call, skill)]
        )
        return awaited(adapter.ExecuteAsync(message, never()))

    def relay(self, skill: Any, respond: Respond, message: str) -> tuple[Response, bool]:
        """Call a skill as production does, with the adapter between it and us.

        The adapter has no place for assumptions, so they stay the skill's.
        """
        calls: list[tuple[Response, bool]] = []

        def answer(passed: str) -> Response:
            calls.append(respond(passed))
            response, _ = calls[-1]
            return response

        result = self.handed_back(skill, message, answer)
        own, can_handle = calls[-1] if calls else (Response(message, "", 0), False)
        adapted = own._replace(
            text=result.Answer or "",
            confidence=round(result.Confidence, 6),
            evidence=tuple(result.Evidence or ()),
            data=own.data if member(result, "Data") == _DATA else None,
        )
        return adapted, can_handle
