"""A text in lower case with one mark in place of each note, key, chord or mode on a root.

A pattern can then be written about the words around them: `f"from ({MARK}) to ({MARK})"`.
"""

import re
from typing import NamedTuple

from ga_conformance.theory.scanner import Mention, replaced, scan

#: Matches any mark. Marks are characters of Unicode's private use area.
MARK = "[\ue000-\uf8ff]"
FIRST_MARK = "\ue000"
#: No longer text can name more notes than there are marks.
_LONGEST_TEXT = 12_000


class Outline(NamedTuple):
    """A text with marks in place of its names, and the mention that each mark stands for."""

    text: str
    names: tuple[Mention, ...]

    def at(self, mark: str) -> Mention:
        return self.names[ord(mark) - ord(FIRST_MARK)]

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text) is not None

    def named(self, pattern: str = f"({MARK})") -> list[Mention]:
        """Return the name in each match of a pattern, which must capture one mark."""
        return [self.at("".join(match.groups(""))) for match in re.finditer(pattern, self.text)]

    def sentences(self) -> list["Outline"]:
        parts = re.split(r"(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$)|\n", self.text)
        return [Outline(part, self.names) for part in parts if part]


def outline_of(text: str, is_answer: bool = False) -> Outline:
    text = re.sub(r"[^\S\n]+", " ", re.sub(MARK, "\ufffd", text[:_LONGEST_TEXT]))
    names = tuple(name for name in scan(text, is_answer) if name.root)
    marks = {name.start: chr(ord(FIRST_MARK) + place) for place, name in enumerate(names)}
    marked = replaced(text, names, lambda name: marks[name.start])
    return Outline(marked.lower().replace("’", "'"), names)
