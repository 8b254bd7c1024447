"""GA's build as the bridge and the packs use it: what may be constructed, and what was left out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from ga_conformance.bridge import metadata
from ga_conformance.bridge.assemblies import Assemblies, explain
from ga_conformance.bridge.folders import MAIN_ASSEMBLY, own_files
from ga_conformance.bridge.store import FileStore
from ga_conformance.pack_api.host import Asker, EmbeddingModel, Store
from ga_conformance.support.errors import UserError

#: GA's services that are known to work in memory alone, besides those that the packs give.
#: Nothing can be told from a constructor: one without parameters may still open a file or a socket.
_IN_PROCESS = {"IMusicalQueryExtractor": f"{MAIN_ASSEMBLY}.Search.TypedMusicalQueryExtractor"}
_LOGGING = "Microsoft.Extensions.Logging"
_SILENT = {
    "ILogger`1": "NullLogger`1",
    "ILogger": "NullLogger",
    "ILoggerFactory": "NullLoggerFactory",
}


def _silent(logger_type: Any) -> Any:
    """Make a logger of this type that writes nothing."""
    from System import Activator

    silent = logger_type.Assembly.GetType(f"{_LOGGING}.Abstractions.{_SILENT[logger_type.Name]}")
    if logger_type.IsGenericType:
        silent = silent.MakeGenericType(logger_type.GetGenericArguments())
    return Activator.CreateInstance(silent, True)


def _is_logger(wanted: Any) -> bool:
    return wanted.Namespace == _LOGGING and wanted.Name in _SILENT


def _in_process(wanted: Any) -> str | None:
    """Return the name of GA's class that can serve as this type in memory alone, if any."""
    own = wanted.FullName if wanted.FullName in _IN_PROCESS.values() else None
    return _IN_PROCESS.get(wanted.Name, own)


def _unknown_needs(constructor: Any, services: Sequence[Any]) -> list[str]:
    """Name the types that a constructor requires and that the bridge cannot supply."""
    needed = (p.ParameterType for p in constructor.GetParameters() if not p.HasDefaultValue)
    return [
        wanted.Name.partition("`")[0]
        for wanted in needed
        if not (_is_logger(wanted) or _in_process(wanted))
        and not any(map(wanted.IsInstanceOfType, services))
    ]


@cache
def _type_names(file: Path) -> list[str]:
    with suppress(Exception):  # it may be no .NET assembly
        return metadata.type_names(file, "")
    return []


class LoadedBuild:
    """The bridge's `pack_api.host.Build`: it finds and constructs GA's types for the packs."""

    def __init__(self, assemblies: Assemblies, threads: int, cache: Path | None = None) -> None:
        self.assemblies, self.threads = assemblies, threads
        self.find_type = assemblies.find_type
        self._cache = cache if threads else None
        #: Why each class is not run.
        self.left_out: dict[str, str] = {}
        self.faults: list[str] = []
        self.embedder: EmbeddingModel | None = None
        self.threshold: float | None = None
        self.skill_types: dict[str, Any] = {}
        self.askers: dict[str, Asker] = {}
        self.roots: dict[str, list[Any]] = {}
        self.copied: list[Any] = []
        #: The types of the services that the hosts offered to each skill class.
        self.offered: dict[Any, list[Any]] = {}
        self.notices = list(assemblies.notices)

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    @contextmanager
    def loading(self, class_name: str) -> Iterator[None]:
        """Catch any fault in the block, and note it as the reason why that class is left out."""
        try:
            yield
        except UserError as error:
            self.left_out[class_name] = str(error)
        except Exception as error:
            self.faults.append(explain(error))
            self.left_out[class_name] = f"it failed to load: {self.faults[-1]}"

    def types_ending(self, ending: str) -> list[Any]:
        """Return those of GA's own types that load, and whose names have this ending."""
        types = []
        for file in own_files(self.assemblies.folder):
            if ending.encode() not in file.read_bytes():  # quicker than reading its metadata
                continue
            for name in _type_names(file):
                if name.endswith(ending):
                    with suppress(Exception):
                        types.append(self.assemblies.load(file.stem).GetType(name, True))
        return types

    def type_named(self, name: str) -> Any:
        return next(
            (candidate for candidate in self.types_ending(name) if candidate.Name == name), None
        )

    def construct_inert(self, dotnet_type: Any) -> Any:
        """Make an instance with silent loggers, and null for each other service that it needs."""
        longest = max(dotnet_type.GetConstructors(), key=lambda c: len(c.GetParameters()))
        wanted = (parameter.ParameterType for parameter in longest.GetParameters())
        return longest.Invoke(
            [_silent(needed) if _is_logger(needed) else None for needed in wanted]
        )

    def construct(self, dotnet_type: Any, services: Sequence[Any] = (), known: bool = True) -> Any:
        """Make an instance that is given only these services, in-process ones and silent loggers.

        A class that is not `known` must do with its longest constructor, as a shorter one may
        make a real client for itself.
        """
        longest_first = sorted(dotnet_type.GetConstructors(), key=lambda c: -len(c.GetParameters()))
        if not longest_first:
            raise UserError("it has no public constructor")
        for constructor in longest_first if known else longest_first[:1]:
            if not (needs := _unknown_needs(constructor, services)):
                arguments = [self._argument(p, services) for p in constructor.GetParameters()]
                return constructor.Invoke(arguments)
        raise UserError(f"it needs {', '.join(needs)}, which the bridge does not supply")

    def services_of(self, constructor: Any) -> list[Any]:
        """Return the types of all the services that a constructor may be given.

        A service that a host wrote in Python may pass a call on to any other that it offers.
        """
        offered, given = self.offered.get(constructor.DeclaringType, []), []
        for wanted in (parameter.ParameterType for parameter in constructor.GetParameters()):
            if fitting := list(filter(wanted.IsAssignableFrom, offered)):
                given += offered if any(one.Assembly.IsDynamic for one in fitting) else fitting
            elif name := _in_process(wanted):
                with suppress(Exception):  # then the class is not constructed either
                    given.append(self.assemblies.load(MAIN_ASSEMBLY).GetType(name, True))
        return given

    def _argument(self, parameter: Any, services: Sequence[Any]) -> Any:
        """Return what a constructor's parameter is given. `Type.Missing` means its default."""
        from System import Type

        wanted = parameter.ParameterType
        for service in services:
            if wanted.IsInstanceOfType(service):
                return service
        if _is_logger(wanted):
            return _silent(wanted)
        if name := _in_process(wanted):
            return self.construct(self.find_type(MAIN_ASSEMBLY, name), known=False)
        return Type.Missing

    def store_for(self, dotnet_type: Any) -> Store | None:
        if self._cache is None:
            return None
        return FileStore(self._cache, self.assemblies.code_version(dotnet_type), self.notify)

    def store_of_vectors(self, version: str) -> Store | None:
        return self.store("vectors", version)

    def store(self, kind: str, version: str) -> Store | None:
        return FileStore(self._cache, version, self.notify, kind) if self._cache else None
