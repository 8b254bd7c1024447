"""Tiny skills that read their prompts with a pattern, and can be looked inside as GA can."""

import re
from typing import NamedTuple

from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.code import Pattern, Terms
from ga_conformance.pack_api.questions import Answer, Failure, Greeting
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from toy import Toy

IGNORE_CASE = 1


class Code(NamedTuple):
    """It answers with what its pattern captures: in the first match, or in another."""

    pattern: str = r"\b(?:tune|retune|go) (?:to|in) ([A-G][#b]?)(?: (major|minor|maj|min))?\b"
    examples: tuple[str, ...] = ("How do I tune to D major?", "Please tune to G")
    match: int = 0
    #: It refuses a prompt that has one of these, and fails on one that has `crashes_on`.
    vetoes: tuple[str, ...] = ("ocarina",)
    crashes_on: str = "\0"
    says: str = "That is {}."

    def reply(self, prompt):
        if self.crashes_on in prompt:
            return Failure("it threw")
        found = list(re.finditer(self.pattern, prompt, re.IGNORECASE))
        if not found or any(word in prompt for word in self.vetoes):
            return Answer({"outcome": "declined", "confidence": 0.0, "can_handle": False}, "No.")
        text = self.says.format(" ".join(filter(None, found[self.match].groups())))
        return Answer({"outcome": "answered", "confidence": 1.0, "can_handle": False}, text)


class Build(Implementation):
    """Classes that no pack knows, each with its code."""

    def __init__(self, **code):
        skills = dict.fromkeys(code, tuple(REFUSAL_CELLS))
        skills |= {f"{name}.examples": ("prompts",) for name in code}
        super().__init__("build", Greeting("build", skills))
        self._code, self.looked_inside = code, []

    def terms(self, skill):
        self.looked_inside.append(skill)
        code = self._code[skill]
        return Terms((Pattern(code.pattern, IGNORE_CASE),), code.vetoes, ())

    def ask(self, questions):
        for question in questions:
            code = self._code[question.owner]
            is_a_list = question.prompt is None
            yield (
                Answer({"prompts": [*code.examples]}) if is_a_list else code.reply(question.prompt)
            )


class ProbedToy(Toy):
    """The toy, whose code has a boundary at 500 and a keyword, which our own questions lack.

    Theory judges a prompt that ends in a number. `gibberish` replaces cells in the answer to the
    keyword alone, which it cannot judge.
    """

    def __init__(self, *arguments, gibberish=None, **options):
        super().__init__(*arguments, **options)
        self._gibberish = gibberish

    def terms(self, skill):
        return Terms((), ("twofold",), (500,))

    def _reply(self, question):
        if question.prompt == "twofold" and self._gibberish:
            answer = super()._reply(question._replace(prompt="double 1"))
            return answer._replace(cells=answer.cells | self._gibberish)
        return super()._reply(question)
