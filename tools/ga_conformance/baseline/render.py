"""The text of a baseline's YAML file, laid out so that Git can merge it.

Git takes changes on adjacent lines for a conflict. So each skill has a section, each of its
defects has a line whether fixed or not, and a blank line follows each of those and each digest.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ga_conformance.baseline.model import Accepted, Baseline, Regression, Why
from ga_conformance.baseline.parse import BUNDLED, FORMAT, LAST_KEY, OF, TEXT_WORDS
from ga_conformance.baseline.regressions import regressions_of
from ga_conformance.baseline.store.folder import FileId, FileKind
from ga_conformance.oracles.oracle import Cause
from ga_conformance.support.text import quoted

#: YAML allows no longer key on the line of its value.
_LONGEST_PLAIN_KEY = 1000

Digests = Mapping[FileId, str]


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[A-Za-z0-9][\w./-]*", text, re.ASCII) else quoted(text)


def _entry(key: str, value: str = "") -> list[str]:
    """Return the line `key: value`, or the two that YAML needs for a very long key."""
    name, rest = _scalar(key), f" {value}" if value else ""
    if len(name.encode()) < _LONGEST_PLAIN_KEY:
        return [f"{name}:{rest}"]
    return [f"? {name}", f":{rest}"]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def _block(key: str, lines: Iterable[str]) -> list[str]:
    """Return the lines under a key, or nothing if there are none."""
    body = _indented(lines)
    return [*_entry(key), *body] if body else []


def _list_item(lines: Iterable[str]) -> list[str]:
    first, *rest = lines
    return [f"- {first}", *_indented(rest)]


def _values(values: Mapping[str, str]) -> Iterator[str]:
    for value_id, value in sorted(values.items()):
        yield from _entry(value_id, _scalar(value))


def _regression(regression: Regression) -> Iterator[str]:
    for key, value in regression._asdict().items():
        if value is not None:
            yield from _entry(key, _scalar(str(value)))


def _intended_value(entry: Accepted) -> str:
    """Return a spec's new value, with its question and its old value if those are known."""
    if entry.was is None:
        return _scalar(entry.value)
    values = f"was: {_scalar(entry.was)}, now: {_scalar(entry.value)}"
    return f"{{asked: {_scalar(entry.asked)}, {values}}}" if entry.asked else f"{{{values}}}"


def _intended(changes: Mapping[str, Accepted]) -> Iterator[str]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for value_id, entry in sorted(changes.items()):
        if entry.why is Why.INTENDED:
            by_reason[entry.reason] += _entry(value_id, _intended_value(entry))
    for reason, lines in sorted(by_reason.items()):
        yield from _list_item([*_entry("reason", _scalar(reason)), *_block("cells", lines)])


def _defect(baseline: Baseline, cause: Cause) -> list[str]:
    if cause in baseline.fixed:
        return _entry(cause.defect, "fixed")
    details = []
    if cause in baseline.vouched:
        details += _entry("vouched", _scalar(baseline.vouched[cause]))
    if cause in baseline.undone:
        details += _block("undone", _regression(baseline.undone[cause]))
    details += _block("partly_fixed", _values(baseline.partly_fixed.get(cause, {})))
    return _block(cause.defect, details) or _entry(cause.defect, "open")


def _causes(baseline: Baseline) -> list[Cause]:
    with_details = {*baseline.vouched, *baseline.undone, *baseline.partly_fixed}
    return sorted(baseline.open | baseline.fixed | with_details)


def _defects(baseline: Baseline, skill: str) -> Iterator[str]:
    for cause in _causes(baseline):
        if cause.skill == skill:
            yield from _defect(baseline, cause)
            yield ""


def _skipped_cells(baseline: Baseline) -> dict[str, list[str]]:
    by_skill: dict[str, list[str]] = defaultdict(list)
    for topic in sorted(baseline.skipped):
        skill, _, cell = topic.rpartition(": ")
        by_skill[skill].append(cell)
    return by_skill


def _suites(baseline: Baseline, skill: str) -> set[str]:
    """Return the suites that ask a skill's listed answers."""
    if skill in baseline.unread:
        return set(baseline.unread[skill].suites)
    return {answer.suite for answer in baseline.answers.get(skill, {}).values() if answer.listed}


def _digests(skill: str, digests: Digests, filed_under: str) -> Iterator[str]:
    for kind in FileKind:
        if digest := digests.get(FileId(skill, kind, filed_under)):
            yield f"{kind}: {digest}"
            yield ""


def _files(skill: str, digests: Digests) -> Iterator[str]:
    yield from _digests(skill, digests, filed_under="")
    for owner in sorted({file.filed_under for file in digests if file.skill == skill} - {""}):
        yield from _block(OF + owner, _digests(skill, digests, owner))


def _section(baseline: Baseline, skill: str, digests: Digests) -> Iterator[str]:
    if skill in baseline.text_uses:
        yield f"text: {TEXT_WORDS[baseline.text_uses[skill]]}"
    if skill in baseline.gone:
        yield f"gone: {_scalar(baseline.gone[skill])}"
    if any(suites := _suites(baseline, skill)):
        yield f"suites: [{', '.join(_scalar(name or BUNDLED) for name in sorted(suites))}]"
    yield from _block("answers", _files(skill, digests))
    yield from _block("defects", _defects(baseline, skill))
    if skipped := _skipped_cells(baseline).get(skill):
        yield f"skipped: [{', '.join(map(_scalar, skipped))}]"
    if not skill:
        return  # the values that count for no skill have a section of their own, at the end
    changes = {key: entry for key, entry in baseline.changes.items() if entry.skill == skill}
    reviewed = {key: entry.value for key, entry in changes.items() if entry.why is Why.REVIEWED}
    yield from _block("reviewed", _values(reviewed))
    summaries = (_list_item(_regression(summary)) for summary in regressions_of(baseline, skill))
    yield from _block("regressions", (line for lines in summaries for line in lines))
    yield from _block("changes", _intended(changes))


def _lines(baseline: Baseline, digests: Digests) -> Iterator[str]:
    yield "# Written by `ga-conformance accept`. Review it like code."
    yield f"format: {FORMAT}"
    yield f"suite_version: {baseline.suite_version}"
    yield from _block("not_asked", (f"- {_scalar(skill)}" for skill in sorted(baseline.not_asked)))
    yield "skills:"
    skills = {*baseline.text_uses, *baseline.gone, *_skipped_cells(baseline)}
    skills.update(file.skill for file in digests)
    skills.update(cause.skill for cause in _causes(baseline))
    skills.update(entry.skill for entry in baseline.changes.values())
    for skill in sorted(skills):
        yield from _indented(_block(skill, _section(baseline, skill, digests)))
    of_no_skill = {key: entry for key, entry in baseline.changes.items() if not entry.skill}
    yield from _block("changes", _intended(of_no_skill))
    yield f"{LAST_KEY}: baseline"


def baseline_text(baseline: Baseline, digests: Digests | None = None) -> str:
    return "\n".join(_lines(baseline, digests or {})) + "\n"
