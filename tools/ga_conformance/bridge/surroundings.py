"""What GA sees around it: its own checkout, and none of the settings of the user's shell."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.bridge.folders import MAIN_ASSEMBLY

#: The families of variables that GA reads, and those by which .NET treats text differently.
_SETTINGS = re.compile(
    r"(?:GA(?!_CONFORMANCE)|ASPNETCORE|SKILLMD|MCP|LEROBOT|MISTRAL|DOTNET_SYSTEM_GLOBALIZATION)_.*"
    r"|GITHUB_TOKEN"
)
_FIXED = {
    "ASPNETCORE_ENVIRONMENT": "Production",
    "DOTNET_ENVIRONMENT": "Production",
    # Each of these logs would be written into the checkout.
    "GA_QUERY_EMBEDDING_NO_LOG": "1",
    "GA_ROUTING_NO_TELEMETRY": "1",
    "GA_VOICING_NO_TELEMETRY": "1",
}


def _skills_in(root: Path) -> Path | None:
    return root / "skills" if any(root.glob("skills/*/SKILL.md")) else None


class Surroundings:
    """The checkout around a build, and the environment that GA is to run in.

    GA takes the nearest `.git` above its build for its checkout, or else the current folder. Either
    is wrong for a copy of the sources that has no `.git`, so a `skills` folder counts too.
    """

    def __init__(self, build: Path) -> None:
        # A link may lead into a checkout, or out of one.
        paths = build.resolve(), Path(os.path.normpath(build))
        roots: Iterator[tuple[Path, Path | None]] = (
            (path, root)
            for path in paths
            for root in (*path.parents, path)
            if (root / ".git").exists() or _skills_in(root)
        )
        self.build, self.checkout = next(roots, (build, None))
        self._skills = self.checkout and _skills_in(self.checkout)

    def set_variables(self) -> None:
        """Replace the user's settings with fixed ones. Do so before .NET starts and copies them."""
        for name in list(filter(_SETTINGS.fullmatch, os.environ)):
            del os.environ[name]
        os.environ.update(_FIXED)
        if self._skills:
            os.environ["SKILLMD_SKILLS_PATH"] = str(self._skills)

    def enter_checkout(self) -> None:
        if self.checkout:
            os.chdir(self.checkout)

    def notices(self) -> list[str]:
        """Warn if the build reads SKILL.md files and none were found in its checkout."""
        code = (self.build / f"{MAIN_ASSEMBLY}.dll").read_bytes()
        if self._skills or "SKILL.md".encode("utf-16-le") not in code:
            return []
        if not self.checkout and _skills_in(Path.cwd()):
            effect = "it reads the current folder's, which may be another version's"
        else:
            effect = "some skills give a fallback text, and no edit of a SKILL.md is seen"
        return [
            f"No skills/ folder was found above {self.build}, so {effect}. "
            "Build GA inside its checkout."
        ]
