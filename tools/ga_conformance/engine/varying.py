"""Finding what varies in an answer's text from one run to the next, by asking it again."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from ga_conformance.contract.questions import Answer, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.support.text import clip, count
from ga_conformance.texts.masks import fits, masks_in, pattern_of, tells_the_day

#: How many of a skill's questions make a sample, and of a skill whose every answer is a search.
_SAMPLE, _SLOW_SAMPLE = 400, 24
#: Each is a new process, and so a new chance for hash order to differ.
_RUNS = 5
#: How often a question is repeated in one run, if it is one of few.
_REPEATS = 8
#: A part of a clock's time, and of a GUID. Each has a fixed start, which is quick to search for.
_TELLTALES = (re.compile(r":\d\d"), re.compile(r"-[0-9a-fA-F]{4}-"))
_SECONDS = re.compile(r"\d[:.-]\d\d[:.-]\d\d|\d{8}")


def _by_skill(questions: Iterable[Question]) -> Iterable[list[Question]]:
    by_skill: dict[str, list[Question]] = defaultdict(list)
    for question in questions:
        by_skill[question.skill].append(question)
    return by_skill.values()


def _sample(answers: Answers, questions: Iterable[Question]) -> list[Question]:
    """Of each skill the first, which are those of specs and examples, and some of all the rest."""
    is_cold, sample = answers.implementation.greeting.meta.get("cold") is True, []
    for own in _by_skill(questions):
        is_slow = is_cold and answers.suite.packs.skill(own[0].skill).slow
        half = (_SLOW_SAMPLE if is_slow else _SAMPLE) // 2
        sample += own[:half] + own[half:][:: -(len(own) // half or 1)]
    return sample


def _ask_again(
    answers: Answers, asked: Sequence[Question], seen: dict[Question, list[str]]
) -> None:
    if any(_SECONDS.search(seen[question][0]) for question in asked):
        time.sleep(1.01 - time.time() % 1)
    # In another order and with repeats, or a counter would count just as it did before.
    again = [
        question
        for own in _by_skill(reversed(asked))
        for question in own[:1] + own * max(1, min(_REPEATS, _SLOW_SAMPLE // len(own)))
    ]
    for question, reply in zip(again, answers.implementation.ask_again(again), strict=True):
        text = reply.text if isinstance(reply, Answer) else None
        if text is not None and text not in seen[question]:
            seen[question].append(text)


def patterns(
    answers: Answers, texts: Mapping[Question, str], suspected: Iterable[Question] = ()
) -> dict[Question, str]:
    """The pattern of each of these texts that varies.

    A sample is asked again. Once one answer varies, so are all of its skill's, until a run shows
    nothing new. A sample of those `suspected` gets every chance to vary.
    """
    seen = {question: [text] for question, text in texts.items()}
    found: dict[Question, str] = {}
    telling = (
        question
        for question, text in texts.items()
        if any(sign.search(text) for sign in _TELLTALES) or tells_the_day(text)
    )
    suspects = dict.fromkeys(_sample(answers, suspected))
    asked = [*_sample(answers, texts), *_sample(answers, telling), *suspects]
    for _ in range(_RUNS):
        if not (asked := list(dict.fromkeys(asked))):
            break
        _ask_again(answers, asked, seen)
        news = {
            q: pattern
            for q in asked
            if not (q in found and all(fits(found[q], text) for text in seen[q]))
            and (pattern := pattern_of(seen[q]))
        }
        found |= news
        skills = {question.skill for question in news}
        asked = [q for q in texts if q not in found and (q.skill in skills or q in suspects)]
        asked += _sample(answers, (question for question in found if question.skill in skills))
    return found


def outgrown(answers: Answers, masked: Mapping[Question, str]) -> list[Question]:
    """Of a sample of answers that fit their patterns, those that varied less in a second run."""
    seen = {q: [answers.text_of(q) or ""] for q in _sample(answers, masked)}
    if seen:
        _ask_again(answers, list(seen), seen)
    needed = {q: masks_in(pattern_of(texts) or "") for q, texts in seen.items()}
    return [q for q in seen if len(needed[q]) < len(masks_in(masked[q]))]


def described(questions: Collection[Question]) -> str:
    skills = sorted(Counter(question.skill for question in questions).items())
    first = clip(min(question.subject for question in questions), 100)
    counts = ", ".join(f"{count(number, 'answer')} of {skill}" for skill, number in skills)
    return f"{counts}, such as '{first}'"


def masks_notice(masked: Mapping[Question, str]) -> list[str]:
    kinds = ", ".join(sorted({mask for pattern in masked.values() for mask in masks_in(pattern)}))
    return (
        [f"Masked, as it varies between two runs ({kinds}): part of {described(masked)}."]
        if masked
        else []
    )
