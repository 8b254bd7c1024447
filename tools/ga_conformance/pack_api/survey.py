"""A survey: questions that depend on the build, and so have no answer at the pin.

A pack judges their answers against those that were accepted, or against the other side's.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from ga_conformance.pack_api.questions import Cells, Question

#: Keys of what is held of an answer that also say how a baseline stores it, so that branches which
#: change different skills merge. This one names the skill in whose files the answer goes.
FILED_UNDER = "filed_under"
#: A list of votes: each is a skill's name, perhaps with a space and a remark after it.
VOTES = "accepted_by"
#: After a merge, the skills that have not been asked for their vote since they changed.
UNKNOWN_VOTERS = "unknown_voters"


def voter_of(vote: str) -> str:
    return vote.partition(" ")[0]


class Turn(Enum):
    """Which way a surveyed answer has moved."""

    WORSE = auto()
    BETTER = auto()
    OTHER = auto()
    #: Another machine might have given the old value.
    TIE = auto()


class Move(NamedTuple):
    """One way in which a surveyed answer differs from what was held."""

    #: A key of what is held.
    cell: str
    turn: Turn
    #: What it is grouped by in a report. Of a turn for the better, what was wrong.
    topic: str
    note: str = ""
    #: If all that moved is whether one of GA's classes can handle the question, that class.
    can_handle_of: str = ""


class OverviewTable(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]


class Overview(NamedTuple):
    """A survey's own section of a report."""

    title: str
    sentences: Sequence[str]
    tables: Sequence[OverviewTable]


class Sources(NamedTuple):
    """What a survey makes its questions from."""

    #: For each implementation, the cells of its answer. The one under test is first.
    sides: Sequence[Callable[[Question], Cells]]
    #: What the baseline holds of a skill's answers.
    accepted: Callable[[str], Mapping[Question, Cells]]
    #: Up to so many of a prompt's variations.
    vary: Callable[[str, int], Sequence[str]]
    #: For each lesson, its prompts, each with the class that it was put to.
    lessons: Callable[[], Mapping[str, Mapping[str, str]]]
    #: The skill classes that GA had at the pin.
    pinned_classes: Collection[str]
    #: Whether the run reports by itself that a class is gone.
    is_missed: Callable[[str], bool]
    #: A template's prompts.
    expand: Callable[[str], Sequence[str]]
    #: Whether the answers are to be accepted, so that no question may be spared.
    is_accepting: bool


class Survey(Protocol):
    """A pack's questions for one run, and its judgement of their answers.

    A `side` is an index into `Sources.sides`.
    """

    def questions(self, skill: str) -> Iterable[Question]: ...

    def held(self, question: Question, cells: Cells, side: int = 0) -> Cells:
        """Return what is compared of an answer, and held in a baseline. It may be any JSON."""

    def is_former(self, question: Question) -> bool:
        """Whether it is asked only because the baseline holds it, so that `accept` drops it."""

    def is_spared(self, question: Question) -> bool:
        """Whether this run has no cause to ask it. What the baseline holds of it stays."""

    def moves(self, question: Question, was: Cells | None, cells: Cells) -> Iterable[Move]:
        """Say how an answer's cells differ from `was`, which is what was held, if anything."""

    def wrong_cells(self, question: Question, cells: Cells) -> Mapping[str, str]:
        """Return the cells of an answer that are wrong, each with a name for its fault."""

    def overview(self, answered: Mapping[Question, Cells]) -> Overview | None: ...
