"""The right answers about a capo, which raises what is fingered by a semitone a fret."""

from ga_conformance.contract.knowledge import Property, Right
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.capo.chords import OPEN_SHAPES, Chord
from ga_conformance.packs.capo.prompts import Asked, asked
from ga_conformance.packs.kit import REFUSAL, OffTopic

#: Past this a capo is of no use, and the question may be refused.
_HIGHEST_USEFUL_FRET = 12
_LAST_FRET = 24

Placement = tuple[int, Chord, Chord]


def right(question: Question) -> Right | None:
    wanted = asked(question.prompt or "")
    if wanted is None:
        return None
    if isinstance(wanted, OffTopic) or (wanted.fret or 0) > _LAST_FRET:
        return REFUSAL
    options = placements(wanted)
    if not options:
        return None
    fret, shape, sounds = options[0]

    def right_fret(_: Cells, got: Cells) -> bool:
        chosen = [option for option in options if option[1].sounds_like(got.get("shape"))]
        return any(option[0] == got["fret"] for option in chosen or options)

    def right_shape(_: Cells, got: Cells) -> bool:
        """An answer that has chosen one right fret is held to it."""
        chosen = [option for option in options if option[0] == got.get("fret")] or options
        return any(option[1].sounds_like(got["shape"]) for option in chosen)

    def is_moot(ours: Cells, got: Cells) -> bool:
        """The spelling of a wrong chord does not matter."""
        return not (right_shape(ours, {**ours, **got}) and sounds.sounds_like(got.get("sounds")))

    also_right: dict[str, Property] = {
        "oddly_spelt": is_moot,
        "fret": right_fret,
        "shape": right_shape,
        "sounds": lambda _, got: sounds.sounds_like(got["sounds"]),
    }
    given = [Chord.named(name) for name in (wanted.shape, wanted.sounds) if name]
    if fret > _HIGHEST_USEFUL_FRET or any(
        chord.root.fifths not in range(-7, 11) for chord in given
    ):
        also_right["outcome"] = lambda _, got: True  # no standard key is on Fb, E# or B#
    cells = {"outcome": ANSWERED, "fret": fret, "shape": str(shape), "sounds": str(sounds)}
    return Right({**cells, "oddly_spelt": False, MISSTATEMENTS: []}, also_right)


def placements(wanted: Asked) -> list[Placement]:
    """Each fret, shape and sound that answers the question, lowest fret first."""
    shape = wanted.shape and Chord.named(wanted.shape)
    if wanted.sounds is None:
        return [(wanted.fret or 0, shape, shape.raised(wanted.fret or 0))] if shape else []
    sounds = Chord.named(wanted.sounds)
    if wanted.fret is not None:
        return [(wanted.fret, sounds.raised(-wanted.fret), sounds)]
    usable = [str(shape)] if shape else OPEN_SHAPES
    options = ((fret, sounds.raised(-fret)) for fret in range(_HIGHEST_USEFUL_FRET + 1))
    return [(fret, shape or c, sounds) for fret, c in options if any(map(c.sounds_like, usable))]
