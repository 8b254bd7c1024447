"""The one scanner of music in a sentence: notes, keys, chords, modes, sets and numbers."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from ga_conformance.theory.scanner.english import is_english
from ga_conformance.theory.scanner.mention import Mention, MentionKind, Stretch
from ga_conformance.theory.scanner.names import name_at
from ga_conformance.theory.scanner.words import COUNT, MODE, ORDINAL, mode_name, number
from ga_conformance.theory.set_notation import WRITTEN_SET

__all__ = ["Mention", "MentionKind", "left_over", "masked", "replaced", "scan"]

#: What `masked` leaves of a number, and of any other mention.
NUMBER_MASK, NAME_MASK = "№", "♪"

_TUNING = (
    r"(?ai:(?:(?:double[\s-]+)?drop(?:ped)?|open)[\s-]+(?!a\s+(?!tun))[a-g][#b♯♭]?(?![\w#♯♭])"
    r"(?![\s-]+(?:shape|chord|string|major|minor|form))"
    r"|(?:half|whole)[\s-]+step\s+down(?=\s+tuning)|dadgad\b|[a-g]{6}(?=\s+tuning))"
    r"|(?:[A-G][#b]?){6}\b"
)
#: Six digits are a set if none is repeated.
_DIAGRAM = (
    r"(?=[0-9]{0,5}[xX]|[0-9]{0,4}(?P<twice>[0-9])[0-9]{0,4}(?P=twice))[xX0-9]{6}\b"
    r"|(?=[-0-9]{0,15}[xX]|(?:[0-9]+-){0,4}(?P<again>[0-9]+)-(?:[0-9]+-){0,4}(?P=again)\b)"
    r"(?:[xX]|[0-9]{1,2})(?:-(?:[xX]|[0-9]{1,2})){5}(?!\w|-\w)"
)
#: Two numbers with a blank between them, or one alone, are more often counts than a set.
_SET = (
    r"(?=[0-9]{1,2}(?:(?:[ ,–-]{1,2}(?:[0-9]+|[teTE])\b){2}|,[0-9])|[3-9][-–][Zz]?[1-9]"
    rf"|0[0-9teTE]{{2}})(?:{WRITTEN_SET})"
)
_BRACKETED = rf"(?=[\[{{][0-9]|[(<⟨\[{{]\s*+[0-9][0-9teTEAB,\s]{{2}})(?:{WRITTEN_SET})"
_NUMBER = rf"(?<![\w)])[-+−]?[0-9]+\.[0-9]+|(?<![\w)])[-+−][0-9]+\b|(?ai:{ORDINAL}|{COUNT})\b|\d+\b"
#: No name goes on with one of these letters. Passing over such words here saves time.
_PLAIN_WORD = r".[cegijklnpqrtuvwyz][a-z]*+[ .,]"
_START = (
    rf"(?P<bracketed>{_BRACKETED})|(?<![^\W_])(?<![#♯♭/])(?<![^\W_]['’._])(?=[-+−\w])"
    rf"(?:(?=[0-9xX])(?:(?P<diagram>{_DIAGRAM})|(?P<set>{_SET}))|(?P<tuning>{_TUNING})"
    rf"|(?P<mode>{MODE})|(?P<number>{_NUMBER})|(?!{_PLAIN_WORD})(?P<name>[{{letters}}]))"
)
_IN_A_PROMPT = re.compile(_START.replace("{letters}", "A-Ha-g"))
_IN_AN_ANSWER = re.compile(_START.replace("{letters}", "A-G"))
_BEFORE_A_FRET = re.compile(
    r"(?i)\b(?:capo(?:'?e?d)?|fret)[\s:=|#]*(?:(?:is|on|at|to|in|the|position|number)\s+)*$"
)
_AFTER_A_FRET = re.compile(r"(?i)(?:\s+|-)fret\b")
_CAPITAL_M = re.compile("(?<!DI)(?<!AUG)(?<!O)M(?!AJ|A[0-9]|I)")
_FORMULA = re.compile(r"(?<![\w#.])1(?: [#b♯♭]*[0-9]{1,2}\b)+")
_LISTED = re.compile(rf"([{NAME_MASK}{NUMBER_MASK}])(?:(?:[ ,–-]|\band\b)++\1)+")


@lru_cache(maxsize=4096)
def scan(text: str, is_answer: bool = False) -> tuple[Mention, ...]:
    """Return every mention, in order. In an answer a note has a capital, and a line ends a name."""
    if is_answer:
        lines = re.finditer(".+", text)
        return tuple(m for line in lines for m in _scan(text[: line.end()], line.start(), True))
    return tuple(_scan(text, 0, False))


def _scan(text: str, at: int, is_answer: bool) -> Iterator[Mention]:
    """Yield the mentions from a place onwards, and pass over English words such as "a" and "am"."""
    is_sentence = not is_answer and re.search(r"\b[H-Z][A-Za-z'’]+\s|\s[H-Z][A-Za-z]", text)
    capitals_tell = not is_sentence or re.search(r"(?<!\S)[h-z][a-z]", text) is not None
    is_shouted = is_sentence and text.isupper()
    while match := (_IN_AN_ANSWER if is_answer else _IN_A_PROMPT).search(text, at):
        mention = name_at(text, match.start()) if match["name"] else _without_a_root(text, match)
        at = match.end()
        if mention is None or (mention.root and is_english(text, mention, capitals_tell)):
            continue
        if is_shouted and mention.root and _CAPITAL_M.search(mention.written(mention.quality)):
            is_in_doubt = mention.kind is not MentionKind.MODE  # "BM7" may have been Bm7
            if is_in_doubt:
                mention = Mention(MentionKind.UNCLEAR, mention.start, mention.end, mention.text)
        at = mention.end
        yield mention


def _without_a_root(text: str, match: re.Match[str]) -> Mention:
    """Make the mention of a mode, a tuning, a diagram, a set, a fret or a number."""
    (start, end), written = match.span(), match[0]
    if match["mode"]:
        name = mode_name(written)
        return Mention(MentionKind.MODE, start, end, written, name, quality=(start, end))
    if match["tuning"]:
        return Mention(MentionKind.TUNING, start, end, written)
    if match["diagram"]:
        return Mention(MentionKind.DIAGRAM, start, end, written)
    if not match["number"]:
        return Mention(MentionKind.SET, start, end, written)
    is_whole = written.isalnum() and len(written) < 12
    is_fret = _AFTER_A_FRET.match(text, end) or _BEFORE_A_FRET.search(text, start - 32, start)
    kind = MentionKind.FRET if is_whole and is_fret else MentionKind.NUMBER
    return Mention(kind, start, end, written, number(written.lower()) if is_whole else None)


def replaced(text: str, mentions: Sequence[Stretch], new: Callable[[Stretch], str]) -> str:
    """Return the text with what `new` gives in place of each mention. They must be in order."""
    parts: list[str] = []
    at = 0
    for mention in mentions:
        parts += text[at : mention.start], new(mention)
        at = mention.end
    return "".join([*parts, text[at:]])


def left_over(text: str) -> list[str]:
    """Return the words of a prompt that are in no mention, in lower case."""
    return re.findall(r"\w+(?:['’]\w+)?", replaced(text, scan(text), lambda _: " ").lower())


def masked(answer: str) -> str:
    """Return an answer's wording, with one sign in place of each mention or list of them."""
    return "\n".join(map(_masked_line, answer.split("\n")))


@lru_cache(maxsize=65_536)  # the many answers are made of few distinct lines
def _masked_line(line: str) -> str:
    def sign(mention: Mention) -> str:
        return NUMBER_MASK if mention.kind in (MentionKind.NUMBER, MentionKind.FRET) else NAME_MASK

    # The signs of a formula such as `1 2 b3` are values, as its numbers are.
    line = _FORMULA.sub(lambda formula: re.sub("[#b♯♭]", "", formula[0]), line)
    return _LISTED.sub(r"\1", replaced(line, list(_scan(line, 0, True)), sign))
