"""Where a build's managed and native libraries are: as its deps.json says, or else by custom."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ga_conformance.bridge.processors import own_processor

_SYSTEM = {"win32": "win", "darwin": "osx"}.get(sys.platform, sys.platform)
_NATIVE_SUFFIX = {"win": ".dll", "osx": ".dylib"}.get(_SYSTEM, ".so")


class Assets:
    """Finds the file of each library that a build loads."""

    def __init__(self, folder: Path, shared_framework: Path | None) -> None:
        from System import InvalidOperationException
        from System.Runtime.InteropServices import RuntimeInformation
        from System.Runtime.Loader import AssemblyDependencyResolver

        self._folder, self._shared_framework = folder, shared_framework
        self.notices: list[str] = []
        self._resolvers: list[Any] = []
        # The application's own list is the longest: it covers those of its libraries.
        for deps in sorted(folder.glob("*.deps.json"), key=lambda f: (-f.stat().st_size, f)):
            owner = deps.with_name(deps.name.removesuffix(".deps.json") + ".dll")
            try:
                if owner.is_file():
                    self._resolvers.append(AssemblyDependencyResolver(str(owner)))
            except InvalidOperationException:
                self.notices.append(f".NET cannot read {deps.name}, so it was ignored.")
        ids = [RuntimeInformation.RuntimeIdentifier, f"{_SYSTEM}-{own_processor()}", _SYSTEM]
        ids += [] if _SYSTEM == "win" else ["unix"]
        self._runtimes = [folder / "runtimes" / runtime_id for runtime_id in dict.fromkeys(ids)]

    @property
    def folders(self) -> list[Path]:
        """The folders that libraries may be loaded from, besides the build's own."""
        return [*self._runtimes, *filter(None, [self._shared_framework])]

    def _managed(self, name: Any) -> Iterator[Path | str | None]:
        """Yield the places where an assembly may be, the best first."""
        yield from (resolver.ResolveAssemblyToPath(name) for resolver in self._resolvers)
        file = f"{name.Name}.dll"
        for runtime in self._runtimes:
            # A netstandard build of a library is its last resort.
            targets = sorted(runtime.glob("lib/*"), key=lambda t: t.name.startswith("netstandard"))
            yield from (target / file for target in targets)
        yield self._folder / file
        # ASP.NET's folder comes last, so a newer Microsoft.Extensions beside GA wins.
        yield self._shared_framework and self._shared_framework / file

    def _native(self, name: str) -> Iterator[Path | str | None]:
        """Yield the places where a native library may be, the best first."""
        yield from (resolver.ResolveUnmanagedDllToPath(name) for resolver in self._resolvers)
        files = [f"{start}{name}{end}" for end in (_NATIVE_SUFFIX, "") for start in ("", "lib")]
        for folder in (*(runtime / "native" for runtime in self._runtimes), self._folder):
            yield from (folder / file for file in files)

    def managed(self, assembly_name: Any) -> Path | None:
        return _first_file(self._managed(assembly_name))

    def native(self, name: str) -> Path | None:
        return _first_file(self._native(name))


def _first_file(places: Iterator[Path | str | None]) -> Path | None:
    return next((Path(place) for place in places if place and Path(place).is_file()), None)
