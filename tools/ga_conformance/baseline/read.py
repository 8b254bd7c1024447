"""Reading a baseline of any format, with the answers that are kept beside it."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from ga_conformance.baseline.answer_files import SkillFiles
from ga_conformance.baseline.asked import AskedFile
from ga_conformance.baseline.model import Baseline, Loss, TextUse, Unread
from ga_conformance.baseline.parse import Named, Parsed, parse
from ga_conformance.baseline.store import folder as store
from ga_conformance.baseline.store import transaction
from ga_conformance.baseline.store.folder import NO_DIGEST, FileId, FileKind, Lost
from ga_conformance.baseline.store.stored import Kept
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import MergeConflict, UserError
from ga_conformance.support.files import read_text
from ga_conformance.support.yaml_nodes import load_yaml, parse_yaml

_CONFLICT = re.compile(
    r"^<{7}.*\n(?P<ours>(?s:.*?))(?:^\|{7}.*\n(?s:.*?))?^={7}\n(?P<theirs>(?s:.*?))^>{7}.*\n?",
    re.MULTILINE,
)

_Files = Mapping[FileId, Named]


def old_answers_folder(baseline: Path) -> Path:
    """Return the folder of a baseline of format 2, which `ga.linux` and `ga.windows` shared."""
    return baseline.with_name(f"{baseline.stem}.answers")


def answers_folder(baseline: Path) -> Path:
    if baseline.suffix == ".yaml":
        return old_answers_folder(baseline)
    return baseline.with_name(f"{baseline.name}-answers")


def _folder_of(path: Path, named: Named) -> Path:
    return old_answers_folder(path) if NO_DIGEST in named.digests else answers_folder(path)


def _check_is_there(path: Path, file: FileId, named: Named) -> None:
    if not (place := _folder_of(path, named) / file.name).is_file():
        raise Lost(
            f"{place} is missing, and {path} needs it. Commit, copy or rename the folder together "
            "with the baseline, or run `accept` again"
        )


def _check_no_conflict(path: Path, file: FileId, named: Named) -> None:
    if len(named.digests) > 1:
        raise Lost(f"{answers_folder(path) / file.name}: both sides of the merge have changed it")


def _add_asked(parsed: Parsed, path: Path, check_digests: bool) -> None:
    """Add the records of what was asked, which are left unread.

    A skill whose record is lost or in conflict counts as never accepted whole, so that nothing of
    it is spared until it is asked again.
    """
    baseline, folder = parsed.baseline, answers_folder(path)
    for file, named in parsed.files.items():
        if file.kind is not FileKind.ASKED:
            continue
        try:
            _check_is_there(path, file, named)
            _check_no_conflict(path, file, named)
            if check_digests:
                store.check_digest(folder, file, named.digests)
        except Lost as error:
            baseline.losses.append(Loss(file.skill, str(error), named.suites))
            baseline.not_asked.add(file.skill)
        else:
            baseline.asked[file.skill] = AskedFile(folder, file, min(named.digests))
            baseline.not_asked.discard(file.skill)


def _read_spaces(path: Path, files: _Files) -> Iterator[tuple[Question, Kept]]:
    for file, named in files.items():
        if file.kind is FileKind.SPACES:
            yield from store.read_answers(_folder_of(path, named), file, named.digests)


def _read_skill(baseline: Baseline, path: Path, skill: str, files: _Files, lean: bool) -> None:
    """Add the answers in those of a skill's files that can be read, and a loss for each other.

    A file that the baseline does not name is a loss too. If its line was deleted, or lost in a
    merge, the answers in it would otherwise go unguarded.
    """
    gathered = SkillFiles(texts_on_disk=lean)
    for file, named in files.items():
        try:
            _check_is_there(path, file, named)
            gathered.read(_folder_of(path, named), file, named.digests)
            _check_no_conflict(path, file, named)
        except Lost as error:
            baseline.losses.append(Loss(skill, str(error), named.suites))
    folder, names = answers_folder(path), {file.name for file in files}
    for name in store.names_on_disk(folder, skill):
        if name not in names:
            why = f"{folder / name} holds answers that {path} does not name; restore both from "
            baseline.losses.append(Loss(skill, f"{why}version control, or run `accept`", None))
    if answers := gathered.answers():
        baseline.answers[skill] = answers
    if probes := gathered.probes():
        baseline.probes[skill] = probes
    if lean:
        baseline.readers[skill] = partial(_read_spaces, path, files)


def _leave_unread(parsed: Parsed, path: Path, skill: str, files: _Files) -> None:
    """Keep what is needed to write a skill's section again, if all its files are there."""
    digests, suites = {}, set[str]()
    for file, named in files.items():
        try:
            _check_is_there(path, file, named)
        except Lost as error:
            parsed.baseline.losses.append(Loss(skill, str(error), named.suites))
        digests[file] = min(named.digests)
        if file.kind in (FileKind.LISTED, FileKind.NOTES):
            suites.update(named.suites or ())
    regressions = parsed.regressions.get(skill, [])
    parsed.baseline.unread[skill] = Unread(digests, frozenset(suites), regressions)


