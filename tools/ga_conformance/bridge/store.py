"""`--cache DIR`: texts kept between runs, in one SQLite file for each version of their source."""

import re
import sqlite3
import threading
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ga_conformance.support.limits import MB

MOST_FILES = 8
FILE_BYTES = 32 * MB
_PAGE_BYTES = 4096
_FILE_NAME = re.compile(r"[a-z]+-[0-9a-f]{32}\.sqlite")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _packed(key: str, text: str) -> bytes:
    """Compress a text with its key, so that zlib's checksum finds damage that SQLite would not."""
    return zlib.compress(f"{key}\n{text}".encode(), 3)


def _unpacked(key: str, packed: bytes) -> str:
    inflater = zlib.decompressobj()
    stored_key, _, text = inflater.decompress(packed, FILE_BYTES).partition(b"\n")
    if not inflater.eof:
        raise ValueError("an entry is cut short or too large")
    if stored_key.decode() != key:
        raise ValueError("an entry is under another's key")
    return text.decode()


def _remove(file: Path) -> None:
    with suppress(OSError):  # on Windows, another run may have it open
        file.unlink()
        Path(f"{file}-journal").unlink()


class FileStore:
    """A `pack_api.host.Store` in one file. Any trouble with it is a notice, never an error."""

    def __init__(
        self, folder: Path, version: str, notify: Callable[[str], None], kind: str = "searches"
    ) -> None:
        self._folder, self._notify, self._kind = folder, notify, kind
        self._file = folder / f"{kind}-{version[:32]}.sqlite"
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._readable = self._writable = True
        self._replaced = False

    def get(self, key: str) -> str | None:
        return self._select("key = ?", [key]).get(key)

    def starting_with(self, prefix: str) -> dict[str, str]:
        return self._select("key >= ? AND key < ?", [prefix, prefix + "\uffff"])

    def put(self, entries: Mapping[str, str]) -> None:
        def write(database: sqlite3.Connection) -> None:
            rows = [(key, _packed(key, text)) for key, text in entries.items()]
            with database:
                database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)

        if entries and self._writable:
            self._use(write, writing=True)

    def _select(self, condition: str, values: Sequence[str]) -> dict[str, str]:
        def read(database: sqlite3.Connection) -> dict[str, str]:
            rows = database.execute(f"SELECT key, value FROM entries WHERE {condition}", values)
            return {key: _unpacked(key, packed) for key, packed in rows.fetchall()}

        return self._use(read, writing=False) or {}

    def _use(self, work: Callable[[sqlite3.Connection], Any], writing: bool) -> Any:
        """Run some work on the database. If that fails, tell the user and return None."""
        with self._lock:
            try:
                return work(self._database or self._open()) if self._readable else None
            except (zlib.error, ValueError, TypeError):
                self._start_afresh()
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                    self._start_afresh()
                else:
                    self._give_up(str(error), writing)
            except OSError as error:
                self._give_up(error.strerror or str(error), writing)
            return None

    def _open(self) -> sqlite3.Connection:
        """Open or create the file, and remove the least recently used ones beyond the limit."""
        self._folder.mkdir(parents=True, exist_ok=True)
        self._database = database = sqlite3.connect(
            self._file, timeout=10, isolation_level="IMMEDIATE", check_same_thread=False
        )
        # The journal keeps a killed run from doing harm. What a power cut does is detected.
        database.execute("PRAGMA synchronous = OFF")
        database.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        database.execute(f"PRAGMA max_page_count = {FILE_BYTES // _PAGE_BYTES}")
        database.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB)")
        with suppress(OSError):
            self._file.touch()
            ours = (f for f in self._folder.glob(f"{self._kind}-*") if _FILE_NAME.fullmatch(f.name))
            others = sorted(set(ours) - {self._file}, key=lambda f: -f.stat().st_mtime)
            for least_used in others[MOST_FILES - 1 :]:
                _remove(least_used)
        return database

    def _start_afresh(self) -> None:
        """Remove a damaged file. If its replacement is damaged too, stop using the cache."""
        self._notify(f"The cache in {self._folder} was damaged, so it was ignored.")
        if self._database is not None:
            self._database.close()
        _remove(self._file)
        self._database = None
        self._readable = not self._replaced
        self._replaced = True

    def _give_up(self, cause: str, writing: bool) -> None:
        """Stop writing to the cache, and stop reading it too unless only a write failed."""
        self._writable = False
        self._readable = writing and self._database is not None
        what = "added to" if self._readable else "used"
        self._notify(f"The cache in {self._folder} could not be {what}: {cause}.")
