"""The symptom of each catalogued defect."""

import re
from functools import lru_cache

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.set_relations.answers import is_equivalent
from ga_conformance.packs.set_relations.claims import EITHER_OPERATION
from ga_conformance.packs.set_relations.prompts import SET, Asked, asked_in
from ga_conformance.theory.set_notation import parse_set
from ga_conformance.theory.sets import AGGREGATE, mask_of, notes_of, set_class

#: The wording and the notation that GA is known to take.
_USUAL_WORDING = rf"{SET} and {SET} (?:are |belong to )?(?:the )?(?:same|equivalent|related)"
_USUAL_NOTATION = r"[\[{]?[0-9][0-9, ]*[\]}]?"


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    asked = asked_in(question.prompt or "")
    if asked is None:
        return NO_FIXES
    if cell == "outcome":
        return NO_FIXES if cells[cell] == ANSWERED else _refusal(asked)
    if cell == MISSTATEMENTS:
        whole = [name for name, s in zip("AB", asked[:2], strict=True) if parse_set(s) == AGGREGATE]
        if whole and cells[cell] == [f"a wrong vector for set {name}" for name in whole]:
            return frozenset({"set-aggregate-vector"})
        is_known = cells[cell] == [EITHER_OPERATION] and cells.get("relation") == "I"
        return frozenset({"set-either-operation"} if is_known else ())
    relation = _misread_relation(asked.wording, asked.relation, cells.get("relation"))
    if cell == "relation":
        return relation
    first, second = parse_set(asked.first), parse_set(asked.second)
    if first is None or second is None:
        return NO_FIXES
    blamed = NO_FIXES
    last = _last_number(asked.first)
    if last and cells.get("sets") in (None, _listed(last, second)):
        first, blamed = last, frozenset({"set-read-from-last-number"})
    if cell == "equivalent":
        applied = cells["relation"] if relation else asked.relation
        return (
            blamed | relation if cells[cell] == is_equivalent(applied, first, second) else NO_FIXES
        )
    follows = cell == "sets" or cells[cell] == _listed(set_class(first), set_class(second))
    return blamed if follows else NO_FIXES


def _listed(*masks: int) -> list[list[int]]:
    return [list(notes_of(mask)) for mask in masks]


def _last_number(written: str) -> int | None:
    """What is left of a set that is read from its end: `4` of `0-1-4`, `5` of `t,0,5`."""
    tail = re.search(r"[-–ZzteTEAB],? ?([0-9][0-9, ]*)[\]}]?$", written)
    if tail is None:
        return None
    return mask_of(map(int, tail[1])) if tail[1].isdigit() else parse_set(tail[1])


def _refusal(asked: Asked) -> Fixes:
    causes = {
        "set-wording-declined": not re.search(_USUAL_WORDING, asked.wording),
        "set-notation-declined": not all(re.fullmatch(_USUAL_NOTATION, s) for s in asked[:2]),
    }
    return frozenset(defect for defect, applies in causes.items() if applies)


@lru_cache(maxsize=1024)
def _misread_relation(wording: str, asked: str, applied: str | None) -> Fixes:
    if applied == "TI" != asked:
        if not re.search(r"\bunder (?:transposition|inversion)", wording):
            return frozenset({"set-relation-needs-under"})
        if not re.search(r"(?:set|class) under", wording):
            return frozenset({"set-relation-unread"})
    if (asked, applied) == ("TI", "T") and "under transposition" in wording:
        return frozenset({"set-second-relation-dropped"})
    if (asked, applied) == ("TI", "I") and re.search("under (?:inversion|t-i)", wording):
        return frozenset({"set-second-relation-dropped"})
    return NO_FIXES
