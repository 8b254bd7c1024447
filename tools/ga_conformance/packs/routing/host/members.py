"""Reach the members of GA's objects by name."""

from functools import cache
from typing import Any

from ga_conformance.pack_api.host import Build


def needed(build: Build, name: str) -> Any:
    if (found := build.type_named(name)) is None:
        raise LookupError(f"this build has no {name}")
    return found


def methods_named(owner: Any, *names: str) -> list[Any]:
    """Return a type's methods of these names, with the private, inherited and explicit ones."""
    from System.Reflection import BindingFlags as Flags

    every = Flags.Public | Flags.NonPublic | Flags.Static | Flags.Instance
    methods = list(owner.GetMethods(every))
    for interface in owner.GetInterfaces():
        methods += owner.GetInterfaceMap(interface).TargetMethods
    return list(dict.fromkeys(m for m in methods if m.Name.rpartition(".")[2] in names))


def member(instance: Any, name: str) -> Any:
    """Return a property's value, or None. One with a default body is found in its interface."""
    own = instance.GetType()
    found = next(filter(None, (t.GetProperty(name) for t in (*own.GetInterfaces(), own))), None)
    return None if found is None else found.GetValue(instance)


def function(owner: Any, name: str, instance: Any = None) -> Any:
    """Return a type's method from `string` to `bool`, even a private one.

    It is made a delegate, which is quicker to call than a method found by reflection.
    """
    import clr
    from System import Boolean, Delegate, Func, String
    from System.Reflection import BindingFlags as Flags

    every = Flags.Public | Flags.NonPublic | Flags.Static | Flags.Instance
    methods = (t.GetMethod(name, every, [String]) for t in (*owner.GetInterfaces(), owner))
    if (method := next(filter(None, methods), None)) is None:
        raise LookupError(f"{owner.Name} has no {name}(string)")
    kind = clr.GetClrType(Func[String, Boolean])
    return Delegate.CreateDelegate(kind, None if method.IsStatic else instance, method)


def awaited(task: Any) -> Any:
    return task.GetAwaiter().GetResult()


@cache
def never() -> Any:
    """Return a token that is never cancelled."""
    from System.Threading import CancellationToken

    return CancellationToken(False)
