"""Load GA's assemblies from a build folder, and reach single types in them by name."""

import hashlib
import os
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ga_conformance.bridge import metadata
from ga_conformance.bridge.assets import Assets
from ga_conformance.bridge.code_hash import code_hash
from ga_conformance.bridge.data_files import data_hashes
from ga_conformance.bridge.folders import MAIN_ASSEMBLY, check_folder
from ga_conformance.bridge.inside.file_digests import stamp_of
from ga_conformance.bridge.runtime import framework_folder, start_dotnet
from ga_conformance.bridge.surroundings import Surroundings
from ga_conformance.pack_api.host import BEST_BUILD
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import content_hash

_MISSING_ASSEMBLY = re.compile(r"Could not load file or assembly '(?P<name>[^,']+)")


def explain(error: BaseException) -> str:
    """Put a .NET exception's innermost cause in one line, with advice if an assembly is missing."""
    if isinstance(error, UserError):
        return str(error)
    cause: Any = error
    while getattr(cause, "InnerException", None) is not None:
        cause = cause.InnerException
    message = str(getattr(cause, "Message", cause)).strip()
    missing = _MISSING_ASSEMBLY.search(message)
    if missing and type(cause).__name__ == "FileNotFoundException":
        assembly = missing["name"]
        return (
            f"{assembly}.dll is missing from the folder. A class library's own bin folder lacks "
            f"its NuGet dependencies: use {BEST_BUILD}"
            + (", and install the ASP.NET Core 10 runtime" if "Extensions" in assembly else "")
        )
    return f"{type(cause).__name__}: {message}"


class Assemblies:
    """The assemblies of one build. Making this starts .NET, which a process can do only once."""

    def __init__(self, folder: Path) -> None:
        check_folder(folder)
        surroundings = Surroundings(folder)
        surroundings.set_variables()
        folder, root = surroundings.build, start_dotnet().absolute()
        surroundings.enter_checkout()
        from System import AppDomain
        from System.Runtime.Loader import AssemblyLoadContext

        # pythonnet leaves it empty, and GA looks there for its YAML and SKILL.md files.
        AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", f"{folder}{os.sep}")
        self.folder, self.checkout = folder, surroundings.checkout
        #: How each assembly's file was when the build was loaded.
        self.stamps = {file.name: stamp_of(file) for file in folder.glob("*.dll") if file.is_file()}
        self._context = AssemblyLoadContext.Default
        self._assets = Assets(folder, framework_folder(root, "Microsoft.AspNetCore.App"))
        self.library_folders = self._assets.folders
        self.notices = [*surroundings.notices(), *self._assets.notices]
        self._touched: dict[str, Path] = {}
        self._context.Resolving += self._resolve
        self._context.ResolvingUnmanagedDll += self._resolve_native

    def _resolve(self, context: Any, name: Any) -> Any:
        """Load an assembly that .NET could not find by itself, or return None if we lack it too."""
        from System import BadImageFormatException

        if not (path := self._assets.managed(name)):
            return None
        try:
            return context.LoadFromAssemblyPath(str(path))
        except BadImageFormatException:
            why = f"{path.name} is damaged, or was compiled for another system or processor"
            raise BadImageFormatException(why) from None

    def _resolve_native(self, assembly: Any, name: str) -> Any:
        from System import IntPtr
        from System.Runtime.InteropServices import NativeLibrary

        path = self._assets.native(name)
        return NativeLibrary.Load(str(path)) if path else IntPtr.Zero

    def load(self, assembly: str) -> Any:
        from System.Reflection import AssemblyName

        return self._context.LoadFromAssemblyName(AssemblyName(assembly))

    def find_type(self, assembly: str, name: str) -> Any:
        """Load one type without listing the others, which may need assemblies that are absent."""
        dotnet_type = self.load(assembly).GetType(name, True)
        self.note(dotnet_type)
        return dotnet_type

    def note(self, dotnet_type: Any) -> None:
        """Count a type's assembly among those that identify this build."""
        path = Path(dotnet_type.Assembly.Location)
        self._touched[path.name] = path

    def code_version(self, dotnet_type: Any) -> str:
        """Hash .NET's version, the type's assembly, all that it refers to, and the data files."""
        from System import Environment
        from System.Reflection import AssemblyName

        names, lines = [dotnet_type.Assembly.GetName().Name], [Environment.Version.ToString()]
        for name in names:  # the list grows as references are met
            if path := self._assets.managed(AssemblyName(name)):
                lines.append(f"{name} {code_hash(path)}")
                names += sorted(set(metadata.references(path)) - set(names))
        lines += data_hashes(self.folder)
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()

    def describe(self) -> dict[str, Any]:
        """Return, for the greeting, the hash of each noted assembly and the time of the newest."""
        files = sorted(self._touched.items())
        built = datetime.fromtimestamp(max(path.stat().st_mtime for _, path in files), UTC)
        hashes = {name: content_hash(path) for name, path in files}
        meta = {"assemblies": hashes, "built": f"{built:%Y-%m-%d %H:%M} UTC"}
        commit = metadata.commit_of(self.folder / f"{MAIN_ASSEMBLY}.dll")
        return {**meta, "commit": commit} if commit else meta
