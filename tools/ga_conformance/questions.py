"""Questions, answers and greetings: what passes between the suite and an implementation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Cells = Mapping[str, Any]


class Question(NamedTuple):
    skill: str
    prompt: str | None = None
    sets: tuple[tuple[int, ...], ...] | None = None
    radius: int | None = None

    @property
    def owner(self) -> str:
        """The skill behind the question: `delta` for `delta.token` too."""
        return self.skill.partition(".")[0]

    @property
    def subject(self) -> str:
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
    cells: Cells
    raw: str | None = None


class Failure(NamedTuple):
    """No usable answer: a crash, a time-out, or a reply that cannot be read."""

    cause: str
    raw: str | None = None

    def __str__(self) -> str:
        return self.cause if self.raw is None else f"{self.cause}; raw text: {self.raw}"


Reply = Answer | Failure


@dataclass(frozen=True)
class Greeting:
    name: str
    skills: Mapping[str, tuple[str, ...]]
    meta: Mapping[str, Any] = field(default_factory=dict)
