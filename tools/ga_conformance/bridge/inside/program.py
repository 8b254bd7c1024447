"""GA's types, methods and fields, with each reference among its assemblies resolved.

Whatever is defined elsewhere is foreign. It is known by its name alone, and is never entered.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ga_conformance.bridge.inside import names
from ga_conformance.bridge.inside.image import Image, Table, row_of, table_of, token_of
from ga_conformance.bridge.inside.instructions import Body, read_body
from ga_conformance.bridge.inside.signatures import Signature, SignatureReader, TypeUse

_ACCESS, _PUBLIC, _STATIC, _VIRTUAL, _ABSTRACT = 7, 6, 0x10, 0x40, 0x400
_IN, _IN_OUT, _HOLDS_ARRAY_DATA = 1, 3, 0x100
_INTERFACE, _BEFORE_FIELD_INIT = 0x20, 0x100000
CONSTRUCTOR, INITIALISER = ".ctor", ".cctor"


class Unresolved(Exception):
    """One of GA's assemblies names something that another of them lacks."""


class Type:
    def __init__(self, assembly: Assembly, token: int) -> None:
        self.assembly, self.token = assembly, token
        self.flags, self.name, namespace, self._base, _, _ = assembly.row(token)
        nesting = assembly.rows_naming(token, Table.NESTING, 0)
        self.outer: Type | None = assembly.type(nesting[0][1]) if nesting else None
        self.namespace: str = self.outer.namespace if self.outer else namespace
        above = f"{self.outer.full_name}+" if self.outer else f"[{assembly.name}]{namespace}."
        self.full_name: str = above + names.steady(self.name)
        self.is_made_up: bool = names.is_made_up(self.name) or bool(
            self.outer and self.outer.is_made_up
        )

    @cached_property
    def label(self) -> str:
        """Its name as its author would give it."""
        own = names.as_written(self.name)
        return f"{self.outer.label}.{own}" if self.outer else own

    @cached_property
    def base(self) -> TypeUse | None:
        return self.assembly.type_use(self._base) if row_of(self._base) else None

    @cached_property
    def interfaces(self) -> list[TypeUse]:
        rows = self.assembly.rows_naming(self.token, Table.INTERFACE, 0)
        return [self.assembly.type_use(interface) for _, interface in rows]

    @cached_property
    def lineage(self) -> list[Type]:
        """Itself, and those of its base classes that are GA's."""
        return [self, *(self.base.own.lineage if self.base and self.base.own else ())]

    @cached_property
    def supertypes(self) -> list[Type]:
        """Itself, and all of GA's classes and interfaces that it can stand for."""
        direct = [use.own for use in (self.base, *self.interfaces) if use and use.own]
        return list(dict.fromkeys([self, *(one for above in direct for one in above.supertypes)]))

    @cached_property
    def is_value(self) -> bool:
        return self.base is not None and self.base.name in ("System.ValueType", "System.Enum")

    @property
    def is_interface(self) -> bool:
        return bool(self.flags & _INTERFACE)

    @property
    def initialises_lazily(self) -> bool:
        """Whether only the use of a static field runs its static constructor."""
        return bool(self.flags & _BEFORE_FIELD_INIT)

    @cached_property
    def fields(self) -> list[Field]:
        return [Field(self, token) for token in self.assembly.run(self.token, 4)]

    @cached_property
    def methods(self) -> list[Method]:
        return [Method(self, token) for token in self.assembly.run(self.token, 5)]

    @cached_property
    def _methods_by_name(self) -> dict[str, list[Method]]:
        by_name: dict[str, list[Method]] = {}
        for method in self.methods:
            by_name.setdefault(method.name, []).append(method)
        return by_name

    def methods_named(self, name: str) -> list[Method]:
        return self._methods_by_name.get(name, [])

    @cached_property
    def nested(self) -> dict[str, Type]:
        rows = self.assembly.rows_naming(self.token, Table.NESTING, 1)
        return {inner.name: inner for inner in (self.assembly.type(row[0]) for row in rows)}

    @cached_property
    def properties(self) -> list[int]:
        maps = self.assembly.naming(self.token, Table.PROPERTY_MAP, 0)
        return [token for row in maps for token in self.assembly.run(row, 1)]


