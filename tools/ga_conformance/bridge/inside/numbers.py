"""The limits that a skill puts on a number in its question, or on the length of a part of it."""

import re
from collections.abc import Iterator

from ga_conformance.bridge.inside.cases import Case
from ga_conformance.bridge.inside.flow import Kind, Value, alternatives, is_number
from ga_conformance.bridge.inside.hazards import full_name
from ga_conformance.bridge.inside.question import TracedQuestion, made_from

_PARSING = re.compile(r"System\.(?:U?Int\d+|S?Byte)\.(?:Try)?Parse|System\.Convert\.ToInt\d+")
_CLAMPING = re.compile(r"System\.Math\.(?:Clamp|Min|Max)")
_COUNTING = ("get_Length", "get_Count", "Count")
_LARGEST = 1_000_000


def _on_numbers(question: TracedQuestion) -> Iterator[int]:
    """Yield the constants that a number in the question is compared with or clamped to."""
    parses = set(question.given_to(lambda use: _PARSING.fullmatch(full_name(use))))
    cases = [case for each in question.cases.values() for case in each]
    for call in question.foreign_calls:
        if _CLAMPING.fullmatch(full_name(call.what)):
            limits = [limit.what for limit in call.parts if is_number(limit)]
            cases += [Case(value, limits, is_exact=False) for value in call.parts]
    parsed = Value(Kind.COMPUTED)

    def same_number(value: Value) -> list[Value]:
        if value.kind is Kind.OUTPUT and value.parts[0] in parses:
            return [parsed]
        if value in parses and value.what.name != "TryParse":
            return [parsed]
        use = value.what if value.kind in (Kind.CALL, Kind.NEW) else None
        if use and use.owner.name == "System.Nullable`1" and use.name != "get_HasValue":
            return value.parts
        return question.tracer.sources(value) or []

    numbers = made_from([parsed], [case.value for case in cases], same_number)
    yield from (limit for case in cases if case.value in numbers for limit in case.constants)


def _on_lengths(question: TracedQuestion) -> Iterator[int]:
    """Yield the limits on the length of the question or of a list in it, in the skill's assembly.

    A length that is also tested for being exactly something is left out, as Release code tests so
    for a `switch`.
    """

    def is_a_length(value: Value) -> bool:
        is_counted = value.kind is Kind.CALL and value.what.name in _COUNTING
        return (is_counted or value.kind is Kind.LENGTH) and question.is_in(value)

    for flow, cases in question.cases.items():
        if flow.method.owner.assembly is not question.skill.assembly:
            continue
        exact = {value for case in cases if case.is_exact for value in alternatives(case.value)}
        for case in cases:
            values = alternatives(case.value)
            if exact.isdisjoint(values) and any(map(is_a_length, values)):
                yield from (limit for limit in case.constants if limit > 1)
        for call in flow.calls:
            if call.what.name == "Take" and any(map(question.is_in, call.parts[:1])):
                yield from (limit.what for limit in call.parts[1:] if is_number(limit))


def numbers_of(question: TracedQuestion) -> tuple[int, ...]:
    numbers = {*_on_numbers(question), *_on_lengths(question)}
    return tuple(sorted(number for number in numbers if abs(number) <= _LARGEST))
