"""Check that a folder is a build of GA, and say which one to use if it is not."""

import os
import re
from itertools import islice
from pathlib import Path

from ga_conformance.pack_api.host import BEST_BUILD
from ga_conformance.support.errors import UserError

MAIN_ASSEMBLY = "GA.Business.ML"
_MAIN_FILE = f"{MAIN_ASSEMBLY}.dll"
_NO_OUTPUT_IN = {"node_modules", "obj", "ref", "refint"}
_DEEPEST = 8
_MOST_FOLDERS = 20_000
_OWN_FILE = re.compile(r"(?i)(?:ga|guitaralchemist).*\.dll")
_TEST_FILE = re.compile(r".*Tests?\..*")


def _builds_below(root: Path) -> list[Path]:
    """List the folders that hold GA's main assembly, in a search of limited depth and size."""
    builds = []
    for folder, below, files in islice(os.walk(root), _MOST_FOLDERS):
        if _MAIN_FILE in files:
            builds.append(Path(folder))
        if len(Path(folder).relative_to(root).parts) >= _DEEPEST:
            below.clear()
        below[:] = sorted(name for name in set(below) - _NO_OUTPUT_IN if not name.startswith("."))
    return builds


def _merit(build: Path) -> tuple[bool, bool, bool, float]:
    """Rank a build: the chatbot's own, then any program's, then a Release, then the newest.

    Only a program's output has the NuGet dependencies, and only the chatbot's has its settings.
    """
    return (
        (build / "GaChatbot.Api.runtimeconfig.json").is_file()
        and not any(build.glob("*.Tests.dll")),
        any(build.glob("*.runtimeconfig.json")),
        "Release" in build.parts,
        (build / _MAIN_FILE).lstat().st_mtime,
    )


def check_folder(folder: Path) -> None:
    if folder.is_file():
        raise UserError(f"{folder} is a file; name the folder that holds {_MAIN_FILE}")
    if not (folder / _MAIN_FILE).is_file():
        trouble = f"has no {_MAIN_FILE}" if folder.is_dir() else "does not exist"
        best = max(_builds_below(folder), key=_merit, default=None)
        advice = f"try {best}" if best else f"build GA, then use {BEST_BUILD}"
        raise UserError(f"{folder} {trouble}; {advice}")


def is_own(file: Path) -> bool:
    return bool(_OWN_FILE.fullmatch(file.name))


def own_files(folder: Path) -> list[Path]:
    """List GA's assemblies, the main one first. Those of tests are left out, as they hold fakes."""
    own = (f for f in folder.iterdir() if is_own(f) and f.is_file())
    files = (file for file in own if not _TEST_FILE.fullmatch(file.name))
    return sorted(files, key=lambda file: (file.stem != MAIN_ASSEMBLY, file))
