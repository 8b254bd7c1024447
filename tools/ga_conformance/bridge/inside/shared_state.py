"""Which skills can change, as they run, something that another skill reads.

The fingerprint of a skill that reads shared state includes all the code of each skill that can
write it. Two kinds of write do not count for a skill that can make them itself, as every skill
makes them alike: filling a cache on the way to a result, and setting something up on first use.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ga_conformance.bridge.inside.descriptions import Node
from ga_conformance.bridge.inside.hazards import Hazard
from ga_conformance.bridge.inside.program import CONSTRUCTOR, INITIALISER, Field, Method, Type
from ga_conformance.bridge.inside.signatures import VOID
from ga_conformance.bridge.inside.tracing import Tracer
from ga_conformance.bridge.inside.writes import Changes, Writes


class Effect(NamedTuple):
    """A way in which a skill writes shared state. Members are given by their keys."""

    #: A skill sees the write if it reads all of these. With none, every skill does.
    fields: list[str]
    #: The write does no harm to a skill that has this member, as that one makes it alike.
    alike_in: str | None
    #: The roots and static constructors that lead to it. Each runs alike for any skill that has it.
    entries: list[str]

    def disturbs(
        self, loads: frozenset[str], members: frozenset[str], entries: frozenset[str]
    ) -> bool:
        """Return whether it matters to code that reads, contains and is entered by these."""
        is_alike = self.alike_in in members or entries.issuperset(self.entries)
        return all(field in loads for field in self.fields) and not is_alike


def is_initialiser(node: Node) -> bool:
    return isinstance(node, Method) and node.name == INITIALISER


def _gives_no_result(method: Method) -> bool:
    is_making = method.name in (CONSTRUCTOR, INITIALISER)
    return method.signature.returns.name in (VOID, "System.Boolean") and not is_making


class Effects:
    """Works out the effects of all the code in one reach."""

    def __init__(self, tracer: Tracer, changes: Changes, services: Collection[Type]) -> None:
        self._reach, self._writes = tracer.reach, Writes(tracer, changes, services)
        self._entries: dict[Node, list[str]] = {}

    def _callers(self, node: Node) -> list[Method]:
        return [user for user in self._reach.needed_by.get(node, ()) if isinstance(user, Method)]

    def _entries_to(self, member: Node) -> list[str]:
        if member not in self._entries:
            met, waiting = {member}, [member]
            while waiting:
                if not is_initialiser(node := waiting.pop()):
                    new = set(self._reach.needed_by.get(node, ())) - met
                    met |= new
                    waiting += new
            # What nothing needs is a root, or was found by reflection.
            unneeded = met - self._reach.needed_by.keys()
            entries = {*filter(is_initialiser, met), *(met & self._reach.roots), *unneeded}
            self._entries[member] = sorted(node.key for node in entries)
        return self._entries[member]

    def _wanting(self, writer: Method) -> list[Method]:
        """Return a cache's writer, and the callers that want its write and not a result."""
        chain = [writer]
        for method in chain:  # the list grows
            if _gives_no_result(method):
                chain += [caller for caller in self._callers(method) if caller not in chain]
        return chain

    def _unguarded(self, writer: Method, written: set[Field]) -> Iterator[Method]:
        """Yield the methods that cause a write without having tested whether it was made."""
        chain = [writer]
        for method in chain:  # the list grows
            if any(self._writes.tests(one, written) for one in self._reach.units[method].methods):
                continue
            is_entry = is_initialiser(method) or self._reach.is_used_unseen(method)
            if method.signature.parameters or is_entry or not self._callers(method):
                yield method
            else:
                chain += [caller for caller in self._callers(method) if caller not in chain]

    def _causes(
        self, writer: Method, written: set[Field], is_cache: bool
    ) -> list[tuple[Method, bool]]:
        """List the methods that cause a write, and whether all who have one make it alike."""
        if is_cache:
            return [(method, True) for method in self._wanting(writer)]
        if writer.signature.parameters:
            return [(writer, False)]
        return [(writer, True), *((one, False) for one in self._unguarded(writer, written))]

    def _of(self, method: Method) -> Iterator[Effect]:
        unit = self._reach.units[method]
        if Hazard.PROCESS_STATE in unit.hazards:
            yield Effect([], None, self._entries_to(method))
        found = {write for one in unit.methods for write in self._writes.of(one)}
        if is_initialiser(method):  # whoever reads a class's fields has its static constructor
            found = {w for w in found if any(field.owner is not method.owner for field in w[0])}
        if not found:
            return
        written = {field for fields, _ in found for field in fields}
        # The other writes of a method that fills a cache keep that cache's books.
        is_cache = any(is_cache for _, is_cache in found)
        # A setter only does as it is told.
        for writer in self._callers(method) if method.name.startswith("set_") else [method]:
            for cause, is_alike in self._causes(writer, written, is_cache):
                for fields, _ in found:
                    keys = sorted(field.key for field in fields)
                    yield Effect(keys, cause.key if is_alike else None, self._entries_to(cause))

    def __iter__(self) -> Iterator[Effect]:
        for node in self._reach.nodes:
            if isinstance(node, Method):
                yield from self._of(node)
