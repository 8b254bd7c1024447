"""Turn a pattern's tree into the choices that are open to somebody who writes a text for it.

A choice has usual options, and rare ones. A rare option is a limit of the pattern, or just beyond
one: a repeat too many, a word that it lacks, or what a lookaround forbids.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from ga_conformance.suite.probes.syntax import (
    BLANK,
    DIGIT,
    Anchor,
    Chars,
    Either,
    Look,
    Node,
    Repeat,
    Series,
)
from ga_conformance.suite.probes.words import families_of

#: Stands for a blank that the pattern allows to be wider.
WIDE_BLANK = "\ue000"
_WORD = re.compile("[A-Za-z]{2,}")
#: A larger class is tried by a few of its members, and no repeat is written out more often.
_SMALL_CLASS, _MOST_TURNS = 20, 24
#: Repeats within repeats are cut off at so many parts or characters.
_LONGEST_ROW = 2000
_USUAL_NUMBERS = ("7", "5", "2", "9")
_RARE_NUMBERS = ("0", "1", "3", "4", "6", "11", "12", "13", "24", "05")
_USUAL_GAPS = (" ", ", ", " with ")
_RARE_GAPS = (" - ", "; ", ": ", ". ", "? ", "! ", "\n", " (or so) ", " 8 ")
_FILLER, _LONG_GAP, _LONGEST_GAP = " you know,", 120, 1000
_AT_AN_ANCHOR = {Anchor.START: "so ", Anchor.END: " then", Anchor.WORD_EDGE: "s"}


@dataclass(eq=False)
class Choice:
    usual: list["Part"]
    rare: list["Part"] = field(default_factory=list)
    #: Whether a plain text takes the first option, as it leaves out what is optional.
    has_a_default: bool = False


Part = str | Choice | tuple["Part", ...]


def _as_a_row(part: Part) -> tuple[Part, ...]:
    return part if isinstance(part, tuple) else (part,)


def _in_a_row(parts: Iterable[Part]) -> Part:
    """Join some parts, and make one text of the texts that come together."""
    row: list[Part] = []
    for part in chain.from_iterable(map(_as_a_row, parts)):
        if row and isinstance(row[-1], str) and isinstance(part, str):
            row[-1] = (row[-1] + part)[:_LONGEST_ROW]
        elif part != "":
            row.append(part)
    return tuple(row[:_LONGEST_ROW]) if len(row) > 1 else next(iter(row), "")


def _one_of(usual: Sequence[Part], rare: Sequence[Part] = (), has_a_default: bool = False) -> Part:
    """Make a choice. An option that has only one choice in it gives way to that one's options.

    So `(?: (?:major|minor))?` is one choice of three, and is a neighbour of what comes before it.
    """
    choice = Choice([], list(rare), has_a_default)
    for option in usual:
        row = _as_a_row(option)
        inner = [part for part in row if isinstance(part, Choice)]
        if len(inner) != 1:
            choice.usual.append(option)
            continue
        for own, theirs in ((choice.usual, inner[0].usual), (choice.rare, inner[0].rare)):
            own += (_in_a_row(one if p is inner[0] else p for p in row) for one in theirs)
    choice.usual = list(dict.fromkeys(choice.usual))
    return choice if choice.rare or len(choice.usual) > 1 else choice.usual[0]


def _of_chars(chars: Chars) -> Part:
    """Take each member of a small class. A letter's second case is rare, or else left out."""
    members = [char for char in chars.members if char not in "\t\n"] or list(chars.members)
    if chars.is_negated or len(members) > _SMALL_CLASS:
        accepted = list(filter(chars.accepts, "eA7 -é")) or members[:1] or [""]
        return _one_of(accepted[:1], [*accepted[1:], *members[:1], *members[-1:]])
    first_cases = {char.lower(): char for char in reversed(members)}
    usual = [char for char in members if first_cases[char.lower()] == char] or [""]
    return _one_of(usual, [c for c in members if c not in usual and not chars.ignores_case])


def _fits(repeat: Repeat, length: int) -> bool:
    return repeat.least <= length and (repeat.most is None or length <= repeat.most)


