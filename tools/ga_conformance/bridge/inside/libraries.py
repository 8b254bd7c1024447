"""Tell GA's own assemblies from the libraries beside them, and hash all that is not GA's."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ga_conformance.bridge.folders import is_own
from ga_conformance.bridge.inside.file_digests import FileDigests
from ga_conformance.bridge.inside.units import digest

#: Every .NET assembly has this mark.
_METADATA = b"BSJB"
_LIBRARY = re.compile(r"(?i).*\.(?:dll|dylib|so(?:\.\d+)*)")


def _project_outputs(build: Path) -> Iterator[str]:
    """Yield the names of the files that the SDK lists as built from GA's own projects."""
    for file in build.glob("*.deps.json"):
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            listed = json.loads(file.read_text(encoding="utf-8-sig"))
            for target in listed["targets"].values():
                for library, assets in target.items():
                    if listed["libraries"][library]["type"] == "project":
                        yield from assets.get("runtime", ())


def own_assemblies(build: Path) -> list[Path]:
    """List the assemblies that are built from GA's sources. Each has the commit stamped on it."""
    projects = set(_project_outputs(build))
    named = (file for file in build.iterdir() if is_own(file) or file.name in projects)
    return sorted(file for file in named if file.is_file() and _METADATA in file.read_bytes())


def platform_digest(
    build: Path, own: Sequence[Path], runtimes: Sequence[Path], digests: FileDigests
) -> str:
    """Hash .NET's version, the system, and each library in a build that is not GA's own.

    `runtimes` are the further folders that libraries are loaded from.
    """
    from System.Runtime.InteropServices import RuntimeInformation as Runtime

    system = [Runtime.FrameworkDescription, Runtime.RuntimeIdentifier]
    system.append(Runtime.ProcessArchitecture.ToString())
    files = [*build.iterdir()]
    for folder in runtimes:
        if folder.is_relative_to(build):
            files += folder.rglob("*")
        else:  # a shared framework, whose folder is named after its version
            system.append(folder.name)
    libraries = [file for file in files if _LIBRARY.fullmatch(file.name) and file not in own]
    hashes = [(f.relative_to(build).as_posix(), digests.of(f)) for f in libraries if f.is_file()]
    return digest([system, sorted(hashes)])
