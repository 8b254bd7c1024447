"""Join `check` and `accept` to what `--cache` remembers of a build's code."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from ga_conformance.baseline.states import AcceptedStates
from ga_conformance.commands.results.result import Result
from ga_conformance.commands.skipping.in_check import BuildInCache
from ga_conformance.commands.skipping.memory import Memory, digest_of_files
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.files import files_of
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.suite import Suite
from ga_conformance.support.files import typed_path

#: The options that can change what is asked of a skill, or the verdict on its answers.
_OPTIONS = ("skill", "renamed", "timeout", "allow_fixed", "fail_on")


def build_in_cache(
    suite: Suite,
    arguments: Namespace,
    implementation: Implementation,
    selection: Selection,
    notify: Callable[[str], None],
) -> BuildInCache | None:
    """Look inside the build, if there is a cache and the run asks all that we have of a skill."""
    if arguments.cache is None or arguments.cold or not selection.is_whole:
        return None
    if (code := implementation.code()) is None:
        return None
    memory = Memory(typed_path(str(arguments.cache)), suite, notify)
    return BuildInCache(implementation, code, suite.packs, selection, memory)


def _options(arguments: Namespace, selection: Selection) -> str:
    """Describe all that the user has chosen: the options, the masks, their specs and prompts."""
    listed = {entry.path for entry in arguments.listed.values()}
    specs = sorted({row.path for row in selection.rows if not row.bundled} - listed)
    own_rows = [row.id for row in selection.rows if not row.bundled]
    given = [getattr(arguments, option) for option in _OPTIONS]
    return ascii((given, arguments.masks.patterns, own_rows, digest_of_files(specs)))


def _last_written(arguments: Namespace) -> list[int]:
    """Return when each file of the build, and the baseline, was last written."""
    times = []
    for path in (*files_of(arguments.impl, arguments.home), arguments.baseline):
        with suppress(OSError):
            times.append(path.stat().st_mtime_ns if path else 0)
    return times


class Skipping:
    """The skills that one `check` skips, and what it leaves in the cache for the next."""

    def __init__(self, suite: Suite, arguments: Namespace) -> None:
        """Make it before the implementation is started, so that a later rebuild is noticed."""
        self._suite, self._arguments = suite, arguments
        self._written = _last_written(arguments)
        self._build: BuildInCache | None = None
        self._notices: list[str] = []

    def what_to_ask(self, implementation: Implementation, selection: Selection) -> Selection:
        """Return the selection without the skills that need not be asked."""
        arguments, notify = self._arguments, self._notices.append
        self._build = build_in_cache(self._suite, arguments, implementation, selection, notify)
        if self._build is None:
            return selection
        self._states = AcceptedStates(self._suite.packs, arguments.baseline)
        self._options = _options(arguments, selection)
        return selection if arguments.full else self._build.what_to_ask(self._states, self._options)

    def conclude(self, result: Result) -> None:
        """Say in the result which code changed, and remember the skills that are green.

        Nothing is remembered if the build or the baseline was written during the run, as the
        answers may then not be those of the code that was looked at.
        """
        if self._build is None or result.exit_status == 2:
            return
        result.changed_code = self._build.changed_code(result, self._states)
        if _last_written(self._arguments) == self._written:
            self._build.remember(result, self._states, self._options)
        result.notices += (one for one in self._notices if one not in result.notices)
