"""The digests of files. A build's libraries are hundreds of megabytes, so the cache keeps them."""

import time
from collections.abc import Callable
from pathlib import Path

from ga_conformance.pack_api.host import Store
from ga_conformance.support.files import content_hash

#: A file that changed this recently may change again without its times showing it.
_SETTLING_SECONDS = 3


def stamp_of(path: Path) -> str:
    """Return all that the file system can tell of a change to a file."""
    stat = path.stat()
    return f"{stat.st_size}-{stat.st_mtime_ns}-{stat.st_ctime_ns}-{stat.st_ino}"


class FileDigests:
    """Hashes a file again only if its size, its times or its identity have changed."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._known = store.starting_with("") if store else {}
        self._new: dict[str, str] = {}

    def of(self, path: Path, hash_file: Callable[[Path], str] = content_hash) -> str:
        key, stamp = f"{hash_file.__name__} {path!a}", stamp_of(path)
        known_stamp, _, digest = self._known.get(key, "").partition(" ")
        if known_stamp != stamp:
            digest = hash_file(path)
            self._known[key] = f"{stamp} {digest}"
            stat = path.stat()
            if time.time() - max(stat.st_mtime, stat.st_ctime) > _SETTLING_SECONDS:
                self._new[key] = self._known[key]
        return digest

    def keep(self) -> None:
        if self._store:
            self._store.put(self._new)
        self._new = {}
