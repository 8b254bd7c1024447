"""What theory settles about playing over some chords. Which scale is best is not part of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.packs import kit
from ga_conformance.packs.chord_scale.prompts import Asked
from ga_conformance.packs.chord_scale.scales import NAMES, only_key, pitches, suits
from ga_conformance.theory.spelling import SpelledChord, pitches_of, spelled_chord


def _is_echo(symbol: str, chord: SpelledChord) -> bool:
    return chord.sounds_like(symbol) or chord._replace(bass=None).sounds_like(symbol)


def _is_arpeggio(symbol: str, chord: SpelledChord) -> bool:
    """It may leave out notes, as C does of C6, but it adds none."""
    played = spelled_chord(symbol)
    pairs = product(played.spellings if played else (), chord.spellings)
    return _is_echo(symbol, chord) or any(not pitches_of(p) & ~pitches_of(c) for p, c in pairs)


#: The cells with an entry for each chord, and whether an entry is right for its chord.
FITS: dict[str, Callable[[Any, SpelledChord], bool]] = {
    "chords": _is_echo,
    "arpeggios": _is_arpeggio,
    "scales": lambda scales, chord: bool(scales) and all(suits(one, chord) for one in scales),
}


def right(asked: Asked) -> Right:
    if not asked.chords:
        return kit.REFUSAL
    chords = tuple(name.spelled for name in asked.chords)
    return _right(chords, asked.not_chords, asked.wants_arpeggios)


@lru_cache(maxsize=4096)
def _right(chords: Sequence[SpelledChord], not_chords: Sequence[str], wanted: bool) -> Right:
    def each(cell: str, ours: list[Any], may_lack: bool = False) -> kit.Also:
        def accepts(entries: list[Any], _: object) -> bool:
            # A chord that comes back need not be explained again.
            own = chords if len(entries) == len(chords) else list(dict.fromkeys(chords))
            is_whole = len(entries) == len(own) and all(map(FITS[cell], entries, own))
            return is_whole or (may_lack and not entries)

        return kit.Also(ours, accepts)

    def names_the_strays(words: list[str], _: object) -> bool:
        return _each_once(words) == _each_once(not_chords)

    names, key = [chord.name for chord in chords], only_key(chords)
    return kit.answer(
        chords=each("chords", names),
        arpeggios=each("arpeggios", names, may_lack=len(chords) == 1 or not wanted),
        scales=each("scales", [[_a_scale(chord, key)] for chord in chords]),
        not_chords=kit.Also(_each_once(not_chords), names_the_strays),
        out_of_key=False,
        may_refuse=bool(not_chords),
    )


def _each_once(words: Sequence[str]) -> list[str]:
    return sorted({word.capitalize() for word in words})


@lru_cache(maxsize=4096)
def _a_scale(chord: SpelledChord, key: int | None) -> str:
    """The key's mode, or else the plainest scale that holds the chord."""
    notes, scales = key or pitches_of(chord.notes), (f"{chord.root} {name}" for name in NAMES)
    return next(scale for scale in scales if not notes & ~pitches(scale))
