"""Chord symbols as players write them. A symbol with no agreed meaning is not read."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.theory.sets import mask_of


class Chord(NamedTuple):
    """A chord as it sounds: its root's pitch class, and the mask of each accepted set of notes."""

    root: int
    #: The usual notes first, then other accepted ones: a 13th chord may sound its 11th.
    voicings: tuple[int, ...]


#: A chord's tones above its root, each as (degree, semitones within the octave).
Form = frozenset[tuple[int, int]]


class Symbol(NamedTuple):
    """A chord by its degrees, so that it can be spelled."""

    root: str
    bass: str | None
    #: The usual form first, then other accepted ones.
    forms: tuple[Form, ...]


_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = str.maketrans("♯♭∆△º˚Ø∅⌀−–¹²³⁴⁵⁶⁷⁹⁺", "#bΔΔ°°øøø--12345679+")
_NOTE = r"[A-Ga-g](?:##|bb|#|b)?"
_SYMBOL = re.compile(rf"(?P<root>{_NOTE})(?P<quality>.*?)(?:/(?P<bass>{_NOTE}))?", re.DOTALL)
#: Words that mean the same in any case, and the short form of each. A lone M or m does not.
_SHORT = {
    **dict.fromkeys(["half-diminished", "halfdiminished", "half-dim", "halfdim"], "ø"),
    **dict.fromkeys(["diminished", "dim"], "dim"),
    **dict.fromkeys(["augmented", "aug"], "aug"),
    **dict.fromkeys(["dominant", "dom"], "dom"),
    **dict.fromkeys(["suspended", "sus"], "sus"),
    **dict.fromkeys(["altered", "alt"], "alt"),
    **dict.fromkeys(["major", "maj", "ma"], "M"),
    **dict.fromkeys(["minor", "min", "mi"], "m"),
    **dict.fromkeys(["added", "add"], "add"),
    **dict.fromkeys(["omit", "no"], "no"),
    "flat": "b",
    "sharp": "#",
    "power": "5",
}
_WORDS = re.compile(
    "|".join(_SHORT).replace("|ma|", "|ma(?!dd|ug|lt)|")
    + r"|(?<=\d)(?:th|rd|nd)|(?<=[\d(])b(?=\d)",
    re.IGNORECASE | re.ASCII,
)
_BRACKETED = re.compile(r"[^(),]*(?:\([^(),]+(?:,[^(),]+)*\)[^(),]*)*|[^(),]+(?:,[^(),]+)+")
_QUALITY = re.compile(
    r"(?P<triad>m|-|dim|°|o|aug|\+|ø|h|dom)?"
    r"(?:[(/]?(?P<major>[MΔ^]))?"
    r"(?P<top>6/?9|9/?6|5|6|7|9|11|13)?"
    r"(?P<modifiers>.*)"
)
_MODIFIER = re.compile(
    r"sus(?P<suspended>24|42|2|4|)"
    r"|add(?P<added>[#b]?(?:2|4|6|9|11|13)|3|[#b]5)"
    r"|no(?P<omitted>3|5|7|9|11)"
    r"|(?P<altered>[#b+-](?:5|9|11|13)|b[236]|#[24])"
    r"|(?P<fifth>aug5?|\+|dim5)"
    r"|(?P<major_seventh>(?:add|/)?(?:[MΔ^]7|#7))"
    r"|(?:(?<=[(,])|/)(?P<tension>6|9|11|13)"
    r"|[(),]"
)
#: Spellings that do not follow from their parts.
_IDIOMS = {
    "+5": "+",
    "aug5": "+",
    "67": "7add6",
    "6/7": "7add6",
    "7M": "M7",
    "sus7": "7sus",
    "alt": "7alt",
    "alt7": "7alt",
}
#: Spellings that players take in more than one way, the commonest first.
_OPEN_TO_CHOICE = {
    "2": ("add9", "sus2"),
    "^": ("M7", ""),
    "7alt": ("7#5#9", "7b5#5b9#9", "7#5b9", "7b5b9", "7b5#9", "7#5b9#9", "7b5b9#9", "7#5#9#11"),
}
_NATURAL = {2: 2, 3: 4, 4: 5, 5: 7, 6: 9, 9: 2, 11: 5, 13: 9}
_MINOR = {"m", "-"}
_DIMINISHED = {"dim", "°", "o"}
_HALF_DIMINISHED = {"ø", "h"}

