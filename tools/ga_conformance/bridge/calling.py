"""Call one of GA's skills.

Each step between Python and .NET costs about as much as a quick skill's whole answer. So the
call is compiled, once, into a .NET function that returns the response's parts as a single text.
"""

import math
import secrets
from functools import cached_property
from typing import Any

from ga_conformance.bridge.data import plain_data
from ga_conformance.bridge.discovery import INTERFACE
from ga_conformance.pack_api.skill import Response
from ga_conformance.support.errors import UserError

# An answer may quote its prompt, so no fixed separator is safe.
_NEXT_PART, _NEXT_LINE = (f"\x1f{secrets.token_hex(8)}" for _ in range(2))


def _lines(part: str) -> tuple[str, ...]:
    return tuple(part.split(_NEXT_LINE)[1:]) if part else ()


class SkillCaller:
    """Calls one instance of a skill class, and turns what it returns into Python's values."""

    def __init__(self, instance: Any) -> None:
        from System import Array, Object, String
        from System.Threading import CancellationToken

        self._instance = instance
        # A member with a default body can be reached only through the interface.
        self._type = instance.GetType().GetInterface(INTERFACE) or instance.GetType()
        self._execute = self._type.GetMethod("ExecuteAsync", [String, CancellationToken])
        self._can_handle = self._type.GetMethod("CanHandle", [String])
        if self._execute is None or self._can_handle is None:
            raise UserError("it lacks ExecuteAsync(string, CancellationToken) or CanHandle(string)")
        self._last_data = Array[Object](1)

    def examples(self) -> list[str]:
        listed = self._type.GetProperty("ExamplePrompts")
        prompts = None if listed is None else listed.GetValue(self._instance)
        return [prompt for prompt in prompts or () if prompt is not None]

    def respond(self, prompt: str) -> tuple[Response, bool]:
        """Return the response to a prompt, and whether the skill says that it can handle it."""
        parts = self._call(prompt).split(_NEXT_PART)
        text, number, declined, evidence, assumptions, has_data, can_handle = parts
        confidence = round(float(number), 6)
        if not math.isfinite(confidence):
            raise UserError(f"its confidence is {number}")
        data = plain_data(self._last_data[0]) if has_data == "True" else None
        response = Response(
            prompt,
            text,
            confidence,
            declined=declined == "True",
            evidence=_lines(evidence),
            assumptions=_lines(assumptions),
            data=data,
        )
        return response, can_handle == "True"

    @cached_property
    def _call(self) -> Any:
        """The compiled function from a prompt to the parts of its response, joined in one text.

        It awaits `ExecuteAsync` and then calls `CanHandle`. Data is no text, so it is left in
        `_last_data`. The parts are in the order in which `respond` unpacks them.
        """
        import clr
        from System import Array, Func, Int32, Object, String
        from System.Collections.Generic import IEnumerable
        from System.Linq import Enumerable
        from System.Linq.Expressions import Expression as E
        from System.Linq.Expressions import ParameterExpression
        from System.Threading import CancellationToken

        text, anything = clr.GetClrType(String), clr.GetClrType(Object)
        skill, prompt = E.Constant(self._instance, self._type), E.Parameter(text, "prompt")
        never = E.Default(clr.GetClrType(CancellationToken))
        result = E.Call(skill, self._execute, Array[E]([prompt, never]))
        for step in ("GetAwaiter", "GetResult"):
            result = E.Call(result, result.Type.GetMethod(step))
        response = E.Variable(result.Type, "response")

        def member(name: str) -> Any:
            declared = response.Type.GetProperty(name)
            return (
                E.Constant(None, anything) if declared is None else E.Property(response, declared)
            )

        def join(separator: str, items: Any, item_type: Any) -> Any:
            method = text.GetMethod("Join", [String, item_type])
            return E.Call(method, Array[E]([E.Constant(separator), items]))

        def lines(name: str) -> Any:
            """Join a list of texts. Each comes after a separator, so that an empty one is kept."""
            items = E.Convert(member(name), clr.GetClrType(IEnumerable[String]))
            items = E.Coalesce(items, E.Constant(Array[String](0), items.Type))
            prepend = clr.GetClrType(Enumerable).GetMethod("Prepend").MakeGenericMethod([text])
            items = E.Call(prepend, Array[E]([items, E.Constant("")]))
            return join(_NEXT_LINE, items, IEnumerable[String])

        first = E.Default(clr.GetClrType(Int32))
        slot = E.ArrayAccess(E.Constant(self._last_data), Array[E]([first]))
        data = E.Assign(slot, E.Convert(member("Data"), anything))
        parts = [
            E.Property(response, "Result"),
            E.Property(response, "Confidence"),
            member("Declined"),
            lines("Evidence"),
            lines("Assumptions"),
            E.ReferenceNotEqual(data, E.Constant(None, anything)),
            E.Call(skill, self._can_handle, Array[E]([prompt])),
        ]
        boxed = E.NewArrayInit(anything, Array[E]([E.Convert(part, anything) for part in parts]))
        steps = [E.Assign(response, result), join(_NEXT_PART, boxed, Array[Object])]
        body = E.Block(Array[ParameterExpression]([response]), Array[E](steps))
        function = clr.GetClrType(Func[String, String])
        return E.Lambda(function, body, Array[ParameterExpression]([prompt])).Compile()
