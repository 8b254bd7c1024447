"""Other ways to type a question that keep its meaning."""

import re
from collections.abc import Callable
from functools import cache

from ga_conformance.suite.vocabulary import shuffled
from ga_conformance.theory.scanner import Mention, MentionKind, replaced, scan

#: Types a prompt in another way. Most functions here make one.
Way = Callable[[str], str]

_MINOR = re.compile(r"[ -]?(?:(?i:min(?:or)?)|m) ?(?=[0-9]|$)")
_MAJOR = re.compile(r"[ -]?(?i:maj(?:or)?) ?(?=[0-9]|$)")
#: In any case, these stay as they are: b is a flat, and m is not M.
_CASE_TELLS = re.compile(r"(?<=[A-Ga-g])b+|b(?=[0-9])|(?<![A-Za-z])[mM](?![a-z])")


def _names(new: Callable[[str, str, str, Mention], str]) -> Way:
    """Make a way that rewrites each name with a root from its letter, accidental and quality."""

    def rewritten(name: Mention) -> str:
        return new(name.text[0], name.written(name.accidental), name.written(name.quality), name)

    return lambda text: replaced(text, [name for name in scan(text) if name.root], rewritten)


def _recased(text: str, case: Way) -> str:
    """Put a chord's quality in another case, except the letters whose case has a meaning."""
    kept = {at for match in _CASE_TELLS.finditer(text) for at in range(*match.span())}
    pairs = enumerate(zip(text, case(text), strict=False))
    return "".join(old if at in kept else new for at, (old, new) in pairs)


def _title(text: str) -> str:
    return re.sub(r"(?<![A-Za-z'’])[a-z]", lambda letter: letter[0].upper(), text)


def _everything(case: Way) -> Way:
    """Make a way that puts the whole prompt in another case, and keeps what its chords mean."""

    def way(text: str) -> str:
        names, new = [name for name in scan(text) if name.root], case(text)

        def recased(name: Mention) -> str:
            quality_start, _ = name.quality
            root, quality = name.text[: quality_start - name.start], name.written(name.quality)
            root = case(root) if " " in root else case(root[0]) + root[1:]
            is_one_word = case is _title and name.is_symbol
            return root + (quality if is_one_word else _recased(quality, case))

        return replaced(new, names, recased) if len(new) == len(text) else text

    return way


def _qualities(case: Way) -> Way:
    return _names(lambda letter, sign, quality, _: letter + sign + _recased(quality, case))


def _with_third(quality: str, minor: str, major: str) -> str:
    """Write the "minor" or "major" that opens a chord's quality as given, such as "min" or "m".

    A whole word is followed by a plain number at most: "minor 7", but not "minor 7b5".
    """
    for pattern, word in (_MINOR, minor), (_MAJOR, major):
        third = pattern.match(quality)
        if third is None or " " in (rest := quality[third.end() :]):
            continue
        is_whole_word = word.endswith("or")
        if not rest or not is_whole_word:
            return word + rest
        return f"{word} {rest}" if rest.isdigit() else quality
    return quality


def _thirds(minor: str, major: str) -> Way:
    """Make a way that writes "minor" and "major" as given, in each key and chord."""

    def new(letter: str, sign: str, quality: str, name: Mention) -> str:
        is_kept = name.kind is MentionKind.MODE or (
            name.accidental_style == "word" and minor[0] != " "
        )
        return letter + sign + (quality if is_kept else _with_third(quality, minor, major))

    return _names(new)


def _signs(sharp: str, flat: str) -> Way:
    """Make a way that writes each sharp and flat with these signs."""

    def new(letter: str, sign: str, quality: str, name: Mention) -> str:
        sign = {1: sharp, -1: flat}.get(name.note.accidental, sign)
        return letter + sign + re.sub("[b♭](?=[0-9])", flat, re.sub("[#♯]", sharp, quality))

    return _names(new)


def _in_words(joint: str) -> Way:
    """Make a way that spells an accidental out, as in "F sharp minor", after this joint."""

    def new(letter: str, sign: str, quality: str, name: Mention) -> str:
        if not (word := {1: "sharp", -1: "flat"}.get(name.note.accidental)):
            return name.text
        quality = _with_third(quality, " minor", " major").lstrip()
        return f"{letter}{joint}{word} {quality}".rstrip()

    return _names(new)


def _ending(end: str) -> Way:
    return lambda text: text.rstrip("?.! ") + end


def _enclosed(frame: str) -> Way:
    """Make a way that puts a prompt in brackets or quotes.

    It does so only if the prompt ends with a name, which then has a new character beside it.
    """

    def way(text: str) -> str:
        bare = text.rstrip("?.! ")
        ends_with_a_name = any(name.end == len(bare) for name in scan(text))
        return frame.format(bare) if ends_with_a_name else text

    return way


def _then(*ways: Way) -> Way:
    def way(text: str) -> str:
        for step in ways:
            text = step(text)
        return text

    return way


_TITLE, _UPPER = _everything(_title), _everything(str.upper)
_WORDS, _MIN = _in_words(" "), _thirds("min", "maj")
#: The ways of one group exclude each other.
_GROUPS: list[dict[str, Way]] = [
    {
        "m": _thirds("m", "maj"),
        "min": _MIN,
        " min": _thirds(" min", " maj"),
        " minor": _thirds(" minor", " major"),
    },
    {"#": _signs("#", "b"), "♯": _signs("♯", "♭"), "sharp": _WORDS},
    {
        "lower": _everything(str.lower),
        "Title": _TITLE,
        "UPPER": _UPPER,
        "lower notes": _names(lambda letter, sign, quality, _: letter.lower() + sign + quality),
        "Title qualities": _qualities(_title),
        "UPPER qualities": _qualities(str.upper),
    },
    {
        **{f"end{end}": _ending(end) for end in ("", "?", ".", "!")},
        "spaces": lambda text: f" {text.replace(' ', '  ')} ",
        "greeting": lambda text: f"Hi, {text}",
        "thanks": _ending(", thanks"),
    },
]
_WAYS = [
    *(way for group in _GROUPS for way in group.values()),
    _then(_MIN, _qualities(_title)),
    _in_words("-"),
    _enclosed("({})"),
    _enclosed('"{}"'),
]


def _meaning(text: str) -> list[tuple[object, ...]]:
    return [mention.meaning for mention in scan(text)]


@cache
def retypings(prompt: str) -> tuple[str, ...]:
    """Return other ways to type a prompt, in which the scanner finds the same music.

    They are each way alone, accidentals as words in each case, and one seeded mixture of ways.
    """
    mixture = _then(*(group[shuffled(group, prompt)[0]] for group in _GROUPS))
    in_words, meaning = _WORDS(prompt), _meaning(prompt)
    typed = [way(prompt) for way in (*_WAYS, mixture)] + [_TITLE(in_words), _UPPER(in_words)]
    return tuple(new for new in dict.fromkeys(typed) if new != prompt and _meaning(new) == meaning)
