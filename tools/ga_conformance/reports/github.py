"""Annotations for GitHub Actions, in a file of the user's repository or in none."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ga_conformance.reports import findings, lines
from ga_conformance.reports.conclusion import conclusion
from ga_conformance.reports.items import Item, items_of
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result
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


def _place_of(result: Result, finding: Finding) -> str:
    if finding.path and not finding.bundled:
        return _place(finding.path, finding.line)
    return "" if finding.verdict is Verdict.ERROR else _place(result.baseline)


def _of_whole_run(result: Result) -> Iterator[str]:
    """However many problems there are, they take one annotation."""
    if result.problems:
        yield _error("", _TITLE, lines.with_rest(result.problems, len(result.problems)))
    elif not (result.compared or result.counts[Verdict.ERROR]):
        yield _error("", _TITLE, [conclusion(result)])


def _of_item(result: Result, item: Item, room: int) -> Iterator[str]:
    if item.stale:
        place = _place_named_by(item.stale[0]) or _place(result.baseline)
        yield _error(place, item.heading, lines.with_rest(item.stale, len(item.stale)))
    elif item.is_an_edit:
        yield _error(_place(result.baseline), item.heading, lines.of_edit(item.edits[0]))
    for finding in item.examples(room):
        yield _error(_place_of(result, finding), item.heading, [findings.sentence(result, finding)])


def annotations(result: Result) -> Iterator[str]:
    """Each cause gets one before any gets two, the worst first."""
    yield from (whole_run := list(_of_whole_run(result)))
    causes, room = [item for item in items_of(result) if item.red], _MOST - len(whole_run)
    shown = causes if len(causes) <= room else causes[: room - 1]
    for item in shown:
        yield from _of_item(result, item, max(room // len(causes), 1))
    if left := len(causes) - len(shown):
        yield _error("", _TITLE, [f"{count(left, 'more cause')}; see the log or the reports"])
