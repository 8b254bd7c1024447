"""The last `check` with items, kept for `accept --last`. No other release reads it."""

import gzip
import json
import os
import zlib
from argparse import Namespace
from contextlib import chdir, suppress
from pathlib import Path
from typing import NamedTuple

from ga_conformance import __version__
from ga_conformance.baseline.patch import Difference
from ga_conformance.baseline.store.transaction import version_of
from ga_conformance.commands.accept.pending import Pending
from ga_conformance.implementations.files import fingerprint
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import real_path, replacing, write_text
from ga_conformance.support.text import digest_of

_AGAIN = "run `check` again"
#: Without vowels, they spell no word.
_LETTERS, _NAME_LENGTH = "bcdfghjkmnpqrstvwxz", 6


class LastRun(NamedTuple):
    """All that `accept --last` needs, so that it asks nothing."""

    release: str
    #: The current folder then, from which the next two are named. On disk it is from `home`, so
    #: that a copy of a checkout does not write to the original.
    folder: str
    implementation: str
    baseline: str
    #: Digests of both, as they were.
    build: str
    version: str
    #: Each item's title, in the order of their numbers.
    titles: list[str]
    #: The numbers of the items that need a reason.
    regressions: list[int]
    #: Those of the items that `accept --last` has taken since.
    taken: list[int]
    pending: list[Pending]
    #: Some letters that tell it from a run that would write anything else, for `accept --run`.
    name: str

    @property
    def numbers(self) -> range:
        return range(1, len(self.titles) + 1)

    @property
    def baseline_path(self) -> Path:
        return Path(
            self.baseline
            if Path(self.folder) == real_path(Path())
            else Path(self.folder, self.baseline)
        )


def name_for(*facts: object) -> str:
    """Make a short name from all that `accept --last` would do. Every shell reads it as text."""
    digest = digest_of(json.dumps(facts))
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_NAME_LENGTH])


def release_of(suite: Suite) -> str:
    return f"{__version__} {suite.version}"


def _file(arguments: Namespace) -> Path:
    home: Path = arguments.home
    return home / ".ga-conformance" / "last-check.json.gz"


def forget(arguments: Namespace) -> None:
    with suppress(OSError):
        _file(arguments).unlink()


def save(arguments: Namespace, run: LastRun) -> None:
    write_text(_file(arguments).with_name(".gitignore"), "*\n")
    with replacing(_file(arguments)) as file:
        folder = os.path.relpath(run.folder, arguments.home)
        file.write(gzip.compress(json.dumps(run._replace(folder=folder)).encode(), 1))


def load(suite: Suite, arguments: Namespace) -> LastRun:
    """Read the last run, and refuse one whose build or baseline has changed since."""
    path, home = _file(arguments), arguments.home.absolute()
    try:
        run = LastRun(*json.loads(gzip.decompress(path.read_bytes())))
        run = run._replace(folder=str(real_path(arguments.home / run.folder)))
        pending = [Pending(Difference.from_json(one), *numbers) for one, *numbers in run.pending]
        with chdir(run.folder):
            build, version = fingerprint(run.implementation, home), version_of(Path(run.baseline))
    except FileNotFoundError:
        raise UserError(
            "there is nothing for --last to take: it follows a red `check` with a baseline, in "
            "this folder. Run that, or `accept` without --last"
        ) from None
    except (OSError, EOFError, zlib.error, ValueError, TypeError):
        raise UserError(f"{path}: cannot read the last check; {_AGAIN}") from None
    for what, was, now in (
        ("ga-conformance", run.release, release_of(suite)),
        (f"the build, {run.implementation},", run.build, build),
        (f"the baseline, {run.baseline},", run.version, version),
    ):
        if was != now:
            raise UserError(f"{what} has changed since the last check; {_AGAIN}")
    return run._replace(pending=pending)
