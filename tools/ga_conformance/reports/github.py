"""Annotations for GitHub Actions, at the spec's file and line."""

import os
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.files import display_path
from ga_conformance.reports import summary
from ga_conformance.text import inert, visible
from ga_conformance.verdicts.result import Result

#: GitHub shows no more errors than this for a step.
_MOST = 10


def is_running_there() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _data(text: str) -> str:
    return inert(visible(text)).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def _in_repository(path: Path) -> str:
    workspace, file = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve(), path.resolve()
    inside = file.is_relative_to(workspace) and "_bundled" not in file.parts
    return file.relative_to(workspace).as_posix() if inside else display_path(path)


def annotations(result: Result) -> Iterator[str]:
    for message in result.problems + result.stale:
        yield f"::error title=ga-conformance::{_data(message)}"
    red = [group for group in summary.groups(result) if group.red][:_MOST]
    for group in red:
        for finding in group.examples(_MOST // len(red)):
            place = ""
            if finding.path:
                place = f"file={_property(_in_repository(finding.path))},line={finding.line},"
            message = _data(summary.sentence(result, finding))
            yield f"::error {place}title={_property(group.title)}::{message}"
