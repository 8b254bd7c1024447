"""Parsing a baseline's YAML file, of any format. `read` then adds the answers that it names."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ga_conformance.baseline.model import EVERYTHING, Accepted, Baseline, Regression, TextUse, Why
from ga_conformance.baseline.store.folder import NO_DIGEST, FileId, FileKind
from ga_conformance.oracles.oracle import Cause
from ga_conformance.suite.suite import Suite
from ga_conformance.support import shapes
from ga_conformance.support.errors import unknown
from ga_conformance.support.yaml_nodes import Node

FORMAT = 4
LAST_KEY = "end"
TEXT_WORDS = {TextUse.COMPARED: "kept", TextUse.VARIES: "varies", TextUse.NOT_GIVEN: "none"}
#: Among the suites that ask a skill's listed answers: ours.
BUNDLED = "(bundled)"
#: Under `answers`, a key such as `of SomeSkill` has the files that are filed under that skill.
OF = "of "
_FIRST_SECTIONS = ("fixed", "partly_fixed", "skipped", "changes")
_LATER_SECTIONS = ("not_asked", "skills", "changes")
_SKILL_KEYS = (
    *("text", "gone", "suites", "answers", "defects", "skipped"),
    *("reviewed", "regressions", "changes"),
)
_ONLY_OURS = frozenset([""])


class Named(NamedTuple):
    """What a baseline says of one file in its folder."""

    #: Two, if the sides of a merge differ.
    digests: frozenset[str]
    #: The suites that ask its answers, as `AcceptedAnswer` names them. Format 2 does not say.
    suites: frozenset[str] | None


class Parsed(NamedTuple):
    #: It has no answers yet.
    baseline: Baseline
    files: dict[FileId, Named]
    #: Each skill's summaries, which are needed only if its answers are left unread.
    regressions: dict[str, list[Regression]]


def _values(node: Node) -> dict[str, str]:
    return {cell: value.text("a cell's value") for cell, value in node.mapping("cells").items()}


def _cause(suite: Suite, defect: str, skill: str, node: Node) -> Cause:
    """Refuse a defect that the skill cannot have. A user's own ticket, as `#12`, may be in any."""
    known = suite.every_defect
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


def _text_if_there(fields: Mapping[str, Node], key: str) -> str | None:
    return fields[key].text(f"'{key}'") if key in fields else None


def _intended(node: Node, reason: str, skill: str) -> Accepted:
    """Read a spec's intended value, which stands alone unless what it replaced is known."""
    if not isinstance(node.value, dict):
        return Accepted(Why.INTENDED, node.text("a cell's value"), reason, skill)
    fields = node.fields("a cell's value", ("now",), ("asked", "was"))
    was, asked = _text_if_there(fields, "was"), _text_if_there(fields, "asked") or ""
    return Accepted(Why.INTENDED, fields["now"].text("'now'"), reason, skill, was, asked)


def _add_changes(baseline: Baseline, node: Node, skill: str = "") -> None:
    for item in node.items("'changes'"):
        fields = item.fields("a change", ("reason", "cells"))
        reason = fields["reason"].text("'reason'")
        for value_id, value in fields["cells"].mapping("cells").items():
            if value_id in baseline.changes:
                raise value.error(f"duplicate cell '{value_id}'")
            baseline.changes[value_id] = _intended(value, reason, skill)


def _regression(node: Node) -> Regression:
    fields = node.fields("a regression", ("reason", "answers", "asked", "cell", "now"), ("was",))
    return Regression(
        reason=fields["reason"].text("'reason'"),
        answers=fields["answers"].typed(shapes.INTEGER, "'answers'"),
        asked=fields["asked"].text("'asked'"),
        cell=fields["cell"].text("'cell'"),
        was=_text_if_there(fields, "was"),
        now=fields["now"].text("'now'"),
    )


def _add_first_format(suite: Suite, baseline: Baseline, fields: dict[str, Node]) -> None:
    """Add the sections of format 1, which is arranged by defect and not by skill."""

    def entries(key: str, choices: Collection[str], noun: str) -> dict[str, Node]:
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
    fields = node.fields("a defect", (), ("vouched", "undone", "partly_fixed"))
    if "vouched" in fields:
        baseline.vouched[cause] = fields["vouched"].text("'vouched'")
    if "undone" in fields:
        baseline.undone[cause] = _regression(fields["undone"])
        baseline.open.add(cause)
    if "partly_fixed" in fields:
        baseline.partly_fixed[cause] = _values(fields["partly_fixed"])


