"""The right answers about keys and scales."""

from itertools import pairwise
from typing import Any

from ga_conformance.contract.knowledge import Right
from ga_conformance.packs import kit
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale
from ga_conformance.theory.keys import Key, standard_keys
from ga_conformance.theory.notes import Note

_RAISED_DEGREES = {None: (), "harmonic": (7,), "melodic": (6, 7)}


def spellings(key: Key) -> list[Key]:
    """The key, and the usual name for it if it is past seven sharps or flats."""
    twins = filter(key.sounds_like, standard_keys(key.minor)) if key.is_theoretical else ()
    return [key, *twins]


def of_key(asked: Facts) -> Right:
    key, keys = asked.key, spellings(asked.key)
    values: dict[str, list[Any]] = {
        "signature": [each.signature for each in keys],
        "relative": [str(each.relative) for each in keys],
        "parallel": [str(each) for each in spellings(key.parallel) + [k.parallel for k in keys]],
    }
    for cell in values.keys() - {asked.wanted}:
        # An answer need not state what was not asked, but must be right if it does.
        values[cell].insert(len(values[cell]) if cell == "signature" else 0, None)
    cells: dict[str, Any] = {cell: kit.one_of(*options) for cell, options in values.items()}
    named = kit.one_of(*map(str, keys))
    return kit.answer(key=named, **cells, point=[asked.wanted], may_refuse=key.is_theoretical)


def of_scale(asked: Scale | Formula) -> Right:
    if isinstance(asked, Formula):
        steps = _steps(Key(Note("C"), asked.minor), asked.form)
        return kit.answer(key=None, spelling=None, relative=None, steps=steps, point=["steps"])
    keys = spellings(asked.key)
    scales = [list(map(str, _notes(each, asked.form))) for each in keys]
    return kit.answer(
        key=kit.one_of(*map(str, keys)),
        spelling=kit.one_of(*scales, *([*notes, notes[0]] for notes in scales)),
        relative=kit.one_of(*(str(each.relative) for each in keys), *[None] * bool(asked.form)),
        steps=kit.one_of(None, _steps(asked.key, asked.form)),
        point=["spelling"],
        may_refuse=asked.key.is_theoretical,
    )


def _notes(key: Key, form: str | None) -> list[Note]:
    raised = _RAISED_DEGREES[form]
    return [Note(n.letter, n.accidental + (d in raised)) for d, n in enumerate(key.scale, 1)]


def _steps(key: Key, form: str | None) -> list[int]:
    return [a.interval_to(b).semitones for a, b in pairwise([*_notes(key, form), key.tonic])]
