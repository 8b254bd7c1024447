"""Fold what a compiler made up, such as lambdas and state machines, into the member it came from.

Made-up names hold numbers that move with unrelated edits, and without the numbers two of them may
be the same. So a digest knows each made-up node by the order in which its member comes to it.
"""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside.descriptions import (
    Description,
    Node,
    describe,
    describe_heading,
)
from ga_conformance.bridge.inside.program import CONSTRUCTOR, INITIALISER, Field, MemberUse, Method

_DIGEST_CHARACTERS = 32


def digest(value: object) -> str:
    """Hash texts, bytes and numbers, which may be nested in lists and tuples."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:_DIGEST_CHARACTERS]


class Unit(NamedTuple):
    """One member of the source, with all that the compiler made of it."""

    digest: str
    #: For a reader: a digest of each part, under the name that its author would use.
    parts: list[tuple[str, str]]
    needs: frozenset[Node]
    overrides: list[tuple[Method, Method]]
    loads: list[Field]
    made_up: list[Node]
    methods: list[Method]
    foreign: list[MemberUse]


def _initialisers(constructor: Method) -> Iterator[tuple[str, Description]]:
    """Cut a constructor after each store to a field, and name each piece after that field."""
    assembly, body, first = constructor.owner.assembly, constructor.body, 0
    for after, (_, opcode, token, _) in enumerate(body.instructions, 1):
        if opcode == (il.STORE_STATIC if constructor.is_static else il.STORE_FIELD):
            field = assembly.member_use(token).own
            if isinstance(field, Field) and field.owner is constructor.owner:
                piece = Description(assembly)
                piece.add_code(body, body.instructions[first:after])
                yield field.label, piece
                first = after
    rest = describe_heading(constructor)
    rest.add_code(body, body.instructions[first:])
    yield constructor.label, rest


class Units(dict[Node, Unit]):
    """The unit of each node that an author wrote. It is worked out when it is first needed."""

    def __init__(self) -> None:
        self._made_up: dict[Node, tuple[str, Description]] = {}

    def _fold(self, description: Description) -> Unit:
        numbers: dict[Node, int] = {}
        queue = [(digest(description.texts), description)]
        shape: list[object] = []
        needs: set[Node] = set()
        for own_digest, part in queue:  # the queue grows as made-up nodes are met
            shape.append(own_digest)
            for node in part.needs:
                if not node.is_made_up:
                    needs.add(node)
                    continue
                if node not in numbers:
                    numbers[node] = len(numbers)
                    if node not in self._made_up:
                        described = describe(node)
                        self._made_up[node] = digest(described.texts), described
                    queue.append(self._made_up[node])
                shape.append(numbers[node])
        methods = [node for node in numbers if isinstance(node, Method)]
        whole = digest(shape) if numbers else queue[0][0]
        foreign = [use for _, part in queue for use in part.foreign]
        loads = [field for _, part in queue for field in part.loads]
        return Unit(
            whole,
            [],
            frozenset(needs),
            description.overrides,
            loads,
            list(numbers),
            methods,
            foreign,
        )

    def __missing__(self, node: Node) -> Unit:
        description = describe(node)
        unit = self[node] = self._fold(description)
        if isinstance(node, Method):
            unit.methods.append(node)
        if isinstance(node, Method) and _builds_fields(node):
            pieces = _initialisers(node)
            unit.parts.extend((label, self._fold(piece).digest) for label, piece in pieces)
        elif description.texts:
            unit.parts.append((node.label, unit.digest))
        return unit


def _builds_fields(method: Method) -> bool:
    return method.name in (CONSTRUCTOR, INITIALISER)
