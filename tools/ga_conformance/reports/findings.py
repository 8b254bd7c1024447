"""What every format says of one finding."""

import unicodedata
from itertools import zip_longest
from typing import Any

from ga_conformance.reports.items import UNSETTLED, is_indirect
from ga_conformance.results.details import UNKNOWN
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result
from ga_conformance.support.files import display_path
from ga_conformance.support.text import clip, plain, shown

_MOST_NEW_LINES = 3
_MOST_LOOK_ALIKES = 3


def right_value(result: Result, finding: Finding) -> Any:
    """Of a cell that is wrong or may be; else, or if it is not known, UNKNOWN."""
    is_asked = finding.has_value and finding.verdict in (*UNSETTLED, Verdict.KNOWN)
    return result.details.right(finding) if is_asked else UNKNOWN


def labels(result: Result, finding: Finding) -> tuple[tuple[str, str, str], Any]:
    """For its old, new and right values, and the last of those. One with no label is not shown."""
    was, now, right = finding.expected, finding.actual, right_value(result, finding)
    is_wrong = finding.verdict is not Verdict.REVIEW or finding.is_in_new_words
    is_news = right is not UNKNOWN and right != now and (is_wrong or right != was)
    if result.sides:
        return ("A", "B", "right" * (right is not UNKNOWN and (is_wrong or is_news))), right
    if is_news and right != was:
        return ("was" * (was not in (None, now)), "got", "right"), right
    if is_news or (finding.spec and finding.verdict not in (Verdict.FIXED, Verdict.REVIEW)):
        return ("expected", "got", ""), right
    return ("was", "now", ""), right


def values(result: Result, finding: Finding) -> dict[str, Any]:
    if not finding.has_value:
        return {}
    names, right = labels(result, finding)
    pairs = zip(names, (finding.expected, finding.actual, right), strict=True)
    return {name: value for name, value in pairs if name}


def location(finding: Finding) -> str:
    return f"{display_path(finding.path)}:{finding.line}" if finding.path else ""


def portable_location(finding: Finding) -> str:
    """For a report that is read elsewhere: one of our own specs goes by its name in our tree."""
    parts = finding.path.parts if finding.path and finding.bundled else ()
    if "specs" not in parts:
        return location(finding)
    return f"{'/'.join(parts[-1 - parts[::-1].index('specs') :])}:{finding.line}"


def asked(finding: Finding) -> str:
    """What the row asks, unless its id says so already."""
    return "" if f": {finding.row}".endswith(f": {finding.label}") else finding.label


def _bare(text: str) -> list[str]:
    return [c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)]


def look_alike(old: str, new: str) -> str:
    """Names what differs, if two texts differ only where one has left ASCII."""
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


def note(finding: Finding) -> str:
    """Its note, with the question if neither the row nor the note names that."""
    question, said = finding.question, finding.note
    if question and question.subject not in said and is_indirect(finding):
        said = f"for {question}" + f": {said}" * bool(said)
    is_text = finding.verdict in UNSETTLED and isinstance(finding.actual, str | list)
    alike = is_text and look_alike(plain(finding.expected), plain(finding.actual))
    return "\n".join(filter(None, [said, alike or ""]))


def new_words(result: Result, finding: Finding) -> list[str]:
    """The lines that kept us from reading its answer."""
    question = finding.question if finding.is_in_new_words else None
    lines = result.details.new_lines(question) if question else []
    return [f"not recognised: {clip(line.strip(), 300)}" for line in lines[:_MOST_NEW_LINES]]


def sentence(result: Result, finding: Finding) -> str:
    """A finding in one line."""
    said = (
        f"{label} {clip(shown(value), 400)}" for label, value in values(result, finding).items()
    )
    parts = [f"{finding.verdict}: {clip(finding.row, 200)}, column {finding.column}"]
    parts += [", ".join(said), ", ".join(finding.defects), clip(note(finding), 1500)]
    return "; ".join(filter(None, [*parts, *new_words(result, finding), location(finding)]))
