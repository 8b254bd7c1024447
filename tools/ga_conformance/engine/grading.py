"""Say whether an answer is right, whatever it was before. A mark is no verdict."""

from enum import StrEnum
from typing import NamedTuple

from ga_conformance.engine.answers import Answers, readable
from ga_conformance.engine.compare import Assessed
from ga_conformance.oracles.oracle import Faults
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import Cells, Question, is_refusal
from ga_conformance.pack_api.skill import Skill


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    REFUSED = "refused"
    #: We know no right answer, or cannot read this one for certain.
    UNJUDGED = "unjudged"


class Grade(NamedTuple):
    """How good one answer is."""

    question: Question
    mark: Mark
    faults: Faults
    got: Cells
    #: A right answer, as far as one is known, if this one has a fault.
    right: Cells
    #: The cells that the question is for.
    point: frozenset[str]

    @property
    def defects(self) -> Fixes:
        return NO_FIXES.union(*self.faults.values())


def grade(answers: Answers, question: Question) -> Grade:
    """Grade an answer that is kept, by the same assessment that its verdict rests on."""
    return grade_of(answers, question, answers.assessed(question))


def grade_of(answers: Answers, question: Question, answer: Assessed) -> Grade:
    """Grade any answer to a question. Only a fault that we have read for certain counts."""
    oracle = answers.suite.oracles[question.skill]
    cells, point = readable(answer.cells), answers.suite.point_of(question)
    shown = answers.cells_with_a_value(question.skill, answer.cells)
    faults = oracle.faults(question, cells, shown, answer.assessment)
    certain = {
        cell: defects
        for cell, defects in (faults or {}).items()
        if answer.proof_of(cell).reason is not Reason.NEW_WORDING
    }
    if is_refusal(cells):
        mark = Mark.REFUSED
    elif certain:
        mark = Mark.WRONG
    elif faults == {} and cells and point <= cells.keys():
        mark = Mark.RIGHT
    else:
        mark = Mark.UNJUDGED
    right = oracle.right_cells(question, cells) if certain else {}
    return Grade(question, mark, certain, cells, right, point)


def without_flags(graded: Grade, skill: Skill) -> Grade:
    """Lay the fault of each flag on the cells behind it, whose right values tell what to write."""
    faults: dict[str, Fixes] = {}
    for cell, defects in graded.faults.items():
        for name in skill.cells_to_tell(cell, graded.got, graded.right):
            faults[name] = faults.get(name, NO_FIXES) | defects
    return graded._replace(faults=faults)
