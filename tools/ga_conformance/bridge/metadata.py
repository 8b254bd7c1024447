"""What an assembly's file says of itself, read without loading it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def opened(path: Path) -> Iterator[tuple[Any, Any]]:
    """Open an assembly, and give its file and a reader of its metadata."""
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
    """List the full names of the outermost types with this ending, even those that cannot load."""
    with opened(path) as (_, reader):
        types = map(reader.GetTypeDefinition, reader.TypeDefinitions)
        return [
            f"{reader.GetString(definition.Namespace)}.{name}".removeprefix(".")
            for definition in types
            if (name := reader.GetString(definition.Name)).endswith(ending)
            and not definition.IsNested
        ]


def references(path: Path) -> list[str]:
    with opened(path) as (_, reader):
        referred_to = map(reader.GetAssemblyReference, reader.AssemblyReferences)
        return [reader.GetString(reference.Name) for reference in referred_to]


def commit_of(path: Path) -> str | None:
    """Return the commit that the SDK stamped on an assembly, if it was built in a checkout."""
    import clr

    clr.AddReference("System.Diagnostics.FileVersionInfo")
    from System.Diagnostics import FileVersionInfo

    version = FileVersionInfo.GetVersionInfo(str(path)).ProductVersion or ""
    stamp = re.search(r"[+.]([0-9a-f]{40}|[0-9a-f]{64})$", version)
    return stamp[1] if stamp else None
