"""The patterns, keywords and numbers that a skill's code compares a question with.

A comparison counts only if one side of it is made from the question. That leaves out the prose of
answers, and whatever reads the skill's own data files.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ga_conformance.bridge.inside.cases import Case, cases_in
from ga_conformance.bridge.inside.flow import Kind, Value, alternatives, is_number
from ga_conformance.bridge.inside.image import Table, compressed
from ga_conformance.bridge.inside.program import CONSTRUCTOR, Field, Method, Type
from ga_conformance.bridge.inside.signatures import CHAR, STRING
from ga_conformance.bridge.inside.texts import HOLE, Texts
from ga_conformance.bridge.inside.tracing import Tracer, callee, is_tuple, typed_arguments
from ga_conformance.pack_api.code import Pattern, Terms

#: Reads the regex in a static field from the running build, or gives None.
ReadRegex = Callable[[Field], Pattern | None]

_ENTRIES = ("ExecuteAsync", "CanHandle")
_REGEX = "System.Text.RegularExpressions.Regex"
_COMPARING = re.compile(
    r"op_(?:Equality|Inequality)|Equals|SequenceEqual|Compare\w*|Contains\w*|(?:Starts|Ends)With"
    r"|(?:Last)?IndexOf\w*|Replace|Split|TryGetValue|GetValueOrDefault|get_Item|Overlaps|Intersect"
)
_PARSING = re.compile(r"System\.(?:U?Int\d+|S?Byte)\.(?:Try)?Parse|System\.Convert\.ToInt\d+")
_CLAMPING = re.compile(r"System\.Math\.(?:Clamp|Min|Max)")
_COUNTING = ("get_Length", "get_Count", "Count")
_LONGEST_KEYWORD = 60
_LARGEST_NUMBER = 1_000_000
_PROLOGUE_BYTES = 2


def _spread(
    starts: Iterable[Value], ends: Iterable[Value], back: Callable[[Value], list[Value]]
) -> set[Value]:
    """Return the values that are made from some starts, among those that lead to some ends."""
    made_into: dict[Value, list[Value]] = defaultdict(list)
    waiting = list(ends)
    met = set(waiting)
    while waiting:
        value = waiting.pop()
        for source in back(value):
            made_into[source].append(value)
            if source not in met:
                met.add(source)
                waiting.append(source)
    waiting = list(starts)
    spread = set(waiting)
    while waiting:
        new = set(made_into.get(waiting.pop(), ())) - spread
        spread |= new
        waiting += new
    return spread


def _generated_pattern(method: Method) -> Pattern | None:
    """Return the pattern in the `GeneratedRegex` attribute of a method, or of its property."""
    assembly = method.owner.assembly
    accessors = assembly.rows_naming(method.token, Table.ACCESSOR, 1)
    for token in (method.token, *(row[2] for row in accessors)):
        for _, constructor, blob in assembly.rows_naming(token, Table.ATTRIBUTE, 0):
            use = assembly.member_use(constructor)
            if use.owner.name.endswith(".GeneratedRegexAttribute"):
                size, start = compressed(blob, _PROLOGUE_BYTES)
                options = blob[start + size :][:4] if use.signature.parameters[1:] else b""
                text = blob[start : start + size].decode(errors="replace")
                return Pattern(text, int.from_bytes(options, "little"))
    return None


class _Finder:
    def __init__(self, skill: Type, tracer: Tracer, read_regex: ReadRegex) -> None:
        self._skill, self._tracer, self._read_regex = skill, tracer, read_regex
        self._texts = Texts(tracer)
        flows = [tracer.flows[method] for method in tracer.reach.methods]
        self._calls = [call for flow in flows for call in flow.calls if not callee(call)]
        self._cases = [case for flow in flows for case in cases_in(flow)]
        questions = [
            tracer.flows[method].parameters[1]
            for own in skill.lineage
            for method in own.methods
            if method.name.rpartition(".")[2] in _ENTRIES and method.signature.parameters
            if not method.is_static
        ]
        arguments = [part for call in self._calls for part in call.parts]
        tested = [case.value for case in self._cases]
        self._from_question = _spread(questions, [*arguments, *tested], self._made_from)

    def _made_from(self, value: Value) -> list[Value]:
        return [*value.parts, *value.contents, *(self._tracer.sources(value) or ())]

    def _on_question(self, is_wanted: Callable[[str, str], object]) -> list[Value]:
        """Return the calls of some foreign methods that are given something of the question."""
        return [
            call
            for call in self._calls
            if is_wanted(call.what.owner.name, call.what.name)
            and not self._from_question.isdisjoint(call.parts)
        ]

    def _written(self, call: Value) -> Iterator[Pattern]:
        """Yield the patterns that are given as text, to a constructor or a static method."""
        arguments = typed_arguments(call)
        given = [one for kind, one in arguments if kind.endswith(".RegexOptions")]
        origins = {origin for one in given for origin in self._tracer.origins(one)}
        options = {origin.what for origin in origins if is_number(origin)} or {0}
        pattern = call.parts[0 if call.kind is Kind.NEW else 1]
        whole = [text for text in self._texts.of(pattern) if text and HOLE not in text]
        yield from (Pattern(text, option) for text in whole for option in options)

    def _patterns_of(self, regex: Value) -> Iterator[Pattern]:
        """Yield the patterns that a Regex may have. A static field shows exactly what it holds."""
        field = regex.what.own if regex.kind is Kind.FIELD else None
        if field and field.is_static and (pattern := self._read_regex(field)):
            yield pattern
            return
        for origin in self._tracer.origins(regex, stop_at=_is_generated):
            if _is_generated(origin):
                yield from filter(None, [_generated_pattern(origin.what.own)])
            elif origin.kind is Kind.NEW and origin.what and origin.what.owner.name == _REGEX:
                yield from self._written(origin)

    def patterns(self) -> Iterator[Pattern]:
        for call in self._on_question(lambda owner, name: owner == _REGEX and name != CONSTRUCTOR):
            if call.what.signature.has_this:
                yield from self._patterns_of(call.parts[0])
            elif call.parts[1:] and call.parts[0] in self._from_question:
                yield from self._written(call)
        for own in self._skill.lineage:
            yield from filter(None, map(_generated_pattern, own.methods))
            for field in own.fields:
                if field.type.name == _REGEX:
                    use = own.assembly.member_use(field.token)
                    yield from self._patterns_of(Value(Kind.FIELD, use))

    def _words_in(self, kind: str, operand: Value) -> Iterator[str]:
        """Yield the texts that an operand may be, or that are the keys of its table."""
        for origin in self._tracer.origins(operand):
            if is_tuple(origin):
                yield from self._words_in(kind, origin.parts[0])
            elif not is_number(origin):
                yield from self._texts.of_origin(origin)
            elif kind == CHAR:
                yield chr(origin.what)

    def keywords(self) -> Iterator[str]:
        for call in self._on_question(
            lambda owner, name: owner != _REGEX and _COMPARING.fullmatch(name)
        ):
            owner, name = call.what.owner.name, call.what.name
            if name == "get_Item" and "Dictionary" not in owner:
                continue
            operands = typed_arguments(call)[:2]
            for (kind, operand), (_, other) in zip(operands, operands[::-1], strict=True):
                is_edited = (
                    owner == STRING and name in ("Replace", "Split") and other is call.parts[1]
                )
                if other in self._from_question and other is not operand and not is_edited:
                    yield from self._words_in(kind, operand)

    def characters(self) -> Iterator[str]:
        """Yield those that a character of the question is tested for being."""
        for value, constants, is_exact in self._cases:
            if is_exact and value in self._from_question and 0 < constants[0] <= sys.maxunicode:
                calls = (one for one in self._tracer.origins(value) if one.kind is Kind.CALL)
                if any(call.what.signature.returns.name == CHAR for call in calls):
                    yield chr(constants[0])

    def _same_number(self, value: Value) -> list[Value]:
        if value.kind is Kind.CALL and value.what.owner.name.startswith("System.Nullable`"):
            return value.parts if value.what.name != "get_HasValue" else []
        if value.kind is Kind.NEW and value.what and value.what.owner.name == "System.Nullable`1":
            return value.parts
        return self._tracer.sources(value) or []

    def numbers(self) -> Iterator[int]:
        """Yield the constants that a number in the question is compared with or clamped to."""
        parses = set(self._on_question(lambda owner, name: _PARSING.fullmatch(f"{owner}.{name}")))
        cases = [*self._cases]
        for call in self._calls:
            if _CLAMPING.fullmatch(f"{call.what.owner.name}.{call.what.name}"):
                limits = [limit.what for limit in call.parts if is_number(limit)]
                cases += [Case(value, limits, is_exact=False) for value in call.parts]

        def back(value: Value) -> list[Value]:
            if value.kind is Kind.OUTPUT and value.parts[0] in parses:
                return [parsed]
            return (
                [parsed]
                if value in parses and value.what.name != "TryParse"
                else self._same_number(value)
            )

        parsed = Value(Kind.COMPUTED)
        numeric = _spread([parsed], [case.value for case in cases], back)
        yield from (limit for case in cases if case.value in numeric for limit in case.constants)

    def _is_a_length(self, value: Value) -> bool:
        is_counted = value.kind is Kind.CALL and value.what.name in _COUNTING
        return (is_counted or value.kind is Kind.LENGTH) and value in self._from_question

    def lengths(self) -> Iterator[int]:
        """Yield the limits on the length of the question or a list in it, in the skill's assembly.

        Tests for an exact length are left out, as Release code makes its own for a `switch`.
        """
        for method in self._tracer.reach.methods:
            if method.owner.assembly is not self._skill.assembly:
                continue
            flow = self._tracer.flows[method]
            cases = [(case, set(alternatives(case.value))) for case in cases_in(flow)]
            exact = {value for case, values in cases if case.is_exact for value in values}
            for case, values in cases:
                if exact.isdisjoint(values) and any(map(self._is_a_length, values)):
                    yield from (limit for limit in case.constants if limit > 1)
            for call in flow.calls:
                if call.what.name == "Take" and call.parts[0] in self._from_question:
                    yield from (limit.what for limit in call.parts[1:] if is_number(limit))


def _is_generated(value: Value) -> bool:
    if value.kind is not Kind.CALL or value.what.signature.returns.name != _REGEX:
        return False
    return bool(value.what.own and _generated_pattern(value.what.own))


def _is_keyword(text: str) -> bool:
    return bool(text.strip()) and text.isprintable() and len(text) <= _LONGEST_KEYWORD


def terms_of(skill: Type, tracer: Tracer, read_regex: ReadRegex) -> Terms:
    finder = _Finder(skill, tracer, read_regex)
    return Terms(
        tuple(sorted(set(finder.patterns()))),
        tuple(sorted(set(filter(_is_keyword, (*finder.keywords(), *finder.characters()))))),
        tuple(
            sorted({n for n in (*finder.numbers(), *finder.lengths()) if abs(n) <= _LARGEST_NUMBER})
        ),
    )
