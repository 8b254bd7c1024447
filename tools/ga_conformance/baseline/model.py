"""The baseline: what has been accepted about an implementation."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ga_conformance.baseline.asked import (
    LAST_UNRECORDED_VERSION,
    NOTHING_ASKED,
    Asked,
    AskedFile,
    asked_by_old_baseline,
)
from ga_conformance.baseline.store.folder import FileId
from ga_conformance.baseline.store.stored import Kept
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.questions import BESIDE_THE_CELLS, Cells, Question
from ga_conformance.support.text import digest_of

#: In place of a cell's name: every cell of a skill.
EVERYTHING = "everything"
#: In place of a text that was left in its file.
ON_DISK = "(the accepted text)"


def topic_of(skill: str, cell: str) -> str:
    """Return the name that a cell has in `Baseline.skipped`."""
    return f"{skill}: {'text' if cell in BESIDE_THE_CELLS else cell}"


class TextUse(StrEnum):
    """What is done with the text of a skill's answers."""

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
    #: It is a regression, which was accepted with a reason.
    INTENDED = "intended"
    #: The pin's answer is not known, so nothing else says what the value should be.
    NOTED = "noted"


class Accepted(NamedTuple):
    """The value that a baseline holds for one cell of an answer, or for one of a spec's values."""

    why: Why
    value: str
    reason: str = ""
    #: For a spec's value, the skill that it is filed under.
    skill: str = ""
    #: For a regression, the value that it replaced. Formats before 4 do not say.
    was: str | None = None
    #: For a regression in a spec's value, its question, unless it is a total of many.
    asked: str = ""


class AcceptedAnswer(NamedTuple):
    """What a baseline holds of the answer to one question."""

    text: str | None
    #: Only those cells that neither the pin nor a whole fix accounts for.
    cells: Mapping[str, Accepted]
    #: Whether people should be able to read it in a pull request.
    listed: bool
    #: The user's suite that asks it; none if one of ours does.
    suite: str = ""
    #: Whether this text was read, and gave just the pin's cells.
    as_at_pin: bool = False
    #: Of a survey's answer or a probe's, what later ones are compared with.
    held: Cells = MappingProxyType({})
    #: The digest of a text that is `ON_DISK`.
    digest: bytes = b""

    def has_text(self, text: str | None) -> bool:
        """Whether it holds just this text, letter for letter."""
        if self.digest:
            return text is ON_DISK or (text is not None and digest_of(text) == self.digest)
        return self.text == text


class Regression(NamedTuple):
    """Some answers that were accepted though they got worse, with one cell as a sample."""

    reason: str
    answers: int
    asked: str
    cell: str
    #: None if the value that it replaced is not known.
    was: str | None
    now: str


class Unread(NamedTuple):
    """What is needed to write a skill's section again, though its answers were not read."""

    digests: dict[FileId, str]
    #: The suites that ask its listed answers.
    suites: frozenset[str]
    regressions: list[Regression]


class Loss(NamedTuple):
    """Accepted answers that cannot be read."""

    skill: str
    why: str
    #: The suites that asked them, as `AcceptedAnswer` names them. None if that is not known.
    suites: frozenset[str] | None


@dataclass
class Baseline:
    """All that has been accepted about an implementation since the pin.

    The fields from `path` on say how it was read, and are no part of what it holds.
    """

    suite_version: int
    #: Defects that are proved to be wholly gone from a skill.
    fixed: set[Cause] = field(default_factory=set)
    #: Those that are gone on the maintainer's word, with their reason.
    vouched: dict[Cause, str] = field(default_factory=dict)
    #: Those that are on their way, with the specs' values that are fixed so far.
    partly_fixed: dict[Cause, dict[str, str]] = field(default_factory=dict)
    #: Those whose accepted fix was given up, until they are wholly fixed again.
    undone: dict[Cause, Regression] = field(default_factory=dict)
    #: `skill: cell` for each cell that the implementation cannot show.
    skipped: set[str] = field(default_factory=set)
    #: The specs' values that were reviewed or are intended, by id.
    changes: dict[str, Accepted] = field(default_factory=dict)
    #: Each skill that it has seen, with what it holds of that skill's text.
    text_uses: dict[str, TextUse] = field(default_factory=dict)
    answers: dict[str, dict[Question, AcceptedAnswer]] = field(default_factory=dict)
    #: Each skill's probes. No answer at the pin stands behind one, so all its cells are `held`.
    probes: dict[str, dict[Question, AcceptedAnswer]] = field(default_factory=dict)
    #: Defects that are still there. A line for each keeps two branches' fixes apart in the file.
    open: set[Cause] = field(default_factory=set)
    #: Skills that it has seen and that are meant to be gone, with the reason.
    gone: dict[str, str] = field(default_factory=dict)
    #: For each skill that was accepted whole, what was asked of it. `asked_of` reads these.
    asked: dict[str, Asked | AskedFile] = field(default_factory=dict)
    #: Skills that the suite had, but that were never accepted whole.
    not_asked: set[str] = field(default_factory=set)
    path: Path | None = field(default=None, compare=False)
    #: A digest of the file as it was read, by which `accept` notices another writer.
    version: str | None = field(default=None, compare=False)
    #: The files that it names and that could not be read. Only `accept` goes on with any.
    losses: list[Loss] = field(default_factory=list, compare=False)
    #: For each skill with texts that are `ON_DISK`, a way to read them.
    readers: dict[str, Callable[[], Iterable[tuple[Question, Kept]]]] = field(
        default_factory=dict, compare=False
    )
    #: The skills whose answers were not read.
    unread: dict[str, Unread] = field(default_factory=dict, compare=False)
    _asked_by_old: dict[str, Asked] = field(default_factory=dict, compare=False, init=False)

    @property
    def holds_only_spec_values(self) -> bool:
        """Whether it is of suite version 1, which compared no cell that a spec did not name."""
        return self.suite_version == 1

    @property
    def gates_everything(self) -> bool:
        """Whether it would say what it asked, but no skill has been accepted whole in it yet."""
        return self.suite_version > LAST_UNRECORDED_VERSION and not self.asked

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
