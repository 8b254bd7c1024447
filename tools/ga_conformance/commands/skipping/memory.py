"""What the cache remembers of earlier runs: which skills were green, and with which code."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import ga_conformance
from ga_conformance.bridge.store import FileStore
from ga_conformance.commands.skipping.skills import Members, differing_members
from ga_conformance.suite.suite import Suite
from ga_conformance.support.files import bundled, content_hash

#: How many versions of one skill are remembered. That is enough for a few branches.
_VERSIONS_KEPT = 8


def digest_of_files(places: Iterable[Path]) -> str:
    """Hash the contents of some files, and of all the files in some folders, in this order."""
    digest = hashlib.sha256()
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.is_file() and path.suffix != ".pyc":
                digest.update(content_hash(path).encode())
    return digest.hexdigest()


def _version_of(suite: Suite) -> str:
    """Hash our own code and data, as a version number does not tell two commits apart."""
    ours = [Path(ga_conformance.__file__).parent, bundled("golden/recordings"), *suite.spec_paths]
    files = digest_of_files([*ours, *suite.wordings_paths])
    return hashlib.sha256(f"{files} {suite.version} {sys.version_info[:2]}".encode()).hexdigest()


class Memory:
    """The last few green versions of each skill. Any other suite starts with none."""

    def __init__(self, cache: Path, suite: Suite, notify: Callable[[str], None]) -> None:
        self._store = FileStore(cache, _version_of(suite), notify, kind="green")

    def _versions(self, entry: str) -> list[Any]:
        versions: list[Any] = json.loads(self._store.get(entry) or "[]")
        return versions

    def _add(self, latest: Mapping[str, Any]) -> None:
        """Put a new version first in each of these entries, and drop the oldest."""
        entries = {}
        for entry, version in latest.items():
            others = [one for one in self._versions(entry) if one != version]
            entries[entry] = json.dumps([version, *others][:_VERSIONS_KEPT])
        self._store.put(entries)

    def was_green(self, skill: str, key: str) -> bool:
        return key in self._versions(f"green {skill}")

    def note_green(self, keys: Mapping[str, str]) -> None:
        """Remember that each of these skills was green. Its key is a digest of all that counted."""
        self._add({f"green {skill}": key for skill, key in keys.items()})

    def changed_members(self, skill: str, accepted: str, members: Members) -> list[str]:
        """Name the members that differ from the nearest code that gave the accepted answers.

        `accepted` is a digest of those answers. Nothing is named if no such code is remembered.
        """
        known = (old for state, old in self._versions(f"code {skill}") if state == accepted)
        return min((differing_members(old, members) for old in known), key=len, default=[])

    def note_code(self, code: Mapping[str, tuple[str, Members]]) -> None:
        """Remember, for each of these skills, some accepted answers and code that gives them."""
        self._add({f"code {skill}": list(version) for skill, version in code.items()})
