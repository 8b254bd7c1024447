"""Reading a baseline of any format, with the answers that are kept beside it."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ga_conformance.baseline.asked import AskedFile
from ga_conformance.baseline.model import (
    EVERYTHING,
    Accepted,
    Baseline,
    Loss,
    TextUse,
    Why,
    restored,
)
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.store import folder as store
from ga_conformance.store import transaction
from ga_conformance.store.folder import ASKED, LISTED, NO_DIGEST, SPACES, Lost
from ga_conformance.suite.rows import SUITE_VERSION
from ga_conformance.suite.suite import Suite
from ga_conformance.support import shapes
from ga_conformance.support.errors import MergeConflict, UserError, unknown
from ga_conformance.support.files import read_text
from ga_conformance.support.yaml_nodes import Node, load_yaml, parse_yaml

FORMAT = 4
LAST_KEY = "end"
TEXT_WORDS = {TextUse.COMPARED: "kept", TextUse.VARIES: "varies", TextUse.NOT_GIVEN: "none"}
#: Among the suites that ask a skill's listed answers: ours.
BUNDLED = "(bundled)"
_SECTIONS = {
    1: ("fixed", "partly_fixed", "skipped", "changes"),
    2: ("not_asked", "skills", "changes"),
}
_SKILL_KEYS = ("text", "gone", "suites", "answers", "defects", "skipped", "reviewed", "changes")
_CONFLICT = re.compile(
    r"^<{7}.*\n((?s:.*?))(?:^\|{7}.*\n(?s:.*?))?^={7}\n((?s:.*?))^>{7}.*\n?", re.MULTILINE
)


class _File(NamedTuple):
    """What a baseline says of one file of answers."""

    #: Two, if the sides of a merge differ.
    digests: frozenset[str]
    suites: frozenset[str] | None


#: By skill and kind.
_Files = dict[tuple[str, str], _File]


def old_answers_folder(baseline: Path) -> Path:
    """That of format 2, which `ga.linux` and `ga.windows` shared."""
    return baseline.with_name(f"{baseline.stem}.answers")


def answers_folder(baseline: Path) -> Path:
    if baseline.suffix == ".yaml":
        return old_answers_folder(baseline)
    return baseline.with_name(f"{baseline.name}-answers")


def _values(node: Node) -> dict[str, str]:
    return {cell: value.text("a cell's value") for cell, value in node.mapping("cells").items()}


def _cause(suite: Suite, defect: str, skill: str, node: Node) -> Cause:
    known = suite.defects
    if re.fullmatch(r"#[0-9]+", defect):
        return Cause(defect, skill)
    if defect not in known:
        raise node.error(unknown("defect", defect, known))
    if skill not in known[defect].skills:
        raise node.error(unknown(f"skill of {defect},", skill, known[defect].skills))
    return Cause(defect, skill)


def _skipped(suite: Suite, skill: str, node: Node) -> Iterator[str]:
    cells = [*suite.packs.skill(skill).cells, "text", EVERYTHING]
    for cell in node.typed(shapes.TEXTS, "the skipped cells"):
        if cell not in cells and skill in suite.packs.skills:
            raise node.error(unknown("cell", cell, cells))
        yield f"{skill}: {cell}"


def _add_changes(baseline: Baseline, node: Node, skill: str = "") -> None:
    for item in node.items("'changes'"):
        entry = item.fields("a change", ("reason", "cells"))
        reason = entry["reason"].text("'reason'")
        for cell, value in _values(entry["cells"]).items():
            if cell in baseline.changes:
                raise entry["cells"].mapping("cells")[cell].error(f"duplicate cell '{cell}'")
            baseline.changes[cell] = Accepted(Why.INTENDED, value, reason, skill)


def _add_first_format(suite: Suite, baseline: Baseline, fields: dict[str, Node]) -> None:
    def entries(key: str, choices: object, noun: str) -> dict[str, Node]:
        assert isinstance(choices, dict)
        return fields[key].fields(f"'{key}'", (), choices, noun=noun) if key in fields else {}

    defects = suite.defects
    for name, node in entries("fixed", defects, "defect").items():
        skills = node.typed(shapes.TEXTS, "the skills")
        baseline.fixed.update(_cause(suite, name, skill, node) for skill in skills)
    for name, node in entries("partly_fixed", defects, "defect").items():
        skills = defects[name].skills
        unfixed = (skill for skill in skills if Cause(name, skill) not in baseline.fixed)
        baseline.partly_fixed[Cause(name, next(unfixed, skills[0]))] = _values(node)
    for skill, node in entries("skipped", suite.packs.skills, "skill").items():
        baseline.skipped.update(_skipped(suite, skill, node))


def _add_defect(baseline: Baseline, cause: Cause, node: Node) -> None:
    if isinstance(node.value, str):
        state = node.typed(shapes.one_of("open", "fixed"), f"the state of {cause.defect}")
        (baseline.fixed if state == "fixed" else baseline.open).add(cause)
        return
    fields = node.fields("a defect", (), ("vouched", "partly_fixed"))
    if "vouched" in fields:
        baseline.vouched[cause] = fields["vouched"].text("'vouched'")
    if "partly_fixed" in fields:
        baseline.partly_fixed[cause] = _values(fields["partly_fixed"])


def _files(skill: str, fields: dict[str, Node]) -> _Files:
    if "answers" not in fields:
        return {}
    node = fields["answers"]
    if isinstance(node.value, list):  # format 2
        kinds = shapes.list_of(shapes.one_of(LISTED, SPACES), "a list of: listed, spaces")
        digests, suites = dict.fromkeys(node.typed(kinds, "'answers'"), NO_DIGEST), None
    else:
        entries = node.fields("'answers'", (), (LISTED, SPACES, ASKED))
        digests = {kind: entry.text("a digest") for kind, entry in entries.items()}
        names = (
            fields["suites"].typed(shapes.TEXTS, "'suites'") if "suites" in fields else [BUNDLED]
        )
        suites = frozenset("" if name == BUNDLED else name for name in names)
    return {
        (skill, kind): _File(frozenset([digest]), suites if kind == LISTED else frozenset([""]))
        for kind, digest in digests.items()
    }


def _add_skill(suite: Suite, baseline: Baseline, skill: str, node: Node) -> _Files:
    fields = node.fields(f"skill '{skill}'", (), _SKILL_KEYS)
    if "text" in fields:
        word = fields["text"].typed(shapes.one_of(*TEXT_WORDS.values()), "'text'")
        baseline.text_uses[skill] = next(use for use in TEXT_WORDS if TEXT_WORDS[use] == word)
    if "gone" in fields:
        baseline.gone[skill] = fields["gone"].text("'gone'")
    if "defects" in fields:
        for name, state in fields["defects"].mapping("'defects'").items():
            _add_defect(baseline, _cause(suite, name, skill, state), state)
    if "skipped" in fields:
        baseline.skipped.update(_skipped(suite, skill, fields["skipped"]))
    if "reviewed" in fields:
        for cell, value in _values(fields["reviewed"]).items():
            baseline.changes[cell] = Accepted(Why.REVIEWED, value, "", skill)
    if "changes" in fields:
        _add_changes(baseline, fields["changes"], skill)
    return _files(skill, fields)


def _parse(suite: Suite, root: Node) -> tuple[Baseline, _Files]:
    root.check_format("the baseline", FORMAT)
    number = root.mapping("the baseline").get("format")
    sections = _SECTIONS[min(number.typed(shapes.INTEGER, "'format'") if number else FORMAT, 2)]
    fields = root.fields("the baseline", ("format", "suite_version"), (*sections, LAST_KEY))
    if LAST_KEY not in fields or fields[LAST_KEY].value != "baseline":
        raise root.error("the baseline is truncated: it lacks its last line, `end: baseline`")
    version = fields["suite_version"].typed(SUITE_VERSION, "'suite_version'")
    if version > suite.version:
        raise fields["suite_version"].error(
            f"the baseline is from suite version {version}, newer than {suite.version}; "
            "upgrade ga-conformance"
        )
    baseline = Baseline(version, path=root.path)
    _add_first_format(suite, baseline, fields)
    if "not_asked" in fields:
        baseline.not_asked.update(fields["not_asked"].typed(shapes.TEXTS, "'not_asked'"))
    skills = fields["skills"].mapping("'skills'") if "skills" in fields else {}
    files: _Files = {}
    for skill, node in skills.items():
        files |= _add_skill(suite, baseline, skill, node)
    if "changes" in fields:
        _add_changes(baseline, fields["changes"])
    return baseline, files


def _missing(file: Path, path: Path) -> Lost:
    return Lost(
        f"{file} is missing, and {path} needs it. Commit, copy or rename the folder together with "
        "the baseline, or run `accept` again"
    )


def _add_asked(baseline: Baseline, path: Path, files: _Files, check_now: bool) -> None:
    """Add the records of what was asked. They are left unread; `check_now` checks their digests.

    A skill whose record is lost or in conflict counts as never accepted whole, so that nothing of
    it is spared until it is asked again.
    """
    folder = answers_folder(path)
    for (skill, kind), (digests, suites) in files.items():
        if kind != ASKED:
            continue
        file, record = store.path_of(folder, skill, kind), AskedFile(folder, skill, min(digests))
        try:
            if len(digests) > 1:
                raise Lost(f"{file}: both sides of the merge have changed it")
            if not file.is_file():
                raise _missing(file, path)
            if check_now:
                record.check()
        except Lost as error:
            baseline.losses.append(Loss(skill, str(error), suites))
            baseline.not_asked.add(skill)
        else:
            baseline.asked[skill] = record
            baseline.not_asked.discard(skill)


def _add_answers(
    baseline: Baseline,
    path: Path,
    files: _Files,
    is_wanted: Callable[[str], bool],
    lean: bool = False,
) -> None:
    """The listed come last: if both files hold a question, the answer that people saw wins."""
    kept = [skill for skill, use in baseline.text_uses.items() if use is TextUse.COMPARED]
    for skill in dict.fromkeys([*(skill for skill, kind in files if kind != ASKED), *kept]):
        for kind in (SPACES, LISTED):
            digests, suites = files.get((skill, kind), _File(frozenset(), None))
            is_old = digests == {NO_DIGEST}
            folder = old_answers_folder(path) if is_old else answers_folder(path)
            file = store.path_of(folder, skill, kind)
            try:
                if digests and not file.is_file():
                    raise _missing(file, path)
                if is_wanted(skill) and (digests or file.is_file()):
                    read = partial(store.read_answers, folder, skill, kind, digests)
                    answers = restored(read(digests_only=lean), file)
                    if lean and kind == SPACES:
                        baseline.readers[skill] = read
                    if baseline.answers.setdefault(skill, answers) is not answers:
                        baseline.answers[skill] |= answers
                elif digests:
                    kinds, asking = baseline.unread.get(skill, ({}, frozenset()))
                    kinds = {kind: min(digests), **kinds}
                    baseline.unread[skill] = kinds, (suites or asking) if kind == LISTED else asking
                if len(digests) > 1:
                    raise Lost(f"{file}: both sides of the merge have changed it")
            except Lost as error:
                baseline.losses.append(Loss(skill, str(error), suites))


def read_baseline(
    suite: Suite, path: Path, is_wanted: Callable[[str], bool] = bool, lean: bool = False
) -> Baseline:
    """The answers of skills that are not wanted are left on disk; if `lean`, the spaces' texts."""
    if path.name:
        transaction.recover(path, answers_folder(path))
    if not os.path.lexists(path):
        raise UserError(
            f"{path}: this baseline does not exist. To start it, run `ga-conformance accept` on a "
            "build that you trust"
        )
    version = transaction.version_of(path)
    baseline, files = _parse(suite, load_yaml(path))
    baseline.version = version
    _add_answers(baseline, path, files, is_wanted, lean)
    _add_asked(baseline, path, files, check_now=False)
    if baseline.losses:
        raise UserError(baseline.losses[0].why)
    return baseline


