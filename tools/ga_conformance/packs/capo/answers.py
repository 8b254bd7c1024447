"""The right answers about a capo, which raises what is fingered by a semitone a fret."""

from typing import NamedTuple

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.capo.prompts import Asked
from ga_conformance.theory.spelling import SpelledChord

OPEN_SHAPES = ("C", "A", "G", "E", "D", "Am", "Em", "Dm")
#: Past this a capo is of no use, and the question may be refused.
_HIGHEST_USEFUL_FRET = 12
_LAST_FRET = 24


class _Placement(NamedTuple):
    fret: int
    shape: SpelledChord
    sounds: SpelledChord


def right(asked: Asked) -> Right | None:
    """Return the placement with the lowest fret, and accept any other that answers the question."""
    if (asked.fret or 0) > _LAST_FRET:
        return kit.REFUSAL
    if not (options := _placements(asked)):
        return None
    fret, shape, sounds = options[0]

    def right_fret(value: int, got: Cells) -> bool:
        of_its_shape = [option for option in options if option.shape.sounds_like(got.get("shape"))]
        return any(option.fret == value for option in of_its_shape or options)

    def right_shape(value: str, got: Cells) -> bool:
        """An answer that has chosen one right fret is held to it."""
        at_its_fret = [option for option in options if option.fret == got.get("fret")]
        return any(option.shape.sounds_like(value) for option in at_its_fret or options)

    def is_moot(_: bool, got: Cells) -> bool:
        """The spelling of a wrong chord does not matter."""
        is_right = right_shape(got.get("shape", shape.name), {"fret": fret, **got})
        return not (is_right and sounds.sounds_like(got.get("sounds")))

    # No standard key is on Fb, E# or B#.
    is_rare = any(n.note.fifths not in range(-7, 11) for n in (asked.shape, asked.sounds) if n)
    return kit.answer(
        fret=kit.Also(fret, right_fret),
        shape=kit.Also(shape.name, right_shape),
        sounds=kit.Also(sounds.name, lambda value, _: sounds.sounds_like(value)),
        oddly_spelt=kit.Also(False, is_moot),
        may_refuse=fret > _HIGHEST_USEFUL_FRET or is_rare,
    )


def _placements(asked: Asked) -> list[_Placement]:
    """Each fret, shape and sound that answers the question, lowest fret first."""
    shape, sounds = asked.shape and asked.shape.spelled, asked.sounds and asked.sounds.spelled
    if sounds is None:
        return [_Placement(asked.fret or 0, shape, shape.raised(asked.fret or 0))] if shape else []
    if asked.fret is not None:
        return [_Placement(asked.fret, sounds.raised(-asked.fret), sounds)]
    usable = [shape.name] if shape else OPEN_SHAPES
    options = ((fret, sounds.raised(-fret)) for fret in range(_HIGHEST_USEFUL_FRET + 1))
    return [
        _Placement(fret, shape or fingered, sounds)
        for fret, fingered in options
        if any(map(fingered.sounds_like, usable))
    ]
