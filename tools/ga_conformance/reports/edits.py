"""What every format says of the edits to answers' text."""

import re
from collections.abc import Sequence
from itertools import groupby

from ga_conformance.reports.findings import look_alike
from ga_conformance.reports.wording import of_skills
from ga_conformance.support.text import count
from ga_conformance.texts.changes import Edit, Piece

STANDS_OUT = "Answers like it changed in another way."
PARTLY_JUDGED = "The old line is shown with the new values of the cells that were judged."
NOT_GATED = "Differences of text do not fail a diff; --text makes them red."
_MOST_PIECES = 19
_MOST_REMARKS = 4
_LONGEST_PIECE = 160


def title(edit: Edit) -> str:
    questions = [change.question for change in edit.changes]
    amount = of_skills(count(len(questions), "answer"), (q.owner for q in questions))
    return f"review{', stands out' * edit.stands_out}: an edit in {amount}"


def remarks(edit: Edit) -> list[str]:
    """What a reader might miss in it."""
    said = [STANDS_OUT] * edit.stands_out
    old = "".join(piece.text for piece in sides(edit.pieces)["old"])
    if any(part.strip() not in edit.changes[0].old for part in re.split("[…\n]", old)):
        said.append(PARTLY_JUDGED)
    for is_same, run in groupby(edit.pieces, lambda piece: piece.kind == "same"):
        old, new = ("".join(piece.text for piece in own) for own in sides(list(run)).values())
        said += [] if is_same else [look_alike(old, new)]
    return list(filter(None, dict.fromkeys(said)))[:_MOST_REMARKS]


def _shortened(piece: Piece) -> Piece:
    if len(piece.text) <= _LONGEST_PIECE:
        return piece
    half = _LONGEST_PIECE // 2
    return Piece(piece.kind, f"{piece.text[:half]} ... {piece.text[-half:]}")


def briefly(edit: Edit) -> tuple[list[Piece], bool]:
    """The edit's pieces at a length that suits a log, and whether a change was left out."""
    pieces = [_shortened(piece) for piece in edit.pieces[:_MOST_PIECES]]
    if len(edit.pieces) > _MOST_PIECES:
        # End between changes, and at the end of a line where there is one.
        unchanged = [at for at, piece in enumerate(pieces) if at and piece.kind == "same"]
        breaks = [at for at in unchanged if "\n" in pieces[at].text]
        if ends := breaks or unchanged:
            pieces[ends[-1] :] = [Piece("same", pieces[ends[-1]].text.partition("\n")[0])]
    changed = [[p for p in some if p.kind != "same"] for some in (pieces, edit.pieces)]
    return pieces, changed[0] != changed[1]


def sides(pieces: Sequence[Piece]) -> dict[str, list[Piece]]:
    return {
        "old": [piece for piece in pieces if piece.kind != "added"],
        "new": [piece for piece in pieces if piece.kind != "removed"],
    }
