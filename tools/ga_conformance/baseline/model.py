"""The baseline: what has been accepted about an implementation."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from ga_conformance.baseline.asked import (
    LAST_UNRECORDED_VERSION,
    NOTHING_ASKED,
    Asked,
    AskedFile,
    asked_by_old_baseline,
)
from ga_conformance.contract.questions import BESIDE_THE_CELLS, Cells, Question
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.store.folder import Lost
from ga_conformance.store.stored import Kept
from ga_conformance.support.text import digest_of

#: In place of a cell's name: every cell of a skill.
EVERYTHING = "everything"
#: In place of a text that was left in its file.
ON_DISK = "(the accepted text)"


def topic_of(skill: str, cell: str) -> str:
    """As `skipped` names a cell."""
    return f"{skill}: {'text' if cell in BESIDE_THE_CELLS else cell}"


class TextUse(StrEnum):
    COMPARED = "compared"
    #: There is text, but no baseline or other side holds any to compare it with.
    NOT_KEPT = "not kept"
    #: In a baseline, only from format 2, which kept no text of such a skill.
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
    #: Of a survey's answer, what later ones are compared with.
    held: Cells = MappingProxyType({})
    #: Of a text that is `ON_DISK`.
    digest: bytes = b""

    def has_text(self, text: str | None) -> bool:
        """Whether it holds just this text, letter for letter."""
        if self.digest:
            return text is ON_DISK or (text is not None and digest_of(text) == self.digest)
        return self.text == text

    def stored(self) -> Kept:
        assert not self.digest
        notes: dict[str, Any] = {"suite": self.suite} if self.suite else {}
        if self.as_at_pin:
            notes["as_at_pin"] = True
        if self.held:
            notes["held"] = self.held
        if self.cells:
            notes["accepted"] = {name: cell[:3] for name, cell in sorted(self.cells.items())}
        return Kept(self.text, notes, self.listed)


def _restored(notes: Mapping[str, Any], listed: bool) -> tuple[Any, ...]:
    cells = {
        name: Accepted(Why(why), str(value), str(reason))
        for name, (why, value, reason) in notes.get("accepted", {}).items()
    }
    as_at_pin = notes.get("as_at_pin") is True
    return cells, listed, str(notes.get("suite", "")), as_at_pin, dict(notes.get("held", {}))


def restored(kept: Iterable[tuple[Question, Kept]], file: Path) -> dict[Question, AcceptedAnswer]:
    answers, last = {}, None
    try:
        for question, (text, notes, listed, digest) in kept:
            if notes is not last:  # thousands in a row have the same
                last, rest = notes, _restored(notes, listed)
            answers[question] = AcceptedAnswer._make((ON_DISK if digest else text, *rest, digest))
    except (ValueError, TypeError, AttributeError):
        raise Lost(
            f"{file}: an answer's accepted cells are damaged; restore the file from version "
            "control, or run `accept` again"
        ) from None
    return answers


class Loss(NamedTuple):
    """Accepted answers that cannot be read."""

    skill: str
    why: str
    #: The suites that asked them, as `AcceptedAnswer` names them. None if that is not known.
    suites: frozenset[str] | None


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
    text_uses: dict[str, TextUse] = field(default_factory=dict)
    answers: dict[str, dict[Question, AcceptedAnswer]] = field(default_factory=dict)
    #: Defects that are still there. A line for each keeps two branches' fixes apart in the file.
    open: set[Cause] = field(default_factory=set)
    #: Skills that it has seen and that are meant to be gone, with the reason.
    gone: dict[str, str] = field(default_factory=dict)
    #: For each skill that was accepted whole, what was asked of it. `asked_of` reads these.
    asked: dict[str, Asked | AskedFile] = field(default_factory=dict)
    #: Skills that the suite had, but that were never accepted whole.
    not_asked: set[str] = field(default_factory=set)
    path: Path | None = field(default=None, compare=False)
    #: For `accept`: the file's version when it was read, and what it names that could not be read.
    version: str | None = field(default=None, compare=False)
    losses: list[Loss] = field(default_factory=list, compare=False)
    #: For each skill with texts that are `ON_DISK`, a way to read them.
    readers: dict[str, Callable[[], Iterable[tuple[Question, Kept]]]] = field(
        default_factory=dict, compare=False
    )
    #: For each skill whose answers were not read, the digests of its files and the suites that ask.
    unread: dict[str, tuple[dict[str, str], frozenset[str]]] = field(
        default_factory=dict, compare=False
    )
    _asked_by_old: dict[str, Asked] = field(default_factory=dict, compare=False, init=False)

    def note_asked(self, skill: str, asked: Asked) -> None:
        """Record what a whole `check` asks of a skill, which is now accepted whole."""
        self.asked[skill] = asked
        self.not_asked.discard(skill)

    def recorded_asked(self, skill: str) -> Asked | None:
        """Return the baseline's own record of what was asked of a skill, if it has one."""
        record = self.asked.get(skill)
        return record.asked if isinstance(record, AskedFile) else record

    def asked_of(self, skill: str) -> Asked | None:
        """Return what was asked of a skill when it was accepted. Nothing else of it gates.

        None means that the skill was never accepted whole, so that all of it gates against the
        pin. Nothing was asked of a skill that is newer than the baseline.
        """
        if (recorded := self.recorded_asked(skill)) is not None:
            return recorded
        if self.suite_version <= LAST_UNRECORDED_VERSION:
            if skill not in self._asked_by_old:
                held = self.answers.get(skill, {})
                self._asked_by_old[skill] = asked_by_old_baseline(self.suite_version, skill, held)
            return self._asked_by_old[skill]
        return None if skill in self.not_asked else NOTHING_ASKED

    def has_text(self, skill: str) -> bool:
        return any(answer.text is not None for answer in self.answers.get(skill, {}).values())

    def answer_to(self, question: Question) -> AcceptedAnswer | None:
        of_skill = self.answers.get(question.skill)
        return of_skill.get(question) if of_skill else None