def _limits(repeat: Repeat, longest: int) -> list[int]:
    """Return the numbers of turns at a repeat's limits, and just beyond them."""
    upper = [repeat.least + 2] if repeat.most is None else [repeat.most, repeat.most + 1]
    return [turns for turns in (repeat.least - 1, repeat.least, *upper) if 0 <= turns <= longest]


def _of_a_number(repeat: Repeat) -> Part:
    usual = [digit * min(max(repeat.least, 1), _MOST_TURNS) for digit in _USUAL_NUMBERS]
    rare = [*_RARE_NUMBERS, *("1" * turns for turns in _limits(repeat, _MOST_TURNS))]
    is_optional = repeat.least == 0
    return _one_of(["", *usual] if is_optional else usual, rare, is_optional)


def _of_a_gap(repeat: Repeat) -> Part:
    """Fill a stretch of any text, such as `[^.?!]*`, with words and with each sign."""
    lengths = [*_limits(repeat, _LONGEST_GAP), _LONG_GAP]
    fillers = [(_FILLER * length)[: length - 1] + " " for length in lengths if length]
    usual = [gap for gap in (*_USUAL_GAPS, *fillers) if _fits(repeat, len(gap))]
    return _one_of(usual[: len(_USUAL_GAPS)] or [""], [*_RARE_GAPS, *fillers], has_a_default=True)


def _of_a_repeat(repeat: Repeat) -> Part:
    if isinstance(chars := repeat.inner, Chars):
        if chars.is_negated and chars.accepts(" "):
            return _of_a_gap(repeat)
        if not chars.is_negated and chars.members == DIGIT.members:
            return _of_a_number(repeat)
        if chars.members == BLANK.members and not chars.is_negated and repeat.most is None:
            return WIDE_BLANK if repeat.least else _one_of([WIDE_BLANK, ""], has_a_default=True)
    inner, least = _part_of(repeat.inner), min(repeat.least, _MOST_TURNS)
    usual = [turns for turns in (least, least + 1) if turns == least or _fits(repeat, turns)]
    rare = [] if repeat.most == 1 else [n for n in _limits(repeat, _MOST_TURNS) if n not in usual]
    usual_rows, rare_rows = ([_in_a_row([inner] * n) for n in some] for some in (usual, rare))
    return _one_of(usual_rows, rare_rows, has_a_default=True)


def _part_of(node: Node) -> Part:
    match node:
        case Chars():
            return _of_chars(node)
        case Series(parts):
            return _in_a_row(map(_part_of, parts))
        case Either(branches):
            return _one_of(list(map(_part_of, branches)))
        case Repeat():
            return _of_a_repeat(node)
        case Look(inner, is_negative=True):
            return Choice([""], [_part_of(inner)])
        case Look(inner):
            return Choice([_part_of(inner)], [""])
        case Anchor():
            return Choice([""], [_AT_AN_ANCHOR[node]])


def _with_other_words(options: Sequence[str]) -> list[Part]:
    """Return the texts that some options lack: one of them, with each word of their family."""
    if all(option.isdigit() for option in options if option):
        return []
    bare = {option.strip(f" {WIDE_BLANK}"): option for option in options}
    words = {word: option for option in options for word in _WORD.findall(option)}
    holders = words | bare if len(options) > 1 else words
    others: list[Part] = []
    for family in families_of(holders):
        word = next(word for word in family if word in holders)
        place = re.compile(rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])")
        others += (place.sub(other, holders[word], count=1) for other in family)
    return [other for other in others if other not in options]


def _widened(part: Part, done: dict[Part, Part]) -> Part:
    """Add, as rare options, the words that could stand in the place of a part's own."""
    if part in done and not isinstance(part, str):  # a repeat has the same part several times
        return done[part]
    if isinstance(part, str):
        others = _with_other_words([part])
        done[part] = Choice([part], others) if others else part
    elif isinstance(part, tuple):
        done[part] = tuple(_widened(one, done) for one in part)
    else:
        others = _with_other_words([one for one in part.usual if isinstance(one, str)])
        usual, rare = (
            [one if isinstance(one, str) else _widened(one, done) for one in options]
            for options in (part.usual, part.rare)
        )
        done[part] = Choice(usual, list(dict.fromkeys([*rare, *others])), part.has_a_default)
    return done[part]


def choices_of(node: Node) -> Part:
    return _widened(_part_of(node), {})
