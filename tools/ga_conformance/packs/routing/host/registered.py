"""What GA's plugin registers. Its list of services is only read: none of them is made."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ga_conformance.pack_api.host import Build
from ga_conformance.packs.routing.host.members import member

PLUGIN = "GaPlugin"


class Registered(NamedTuple):
    """The names of the classes that production uses."""

    skills: list[str]
    tools: list[str]
    hooks: list[str]


def _descriptors(plugin: Any) -> list[Any]:
    from System import Activator

    [parameter] = plugin.GetType().GetMethod("Register").GetParameters()
    interface = parameter.ParameterType
    collection = interface.Assembly.GetType(f"{interface.Namespace}.ServiceCollection", True)
    plugin.Register(services := Activator.CreateInstance(collection))
    return list(services)


def _classes_named(descriptor: Any) -> Iterator[Any]:
    """Yield the classes that a registration shows to be behind its service.

    A factory shows them only if it was written in a generic method, such as GA's own helper.
    """
    if descriptor.ImplementationType is not None:
        yield descriptor.ImplementationType
    elif descriptor.ImplementationInstance is not None:
        yield descriptor.ImplementationInstance.GetType()
    elif descriptor.ImplementationFactory is not None:
        method = descriptor.ImplementationFactory.Method
        yield from (*method.GetGenericArguments(), *method.DeclaringType.GetGenericArguments())


def _behind(service: str, descriptors: list[Any], candidates: set[Any]) -> set[Any]:
    """Return the classes that are registered for a service.

    A factory that is written out names no class. If there are enough of those, they stand for the
    `candidates` that are registered under their own names.
    """
    named = [set(_classes_named(d)) for d in descriptors if d.ServiceType.Name == service]
    classes = set().union(*named)
    others = {descriptor.ServiceType for descriptor in descriptors} & candidates - classes
    return classes | others if len(others) <= named.count(set()) else classes


def registered_by(build: Build, plugin_type: Any) -> Registered:
    """Have the plugin register its services in an empty collection, and say what is there.

    A skill counts only if it is registered as an intent, since the router sees nothing else.
    Production finds a plugin by its attribute, so one without it registers nothing.
    """
    marks = (mark.AttributeType.Name for mark in plugin_type.GetCustomAttributesData())
    if "ChatPluginAttribute" not in marks:
        return Registered([], [], [])
    descriptors = _descriptors(plugin := build.construct(plugin_type))
    intents = _behind("IIntent", descriptors, set(build.skill_types.values()))
    services = (descriptor.ServiceType for descriptor in descriptors)
    hooks = _behind("IChatHook", descriptors, {s for s in services if s.GetInterface("IChatHook")})
    return Registered(
        skills=[name for name, skill_type in build.skill_types.items() if skill_type in intents],
        tools=sorted({tool.Name for tool in member(plugin, "McpToolTypes") or ()}),
        hooks=sorted(hook.Name for hook in hooks),
    )
