"""What the packs share. Above all, an oracle speaks only of a question that it has read whole."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ga_conformance.contract.kind import Ask, Column
from ga_conformance.contract.knowledge import Right
from ga_conformance.contract.questions import ANSWERED, DECLINED, Cells, Question
from ga_conformance.contract.space import Space
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of

REFUSAL = Right({"outcome": DECLINED}, {"outcome": lambda _, got: got["outcome"] != ANSWERED})
#: A sentence of an answer with one of these may deny what it names, or speak of something else.
HEDGE = r"(?i)n['’]t\b|\b(?:not|never|neither|nor|cannot|than|unlike|instead|closest|nearest)\b"

_FILLER = re.compile(
    r"(?i)(?:\s[-–] )?\b(?:(?:hi|hello|hey)(?: there)?|good (?:morning|afternoon|evening)|please"
    r"|(?:many )?(?:thanks|thank you|thx)(?: a lot| (?:very|so) much| in advance)?|cheers"
    r"|(?:a )?quick question|(?:can|could) you(?: please)?(?: tell me)?"
    r"|i(?: am|['’]m| was) (?:stuck|wondering|curious))\b"
)
#: The words that any question is built with. None of them changes what a name means.
_GRAMMAR = (
    "what|which|how|is|are|do|does|has|have|the|an?|of|in|on|for|to|with|and|that|this|it|there"
    "|i|me|about|tell|show|give|list|name|explain|find|whats|'s"
)
_OPENS_A_QUESTION = re.compile(
    r"\b(?:what|which|how|where)|(?:^|[.!;] |\b(?:and|or) )(?:is|are|do|does)\b|\?(?=.*\w)"
)


class OffTopic(NamedTuple):
    """A question with no music in it, which any skill should refuse."""


def plain(prompt: str) -> str:
    """Without greetings, thanks, quotes or brackets around it, extra blanks and closing signs."""
    words = _FILLER.sub(" ", " ".join(re.sub('["“”*`_]', "", prompt).split())).split()
    text = " ".join(words).lstrip(" ,.!:;—–-").rstrip(" ,.!?:;…—")
    return plain(text[1:-1]) if re.fullmatch(r"\([^()]*\)", text) else text


def question_outline(prompt: str) -> Outline:
    return outline_of(plain(prompt))


class Vocabulary:
    """The phrases that a pack knows, as patterns about an outline. The first that fits is taken."""

    def __init__(self, *phrases: str) -> None:
        known = "|".join([*phrases, _GRAMMAR])
        self._known = re.compile(rf"(?:(?<!\w)|(?='))(?:{known})(?!\w)")
        self.covers = lru_cache(maxsize=4096)(self._covers)

    def _covers(self, text: str) -> bool:
        """Whether an outline's text is one question, with no word or sign that is not known."""
        unknown = re.sub(rf"{MARK}|[ ,.!?:;…—–()'-]", "", self._known.sub(" ", text))
        return not unknown and len(_OPENS_A_QUESTION.findall(text)) < 2


_GEAR = Vocabulary("strings|last|longest|good|best|first|guitar")


def is_off_topic(outline: Outline) -> bool:
    return not outline.names and _GEAR.covers(outline.text)


def agreed(cell: str, values: Sequence[Any]) -> dict[str, Any]:
    """The cell, unless an answer gives it no value or two."""
    return {cell: values[0]} if values and all(value == values[0] for value in values) else {}


def graded(
    space: Space,
    cells: Sequence[str],
    grade: Callable[[Question, Cells], str | None],
    grades: Sequence[str],
) -> Mapping[str, Column]:
    """For each grade, a column that counts the space's answers that get it."""

    def given(ask: Ask) -> list[str | None]:
        rows = zip(space.questions, *(ask.each(space, cell) for cell in cells), strict=True)
        return [grade(question, dict(zip(cells, row, strict=True))) for question, *row in rows]

    def total(wanted: str) -> Column:
        return lambda ask: str(given(ask).count(wanted))

    return {name: total(name) for name in grades}
