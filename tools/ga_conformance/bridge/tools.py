"""GA's tools: the methods that it offers a language model over MCP.

Some write memory, run scripts or reach the network. So finding them only reads their attributes,
and nothing is constructed, registered or called until a question names a tool.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.data import plain_data
from ga_conformance.bridge.folders import MAIN_ASSEMBLY, own_files
from ga_conformance.pack_api.host import Host
from ga_conformance.pack_api.questions import Answer, Failure, Question, Reply
from ga_conformance.pack_api.tools import TOOL, spelt_out
from ga_conformance.support import shapes
from ga_conformance.support.errors import unknown
from ga_conformance.support.text import clip

_MCP, _ATTRIBUTE = "ModelContextProtocol.Core", "ModelContextProtocol.Server.McpServerTool"
#: Each of GA's programs calls its `init` as it starts, which registers the DSL's closures.
_DSL, _BOOTSTRAP = "GA.Business.DSL", "GA.Business.DSL.GaClosureBootstrap"
#: Of the chatbot's tools, these run closures. Any of another program's may.
_RUN_CLOSURES = f"{TOOL}ga_dsl_"
#: A member that differs in every call, and says nothing of the answer.
_TIMING = "ElapsedMs"
_SHAPES = {
    "String": shapes.TEXT,
    "Boolean": shapes.BOOLEAN,
    "Int32": shapes.integer(-(2**31), 2**31 - 1),
    "Int64": shapes.INTEGER,
    **dict.fromkeys(("Single", "Double", "Decimal"), shapes.NUMBER),
}


class _Type(NamedTuple):
    """A parameter's .NET type. It is read once, as each step into .NET is slow."""

    name: str
    takes_null: bool
    #: The type of a list's items, or those of a mapping's keys and values.
    inner: list["_Type"]


def _type_of(dotnet_type: Any) -> _Type:
    is_array = dotnet_type.IsArray
    inner = [dotnet_type.GetElementType()] if is_array else dotnet_type.GetGenericArguments()
    if dotnet_type.Name == "Nullable`1":
        return _type_of(inner[0])._replace(takes_null=True)
    return _Type(dotnet_type.Name, not dotnet_type.IsValueType, list(map(_type_of, inner)))


def _typed(value: Any, wanted: _Type, name: str) -> Any:
    """Return a case's value as the JSON of the wanted type, or raise ValueError."""
    if value is None and wanted.takes_null:
        return None
    if shape := _SHAPES.get(wanted.name):
        typed = shape.from_text(value) if shape.from_text and isinstance(value, str) else value
        if shape.fits(typed):
            return typed
        description = shape.description
    elif len(wanted.inner) == 1:
        if isinstance(value, list):
            return [_typed(item, wanted.inner[0], f"{name}.{at}") for at, item in enumerate(value)]
        description = "a list"
    elif len(wanted.inner) == 2:
        if isinstance(value, dict):
            return {key: _typed(value[key], wanted.inner[1], f"{name}.{key}") for key in value}
        description = "a mapping"
    else:
        raise ValueError(f"argument '{name}' is a {wanted.name}, which a case cannot give")
    got = clip(json.dumps(value, ensure_ascii=False), 60)
    raise ValueError(f"argument '{name}' must be {description}, not {got}")


def _arguments_in(prompt: str | None) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(arguments := json.loads(prompt or "{}"), dict):
            return arguments
    raise ValueError("its arguments must be a JSON object")


class _Parameters:
    """The parameters of one tool's method."""

    def __init__(self, method: Any) -> None:
        import clr

        clr.AddReference("System.Text.Json")
        from System import String, Type
        from System.Text.Json import JsonSerializer, JsonSerializerOptions

        self._all = {parameter.Name: parameter for parameter in method.GetParameters()}
        types = {name: _type_of(parameter.ParameterType) for name, parameter in self._all.items()}
        self._types = {name: one for name, one in types.items() if one.name != "CancellationToken"}
        self._from_json = JsonSerializer.Deserialize.Overloads[String, Type, JsonSerializerOptions]

    def values(self, arguments: Mapping[str, Any]) -> Any:
        """Return the array of what each is given, or raise ValueError with the fault."""
        from System import Array, Object, Type

        if strays := sorted(arguments.keys() - self._types.keys()):
            fault = unknown("argument", strays[0], self._types)
            raise ValueError(fault if self._types else "it has no arguments")
        values = Array[Object](len(self._all))
        for position, (name, parameter) in enumerate(self._all.items()):
            if name in arguments:
                value = _typed(arguments[name], self._types[name], name)
                if isinstance(value, str):
                    values[position] = value
                else:  # it stays in an array, as a number that came into Python would lose its type
                    array_type = parameter.ParameterType.MakeArrayType()
                    self._from_json(json.dumps([value]), array_type, None).CopyTo(values, position)
            elif parameter.HasDefaultValue:
                values[position] = Type.Missing
            elif name in self._types:
                raise ValueError(f"argument '{name}' is missing; it takes {', '.join(self._types)}")
        return values


