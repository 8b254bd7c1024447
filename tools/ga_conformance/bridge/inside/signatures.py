"""Read the blobs that give a type or a signature, with names in place of tokens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ga_conformance.bridge.inside.image import ANY_TYPE, chosen, compressed

if TYPE_CHECKING:
    from ga_conformance.bridge.inside.program import Type

_SIMPLE_NAMES = "Void Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double"
_SIMPLE = dict(enumerate([*_SIMPLE_NAMES.split(), "String"], 1))
_SIMPLE |= {0x16: "TypedReference", 0x18: "IntPtr", 0x19: "UIntPtr", 0x1C: "Object"}
_WRAPPERS = {0x0F: "*", 0x10: "&", 0x1D: "[]", 0x41: "...", 0x45: " pinned"}
_VARIABLES = {0x13: "!", 0x1E: "!!"}
_NAMED, _MODIFIERS = (0x11, 0x12), (0x1F, 0x20)
_ARRAY, _GENERIC, _FUNCTION = 0x14, 0x15, 0x1B
_FIELD, _LOCALS, _TYPE_ARGUMENTS = 0x06, 0x07, 0x0A
_IS_GENERIC, _HAS_THIS = 0x10, 0x20

STRING, CHAR, VOID = "System.String", "System.Char", "System.Void"
REGEX = "System.Text.RegularExpressions.Regex"


class TypeUse(NamedTuple):
    """A type as code names it, such as `List<Chord>[]`."""

    text: str
    #: That of the type itself, without its type arguments.
    name: str
    #: Its definition, if that is GA's. An array or a reference has none.
    own: Type | None
    #: GA's types in it, but for those among its type arguments, which are listed apart.
    named: tuple[Type, ...]
    arguments: tuple[Type, ...]

    @staticmethod
    def foreign(name: str) -> TypeUse:
        return TypeUse(name, name, None, (), ())


class Signature(NamedTuple):
    """That of a method, a field or a property, or a list of locals or of type arguments."""

    text: str
    returns: TypeUse
    parameters: tuple[TypeUse, ...]
    has_this: bool = False
    is_field: bool = False


def _listed(uses: Sequence[TypeUse]) -> str:
    return ",".join([use.text for use in uses])


def _all_in(uses: Sequence[TypeUse]) -> tuple[Type, ...]:
    return tuple(own for use in uses for own in (*use.named, *use.arguments))


class SignatureReader:
    def __init__(self, blob: bytes, resolve: Callable[[int], TypeUse]) -> None:
        self._blob, self._resolve, self._at = blob, resolve, 0

    def _number(self) -> int:
        number, self._at = compressed(self._blob, self._at)
        return number

    def _named(self) -> TypeUse:
        return self._resolve(chosen(ANY_TYPE, self._number()))

    def _types(self, count: int) -> tuple[TypeUse, ...]:
        return tuple([self.type() for _ in range(count)])

    def _wrapped(self, inner: TypeUse, suffix: str) -> TypeUse:
        return TypeUse(inner.text + suffix, inner.name + suffix, None, inner.named, inner.arguments)

    def type(self) -> TypeUse:
        kind = self._number()
        if kind in _SIMPLE:
            return TypeUse.foreign(f"System.{_SIMPLE[kind]}")
        if kind in _NAMED:
            return self._named()
        if kind in _VARIABLES:
            return TypeUse.foreign(f"{_VARIABLES[kind]}{self._number()}")
        if kind in _WRAPPERS:
            return self._wrapped(self.type(), _WRAPPERS[kind])
        if kind == _GENERIC:
            generic, arguments = self.type(), self._types(self._number())
            text = f"{generic.text}<{_listed(arguments)}>"
            return TypeUse(text, generic.name, generic.own, generic.named, _all_in(arguments))
        if kind in _MODIFIERS:
            modifier, inner = self._named(), self.type()
            return inner._replace(text=f"{modifier.text} {inner.text}")
        if kind == _ARRAY:
            element, rank = self.type(), self._number()
            bounds = [[self._number() for _ in range(self._number())] for _ in range(2)]
            return self._wrapped(element, f"[{rank}{bounds}]")
        if kind == _FUNCTION:
            target = self.signature()
            inside = _all_in([target.returns, *target.parameters])
            return TypeUse(target.text, target.text, None, inside, ())
        raise ValueError(f"a signature has a type of the unknown kind {kind}")

    def signature(self) -> Signature:
        kind = self._number()
        if kind == _FIELD:
            held = self.type()
            return Signature(held.text, held, (), is_field=True)
        if kind in (_LOCALS, _TYPE_ARGUMENTS):
            listed = self._types(self._number())
            return Signature(_listed(listed), TypeUse.foreign(VOID), listed)
        generic_count = self._number() if kind & _IS_GENERIC else 0
        count = self._number()
        returns, parameters = self.type(), self._types(count)
        text = f"{kind} {generic_count} {returns.text}({_listed(parameters)})"
        return Signature(text, returns, parameters, bool(kind & _HAS_THIS))
