"""Find .NET and start it inside this process."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.errors import UserError

MAJOR_VERSION = 10
_CORE = "Microsoft.NETCore.App"
_CONFIGURATION = {
    "runtimeOptions": {
        "framework": {"name": _CORE, "version": f"{MAJOR_VERSION}.0.0"},
        "rollForward": "Major",
        "configProperties": {
            "System.GC.Concurrent": False,
            # The host's culture would change both number formats and what ignoring case means.
            "System.Globalization.Invariant": True,
            "System.Globalization.PredefinedCulturesOnly": False,
        },
    }
}


def _candidate_roots() -> Iterator[Path]:
    for variable in ("DOTNET_ROOT", "DOTNET_ROOT_X64", "DOTNET_ROOT_ARM64"):
        if folder := os.environ.get(variable):
            yield Path(folder)
    if program := shutil.which("dotnet"):
        yield Path(program).resolve().parent
    for variable, below in (
        ("ProgramFiles", "dotnet"),
        ("LOCALAPPDATA", "Microsoft/dotnet"),
        ("CONDA_PREFIX", "lib/dotnet"),
        ("CONDA_PREFIX", "dotnet"),
        ("USERPROFILE", ".dotnet"),
        ("HOME", ".dotnet"),
    ):
        if folder := os.environ.get(variable):
            yield Path(folder, below)
    if sys.platform != "win32":
        for prefix in ("/usr/share", "/usr/lib", "/usr/lib64", "/usr/local/share", "/opt"):
            yield Path(prefix, "dotnet")


def framework_folder(root: Path, framework: str) -> Path | None:
    """The newest .NET 10 version of a shared framework, or failing that a later one."""
    usable = []
    for folder in (root / "shared" / framework).glob("*"):
        version = [int(number) for number in re.findall(r"\d+", folder.name)[:3]]
        if version and version[0] >= MAJOR_VERSION:
            usable.append((-version[0], version, folder))
    return max(usable)[2] if usable else None


def find_dotnet() -> Path:
    roots = list(dict.fromkeys(_candidate_roots()))
    for root in roots:
        if framework_folder(root, _CORE):
            return root
    raise UserError(
        f"no .NET {MAJOR_VERSION} runtime was found. Install it, or set DOTNET_ROOT to the folder "
        f"that holds `dotnet` and `shared`. Looked in: {', '.join(map(str, roots))}"
    )


def start_dotnet() -> Path:
    """Start the runtime, and return the folder that it is installed in."""
    try:
        import pythonnet
    except ImportError:
        raise UserError(
            'pythonnet is not installed. In a clone of ga-conformance, run: pip install ".[bridge]"'
        ) from None
    root = find_dotnet()
    # GA's search allocates so fast that frequent collections would stall its other threads.
    os.environ.setdefault("DOTNET_GCgen0size", f"{64 * 1024 * 1024:x}")
    with tempfile.TemporaryDirectory() as folder:
        configuration = Path(folder, "bridge.runtimeconfig.json")
        configuration.write_text(json.dumps(_CONFIGURATION), encoding="utf-8")
        try:
            pythonnet.load("coreclr", runtime_config=str(configuration), dotnet_root=str(root))
        except RuntimeError as error:
            raise UserError(
                f"the .NET runtime in {root} did not start ({error.__cause__ or error}). Check "
                "that it is built for the same processor as Python, or set DOTNET_ROOT"
            ) from None
    from System.Globalization import CultureInfo

    CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture
    return root
