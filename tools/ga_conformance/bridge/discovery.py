"""Find GA's skill classes in a build."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ga_conformance.bridge import metadata
from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.folders import MAIN_ASSEMBLY
from ga_conformance.support.errors import UserError, unknown

INTERFACE = "IOrchestratorSkill"
_OWN_FILE = re.compile(r"(?i)(?:ga|guitaralchemist).*\.dll")
#: A test project's skills are fakes.
_TEST_FILE = re.compile(r".*Tests?\..*")


def _files_with_skills(folder: Path) -> list[Path]:
    main = folder / f"{MAIN_ASSEMBLY}.dll"
    own = (f for f in folder.iterdir() if _OWN_FILE.fullmatch(f.name) and f.is_file())
    others = (f for f in own if f != main and not _TEST_FILE.fullmatch(f.name))
    return [main, *sorted(f for f in others if INTERFACE.encode() in f.read_bytes())]


def _types_in(build: LoadedBuild, file: Path) -> list[Any]:
    from System.Reflection import ReflectionTypeLoadException

    assembly = build.assemblies.load(file.stem)
    try:
        return list(assembly.GetTypes())
    except ReflectionTypeLoadException as partial:
        # A type that fails has no name in this list, and no interfaces to know it by.
        for name in metadata.type_names(file, "Skill"):
            with build.loading(name.rpartition(".")[2]):
                assembly.GetType(name, True)
        return [found for found in partial.Types if found is not None]


def _is_skill(found: Any, named: set[str]) -> bool:
    with suppress(Exception):  # the type's declaring type may be one that cannot load
        if found.Name in named or found.GetInterface(INTERFACE) is not None:
            return not (found.IsAbstract or found.IsNested or found.ContainsGenericParameters)
    return False


def skill_classes(
    build: LoadedBuild, named: set[str], old_names: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Each class that has the interface or one of these names, by its name or its old one."""
    classes: dict[str, Any] = {}
    for file in _files_with_skills(build.assemblies.folder):
        with build.loading(file.name):
            for found in _types_in(build, file):
                if _is_skill(found, named) and classes.setdefault(found.Name, found) is not found:
                    build.left_out[found.FullName] = "another skill class has the same name"
    for new, old in old_names.items():
        if new in classes and old in classes:
            raise UserError(f"--renamed {new}={old}: this build still has {old} too")
        if new in classes:  # the other side of a diff may be from before the change
            classes[old] = classes.pop(new)
            build.notify(f"{new} is asked as {old}.")
        elif old not in classes:
            raise UserError(f"--renamed: {unknown('skill class', new, classes)}")
    for name in named - classes.keys():
        build.left_out.setdefault(name, "this build has no such class")
    return dict(sorted(classes.items()))
