"""All the code that some roots need."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ga_conformance.bridge.inside.descriptions import Aspect, Depth, Node
from ga_conformance.bridge.inside.hazards import Hazard
from ga_conformance.bridge.inside.program import Field, Method
from ga_conformance.bridge.inside.units import Units


class Reach:
    """The members that can run or be read once the roots are."""

    def __init__(self, units: Units, roots: Iterable[Node]) -> None:
        self.units, self.roots = units, frozenset(roots)
        self.nodes: set[Node] = set()
        #: For each virtual method, those of the objects that are made which may run in its place.
        self._overrides: dict[Node, set[Node]] = {}
        self.hazards = Hazard.NONE
        self._add(self.roots)
        while Hazard.PROPERTIES in self.hazards:
            found = {Aspect(node.owner, Depth.PROPERTIES) for node in self.nodes}
            if found <= self.nodes:
                break
            self._add(found)

    def _add(self, nodes: Iterable[Node]) -> None:
        waiting = list(nodes)
        self.nodes.update(waiting)
        while waiting:
            node = waiting.pop()
            unit = self.units[node]
            new = {*unit.needs, *self._overrides.get(node, ())}
            for declared, override in unit.overrides:
                self._overrides.setdefault(declared, set()).add(override)
                if declared in self.nodes:
                    new.add(override)
            if unit.hazards is not Hazard.NONE:
                self.hazards |= unit.hazards
            new = new - self.nodes
            self.nodes |= new
            waiting += new

    @cached_property
    def loads(self) -> set[Field]:
        return {field for node in self.nodes for field in self.units[node].loads}

    @cached_property
    def methods(self) -> set[Method]:
        """Each method in it, with those that the compiler made up."""
        return {method for node in self.nodes for method in self.units[node].methods}

    @cached_property
    def _virtual(self) -> dict[str, list[Method]]:
        by_name = defaultdict(list)
        for method in self.methods:
            if method.is_virtual:
                by_name[method.name.rpartition(".")[2]].append(method)
        return by_name

    def namesakes(self, method: Method) -> list[Method]:
        """Return a method and, if it is virtual, those that it may override or be overridden by."""
        is_closure = method.is_made_up and len(method.owner.supertypes) == 1
        if is_closure or not method.is_virtual:
            return [method]
        owner, count = method.owner, len(method.signature.parameters)
        return [
            other
            for other in self._virtual.get(method.name.rpartition(".")[2], ())
            if len(other.signature.parameters) == count
            and (
                owner in other.owner.supertypes
                or other.owner in owner.supertypes
                # A class may implement an interface with a method of its base class.
                or owner.is_interface != other.owner.is_interface
            )
        ]

    @cached_property
    def needed_by(self) -> dict[Node, list[Node]]:
        """For each node, even a made-up one, the members that need it directly."""
        users = defaultdict(list)
        for node in self.nodes:
            unit = self.units[node]
            for needed in (*unit.needs, *unit.made_up, *self._overrides.get(node, ())):
                users[needed].append(node)
        return users

    def users(self, member: Node) -> list[Method]:
        """Return the methods that may name a method or a field."""
        nodes = self.needed_by.get(member, ())
        return [method for node in nodes for method in self.units[node].methods]

    def is_used_unseen(self, member: Node) -> bool:
        """Return whether the bridge, .NET or a serialiser may call a method with its own values."""
        users = self.needed_by.get(member, ())
        return member in self.roots or any(
            isinstance(user, Aspect) and user.depth != Depth.WHOLE for user in users
        )
