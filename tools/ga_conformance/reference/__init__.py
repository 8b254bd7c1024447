"""GA's skills in Python, with each known defect as a switch."""

from collections.abc import Callable

from ga_conformance.questions import Cells, Question
from ga_conformance.reference import delta, hints, neighbors, path, set_skills
from ga_conformance.reference.chord_skill import names_the_chords_asked
from ga_conformance.reference.switches import NO_FIXES, Fixes, Prediction, Switches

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


def keeps_its_word(question: Question, cells: Cells, ask: Callable[[Question], Cells]) -> bool:
    """An answer may promise others: a skill must read any example prompt that it newly offers."""
    known = answer(question, NO_FIXES).get("prompts", ())
    added = [prompt for prompt in cells.get("prompts", ()) if prompt not in known]
    return all(names_the_chords_asked(p, ask(Question(question.owner, p))) for p in added)
