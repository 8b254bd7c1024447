"""The English of numbers, modes and chord qualities."""

import re
from functools import lru_cache

from ga_conformance.theory.chords import short_spelling

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split()
)
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
).split()
#: Matches what `number` reads, apart from ordinals.
COUNT = rf"(?:[0-9]{{1,3}}|{'|'.join(NUMBER_WORDS)})"
ORDINAL = rf"(?:[0-9]{{1,2}}(?:st|nd|rd|th)|{'|'.join(ORDINALS)})"

CHURCH_MODES = tuple("ionian dorian phrygian lydian mixolydian aeolian locrian".split())
_SCALES = """(?:natural|harmonic|melodic|jazz|hungarian|neapolitan|gypsy)~(?:minor|min|major|maj)
    (?:(?:major|minor)~)?pentatonic(?:~(?:major|minor))? (?:major|minor)~blues double~harmonic
    (?:lydian|phrygian|bebop)~dominant lydian~augmented super~?locrian spanish~gypsy octatonic
    (?:maqam~)?hijaz hirajoshi freygish bhairavi byzantine ahava~rabbah
    (?:altered|diminished|augmented|blues|bebop|chromatic|whole~tone)(?=\\s+scale)""".split()
MODE = rf"(?ai:{'|'.join([*_SCALES, *CHURCH_MODES])})\b".replace("~", r"(?:\s+|-)")

_TONES = (2, 4, 6, 7, 9, 11, 13)
#: Each word that can be part of a chord's name, as it is written in a symbol.
QUALITY_WORDS = {
    **{word: word for word in "major minor maj min dim aug sus add dom half".split()},
    **{word: word[:3] for word in "diminished augmented dominant suspended altered added".split()},
    **{ORDINALS[tone - 1]: str(tone) for tone in _TONES},
    **{f"{tone}{'nd' if tone == 2 else 'th'}": str(tone) for tone in _TONES},
    **{NUMBER_WORDS[tone]: str(tone) for tone in (5, 6, 7, 9, 11, 13)},
    "half-diminished": "ø",
    "half-dim": "ø",
    "power": "5",
    "flat": "b",
    "sharp": "#",
    "natural": "",
}
#: Made of the parts of a quality, in their short spelling, whether or not they add up to one.
_QUALITY_PARTS = re.compile(
    r"(?:dim|aug|dom|sus|add|no|alt|b(?=\d)|/[A-G][#b]?\Z|[-+#mMΔ^°øoh\d(),]|/(?=[\dM]))++"
)


def number(word: str) -> int:
    """Return the value of a match of `COUNT` or `ORDINAL`."""
    if word in ORDINALS:
        return ORDINALS.index(word) + 1
    return NUMBER_WORDS.index(word) if word in NUMBER_WORDS else int(word.rstrip("stndrh"))


def mode_name(written: str) -> str:
    words = written.lower().replace("-", " ").split()
    return " ".join({"min": "minor", "maj": "major"}.get(word, word) for word in words)


@lru_cache(maxsize=4096)
def qualifies(word: str) -> bool:
    """Whether a word, after a chord, is part of that chord's name."""
    return word.lower() in QUALITY_WORDS or (
        word.lower() not in ("oh", "mom", "moo")
        and _QUALITY_PARTS.fullmatch(short_spelling(word)) is not None
    )
