"""Which skills can change, as they run, something that another skill reads.

State is shared if a static field holds it, or a service that the bridge hands to several skills.
The fingerprint of a skill that reads it includes all the code of each skill that can write it.
Filling a cache on the way to a result is no such write: every skill would fill it alike.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ga_conformance.bridge.inside.descriptions import Node
from ga_conformance.bridge.inside.flow import Flow, Kind, Value, alternatives, is_interpolation
from ga_conformance.bridge.inside.program import (
    CONSTRUCTOR,
    INITIALISER,
    Field,
    MemberUse,
    Method,
    Type,
)
from ga_conformance.bridge.inside.reach import Reach
from ga_conformance.bridge.inside.signatures import VOID
from ga_conformance.bridge.inside.tracing import SHARING, Tracer, callee

_CHANGING = re.compile(
    r"(?:Try)?(?:Add|Remove|Update|Take|Dequeue|Pop)\w*|Insert\w*|Append\w*|Replace|set_\w+|Set\w*"
    r"|Clear|Sort|Reverse|Fill|Shuffle|Enqueue|Push|GetOr\w+|\w+With|Next\w*"
)
#: Each of these changes its first argument. Their other namesakes give a changed copy.
_CHANGING_IN_PLACE = re.compile(
    r"System\.(?:Array|MemoryExtensions|Collections\.Generic\.CollectionExtensions)"
    r"\.(?:Sort|Reverse|Fill|Clear|TryAdd|Remove|AddRange)$"
)
_UNCHANGEABLE = re.compile(
    r"System\.(?:String|Collections\.Immutable\.(?!.*Builder)|Text\.RegularExpressions\."
    r"|Runtime\.CompilerServices\.|DateTime|TimeSpan)|Microsoft\.FSharp\.Collections\."
)
_CACHE = re.compile(r".*(?:Dictionary|Cache|WeakTable)")
#: These give other code the state of the whole process.
_PROCESS_STATE = re.compile(
    r"System\.(?:Globalization\.CultureInfo\.set_\w*Current|Threading\.Thread\.set_Current"
    r"|Environment\.(?:SetEnvironmentVariable|set_CurrentDirectory)|AppContext\.Set"
    r"|AppDomain\.SetData|IO\.Directory\.SetCurrentDirectory)"
)
_NO_RESULT = (VOID, "System.Boolean")


class Write(NamedTuple):
    #: The member whose code writes.
    writer: Node
    #: A skill is affected if it uses all of these fields. With none, every skill is.
    fields: frozenset[Field]
    #: Whether it adds to a dictionary or, with no arguments to go by, fills something in.
    may_be_caching: bool


def _changes_its_first_argument(call: Value) -> bool:
    use: MemberUse = call.what
    if call.kind is not Kind.CALL or use.own or not call.parts:
        return False
    if not use.signature.has_this:
        return bool(_CHANGING_IN_PLACE.match(f"{use.owner.name}.{use.name}"))
    return bool(_CHANGING.fullmatch(use.name) and not _UNCHANGEABLE.match(use.owner.name))


def _is_no_object(value: Value) -> bool:
    """An `out` parameter is the caller's variable, and the caller's flow has that store."""
    if value.kind is not Kind.PARAMETER:
        return is_interpolation(value)
    method, position = value.what
    index = position - method.signature.has_this
    return bool(index >= 0 and method.signature.parameters[index].name.endswith("&"))


def _changed_in(flow: Flow) -> Iterator[tuple[Value, Field | None, bool]]:
    """Yield each object that a method changes, GA's field in it if any, and if it is a cache."""
    method = flow.method
    is_making = method.name == CONSTRUCTOR or "IsExternalInit" in method.signature.returns.text
    for target, _ in flow.stores:
        field = target.what.own
        if field and field.is_made_up:
            continue
        if not target.parts:
            yield target, None, False
        elif not (is_making and alternatives(target.parts[0]) == flow.parameters[:1]):
            yield target.parts[0], field, False
    keyed = set()
    for call in filter(_changes_its_first_argument, flow.calls):
        keyed.add(call.parts[0])
        yield call.parts[0], None, bool(_CACHE.match(call.what.owner.name))
    for container, _ in flow.puts:
        if container not in keyed and not all(map(_is_no_object, alternatives(container))):
            yield container, None, False