#: For each degree of a chord, its semitones above the root: none if it is left out, two for b9 #9.
Degrees = dict[int, set[int]]


@lru_cache(maxsize=4096)
def short_spelling(quality: str) -> str:
    """Write each part of a quality as one sign or short word: `Minor 7th (♭5)` is `m7(b5)`."""

    def short(word: re.Match[str]) -> str:
        return "b" if word[0] in "Bb" else _SHORT.get(word[0].lower(), "")

    return "".join(_WORDS.sub(short, part) for part in quality.translate(_SIGNS).split())


def note_number(name: str) -> int | None:
    """Return the pitch class of a note's name, or None if it is no note."""
    spelled = name.translate(_SIGNS)
    if not re.fullmatch(_NOTE, spelled):
        return None
    return (_LETTERS[spelled[0].upper()] + spelled.count("#") - spelled[1:].count("b")) % 12


@lru_cache(maxsize=8192)
def parse_symbol(symbol: str) -> Symbol | None:
    """Read a symbol such as `F#m7b5/A`, or return None if it has no agreed meaning."""
    parts = _SYMBOL.fullmatch(symbol.translate(_SIGNS))
    if parts is None:
        return None
    root, quality = parts["root"], short_spelling(parts["quality"])
    if re.fullmatch(_NOTE, root + quality[:1]) and quality:  # "C b9": is the C or the ninth flat?
        return None
    if re.match(r".(?:bb6|(?:bb|##)(?:5|9|11|13))", root + quality):  # "Bbb9": the same on B flat
        return None
    if re.fullmatch(r"\((?![-+]\d)[^\d()][^()]*\)", quality):
        quality = quality[1:-1]
    quality = _IDIOMS.get(quality, quality)
    forms = [form for choice in _OPEN_TO_CHOICE.get(quality, [quality]) for form in _forms(choice)]
    return Symbol(root, parts["bass"], tuple(forms)) if forms else None


@lru_cache(maxsize=8192)
def parse_chord(symbol: str) -> Chord | None:
    """Read a symbol as the pitches that it sounds, or return None if it cannot be read."""
    parsed = parse_symbol(symbol)
    if parsed is None or (root := note_number(parsed.root)) is None:
        return None
    bass = note_number(parsed.bass or "")
    base = [root] if bass is None else [root, bass]
    voicings = (mask_of(base + [root + step for _, step in form]) for form in parsed.forms)
    return Chord(root, tuple(dict.fromkeys(voicings)))


def _forms(quality: str) -> list[Form]:
    """Return the accepted forms of a quality in its short spelling, or none if it is unclear."""
    parts = _QUALITY.fullmatch(quality)
    if parts is None or not _BRACKETED.fullmatch(quality):
        return []
    triad, major, top, modifiers = parts.group("triad", "major", "top", "modifiers")
    if top == "5" and modifiers and not modifiers.lstrip("(").startswith("add"):
        return []
    if top is None and (triad in (*_HALF_DIMINISHED, "dom") or major in ("Δ", "^")):
        top = "7"
    if major and "M7" in modifiers:  # "CM(MAJ7)" in capitals may be a minor chord
        return []
    degrees = _stack(triad, major is not None, top)
    if degrees is None or not _apply_modifiers(degrees, modifiers, top):
        return []
    return [
        frozenset((degree, step) for degree, steps in form.items() for step in steps)
        for form in _with_omissions(degrees, top, modifiers)
    ]


