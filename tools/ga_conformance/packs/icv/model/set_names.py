"""Whether a name that an answer gives to a set is true of it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ga_conformance.theory.chords import note_number
from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.scanner.groups import chord_named
from ga_conformance.theory.sets import mask_of, set_class, transpose

_FORTE_NUMBER = re.compile(r"(?i)(?<![\w#♯♭])(\d{1,2})-(z?)(\d{1,2})([ab]?)\b")
_PRIME_FORM = re.compile(r"[\[(](0(?:[, ]*(?:1[01]|[1-9])){1,11})[\])]")
_LABEL = re.compile(r"(?i)\b(?:forte(?: number)?|set[- ]class|prime form|notes|chord|set)\b:?")
_BETWEEN_NAMES = re.compile(r" [/—–-] |[;=|·]|(?:^| )[(\[{]")
_BETWEEN_NOTES = re.compile(r"[\s,–—-]+")
_ENCLOSING = " ,:[]{}"


def _forte_claim(said: re.Match[str], mask: int) -> bool | None:
    size, z, ordinal, side = said.groups()
    true = forte_number(mask)
    if true not in (f"{size}-{z.upper()}{ordinal}", f"{size}-Z{ordinal}"):
        return False
    is_prime = any(transpose(mask, shift) == set_class(mask) for shift in range(12))
    # Tables differ over which form of a few classes is the prime one.
    return True if side.upper() in ("", "A" if is_prime else "B") else None


def _prime_form_claim(said: re.Match[str], mask: int) -> bool | None:
    notes = re.findall(r"\d+" if re.search("[, ]", said[1]) else r"\d", said[1])
    return True if set_class(mask_of(map(int, notes))) == set_class(mask) else None


def _spelled_claim(text: str, mask: int) -> bool | None:
    notes = [note_number(word) for word in _BETWEEN_NOTES.split(text)]
    if len(notes) > 1 and None not in notes:
        return mask_of(note or 0 for note in notes) == mask
    chord = chord_named(text)
    if chord is None:
        return None
    return mask in chord.voicings or (
        None if any(mask & v == mask for v in chord.voicings) else False
    )


def _claims(name: str, mask: int) -> Iterator[bool | None]:
    yield from (_forte_claim(said, mask) for said in _FORTE_NUMBER.finditer(name))
    yield from (_prime_form_claim(said, mask) for said in _PRIME_FORM.finditer(name))
    for known in (_FORTE_NUMBER, _PRIME_FORM, _LABEL):
        name = known.sub(";", name)
    parts = [part.strip(_ENCLOSING) for part in _BETWEEN_NAMES.split(name)]
    parts = [p if p.count("(") >= p.count(")") else p.rstrip(")" + _ENCLOSING) for p in parts]
    claims = {part: _spelled_claim(part, mask) for part in parts if part}
    for part, claim in claims.items():
        # A part that we cannot read may qualify a chord symbol, as in "Dm7 (with a ninth)".
        is_symbol = not _BETWEEN_NOTES.search(part)
        yield None if is_symbol and None in claims.values() else claim


@lru_cache(maxsize=8192)
def is_name_of(name: str, mask: int) -> bool | None:
    """True if all that it says is true, False if some of it is false, and otherwise None.

    It may give a Forte number, a prime form, a chord symbol and the notes, in any mixture.
    """
    if (chord := chord_named(name)) and mask in chord.voicings:
        return True
    claims = set(_claims(name, mask))
    return False if False in claims else True if claims == {True} else None
