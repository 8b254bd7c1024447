"""The words and the characters that a skill's question is compared with or looked up among."""

import re
import sys
from collections.abc import Iterator

from ga_conformance.bridge.inside.flow import Kind, Value, is_number
from ga_conformance.bridge.inside.program import MemberUse
from ga_conformance.bridge.inside.question import TracedQuestion
from ga_conformance.bridge.inside.signatures import CHAR, REGEX, STRING
from ga_conformance.bridge.inside.tracing import typed_arguments

_COMPARING = re.compile(
    r"op_(?:Equality|Inequality)|Equals|SequenceEqual|Compare\w*|Contains\w*|(?:Starts|Ends)With"
    r"|(?:Last)?IndexOf\w*|Replace|Split|TryGetValue|GetValueOrDefault|Overlaps|Intersect"
)
_LONGEST = 60


def _compares(use: MemberUse) -> bool:
    if use.name == "get_Item":
        return "Dictionary" in use.owner.name
    return use.owner.name != REGEX and bool(_COMPARING.fullmatch(use.name))


def _character(code: int) -> str:
    return chr(code) if 0 <= code <= sys.maxunicode else ""


def _words_in(question: TracedQuestion, kind: str, operand: Value) -> Iterator[str]:
    """Yield the texts that an operand may be, or that are the keys of its table."""
    for origin in question.tracer.origins(operand, picks=(0,)):
        if not is_number(origin):
            yield from question.texts.of_origin(origin)
        elif kind == CHAR:
            yield _character(origin.what)


def _compared(question: TracedQuestion) -> Iterator[str]:
    for call in question.given_to(_compares):
        if len(call.parts) < 2:
            continue
        (first_kind, first), (second_kind, second) = typed_arguments(call)[:2]
        if question.is_in(first):
            yield from _words_in(question, second_kind, second)
        edits_the_first = call.what.owner.name == STRING and call.what.name in ("Replace", "Split")
        if question.is_in(second) and not edits_the_first:
            yield from _words_in(question, first_kind, first)


def _tested(question: TracedQuestion) -> Iterator[str]:
    """Yield the characters that one of the question's is tested for being."""
    for value, constants, is_exact in (case for each in question.cases.values() for case in each):
        if is_exact and question.is_in(value):
            calls = (one for one in question.tracer.origins(value) if one.kind is Kind.CALL)
            if any(call.what.signature.returns.name == CHAR for call in calls):
                yield from map(_character, constants)


def keywords_of(question: TracedQuestion) -> tuple[str, ...]:
    words = {*_compared(question), *_tested(question)}
    usable = (word for word in words if word.strip() and word.isprintable())
    return tuple(sorted(word for word in usable if len(word) <= _LONGEST))
