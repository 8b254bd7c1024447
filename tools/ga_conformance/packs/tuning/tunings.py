"""Guitar tunings: their names as people write them, and their strings, low to high."""

import re
from pathlib import Path
from typing import NamedTuple

from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner.groups import chord_named
from ga_conformance.theory.sets import mask_of

Strings = tuple[Note, ...]

_ROOT = r"[a-g](?:[#♯♭b]|[\s-]*(?:sharp|flat))?"
_STEP = r"(?:half|whole|full)[\s-]*(?:step|tone)|semitone"
NAME = re.compile(
    rf"(?i)\b(?:(?:double[\s-]*)?drop(?:ped)?[\s-]*({_ROOT})"
    rf"|open[\s-]*({_ROOT})(?:[\s-]*(?:min|maj)(?:or)?|(?-i:m))?"
    rf"|(?:({_ROOT})\s+|(?<!new )(?<!non-))standard|dadgad|dgcgcd"
    rf"|(?:{_STEP})[\s-]*down|down\s+(?:a|one)\s+(?:{_STEP}))(?![\w#♯♭])"
)
#: Six notes as one word.
JOINED = re.compile(r"\b(?:(?:[A-G][#b♯♭]?){6}|(?i:[a-g][#♯♭]?){6})(?![\w#♯♭])")


class Tuning(NamedTuple):
    name: str
    strings: Strings
    is_offered: bool


def strings_of(word: str) -> Strings:
    """A b is a flat only where there are letters to spare."""
    one = "(?i)[a-g][#♯♭]?" if sum(map(str.isalpha, word)) == 6 else "[A-G][#b♯♭]?"
    return tuple(filter(None, map(Note.parse, re.findall(one, word))))


def pitches(strings: Strings) -> list[int]:
    return [string.pitch_class for string in strings]


def offsets_of(strings: Strings, highest: int = 6) -> list[int]:
    pairs = zip(pitches(strings), pitches(STANDARD), strict=True)
    return [highest - (highest - new + old) % 12 for new, old in pairs]


class _Meaning(NamedTuple):
    """What all ways to write a name share."""

    family: str
    root: int | None


def _meaning(name: re.Match[str]) -> _Meaning:
    words = name[0].lower()
    family = re.findall("double|drop|open|min|dadgad|dgcgcd", re.sub("m$", "min", words))
    level = "eb" if re.search("half|semi", words) else "d" if "down" in words else "e"
    spelt = re.sub(r"[\s-]", "", "".join(name.groups("")).lower() or level)
    root = Note.parse(spelt.replace("sharp", "#").replace("flat", "b"))
    return _Meaning(" ".join(family), root and root.pitch_class)


def describes(name: str, strings: Strings) -> bool:
    """Whether the strings may be called so, whether or not the table has the name.

    "A standard" and "drop G" give a pattern and its lowest string. An open tuning is named by
    the chord that its strings sound.
    """
    plain = re.sub(r"(?i)^the | tuning$", "", name)
    plain = _NICKNAMES.get(plain.lower(), plain)
    sounded = pitches(strings)
    if chord := re.fullmatch(r"(?i)open (.+)|(\S+ ?sus[24]?)", plain):
        named = chord_named(chord[1] or chord[2])
        if named is not None:
            return mask_of(sounded) in named.voicings
    if (found := NAME.search(name) or NAME.fullmatch(plain)) is None:
        return False
    family, root = _meaning(found)
    if family in _PATTERNS and root is not None:
        pattern = pitches(_PATTERNS[family])
        if sounded == [(root + pitch - pattern[0]) % 12 for pitch in pattern]:
            return True
    return any(pitches(one.strings) == sounded for one in called(found))


def called(name: re.Match[str] | None) -> list[Tuning]:
    """Each way to string it; none if the name is not settled."""
    meant = name and _meaning(name)
    return [one for meaning, one in _MEANT if meaning == meant]


STANDARD = strings_of("EADGBE")
_PATTERNS = {"": STANDARD, "drop": strings_of("DADGBE"), "double drop": strings_of("DADGBD")}
_NICKNAMES = {"celtic": "DADGAD", "d modal": "DADGAD", "spanish": "open G", "vestapol": "open D"}
_TABLE = Path(__file__).with_suffix(".txt").read_text("utf-8")
TUNINGS = [
    Tuning(name, strings_of(word), bool(star))
    for name, word, star in re.findall(r"(?m)^(\w.*): (\S+)( \*)?", _TABLE)
]
_MEANT = [(_meaning(name), one) for one in TUNINGS for name in NAME.finditer(one.name)]
