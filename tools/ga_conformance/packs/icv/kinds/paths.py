"""Tables of paths: what the answer says, beside what its sets show."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv.kinds.notation import NOTHING, from_cell, joined, listed_set, reading
from ga_conformance.support import shapes
from ga_conformance.support.text import count
from ga_conformance.theory.search import sets_expanded
from ga_conformance.theory.sets import mask_of, set_distance, vector_of

Path = list[list[int]]


def _moves(path: Path) -> list[tuple[int, int]]:
    return list(pairwise(map(mask_of, path)))


def _common_notes(first: int, second: int) -> int:
    return (first & second).bit_count()


def _the_answer_says(ask: Ask, question: Question) -> str:
    path = ask(question, "path")
    if path is None:
        return NOTHING
    if not path:
        reason = ask(question, "no_path_reason")
        if reason != "unspecified":
            return f"No path: {reason}"
        return f"No path found within {ask(question, 'max_steps')} steps"
    steps, moves = ask(question, "steps_said"), ask(question, "moves_said")
    if steps is None or moves is None or steps == moves:
        said = [count(n, noun) for n, noun in ((steps, "step"), (moves, "move")) if n is not None]
        return ", ".join(said) or "no count"
    return f"{count(steps, 'step')} total ({count(moves, 'intermediate move')})"


def _path_row(row: Inputs) -> Mapping[str, Column]:
    question = Question("path", row["prompt"])

    def per_move(measure: Callable[[int, int], int]) -> Column:
        return from_cell(
            question, "path", lambda p: joined((measure(*m) for m in _moves(p)), ",") or NOTHING
        )

    return {
        "pair": lambda ask: reading(ask, question),
        "notes": from_cell(question, "notes", lambda sets: joined(map(len, sets), ", ")),
        "the answer says": lambda ask: _the_answer_says(ask, question),
        "moves": from_cell(question, "path", lambda path: len(_moves(path))),
        "L1 per move": per_move(set_distance),
        "common notes": per_move(_common_notes),
        "same vector": from_cell(
            question, "path", lambda p: sum(vector_of(a) == vector_of(b) for a, b in _moves(p))
        ),
    }


def _expansions(row: Inputs) -> Mapping[str, Column]:
    question = Question("path", row["prompt"])

    def expanded(ask: Ask) -> str:
        """No skill shows this. As in the lesson, it is worked out from the search's rule."""
        if ask(question, "path") != []:
            return NOTHING
        if ask(question, "no_path_reason") == "sizes-differ":
            return "0"
        limit = ask(question, "max_steps")
        return str(
            sets_expanded(mask_of(ask(question, "notes")[0]), 99 if limit is None else limit)
        )

    return {
        "pair": lambda ask: reading(ask, question),
        "sets expanded": expanded,
        "sets of that size": from_cell(question, "notes", lambda s: math.comb(12, len(s[0]))),
        "size": from_cell(question, "notes", lambda sets: len(sets[0])),
        "sets scanned": lambda ask: str(sum(math.comb(12, size) for size in range(13))),
    }


def _path_step(row: Inputs) -> Mapping[str, Column]:
    question, step = Question("path", row["prompt"]), row["step"]

    def move(path: Path) -> str:
        if not 0 < step < len(path):
            return ""
        before, after = _moves(path)[step - 1]
        return f"L1 {set_distance(before, after)}, common notes {_common_notes(before, after)}"

    return {**listed_set(question, "path", step), "move": from_cell(question, "path", move)}


KINDS = {
    "paths": TableKind({"prompt": shapes.TEXT}, _path_row),
    "expansions": TableKind({"prompt": shapes.TEXT}, _expansions),
    "path-steps": TableKind({"prompt": shapes.TEXT, "step": shapes.integer(0, 99)}, _path_step),
}
