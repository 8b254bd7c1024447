"""Scales by name, and whether one suits a chord."""

import re
from collections.abc import Sequence
from functools import lru_cache, reduce
from importlib.resources import files
from operator import or_

from ga_conformance.theory.notes import Note
from ga_conformance.theory.sets import mask_of, transpose
from ga_conformance.theory.spelling import SpelledChord, pitches_of

_TABLE = files(__package__).joinpath("scales.txt").read_text("utf-8")
STEPS = {
    name: tuple(map(int, steps.split()))
    for names, steps in re.findall(r"(?m)^([a-z ,]+): (.+)", _TABLE)
    for name in names.split(", ")
}
_NAMES = "|".join(sorted(STEPS, key=len, reverse=True)).replace(" ", "[ /-]")
#: A scale without its root. A mode may change some degrees: Locrian #2.
NAME = rf"(?P<name>(?i:{_NAMES}))\b(?P<changes>(?: ?[#b♯♭♮](?:1[13]|[2-79])\b)*)"
_BLUES = mask_of(STEPS["blues"])
_KEYS = [transpose(mask_of(STEPS["ionian"]), tonic) for tonic in range(12)]


@lru_cache(maxsize=4096)
def pitches(scale: str) -> int:
    """Of `G Mixolydian b6`. None at all for a scale that we do not know."""
    parts = re.fullmatch(rf"(?P<root>\S+) {NAME}", scale)
    if parts is None or (root := Note.parse(parts["root"])) is None:
        return 0
    steps = list(STEPS[re.sub("[/-]", " ", parts["name"].lower())])
    for sign, degree in re.findall(r"(\S)([0-9]+)", parts["changes"]) if len(steps) == 7 else ():
        at = (int(degree) - 1) % 7
        steps[at] = STEPS["ionian"][at] if sign == "♮" else steps[at] + (1 if sign in "#♯" else -1)
    return transpose(mask_of(steps), root.pitch_class)


def _degrees(chord: SpelledChord, *wanted: int) -> int:
    """The pitches of those of these degrees that the chord has."""
    root = chord.root.pitch_class
    return mask_of(root + step for degree, step in chord.forms[0] if degree in wanted)


def suits(scale: str, chord: SpelledChord) -> bool:
    """Whether it holds the third and the seventh, as far as players ask that of a gapped scale."""
    notes, root = pitches(scale), chord.root.pitch_class
    third, seventh = _degrees(chord, 3), _degrees(chord, 7)
    if {(3, 4), (7, 10)} <= chord.forms[0] and notes and not notes & ~transpose(_BLUES, root):
        return True  # the blues, over a dominant chord
    is_gapped = "pentatonic" in scale.lower() or "blues" in scale.lower()
    if is_gapped and not notes & mask_of((root + 10, root + 11)):
        seventh = 0
    return bool(notes) and not (third | seventh | (0 if is_gapped else 1 << root)) & ~notes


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
