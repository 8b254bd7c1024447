"""Put generated prompts to two implementations, and shrink the first disagreement."""

import json
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings, strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Flaky

from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.common import Common
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import UNREAD, Cells, Failure, Question
from ga_conformance.support.errors import UserError
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import quoted, visible

#: Hypothesis remembers every example of a run, so a long hunt is made of short ones.
_ROUND = 1000
_BATCH = 50


def _unread(value: object) -> str:
    assert value is UNREAD
    return "(cannot be read)"


class Disagreement(NamedTuple):
    """A question that two implementations answer differently."""

    question: Question
    #: Cell to (A's value, B's value).
    cells: dict[str, tuple[Any, Any]]

    def as_spec_row(self) -> str:
        """Return a case that expects A's values, to paste under `cases:`."""
        lines = [f"  - skill: {self.question.skill}"]
        lines += [f"    prompt: {quoted(self.question.prompt or '')}", "    expect:"]
        for name, values in self.cells.items():
            first, second = (
                visible(json.dumps(value, ensure_ascii=False, default=_unread)) for value in values
            )
            lines.append(f"      {name}: {first}  # B: {second}")
        return "\n".join(lines) + "\n"


class _Disagrees(Exception):
    """Raised inside Hypothesis, so that it shrinks the prompt in hand."""


class Hunt:
    """A search of the packs' grammars for a prompt on which two implementations disagree."""

    def __init__(
        self, packs: Packs, first: Implementation, second: Implementation, skills: Sequence[str]
    ) -> None:
        for side in (first, second):
            if side.recorded_with:
                raise UserError(
                    f"{side.name} holds only the questions that were recorded, so it cannot answer "
                    "generated prompts; fuzz `reference` or `ga:DIR`, or use `diff`"
                )
        for skill in skills:
            if not packs.skill(skill).takes_prompt:
                raise UserError(f"skill '{skill}' takes no prompt, so it cannot be fuzzed")
        self._sides, self._common = (first, second), Common(packs, first, second)
        self._prompts = strategies.one_of([pack.grammar() for pack in packs if pack.grammar])
        wanted = skills or packs.prompt_skills()
        self._shared = [skill for skill in wanted if self._common.cells(skill)]
        self.left_out = [skill for skill in wanted if skill not in self._shared]
        if not self._shared:
            raise UserError(f"{first.name} and {second.name} show no cell in common for a prompt")
        self.tried: set[str] = set()
        self.compared = 0

    def _answers(self, side: Implementation, questions: list[Question]) -> list[Cells]:
        answers = []
        for question, reply in zip(questions, list(side.ask(questions)), strict=True):
            if isinstance(reply, Failure):
                raise UserError(f"{side.name}, asked {question}: {reply}")
            answers.append(self._common.part(question, reply.cells))
        return answers

    def _first_disagreement(self, texts: Sequence[str]) -> Disagreement | None:
        """Put each text to every shared skill of both sides, and return the first that differs."""
        questions = [Question(skill, text) for text in texts for skill in self._shared]
        answers = [self._answers(side, questions) for side in self._sides]
        for question, a, b in zip(questions, *answers, strict=True):
            names = self._common.names(question.skill, a, b)
            self.compared += len(names)
            if cells := {n: (a.get(n), b.get(n)) for n in names if a.get(n) != b.get(n)}:
                return Disagreement(question, cells)
        return None

    def _shrink(self, round_seed: str, examples: int, disagreement: Disagreement) -> Disagreement:
        """Return the simplest prompt that still disagrees.

        Hypothesis simplifies it within the grammar. Then characters are cut out while that helps.
        """

        def note_if_disagreeing(prompt: str) -> None:
            nonlocal disagreement
            if smaller := self._first_disagreement([prompt]):
                disagreement = smaller
                raise _Disagrees

        with suppress(_Disagrees, Flaky):
            _generate(self._prompts, note_if_disagreeing, round_seed, examples)
        while True:
            text = disagreement.question.prompt or ""
            cuts = [
                text[:at] + text[at + size :] for size in (8, 3, 2, 1) for at in range(len(text))
            ]
            if (smaller := self._first_disagreement(list(dict.fromkeys(cuts)))) is None:
                return disagreement
            disagreement = smaller

    def run(self, wanted: int, hunt_seed: int, seconds: float | None) -> Disagreement | None:
        """Try up to `wanted` new prompts, and return the first disagreement, shrunk."""
        deadline = time.monotonic() + (seconds or float("inf"))
        with tempfile.TemporaryDirectory() as home, Progress("fuzz", wanted, "prompts") as progress:
            set_hypothesis_home_dir(home)  # or it leaves a folder in the user's
            try:
                for number in range(wanted):
                    round_seed, examples = f"{hunt_seed}/{number}", min(_ROUND, wanted)
                    drawn: list[str] = []
                    _generate(self._prompts, drawn.append, round_seed, examples)
                    fresh = [prompt for prompt in dict.fromkeys(drawn) if prompt not in self.tried]
                    fresh = fresh[: wanted - len(self.tried)]
                    for start in range(0, len(fresh), _BATCH):
                        self.tried.update(batch := fresh[start : start + _BATCH])
                        if disagreement := self._first_disagreement(batch):
                            return self._shrink(round_seed, examples, disagreement)
                        progress.done = len(self.tried)
                        if progress.done == wanted or time.monotonic() > deadline:
                            return None
            finally:
                set_hypothesis_home_dir(None)
        return None


def _generate(
    prompts: strategies.SearchStrategy[str],
    visit: Callable[[str], None],
    round_seed: str,
    examples: int,
) -> None:
    """Have Hypothesis call `visit` with seeded prompts, and shrink one for which it raises."""
    configured = settings(
        max_examples=examples,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )

    @seed(round_seed)
    @configured
    @given(prompts)
    def each(prompt: str) -> None:
        visit(prompt)

    each()
