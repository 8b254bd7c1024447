"""Two tiny skills with all that routing holds of them, and no router."""

import re
from functools import partial

from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Answer, Greeting
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.packs import routing
from ga_conformance.suite.suite import Suite
from toy import SPECS, Toy, ToyPin, toy_pack

WORDS = {
    "PegsSkill": {"examples": ["oil pegs"], "handles": "pegs", "says": "Pegs."},
    "StringsSkill": {"examples": ["buy strings"], "handles": "strings", "says": "Strings."},
}
ROUTED = Suite(Packs([toy_pack(), routing.PACK]), [SPECS], ToyPin(), is_varied=False)


def run_on(cli):
    return partial(cli, suite=ROUTED)


class Claiming(Toy):
    """The toy, with those skills. An edit is merged into the words under its key."""

    def __init__(self, dangling_hints=(), **edits):
        super().__init__()
        self._words = {name: words | edits.get(name, {}) for name, words in WORDS.items()}
        self._dangling_hints = list(dangling_hints)
        skills = dict(self.greeting.skills)
        for name in ("intents", "intents.about", "claims"):
            skills[name] = tuple(routing.PACK.skills[name].cells)
        for name in WORDS:
            skills |= {name: tuple(REFUSAL_CELLS), f"{name}.examples": ("prompts",)}
        self.greeting = Greeting("claiming", skills)

    def _taking(self, prompt):
        return [name for name, words in self._words.items() if re.search(words["handles"], prompt)]

    def _reply(self, question):
        skill, prompt = question.skill, question.prompt
        if skill == "intents":
            faults = {"dangling_hints": self._dangling_hints, "shared_examples": []}
            return Answer({"classes": list(WORDS), **faults}, "\n".join(WORDS))
        if skill == "intents.about":
            examples = self._words[prompt]["examples"]
            return Answer({"id": prompt.lower(), "examples": examples}, "\n".join(examples))
        if skill == "claims":
            taking = self._taking(prompt)
            return Answer({"hints": [], "boosts": [], "accepted_by": taking, "guard": None})
        if question.owner not in WORDS:
            return super()._reply(question)
        if prompt is None:
            return Answer({"prompts": self._words[question.owner]["examples"]})
        cells = {"outcome": "answered", "confidence": 1.0}
        return Answer(
            cells | {"can_handle": skill in self._taking(prompt)}, self._words[skill]["says"]
        )
