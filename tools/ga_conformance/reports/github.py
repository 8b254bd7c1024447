"""Annotations for GitHub Actions, in a file of the user's repository or in none."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.items import Item
from ga_conformance.reports import findings, lines, titles
from ga_conformance.reports.conclusion import conclusion
from ga_conformance.support.files import real_path
from ga_conformance.support.text import clip, count, inert, visible

#: GitHub shows no more errors than this for a step.
_MOST = 10
_TITLE = "ga-conformance"
_STARTS_WITH_PLACE = re.compile(r"(.+?):(?:([0-9]{1,9}):)? ")


def is_running_there() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _data(text: str) -> str:
    return inert(visible(text)).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def _place(path: Path | None, line: int = 1) -> str:
    """GitHub wants the path from the repository's root, wherever that is checked out."""
    if path is None or not os.path.isfile(path):  # noqa: PTH113 (unlike Path, it never raises)
        return ""
    workspace, file = real_path(Path(os.environ.get("GITHUB_WORKSPACE", "."))), real_path(path)
    folders = [folder for folder in file.parents if folder.is_relative_to(workspace)]
    if not folders or "_bundled" in file.parts:
        return ""
    root = next((folder for folder in folders if (folder / ".git").exists()), workspace)
    return f"file={_property(file.relative_to(root).as_posix())},line={max(line, 1)},"


def _place_named_by(message: str) -> str:
    named = _STARTS_WITH_PLACE.match(message)
    return _place(Path(named[1]), int(named[2] or 1)) if named else ""


def _error(place: str, title: str, message: Sequence[str]) -> str:
    text = "%0A".join(_data(clip(line, 2500)) for line in message)
    return f"::error {place}title={_property(title)}::{text}"


def failure_annotation(message: str) -> str:
    """For a run that could not be made."""
    return _error(_place_named_by(message), _TITLE, [message])


def _place_of(result: Result, item: Item) -> str:
    """Point at the user's own spec if the item has one, and otherwise at the baseline."""
    if item.stale:
        return _place_named_by(item.stale[0]) or _place(result.baseline)
    for finding in filter(findings.is_in_users_file, item.findings):
        return _place(*finding.source) if finding.source else ""
    return "" if item.verdict is Verdict.ERROR else _place(result.baseline)


def _of_whole_run(result: Result) -> Iterator[str]:
    """However many problems there are, they take one annotation."""
    if result.problems:
        yield _error("", _TITLE, lines.with_rest(result.problems, len(result.problems)))
    elif not (result.covers_something or result.counts[Verdict.ERROR]):
        yield _error("", _TITLE, [conclusion(result)])


def annotations(result: Result) -> Iterator[str]:
    """Yield one annotation for each item that blocks, the worst first, as far as there is room."""
    yield from (whole_run := list(_of_whole_run(result)))
    items, room = [item for item in result.items if item.blocks], _MOST - len(whole_run)
    shown = items if len(items) <= room else items[: room - 1]
    for item in shown:
        heading = titles.heading(result, item)
        yield _error(_place_of(result, item), heading, lines.of_item(result, item))
    if left := len(items) - len(shown):
        yield _error("", _TITLE, [f"{count(left, 'more item')}; see the log or the reports"])
