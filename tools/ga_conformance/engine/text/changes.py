"""The two versions of an answer's text, and the pieces in which a report shows their difference."""

from typing import Literal, NamedTuple

from ga_conformance.pack_api.questions import Question


class TextChange(NamedTuple):
    question: Question
    old: str
    new: str


class Piece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str
