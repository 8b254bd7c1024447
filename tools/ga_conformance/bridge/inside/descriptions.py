"""What a method, a field or a type consists of, and what else can run or be read because of it.

Making an object needs all that .NET, a serialiser or the bridge can call on it. A method that only
one of GA's own interfaces or base classes leads to is needed once both the object is made and that
method is called.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside import names
from ga_conformance.bridge.inside.image import Table, table_of
from ga_conformance.bridge.inside.program import (
    CONSTRUCTOR,
    INITIALISER,
    Assembly,
    Field,
    MemberUse,
    Method,
    Program,
    Type,
)
from ga_conformance.bridge.inside.signatures import Signature, TypeUse


class Depth(IntEnum):
    """How much of a type is needed. Each depth includes those before it."""

    #: Its declaration: bases, attributes, the fields of an instance, and an enum's members.
    NAMED = 0
    #: An instance may exist: its overrides and the getters of its properties.
    MADE = 1
    #: As a type argument or in `typeof`, it may be made by reflection: its constructors and
    #: setters, and the types of its members.
    OPENED = 2
    #: The bridge holds it, and may call anything.
    WHOLE = 3
    #: This one stands apart: its properties, static ones too, may be found by reflection.
    PROPERTIES = 4


class Aspect(NamedTuple):
    owner: Type
    depth: Depth

    @property
    def is_made_up(self) -> bool:
        return self.owner.is_made_up

    @property
    def key(self) -> str:
        return f"{self.owner.full_name}\t{self.depth:d}"

    @property
    def label(self) -> str:
        return self.owner.label


Node = Method | Field | Aspect

#: These say nothing of what code does, and some hold names that move with unrelated edits.
_IDLE_ATTRIBUTE = re.compile(
    r"System\.Diagnostics\.(?:Debugger|CodeAnalysis\.).*"
    r"|.*\.CompilerServices\.(?:Nullable\w*|CompilerGenerated|\w+StateMachine)Attribute"
)
#: These generic types, and the generic methods of these types, make no object by reflection.
_MAKES_NOTHING = re.compile(
    r"System\.(?:Collections\.|Linq\.Enumerable|Threading\.Tasks\.|Func`|Action`|Nullable`|\w*Span`"
    r"|\w*Tuple`|Array$|MemoryExtensions|I(?:Equatable|Comparable)`"
    r"|Runtime\.CompilerServices\.\w*(?:Builder|Awaiter|Awaitable|Handler)\b)"
    r"|Microsoft\.Extensions\.Logging\.|<>[yz]__"
)
_KNOWN_BASES = {"System.Object", "System.ValueType", "System.IEquatable`1"}
_CALLED_BY_DOTNET = {"ToString", "Equals", "GetHashCode", "Finalize"}
_LOADING = {il.LOAD_FIELD, il.FIELD_ADDRESS, il.LOAD_STATIC, il.STATIC_ADDRESS}
_TYPE_NAME = re.compile(rb"[A-Za-z_][\w.+`]*")
_TYPE_AS_NAMED_ARGUMENT = re.compile(rb"[\x53\x54]\x1d?[\x50\x51]")
_TYPE_TABLES = (Table.TYPE, Table.TYPE_REF, Table.TYPE_SPEC)
_LARGEST_NUMBER_BYTES = 8
_PLAIN_SIZES = {"Boolean": 1, "SByte": 1, "Byte": 1, "Char": 2, "Int16": 2, "UInt16": 2}
_PLAIN_SIZES |= {"Int32": 4, "UInt32": 4, "Single": 4}


class Description:
    """Texts that say all that some code is, and in their order the nodes that those texts name."""

    def __init__(self, assembly: Assembly) -> None:
        self.assembly = assembly
        self.texts: list[object] = []
        self.needs: list[Node] = []
        #: Virtual methods, each with one that may run in its place if it is called.
        self.overrides: list[tuple[Method, Method]] = []
        self.foreign: list[MemberUse] = []
        #: Those of GA's fields whose value it reads.
        self.loads: list[Field] = []

    def add_type(self, use: TypeUse, depth: Depth = Depth.NAMED) -> None:
        self.texts.append(use.text)
        if use.named:
            self.needs += [Aspect(own, depth) for own in use.named]
        if use.arguments:
            is_idle = depth < Depth.OPENED and _MAKES_NOTHING.match(use.name)
            inner = Depth.NAMED if is_idle else Depth.OPENED
            self.needs += [Aspect(own, inner) for own in use.arguments]

    def add_signature(self, signature: Signature) -> None:
        self.texts.append(signature.text)
        for use in (signature.returns, *signature.parameters):
            if use.named or use.arguments:
                self.add_type(use)

    def add_member(self, use: MemberUse, depth: Depth = Depth.NAMED) -> None:
        self.add_type(use.owner, depth)
        name = use.own.steady_name if isinstance(use.own, Field) else names.steady(use.name)
        self.texts += [name, use.signature.text]
        for argument in use.type_arguments:
            self.add_type(
                argument, Depth.NAMED if _MAKES_NOTHING.match(use.owner.name) else Depth.OPENED
            )
        if use.own is None:
            self.foreign.append(use)
        else:
            self.needs.append(use.own)

    def add_attributes(self, token: int) -> None:
        for _, constructor, arguments in self.assembly.rows_naming(token, Table.ATTRIBUTE, 0):
            use = self.assembly.member_use(constructor)
            if _IDLE_ATTRIBUTE.fullmatch(use.owner.name):
                continue
            self.add_member(use, Depth.OPENED)
            self.texts.append(arguments)
            may_name_types = re.search(r"System\.(?:Type|Object)\b", use.signature.text)
            if may_name_types or _TYPE_AS_NAMED_ARGUMENT.search(arguments):
                self.needs += [Aspect(own, Depth.OPENED) for own in self._types_in(arguments)]

    def _types_in(self, arguments: bytes) -> Iterator[Type]:
        """Yield GA's types that an attribute's arguments name. They are there as text."""
        for word in _TYPE_NAME.findall(arguments):
            # The byte that gives a name's length may itself look like a letter.
            for full_name in (word.decode(), word[1:].decode()):
                outermost, *inner = full_name.split("+")
                namespace, _, name = outermost.rpartition(".")
                types = list(self.assembly.visible(namespace, name))
                for name in inner:
                    types = [own.nested[name] for own in types if name in own.nested]
                yield from types

    def add_constant(self, token: int) -> None:
        rows = self.assembly.rows_naming(token, Table.CONSTANT, 1)
        self.texts += [(kind, value) for kind, _, value in rows]

    def add_generic_parameters(self, token: int) -> None:
        for parameter in self.assembly.naming(token, Table.GENERIC_PARAMETER, 2):
            self.texts.append(self.assembly.row(parameter)[1])
            for _, constraint in self.assembly.rows_naming(parameter, Table.CONSTRAINT, 0):
                self.add_type(self.assembly.type_use(constraint))

    def add_code(self, body: il.Body, instructions: Iterable[il.Instruction]) -> None:
        """Add a run of instructions: their bytes, with what each token means in its place."""
        written = end = None
        for start, opcode, token, end in instructions:
            if written is None:
                written = start
            if opcode in il.WITH_TOKEN:
                self.texts.append(body.code[written : end - 4])
                self._add_operand(opcode, token)
                written = end
        self.texts.append(body.code[written:end] if end else b"")

    def _add_operand(self, opcode: int, token: int) -> None:
        assembly = self.assembly
        if opcode == il.LOAD_STRING:
            self.texts.append(assembly.text(token))
        elif opcode == il.CALL_POINTER:
            self.add_signature(assembly.signature(assembly.row(token)[0]))
        elif table_of(token) in _TYPE_TABLES:
            depth = Depth.OPENED if opcode == il.LOAD_TOKEN else Depth.NAMED
            self.add_type(assembly.type_use(token), depth)
        else:
            use, is_making = assembly.member_use(token), opcode in (il.NEW, il.LOAD_TOKEN)
            self.add_member(use, Depth.MADE if is_making else Depth.NAMED)
            if opcode in _LOADING and use.own and not use.own.is_made_up:
                self.loads.append(use.own)


def describe_heading(method: Method) -> Description:
    """Describe all of a method but its instructions."""
    assembly, owner = method.owner.assembly, method.owner
    heading = Description(assembly)
    heading.texts += [owner.full_name, names.steady(method.name)]
    heading.texts += [method.flags, method.implementation]
    heading.needs.append(Aspect(owner, Depth.NAMED))
    heading.add_signature(method.signature)
    heading.add_attributes(method.token)
    heading.add_generic_parameters(method.token)
    for parameter in assembly.run(method.token, 5):
        heading.texts.append(assembly.row(parameter))
        heading.add_constant(parameter)
        heading.add_attributes(parameter)
    for _, _, property_token in assembly.rows_naming(method.token, Table.ACCESSOR, 1):
        heading.add_attributes(property_token)
    for flags, _, name, library in assembly.rows_naming(method.token, Table.IMPORT, 1):
        heading.texts += [flags, name, assembly.row(library)]
    if not owner.initialises_lazily:
        heading.needs += owner.methods_named(INITIALISER)
    return heading


def _describe_method(method: Method) -> Description:
    description, body = describe_heading(method), method.body
    assembly = description.assembly
    if body.locals:
        description.texts.append(body.zeroes_locals)
        description.add_signature(assembly.signature(assembly.row(body.locals)[0]))
    for region in body.regions:
        description.texts.append(region[:-1])
        if region.kind == il.CATCH:
            description.add_type(assembly.type_use(region.catches))
        else:
            description.texts.append(region.catches)
    description.add_code(body, body.instructions)
    return description


def _size_of(use: TypeUse) -> int:
    if use.own is None:
        return _PLAIN_SIZES.get(use.name.removeprefix("System."), _LARGEST_NUMBER_BYTES)
    [(_, size, _)] = use.own.assembly.rows_naming(use.own.token, Table.CLASS_LAYOUT, 2)
    return int(size)


def _add_field(description: Description, field: Field) -> None:
    assembly = description.assembly
    description.texts += [field.steady_name, field.flags]
    description.add_type(field.type)
    description.add_attributes(field.token)
    description.add_constant(field.token)
    for offset, _ in assembly.rows_naming(field.token, Table.FIELD_LAYOUT, 1):
        description.texts.append(offset)
    for address, _ in assembly.rows_naming(field.token, Table.FIELD_DATA, 1):
        description.texts.append(assembly.data(address, _size_of(field.type)))


def _describe_field(field: Field) -> Description:
    description = Description(field.owner.assembly)
    description.texts.append(field.owner.full_name)
    _add_field(description, field)
    description.needs.append(Aspect(field.owner, Depth.NAMED))
    if field.is_static:
        description.needs += field.owner.methods_named(INITIALISER)
    return description


def _add_declaration(description: Description, own: Type) -> None:
    assembly = own.assembly
    description.texts += [own.full_name, own.flags]
    for above in filter(None, (own.base, *own.interfaces)):
        description.add_type(above)
    description.add_attributes(own.token)
    description.add_generic_parameters(own.token)
    description.texts += [row[:2] for row in assembly.rows_naming(own.token, Table.CLASS_LAYOUT, 2)]
    is_enum = own.base is not None and own.base.name == "System.Enum"
    for field in own.fields:
        if is_enum or not field.is_static:
            _add_field(description, field)
    if own.is_value:  # it exists without being made
        description.needs.append(Aspect(own, Depth.MADE))


def _add_overrides(description: Description, own: Type) -> None:
    """Add the virtual methods of an object. We do not know which ones a foreign type declares."""
    above = (use for one in own.supertypes for use in (one.base, *one.interfaces) if use)
    is_open = own.is_made_up or any(not use.own and use.name not in _KNOWN_BASES for use in above)
    by_name = defaultdict(list)
    for method in (method for one in own.supertypes for method in one.methods):
        if method.is_virtual:
            by_name[method.name].append(method)
    for name, methods in by_name.items():
        bodies = [method for method in methods if not method.is_abstract]
        if is_open or name in _CALLED_BY_DOTNET:
            description.needs += bodies
        else:
            description.overrides += itertools.product(methods, bodies)
    for _, *tokens in own.assembly.rows_naming(own.token, Table.OVERRIDE, 0):
        body, declared = map(own.assembly.member_use, tokens)
        description.texts += [body.name, declared.owner.text, declared.name]
        if body.own and declared.own and not is_open:
            description.overrides.append((declared.own, body.own))
        elif body.own:
            description.needs.append(body.own)


def _add_instance(description: Description, own: Type) -> None:
    assembly = own.assembly
    for above in filter(None, (own.base, *own.interfaces)):
        description.add_type(above, Depth.MADE)
    _add_overrides(description, own)
    for method in own.methods:
        if not method.is_static and method.name.startswith(("get_", "GetEnumerator")):
            description.needs.append(method)
    for _, name, signature in map(assembly.row, own.properties):
        if assembly.signature(signature).has_this:  # a serialiser keeps their order
            description.texts.append(name)


def _add_filling(description: Description, own: Type) -> None:
    held = [field.type for field in own.fields if not field.is_static]
    for method in own.methods:
        if method.name == CONSTRUCTOR or (method.name.startswith("set_") and not method.is_static):
            description.needs.append(method)
            held += method.signature.parameters
        elif not method.is_made_up and _has_serialiser_hook(method):
            description.needs.append(method)
    for use in filter(None, (own.base, *held)):
        if use.name.startswith("Microsoft.Extensions.Logging."):  # its argument is only a name
            continue
        description.needs += [Aspect(inner, Depth.OPENED) for inner in (*use.named, *use.arguments)]


def _has_serialiser_hook(method: Method) -> bool:
    """Return whether a library may call a method because of its name or an attribute of it."""
    assembly = method.owner.assembly
    if method.name.startswith(("ShouldSerialize", "op_Implicit", "op_Explicit")):
        return True
    rows = assembly.rows_naming(method.token, Table.ATTRIBUTE, 0)
    return any("Serializ" in assembly.member_use(row[1]).owner.name for row in rows)


def written_members(own: Type) -> list[Node]:
    """List the methods and the fields that a type's author wrote."""
    members: list[Node] = [*own.methods, *own.fields]
    return [member for member in members if not member.is_made_up]


