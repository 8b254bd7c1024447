"""GA's skills in Python, in which each known defect can be fixed."""

from collections.abc import Callable, Hashable

from ga_conformance.pack_api.knowledge import NO_FIXES, Choices, Fixes, Model, Prediction
from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.packs.icv.model import delta, hints, neighbors, path, set_skills
from ga_conformance.packs.icv.model.chord_skill import names_the_chords_asked
from ga_conformance.packs.icv.model.proof import decides, disproves
from ga_conformance.packs.icv.model.variants import DefectId, Variant

HANDLERS: dict[str, Callable[[Question, Variant], Cells]] = {
    **delta.SKILL.handlers,
    **path.SKILL.handlers,
    **neighbors.SKILL.handlers,
    **hints.HANDLERS,
    **set_skills.HANDLERS,
}
_OF_THE_DELTA = {DefectId.ZERO_DELTA, DefectId.GARBLED_ARROW, DefectId.CHROMATIC_BOTH_WAYS}


def answer(question: Question, fixes: Fixes) -> Cells:
    return HANDLERS[question.skill](question, Variant(fixes, explain=False))


def predict(question: Question, choices: Choices) -> Prediction:
    """The answer, with the choices that it depends on and the other answers that are right."""
    variant = Variant(choices)
    return variant.conclude(HANDLERS[question.skill](question, variant))


def broken_promises(
    question: Question, cells: Cells, ask: Callable[[Question], Cells]
) -> frozenset[str]:
    """The cells that other answers belie.

    A new gloss must not be given for the way back too, and a skill must read any example prompt
    that it newly offers.
    """
    if question.skill == "delta":
        return frozenset(() if delta.has_a_sound_gloss(cells, ask) else ("gloss", "interpretation"))
    known = answer(question, NO_FIXES).get("prompts", ())
    added = [prompt for prompt in cells.get("prompts", ()) if prompt not in known]
    are_read = all(names_the_chords_asked(p, ask(Question(question.owner, p))) for p in added)
    return frozenset(() if are_read else ("prompts",))


def _likeness(question: Question, prediction: Prediction) -> Hashable:
    """Where the chords are read rightly, what is wrong follows from the delta alone."""
    if "delta" in prediction.cells and prediction.open <= _OF_THE_DELTA:
        key: Hashable = (question.skill, prediction.open, tuple(prediction.cells["delta"]))
        return key
    return None


MODEL = Model(
    [defect.value for defect in DefectId],
    answer,
    predict,
    disproves,
    decides,
    broken_promises,
    hints.comparable,
    reach={
        DefectId.GARBLED_ARROW: ("interpretation", "arrow"),
        DefectId.CHROMATIC_BOTH_WAYS: ("interpretation", "gloss"),
    },
    basis=frozenset({"notes", "vectors"}),
    likeness=_likeness,
    meta={"intents": hints.INTENTS},
)
