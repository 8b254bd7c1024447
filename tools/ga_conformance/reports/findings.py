"""What every format says of one finding."""

import unicodedata
from itertools import zip_longest
from os.path import commonprefix
from typing import Any

from ga_conformance.commands.results.details import UNKNOWN
from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import FAULTS, Finding, Verdict
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import UNREAD
from ga_conformance.reports.sentences import sentence_for
from ga_conformance.support.files import display_path
from ga_conformance.support.text import clip, in_words, plain

_MOST_NEW_LINES = 3
_MOST_LOOK_ALIKES = 3
#: Of a value with more characters than the first, only the second are kept beside a difference.
_LONG_VALUE, _CONTEXT = 100, 30
#: The verdicts of a value that is wrong, or may be.
_UNSETTLED = (*FAULTS, Verdict.REVIEW)


def right_value(result: Result, finding: Finding) -> Any:
    """Return the right value of a cell that is wrong or may be, or else UNKNOWN."""
    is_in_question = finding.change.has_value and finding.verdict in (*_UNSETTLED, Verdict.KNOWN)
    return result.details.right_value(finding) if is_in_question else UNKNOWN


def both_values(result: Result, finding: Finding) -> tuple[Any, Any]:
    """Return the old value and the new, or in a diff A's and B's. One that is unread is None."""
    change = finding.change
    was = finding.entry.value if finding.entry and finding.needs_accepting else change.was
    was, now = (None if value is UNREAD else value for value in (was, change.now))
    return (now, was) if result.sides and result.subject == 0 else (was, now)


def values(result: Result, finding: Finding) -> dict[str, Any]:
    """Return the values that tell a reader what happened to a cell, each under its label."""
    change, right = finding.change, right_value(result, finding)
    if not change.has_value:
        return {}
    if result.sides and finding.reason is not Reason.FIX_UNDONE:
        labelled = dict(zip(result.sides, both_values(result, finding), strict=True))
    elif change.place.row and right is not UNKNOWN and right == change.was != change.now:
        is_users_own = not change.place.row.bundled
        return {"expected" if is_users_own else "was": right, "now": change.now}
    else:
        was = result.details.value_before(finding)
        is_telling = was is not None and plain(was) != plain(change.now)
        labelled = {"was": was, "now": change.now} if is_telling else {"now": change.now}
    is_wrong = finding.verdict is not Verdict.REVIEW or change.spoilt_by
    if right is UNKNOWN:
        return labelled
    is_shown = right == change.now or ("was" in labelled and plain(right) == plain(labelled["was"]))
    if not is_shown and (is_wrong or right != change.was):
        labelled["right"] = right
    return labelled


def _shared_length(texts: list[str]) -> int:
    """Count the characters with which all the texts begin."""
    return len(commonprefix(texts))  # noqa: RUF071 (these are no paths)


def where_they_differ(labelled: dict[str, Any]) -> dict[str, Any]:
    """Leave out what long values share at both ends, as cut short they would look the same."""
    texts = [plain(value) for value in labelled.values()]
    if len(set(texts)) < 2 or max(map(len, texts)) <= _LONG_VALUE:
        return labelled
    start = max(_shared_length(texts) - _CONTEXT, 0)
    end = max(_shared_length([text[start:][::-1] for text in texts]) - _CONTEXT, 0)
    before, after = "..." if start else "", "..." if end else ""
    parts = (f"{before}{text[start : len(text) - end]}{after}" for text in texts)
    return dict(zip(labelled, parts, strict=True))


def location(finding: Finding) -> str:
    source = finding.source
    return f"{display_path(source[0])}:{source[1]}" if source else ""


def is_in_users_file(finding: Finding) -> bool:
    row = finding.change.place.row
    return finding.source is not None and not (row and row.bundled)


def portable_location(finding: Finding) -> str:
    """Name one of our own specs by its path in our tree, for a report that is read elsewhere."""
    if finding.source is None or is_in_users_file(finding):
        return location(finding)
    path, line = finding.source
    _, separator, rest = path.as_posix().rpartition("/specs/")
    return f"specs/{rest}:{line}" if separator else location(finding)


def asked(finding: Finding) -> str:
    """Return what the row asks, unless its id says so already."""
    return "" if f": {finding.row_id}".endswith(f": {finding.label}") else finding.label


def _bare(text: str) -> list[str]:
    return [c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)]


def look_alike(old: str, new: str) -> str:
    """Name the characters that differ, if two texts differ only where one has left ASCII."""
    if old == new or (old + new).isascii():
        return ""
    for a, b in zip_longest(_bare(old), _bare(new)):
        if a != b and (a is None or b is None or (a + b).isascii()):
            return ""

    def named(text: str, other: str) -> str:
        own = [c for c in dict.fromkeys(text) if text.count(c) > other.count(c)]
        names = (f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in own)
        return ", ".join(list(names)[:_MOST_LOOK_ALIKES]) or "nothing"

    return f"Look-alike: {named(new, old)} in place of {named(old, new)}"


def _cell_at_fault(finding: Finding) -> str:
    """For a lesson's column, name the cell of an answer that has made it move."""
    worst, change = finding.change.basis.worst_cell, finding.change
    if worst is None or not change.is_unexplained or worst.now == change.now:
        return ""
    if (worst.place.question, worst.place.cell) == (finding.question, finding.cell):
        return ""
    now, was = in_words(worst.now, 200), in_words(worst.was, 200)
    return f"For {worst.place.question}, {worst.place.cell} is {now}, and was {was}."


def note(finding: Finding) -> str:
    """Say all that a finding's values do not, a line for each remark."""
    change, alike = finding.change, ""
    if finding.verdict in _UNSETTLED and isinstance(change.now, str | list):
        alike = look_alike(plain(change.was), plain(change.now)) if change.has_value else ""
    return "\n".join(filter(None, [sentence_for(finding), _cell_at_fault(finding), alike]))


def unreadable_lines(result: Result, finding: Finding) -> list[str]:
    """Quote the lines that kept us from reading a finding's answer."""
    if not finding.question or finding.reason not in (Reason.UNREADABLE, Reason.NEW_WORDING):
        return []
    lines = result.details.unreadable_lines(finding.question)
    return [f"not recognised: {clip(line.strip(), 300)}" for line in lines[:_MOST_NEW_LINES]]


def in_one_line(result: Result, finding: Finding) -> str:
    """Tell a whole finding in one line, for a test's message."""
    shortened = where_they_differ(values(result, finding))
    labelled = (f"{label} {in_words(value)}" for label, value in shortened.items())
    parts = [
        f"{finding.verdict}: {clip(finding.row_id, 200)}, cell {finding.cell}",
        ", ".join(labelled),
        ", ".join(finding.defects),
        clip(note(finding), 1500),
        *unreadable_lines(result, finding),
        location(finding),
    ]
    return "; ".join(filter(None, parts))
