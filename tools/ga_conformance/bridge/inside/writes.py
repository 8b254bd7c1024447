"""Find the code that changes shared state.

State is shared if a static field holds it, or a service that the bridge hands to several skills.
An object that is taken from there is shared too, however far it is passed.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from ga_conformance.bridge.inside import instructions as il
from ga_conformance.bridge.inside.flow import (
    Flow,
    Flows,
    Kind,
    Value,
    alternatives,
    is_interpolation,
)
from ga_conformance.bridge.inside.hazards import full_name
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

_STORING = {il.STORE_FIELD, il.STORE_STATIC, il.FIELD_ADDRESS, il.STATIC_ADDRESS}
_STORING |= il.STORE_ELEMENT | il.STORE_THROUGH | {il.ELEMENT_ADDRESS, il.BLANK}
_NONE, _FIRST, _THE_REST, _ALL = slice(0), slice(1), slice(1, None), slice(None)

#: The fields that a skill must all read to see a write: what holds an object, and what is in it.
Seen = frozenset[Field]


@cache
def _changed_arguments(use: MemberUse) -> slice:
    """Return which arguments a foreign method changes, with `this` counted."""
    name = full_name(use)
    if use.own:
        return _NONE
    if _FILLING.match(name):
        return _THE_REST
    if _CHANGING_IN_PLACE.match(name):
        return _ALL if "FSharp" in name else _FIRST
    is_changing = _CHANGING.fullmatch(use.name) and not _UNCHANGEABLE.match(use.owner.name)
    return _FIRST if is_changing and use.signature.has_this else _NONE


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


class Change(NamedTuple):
    #: The object that is changed, unless a static field is.
    changed: Value | None
    #: The field that is stored to, if it is GA's.
    field: Field | None = None
    is_cache: bool = False


def _changes_in(flow: Flow) -> Iterator[Change]:
    for target, _ in flow.stores:
        field, owner = target.what.own, target.parts[0] if target.parts else None
        if not (field and field.is_made_up) and not (owner and _is_being_made(owner, flow)):
            yield Change(owner, field)
    is_cache: dict[Value, bool] = {}
    for container, _ in flow.puts:
        is_cache |= dict.fromkeys(alternatives(container), False)
    for call in flow.calls:
        for changed in call.parts[_changed_arguments(call.what)]:
            is_keyed = bool(_CACHE.match(call.what.owner.name))
            is_cache |= dict.fromkeys(alternatives(changed), is_keyed)
    for changed in is_cache:
        if not (changed.kind in (Kind.NEW, Kind.CONSTANT) or _is_no_object(changed)):
            yield Change(changed, None, is_cache[changed])


def _may_change_something(method: Method) -> bool:
    """Tell from its opcodes and callees alone, as a flow costs far more."""
    for _, opcode, token, _ in method.body.instructions:
        if opcode in _STORING:
            return True
        if opcode in (il.CALL, il.CALL_VIRTUAL):
            use = method.owner.assembly.member_use(token)
            if _changed_arguments(use) != _NONE:
                return True
    return False


class Changes(dict[Method, list[Change]]):
    """What each method changes that it has not made itself. It is worked out when first needed."""

    def __init__(self, flows: Flows) -> None:
        self._flows = flows

    def __missing__(self, method: Method) -> list[Change]:
        may_change = _may_change_something(method)
        changes = self[method] = list(_changes_in(self._flows[method])) if may_change else []
        return changes


class Writes:
    def __init__(self, tracer: Tracer, changes: Changes, services: Collection[Type]) -> None:
        self._tracer, self._changes, self._services = tracer, changes, services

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
        for changed, field, is_cache in self._changes[method]:
            if field and self._is_shared(field):
                yield frozenset({field}), False
            elif changed:
                for holder in self._holders(changed):
                    yield frozenset({holder, field or holder}), is_cache

    def tests(self, method: Method, fields: Collection[Field]) -> bool:
        """Return whether a method branches on one of some fields, itself or through a getter."""
        met = [side for sides in self._tracer.flows[method].tests.values() for side in sides]
        for value in met:  # the list grows
            if value.kind is Kind.FIELD and value.what.own in fields:
                return True
            is_getter = value.kind is Kind.CALL and value.what.name.startswith("get_")
            sources = self._tracer.sources(value) if is_getter else None
            met += [one for one in (*value.parts, *(sources or ())) if one not in met]
        return False