def _digests(skill: str, node: Node, filed_under: str = "") -> Iterator[tuple[FileId, str]]:
    kinds = [kind.value for kind in FileKind]
    for key, entry in node.mapping("'answers'").items():
        if key in kinds:
            yield FileId(skill, FileKind(key), filed_under), entry.text("a digest")
        elif key.startswith(OF) and not filed_under:
            yield from _digests(skill, entry, key.removeprefix(OF))
        else:
            raise entry.error(unknown("key", key, kinds))


def _files(skill: str, fields: dict[str, Node]) -> dict[FileId, Named]:
    """Return the files that a skill's section names under `answers`."""
    node, suites = fields["answers"], None
    if isinstance(node.value, list):  # format 2 has no digests
        kinds = shapes.list_of(shapes.one_of("listed", "spaces"), "a list of: listed, spaces")
        digests = {FileId(skill, FileKind(k)): NO_DIGEST for k in node.typed(kinds, "'answers'")}
    else:
        digests, suites = dict(_digests(skill, node)), _ONLY_OURS
        if "suites" in fields:
            names = fields["suites"].typed(shapes.TEXTS, "'suites'")
            suites = frozenset("" if name == BUNDLED else name for name in names)
    # A user's suite has only listed answers, whose votes may be in any amendment.
    only_ours = (FileKind.SPACES, FileKind.PROBES, FileKind.ASKED)
    return {
        file: Named(frozenset([digest]), _ONLY_OURS if file.kind in only_ours else suites)
        for file, digest in digests.items()
    }


def _add_skill(suite: Suite, parsed: Parsed, skill: str, node: Node) -> None:
    baseline, fields = parsed.baseline, node.fields(f"skill '{skill}'", (), _SKILL_KEYS)
    if "text" in fields:
        word = fields["text"].typed(shapes.one_of(*TEXT_WORDS.values()), "'text'")
        baseline.text_uses[skill] = next(use for use in TEXT_WORDS if TEXT_WORDS[use] == word)
    if "gone" in fields:
        baseline.gone[skill] = fields["gone"].text("'gone'")
    if "answers" in fields:
        parsed.files.update(_files(skill, fields))
    if "defects" in fields:
        for name, state in fields["defects"].mapping("'defects'").items():
            _add_defect(baseline, _cause(suite, name, skill, state), state)
    if "skipped" in fields:
        baseline.skipped.update(_skipped(suite, skill, fields["skipped"]))
    if "reviewed" in fields:
        for value_id, value in _values(fields["reviewed"]).items():
            baseline.changes[value_id] = Accepted(Why.REVIEWED, value, "", skill)
    if "regressions" in fields:
        summaries = fields["regressions"].items("'regressions'")
        parsed.regressions[skill] = list(map(_regression, summaries))
    if "changes" in fields:
        _add_changes(baseline, fields["changes"], skill)


def _top_level(root: Node) -> dict[str, Node]:
    """Return the file's sections, unless it is newer than this release or cut short."""
    root.check_format("the baseline", FORMAT)
    number = root.mapping("the baseline").get("format")
    is_first = number is not None and number.typed(shapes.INTEGER, "'format'") == 1
    sections = _FIRST_SECTIONS if is_first else _LATER_SECTIONS
    fields = root.fields("the baseline", ("format", "suite_version"), (*sections, LAST_KEY))
    if LAST_KEY not in fields or fields[LAST_KEY].value != "baseline":
        raise root.error("the baseline is truncated: it lacks its last line, `end: baseline`")
    return fields


def parse(suite: Suite, root: Node) -> Parsed:
    """Return all that a baseline's YAML says, and refuse what is wrong in it by its line."""
    fields = _top_level(root)
    version = fields["suite_version"].typed(shapes.integer(1, 1_000_000), "'suite_version'")
    if version > suite.version:
        raise fields["suite_version"].error(
            f"the baseline is from suite version {version}, newer than {suite.version}; "
            "upgrade ga-conformance"
        )
    baseline = Baseline(version, path=root.path)
    parsed = Parsed(baseline, {}, {})
    _add_first_format(suite, baseline, fields)
    if "not_asked" in fields:
        baseline.not_asked.update(fields["not_asked"].typed(shapes.TEXTS, "'not_asked'"))
    if "skills" in fields:
        for skill, node in fields["skills"].mapping("'skills'").items():
            _add_skill(suite, parsed, skill, node)
    if "changes" in fields:
        _add_changes(baseline, fields["changes"])
    return parsed
