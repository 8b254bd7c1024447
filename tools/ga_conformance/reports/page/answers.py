"""The whole answers whose text changed, stored so that tens of thousands fit in a page."""

import re
from collections.abc import Iterable
from typing import Any

from ga_conformance.engine.text.changes import TextChange
from ga_conformance.support.text import escape

#: Private-use characters that stand for the first words of a question. texts.js puts them back.
_FIRST_SLOT, _SLOTS = 0xF700, 32
_SLOT = re.compile(f"[{chr(_FIRST_SLOT)}-{chr(_FIRST_SLOT + _SLOTS - 1)}]")
_NEXT_LINE = 0


def _template(text: str, words: list[tuple[int, str]]) -> list[str]:
    """The lines of an answer less its question's words, which many answers then share."""
    text = _SLOT.sub(lambda match: escape(match[0]), text)  # the page would escape them anyway
    for position, word in words:
        text = text.replace(word, chr(_FIRST_SLOT + position))
    return text.split("\n")


def _words(subject: str) -> list[tuple[int, str]]:
    """Each with its position, the longest first."""
    words = enumerate(subject.split(" ")[:_SLOTS])
    usable = [(position, word) for position, word in words if word and not _SLOT.search(word)]
    return sorted(usable, key=lambda pair: -len(pair[1]))


def packed(changes: Iterable[TextChange]) -> dict[str, Any]:
    """Each distinct line is kept once, and an answer is a number for each of its lines.

    0 is the next line not used so far, n is the nth line kept, and in a new answer -n is the nth
    line of the old one. Unlike plain indexes, these numbers repeat, and so compress.
    """
    known: dict[str, int] = {}

    def number(line: str) -> int:
        if line in known:
            return known[line]
        known[line] = len(known) + 1
        return _NEXT_LINE

    found: dict[str, list[Any]] = {"subjects": [], "old": [], "new": []}
    for change in changes:
        subject = change.question.subject
        words = _words(subject)
        old, new = _template(change.old, words), _template(change.new, words)
        in_old = {line: -position for position, line in enumerate(old, 1)}
        found["subjects"].append(subject)
        found["old"].append([number(line) for line in old])
        found["new"].append([in_old.get(line) or number(line) for line in new])
    return {**found, "lines": list(known)}