def _describe_aspect(aspect: Aspect) -> Description:
    own, depth = aspect
    description = Description(own.assembly)
    if depth == Depth.NAMED:
        _add_declaration(description, own)
        return description
    if depth == Depth.PROPERTIES:
        description.needs += [one for one in own.methods if one.name.startswith(("get_", "set_"))]
        return description
    description.needs.append(Aspect(own, Depth(depth - 1)))
    if depth == Depth.MADE:
        description.texts.append(own.full_name)
        _add_instance(description, own)
    elif depth == Depth.OPENED:
        _add_filling(description, own)
    else:
        description.needs += written_members(own)
        description.needs += [Aspect(above, Depth.WHOLE) for above in own.supertypes[1:]]
    return description


def node_with_key(program: Program, key: str) -> Node | None:
    """Find in this build a node of another, unless there is none or more than one."""
    owner, name, *signature = key.split("\t")
    assembly = program.assembly(owner[1 : owner.index("]")])
    nodes: list[Node] = []
    for own in assembly.types_by_name.get(owner, ()) if assembly else ():
        if name.isdigit():
            nodes.append(Aspect(own, Depth(int(name))))
        else:
            nodes += own.methods_named(name) if signature else own.fields
    found = [node for node in nodes if node.key == key]
    return found[0] if len(found) == 1 else None


def describe(node: Node) -> Description:
    if isinstance(node, Method):
        return _describe_method(node)
    return _describe_field(node) if isinstance(node, Field) else _describe_aspect(node)
