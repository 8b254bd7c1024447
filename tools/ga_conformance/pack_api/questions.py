"""Questions, answers and greetings: what passes between the suite and an implementation."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Final, NamedTuple

from ga_conformance.pack_api.tools import RESULT, is_tool, spelt_out

Cells = Mapping[str, Any]

ANSWERED, DECLINED, UNPARSED = "answered", "declined", "unparsed"


class _Unread(Enum):
    UNREAD = "unread"


#: The value of a cell that could not be read from the answer's text.
UNREAD: Final = _Unread.UNREAD


#: These stand in a spec's column for the text and the data of an answer, as if they were cells.
TEXT, DATA = BESIDE_THE_CELLS = "(text)", "(data)"


def is_refusal(cells: Cells) -> bool:
    return cells.get("outcome") in (DECLINED, UNPARSED)


def stopped_answering(cell: str, was: object, now: object) -> bool:
    return cell == "outcome" and was == ANSWERED and now in (DECLINED, UNPARSED)


class Question(NamedTuple):
    """What one skill is asked: a prompt, some pitch-class sets, or nothing but its name."""

    skill: str
    prompt: str | None = None
    sets: tuple[tuple[int, ...], ...] | None = None
    radius: int | None = None

    @property
    def owner(self) -> str:
        """The skill behind the question: `X` for `X.examples` too."""
        return self.skill if is_tool(self.skill) else self.skill.partition(".")[0]

    @property
    def subject(self) -> str:
        """The prompt or the sets, as a report shows them."""
        if self.sets is None:
            return self.prompt or ""
        sets = " ".join("{" + ",".join(map(str, notes)) + "}" for notes in self.sets)
        return sets if self.radius is None else f"{sets} radius {self.radius}"

    def as_json(self) -> dict[str, Any]:
        pairs = zip(self._fields, self, strict=True)
        return {key: value for key, value in pairs if value is not None}

    def __str__(self) -> str:
        return f"{self.skill}: {self.subject}" if self.subject else self.skill


class Answer(NamedTuple):
    """What an implementation replied: its cells and, if it gives one, its text."""

    cells: Cells
    #: The text that a user would read. `text` adds the next three to it.
    raw: str | None = None
    evidence: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    #: Any JSON value.
    data: Any = None
    #: Where cells are read from the text: those that the implementation states itself instead.
    stated: tuple[str, ...] = ()

    @property
    def says_its_data(self) -> bool:
        """Whether its text is its Data spelt out, as a tool's is, so that one stands for both."""
        raw = self.raw or ""
        return raw.startswith(RESULT) and raw == spelt_out(self.data)

    @property
    def text(self) -> str | None:
        """The whole answer as it is kept and compared, with the same line ends on every system."""
        if self.raw is None:
            return None
        if not (self.evidence or self.assumptions or self.data is not None or "\r" in self.raw):
            return self.raw
        extras = [f"Evidence: {line}" for line in self.evidence]
        extras += [f"Assumption: {line}" for line in self.assumptions]
        if self.data is not None and not self.says_its_data:
            extras.append(f"Data: {json.dumps(self.data, ensure_ascii=False, sort_keys=True)}")
        return "\n".join([self.raw, *extras]).replace("\r\n", "\n")


class Failure(NamedTuple):
    """No answer at all: a crash, a time-out, or a reply that breaks the protocol."""

    cause: str
    raw: str | None = None
    #: Whether the fault is in our own part of the bridge, or in a tool that it was given.
    is_ours: bool = False

    def __str__(self) -> str:
        return self.cause if self.raw is None else f"{self.cause}; raw text: {self.raw}"


Reply = Answer | Failure


@dataclass(frozen=True)
class Greeting:
    """What an implementation says of itself, above all its skills and the cells of each."""

    name: str
    skills: Mapping[str, tuple[str, ...]]
    meta: Mapping[str, Any] = field(default_factory=dict)


def question_order(question: Question) -> tuple[Any, ...]:
    """Return a sort key that tells every two questions apart."""
    skill, prompt, sets, radius = question
    return skill, prompt is None, prompt, sets is None, sets, radius is None, radius
