"""The right answers. Which substitute is best is a matter of taste, so any chord may be listed."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from ga_conformance.pack_api.knowledge import Property, Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.substitution.prompts import BACKDOOR, DOMINANT, TRITONE, Asked
from ga_conformance.theory.scanner import scan
from ga_conformance.theory.sets import set_class, set_distance
from ga_conformance.theory.spelling import SpelledChord, pitches_of, spelled_chord

SET_CLASS = "set-class"
#: GA's price of one step. Any other will do as well.
WEIGHT = 0.6
#: How many semitones each of these dominants lies above the chord that it is named for.
_ABOVE = {TRITONE: 6, DOMINANT: 7, BACKDOOR: 10}


def _has(chord: SpelledChord, *steps: int) -> bool:
    return {step for _, step in chord.forms[0]}.issuperset(steps)


@lru_cache(maxsize=1024)
def _masks(chord: SpelledChord) -> list[int]:
    return list(map(pitches_of, chord.spellings))


def relations(first: SpelledChord, second: SpelledChord) -> list[str]:
    """What the first chord may be called, as against the second."""
    holds = {
        TRITONE: _has(first, 4, 10) and _has(second, 4, 10),
        DOMINANT: not (first.key.minor or _has(first, 11)),
        BACKDOOR: _has(first, 4, 10),
        SET_CLASS: {*map(set_class, _masks(first))} & {*map(set_class, _masks(second))},
    }
    above = (first.root.pitch_class - second.root.pitch_class) % 12
    return [name for name, is_so in holds.items() if is_so and _ABOVE.get(name, above) == above]


def chords_of(got: Cells, cell: str = "chords") -> list[SpelledChord]:
    return list(filter(None, map(spelled_chord, got.get(cell) or ())))


def apart(got: Cells) -> list[list[int]]:
    """L1 from an answer's first chord to each other one, in each way to voice the two."""
    masks = list(map(_masks, chords_of(got) + chords_of(got, "substitutes")))
    return [[set_distance(*pair) for pair in product(masks[0], other)] for other in masks[1:]]


def _has_true_distances(_: Cells, got: Cells) -> bool:
    stated, true = got["distances"], apart(got)
    rows = zip(stated or (), true, strict=False)
    is_even = not (stated and true) or len(stated) == len(true)
    return is_even and all(size in (None, *sizes) for size, sizes in rows)


def _has_true_costs(_: Cells, got: Cells) -> bool:
    rows = zip(got["costs"] or (), apart(got), strict=False)
    return all(cost is None or (cost == 0) == (sizes[0] == 0) for cost, sizes in rows)


def has_true_relations(_: Cells, got: Cells) -> bool:
    """None that is false, each that every textbook gives, and not "unrelated" of one set class."""
    if len(pair := chords_of(got)) != 2:
        return not (pair and got["relations"])
    stated, ours = set(got["relations"] or ()), set(relations(*pair))
    needed = ours - {SET_CLASS} if pair[0].suffix in ("", "7") and _has(pair[1], 7) else set()
    is_silent = got["relations"] is None or (SET_CLASS in ours and not stated)
    return needed <= stated <= {*ours, *relations(pair[1], pair[0])} and not is_silent


#: What an answer claims of its own chords can be judged, whatever was asked.
_CLAIMS: dict[str, Callable[[Cells], object]] = {
    "distances": lambda got: [sizes[0] for sizes in apart(got)] or None,
    "costs": lambda got: got.get("substitutes") and [round(WEIGHT * s[0], 2) for s in apart(got)],
    "relations": lambda got: relations(*pair) if len(pair := chords_of(got)) == 2 else None,
}
_RULES: dict[str, Property] = {
    "distances": _has_true_distances,
    "costs": _has_true_costs,
    "relations": has_true_relations,
}
_NOT_READ = Right({"misstatements": []}, {"outcome": lambda ours, got: True})


@lru_cache(maxsize=1024)
def right(asked: Asked) -> Right:
    chords = [scan(typed)[0].spelled for typed in asked.chords[:2]]
    part = _as_asked(chords, None if chords[1:] else asked.named) if chords else _NOT_READ
    cells = {**part.cells, **{name: claim(part.cells) for name, claim in _CLAIMS.items()}}
    return Right(cells, {**part.also_right, **_RULES}, following=_CLAIMS)


def _as_asked(chords: list[SpelledChord], named: str | None) -> Right:
    chord = chords[0]
    # Only a dominant has a tritone substitute. Its backdoor dominant may lead to it or replace it.
    if named and (not _has(chord, 7) or named == (BACKDOOR if _has(chord, 4, 10) else TRITONE)):
        return _NOT_READ

    def has_the_named(got: Cells, cell: str) -> bool:
        return any(named in relations(other, chord) for other in chords_of(got, cell))

    def are_read(names: list[str], got: Cells) -> bool:
        """A named substitute may also be given as a comparison with it."""
        if len(names) != len(chords):
            return has_the_named(got, "chords") and any(map(chord.sounds_like, names))
        # Two chords may come in either order if each is to the other what that is to it.
        is_mutual = relations(chords[0], chords[-1]) == relations(chords[-1], chords[0])
        orders = [names, names[::-1]] if is_mutual else [names]
        return any(all(map(SpelledChord.sounds_like, chords, order)) for order in orders)

    def will_do(names: list[str] | None, got: Cells) -> bool:
        if named:
            return has_the_named(got, "substitutes") or has_the_named(got, "chords")
        return bool(names) and not any(map(chord.sounds_like, names or ()))

    ours = f"{chord.raised(_ABOVE[named]).root}7" if named else chord.raised(5).name
    listed = None if chords[1:] else kit.Also([ours], will_do)
    return kit.answer(chords=kit.Also([one.name for one in chords], are_read), substitutes=listed)
