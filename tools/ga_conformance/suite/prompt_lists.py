"""Prompt lists: plain text, one prompt a line."""

import re
from collections.abc import Sequence
from pathlib import Path

from ga_conformance.contract.inputs import make_question
from ga_conformance.contract.packs import Packs
from ga_conformance.contract.questions import Question
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import read_text

_NAMES_A_CLASS = re.compile(r"([A-Z]\w*Skill):[ \t]+(.*)")


def read_prompts(path: Path, packs: Packs, skills: Sequence[str]) -> dict[Question, int]:
    """Each question with its line. A line goes to the class that it starts with, or to `skills`."""
    questions: dict[Question, int] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        prompt = line.strip(" \t")
        if not prompt or prompt.startswith("#"):
            continue
        named = _NAMES_A_CLASS.fullmatch(prompt)
        try:
            for skill in [named[1]] if named else skills:
                question = make_question(packs, skill, named[2] if named else prompt)
                questions.setdefault(question, number)
        except ValueError as error:
            raise UserError(f"{path}:{number}: {error}") from None
    if not questions:
        raise UserError(f"{path}: holds no prompt; write one a line")
    return questions
