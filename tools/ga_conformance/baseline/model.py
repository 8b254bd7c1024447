"""The baseline: what has been accepted about an implementation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.contract.questions import TEXT, Question
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.support.errors import UserError
from ga_conformance.texts.changes import Kept

#: In place of a cell's name: every cell of a skill.
EVERYTHING = "everything"


def topic_of(skill: str, cell: str) -> str:
    """As `skipped` names a cell."""
    return f"{skill}: {'text' if cell == TEXT else cell}"


class TextUse(StrEnum):
    COMPARED = "compared"
    #: There is text, but no baseline or other side holds any to compare it with.
    NOT_KEPT = "not kept"
    VARIES = "varies"
    NOT_GIVEN = "not given"


class Why(StrEnum):
    """Why a baseline holds one cell's value."""

    PARTLY_FIXED = "partly fixed"
    REVIEWED = "reviewed"
    INTENDED = "intended"
    #: Nothing else says what it should be.
    NOTED = "noted"


class Accepted(NamedTuple):
    why: Why
    value: str
    reason: str = ""
    #: For a spec's value, the skill that it is filed under.
    skill: str = ""


class AcceptedAnswer(NamedTuple):
    text: str | None
    cells: Mapping[str, Accepted]
    #: Whether people should be able to read it in a pull request.
    listed: bool
    #: The user's suite that asks it; none if one of ours does.
    suite: str = ""
    #: Whether this text was read, and gave just the pin's cells.
    as_at_pin: bool = False

    def stored(self) -> Kept:
        notes: dict[str, Any] = {"suite": self.suite} if self.suite else {}
        if self.as_at_pin:
            notes["as_at_pin"] = True
        if self.cells:
            notes["accepted"] = {name: cell[:3] for name, cell in sorted(self.cells.items())}
        return Kept(self.text, notes, self.listed)


_NO_CELLS: Mapping[str, Accepted] = {}


def restored(kept: Kept, folder: Path) -> AcceptedAnswer:
    as_at_pin, suite = kept.cells.get("as_at_pin") is True, str(kept.cells.get("suite", ""))
    if "accepted" not in kept.cells:
        return AcceptedAnswer(kept.text, _NO_CELLS, kept.listed, suite, as_at_pin)
    try:
        cells = {
            name: Accepted(Why(why), str(value), str(reason))
            for name, (why, value, reason) in kept.cells["accepted"].items()
        }
    except (ValueError, TypeError, AttributeError):
        raise UserError(
            f"{folder}: an answer's accepted cells are damaged; restore the folder from version "
            "control, or delete it and run `accept` again"
        ) from None
    return AcceptedAnswer(kept.text, cells, kept.listed, suite, as_at_pin)


@dataclass
class Baseline:
    suite_version: int
    #: Defects that are proved to be wholly gone from a skill.
    fixed: set[Cause] = field(default_factory=set)
    #: Those that are gone on the maintainer's word, with their reason.
    vouched: dict[Cause, str] = field(default_factory=dict)
    #: Those that are on their way, with the specs' values that are fixed so far.
    partly_fixed: dict[Cause, dict[str, str]] = field(default_factory=dict)
    #: `skill: cell` for each cell that the implementation cannot show.
    skipped: set[str] = field(default_factory=set)
    #: The specs' values that were reviewed or are intended, by id.
    changes: dict[str, Accepted] = field(default_factory=dict)
    #: Each skill that it has seen, with what it holds of that skill's text.
    seen: dict[str, TextUse] = field(default_factory=dict)
    answers: dict[str, dict[Question, AcceptedAnswer]] = field(default_factory=dict)
    #: Defects that are still there. A line for each keeps two branches' fixes apart in the file.
    open: set[Cause] = field(default_factory=set)
    path: Path | None = field(default=None, compare=False)

    def answer_to(self, question: Question) -> AcceptedAnswer | None:
        of_skill = self.answers.get(question.skill)
        return of_skill.get(question) if of_skill else None
