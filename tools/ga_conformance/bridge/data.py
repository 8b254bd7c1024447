"""A response's `Data` as plain JSON that is the same in every run."""

import json
import math
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_DEEPEST = 16
_MOST_VALUES = 20_000

#: Turns an object into JSON, given the way to do so for its parts.
Plan = Callable[[Any, Callable[[Any], Any]], Any]
_plans: dict[type, Plan] = {}


def _number(value: float) -> float | str:
    """Return a C# float as it was written: 0.06, not 0.0599999987. Infinity and NaN become text."""
    if not math.isfinite(value):
        return str(value)
    if value.is_integer():
        return value
    as_32_bits = struct.pack("f", value)
    if struct.unpack("f", as_32_bits) != (value,):  # it was a double
        return value
    roundings = (float(f"{value:.{digits}g}") for digits in range(1, 10))
    return next(number for number in roundings if struct.pack("f", number) == as_32_bits)


def _key(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def _members(dotnet_type: Any) -> Plan:
    """Return the plan for an ordinary object: its public properties and fields, by name."""
    from System.Reflection import BindingFlags

    public = BindingFlags.Public | BindingFlags.Instance
    properties = [
        p
        for p in dotnet_type.GetProperties(public)
        if p.CanRead and not len(p.GetIndexParameters())
    ]
    getters = {m.Name: m.GetValue for m in (*properties, *dotnet_type.GetFields(public))}
    ordered = sorted(getters.items())
    return lambda value, plain: {name: plain(get(value)) for name, get in ordered}


def _plan(dotnet_type: Any) -> Plan:
    """Choose how the values of a .NET type become JSON. Raise TypeError if they are no data."""
    interfaces = {interface.Name.partition("`")[0] for interface in dotnet_type.GetInterfaces()}
    namespace = dotnet_type.Namespace or ""
    if dotnet_type.FullName == "System.Text.Json.JsonElement":
        return lambda value, plain: plain(json.loads(value.GetRawText()))
    if namespace == "System.Text.Json.Nodes":
        return lambda value, plain: plain(json.loads(value.ToJsonString()))
    if dotnet_type.FullName == "System.Decimal":
        return lambda value, plain: float(value.ToString())
    if "IValueObject" in interfaces:  # GA's wrappers of a number, such as a pitch class
        return lambda value, plain: plain(value.Value)
    if interfaces & {"IDictionary", "IReadOnlyDictionary"}:
        return lambda value, plain: dict(
            sorted((_key(plain(e.Key)), plain(e.Value)) for e in value.GetEnumerator())
        )
    if interfaces & {"ISet", "IReadOnlySet"} and namespace.startswith("System"):
        # The order of a set of texts changes from one process to the next.
        return lambda value, plain: sorted(
            map(plain, value), key=lambda item: (item if type(item) is int else 0, _key(item))
        )
    if "IEnumerable" in interfaces:
        return lambda value, plain: [plain(item) for item in value]
    if dotnet_type.IsEnum or (namespace == "System" and "IFormattable" in interfaces):
        return lambda value, plain: value.ToString()
    if namespace.startswith("System") and not dotnet_type.Name.startswith(
        ("Tuple`", "ValueTuple`", "KeyValuePair`")
    ):
        raise TypeError("a task, a stream or the like is no data, and reading it may block")
    return _members(dotnet_type)


def plain_data(data: Any) -> Any:
    """Return Data as JSON with sorted keys.

    If it is endless, too large or unreadable, the name of its type stands in for it.
    """
    values_left, depth = _MOST_VALUES, 0

    def plain(value: Any) -> Any:
        nonlocal values_left, depth
        values_left -= 1
        if values_left < 0 or depth > _DEEPEST:
            raise OverflowError
        if value is None or type(value) in (str, int, bool):
            return value
        if type(value) is float:
            return _number(value)
        depth += 1
        try:
            if type(value) is list:
                return [plain(item) for item in value]
            if type(value) is dict:
                return {key: plain(value[key]) for key in sorted(value)}
            value = getattr(value, "__implementation__", value)  # not just one interface of it
            if type(value) in (str, int, bool, float):
                return plain(value)
            if type(value) not in _plans:
                _plans[type(value)] = _plan(value.GetType())
            return _plans[type(value)](value, plain)
        finally:
            depth -= 1

    with suppress(Exception):
        return plain(data)
    name: str = data.GetType().Name
    # The compiler numbers anonymous types, so their names move with unrelated edits.
    return "anonymous type" if "AnonymousType" in name else name
