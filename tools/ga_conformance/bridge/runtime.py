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
    """Yield the folders where .NET may be installed, with those that the user names first."""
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


def _version(framework: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", framework.name)]


def framework_folder(root: Path, framework: str) -> Path | None:
    """Return a shared framework's newest .NET 10 release, or else a later one, or a preview."""

    def merit(folder: Path) -> tuple[object, ...]:
        major, *rest = _version(folder)
        return not _is_preview(folder), -major, rest, folder

    installed = (root / "shared" / framework).glob("*")
    usable = [folder for folder in installed if _version(folder) >= [MAJOR_VERSION]]
    return max(usable, key=merit, default=None)


def find_dotnet() -> Path:
    """Return the folder of the first runtime that is for Python's processor, or may be.

    One whose libraries show that it is comes before one that does not tell, and then a release
    before a preview.
    """
    roots, processor = list(dict.fromkeys(_candidate_roots())), own_processor()
    drawbacks: dict[Path, tuple[bool, bool]] = {}
    foreign = []
    # On Arm, the x64 runtime is installed in a folder of the native one.
    for root in (place for candidate in roots for place in (candidate, candidate / "x64")):
        if framework := framework_folder(root, _CORE):
            libraries = (*root.glob("host/fxr/*/*hostfxr.*"), *framework.glob("*coreclr.*"))
            built_for = set(filter(None, map(processor_of, libraries)))
            if others := built_for - {processor}:
                foreign.append(f" The one in {root} is for {max(others)}.")
            else:
                drawbacks[root] = not built_for, _is_preview(framework)
    if drawbacks:
        return min(drawbacks, key=lambda root: drawbacks[root])
    raise UserError(
        f"no .NET {MAJOR_VERSION} runtime was found for {processor}, which Python runs as."
        f"{''.join(foreign)} Install it, or set DOTNET_ROOT to the folder that holds `dotnet` and "
        f"`shared`. Looked in: {', '.join(map(str, roots))}"
    )


def _configuration(root: Path) -> str:
    framework = framework_folder(root, _CORE)
    # A release candidate counts as older than 10.0.0, so it has to be asked for by name.
    version = framework.name if framework and _is_preview(framework) else f"{MAJOR_VERSION}.0.0"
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