def _with_omissions(degrees: Degrees, top: str | None, modifiers: str) -> list[Degrees]:
    """List a chord with and without each clashing tone that players drop, the usual form first."""
    forms = [degrees]

    def allow_without(degree: int, is_usual: bool) -> None:
        thinner = [{**form, degree: set()} for form in forms]
        forms[:] = thinner + forms if is_usual else forms + thinner

    has_major_third = degrees[3] == {4}
    if top == "13" and degrees[11] == {5} and "11" not in modifiers:
        allow_without(11, is_usual=has_major_third)
    if top == "11" and has_major_third and degrees[11] == {5}:
        allow_without(3, is_usual=degrees[9] == {1})
    if degrees.get(13) == {8} and degrees[5] == {7} and degrees.get(7):
        allow_without(5, is_usual=degrees == {3: {4}, 5: {7}, 7: {10}, 9: {2}, 13: {8}})
    return forms


def _triad(triad: str | None) -> Degrees:
    if triad in _DIMINISHED or triad in _HALF_DIMINISHED:
        return {3: {3}, 5: {6}}
    if triad in _MINOR:
        return {3: {3}, 5: {7}}
    if triad in ("aug", "+"):
        return {3: {4}, 5: {8}}
    return {3: {4}, 5: {7}}


def _stack(triad: str | None, major_seventh: bool, top: str | None) -> Degrees | None:
    """Stack the tones from the triad up to the top number, or return None if the parts clash."""
    if top == "5":
        return None if triad or major_seventh else {3: set(), 5: {7}}
    degrees = _triad(triad)
    if top is None:
        return None if triad and major_seventh else degrees
    if "6" in top:
        if (triad and major_seventh) or triad in (*_DIMINISHED, *_HALF_DIMINISHED, "dom"):
            return None
        return degrees | ({6: {9}} if top == "6" else {6: {9}, 9: {2}})
    if major_seventh and triad in (*_HALF_DIMINISHED, "dom"):
        return None
    if major_seventh:
        degrees[7] = {11}
    else:
        degrees[7] = {9} if triad in _DIMINISHED else {10}
    return degrees | {degree: {_NATURAL[degree]} for degree in (9, 11, 13) if degree <= int(top)}


def _apply_modifiers(degrees: Degrees, modifiers: str, top: str | None) -> bool:
    """Apply each `sus4`, `add9`, `b5` and the like to the degrees. Say whether all made sense."""
    position = 0
    while position < len(modifiers):
        modifier = _MODIFIER.match(modifiers, position)
        # "C(9)" is a ninth chord to some and an added ninth to others.
        if modifier is None or (
            modifier["tension"] and not top and "add" not in modifiers[:position]
        ):
            return False
        position = modifier.end()
        if modifier["suspended"] is not None:
            if degrees[3] == {3}:
                return False
            degrees[3] = set()
            degrees.update({n: {_NATURAL[n]} for n in map(int, modifier["suspended"] or "4")})
        elif modifier["omitted"]:
            degrees[int(modifier["omitted"])] = set()
        elif modifier["fifth"]:
            degrees[5] = {6 if modifier["fifth"] == "dim5" else 8}
        elif modifier["major_seventh"]:
            if top == "7" and degrees[7] != {9}:
                return False
            degrees[7] = degrees.get(7, set()) - {10} | {11}
        elif tone := modifier["added"] or modifier["altered"] or modifier["tension"]:
            degree = int(tone.lstrip("#b+-"))
            shift = {"#": 1, "+": 1, "b": -1, "-": -1}.get(tone[0], 0)
            replaced = {_NATURAL[degree]} if modifier["altered"] else set()
            degrees[degree] = degrees.get(degree, set()) - replaced | {_NATURAL[degree] + shift}
            if top in ("9", "11", "13") and degree + 7 in degrees:
                degrees[degree + 7] -= replaced  # the #4 of C13#4 is its eleventh
    return True
