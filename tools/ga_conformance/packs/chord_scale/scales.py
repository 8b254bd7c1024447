"""Scales by name, and whether one suits a chord."""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from importlib.resources import files
from operator import or_
from typing import NamedTuple

from ga_conformance.theory.chords import Form
from ga_conformance.theory.modes import Mode, shape, with_ascii_signs
from ga_conformance.theory.scales import scale_called
from ga_conformance.theory.sets import mask_of, transpose
from ga_conformance.theory.spelling import SpelledChord, pitches_of

_TABLE = files(__package__).joinpath("scales.txt").read_text("utf-8")
NAMES = re.split(", |\n", re.sub("#.*\n", "", _TABLE).strip())
_ANY_NAME = "|".join(sorted(NAMES, key=len, reverse=True)).replace(" ", "[ /-]")
#: A scale without its root. A mode may change some degrees: Locrian #2.
NAME = rf"(?P<name>(?i:{_ANY_NAME}))\b(?P<changes>(?: ?[#b♯♭♮](?:1[13]|[2-79])\b)*)"
_CHANGE = r" ?([#bn])(1[13]|[2-79])\b"

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_BLUES = mask_of((0, 3, 5, 6, 7, 10))
_KEYS = [transpose(mask_of(_MAJOR), tonic) for tonic in range(12)]
_PERFECT_FIFTH = (5, 7)
#: The semitones that each degree may be. A scale that has another than the chord's contradicts it.
_SIZES = {2: (1, 2), 3: (3, 4), 4: (5, 6), 5: (6, 7, 8), 6: (8, 9), 7: (10, 11)}


class Scale(NamedTuple):
    pitches: int
    #: A pentatonic or a blues scale, which leaves some degrees out.
    is_gapped: bool


@lru_cache(maxsize=4096)
def _meanings(name: str) -> list[Scale]:
    """What a name such as `G Mixolydian b6` may mean. "C diminished" is either of two scales."""
    root, modes = scale_called(name)
    changes = []
    if not modes:
        plain = with_ascii_signs(name.partition(" ")[2])
        changes = re.findall(_CHANGE, plain)
        modes = scale_called(re.sub(_CHANGE, "", plain)).modes
    if root is None:
        return []
    return [
        Scale(
            transpose(mask_of(_changed(mode, changes)), root.pitch_class),
            is_gapped=len(mode.notes) == 5 or mode.parent == "Blues Scale",
        )
        for mode in modes
    ]


def _changed(mode: Mode, changes: Sequence[tuple[str, str]]) -> list[int]:
    """A sign is as against the major scale, but a sharp on a lowered degree only restores it."""
    steps = shape(mode.notes)
    for sign, degree in changes if len(steps) == 7 else ():
        place = (int(degree) - 1) % 7
        if sign == "b":
            steps[place] = _MAJOR[place] - 1
        elif sign == "#" and steps[place] >= _MAJOR[place]:
            steps[place] = _MAJOR[place] + 1
        else:
            steps[place] = _MAJOR[place]
    return steps


def pitches(name: str) -> int:
    """Of the name's usual meaning. None at all for a scale that we do not know."""
    return next((scale.pitches for scale in _meanings(name)), 0)


def _degrees(chord: SpelledChord, *wanted: int) -> int:
    """The pitches of those of these degrees that the chord has."""
    root = chord.root.pitch_class
    return mask_of(root + step for degree, step in chord.forms[0] if degree in wanted)


def has_guide_tones(name: str, chord: SpelledChord) -> bool:
    """Whether it holds the third and the seventh, whatever it does to the chord's other notes."""
    return any(_has_guide_tones(scale, chord) for scale in _meanings(name))


@lru_cache(maxsize=8192)
def suits(name: str, chord: SpelledChord) -> bool:
    """Whether it holds the third and the seventh, and contradicts no other note of the chord."""
    return any(
        _has_guide_tones(scale, chord) and not _contradicts(scale, chord, form)
        for scale in _meanings(name)
        for form in chord.forms
    )


def _is_dominant(form: Form) -> bool:
    return {(3, 4), (7, 10)} <= form


def _has_guide_tones(scale: Scale, chord: SpelledChord) -> bool:
    """Players ask less of a gapped scale: it may lack the root, and have no seventh at all."""
    root = chord.root.pitch_class
    if _is_dominant(chord.forms[0]) and not scale.pitches & ~transpose(_BLUES, root):
        return True  # the blues, over a dominant chord
    needed = _degrees(chord, 3)
    if not scale.is_gapped:
        needed |= mask_of([root]) | _degrees(chord, 7)
    elif scale.pitches & mask_of((root + 10, root + 11)):
        needed |= _degrees(chord, 7)
    return not needed & ~scale.pitches


def _contradicts(scale: Scale, chord: SpelledChord, form: Form) -> bool:
    """Whether it lacks a named note. A gapped scale may, unless it has that degree in another size.

    The third and the seventh have their own rule. A dominant whose symbol does not alter its fifth
    may take any fifth.
    """
    root = chord.root.pitch_class
    named = {(degree, step) for degree, step in form if degree not in (3, 7)}
    if _is_dominant(form):
        named.discard(_PERFECT_FIFTH)
    if chord.bass and chord.bass not in chord._replace(bass=None).notes:
        named.add(chord.root.interval_to(chord.bass))
    lacking = [degree for degree, step in named if not scale.pitches & mask_of([root + step])]
    if not scale.is_gapped:
        return bool(lacking)
    foreign = scale.pitches & ~pitches_of(chord.spelled(form))
    sizes = (size for degree in lacking for size in _SIZES.get((degree - 1) % 7 + 1, ()))
    return bool(foreign & mask_of(root + size for size in sizes))


def only_key(chords: Sequence[SpelledChord]) -> int | None:
    """The notes of a progression's major key, if its triads and sevenths leave just one."""
    roots = {chord.root.pitch_class for chord in chords}
    if len(roots) < 2:
        return None
    plain = reduce(or_, (_degrees(chord, 3, 5, 7) for chord in chords), mask_of(roots))
    keys = [key for key in _KEYS if not plain & ~key]
    if len(keys) != 1 or any(pitches_of(chord.notes) & ~keys[0] for chord in chords):
        return None
    return keys[0]