def _both_sides(suite: Suite, path: Path) -> tuple[Baseline, _Files]:
    """All that either side of a merge has accepted."""
    text = read_text(path)
    (ours, files), (theirs, more_files) = (
        _parse(suite, parse_yaml(path, _CONFLICT.sub(rf"\g<{side}>", text))) for side in (1, 2)
    )
    for cause, cells in theirs.partly_fixed.items():
        ours.partly_fixed[cause] = cells | ours.partly_fixed.get(cause, {})
    ours.suite_version = max(ours.suite_version, theirs.suite_version)
    ours.fixed |= theirs.fixed
    ours.not_asked |= theirs.not_asked
    ours.skipped |= theirs.skipped
    ours.vouched = theirs.vouched | ours.vouched
    ours.changes = theirs.changes | ours.changes
    ours.text_uses = theirs.text_uses | ours.text_uses
    ours.gone = theirs.gone | ours.gone
    for key, (digests, suites) in more_files.items():
        own = files.setdefault(key, more_files[key])
        files[key] = _File(digests | own.digests, suites and own.suites and suites | own.suites)
    return ours, files


def read_to_replace(suite: Suite, path: Path) -> Baseline:
    """For `accept`, which starts a baseline, resolves a merge and replaces lost answers."""
    transaction.recover(path, folder := answers_folder(path))
    version = transaction.version_of(path)
    if version and not path.stat().st_size and store.holds_answers(folder):
        raise UserError(f"{path} is empty, but {folder} is not; restore the file, or delete it")
    if not (version and path.stat().st_size):
        return Baseline(suite.version, path=path, version=version)
    try:
        baseline, files = _parse(suite, load_yaml(path))
    except MergeConflict:
        baseline, files = _both_sides(suite, path)
    _add_answers(baseline, path, files, bool)
    _add_asked(baseline, path, files, check_now=True)
    baseline.version = version
    return baseline
