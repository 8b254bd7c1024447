"""What an assembly's file says of itself, read without loading it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def opened(path: Path) -> Iterator[tuple[Any, Any]]:
    """The file, and a reader of its metadata."""
    import clr

    clr.AddReference("System.Reflection.Metadata")
    from System.IO import File
    from System.Reflection.Metadata import PEReaderExtensions
    from System.Reflection.PortableExecutable import PEReader

    file = PEReader(File.OpenRead(str(path)))
    try:
        yield file, PEReaderExtensions.GetMetadataReader(file)
    finally:
        file.Dispose()


def type_names(path: Path, ending: str) -> list[str]:
    """The full names of the outermost types whose names end so, even those that cannot load."""
    with opened(path) as (_, reader):
        types = map(reader.GetTypeDefinition, reader.TypeDefinitions)
        return [
            f"{reader.GetString(found.Namespace)}.{name}".removeprefix(".")
            for found in types
            if (name := reader.GetString(found.Name)).endswith(ending) and not found.IsNested
        ]


def references(path: Path) -> list[str]:
    with opened(path) as (_, reader):
        found = map(reader.GetAssemblyReference, reader.AssemblyReferences)
        return [reader.GetString(reference.Name) for reference in found]


def commit_of(path: Path) -> str | None:
    """Return the commit that the SDK stamped on an assembly, if it was built in a checkout."""
    import clr

    clr.AddReference("System.Diagnostics.FileVersionInfo")
    from System.Diagnostics import FileVersionInfo

    version = FileVersionInfo.GetVersionInfo(str(path)).ProductVersion or ""
    stamp = re.search(r"[+.]([0-9a-f]{40}|[0-9a-f]{64})$", version)
    return stamp[1] if stamp else None
