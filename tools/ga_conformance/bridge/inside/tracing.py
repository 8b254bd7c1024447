"""Follow a value back through calls, fields and collections, to where it comes from.

A collection stands for its items. A parameter stands for what any caller in the reach passes, and
a field for what any method stores. A value that cannot be followed further is its own origin.
"""

import re
from collections.abc import Callable, Iterator

from ga_conformance.bridge.inside import names
from ga_conformance.bridge.inside.descriptions import Aspect, Depth
from ga_conformance.bridge.inside.flow import Flows, Kind, Value, alternatives
from ga_conformance.bridge.inside.hazards import Hazard, hazard_of
from ga_conformance.bridge.inside.program import Field, MemberUse, Method
from ga_conformance.bridge.inside.reach import Reach

UNKNOWN = Value(Kind.COMPUTED)

_CONTAINER = re.compile(
    r"System\.(?:Collections\.|Linq\.Enumerable|Array$|MemoryExtensions|\w*Span`|Lazy`|Nullable`)"
    r"|System\.Runtime\.\w+\.(?:Immutable)?CollectionsMarshal|<>z__"
    rf"|Microsoft\.FSharp\.(?:Collections\.|Core\.(?:FSharpOption|Option|FSharpRef))"
    rf"|.*{names.COMPILERS_HELPERS}"
)
#: These give a collection's own items, or the collection itself.
SHARING = re.compile(
    r"get_(?:Item|Current|Value|Values|Key|Keys|Head|HeadOrDefault|Tail|TailOrNull|contents)"
    r"|(?:First|Last|Single|ElementAt|GetValue)(?:OrDefault)?|GetEnumerator|GetOrAdd|As\w+|Slice"
    r"|(?:Try)?(?:Find|Head)|op_Implicit|Cast|OfType|Where|Order\w*|ThenBy\w*|InlineArray\w+"
)
#: These give a new collection of the same items.
_COPYING = re.compile(
    r"\.ctor|To(?!String)\w+|Of(?:List|Array|Seq)|Create(?:Range)?|Distinct\w*|Concat|Append|Prepend"
    r"|Union|Except|Reverse|Skip\w*|Take\w*|Filter|Sort\w*|Cons|Some|DefaultValue|(?:get_)?Empty"
)
_MAPPING = re.compile(r"Select|SelectMany|Map|Collect|Choose|Bind|(?:Try)?Pick")
_FUNCTION = re.compile(r"System\.(?:Func`|Action|Predicate`|Comparison`)|.*\.FSharpFunc`")
_NO_ITEMS = re.compile(r".*Comparer|System\.(?:Int32|Boolean|Threading\.)")
_TUPLE = re.compile(r"System\.(?:ValueTuple|Tuple|Collections\.Generic\.KeyValuePair)\b")
_PARTS = {"get_Key": 0, "get_Keys": 0, "get_Value": 1, "get_Values": 1, "get_Item": 1}
_PARTS |= {"GetValueOrDefault": 1} | {f"{g}Item{n + 1}": n for n in range(7) for g in ("", "get_")}
_DEEPEST_PART = 4
_YIELDED = ("<>2__current", "current")

#: The positions that are still to be taken from a tuple or a pair, the outermost first.
Picks = tuple[int, ...]
Step = tuple[Value, Picks]


def callee(call: Value) -> Method | None:
    """Return the method of GA's that a CALL or a NEW names. The compiler's helpers are not GA's."""
    use = call.what
    return use.own if use and names.COMPILERS_HELPERS not in use.owner.name else None


def typed_arguments(call: Value) -> list[tuple[str, Value]]:
    """Pair each argument of a CALL or a NEW with the name of its type."""
    types = [parameter.name for parameter in call.what.signature.parameters]
    if len(call.parts) > len(types):
        types.insert(0, call.what.owner.name)
    return list(zip(types, call.parts, strict=True))


def _item_arguments(call: Value) -> list[Value]:
    """Return the arguments that hold items, and are no functions, comparers or counts."""
    arguments = typed_arguments(call)
    return [one for name, one in arguments if not (_FUNCTION.match(name) or _NO_ITEMS.match(name))]


def _function_arguments(call: Value) -> list[Value]:
    return [one for name, one in typed_arguments(call) if _FUNCTION.match(name)]


