"""The constants that a method tests a value against, read alike from Debug and Release code.

A `switch` becomes a table with gaps, or a chain of tests. In Release, one over texts first tests
single characters to choose which text to compare, and compares no text of one character at all.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside.flow import Flow, Kind, Value, is_number
from ga_conformance.bridge.inside.instructions import span

_IF_EQUAL, _UNLESS_EQUAL, _IS_EQUAL, _ALWAYS = (0x2E, 0x3B), (0x33, 0x40), 0x101, (0x2B, 0x38)
#: A chain of tests consists of these: loads of variables and numbers, subtraction, and the tests.
_IN_A_CHAIN = {0x00, 0x0E, 0x11, 0x59, il.SWITCH, *_IF_EQUAL} | span(0x02, 0x09) | span(0x15, 0x20)


class Case(NamedTuple):
    value: Value
    constants: list[int]
    #: Whether the value is tested for being that constant, and not for being more or less.
    is_exact: bool


class _Method:
    def __init__(self, flow: Flow) -> None:
        self._flow, self._body = flow, flow.method.body
        self._at = {instruction[0]: instruction for instruction in self._body.instructions}

    def _default(self, switch: il.Instruction) -> int:
        """Return where the chain of tests that a table is part of ends, if none of them holds."""
        default = start = switch[3]
        while self._at[start][1] in _IN_A_CHAIN:
            _, opcode, _, start = self._at[start]
            default = start if opcode in (il.SWITCH, *_IF_EQUAL) else default
        _, opcode, jump, end = self._at[start]
        is_last_test = opcode in _UNLESS_EQUAL or (opcode in _ALWAYS and start == default)
        return end + jump if is_last_test else default

    def _chooses_a_text(self, target: int, constant: int) -> bool:
        """Return whether a branch only goes on to compare a whole text that has this character."""
        _, opcode, token, end = self._at.get(self._at[target][3], self._at[target])
        if opcode != il.LOAD_STRING or self._at[end][1] != il.CALL:
            return False
        assembly = self._flow.method.owner.assembly
        is_compared = assembly.member_use(self._at[end][2]).name == "op_Equality"
        return is_compared and constant in map(ord, assembly.literal(token))

    def _tests(self, start: int, operands: list[Value]) -> Iterator[tuple[Value, int, int | None]]:
        """Yield what an instruction tests, against what, and where it goes if the two are equal."""
        instruction = _, opcode, jump, end = self._at[start]
        if opcode == il.SWITCH:
            targets = enumerate(self._body.switch_targets(instruction))
            default = self._default(instruction)
            yield from ((operands[0], n, target) for n, target in targets if target != default)
        elif len(operands) == 1:
            yield operands[0], 0, None
        else:
            is_exact = opcode in (*_UNLESS_EQUAL, _IS_EQUAL)
            target = end + jump if opcode in _IF_EQUAL else end if is_exact else None
            for value, constant in (operands, operands[::-1]):
                if is_number(constant):
                    yield value, constant.what, target

    def cases(self) -> Iterator[Case]:
        for start, operands in self._flow.tests.items():
            for value, constant, target in self._tests(start, operands):
                # A range, or a table that does not start at 0, begins with a subtraction.
                least = value.what if value.kind is Kind.LESS else 0
                tested = value.parts[0] if value.kind is Kind.LESS else value
                if target is None:
                    yield Case(tested, [least + constant, *([least] if least else [])], False)
                elif not self._chooses_a_text(target, least + constant):
                    yield Case(tested, [least + constant], True)


def cases_in(flow: Flow) -> Iterator[Case]:
    return _Method(flow).cases() if flow.tests else iter(())
