"""The Python reference as an implementation."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ga_conformance import __version__
from ga_conformance.implementations.base import Implementation, Replies
from ga_conformance.oracles.modelled import Modelled
from ga_conformance.oracles.recorded import Recorded
from ga_conformance.pack_api.knowledge import Fixes
from ga_conformance.pack_api.questions import DECLINED, Answer, Cells, Greeting, Question
from ga_conformance.suite.suite import Suite

_UNREADABLE = {"outcome": DECLINED, "confidence": 0.0, "can_handle": False}


def _from_theory(oracle: Recorded, question: Question, fixes: Fixes) -> Cells:
    """Answer for a pack that has no model, as GA would with these fixes.

    That is the right answer if all the pack's defects are fixed, or if the pin lacks the question.
    Otherwise it is the pin's recorded answer, mended, as we have no copy of the bugs that are left.
    """
    pinned = oracle.pinned(question)
    is_whole = oracle.defects <= fixes and not oracle.is_wrong_through_no_defect(question)
    right = oracle.right_answer(question) if is_whole or pinned is None else None
    return right or oracle.mended(question, fixes) or _UNREADABLE


class Reference(Implementation):
    """Our own answers to the skills of each pack that has a model, or a defect among `fixes`."""

    def __init__(self, suite: Suite, name: str, fixes: Fixes) -> None:
        meta: dict[str, Any] = {"version": __version__, "fixes": sorted(fixes)}
        self._answerers: dict[str, Callable[[Question, Fixes], Cells]] = {}
        for pack in suite.packs:
            oracle = suite.oracles[next(iter(pack.skills))] if pack.model or fixes else None
            if isinstance(oracle, Modelled) and pack.model:
                self._answerers |= dict.fromkeys(pack.skills, oracle.answer)
                meta |= pack.model.meta
            elif isinstance(oracle, Recorded) and pack.theory and oracle.defects & fixes:
                self._answerers |= dict.fromkeys(pack.skills, partial(_from_theory, oracle))
        skills = {skill: tuple(suite.packs.skills[skill].cells) for skill in self._answerers}
        super().__init__(name, Greeting(name, skills, meta))
        self._fixes = fixes

    def ask(self, questions: Sequence[Question]) -> Replies:
        for question in questions:
            yield Answer(self._answerers[question.skill](question, self._fixes))
