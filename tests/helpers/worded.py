"""Implementations whose answers have text."""

import itertools

from common import SUITE
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.questions import Answer, Greeting, Question


def prose(old="", new=""):
    """Text for the delta skill, with one phrase of it replaced."""

    def text(question, cells):
        if question.skill != "delta" or "l1" not in cells:
            return None
        first, second = cells["chords"]
        facts = f"L1 is {cells['l1']}, which costs {cells['cost']}. {cells['interpretation']}."
        return f"From {first} to {second}:\n{facts}\nA rough measure.".replace(old, new)

    return text


class Classes(Implementation):
    """Two of GA's classes as recorded at the pin, with a text of ours."""

    def __init__(
        self, flips=(), examples=list, text="Try {}.", names=("ModesSkill", "VoiceLeadingSkill")
    ):
        shipped = SUITE.pin.greeting.skills
        skills = {skill: cells for skill, cells in shipped.items() if skill.split(".")[0] in names}
        super().__init__("classes", Greeting("classes", skills))
        self._flips, self._examples, self._text = flips, examples, text
        self._turns = itertools.count()

    def ask(self, questions):
        for question in questions:
            usual = {"outcome": "answered", "confidence": 1.0, "can_handle": True}
            cells = SUITE.pin.cells_of(question) or usual
            if question.prompt is None:
                yield Answer({"prompts": self._examples(cells["prompts"])})
                continue
            if question.prompt in self._flips:
                flipped = "declined" if cells["outcome"] == "answered" else "answered"
                cells = {**cells, "outcome": flipped}
            text = self._text.format(question.prompt, next(self._turns))
            yield Answer(cells, text, evidence=("a table",), data={"length": len(text)})


REFUSED = "voice leading C major to G major"


ANSWERED = SUITE.pin.cells_of(Question("ModesSkill.examples"))["prompts"][0]
