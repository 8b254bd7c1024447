"""Which changes are certainly for the worse. What is not proved here is left for review."""

from functools import lru_cache

from ga_conformance.pack_api.questions import ANSWERED, Cells, Question
from ga_conformance.pack_api.skill import MISSTATEMENTS
from ga_conformance.packs.icv.model import delta, neighbors, path
from ga_conformance.packs.icv.model.hints import DELTA, hinted_at_the_pin
from ga_conformance.packs.icv.model.proof import deltas, hints, neighbor_lists, paths, sets
from ga_conformance.packs.icv.model.proof.subject import Subject, token_is_misbuilt

_CHORD_SKILLS = {
    "delta": (delta.SKILL, deltas.is_false),
    "path": (path.SKILL, paths.is_false),
    "neighbors": (neighbors.SKILL, neighbor_lists.is_false),
}


def disproves(question: Question, cells: Cells, cell: str) -> bool:
    if cell in ("confidence", "can_handle", "prompts"):
        return False
    if cell == MISSTATEMENTS and cells.get(cell):
        return True
    if question.skill in _CHORD_SKILLS:
        return _chord_answer_is_false(question, cells, cell)
    if cell not in cells:
        return False
    if question.skill == "hints":
        return hints.loses_a_right_hint(question.prompt or "", cells)
    if question.sets is not None:
        return sets.is_false(question, cells, cell)
    return token_is_misbuilt(question.prompt or "", cells[cell])


def decides(question: Question) -> bool:
    if question.skill not in _CHORD_SKILLS:
        return question.sets is not None
    return Subject(_CHORD_SKILLS[question.skill][0], question, {}).is_certain


def _is_for_another_skill(question: Question) -> bool:
    """The delta skill answers about any two chords, and may well learn to stand back."""
    prompt = question.prompt or ""
    if question.skill != "delta" or DELTA in hinted_at_the_pin(prompt):
        return False
    return path.SKILL.phrasing.is_on_topic(prompt) or "transpos" in prompt.lower()


@lru_cache(maxsize=1)  # it is asked once for each cell that the refusal lacks
def _must_be_answered(question: Question) -> bool:
    subject = Subject(_CHORD_SKILLS[question.skill][0], question, {})
    return subject.was_answered_rightly and not _is_for_another_skill(question)


def _chord_answer_is_false(question: Question, cells: Cells, cell: str) -> bool:
    if cells.get("outcome", ANSWERED) != ANSWERED:
        return _must_be_answered(question)
    if cells.get(cell) is None or cell == MISSTATEMENTS:
        return False
    skill, is_false = _CHORD_SKILLS[question.skill]
    subject = Subject(skill, question, cells)
    if cell in ("outcome", "chords"):
        return subject.is_misnamed
    if cell in ("notes", "vectors"):
        return not any(subject.agrees(cell, masks) for masks in subject.possible(cell))
    return all(is_false(cell, cells, masks) for masks in subject.possible(cell))