def _add_answers(parsed: Parsed, path: Path, is_wanted: Callable[[str], bool], lean: bool) -> None:
    by_skill: dict[str, dict[FileId, Named]] = defaultdict(dict)
    for file, named in parsed.files.items():
        if file.kind is not FileKind.ASKED:
            by_skill[file.skill][file] = named
    for skill, use in parsed.baseline.text_uses.items():
        if use is TextUse.COMPARED:
            by_skill.setdefault(skill, {})
    for skill, files in by_skill.items():
        # A baseline that may be written again cannot carry over a file that has no digest.
        must_be_rewritten = not lean and any(NO_DIGEST in named.digests for named in files.values())
        if is_wanted(skill) or must_be_rewritten:
            _read_skill(parsed.baseline, path, skill, files, lean)
        elif files:
            _leave_unread(parsed, path, skill, files)


def _every_skill(skill: str) -> bool:
    return True


def read_baseline(
    suite: Suite, path: Path, is_wanted: Callable[[str], bool] = _every_skill, lean: bool = False
) -> Baseline:
    """Read a baseline, and refuse it if any of its files is lost.

    The answers of skills that are not wanted are left on disk. If `lean`, so are the texts of the
    spaces, which a `check` seldom needs; such a baseline cannot be written.
    """
    if path.name:
        transaction.recover(path, answers_folder(path))
    if not os.path.lexists(path):
        raise UserError(
            f"{path}: this baseline does not exist. To start it, run `ga-conformance accept` on a "
            "build that you trust"
        )
    version = transaction.version_of(path)
    parsed = parse(suite, load_yaml(path))
    parsed.baseline.version = version
    _add_answers(parsed, path, is_wanted, lean)
    _add_asked(parsed, path, check_digests=False)
    if parsed.baseline.losses:
        raise UserError(parsed.baseline.losses[0].why)
    return parsed.baseline


def _either(ours: Named, theirs: Named) -> Named:
    if ours.suites is None or theirs.suites is None:
        return Named(ours.digests | theirs.digests, None)
    return Named(ours.digests | theirs.digests, ours.suites | theirs.suites)


def _both_sides(suite: Suite, path: Path) -> Parsed:
    """Return all that either side of a merge has accepted. Where they differ, ours wins."""
    text = read_text(path)
    merged = parse(suite, parse_yaml(path, _CONFLICT.sub(r"\g<ours>", text)))
    other = parse(suite, parse_yaml(path, _CONFLICT.sub(r"\g<theirs>", text)))
    ours, theirs = merged.baseline, other.baseline
    for cause, values in theirs.partly_fixed.items():
        ours.partly_fixed[cause] = values | ours.partly_fixed.get(cause, {})
    ours.suite_version = max(ours.suite_version, theirs.suite_version)
    ours.fixed |= theirs.fixed
    ours.not_asked |= theirs.not_asked
    ours.skipped |= theirs.skipped
    ours.vouched = theirs.vouched | ours.vouched
    ours.undone = theirs.undone | ours.undone
    ours.changes = theirs.changes | ours.changes
    ours.text_uses = theirs.text_uses | ours.text_uses
    ours.gone = theirs.gone | ours.gone
    for file, named in other.files.items():
        merged.files[file] = _either(merged.files.get(file, named), named)
    return merged


def read_to_replace(suite: Suite, path: Path) -> Baseline:
    """Read a baseline for `accept`, which may start one, resolve a merge or replace lost answers.

    So a file that is not there gives an empty baseline, a conflict gives both its sides, and what
    is lost is listed in `losses`.
    """
    transaction.recover(path, folder := answers_folder(path))
    version = transaction.version_of(path)
    if version and not path.stat().st_size and store.holds_answers(folder):
        raise UserError(f"{path} is empty, but {folder} is not; restore the file, or delete it")
    if not (version and path.stat().st_size):
        return Baseline(suite.version, path=path, version=version)
    try:
        parsed = parse(suite, load_yaml(path))
    except MergeConflict:
        parsed = _both_sides(suite, path)
    parsed.baseline.version = version
    _add_answers(parsed, path, _every_skill, lean=False)
    _add_asked(parsed, path, check_digests=True)
    return parsed.baseline
