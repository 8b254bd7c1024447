"""Work out the texts that a value may be, such as a composed pattern or a file's path."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import product

from ga_conformance.bridge.inside.flow import INTERPOLATION, Kind, Value, alternatives
from ga_conformance.bridge.inside.hazards import full_name
from ga_conformance.bridge.inside.signatures import CHAR, REGEX, STRING
from ga_conformance.bridge.inside.tracing import UNKNOWN, Tracer, typed_arguments

#: Stands for a part of a text that is known only when the code runs.
HOLE = "\0"
_MOST_TEXTS = 500
_DEEPEST = 24
_PATH, _FOLDER = "System.IO.Path", "System.IO.Directory"
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\d+)([^{}]*)\}")
_ESCAPED = {"\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r"}
_ESCAPED |= {special: f"\\{special}" for special in "\\*+?|{[()^$.# "}

_EDITS: dict[tuple[str, str], Callable[[str], str]] = {
    (STRING, "ToLower"): str.lower,
    (STRING, "ToLowerInvariant"): str.lower,
    (STRING, "ToUpper"): str.upper,
    (STRING, "ToUpperInvariant"): str.upper,
    (STRING, "Trim"): str.strip,
    (STRING, "op_Implicit"): str,
    (_PATH, "GetFullPath"): str,
    (REGEX, "Escape"): lambda text: text.translate(str.maketrans(_ESCAPED)),
}


class Texts:
    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._under_way: list[Value] = []
        self._known: dict[Value, set[str]] = {}

    def of(self, value: Value) -> set[str]:
        """Return each text that a value, or an item of it, may be."""
        origins = self._tracer.origins(value) or {UNKNOWN}  # a list was filled where we cannot see
        return {text for origin in origins for text in self.of_origin(origin)}

    def of_origin(self, origin: Value) -> set[str]:
        if origin.kind is Kind.CONSTANT:
            if origin.what is None:
                return set()
            return {origin.what if isinstance(origin.what, str) else HOLE}
        if origin.kind is Kind.FIELD and full_name(origin.what) == f"{STRING}.Empty":
            return {""}
        if origin.kind is not Kind.CALL or origin in self._under_way:
            return {HOLE}
        if origin not in self._known:
            self._under_way.append(origin)
            is_too_deep = len(self._under_way) > _DEEPEST
            self._known[origin] = {HOLE} if is_too_deep else self._of_call(origin)
            self._under_way.pop()
        return self._known[origin]

    def _joined(self, separator: str, parts: Sequence[Value]) -> set[str]:
        choices = [self.of(part) or {""} for part in parts]
        while math.prod(map(len, choices)) > _MOST_TEXTS:
            choices[choices.index(max(choices, key=len))] = {HOLE}
        joined = (separator.join(choice) for choice in product(*choices))
        return {re.sub(f"{HOLE}+", HOLE, text) for text in joined}

    def _of_call(self, call: Value) -> set[str]:
        owner, name = key = call.what.owner.name, call.what.name
        if key in _EDITS and len(call.parts) == 1:
            return set(map(_EDITS[key], self.of(call.parts[0])))
        if key == (INTERPOLATION, "ToStringAndClear"):
            return self._joined("", _listed(call.parts[0]))
        if key == (STRING, "Concat"):
            return self._joined("", _spread(call))
        if owner == _PATH and name in ("Combine", "Join"):
            return self._joined("/", _spread(call))
        if owner == _FOLDER and name in ("GetFiles", "EnumerateFiles"):
            wildcards = self.of(call.parts[1]) if call.parts[1:] else {""}
            endings = {re.sub(r"[*?]", HOLE, one).lstrip(HOLE) for one in wildcards}
            return {f"{top}/{HOLE}{end}" for top in self.of(call.parts[0]) for end in endings}
        if key == (STRING, "Join"):
            return self._listing(call)
        if key == (STRING, "Format") and call.what.signature.parameters[0].name == STRING:
            formats, values = self.of(call.parts[0]), _spread(call)[1:]
            return {text for one in formats for text in self._joined("", _filled(one, values))}
        return {HOLE}

    def _listing(self, call: Value) -> set[str]:
        """Join the items of a table, as a pattern's alternatives. Their order is not followed."""
        [(kind, separator), *items] = typed_arguments(call)
        is_bar = separator.what == (ord("|") if kind == CHAR else "|")
        if not (is_bar and separator.kind is Kind.CONSTANT):
            return {HOLE}
        texts = {text for _, item in items for text in self.of(item)}
        return {"|".join(sorted(texts, key=lambda text: (-len(text), text)))}


def _listed(collection: Value) -> list[Value]:
    """Return the items that a collection is given where it is made, in their order."""
    made, *others = alternatives(collection) or [UNKNOWN]
    return made.contents if made.kind is Kind.NEW and made.contents and not others else [UNKNOWN]


def _spread(call: Value) -> list[Value]:
    """Return a call's arguments, with the items of a `params` array in its place."""
    is_list = re.compile(r"\[\]$|Enumerable|Span`1<System\.(?:String|Object)>")
    pairs = zip(call.what.signature.parameters, call.parts, strict=True)
    return [
        item
        for kind, one in pairs
        for item in (_listed(one) if is_list.search(kind.text) else [one])
    ]


def _filled(template: str, values: list[Value]) -> list[Value]:
    """Cut a format into its texts and the values that go between them."""
    parts, written = [], 0
    for match in _PLACEHOLDER.finditer(template):
        parts.append(Value(Kind.CONSTANT, template[written : match.start()]))
        if match[1] is None:
            parts.append(Value(Kind.CONSTANT, match[0][0]))
        else:
            is_plain = not match[2] and int(match[1]) < len(values)
            parts.append(values[int(match[1])] if is_plain else UNKNOWN)
        written = match.end()
    return [*parts, Value(Kind.CONSTANT, template[written:])]
