"""The regular expressions of a skill's class, and any other that its question is matched with."""

from collections.abc import Callable, Iterator

from ga_conformance.bridge.inside.flow import Kind, Value, is_number
from ga_conformance.bridge.inside.image import Table, compressed
from ga_conformance.bridge.inside.program import CONSTRUCTOR, Field, Method
from ga_conformance.bridge.inside.question import TracedQuestion
from ga_conformance.bridge.inside.signatures import REGEX
from ga_conformance.bridge.inside.texts import HOLE
from ga_conformance.bridge.inside.tracing import typed_arguments
from ga_conformance.pack_api.code import Pattern

#: Reads the regex in a static field from the running build, or gives None.
ReadRegex = Callable[[Field], Pattern | None]

_PROLOGUE_BYTES = 2


def _generated(method: Method) -> list[Pattern]:
    """Return any pattern in a `GeneratedRegex` attribute of a method, or of its property."""
    assembly = method.owner.assembly
    accessors = assembly.rows_naming(method.token, Table.ACCESSOR, 1)
    for token in (method.token, *(row[2] for row in accessors)):
        for _, constructor, blob in assembly.rows_naming(token, Table.ATTRIBUTE, 0):
            use = assembly.member_use(constructor)
            if use.owner.name.endswith(".GeneratedRegexAttribute"):
                size, start = compressed(blob, _PROLOGUE_BYTES)
                options = blob[start + size :][:4] if use.signature.parameters[1:] else b""
                text = blob[start : start + size].decode(errors="replace")
                return [Pattern(text, int.from_bytes(options, "little"))]
    return []


def _is_generated(value: Value) -> bool:
    if value.kind is not Kind.CALL or value.what.signature.returns.name != REGEX:
        return False
    return bool(value.what.own and _generated(value.what.own))


def _given_as_text(question: TracedQuestion, call: Value) -> Iterator[Pattern]:
    """Yield the patterns that a constructor or a static method is given, if they are known."""
    given = [one for kind, one in typed_arguments(call) if kind.endswith(".RegexOptions")]
    origins = {origin for one in given for origin in question.tracer.origins(one)}
    options = {origin.what for origin in origins if is_number(origin)} or {0}
    pattern = call.parts[0 if call.kind is Kind.NEW else 1]
    whole = [text for text in question.texts.of(pattern) if text and HOLE not in text]
    yield from (Pattern(text, option) for text in whole for option in options)


def _held_by(question: TracedQuestion, regex: Value, read_regex: ReadRegex) -> Iterator[Pattern]:
    """Yield the patterns that a Regex may have. A static field shows exactly what it holds."""
    field = regex.what.own if regex.kind is Kind.FIELD else None
    if field and field.is_static and (pattern := read_regex(field)):
        yield pattern
        return
    for origin in question.tracer.origins(regex, stop_at=_is_generated):
        if _is_generated(origin):
            yield from _generated(origin.what.own)
        elif origin.kind is Kind.NEW and origin.what and origin.what.owner.name == REGEX:
            yield from _given_as_text(question, origin)


def patterns_of(question: TracedQuestion, read_regex: ReadRegex) -> tuple[Pattern, ...]:
    patterns: set[Pattern] = set()
    for call in question.given_to(lambda use: use.owner.name == REGEX and use.name != CONSTRUCTOR):
        if call.what.signature.has_this:
            patterns.update(_held_by(question, call.parts[0], read_regex))
        elif call.parts[1:] and question.is_in(call.parts[0]):
            patterns.update(_given_as_text(question, call))
    for own in question.skill.lineage:
        patterns.update(*map(_generated, own.methods))
        for field in own.fields:
            if field.type.name == REGEX:
                regex = Value(Kind.FIELD, own.assembly.member_use(field.token))
                patterns.update(_held_by(question, regex, read_regex))
    return tuple(sorted(patterns))