class Tool:
    """One tool. Its class is constructed when it is first called."""

    def __init__(
        self, build: LoadedBuild, method: Any, services: Sequence[Any], start: Any
    ) -> None:
        """`start` is the method that registers the closures, if the tool may run any."""
        self._build, self._method, self._services, self._start = build, method, services, start

    @property
    def roots(self) -> list[Any]:
        """The methods and types from which all that a call runs can be reached."""
        roots = [self._method] if self._start is None else [self._method, self._start]
        if not self._method.IsStatic:
            roots += self._method.DeclaringType.GetConstructors()
            roots += (service.GetType() for service in self._services)
        return roots

    @cached_property
    def _parameters(self) -> _Parameters:
        return _Parameters(self._method)

    @cached_property
    def _instance(self) -> Any:
        if self._start is not None:
            self._start.Invoke(None, [])
        if self._method.IsStatic:
            return None
        return self._build.construct(self._method.DeclaringType, self._services, known=False)

    def __call__(self, question: Question) -> Reply:
        try:
            values = self._parameters.values(_arguments_in(question.prompt))
        except ValueError as fault:
            return Failure(f"{question.skill} cannot be called: {fault}")
        result = self._method.Invoke(self._instance, values)
        if hasattr(result, "GetAwaiter"):
            result = result.GetAwaiter().GetResult()
        data = plain_data(result)
        if isinstance(data, dict):
            data.pop(_TIMING, None)
        return Answer({}, spelt_out(data), data=data)


def _methods(build: LoadedBuild, assembly: str) -> Iterator[tuple[str, Any]]:
    """Yield each tool of an assembly. As in the chatbot, it has its method's name by default."""
    from System import Attribute
    from System.Reflection import BindingFlags as Flags
    from System.Reflection import ReflectionTypeLoadException

    mcp = build.assemblies.load(_MCP)
    of_a_type, of_a_method = (mcp.GetType(f"{_ATTRIBUTE}{s}Attribute", True) for s in ("Type", ""))
    declared = Flags.Public | Flags.NonPublic | Flags.Instance | Flags.Static | Flags.DeclaredOnly
    try:
        types = build.assemblies.load(assembly).GetTypes()
    except ReflectionTypeLoadException as partial:
        types = [loaded for loaded in partial.Types if loaded is not None]
    for dotnet_type in types:
        with suppress(Exception):  # its attributes may be of an assembly that is absent
            if dotnet_type.IsDefined(of_a_type, False):
                for method in dotnet_type.GetMethods(declared):
                    if (mark := Attribute.GetCustomAttribute(method, of_a_method)) is not None:
                        yield TOOL + (mark.Name or method.Name), method


def _closures_start(build: LoadedBuild) -> Any:
    """Return the method that registers the closures. Without one, a tool says that it has none."""
    with suppress(Exception):
        return build.assemblies.load(_DSL).GetType(_BOOTSTRAP, True).GetMethod("init")
    return None


def find_tools(build: LoadedBuild, hosts: Sequence[Host]) -> dict[str, Tool]:
    """Return the build's tools by their names as skills, and note the roots of each.

    Where two share a name, that of the chatbot's own assembly counts.
    """
    tools: dict[str, Tool] = {}
    for file in own_files(build.assemblies.folder):
        if b"McpServerToolAttribute" not in file.read_bytes():
            continue
        with build.loading("tools"):
            start = _closures_start(build)
            for name, method in _methods(build, file.stem):
                services = [s for host in hosts for s in host.services(method.DeclaringType.Name)]
                runs_closures = file.stem != MAIN_ASSEMBLY or name.startswith(_RUN_CLOSURES)
                tool = Tool(build, method, services, start if runs_closures else None)
                tools.setdefault(name, tool)
    build.roots |= {name: tool.roots for name, tool in tools.items()}
    return tools
