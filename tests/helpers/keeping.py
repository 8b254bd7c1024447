"""A tiny implementation whose every kind of kept answer can be changed, and disks that fail."""

import os
import tempfile
from contextlib import contextmanager
from unittest import mock

from ga_conformance.pack_api.questions import Answer, Greeting
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from toy import Toy

#: Each prompt with its skill: a row's, a space's, two examples, and one of the user's own suite.
PROMPTS = {
    "double 2": "double",
    "double 7": "double",
    "high": "HighSkill",
    "low": "LowSkill",
    "mine": "LowSkill",
}
MINE = "cases:\n- {skill: LowSkill, prompt: mine, expect: {outcome: answered}}\n"
ALL = ("--bundled", "--specs", "mine.yaml")


class Speaker(Toy):
    """`words` end the answers to some prompts. A word may be a function, called for each answer."""

    def __init__(self, words=(), without=(), **options):
        super().__init__(**options)
        skills = dict(self.greeting.skills)
        for name in {"HighSkill", "LowSkill"} - {*without}:
            skills |= {name: tuple(REFUSAL_CELLS), f"{name}.examples": ("prompts",)}
        left_out = dict.fromkeys(without, "its constructor threw")
        self.greeting = Greeting("speaker", dict(sorted(skills.items())), {"left_out": left_out})
        self.words, self.asked = dict(words), []

    def _reply(self, question):
        self.asked.append(question)
        if question.owner not in ("HighSkill", "LowSkill"):
            answer = super()._reply(question)
        elif question.prompt is None:
            answer = Answer({"prompts": [question.owner.removesuffix("Skill").lower()]})
        else:
            answer = Answer({"outcome": "answered", "confidence": 1.0, "can_handle": True}, "So.")
        if word := self.words.get(question.prompt):
            return answer._replace(raw=f"{answer.raw}\n{word() if callable(word) else word}")
        return answer


class Killed(BaseException):
    pass


@contextmanager
def failing(after, error=Killed):
    """Let so many changes to the disk pass. After a kill none does, so nothing can tidy up."""
    calls = []

    def guarded(name):
        real = getattr(os, name)

        def call(target, *arguments, **options):
            if tempfile.gettempdir() not in (str(target), os.path.dirname(str(target))):  # noqa: PTH120
                calls.append(name)
                if len(calls) == after + 1 or (len(calls) > after and error is Killed):
                    raise error
            return real(target, *arguments, **options)

        return call

    names = ("mkdir", "fsync", "replace", "unlink", "rmdir")
    with mock.patch.multiple(os, **{name: guarded(name) for name in names}):
        yield calls


def files_of(folder):
    """The bytes of the baselines there, and of their answers."""
    files = (f for top in folder.glob("b.*") for f in (top, *top.rglob("*")) if f.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
