"""Writing a baseline so that Git can merge it.

Git takes changes on adjacent lines for a conflict. So each skill has a section, each of its
defects has a line whether fixed or not, and a blank line follows each of those and each digest.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from ga_conformance.baseline.asked import AskedFile
from ga_conformance.baseline.model import Accepted, Baseline, Why
from ga_conformance.baseline.read import (
    BUNDLED,
    FORMAT,
    LAST_KEY,
    TEXT_WORDS,
    answers_folder,
)
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.store import folder as store
from ga_conformance.store import transaction
from ga_conformance.store.folder import ASKED, LISTED, SPACES
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import write_text
from ga_conformance.support.limits import MB, TEXT_FILE_BYTES
from ga_conformance.support.text import quoted
from ga_conformance.support.yaml_nodes import parse_yaml

#: YAML allows no longer key on the line of its value.
_LONGEST_PLAIN_KEY = 1000

#: Of the files of answers, by skill and kind.
_Digests = Mapping[str, Mapping[str, str]]


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[A-Za-z0-9][\w./-]*", text, re.ASCII) else quoted(text)


def _key(text: str, indent: str) -> str:
    key = _scalar(text)
    return (
        f"{indent}{key}:"
        if len(key.encode()) < _LONGEST_PLAIN_KEY
        else f"{indent}? {key}\n{indent}:"
    )


def _values(cells: Mapping[str, str], indent: str) -> Iterator[str]:
    return (f"{_key(cell, indent)} {_scalar(value)}" for cell, value in sorted(cells.items()))


def _intended(changes: Mapping[str, Accepted], indent: str) -> Iterator[str]:
    by_reason: dict[str, dict[str, str]] = defaultdict(dict)
    for cell, change in changes.items():
        if change.why is Why.INTENDED:
            by_reason[change.reason][cell] = change.value
    if by_reason:
        yield f"{indent}changes:"
    for reason, cells in sorted(by_reason.items()):
        yield f"{indent}  - reason: {_scalar(reason)}"
        yield f"{indent}    cells:"
        yield from _values(cells, f"{indent}      ")


def _defect(baseline: Baseline, cause: Cause) -> Iterator[str]:
    key = _key(cause.defect, " " * 6)
    if cause in baseline.fixed or not (cause in baseline.vouched or cause in baseline.partly_fixed):
        yield f"{key} {'fixed' if cause in baseline.fixed else 'open'}"
        return
    yield key
    if cause in baseline.vouched:
        yield f"        vouched: {_scalar(baseline.vouched[cause])}"
    if cause in baseline.partly_fixed:
        yield "        partly_fixed:"
        yield from _values(baseline.partly_fixed[cause], " " * 10)


def _causes(baseline: Baseline) -> list[Cause]:
    return sorted({*baseline.open, *baseline.fixed, *baseline.vouched, *baseline.partly_fixed})


def _skipped(baseline: Baseline) -> list[list[str]]:
    return sorted(entry.rsplit(": ", 1) for entry in baseline.skipped)


def _section(baseline: Baseline, skill: str, digests: Mapping[str, str]) -> Iterator[str]:
    yield _key(skill, "  ")
    if skill in baseline.text_uses:
        yield f"    text: {TEXT_WORDS[baseline.text_uses[skill]]}"
    if skill in baseline.gone:
        yield f"    gone: {_scalar(baseline.gone[skill])}"
    suites = {answer.suite for answer in baseline.answers.get(skill, {}).values() if answer.listed}
    suites.update(baseline.unread[skill][1] if skill in baseline.unread else ())
    if any(suites):
        yield f"    suites: [{', '.join(_scalar(name or BUNDLED) for name in sorted(suites))}]"
    if digests:
        yield "    answers:"
    for kind, digest in digests.items():
        yield from (f"      {kind}: {digest}", "")
    if causes := [cause for cause in _causes(baseline) if cause.skill == skill]:
        yield "    defects:"
    for cause in causes:
        yield from _defect(baseline, cause)
        yield ""
    if skipped := [_scalar(cell) for owner, cell in _skipped(baseline) if owner == skill]:
        yield f"    skipped: [{', '.join(skipped)}]"
    changes = {cell: change for cell, change in baseline.changes.items() if change.skill == skill}
    if reviewed := {cell: c.value for cell, c in changes.items() if c.why is Why.REVIEWED}:
        yield "    reviewed:"
        yield from _values(reviewed, " " * 6)
    yield from _intended(changes, "    ")


def _lines(baseline: Baseline, digests: _Digests) -> Iterator[str]:
    yield "# Written by `ga-conformance accept`. Review it like code."
    yield f"format: {FORMAT}"
    yield f"suite_version: {baseline.suite_version}"
    if baseline.not_asked:
        yield "not_asked:"
        yield from (f"  - {_scalar(skill)}" for skill in sorted(baseline.not_asked))
    yield "skills:"
    skills = {*baseline.text_uses, *baseline.gone, *digests}
    skills.update(cause.skill for cause in _causes(baseline))
    skills.update(skill for skill, _ in _skipped(baseline))
    skills.update(change.skill for change in baseline.changes.values() if change.skill)
    for skill in sorted(skills):
        yield from _section(baseline, skill, digests.get(skill, {}))
    yield from _intended({cell: c for cell, c in baseline.changes.items() if not c.skill}, "")
    yield f"{LAST_KEY}: baseline"


def baseline_text(baseline: Baseline, digests: _Digests | None = None) -> str:
    return "\n".join(_lines(baseline, digests or {})) + "\n"


def _answer_files(folder: Path, baseline: Baseline) -> tuple[_Digests, dict[str, bytes | None]]:
    """The digests of all its files, and those that are to be written or removed."""
    digests: dict[str, dict[str, str]] = defaultdict(dict)
    digests.update({skill: dict(kinds) for skill, (kinds, _) in baseline.unread.items()})
    files: dict[str, bytes | None] = {}
    for skill, answers in baseline.answers.items():
        for kind in (LISTED, SPACES):
            file = store.path_of(folder, skill, kind)
            if own := {q: a.stored() for q, a in answers.items() if a.listed == (kind == LISTED)}:
                digests[skill][kind], data = store.rendered(folder, skill, kind, own)
                files |= {file.name: data} if data else {}
            elif os.path.lexists(file):
                files[file.name] = None
    unwanted = {file.name for file in store.asked_files(folder)}
    for skill, record in baseline.asked.items():
        name = store.path_of(folder, skill, ASKED).name
        unwanted.discard(name)
        if isinstance(record, AskedFile) and record.folder == folder:
            digests[skill][ASKED] = record.digest
            continue
        asked = record.asked if isinstance(record, AskedFile) else record
        digests[skill][ASKED], data = store.rendered_asked(folder, skill, asked.as_json())
        if data is not None:
            files[name] = data
    files |= dict.fromkeys(unwanted)
    return digests, files | store.files_for_git(folder, bool(digests))


def write_baseline(path: Path, baseline: Baseline) -> None:
    """All of it or none, and only if it can be read, and nobody has written one meanwhile."""
    folder = answers_folder(path)
    digests, files = _answer_files(folder, baseline)
    content = baseline_text(baseline, digests).encode(errors="backslashreplace")
    if len(content) > TEXT_FILE_BYTES:
        raise UserError(
            f"{path} was not written: it would be larger than the limit of "
            f"{TEXT_FILE_BYTES // MB} MB. Shorten the reason, or give some specs a baseline of "
            "their own"
        )
    parse_yaml(path, content.decode())
    if not path.exists() or path.is_file():
        transaction.replace(path, content, folder, files, baseline.version)
    elif digests:
        raise UserError(f"{path}: cannot keep answers beside it, as it is no ordinary file")
    else:
        write_text(path, content.decode())
