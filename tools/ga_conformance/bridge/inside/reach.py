"""All the code that some roots need."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ga_conformance.bridge.inside.descriptions import Aspect, Depth, Node
from ga_conformance.bridge.inside.program import Field, Method
from ga_conformance.bridge.inside.units import Units


class Reach:
    """The members that can run or be read once the roots are."""

    def __init__(self, units: Units, roots: Iterable[Node]) -> None:
        self.units, self.roots = units, frozenset(roots)
        self.nodes = set(self.roots)
        #: For each virtual method, those of the objects that are made which may run in its place.
        self._overrides: dict[Node, set[Node]] = {}
        waiting = list(self.nodes)
        while waiting:
            node = waiting.pop()
            unit = units[node]
            needed = unit.needs.union(self._overrides.get(node, ()))
            for declared, override in unit.overrides:
                self._overrides.setdefault(declared, set()).add(override)
                needed |= {override} if declared in self.nodes else set()
            new = needed - self.nodes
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
        if not method.is_virtual:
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
