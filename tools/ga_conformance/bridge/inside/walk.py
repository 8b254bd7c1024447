"""Walk a build from the roots of one skill, and sum up what is found."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ga_conformance.bridge.inside.descriptions import Aspect, Depth, Node, written_members
from ga_conformance.bridge.inside.flow import Flows
from ga_conformance.bridge.inside.hazards import Hazard
from ga_conformance.bridge.inside.image import Table, table_of
from ga_conformance.bridge.inside.paths import paths_used
from ga_conformance.bridge.inside.program import CONSTRUCTOR, Program, Type
from ga_conformance.bridge.inside.reach import Reach
from ga_conformance.bridge.inside.shared_state import Effect, Effects, is_initialiser
from ga_conformance.bridge.inside.tracing import Tracer
from ga_conformance.bridge.inside.units import Units, digest
from ga_conformance.bridge.inside.writes import Changes

#: One of GA's types or methods: the name of its assembly, and its token.
Place = tuple[str, int]


class Summary(NamedTuple):
    """What follows from the code in one reach alone. Members and fields are given by their keys."""

    digest: str
    #: A digest of each member, under the name that its author would use.
    members: dict[str, str]
    hazards: Hazard
    #: Each path that it may open, with holes, and whether the content is read.
    paths: list[tuple[str, bool]]
    assemblies: list[str]
    nodes: frozenset[str]
    loads: frozenset[str]
    #: Its roots and its static constructors.
    entries: frozenset[str]
    effects: list[Effect]

    def is_disturbed_by(self, other: "Summary") -> bool:
        return any(one.disturbs(self.loads, self.nodes, self.entries) for one in other.effects)


def named_digests(parts: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return one digest for each name. Overloads share theirs, as do a getter and a setter."""
    by_name = defaultdict(set)
    for name, part in parts:
        by_name[name].add(part)
    return {
        name: each.pop() if len(each) == 1 else digest(sorted(each))
        for name, each in by_name.items()
    }


class Walk:
    """One build's code. What is worked out for a member serves every skill that reaches it."""

    def __init__(self, program: Program, services: Iterable[Place]) -> None:
        """The bridge hands the same instance of each of these services to several skills."""
        self.program, self.units = program, Units()
        self.services = set(map(self.type_at, services))
        self._flows = Flows()
        self._changes = Changes(self._flows)

    def type_at(self, place: Place) -> Type:
        return self.program[place[0]].type(place[1])

    def _nodes_at(self, place: Place) -> Iterator[Node]:
        """Yield a root. The bridge may call all of a type, and makes a method's arguments."""
        if table_of(place[1]) == Table.TYPE:
            yield Aspect(self.type_at(place), Depth.WHOLE)
            return
        method = self.program[place[0]].member(place[1])
        yield method
        if not method.is_static:
            yield Aspect(method.owner, Depth.MADE)
        for parameter in method.signature.parameters if method.name != CONSTRUCTOR else ():
            yield from (
                Aspect(own, Depth.OPENED) for own in (*parameter.named, *parameter.arguments)
            )

    def roots_at(self, places: Iterable[Place]) -> frozenset[Node]:
        return frozenset(node for place in places for node in self._nodes_at(place))

    def tracer(self, roots: Iterable[Node]) -> Tracer:
        return Tracer(Reach(self.units, roots), self._flows)

    def digests(self, nodes: Collection[Node]) -> tuple[str, dict[str, str]]:
        """Return one digest of some members, and one of each by its name."""
        units = [self.units[node] for node in nodes]
        whole = digest("".join(sorted([unit.digest for unit in units])))
        return whole, named_digests([part for unit in units for part in unit.parts])

    def summary(self, roots: Iterable[Node]) -> Summary:
        tracer = self.tracer(roots)
        reach = tracer.reach
        entries = (*reach.roots, *filter(is_initialiser, reach.nodes))
        return Summary(
            *self.digests(reach.nodes),
            reach.hazards,
            sorted(set(paths_used(tracer))),
            sorted({node.owner.assembly.name for node in reach.nodes}),
            frozenset([self.units[node].key for node in reach.nodes]),
            frozenset([field.key for field in reach.loads]),
            frozenset([node.key for node in entries]),
            list(Effects(tracer, self._changes, self.services)),
        )

    def written_in(self, place: Place) -> list[Node]:
        """List what is written in one class, without what it calls."""
        types, nodes = [self.type_at(place)], []
        for own in types:  # the list grows
            nodes += [Aspect(own, Depth.NAMED), *written_members(own)]
            types += [inner for inner in own.nested.values() if not inner.is_made_up]
        return nodes
