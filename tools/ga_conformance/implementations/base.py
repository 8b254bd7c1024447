"""The interface that every implementation has."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import Protocol, Self

from ga_conformance.pack_api.questions import Answer, Cells, Greeting, Question, Reply

Replies = Generator[Reply, None, None]


class KnownAnswers(Protocol):
    def digest_of(self, question: Question) -> bytes:
        """Of the whole text of an answer that has been read before; empty if there is none."""

    def answer(self, question: Question, stated: Cells) -> Answer:
        """That answer, with the cells that do not come from its text."""


class Implementation(ABC):
    def __init__(self, name: str, greeting: Greeting) -> None:
        #: As the user wrote it.
        self.name = name
        self.greeting = greeting
        self.notices: list[str] = list(greeting.meta.get("notices", ()))
        #: Faults that belong to no one question. They make a run fail.
        self.problems: list[str] = []
        #: For a recording, the version of the suite that made it. Later questions are not in it.
        self.recorded_with: int | None = None

    @abstractmethod
    def ask(self, questions: Sequence[Question]) -> Replies:
        """One reply for each question, in order, as each is ready."""

    def ask_knowing(self, questions: Sequence[Question], known: KnownAnswers | None) -> Replies:
        """As `ask`. One that reads its cells from a text may spare itself those that are known."""
        return self.ask(questions)

    def ask_again(self, questions: Sequence[Question]) -> list[Reply]:
        """The replies of a second run, to see what varies from one to the next."""
        return list(self.ask(questions))

    def shows(self, skill: str) -> tuple[str, ...]:
        return self.greeting.skills.get(skill, ())

    def holds(self, question: Question) -> bool:
        """False if it is known beforehand that this question will get no answer."""
        return True

    def close(self, at_once: bool = False) -> None:  # noqa: B027
        """Release what is held, without waiting if `at_once`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        self.close(at_once=error is not None)