class Field:
    def __init__(self, owner: Type, token: int) -> None:
        self.owner, self.token = owner, token
        self.flags, self.name, self._signature = owner.assembly.row(token)
        self.is_static = bool(self.flags & _STATIC)
        self.is_public = self.flags & _ACCESS == _PUBLIC
        self.is_made_up = owner.is_made_up or bool(self.flags & _HOLDS_ARRAY_DATA)

    @cached_property
    def type(self) -> TypeUse:
        return self.owner.assembly.signature(self._signature).returns

    @cached_property
    def steady_name(self) -> str:
        """Two of F#'s fields may differ only in their line numbers, and are then counted."""
        name = names.steady(self.name)
        if name == self.name or self.is_made_up:
            return name
        alike = [field for field in self.owner.fields if names.steady(field.name) == name]
        return f"{name}{alike.index(self)}"

    @cached_property
    def key(self) -> str:
        """Its name in any build."""
        return f"{self.owner.full_name}\t{self.steady_name}"

    @property
    def label(self) -> str:
        return f"{self.owner.label}.{names.as_written(self.name)}"


class Method:
    def __init__(self, owner: Type, token: int) -> None:
        self.owner, self.token = owner, token
        row = owner.assembly.row(token)
        self.address, self.implementation, self.flags, self.name, self._signature, _ = row
        self.is_static = bool(self.flags & _STATIC)
        self.is_virtual = bool(self.flags & _VIRTUAL)
        self.is_abstract = bool(self.flags & _ABSTRACT)
        self.is_made_up = owner.is_made_up or names.is_made_up(self.name)

    @cached_property
    def signature(self) -> Signature:
        return self.owner.assembly.signature(self._signature)

    def only_reads(self, parameter: int) -> bool:
        """Return whether a parameter, counted from 1, is declared `in` or `ref readonly`."""
        rows = map(self.owner.assembly.row, self.owner.assembly.run(self.token, 5))
        return any(number == parameter and flags & _IN_OUT == _IN for flags, number, _ in rows)

    @cached_property
    def body(self) -> Body:
        return read_body(self.owner.assembly, self.address)

    @cached_property
    def key(self) -> str:
        """Its name in any build."""
        return f"{self.owner.full_name}\t{self.name}\t{self.signature.text}"

    @property
    def label(self) -> str:
        if self.name in (CONSTRUCTOR, INITIALISER):
            return f"{self.owner.label}'s {'static ' if self.is_static else ''}constructor"
        return f"{self.owner.label}.{names.as_written(self.name)}"


@dataclass(frozen=True, eq=False, slots=True)
class MemberUse:
    """A method or a field, as an instruction names it."""

    owner: TypeUse
    name: str
    signature: Signature
    #: Its definition, if that is GA's.
    own: Any
    type_arguments: tuple[TypeUse, ...] = ()


