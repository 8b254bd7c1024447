"""Fold what a compiler made up, such as lambdas and state machines, into the member it came from.

Made-up names hold numbers that move with unrelated edits, and without the numbers two of them may
be the same. So a digest knows each made-up node by the order in which its member comes to it.
"""

import hashlib
import operator
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside.descriptions import (
    Description,
    Node,
    describe,
    describe_heading,
)
from ga_conformance.bridge.inside.hazards import Hazard, hazard_of
from ga_conformance.bridge.inside.program import CONSTRUCTOR, INITIALISER, Field, MemberUse, Method

_DIGEST_CHARACTERS = 32


def digest(value: object) -> str:
    """Hash texts, bytes and numbers, which may be nested in lists and tuples."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:_DIGEST_CHARACTERS]


class Unit(NamedTuple):
    """One member of the source, with all that the compiler made of it."""

    key: str
    digest: str
    #: For a reader: a digest of each part, under the name that its author would use.
    parts: list[tuple[str, str]]
    needs: frozenset[Node]
    overrides: list[tuple[Method, Method]]
    loads: list[Field]
    made_up: list[Node]
    methods: list[Method]
    foreign: list[MemberUse]
    hazards: Hazard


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

    def _described(self, node: Node) -> tuple[str, Description]:
        if node not in self._made_up:
            description = describe(node)
            self._made_up[node] = digest(description.texts), description
        return self._made_up[node]

    def _fold(self, description: Description) -> tuple[str, list[Node]]:
        """Return the digest of some code with all that is made up for it, and those nodes."""
        numbers: dict[Node, int] = {}
        queue = [(digest(description.texts), description)]
        shape: list[object] = []
        for own_digest, part in queue:  # the queue grows as made-up nodes are met
            shape.append(own_digest)
            for node in part.needs:
                if node.is_made_up:
                    if node not in numbers:
                        numbers[node] = len(numbers)
                        queue.append(self._described(node))
                    shape.append(numbers[node])
        return digest(shape) if numbers else queue[0][0], list(numbers)

    def _parts(self, node: Node, whole: str) -> list[tuple[str, str]]:
        if isinstance(node, Method) and node.name in (CONSTRUCTOR, INITIALISER):
            return [(label, self._fold(piece)[0]) for label, piece in _initialisers(node)]
        return [(node.label, whole)]

    def __missing__(self, node: Node) -> Unit:
        description = describe(node)
        whole, made_up = self._fold(description)
        folded = [description, *(self._made_up[one][1] for one in made_up)]
        foreign = [use for part in folded for use in part.foreign]
        unit = self[node] = Unit(
            key=node.key,
            digest=whole,
            parts=self._parts(node, whole) if description.texts else [],
            needs=frozenset([one for part in folded for one in part.needs]).difference(made_up),
            overrides=description.overrides,
            loads=[field for part in folded for field in part.loads],
            made_up=made_up,
            methods=[one for one in (node, *made_up) if isinstance(one, Method)],
            foreign=foreign,
            hazards=reduce(operator.or_, set(map(hazard_of, foreign)), Hazard.NONE),
        )
        return unit
