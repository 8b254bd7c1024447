"""What every format says of the edits to answers' text."""

from collections.abc import Iterable, Sequence

from ga_conformance.contract.questions import Question
from ga_conformance.reports.wording import of_skills
from ga_conformance.support.text import count
from ga_conformance.texts.changes import Edit, Piece

STANDS_OUT = "Answers like it changed in another way."
NOT_GATED = "Differences of text do not fail a diff; --text makes them red."
_MOST_PIECES = 19
_LONGEST_PIECE = 160


def answers_in(edits: Iterable[Edit]) -> dict[Question, None]:
    """Each answer once, though it may have several edits."""
    return dict.fromkeys(change.question for edit in edits for change in edit.changes)


def amount(edits: Iterable[Edit]) -> str:
    """As in `11 answers of SomeSkill`."""
    questions = answers_in(edits)
    return of_skills(count(len(questions), "answer"), (question.owner for question in questions))


def title(edit: Edit, gates: bool) -> str:
    status = ("review" if gates else "text differs") + (", stands out" * edit.stands_out)
    return f"{status}: an edit in {amount([edit])}"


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
