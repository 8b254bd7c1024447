"""Reading a baseline of any format, with the answers that are kept beside it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ga_conformance.baseline.model import EVERYTHING, Accepted, Baseline, TextUse, Why, restored
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.suite.rows import SUITE_VERSION
from ga_conformance.suite.suite import Suite
from ga_conformance.support import shapes
from ga_conformance.support.errors import MergeConflict, UserError, unknown
from ga_conformance.support.files import read_text
from ga_conformance.support.yaml_nodes import Node, load_yaml, parse_yaml
from ga_conformance.texts import store

FORMAT = 2
LAST_KEY = "end"
TEXT_WORDS = {TextUse.COMPARED: "kept", TextUse.VARIES: "varies", TextUse.NOT_GIVEN: "none"}
#: What a skill's two files of answers are called in the baseline.
FILE_WORDS = ("listed", "spaces")
_SECTIONS = {1: ("fixed", "partly_fixed", "skipped", "changes"), 2: ("skills", "changes")}
_SKILL_KEYS = ("text", "answers", "defects", "skipped", "reviewed", "changes")
_CONFLICT = re.compile(
    r"^<{7}.*\n((?s:.*?))(?:^\|{7}.*\n(?s:.*?))?^={7}\n((?s:.*?))^>{7}.*\n?", re.MULTILINE
)


def answers_folder(baseline: Path) -> Path:
    return baseline.with_name(f"{baseline.stem}.answers")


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


def _add_skill(suite: Suite, baseline: Baseline, skill: str, node: Node) -> list[str]:
    """Returns the words for the files of answers that it should have."""
    fields = node.fields(f"skill '{skill}'", (), _SKILL_KEYS)
    if "text" in fields:
        word = fields["text"].typed(shapes.one_of(*TEXT_WORDS.values()), "'text'")
        baseline.seen[skill] = next(use for use in TEXT_WORDS if TEXT_WORDS[use] == word)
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
    words = shapes.list_of(shapes.one_of(*FILE_WORDS), "a list of: listed, spaces")
    return list(fields["answers"].typed(words, "'answers'")) if "answers" in fields else []


def _parse(suite: Suite, root: Node) -> tuple[Baseline, dict[str, list[str]]]:
    root.check_format("the baseline", FORMAT)
    number = root.mapping("the baseline").get("format")
    sections = _SECTIONS[number.typed(shapes.INTEGER, "'format'") if number else FORMAT]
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
    skills = fields["skills"].mapping("'skills'") if "skills" in fields else {}
    files = {skill: _add_skill(suite, baseline, skill, node) for skill, node in skills.items()}
    if "changes" in fields:
        _add_changes(baseline, fields["changes"])
    return baseline, {skill: words for skill, words in files.items() if words}


def _add_answers(baseline: Baseline, folder: Path, skill: str) -> None:
    kept = store.read_answers(folder, skill)
    baseline.answers[skill] = {question: restored(one, folder) for question, one in kept.items()}


def read_baseline(suite: Suite, path: Path, is_wanted: Callable[[str], bool] = bool) -> Baseline:
    """The answers of skills that are not wanted are left on disk."""
    baseline, files = _parse(suite, load_yaml(path))
    folder = answers_folder(path)
    for skill, words in files.items():
        for word, file in zip(FILE_WORDS, store.paths_of(folder, skill), strict=True):
            if word in words and not file.is_file():
                raise UserError(
                    f"{file} is missing, and {path} needs it. Commit, copy or rename the folder "
                    "together with the baseline, or run `accept` again"
                )
        if is_wanted(skill):
            _add_answers(baseline, folder, skill)
    return baseline


def _both_sides(suite: Suite, path: Path) -> tuple[Baseline, dict[str, list[str]]]:
    """All that either side of a merge has accepted."""
    text = read_text(path)
    (ours, files), (theirs, more_files) = (
        _parse(suite, parse_yaml(path, _CONFLICT.sub(rf"\g<{side}>", text))) for side in (1, 2)
    )
    for cause, cells in theirs.partly_fixed.items():
        ours.partly_fixed[cause] = cells | ours.partly_fixed.get(cause, {})
    ours.suite_version = max(ours.suite_version, theirs.suite_version)
    ours.fixed |= theirs.fixed
    ours.skipped |= theirs.skipped
    ours.vouched = theirs.vouched | ours.vouched
    ours.changes = theirs.changes | ours.changes
    ours.seen = theirs.seen | ours.seen
    return ours, files | more_files


def read_to_replace(suite: Suite, path: Path) -> Baseline:
    """For `accept`, which starts a baseline, resolves a merge and replaces missing answers."""
    if not (path.is_file() and path.stat().st_size):
        return Baseline(suite.version, path=path)
    try:
        baseline, files = _parse(suite, load_yaml(path))
    except MergeConflict:
        baseline, files = _both_sides(suite, path)
    for skill in files:
        with suppress(MergeConflict):
            _add_answers(baseline, answers_folder(path), skill)
    return baseline
