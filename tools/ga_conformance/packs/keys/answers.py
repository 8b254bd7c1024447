"""The right answers about keys and scales."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from ga_conformance.contract.knowledge import Property, Right
from ga_conformance.contract.questions import ANSWERED, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale, asked_of_key, asked_of_scale
from ga_conformance.packs.kit import REFUSAL
from ga_conformance.theory.keys import Key, standard_keys
from ga_conformance.theory.notes import Note

_RAISED_DEGREES = {None: (), "harmonic": (7,), "melodic": (6, 7)}


def right(question: Question) -> Right | None:
    prompt = question.prompt or ""
    match asked_of_scale(prompt) if question.skill == "scale" else asked_of_key(prompt):
        case None:
            return None
        case Scale(key, form):
            return _scale(key, form)
        case Formula(minor, form):
            unstated = {cell: [None] for cell in ("key", "spelling", "relative")}
            steps = _steps(Key(Note("C"), minor), form)
            return _any_of({**unstated, "steps": [steps]}, "steps", may_refuse=False)
        case Facts(key, wanted):
            return facts(key, wanted)
        case _:
            return REFUSAL


def facts(key: Key, wanted: str) -> Right:
    keys = spellings(key)
    values: dict[str, list[Any]] = {
        "signature": [each.signature for each in keys],
        "relative": [str(each.relative) for each in keys],
        "parallel": [str(each) for each in spellings(key.parallel) + [k.parallel for k in keys]],
    }
    for cell in values.keys() - {wanted}:
        # An answer need not state what was not asked, but must be right if it does.
        values[cell].insert(len(values[cell]) if cell == "signature" else 0, None)
    return _any_of({"key": list(map(str, keys)), **values}, wanted, may_refuse=key.is_theoretical)


def spellings(key: Key) -> list[Key]:
    """The key, and the usual name for it if it is past seven sharps or flats."""
    twins = filter(key.sounds_like, standard_keys(key.minor)) if key.is_theoretical else ()
    return [key, *twins]


def _scale(key: Key, form: str | None) -> Right:
    keys = spellings(key)
    scales = [list(map(str, _notes(each, form))) for each in keys]
    values: dict[str, list[Any]] = {
        "key": list(map(str, keys)),
        "spelling": [*scales, *([*notes, notes[0]] for notes in scales)],
        "relative": [str(each.relative) for each in keys] + ([None] if form else []),
        "steps": [None, _steps(key, form)],
    }
    return _any_of(values, "spelling", may_refuse=key.is_theoretical)


def _notes(key: Key, form: str | None) -> list[Note]:
    raised = _RAISED_DEGREES[form]
    return [Note(n.letter, n.accidental + (d in raised)) for d, n in enumerate(key.scale, 1)]


def _steps(key: Key, form: str | None) -> list[int]:
    return [a.interval_to(b).semitones for a, b in pairwise([*_notes(key, form), key.tonic])]


def _any_of(values: Mapping[str, Sequence[Any]], point: str, may_refuse: bool) -> Right:
    """Each cell's first value is ours, and the others are as right."""

    def is_among(cell: str) -> Property:
        return lambda _, got: got[cell] in values[cell]

    also_right = {cell: is_among(cell) for cell in values}
    if may_refuse:
        also_right["outcome"] = lambda _, got: True
    ours = {cell: options[0] for cell, options in values.items()}
    return Right({"outcome": ANSWERED, **ours, MISSTATEMENTS: []}, also_right, frozenset({point}))