def _gives_no_result(method: Method) -> bool:
    is_making = method.name in (CONSTRUCTOR, INITIALISER)
    return method.signature.returns.name in _NO_RESULT and not is_making


class SharedState:
    """The writes to shared state in all the code of a build's skills."""

    def __init__(self, tracer: Tracer, services: Collection[Type]) -> None:
        self._tracer, self._all, self._services = tracer, tracer.reach, services
        self._writes = {write for node in self._all.nodes for write in self._writes_in(node)}

    def _is_shared(self, field: Field) -> bool:
        return not field.is_made_up and (field.is_static or field.owner in self._services)

    def _holders(self, changed: Value) -> Iterator[Field]:
        """Yield the shared fields that an object may have been taken from."""
        met, waiting = {changed}, [changed]
        while waiting:
            value = waiting.pop()
            if value.kind is Kind.FIELD and value.what.own and self._is_shared(value.what.own):
                yield value.what.own
            call = value.parts[0] if value.kind is Kind.OUTPUT else value
            sources = list(self._tracer.sources(value) or ())
            if value.kind is Kind.FIELD:
                sources += value.parts
            elif call.kind is Kind.CALL and not callee(call):
                is_shared = value.kind is Kind.OUTPUT or SHARING.fullmatch(call.what.name)
                sources += call.parts[:1] if is_shared else []
            waiting += set(sources) - met
            met.update(sources)

    def _writes_in(self, node: Node) -> Iterator[Write]:
        unit = self._all.units[node]
        if any(_PROCESS_STATE.match(f"{use.owner.name}.{use.name}") for use in unit.foreign):
            yield Write(node, frozenset(), False)
        written, fills_a_cache = set(), False
        for method in unit.methods:
            for changed, field, is_cache in _changed_in(self._tracer.flows[method]):
                holders = set(self._holders(changed))
                if field and self._is_shared(field):
                    holders.add(field)
                written |= {frozenset({holder, field or holder}) for holder in holders}
                fills_a_cache |= is_cache and bool(holders)
        if written:
            # A setter only does as it is told.
            is_setter = isinstance(node, Method) and node.name.startswith("set_")
            for writer in self._all.needed_by.get(node, ()) if is_setter else [node]:
                if isinstance(writer, Method):
                    may_be_caching = fills_a_cache or not writer.signature.parameters
                    yield from (Write(writer, fields, may_be_caching) for fields in written)

    def _ordering(self, writer: Node, reader: Reach) -> Iterator[Node]:
        """Yield the members outside a reach that call a writer for its effect, not for a result."""
        chain = [writer]
        for node in chain:  # the list grows
            if node not in reader.nodes:
                yield node
            elif isinstance(node, Method) and _gives_no_result(node):
                users = self._all.needed_by.get(node, ())
                chain += [user for user in users if isinstance(user, Method) and user not in chain]

    def disturbing(self, reader: Reach) -> set[Node]:
        """Return the members that can lead to a write which a reach does not make alike itself."""
        waiting: list[Node] = []
        for write in self._writes:
            if write.fields <= reader.nodes:
                is_caching = write.may_be_caching
                waiting += self._ordering(write.writer, reader) if is_caching else [write.writer]
        met = set(waiting)
        while waiting:
            node = waiting.pop()
            # A static constructor runs once, in the same way whoever causes it.
            if not (isinstance(node, Method) and node.name == INITIALISER and node in reader.nodes):
                new = set(self._all.needed_by.get(node, ())) - met
                met |= new
                waiting += new
        return met
