"""Builds of the stand-in with the skills of GA.Walked.cs, and what the bridge finds in them."""

import shutil
import subprocess
import sys
from functools import cache

from common import SUITE
from ga_conformance.implementations.child import Bridge
from standin_build import SOURCES, dotnet_compiler

NAME = "GA.Walked"


@cache
def walked_build(standin, *symbols):
    """A checkout of its own, with sources, data files and a build. Return the build's folder."""
    checkout = standin.with_name("-".join([standin.name, "walked", *symbols]))
    build, project = shutil.copytree(standin, checkout / "bin"), checkout / NAME
    data = "two" if "EDITED" in symbols else "one"
    files = {"bin/edited.yaml": data, "bin/same.yaml": "", f"{NAME}/table.txt": data}
    files |= {"skills/edited/SKILL.md": data, "skills/same/SKILL.md": ""}
    files |= {"config/added.yaml": ""} if "EDITED" in symbols else {}
    for name, text in files.items():
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(text)
    sources = [shutil.copy(source, project) for source in sorted(SOURCES.glob(f"{NAME}*.cs"))]
    dotnet, *compiler = dotnet_compiler()
    generator = (
        "packs/Microsoft.NETCore.App.Ref/10.*/analyzers/dotnet/cs/*Expressions.Generator.dll"
    )
    options = [f"-analyzer:{max(dotnet.parent.glob(generator))}", "-warn:0", "-resource:table.txt"]
    options += [f"-r:{build / 'GA.Business.ML.dll'}", f"-out:{build / NAME}.dll"]
    options += [f"-define:{symbol}" for symbol in symbols]
    options += [] if "DEBUG" in symbols else ["-optimize"]
    subprocess.run([dotnet, *compiler, *options, *sources], cwd=project, check=True)
    return build


def bridge_on(build, cache_folder="", timeout=120):
    command = [sys.executable, "-m", "ga_conformance.bridge", str(build), "1", str(cache_folder)]
    return Bridge("ga", command, timeout, SUITE.packs)


def code_of(build, cache_folder=""):
    with bridge_on(build, cache_folder) as ga:
        code = ga.code()
        assert code is not None, ga.notices
        assert code.skills.keys() == ga.greeting.skills.keys()
        return code


def changes(before, after):
    """The members that differ, for each skill whose fingerprint does."""
    return {
        name: {member for member, _ in old.members.items() ^ after.skills[name].members.items()}
        for name, old in before.skills.items()
        if name in after.skills and old.digest != after.skills[name].digest
    }
