"""Help for reading a question. An oracle speaks only of one that it has read to its last word."""

import re
from functools import lru_cache

from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of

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


def plain(prompt: str) -> str:
    """Strip a prompt of greetings, thanks, quotes, outer brackets, extra blanks and end signs."""
    words = _FILLER.sub(" ", " ".join(re.sub('["“”*`_]', "", prompt).split())).split()
    text = " ".join(words).lstrip(" ,.!:;—–-").rstrip(" ,.!?:;…—")
    return plain(text[1:-1]) if re.fullmatch(r"\([^()]*\)", text) else text


def question_outline(prompt: str) -> Outline:
    return outline_of(plain(prompt))


class Vocabulary:
    """The phrases that a pack knows, as patterns about an outline. The first that fits is taken.

    `covers` says whether they account for a whole question, as any other word may matter.
    """

    def __init__(self, *phrases: str) -> None:
        known = "|".join([*phrases, _GRAMMAR])
        self._known = re.compile(rf"(?:(?<!\w)|(?='))(?:{known})(?!\w)")
        self.covers = lru_cache(maxsize=4096)(self._covers)

    def _covers(self, text: str) -> bool:
        """Whether an outline's text is one question, with no word or sign that is not known."""
        unknown = re.sub(rf"{MARK}|[ ,.!?:;…—–()'-]", "", self._known.sub(" ", text))
        return not unknown and len(_OPENS_A_QUESTION.findall(text)) < 2


_GEAR = Vocabulary("strings|last|longest|good|best|first|guitar")


def is_off_topic(prompt: str) -> bool:
    """Whether it has no music in it, so that any skill should refuse it."""
    outline = question_outline(prompt)
    return not outline.names and _GEAR.covers(outline.text)
