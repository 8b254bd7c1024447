"""Read a regular expression in .NET's syntax into a tree.

The tree says which texts the pattern is about, and no more: it has no captures, and does not tell a
lazy repeat from a greedy one.
"""

import re
import string
from dataclasses import dataclass
from enum import Enum, auto

from ga_conformance.pack_api.code import Pattern

#: The values of `RegexOptions` that change how a pattern is read, by their inline letters.
_OPTIONS = {"i": 1, "x": 32}
#: Of a longer range of characters, only the ends are kept.
_LONGEST_RANGE = 128
_DEEPEST = 40


class Unreadable(Exception):
    """The pattern is malformed, or has syntax that we do not know."""


@dataclass(frozen=True)
class Chars:
    """One character: any of the members or, if it is negated, any other."""

    members: str
    is_negated: bool = False
    ignores_case: bool = False

    def accepts(self, char: str) -> bool:
        forms = (char, char.lower(), char.upper()) if self.ignores_case else (char,)
        return any(form in self.members for form in forms) != self.is_negated

    def negated(self) -> "Chars":
        return Chars(self.members, not self.is_negated)

    def union(self, other: "Chars") -> "Chars":
        if not (self.is_negated or other.is_negated):
            return Chars("".join(dict.fromkeys(self.members + other.members)))
        named = dict.fromkeys(self.members + other.members)
        return Chars("".join(c for c in named if not (self.accepts(c) or other.accepts(c))), True)


@dataclass(frozen=True)
class Series:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Either:
    branches: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    inner: "Node"
    least: int
    #: None if there is no limit.
    most: int | None


@dataclass(frozen=True)
class Look:
    """A lookahead or a lookbehind."""

    inner: "Node"
    is_negative: bool


class Anchor(Enum):
    START = auto()
    END = auto()
    WORD_EDGE = auto()


Node = Chars | Series | Either | Repeat | Look | Anchor

NOTHING = Series(())
DIGIT, BLANK = Chars(string.digits), Chars(" \t\n")
WORD_CHARACTER = Chars(string.ascii_letters + string.digits + "_")
_SHORTHANDS = {"d": DIGIT, "s": BLANK, "w": WORD_CHARACTER}
#: Some members of Unicode's categories. Any other category or block stands for an accented letter.
_CATEGORIES = {
    "Lu": string.ascii_uppercase,
    "Ll": string.ascii_lowercase,
    "L": string.ascii_letters,
    "N": string.digits,
    "P": ",.?!-'#",
    "S": "+♯♭°",
    "Z": " ",
}
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "v": "\v", "a": "\a", "e": "\x1b"}
_ANCHORS: dict[str, Node] = {
    "^": Anchor.START,
    r"\A": Anchor.START,
    "$": Anchor.END,
    r"\Z": Anchor.END,
    r"\z": Anchor.END,
    r"\b": Anchor.WORD_EDGE,
    r"\B": NOTHING,
    r"\G": NOTHING,
}
_SIGNS = {"?": (0, 1), "*": (0, None), "+": (1, None)}