class Assembly(Image):
    """One of GA's assemblies. Each of its tokens is resolved once."""

    def __init__(self, program: Program, name: str, content: bytes) -> None:
        super().__init__(content)
        self.program, self.name = program, name
        self._types: dict[int, Type] = {}
        self._type_uses: dict[int, TypeUse] = {}
        self._member_uses: dict[int, MemberUse] = {}
        self._signatures: dict[bytes, Signature] = {}

    @cached_property
    def _firsts(self) -> dict[int, list[int]]:
        """The token of each type's first field, and of its first method."""
        return {Table.FIELD: self.column(Table.TYPE, 4), Table.METHOD: self.column(Table.TYPE, 5)}

    def type(self, token: int) -> Type:
        if token not in self._types:
            self._types[token] = Type(self, token)
        return self._types[token]

    @property
    def module(self) -> Type:
        """The type whose static constructor runs the assembly's module initialisers."""
        return self.type(token_of(Table.TYPE, 1))

    @cached_property
    def _outermost(self) -> dict[tuple[str, str], int]:
        nested = set(self.column(Table.NESTING, 0))
        full_names = zip(self.column(Table.TYPE, 2), self.column(Table.TYPE, 1), strict=True)
        pairs = zip(full_names, self.tokens(Table.TYPE), strict=True)
        return {name: token for name, token in pairs if token not in nested}

    def find(self, namespace: str, name: str) -> Type | None:
        token = self._outermost.get((namespace, name))
        return None if token is None else self.type(token)

    @cached_property
    def dependencies(self) -> list[Assembly]:
        """Itself, and those of GA's assemblies that it refers to, directly or not."""
        needed = [self]
        for assembly in needed:  # the list grows
            referred_to = map(self.program.assembly, assembly.column(Table.ASSEMBLY_REF, 6))
            needed += [one for one in referred_to if one and one not in needed]
        return needed

    def visible(self, namespace: str, name: str) -> Iterator[Type]:
        """Yield the outermost types of this name in its dependencies, as one may have moved."""
        return filter(None, (assembly.find(namespace, name) for assembly in self.dependencies))

    @cached_property
    def types_by_name(self) -> dict[str, list[Type]]:
        by_name: dict[str, list[Type]] = {}
        for own in map(self.type, self.tokens(Table.TYPE)):
            by_name.setdefault(own.full_name, []).append(own)
        return by_name

    def text(self, token: int) -> str:
        """Return a string of the code, which is the same wherever the sources were."""
        return names.without_checkout(self.literal(token), self.name)

    @cached_property
    def source_folders(self) -> set[str]:
        """The folders above its project that its compiler has written into its strings."""
        found = (names.above_project(text, self.name) for text in self.literals())
        return set(filter(None, found))

    def member(self, token: int) -> Any:
        """Return the Method or the Field that this assembly defines under a token."""
        firsts = self._firsts[table_of(token)]
        number = bisect_right(firsts, token)
        owner = self.type(token_of(Table.TYPE, number))
        members = owner.fields if table_of(token) == Table.FIELD else owner.methods
        return members[token - firsts[number - 1]]

    def signature(self, blob: bytes) -> Signature:
        if blob not in self._signatures:
            self._signatures[blob] = SignatureReader(blob, self.type_use).signature()
        return self._signatures[blob]

    def type_use(self, token: int) -> TypeUse:
        if token not in self._type_uses:
            self._type_uses[token] = self._resolve_type(token)
        return self._type_uses[token]

    def _resolve_type(self, token: int) -> TypeUse:
        if table_of(token) == Table.TYPE_SPEC:
            return SignatureReader(self.row(token)[0], self.type_use).type()
        if table_of(token) == Table.TYPE:
            return _use_of(self.type(token))
        scope, name, namespace = self.row(token)
        if table_of(scope) == Table.TYPE_REF:
            outer = self.type_use(scope)
            if outer.own is None:
                return TypeUse.foreign(f"{outer.name}+{name}")
            own = outer.own.nested.get(name)
        else:
            is_elsewhere = table_of(scope) == Table.ASSEMBLY_REF
            home = self.program.assembly(self.row(scope)[6]) if is_elsewhere else self
            if home is None:
                return TypeUse.foreign(f"{namespace}.{name}")
            own = next(home.visible(namespace, name), None)
        if own is None:
            raise Unresolved(f"{self.name} needs {name}")
        return _use_of(own)

    def member_use(self, token: int) -> MemberUse:
        if token not in self._member_uses:
            self._member_uses[token] = self._resolve_member(token)
        return self._member_uses[token]

    def _resolve_member(self, token: int) -> MemberUse:
        if table_of(token) == Table.METHOD_SPEC:
            method, arguments = self.row(token)
            given = self.signature(arguments).parameters
            return replace(self.member_use(method), type_arguments=given)
        if table_of(token) != Table.MEMBER_REF:
            member = self.member(token)
            owner = self.type_use(member.owner.token)
            signature = self.signature(self.row(token)[2 if isinstance(member, Field) else 4])
            return MemberUse(owner, member.name, signature, member if owner.own else None)
        parent, name, blob = self.row(token)
        if table_of(parent) == Table.METHOD:  # a call with a variable list of arguments
            return replace(self.member_use(parent), signature=self.signature(blob))
        owner, signature = self.type_use(parent), self.signature(blob)
        if owner.own is None:
            return MemberUse(owner, name, signature, None)
        for candidate in _members_named(owner.own, name, signature.is_field):
            if isinstance(candidate, Field) or candidate.signature.text == signature.text:
                return MemberUse(owner, name, signature, candidate)
        raise Unresolved(f"{self.name} needs {owner.own.label}.{name}")


def _members_named(owner: Type, name: str, is_field: bool) -> Iterator[Field | Method]:
    for ancestor in owner.lineage:
        if is_field:
            yield from (field for field in ancestor.fields if field.name == name)
        else:
            yield from ancestor.methods_named(name)


def _use_of(own: Type) -> TypeUse:
    if own.namespace == names.REGEX_GENERATOR:
        return TypeUse.foreign(own.namespace)
    if names.is_compilers_library(own.namespace, own.name):
        return TypeUse.foreign(own.name)
    return TypeUse(own.full_name, own.full_name, own, (own,), ())


class Program:
    """GA's own assemblies. Each is opened when something in it is first needed."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._files = {name.lower(): (name, content) for name, content in contents.items()}
        self._opened: dict[str, Assembly] = {}

    def assembly(self, name: str) -> Assembly | None:
        key = name.lower()
        if key in self._files and key not in self._opened:
            self._opened[key] = Assembly(self, *self._files[key])
        return self._opened.get(key)

    def __getitem__(self, name: str) -> Assembly:
        assembly = self.assembly(name)
        assert assembly is not None
        return assembly