def _functions(value: Value) -> Iterator[MemberUse | Method | None]:
    """Yield what a delegate or a closure of F#'s runs. None is a function from elsewhere."""
    for one in alternatives(value):
        own = one.what.own if one.kind in (Kind.NEW, Kind.FIELD) and one.what else None
        if one.kind is Kind.NEW and one.parts and one.parts[-1].kind is Kind.FUNCTION:
            use = one.parts[-1].what
            yield use.own or use
        elif own and own.is_made_up and own.owner.methods_named("Invoke"):
            yield from own.owner.methods_named("Invoke")
        elif not (own and own.is_made_up and own.is_static):  # C#'s cache of that same delegate
            yield None


def _is_tuple(value: Value) -> bool:
    if value.kind in (Kind.NEW, Kind.CALL) and value.what:
        return bool(_TUPLE.match(value.what.owner.name)) and value.what.name in (".ctor", "Create")
    return value.kind is Kind.PAIR


class Tracer:
    def __init__(self, reach: Reach, flows: Flows) -> None:
        self.reach, self.flows = reach, flows
        self._arguments: dict[Method, list[list[Value]]] = {}
        self._stored: dict[Field, list[Value]] = {}

    def calls_with(self, hazard: Hazard) -> Iterator[Value]:
        """Yield each call of a foreign method with a hazard, even one through a delegate."""
        for node in self.reach.nodes if hazard in self.reach.hazards else ():
            unit = self.reach.units[node]
            if unit.hazards is Hazard.NONE:
                continue
            wanted = {use for use in unit.foreign if hazard_of(use) is hazard}
            for method in unit.methods if wanted else ():
                calls = self.flows[method].calls
                yield from (call for call in calls if call.what in wanted)
                for use in wanted.intersection(self._delegated(calls)):
                    handed = self._handed_to(use, calls) or [UNKNOWN]
                    count = len(use.signature.parameters) + use.signature.has_this
                    yield Value(Kind.CALL, use, [Value(Kind.EITHER, None, handed)] * count)

    @staticmethod
    def _delegated(calls: list[Value]) -> list[MemberUse]:
        return [c.parts[-1].what for c in calls if c.parts and c.parts[-1].kind is Kind.FUNCTION]

    @staticmethod
    def _handed_to(function: MemberUse | Method, calls: list[Value]) -> list[Value]:
        """Return the collections whose items a function is applied to by any of these calls."""
        return [
            collection
            for call in calls
            if _CONTAINER.match(call.what.owner.name)
            and any(function in _functions(one) for one in _function_arguments(call))
            for collection in _item_arguments(call)
        ]

    def arguments(self, method: Method, position: int) -> list[Value]:
        """Return all that a method may be given at a position."""
        if method not in self._arguments:
            self._arguments[method] = list(self._argument_lists(method))
        return [given[position] for given in self._arguments[method]]

    def _argument_lists(self, method: Method) -> Iterator[list[Value]]:
        count, is_used = len(self.flows[method].parameters), False
        for named in self.reach.namesakes(method):
            for user in set(self.reach.users(named)):
                calls = self.flows[user].calls
                for call in calls:
                    if call.what.own is named:
                        is_used = True
                        yield [call] * (count - len(call.parts)) + call.parts
                is_delegated = any(use.own is named for use in self._delegated(calls))
                if is_delegated or (named is method and method.is_made_up):
                    handed = self._handed_to(named, calls)
                    if handed or is_delegated:
                        is_used = True
                        yield [Value(Kind.EITHER, None, handed or [UNKNOWN])] * count
        if not is_used or (not method.is_made_up and self.reach.is_used_unseen(method)):
            yield [UNKNOWN] * count

    def assigned(self, field: Field) -> list[Value]:
        """Return all that is stored in a field."""
        flows = [self.flows[user] for user in set(self.reach.users(field))]
        return [one for flow in flows for target, one in flow.stores if target.what.own is field]

    def stored(self, field: Field) -> list[Value]:
        """Return all that is stored in a field, or added to the collection in it."""
        if field not in self._stored:
            flows = [self.flows[user] for user in set(self.reach.users(field))]
            pairs = (pair for flow in flows for pair in flow.additions)
            values = self.assigned(field) + [one for to, one in pairs if to.what.own is field]
            is_opened = Aspect(field.owner, Depth.OPENED) in self.reach.nodes
            if is_opened and field.is_public and not field.is_static:
                values.append(UNKNOWN)
            self._stored[field] = values
        return self._stored[field]

    def returned(self, method: Method) -> list[Value]:
        bodies = [one for one in self.reach.namesakes(method) if one.address]
        return [value for one in bodies for value in self.flows[one].returns] or [UNKNOWN]

    def _results(self, function: Value, inputs: list[Value]) -> Value:
        """Return what a function that is handed to a collection's method gives."""
        results = []
        for target in _functions(function):
            if isinstance(target, Method):
                results += self.returned(target)
            elif target is not None and len(target.signature.parameters) == 1:
                results.append(Value(Kind.CALL, target, [Value(Kind.EITHER, None, inputs)]))
            else:
                results.append(UNKNOWN)
        return Value(Kind.EITHER, None, results)

    def _through_library(self, call: Value, picks: Picks) -> list[Step] | None:
        """Step back through a call of .NET's or F#'s collections, or return None for any other."""
        owner, name = call.what.owner.name, call.what.name
        is_keyed = _TUPLE.match(owner) or "Dictionary" in owner or name == "GetValueOrDefault"
        if is_keyed and name in _PARTS and "Nullable" not in owner:
            defaults = call.parts[2:] if name == "GetValueOrDefault" else []
            return [(call.parts[0], (_PARTS[name], *picks)), *((one, picks) for one in defaults)]
        if not _CONTAINER.match(owner) or name == "GetOrAdd":
            return None
        items = _item_arguments(call)
        results = [self._results(one, items) for one in _function_arguments(call)]
        if results and name.endswith("Dictionary"):
            return [(Value(Kind.PAIR, None, [*results, *items][:2]), picks)]
        if _MAPPING.fullmatch(name) or (results and "Lazy`" in owner):
            return [(one, picks) for one in results]
        if SHARING.fullmatch(name) or _COPYING.fullmatch(name):
            return [(one, picks) for one in items]
        return None

    def sources(self, value: Value) -> list[Value] | None:
        """Step back within GA's own code, or return None if a value does not come from there."""
        kind = value.kind
        if kind in (Kind.EITHER, Kind.ADDRESS):
            return value.parts
        if kind is Kind.ELEMENT:
            return value.parts[:1]
        if kind is Kind.PARAMETER:
            return self.arguments(*value.what)
        if kind is Kind.FIELD and value.what.own:
            return self.stored(value.what.own)
        if kind is Kind.CALL and (method := callee(value)):
            return self.returned(method)
        if kind is Kind.OUTPUT and (method := callee(value.parts[0])):
            flows = [self.flows[one] for one in self.reach.namesakes(method)]
            position = value.what + (value.parts[0].kind is Kind.NEW)
            return [item for flow in flows for item in flow.parameters[position].contents]
        if kind is Kind.NEW and (method := callee(value)) and method.is_made_up:
            yielded = [field for field in method.owner.fields if field.name in _YIELDED]
            return self.stored(yielded[0]) if yielded else None
        return None

    def _step(self, value: Value, picks: Picks) -> list[Step] | None:
        if (sources := self.sources(value)) is not None:
            return [(source, picks) for source in sources]
        if _is_tuple(value):
            return [(one, picks[1:]) for one in value.parts[picks[0] :][:1]] if picks else None
        if value.kind is Kind.NEW and value.what is None:
            return []
        if value.kind in (Kind.CALL, Kind.NEW):
            return self._through_library(value, picks)
        if value.kind is Kind.FIELD and value.parts and value.what.name in _PARTS:
            return [(value.parts[0], (_PARTS[value.what.name], *picks))]
        if value.kind is Kind.OUTPUT:
            call = value.parts[0]
            if call.what.name in ("TryGetValue", "Deconstruct"):
                return [(call.parts[0], (value.what - 1, *picks))]
        return None

    def with_same_items(self, value: Value) -> list[Value]:
        """Step back from a collection, to those that it has its items from, and to the items."""
        return [*value.contents, *(source for source, _ in self._step(value, ()) or ())]

    def origins(
        self, value: Value, picks: Picks = (), stop_at: Callable[[Value], bool] | None = None
    ) -> set[Value]:
        """Return the constants, new objects and results of foreign calls that a value may be."""
        origins: set[Value] = set()
        waiting: list[Step] = [(value, picks)]
        met = set(waiting)
        while waiting:
            value, picks = waiting.pop()
            stops = len(picks) > _DEEPEST_PART or (stop_at and stop_at(value))
            steps = None if stops else self._step(value, picks)
            if steps is None:
                origins.add(value)
            for step in (*(steps or ()), *((item, picks) for item in value.contents)):
                if step not in met:
                    met.add(step)
                    waiting.append(step)
        return origins
