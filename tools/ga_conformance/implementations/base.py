"""The interface that every implementation has."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import Protocol, Self

from ga_conformance.pack_api.code import BuildCode, Terms
from ga_conformance.pack_api.questions import Answer, Cells, Greeting, Question, Reply

Replies = Generator[Reply, None, None]


class KnownAnswers(Protocol):
    """Answers that were read in an earlier run, so that the same text need not be read again."""

    def digest_of(self, question: Question) -> bytes:
        """Return the digest of the known answer's whole text, which is empty if none is known."""

    def answer(self, question: Question, stated: Cells) -> Answer:
        """Return the known answer, with today's values of the cells that are not in its text."""


class Implementation(ABC):
    """Something that answers questions. Use it in a `with` block, as it may hold processes."""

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
        """Yield one reply for each question, in order, as each is ready."""

    def ask_knowing(self, questions: Sequence[Question], known: KnownAnswers | None) -> Replies:
        """Ask as `ask` does. A subclass may use `known` to avoid reading a text again."""
        return self.ask(questions)

    def ask_again(self, questions: Sequence[Question]) -> list[Reply]:
        """Ask a second time, to see which replies vary from one run to the next."""
        return list(self.ask(questions))

    def ask_a_few_of_each(self, questions: Sequence[Question]) -> list[Reply]:
        """Ask a few questions of each of many skills. A subclass may have a quicker way."""
        return list(self.ask(questions))

    def shows(self, skill: str) -> tuple[str, ...]:
        """Return the cells that it declares for a skill. There are none if it lacks the skill."""
        return self.greeting.skills.get(skill, ())

    def may_answer(self, question: Question) -> bool:
        """Return False if it is known beforehand that this question will get no answer."""
        return True

    def code(self) -> BuildCode | None:
        """Return its skills' fingerprints, or None if we cannot look inside it."""
        return None

    def terms(self, skill: str) -> Terms | None:
        """Return what a skill's probes are made from, or None if we cannot look inside it."""
        return None

    def close(self, at_once: bool = False) -> None:  # noqa: B027
        """Release what is held, without waiting if `at_once`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        self.close(at_once=error is not None)
