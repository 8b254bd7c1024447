"""Finding text that varies from run to run in spite of the masks, by asking for it again."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping

from ga_conformance.baseline.masks import Masks
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.pack_api.questions import Answer, Question

#: How many of a skill's questions make a sample, and of a skill whose every answer is a search.
_SAMPLE, _SLOW_SAMPLE = 400, 24
#: How often a question is repeated, if it is one of few.
_REPEATS = 8
#: What may be a clock that no mask covers.
_SECONDS = re.compile(r"\d[:.-]\d\d[:.-]\d\d|\d{8}")


def _to_ask_again(answers: Answers, questions: Iterable[Question]) -> list[Question]:
    """Of each skill the first, which are those of specs and examples, and some of all the rest.

    They come in another order and with repeats, or a counter would count just as it did before.
    """
    by_skill: dict[str, list[Question]] = defaultdict(list)
    for question in questions:
        by_skill[question.skill].append(question)
    is_cold = answers.implementation.greeting.meta.get("cold") is True
    again: list[Question] = []
    for skill, own in by_skill.items():
        is_slow = is_cold and answers.suite.packs.skill(skill).slow
        half = (_SLOW_SAMPLE if is_slow else _SAMPLE) // 2
        sample = own[:half] + own[half:][:: -(len(own) // half or 1)]
        repeats = max(1, min(_REPEATS, _SLOW_SAMPLE // len(sample)))
        again += sample[:1] + sample * repeats
    return again[::-1]


def varying(answers: Answers, masks: Masks, texts: Mapping[Question, str]) -> list[TextChange]:
    """Both versions of each of these masked texts that a second run words otherwise.

    Only a sample is asked again, so there may be more.
    """
    if not (again := _to_ask_again(answers, texts)):
        return []
    if any(_SECONDS.search(texts[question]) for question in again):
        time.sleep(1.01 - time.time() % 1)
    versions = {}
    for question, reply in zip(again, answers.implementation.ask_again(again), strict=True):
        text = reply.text if isinstance(reply, Answer) else None
        if text is not None and (masked := masks.apply(text)) != texts[question]:
            versions[question] = masked
    return [TextChange(q, text, versions[q]) for q, text in texts.items() if q in versions]
