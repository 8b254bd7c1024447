"""Which skills can change, as they run, something that another skill reads.

The fingerprint of a skill that reads shared state includes all the code of each skill that can
write it. Two kinds of write do not count for a skill that can make them itself, as every skill
makes them alike: filling a cache on the way to a result, and setting something up on first use.
"""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from ga_conformance.bridge.inside.descriptions import Node
from ga_conformance.bridge.inside.program import CONSTRUCTOR, INITIALISER, Field, Method, Type
from ga_conformance.bridge.inside.reach import Reach
from ga_conformance.bridge.inside.signatures import VOID
from ga_conformance.bridge.inside.tracing import Tracer
from ga_conformance.bridge.inside.writes import Seen, Writes

#: These change something for the whole process.
_PROCESS_STATE = re.compile(
    r"System\.(?:Globalization\.CultureInfo\.set_\w*Current|Threading\.Thread\.set_Current"
    r"|Environment\.(?:SetEnvironmentVariable|set_CurrentDirectory)|AppContext\.Set"
    r"|AppDomain\.SetData|IO\.Directory\.SetCurrentDirectory)"
)


class Purpose(Enum):
    CACHING = auto()
    SETTING_UP = auto()
    UNKNOWN = auto()


class Write(NamedTuple):
    writer: Node
    #: With no fields, every skill sees it.
    fields: Seen
    purpose: Purpose


def _gives_no_result(method: Method) -> bool:
    is_making = method.name in (CONSTRUCTOR, INITIALISER)
    return method.signature.returns.name in (VOID, "System.Boolean") and not is_making


class SharedState:
    """The writes to shared state in all the code of a build's skills."""

    def __init__(self, tracer: Tracer, services: Collection[Type]) -> None:
        self._all, self._finder = tracer.reach, Writes(tracer, services)
        self._writes = {write for node in self._all.nodes for write in self._writes_in(node)}

    def _callers(self, node: Node) -> list[Method]:
        return [user for user in self._all.needed_by.get(node, ()) if isinstance(user, Method)]

    def _writes_in(self, node: Node) -> Iterator[Write]:
        unit = self._all.units[node]
        if any(_PROCESS_STATE.match(f"{use.owner.name}.{use.name}") for use in unit.foreign):
            yield Write(node, frozenset(), Purpose.UNKNOWN)
        found = {write for method in unit.methods for write in self._finder.of(method)}
        if not (found and isinstance(node, Method)):
            return
        # A setter only does as it is told.
        for writer in self._callers(node) if node.name.startswith("set_") else [node]:
            if any(is_cache for _, is_cache in found):  # its other writes keep that cache's books
                yield from (Write(writer, fields, Purpose.CACHING) for fields, _ in found)
                continue
            written = {field for fields, _ in found for field in fields}
            for member, purpose in self._guards(writer, written):
                yield from (Write(member, fields, purpose) for fields, _ in found)

    def _guards(self, writer: Method, written: set[Field]) -> Iterator[tuple[Node, Purpose]]:
        """A write sets something up if it has no arguments, and its callers first test for it."""
        if writer.signature.parameters or writer.name == INITIALISER:
            yield writer, Purpose.UNKNOWN
            return
        yield writer, Purpose.SETTING_UP
        chain = [writer]
        for method in chain:  # the list grows
            if any(self._finder.tests(one, written) for one in self._all.units[method].methods):
                continue
            is_entry = method.name == INITIALISER or self._all.is_used_unseen(method)
            if method.signature.parameters or is_entry or not self._callers(method):
                yield method, Purpose.UNKNOWN
            else:
                chain += [caller for caller in self._callers(method) if caller not in chain]

    def _culprits(self, write: Write, reader: Reach) -> Iterator[Node]:
        """Yield the members through which another skill can make a write that matters."""
        if write.purpose is Purpose.UNKNOWN or write.writer not in reader.nodes:
            yield write.writer
        elif write.purpose is Purpose.CACHING:
            chain = [write.writer]
            for node in chain:  # the list grows by the callers that want the write, not a result
                if node not in reader.nodes:
                    yield node
                elif isinstance(node, Method) and _gives_no_result(node):
                    chain += [caller for caller in self._callers(node) if caller not in chain]

    def disturbing(self, reader: Reach) -> set[Node]:
        """Return all the members that can lead to a write which matters to some code."""
        seen = (write for write in self._writes if write.fields <= reader.loads)
        met = {culprit for write in seen for culprit in self._culprits(write, reader)}
        waiting = list(met)
        while waiting:
            node = waiting.pop()
            # A static constructor runs once, in the same way whoever causes it.
            if not (isinstance(node, Method) and node.name == INITIALISER and node in reader.nodes):
                new = set(self._all.needed_by.get(node, ())) - met
                met |= new
                waiting += new
        return met
