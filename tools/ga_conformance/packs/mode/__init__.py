"""GA's ModesSkill: a mode's notes, formula and parent, and the modes of a scale."""

import re
from collections.abc import Mapping

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.mode import answers, defects, prompts, reader
from ga_conformance.support.shapes import INTEGER, TEXT, TEXTS, or_null
from ga_conformance.theory.modes import MODES, NAMES, formula_of, shape, tone
from ga_conformance.theory.notes import NOTE_NAMES
from ga_conformance.theory.scanner.words import ORDINALS

_CELLS = {"mode": TEXT, "parent": TEXT, "degree": INTEGER}
_CELLS |= dict.fromkeys(("spelling", "formula", "spellings"), TEXTS)
MODE = kit.Judged(
    "mode",
    "ModesSkill",
    {name: or_null(cell) for name, cell in _CELLS.items()} | {"misstatements": TEXTS},
    prompts.asked,
    lambda a: answers.one_mode(a.modes, a.root) if a.modes else answers.all_modes(a.name),
    reader.read,
    point=["spelling"],
    symptoms=defects.SYMPTOMS,
)

_PLACES = {f"What is {m.name}?": [m.parent, m.degree] for m in MODES if m.name in m.names}
_PARENTS = [mode.parent for mode in MODES if mode.degree == 1]
_COMMON = "dorian", "lydian", "locrian", "harmonic minor", "major pentatonic", "whole tone scale"
_NAMES = MODE.space("mode-names", "each name of each mode", "What is {}?", NAMES)
_LISTS = MODE.space("mode-lists", "the modes of 26 scales", "Modes of {}", _PARENTS)
_ROOTS = MODE.space("mode-roots", "6 modes on 21 roots", "Notes of {} {}", NOTE_NAMES, _COMMON)
_NUMBERS = [
    *(f"the {place} mode" for place in (*ORDINALS[:7], *"1st 2nd 3rd 4th 5th 6th 7th".split())),
    *(f"mode {place}" for place in (*range(1, 8), *"one two three four five six seven".split())),
]
_NUMBERED = MODE.space(
    "mode-numbers", "3 scales' modes by number", "What is {} of {}?", _NUMBERS, _PARENTS[:3]
)
_SIGNED = [name for name in NAMES if re.search(" [#b]+[0-9]", name)]
_WAYS = {
    "♭": {"b": "♭", "bb": "♭♭", "#": "♯"},
    "flat": {"b": "flat ", "bb": "𝄫", "#": "sharp "},
}


def _with_signs(name: str, way: str) -> str:
    return f"What is {re.sub('(#|bb?)(?=[0-9])', lambda sign: _WAYS[way][sign[0]], name)}?"


_SIGNS = MODE.space("mode-signs", "each name that has a sign", _with_signs, _SIGNED, list(_WAYS))


def _is_textbook(got: kit.Got) -> bool:
    """The lesson's rule, for the notes given: seven take a degree each, others their letters."""
    notes, formula = got.cells["spelling"] or [], got.cells["formula"] or []
    if len(notes) != 7:
        return bool(notes) and formula == formula_of(notes)
    degrees = [(degree[-1:], tone(degree).pitch_class) for degree in formula]
    return degrees == list(zip("1234567", sorted(shape(notes)), strict=False))


def _rotations(ask: Ask) -> list[bool]:
    """For each mode in the lists, whether it is its parent from its degree."""
    lists = zip(_PARENTS, ask.each(_LISTS, "spellings"), strict=True)
    own = {parent: [mode for mode in MODES if mode.parent == parent] for parent in _PARENTS}
    pairs = (zip(rows or (), own[parent], strict=False) for parent, rows in lists)
    return [shape(row.split()) == shape(mode.notes) for rows in pairs for row, mode in rows]


def _totals(_: Inputs) -> Mapping[str, Column]:
    found = {"names found": lambda got: [*got.cells.values()] == _PLACES[got.prompt]}
    return {
        "modes": lambda ask: str(len(_rotations(ask))),
        "right": lambda ask: str(sum(_rotations(ask))),
        **MODE.totals(_NAMES, ("spelling", "formula"), {"formulas": _is_textbook}, _PLACES.get),
        **MODE.totals(_NAMES, ("parent", "degree"), found, _PLACES.get),
    }


_KINDS = {"mode-totals": TableKind({}, _totals)}
PACK = kit.pack(MODE, spaces=(_NAMES, _LISTS, _ROOTS, _NUMBERED, _SIGNS), kinds=_KINDS)
