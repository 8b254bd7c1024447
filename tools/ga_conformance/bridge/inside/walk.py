"""Walk a build from the roots of each skill. The result depends on the assemblies alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ga_conformance.bridge.code_hash import FOR_THE_COMPILER
from ga_conformance.bridge.inside import hazards
from ga_conformance.bridge.inside.descriptions import Aspect, Depth, Node, written_members
from ga_conformance.bridge.inside.flow import Flows
from ga_conformance.bridge.inside.image import Table, table_of
from ga_conformance.bridge.inside.program import CONSTRUCTOR, INITIALISER, Assembly, Program, Type
from ga_conformance.bridge.inside.reach import Reach
from ga_conformance.bridge.inside.shared_state import SharedState
from ga_conformance.bridge.inside.tracing import Tracer
from ga_conformance.bridge.inside.units import Units, digest

#: One of GA's types or methods: the name of its assembly, and its token.
Place = tuple[str, int]


class Walked(NamedTuple):
    """What the walk found of one skill."""

    digest: str
    members: dict[str, str]
    #: Each path that it may open, with holes, and whether the content is read.
    files: list[tuple[str, bool]]
    #: Whether it may run code that the walk could not follow.
    is_open_ended: bool


def _assemblies_of(nodes: Iterable[Node]) -> set[Assembly]:
    return {node.owner.assembly for node in nodes}


def _initialisers(nodes: Iterable[Node]) -> set[Node]:
    """Return the module initialisers that run before some code does."""
    modules = (assembly.module for assembly in _assemblies_of(nodes))
    return {method for module in modules for method in module.methods_named(INITIALISER)}


def _accessors(nodes: Iterable[Node]) -> set[Node]:
    """Return the getters and setters of all the types that some code names."""
    methods = (method for own in {node.owner for node in nodes} for method in own.methods)
    return {method for method in methods if method.name.startswith(("get_", "set_"))}


def _resources(reach: Reach) -> Iterator[tuple[str, str]]:
    for assembly in _assemblies_of(reach.nodes):
        for name, content in assembly.resources():
            if not FOR_THE_COMPILER.fullmatch(name):
                yield name, digest(content)


class Walk:
    def __init__(self, program: Program) -> None:
        self._program, self._units, self._flows = program, Units(), Flows()

    def _assembly(self, name: str) -> Assembly:
        assembly = self._program.assembly(name)
        assert assembly is not None
        return assembly

    def type_at(self, place: Place) -> Type:
        return self._assembly(place[0]).type(place[1])

    def _nodes_at(self, place: Place) -> Iterator[Node]:
        """Yield a root. The bridge may call all of a type, and makes a method's arguments."""
        if table_of(place[1]) == Table.TYPE:
            yield Aspect(self.type_at(place), Depth.WHOLE)
            return
        method = self._assembly(place[0]).member(place[1])
        yield method
        if not method.is_static:
            yield Aspect(method.owner, Depth.MADE)
        for parameter in method.signature.parameters if method.name != CONSTRUCTOR else ():
            yield from (Aspect(own, Depth.OPENED) for own in parameter.named)

    def reach(self, places: Iterable[Place]) -> Reach:
        return self._reach_of(node for place in places for node in self._nodes_at(place))

    def _reach_of(self, roots: Iterable[Node]) -> Reach:
        """Return what some roots need. If that finds properties by reflection, add them all."""
        reach = Reach(self._units, roots)
        if hazards.finds_properties(reach):
            while accessors := _accessors(reach.nodes) - reach.nodes:
                reach = Reach(self._units, reach.roots | accessors)
        return reach

    def tracer(self, reach: Reach) -> Tracer:
        return Tracer(reach, self._flows)

    def _summary(
        self, nodes: Iterable[Node], extra: list[tuple[str, str]]
    ) -> tuple[str, dict[str, str]]:
        units = [self._units[node] for node in nodes]
        parts = defaultdict(list)
        for label, part in (*extra, *(pair for unit in units for pair in unit.parts)):
            parts[label].append(part)
        members = {
            label: each[0] if len(each) == 1 else digest(sorted(each))
            for label, each in sorted(parts.items())
        }
        return digest([sorted(unit.digest for unit in units), sorted(extra)]), members

    def _walked(self, reach: Reach) -> Walked:
        """Sum up a reach.

        A module initialiser's code counts, but not all that it might find by reflection: that
        matters only through shared state, and then the initialiser is among the roots.
        """
        nodes = reach.nodes | Reach(self._units, _initialisers(reach.nodes)).nodes
        resources = list(_resources(reach)) if hazards.reads_resources(reach) else []
        files = sorted(set(hazards.files_used(self.tracer(reach))))
        return Walked(*self._summary(nodes, resources), files, hazards.reflects(reach))

    def skills(
        self, roots: Collection[frozenset[Place]], services: Iterable[Place]
    ) -> dict[frozenset[Place], Walked]:
        """Walk from each set of roots, and from those of all that can disturb it."""
        reaches = {places: self.reach(places) for places in roots}
        everything = {node for reach in reaches.values() for node in reach.nodes}
        entries = [reach.roots for reach in reaches.values()]
        entries += [frozenset({initialiser}) for initialiser in _initialisers(everything)]
        all_roots = frozenset[Node]().union(*entries)
        tracer = self.tracer(self._reach_of(all_roots))
        state = SharedState(tracer, set(map(self.type_at, services)))
        walked = {}
        for places, reach in reaches.items():
            while others := state.disturbing(reach) & (all_roots - reach.roots):
                joined = (entry for entry in entries if not entry.isdisjoint(others))
                reach = self._reach_of(reach.roots.union(*joined))
            walked[places] = self._walked(reach)
        return walked

    def own_members(self, place: Place) -> Walked:
        """Sum up what is written in one class, without what it calls."""
        types, nodes = [self.type_at(place)], []
        for own in types:  # the list grows
            nodes += [Aspect(own, Depth.NAMED), *written_members(own)]
            types += [inner for inner in own.nested.values() if not inner.is_made_up]
        return Walked(*self._summary(nodes, []), [], False)
