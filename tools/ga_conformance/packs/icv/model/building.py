"""From a chord's name to its notes: the chord that is meant, unless one of GA's slips applies."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.pack_api.knowledge import Choices, Prediction
from ga_conformance.packs.icv.model.dotnet_text import trim
from ga_conformance.packs.icv.model.scanner import is_token
from ga_conformance.packs.icv.model.variants import DefectId, Variant
from ga_conformance.theory.chords import Chord
from ga_conformance.theory.scanner.groups import chord_named
from ga_conformance.theory.sets import mask_of, transpose

OTHER_VOICING = "other voicing"
REFUSE_QUALITY = "refuse the quality"

_PLAIN_SIGNS = str.maketrans("♯♭", "#b")
_ROOTS = {
    written + sign: (natural + shift) % 12
    for letter, natural in zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True)
    for written in (letter, letter.lower())
    for sign, shift in (("", 0), ("#", 1), ("b", -1))
}
#: The chords on C that GA knows, under each spelling of their quality.
_KNOWN = {
    spelling: mask_of(notes)
    for notes, spellings in {
        (0, 2, 3, 7, 10): ["m9"],
        (0, 2, 4, 7, 10): ["9"],
        (0, 2, 4, 7, 11): ["maj9"],
        (0, 2, 7): ["sus2"],
        (0, 3, 6): ["dim", "o", "°"],
        (0, 3, 6, 9): ["dim7", "o7", "°7"],
        (0, 3, 6, 10): ["m7b5", "min7b5", "ø", "ø7"],
        (0, 3, 7): ["-", "m", "min", "minor"],
        (0, 3, 7, 9): ["m6"],
        (0, 3, 7, 10): ["-7", "m7", "min7"],
        (0, 4, 7): ["", "maj", "major"],
        (0, 4, 7, 9): ["6"],
        (0, 4, 7, 10): ["7"],
        (0, 4, 7, 11): ["maj7", "major7"],
        (0, 4, 8): ["+", "aug"],
        (0, 5, 7): ["sus", "sus4"],
    }.items()
    for spelling in spellings
}


class _Symbol(NamedTuple):
    root: str
    meant: Chord | None
    #: Whether GA knows the quality, in whatever case it is written.
    is_known: bool
    #: The known chord, or else the root's major triad.
    looked_up: int

    @property
    def is_as_meant(self) -> bool:
        return self.looked_up in self.meant.voicings if self.meant else self.is_known


def _symbol(token: str) -> _Symbol | None:
    text = trim(token.translate(_PLAIN_SIGNS))
    root = max(filter(text.startswith, _ROOTS), key=len, default=None)
    if root is None:
        return None
    known = _KNOWN.get(trim(text.removeprefix(root)).lower())
    looked_up = transpose(known or _KNOWN[""], _ROOTS[root])
    return _Symbol(root, chord_named(text), known is not None, looked_up)


class _Slip(NamedTuple):
    defect: DefectId
    applies: Callable[[_Symbol], bool]
    refuses: bool = False


def _white_key_with_an_accidental(symbol: _Symbol) -> bool:
    return symbol.root.capitalize() in ("B#", "Cb", "E#", "Fb")


def _case_changes_the_chord(symbol: _Symbol) -> bool:
    return symbol.is_known and not symbol.is_as_meant


def _no_such_quality(symbol: _Symbol) -> bool:
    return not symbol.is_known and not symbol.is_as_meant


_SLIPS = (
    _Slip(DefectId.UNREAD_CHORD_SYMBOLS, _white_key_with_an_accidental, refuses=True),
    _Slip(DefectId.CAPITAL_M_AS_MINOR, _case_changes_the_chord),
    _Slip(DefectId.UNKNOWN_QUALITY_AS_MAJOR, _no_such_quality),
)


def _voicing(chord: Chord | None, variant: Variant) -> int | None:
    if chord is None:
        return None
    mask, *others = chord.voicings
    # Each preference opens only the next, so that eight voicings are eight variants.
    for primes, other in enumerate(others):
        if not variant.prefers(OTHER_VOICING + "'" * primes):
            break
        mask = other
    return mask


def token_notes(token: str, variant: Variant) -> int | None:
    """The set that a skill builds for a bare token, or None if it refuses the token."""
    symbol = _symbol(token)
    if symbol is None:
        return None
    for slip in _SLIPS:
        if slip.applies(symbol) and not variant.fixes(slip.defect):
            return None if slip.refuses else symbol.looked_up
    if symbol.is_as_meant:
        return symbol.looked_up
    if symbol.meant and not symbol.is_known and variant.prefers(REFUSE_QUALITY):
        return None
    return _voicing(symbol.meant, variant)


def _phrase_notes(label: str, variant: Variant) -> int | None:
    """To read the word in "Fb major" is not yet to know the root Fb."""
    symbol = _symbol(label)
    has_unread_root = symbol is not None and _white_key_with_an_accidental(symbol)
    if has_unread_root and not variant.fixes(DefectId.UNREAD_CHORD_SYMBOLS):
        return None
    return _voicing(chord_named(label), variant)


@lru_cache(maxsize=16_384)
def built(label: str, choices: Choices) -> Prediction:
    """The `mask` of a chord that was found in a prompt. Only a fix finds one that is no token."""
    variant = Variant(choices)
    notes = token_notes if is_token(label) else _phrase_notes
    return variant.conclude({"mask": notes(label, variant)})
