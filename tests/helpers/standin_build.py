"""Compile the stand-in for GA under standin/."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from common import SUITE
from ga_conformance.bridge.runtime import find_dotnet
from ga_conformance.implementations.child import Child
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.errors import UserError

SOURCES = Path(__file__).parents[1] / "standin"
ASSEMBLIES = (
    "Unrelated",
    "GuitarAlchemist.Registry",
    "GA.Domain.Core",
    "GA.Domain.Services",
    "GA.Business.ML",
)


@cache
def dotnet_compiler():
    """The command that compiles a C# library, or None without the SDK."""
    try:
        root = find_dotnet()
    except UserError:
        return None
    core = "packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0"
    logging = "packs/Microsoft.AspNetCore.App.Ref/10.*/ref/net10.0/*.Logging.Abstractions.dll"
    compiler, references, logger = (
        max(root.glob(pattern), default=None)
        for pattern in ("sdk/10.*/Roslyn/bincore/csc.dll", core, logging)
    )
    if not (compiler and references and logger):
        return None
    options = [
        f"-lib:{references}",
        f"-r:{logger}",
        f"-r:{logger.with_name('Microsoft.Extensions.DependencyInjection.Abstractions.dll')}",
        *(f"-r:{dll.name}" for dll in references.glob("*.dll")),
    ]
    return [root / "dotnet", compiler, "-nologo", "-target:library", "-deterministic", *options]


def compile_assembly(folder, name, *symbols):
    options = [f"-r:{dll}" for dll in folder.glob("*.dll") if dll.stem != name]
    options += [f"-define:{symbol}" for symbol in symbols]
    sources = [SOURCES / f"{name}.cs", *SOURCES.glob(f"{name}+*.cs")]
    subprocess.run(
        [*dotnet_compiler(), *options, f"-out:{folder / name}.dll", *sources], check=True
    )


def build_standin(folder):
    for name in ASSEMBLIES:
        compile_assembly(folder, name)
    return folder


@cache
def variant(standin, name, *symbols):
    """A copy of the stand-in in which one assembly is compiled anew, or added."""
    folder = shutil.copytree(standin, standin.with_name("-".join([standin.name, name, *symbols])))
    compile_assembly(folder, name, *symbols)
    return folder


def asked(folder, *questions, threads=1, cache=""):
    """A bridge that has answered these questions and left, and its replies."""
    command = [sys.executable, "-m", "ga_conformance.bridge", str(folder), str(threads), str(cache)]
    with Child("ga", command, 120, SUITE.packs) as ga:
        return ga, list(ga.ask([Question(*question) for question in questions]))
