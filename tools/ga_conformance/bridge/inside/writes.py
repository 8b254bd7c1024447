"""Find the code that changes shared state.

State is shared if a static field holds it, or a service that the bridge hands to several skills.
An object that is taken from there is shared too, however far it is passed.
"""

import re
from collections.abc import Collection, Iterator

from ga_conformance.bridge.inside.flow import Flow, Kind, Value, alternatives, is_interpolation
from ga_conformance.bridge.inside.program import CONSTRUCTOR, Field, MemberUse, Method, Type
from ga_conformance.bridge.inside.tracing import SHARING, Tracer, callee

_CHANGING = re.compile(
    r"(?:Try)?(?:Add|Remove|Update|Take|Dequeue|Pop)\w*|Insert\w*|Append\w*|Replace|set_\w+"
    r"|Set(?!Equals)\w*|Clear|Sort|Reverse|Fill|Shuffle|Enqueue|Push|GetOr\w+|\w+With|Next\w*"
)
#: Each of these changes its first argument. Their other namesakes give a changed copy.
_CHANGING_IN_PLACE = re.compile(
    r"System\.(?:Array|MemoryExtensions|Collections\.Generic\.CollectionExtensions)"
    r"\.(?:Sort|Reverse|Fill|Clear|TryAdd|Remove|AddRange)$"
    r"|Microsoft\.FSharp\.Collections\.ArrayModule\.(?:Set|Fill|SortInPlace\w*)$"
)
#: Each of these changes its second argument, or its only one.
_FILLING = re.compile(r"System\.(?:Array\.Copy|Random\.Shuffle|.*\.(?:Try)?CopyTo)$")
_UNCHANGEABLE = re.compile(
    r"System\.(?:String|Collections\.Immutable\.(?!.*Builder)|Text\.RegularExpressions\."
    r"|Runtime\.CompilerServices\.|DateTime|TimeSpan)|Microsoft\.FSharp\.Collections\."
)
_VIEW = re.compile(r"As\w+|Slice|op_Implicit|InlineArray\w+")
_CACHE = re.compile(r".*(?:Dictionary|Cache|WeakTable)")

#: The fields that a skill must all read to see a write: what holds an object, and what is in it.
Seen = frozenset[Field]


def _changed_by(call: Value) -> list[Value]:
    """Return the arguments that a foreign method changes."""
    use: MemberUse = call.what
    if call.kind is not Kind.CALL or use.own:
        return []
    name = f"{use.owner.name}.{use.name}"
    if _FILLING.match(name):
        return call.parts[1:]
    if "FSharp" in name and _CHANGING_IN_PLACE.match(name):
        return call.parts
    if not use.signature.has_this:
        return call.parts[:1] if _CHANGING_IN_PLACE.match(name) else []
    is_changing = _CHANGING.fullmatch(use.name) and not _UNCHANGEABLE.match(use.owner.name)
    return call.parts[:1] if is_changing else []


def _is_no_object(value: Value) -> bool:
    """An `out` parameter is the caller's variable, and the caller's flow has that store."""
    if value.kind is not Kind.PARAMETER:
        return is_interpolation(value)
    method, position = value.what
    index = position - method.signature.has_this
    return bool(index >= 0 and method.signature.parameters[index].name.endswith("&"))


def _is_being_made(owner: Value, flow: Flow) -> bool:
    """Return whether the object that is stored into is a local struct, or not yet finished."""
    method = flow.method
    is_making = method.name == CONSTRUCTOR or "IsExternalInit" in method.signature.returns.text
    return owner.kind is Kind.ADDRESS or (is_making and alternatives(owner) == flow.parameters[:1])


class Writes:
    def __init__(self, tracer: Tracer, services: Collection[Type]) -> None:
        self._tracer, self._services = tracer, services

    def _is_shared(self, field: Field | None) -> bool:
        if field is None or field.is_made_up:
            return False
        return field.is_static or field.owner in self._services

    def _taken_from(self, value: Value, is_item: bool) -> Iterator[tuple[Value, bool]]:
        """Step back from an object, or from an item of it. A copy has only its items in common."""
        call = value.parts[0] if value.kind is Kind.OUTPUT else value
        if value.kind is Kind.FIELD:
            yield from ((owner, False) for owner in value.parts)
        if value.kind is Kind.ELEMENT:
            yield value.parts[0], True
        elif call.kind is Kind.CALL and not callee(call):
            if value.kind is Kind.OUTPUT or SHARING.fullmatch(call.what.name):
                is_view = _VIEW.fullmatch(call.what.name)
                yield from ((source, is_item or not is_view) for source in call.parts[:1])
        elif value.kind is Kind.FIELD and value.what.own:
            yield from ((source, is_item) for source in self._tracer.assigned(value.what.own))
        elif value.kind is not Kind.NEW:
            yield from ((source, is_item) for source in self._tracer.sources(value) or ())
        if is_item:
            yield from ((source, True) for source in self._tracer.with_same_items(value))

    def _holders(self, changed: Value) -> Iterator[Field]:
        """Yield the shared fields that an object may have been taken from."""
        waiting = [(changed, False)]
        met = set(waiting)
        while waiting:
            value, is_item = waiting.pop()
            if value.kind is Kind.FIELD and self._is_shared(value.what.own):
                yield value.what.own
            new = set(self._taken_from(value, is_item)) - met
            met |= new
            waiting += new

    def of(self, method: Method) -> Iterator[tuple[Seen, bool]]:
        """Yield each write of a method, and whether it is to a dictionary or a cache."""
        flow = self._tracer.flows[method]
        for target, _ in flow.stores:
            field = target.what.own
            if (field and field.is_made_up) or (
                target.parts and _is_being_made(target.parts[0], flow)
            ):
                continue
            if self._is_shared(field):
                yield frozenset({field}), False
            elif target.parts:
                holders = self._holders(target.parts[0])
                yield from ((frozenset({holder, field or holder}), False) for holder in holders)
        is_cache = {}
        for container, _ in flow.puts:
            holders = (one for one in alternatives(container) if not _is_no_object(one))
            is_cache |= dict.fromkeys(holders, False)
        for call in flow.calls:
            for changed in _changed_by(call):
                is_cache |= dict.fromkeys(
                    (changed, *alternatives(changed)), bool(_CACHE.match(call.what.owner.name))
                )
        for changed in is_cache:
            yield from ((frozenset({one}), is_cache[changed]) for one in self._holders(changed))

    def tests(self, method: Method, fields: Collection[Field]) -> bool:
        """Return whether a method branches on one of some fields, itself or through a getter."""
        met = [side for pair in self._tracer.flows[method].comparisons for side in pair]
        for value in met:  # the list grows
            if value.kind is Kind.FIELD and value.what.own in fields:
                return True
            is_getter = value.kind is Kind.CALL and value.what.name.startswith("get_")
            sources = self._tracer.sources(value) if is_getter else None
            met += [one for one in (*value.parts, *(sources or ())) if one not in met]
        return False
