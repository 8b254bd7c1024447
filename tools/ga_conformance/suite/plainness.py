"""Rank questions by how well they read as an example. Most of ours are odd on purpose."""

import re
from collections.abc import Callable, Collection

from ga_conformance.pack_api.questions import Question
from ga_conformance.support.text import clip, count

#: Each of these is something that few people type.
_ODDITIES = [
    re.compile(pattern)
    for pattern in (
        r"^\s|\s$|\s[\s?]",
        r"[^\x00-\x7f]",
        r"""^(?:["(]|Hi,)|, thanks$|[!;]$|>""",
        r"\b[A-G](?:##|bb)|\b(?:[BE]#|[CF]b)",
        # A note in lower case, which "a" need not be.
        r"(?<![\w'])[b-g][#b]?(?:m|maj|min)?\d*(?![\w'])",
        # Upper case, and a capital on every word.
        r"[A-Z]{2}.*\b[A-Z]{2}|^(?:[^\sa-z]\S* ){3}| (?:Of|In|To|Is|On|For|And|Please)\b",
        # The article that a template puts before any note, as in "a A shape".
        r"\ba [AE]",
        # A key's quality, cut short.
        r"(?:Maj|Min| maj| min)\b",
    )
]
_FEWEST_WORDS = 3
_NAMED_SKILLS = 2


def plainness(question: Question) -> tuple[int, int, str]:
    """Return a key that sorts the shortest ordinary question first."""
    prompt = question.prompt or ""
    oddities = sum(1 for oddity in _ODDITIES if oddity.search(prompt))
    if len(prompt.split()) < _FEWEST_WORDS:
        oddities += 1
    if question.prompt is None or question.skill != question.owner:
        oddities += len(_ODDITIES)  # no user asks for a set, a token or a list of examples
    return oddities, len(question.subject), question.subject


def some_answers(questions: Collection[Question], called: Callable[[str], str] = str) -> str:
    """Count some answers and name one, as in "12 answers of capo, such as 'capo 2 in D'"."""
    skills = sorted({called(question.owner) for question in questions})
    whose = " and ".join(skills) if len(skills) <= _NAMED_SKILLS else count(len(skills), "skill")
    plainest = min(questions, key=plainness)
    amount = f"{count(len(questions), 'answer')} of {whose}"
    return f"{amount}, such as '{clip(plainest.subject, 100)}'" if plainest.subject else amount