class _Parser:
    """Reads one pattern from left to right. Each method consumes what it is named for."""

    def __init__(self, pattern: Pattern) -> None:
        self._text, self._at, self._depth = pattern.text, 0, 0
        self._options = {letter for letter, bit in _OPTIONS.items() if pattern.options & bit}

    def whole(self) -> Node:
        node = self._branches()
        if self._at < len(self._text):
            raise Unreadable
        return node

    def _take(self, expression: str) -> re.Match[str] | None:
        if match := re.compile(expression, re.ASCII | re.DOTALL).match(self._text, self._at):
            self._at = match.end()
        return match

    def _need(self, expression: str) -> str:
        if (match := self._take(expression)) is None:
            raise Unreadable
        return match[0]

    def _comments(self) -> None:
        self._take(
            r"(?:\(\?#[^)]*\)|\s|#[^\n]*)*" if "x" in self._options else r"(?:\(\?#[^)]*\))*"
        )

    def _branches(self) -> Node:
        branches = [self._series()]
        while self._take(r"\|"):
            branches.append(self._series())
        return branches[0] if len(branches) == 1 else Either(tuple(branches))

    def _series(self) -> Node:
        parts = []
        self._comments()
        while not self._take(r"(?=[|)]|\Z)"):
            parts.append(self._repeated(self._atom()))
            self._comments()
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def _repeated(self, atom: Node) -> Node:
        self._comments()
        if sign := self._take(r"([?*+])\??"):
            return Repeat(atom, *_SIGNS[sign[1]])
        if bounds := self._take(r"\{(\d{1,10})(,?)(\d{0,10})\}\??"):
            least, comma, most = bounds.groups()
            return Repeat(atom, int(least), int(most) if most else None if comma else int(least))
        return atom

    def _atom(self) -> Node:
        if self._take(r"\("):
            return self._group()
        if anchor := self._take(r"[$^]|\\[AZzbBG]"):
            return _ANCHORS[anchor[0]]
        if self._take(r"\\(?:[1-9]\d*|k?[<']\w+[>'])"):
            return NOTHING  # a backreference
        if self._take(r"\."):
            chars = Chars("\n", is_negated=True)
        elif self._take(r"\["):
            chars = self._class()
        elif self._take(r"[?*+]"):
            raise Unreadable
        else:
            chars = self._shorthand() or Chars(self._character())
        return Chars(chars.members, chars.is_negated, ignores_case="i" in self._options)

    def _set_options(self, switches: re.Match[str]) -> None:
        on, _, off = switches[1].lower().partition("-")
        self._options = (self._options | set(on)) - set(off)

    def _group(self) -> Node:
        """Read a group whose bracket is open. Options that it sets end with it."""
        if switches := self._take(r"\?([imnsxIMNSX-]+)\)"):
            self._set_options(switches)
            return NOTHING
        outer_options, look = self._options, self._take(r"\?<?([=!])")
        self._depth += 1
        if self._depth > _DEEPEST:
            raise Unreadable
        if look is None:
            self._opening()
        inner = self._branches()
        self._need(r"\)")
        self._options, self._depth = outer_options, self._depth - 1
        return Look(inner, is_negative=look[1] == "!") if look else inner

    def _opening(self) -> None:
        """Read what follows a group's bracket: its options, its name or its condition."""
        if switches := self._take(r"\?([imnsxIMNSX-]*):"):
            self._set_options(switches)
        elif self._take(r"\?\("):
            self._group()
        else:
            self._take(r"\?(?:>|[<'][\w-]+[>'])")

    def _class(self) -> Chars:
        """Read a class whose bracket is open. A closing bracket that comes first is a member."""
        is_negated, chars = self._take(r"\^"), self._range()
        while not self._take(r"(?=\]|-\[)"):
            chars = chars.union(self._range())
        if is_negated:
            chars = chars.negated()
        if self._take(r"-\["):
            chars = chars.negated().union(self._class()).negated()
        self._need(r"\]")
        return chars

    def _range(self) -> Chars:
        if shorthand := self._shorthand():
            return shorthand
        first = self._character()
        if not self._take(r"-(?![\[\]]|\\[dswpDSWP])"):
            return Chars(first)
        codes = range(ord(first), ord(self._character()) + 1)
        if not codes:
            raise Unreadable
        return Chars("".join(map(chr, (codes[0], codes[-1]) if codes[_LONGEST_RANGE:] else codes)))

    def _shorthand(self) -> Chars | None:
        if match := self._take(r"\\([dswDSW])"):
            chars = _SHORTHANDS[match[1].lower()]
        elif match := self._take(r"\\([pP])\{([\w-]+)\}"):
            chars = Chars(_CATEGORIES.get(match[2]) or _CATEGORIES.get(match[2][0], "é"))
        else:
            return None
        return chars.negated() if match[1].isupper() else chars

    def _character(self) -> str:
        if not self._take(r"\\"):
            return self._need(".")
        if code := self._take(r"x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}"):
            return chr(int(code[0][1:], 16))
        if code := self._take(r"[0-7]{1,3}"):
            return chr(int(code[0], 8))
        if code := self._take(r"c[A-Za-z]"):
            return chr(ord(code[0][1]) % 32)
        char = self._need(r"[tnrfvaeb]|\W|_")
        return "\b" if char == "b" else _CONTROLS.get(char, char)


def parse(pattern: Pattern) -> Node:
    """Return a pattern's tree, or raise Unreadable."""
    return _Parser(pattern).whole()
