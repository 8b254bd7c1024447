"""Find GA's skill classes in a build."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ga_conformance.bridge import metadata
from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.folders import own_files
from ga_conformance.support.errors import UserError, unknown

INTERFACE = "IOrchestratorSkill"


def _files_with_skills(folder: Path) -> list[Path]:
    main, *others = own_files(folder)
    return [main, *(file for file in others if INTERFACE.encode() in file.read_bytes())]


def _types_in(build: LoadedBuild, file: Path) -> list[Any]:
    """Return the types of an assembly that load, and note why each skill that fails does so."""
    from System.Reflection import ReflectionTypeLoadException

    assembly = build.assemblies.load(file.stem)
    try:
        return list(assembly.GetTypes())
    except ReflectionTypeLoadException as partial:
        # A type that fails has no name in this list, and no interfaces to know it by.
        for name in metadata.type_names(file, "Skill"):
            with build.loading(name.rpartition(".")[2]):
                assembly.GetType(name, True)
        return [loaded for loaded in partial.Types if loaded is not None]


def _is_skill(dotnet_type: Any, named: set[str]) -> bool:
    with suppress(Exception):  # the type's declaring type may be one that cannot load
        if dotnet_type.Name in named or dotnet_type.GetInterface(INTERFACE) is not None:
            return not (
                dotnet_type.IsAbstract
                or dotnet_type.IsNested
                or dotnet_type.ContainsGenericParameters
            )
    return False


def skill_classes(
    build: LoadedBuild, named: set[str], old_names: Mapping[str, str] = {}
) -> dict[str, Any]:
    """Return each class that has GA's skill interface or one of these names, by its name.

    A class that was renamed is returned under its old name.
    """
    classes: dict[str, Any] = {}
    for file in _files_with_skills(build.assemblies.folder):
        with build.loading(file.name):
            for candidate in _types_in(build, file):
                if not _is_skill(candidate, named):
                    continue
                if classes.setdefault(candidate.Name, candidate) is not candidate:
                    build.left_out[candidate.FullName] = "another skill class has the same name"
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
