"""The files in a build that its code may read, and so may change what it computes."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.support.files import content_hash

_NO_DATA_IN = re.compile(r"\..*|logs|runtimes|TestResults")
#: Code, and what the SDK, test runners and our cache leave. These differ from build to build.
_NO_DATA = re.compile(
    r"\..*|.*\.(?:dll|exe|pdb|so|dylib|log|tmp)|.*\.(?:deps|runtimeconfig|staticwebassets)\..*"
    r"|CoverletSourceRootsMapping.*|MvcTestingAppManifest\.json|[a-z]+-\w+\.sqlite.*"
)


def data_files(build: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(build):
        below[:] = [name for name in below if not _NO_DATA_IN.fullmatch(name)]
        for name in names:
            # An assembly's launcher and its documentation are named after it.
            if not _NO_DATA.fullmatch(name) and f"{name.removesuffix('.xml')}.dll" not in names:
                yield Path(folder, name)


def data_hashes(build: Path) -> Iterator[str]:
    for path in sorted(filter(Path.is_file, data_files(build))):
        yield f"{path.relative_to(build).as_posix()!a} {content_hash(path)}"
