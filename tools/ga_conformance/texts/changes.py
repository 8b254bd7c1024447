"""Changes of text, and the edits that they share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ga_conformance.contract.questions import Question


def question_order(question: Question) -> tuple[Any, ...]:
    """A sort key that tells every two questions apart."""
    skill, prompt, sets, radius = question
    return skill, prompt is None, prompt, sets is None, sets, radius is None, radius


class TextChange(NamedTuple):
    question: Question
    old: str
    new: str
    #: The old and the new values of the cells that were judged to have changed, as plain text.
    #: A part of the change that only trades the former's words for the latter's is accounted for.
    old_values: str = ""
    new_values: str = ""


class Piece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class Edit:
    """One edit, with every answer that has it. An answer may have several."""

    #: The edit as the first answer has it, with a few words around each part.
    pieces: Sequence[Piece]
    changes: Sequence[TextChange]
    #: Whether these few answers changed otherwise than the many like them.
    stands_out: bool = False

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys(change.question.skill for change in self.changes))
