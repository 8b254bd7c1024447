"""GA's skills in Python, with each known defect as a switch."""

from collections.abc import Callable

from ga_conformance.questions import Cells, Question
from ga_conformance.reference import delta, hints, neighbors, path, set_skills
from ga_conformance.reference.switches import Fixes, Prediction, Switches

HANDLERS: dict[str, Callable[[Question, Switches], Cells]] = {
    **delta.HANDLERS,
    **path.HANDLERS,
    **neighbors.HANDLERS,
    **hints.HANDLERS,
    **set_skills.HANDLERS,
}


def answer(question: Question, fixes: Fixes) -> Cells:
    return HANDLERS[question.skill](question, Switches(fixes, explain=False))


def predict(question: Question, fixes: Fixes) -> Prediction:
    """The answer, with the switches that it depends on and the other answers that are right."""
    switches = Switches(fixes)
    return switches.conclude(HANDLERS[question.skill](question, switches))
