"""The right answers about keys and scales."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.packs import kit
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale
from ga_conformance.theory.keys import Key, standard_keys
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scales import scale_spelt

_RAISED_DEGREES = {None: (), "harmonic": (7,), "melodic": (6, 7)}


def spellings(key: Key) -> list[Key]:
    """The key, and the usual name for it if it is past seven sharps or flats."""
    twins = filter(key.sounds_like, standard_keys(key.minor)) if key.is_theoretical else ()
    return [key, *twins]


def of_key(asked: Facts) -> Right:
    key, keys = asked.key, spellings(asked.key)
    related = {
        "relative": [each.relative for each in keys],
        "parallel": spellings(key.parallel) + [each.parallel for each in keys],
    }
    # An answer need not state what was not asked, but must be right if it does.
    cells: dict[str, Any] = {
        cell: _any_of(options if cell == asked.wanted else [None, *options])
        for cell, options in related.items()
    }
    unstated = [] if asked.wanted == "signature" else [None]
    return kit.answer(
        key=_any_of(keys),
        signature=kit.one_of(*(each.signature for each in keys), *unstated),
        **cells,
        point=[asked.wanted],
        may_refuse=key.is_theoretical,
    )


def _any_of(keys: Sequence[Key | None]) -> kit.Also:
    """One of these keys, under any usual name. None stands for an answer that states no key."""

    def accepts(name: str | None, _: object) -> bool:
        if name is None:
            return None in keys
        key = Key.parse(name)
        return key is not None and key in keys

    return kit.Also(keys[0] and str(keys[0]), accepts)


def of_scale(asked: Scale | Formula) -> Right:
    if isinstance(asked, Formula):
        steps = _steps(Key(Note("C"), asked.minor), asked.form)
        return kit.answer(key=None, spelling=None, relative=None, steps=steps, point=["steps"])
    keys = spellings(asked.key)
    scales = [_notes(each, asked.form) for each in keys]
    relatives = [each.relative for each in keys]
    return kit.answer(
        key=_any_of(keys),
        spelling=kit.Also(list(map(str, scales[0])), lambda names, _: scale_spelt(names) in scales),
        relative=_any_of([*relatives, None] if asked.form else relatives),
        steps=kit.one_of(None, _steps(asked.key, asked.form)),
        point=["spelling"],
        may_refuse=asked.key.is_theoretical,
    )


def _notes(key: Key, form: str | None) -> list[Note]:
    raised = _RAISED_DEGREES[form]
    return [Note(n.letter, n.accidental + (d in raised)) for d, n in enumerate(key.scale, 1)]


def _steps(key: Key, form: str | None) -> list[int]:
    return [a.interval_to(b).semitones for a, b in pairwise([*_notes(key, form), key.tonic])]
