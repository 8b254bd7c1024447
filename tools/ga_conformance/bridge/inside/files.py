"""The data files that a path with holes may name, in the build's folder and in its checkout."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from ga_conformance.bridge.data_files import data_files
from ga_conformance.bridge.inside.file_digests import FileDigests
from ga_conformance.bridge.inside.texts import HOLE
from ga_conformance.bridge.inside.units import digest

#: These folders of a checkout hold no data of GA's, and some are huge.
_NOT_LISTED = re.compile(r"\.(?!agent$).*|node_modules|bin|obj|TestResults|logs|__pycache__")
#: In the checkout, only these may be the file whose ending is not known.
_DATA_ENDINGS = re.compile(r".*\.(?:ya?ml|jsonl?|md|txt|[ct]sv|xml|toml|ini|config|ebnf)")
#: Stands for the files that count only because nothing is known of some path.
ANY_FILE = ""
_ABSENT, _PRESENT = "absent", "present"


def _is_unknown(template: str) -> bool:
    return not template.strip(f"{HOLE}/\\")


def _listed(checkout: Path, build: Path) -> Iterator[Path]:
    """Yield the files of a checkout, without those of the build or of a checkout inside it."""
    for folder, below, names in os.walk(checkout):
        if folder == str(build) or (folder != str(checkout) and ".git" in (*below, *names)):
            below.clear()
            continue
        below[:] = [name for name in below if not _NOT_LISTED.fullmatch(name)]
        yield from (Path(folder, name) for name in names if name != ".git")


class DataFiles:
    """Finds and hashes the files that code may read. The current folder is GA's own by now."""

    def __init__(self, build: Path, checkout: Path | None, digests: FileDigests) -> None:
        self._build, self._checkout, self._digests = build, checkout, digests
        self._matches: dict[str, set[Path]] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        by_name = defaultdict(list)
        around = _listed(self._checkout or Path.cwd() / "skills", self._build)
        for path in (*data_files(self._build), *around):
            by_name[path.name.lower()].append(path)
        return by_name

    def _find(self, template: str) -> set[Path]:
        """Return the files that a path may name. A hole may stand for any text."""
        template = template.replace("\\", "/")
        known = template.lstrip(HOLE).lstrip("/") if template.startswith(HOLE) else template
        found = set()
        if HOLE not in known and not known.endswith(".git"):
            found = {Path(os.path.normpath(top / known)) for top in (self._build, Path.cwd())}
        ending = template.lower().rpartition("../")[2].replace("/./", "/").removeprefix("./")
        pattern = re.compile(".*".join(map(re.escape, ending.split(HOLE))) + "$")
        name = ending.rpartition("/")[2]
        for one in [name] if HOLE not in name else self._by_name:
            is_data = not name.endswith(HOLE) or _DATA_ENDINGS.fullmatch(one)
            for path in self._by_name.get(one, ()):
                if is_data or path.is_relative_to(self._build):
                    found.update([path] if pattern.search(path.as_posix().lower()) else ())
        return set(filter(os.path.isfile, found))

    def _place(self, path: Path) -> tuple[str, str]:
        """Say where a file is in words that are the same for a build at another path."""
        for where, top in (("build", self._build), ("checkout", self._checkout or Path.cwd())):
            if path.is_relative_to(top):
                return where, path.relative_to(top).as_posix()
        return "elsewhere", path.name

    def _states(self, uses: Iterable[tuple[str, bool]]) -> dict[Path, tuple[str, bool]]:
        """Return the digest of each file that is used, and whether no known path names it."""
        states: dict[Path, tuple[str, bool]] = {}
        for template, is_read in sorted(uses, key=lambda use: (use[1], not _is_unknown(use[0]))):
            if template not in self._matches:
                self._matches[template] = self._find(template)
            for path in self._matches[template]:
                state = self._digests.of(path) if is_read else _PRESENT
                states[path] = state, _is_unknown(template)
        return states

    def members(self, uses: Iterable[tuple[str, bool]], named: Iterable[Path]) -> dict[str, str]:
        """Return a digest for each file that code uses or that a host has named, by its name."""
        states = self._states(uses)
        for root in named:
            files = filter(Path.is_file, root.rglob("*")) if root.is_dir() else [root]
            for path in files:
                state = self._digests.of(path) if path.is_file() else _ABSENT
                states[Path(os.path.normpath(path.absolute()))] = state, False
        places = {path: self._place(path) for path in states}
        copied = {path.name: name for path, (where, name) in places.items() if where == "build"}
        here = {(path.name, states[path][0]) for path in states if places[path][0] != "elsewhere"}
        parts = defaultdict(list)
        for path, (state, is_guessed) in states.items():
            # F# writes its source folder into a build. For a copy of the build, that is elsewhere.
            if places[path][0] != "elsewhere" or (path.name, state) not in here:
                label = ANY_FILE if is_guessed else copied.get(path.name, places[path][1])
                parts[label].append((places[path], state))
        return {label: digest(sorted(each)) for label, each in parts.items()}
