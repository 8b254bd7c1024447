"""Find .NET and start it inside this process."""

import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.bridge.processors import own_processor, processor_of
from ga_conformance.support.errors import UserError

MAJOR_VERSION = 10
_CORE = "Microsoft.NETCore.App"
_PROPERTIES = {
    "System.GC.Concurrent": False,
    # The host's culture would change both number formats and what ignoring case means.
    "System.Globalization.Invariant": True,
    "System.Globalization.PredefinedCulturesOnly": False,
}


def _candidate_roots() -> Iterator[Path]:
    own = f"DOTNET_ROOT_{own_processor().upper()}"
    for variable in (own, "DOTNET_ROOT", "DOTNET_ROOT_X64", "DOTNET_ROOT_ARM64"):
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


def _is_preview(framework: Path) -> bool:
    return "-" in framework.name


def framework_folder(root: Path, framework: str) -> Path | None:
    """The newest .NET 10 release of a shared framework; failing that a later one, or a preview."""
    usable = []
    for folder in (root / "shared" / framework).glob("*"):
        version = [int(number) for number in re.findall(r"\d+", folder.name)]
        if version and version[0] >= MAJOR_VERSION:
            usable.append((not _is_preview(folder), -version[0], version, folder))
    return max(usable)[-1] if usable else None


def find_dotnet() -> Path:
    """The first whole release for Python's processor, or else the first root that may work."""
    roots, processor = list(dict.fromkeys(_candidate_roots())), own_processor()
    usable: list[tuple[tuple[bool, bool], Path]] = []
    foreign = []
    # On Arm, the x64 runtime is installed in a folder of the native one.
    for root in (place for found in roots for place in (found, found / "x64")):
        if framework := framework_folder(root, _CORE):
            libraries = (*root.glob("host/fxr/*/*hostfxr.*"), *framework.glob("*coreclr.*"))
            built_for = set(filter(None, map(processor_of, libraries)))
            if built_for - {processor}:
                foreign.append(f" The one in {root} is for {max(built_for - {processor})}.")
            else:
                usable.append(((not built_for, _is_preview(framework)), root))
    if usable:
        return min(usable, key=lambda found: found[0])[1]
    raise UserError(
        f"no .NET {MAJOR_VERSION} runtime was found for {processor}, which Python runs as."
        f"{''.join(foreign)} Install it, or set DOTNET_ROOT to the folder that holds `dotnet` and "
        f"`shared`. Looked in: {', '.join(map(str, roots))}"
    )


def _configuration(root: Path) -> str:
    found = framework_folder(root, _CORE)
    # A release candidate counts as older than 10.0.0, so it has to be asked for by name.
    version = found.name if found and _is_preview(found) else f"{MAJOR_VERSION}.0.0"
    options = {"framework": {"name": _CORE, "version": version}, "rollForward": "Major"}
    return json.dumps({"runtimeOptions": {**options, "configProperties": _PROPERTIES}})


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
    # By default .NET spends seconds optimising methods that a check calls only a few times.
    os.environ.setdefault("DOTNET_TC_CallCountThreshold", f"{2048:x}")
    with tempfile.TemporaryDirectory() as folder:
        configuration = Path(folder, "bridge.runtimeconfig.json")
        configuration.write_text(_configuration(root), encoding="utf-8")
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
