"""The gloss that follows a delta's changes, such as "more consonant", and when it is right.

GA gives the first gloss for which some interval class moves the right way. Where the classes of
one gloss move in opposite ways, that gloss is as true of the way back. A fix may settle this by any
rule, so we ask only that each gloss is true, and that the way back does not get the same one.
"""

from typing import NamedTuple

from ga_conformance.theory.sets import Vector


class Meaning(NamedTuple):
    #: The interval classes that a gloss speaks of.
    classes: tuple[int, ...]
    #: 1 if it says that they gain, and -1 if that they lose.
    direction: int

    def _gains(self, delta: Vector) -> list[int]:
        return [delta[number - 1] * self.direction for number in self.classes]

    def is_true_of(self, delta: Vector) -> bool:
        return max(self._gains(delta)) > 0

    def is_true_on_balance(self, delta: Vector) -> bool:
        return sum(self._gains(delta)) > 0

    def is_true_both_ways(self, delta: Vector) -> bool:
        return min(self._gains(delta)) < 0 < max(self._gains(delta))


_CHROMATIC, _CONSONANT, _TENSE = (1, 2), (3, 4, 5), (6,)
#: In the order in which GA tries them.
_OF_GA = {
    "more chromatic color": Meaning(_CHROMATIC, +1),
    "increased tension": Meaning(_TENSE, +1),
    "more consonant": Meaning(_CONSONANT, +1),
    "less chromatic": Meaning(_CHROMATIC, -1),
    "reduced tension": Meaning(_TENSE, -1),
}
#: With the opposites of GA's glosses, which a rule that treats both directions alike will need.
MEANINGS = _OF_GA | {
    "less chromatic color": Meaning(_CHROMATIC, -1),
    "more chromatic": Meaning(_CHROMATIC, +1),
    "less consonant": Meaning(_CONSONANT, -1),
}


def is_chromatic_both_ways(delta: Vector) -> bool:
    """Whether semitones and whole tones move in opposite ways."""
    return MEANINGS["more chromatic color"].is_true_both_ways(delta)


def at_the_pin(delta: Vector) -> str | None:
    return next((gloss for gloss, meaning in _OF_GA.items() if meaning.is_true_of(delta)), None)


def on_balance(delta: Vector) -> str | None:
    """The first of GA's glosses that the net change bears out. The way back cannot get it too."""
    borne_out = (gloss for gloss, meaning in _OF_GA.items() if meaning.is_true_on_balance(delta))
    return next(borne_out, None)


def true_of(delta: Vector) -> list[str]:
    return [gloss for gloss, meaning in MEANINGS.items() if meaning.is_true_of(delta)]


def right_for(delta: Vector) -> list[str | None]:
    """Every true gloss, and None unless GA gives one that is true of this direction alone."""
    usual = at_the_pin(delta)
    if usual is None or MEANINGS[usual].is_true_both_ways(delta):
        return [*true_of(delta), None]
    return [*true_of(delta)]


def say_the_same(first: str | None, second: str | None) -> bool:
    """Whether both are glosses, with one meaning or else in the same words."""
    if first is None or second is None:
        return False
    return MEANINGS.get(first, first) == MEANINGS.get(second, second)
