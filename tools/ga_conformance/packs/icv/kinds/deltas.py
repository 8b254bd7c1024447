"""Tables of deltas, and totals over every pair of the 192 chords."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv.kinds.notation import from_cell, joined, reading, vector, yes_no
from ga_conformance.packs.icv.model import glosses
from ga_conformance.packs.icv.spaces import CHORDS, DELTA_PAIRS, PAIR_PROMPTS
from ga_conformance.support import shapes
from ga_conformance.theory.sets import Vector, difference, distance

_COST_PER_UNIT = 0.6


def _signed(delta: list[int]) -> str:
    return f"[{joined((f'{count:+}' if count else 0 for count in delta), ', ')}]"


def _delta_row(row: Inputs) -> Mapping[str, Column]:
    question = Question("delta", row["prompt"])
    return {
        "pair": lambda ask: reading(ask, question),
        "first vector": from_cell(question, "vectors", lambda both: vector(both[0])),
        "second vector": from_cell(question, "vectors", lambda both: vector(both[1])),
        "true L1": from_cell(question, "vectors", lambda both: distance(*both)),
        "delta": from_cell(question, "delta", _signed),
        "L1": from_cell(question, "l1"),
        "L2": from_cell(question, "l2"),
        "cost": from_cell(question, "cost"),
        "interpretation": from_cell(question, "interpretation"),
    }


def _pairs(ask: Ask, cell: str) -> list[Any]:
    return ask.each(DELTA_PAIRS, cell)


def _with_same_vector(cell: str, value: object) -> Column:
    def count(ask: Ask) -> str:
        answers = zip(_pairs(ask, "vectors"), _pairs(ask, cell), strict=True)
        return str(
            sum([1 for both, said in answers if said == value and both and both[0] == both[1]])
        )

    return count


def _right_when_different(cell: str, right: Callable[[Vector], object]) -> Column:
    @lru_cache(maxsize=4096)
    def truth(*counts: int) -> object:
        return right(difference(counts[:6], counts[6:]))

    def count(ask: Ask) -> str:
        answers = zip(_pairs(ask, "vectors"), _pairs(ask, cell), strict=True)
        return str(sum([said == truth(*v[0], *v[1]) for v, said in answers if v and v[0] != v[1]]))

    return count


def _l1(delta: Vector) -> int:
    return sum(map(abs, delta))


def _read_as_written(ask: Ask) -> str:
    written = ([first, second] for first in CHORDS for second in CHORDS)
    return str(sum(map(list.__eq__, written, [read or [] for read in _pairs(ask, "chords")])))


def _pair_totals(row: Inputs) -> Mapping[str, Column]:
    def alike(ask: Ask) -> list[bool]:
        return [both[0] == both[1] for both in _pairs(ask, "vectors") if both]

    return {
        "ordered pairs": lambda ask: str(len(alike(ask))),
        "same vector": lambda ask: str(alike(ask).count(True)),
        "answered L1 1": _with_same_vector("l1", 1),
        "answered +1 ic1": _with_same_vector("delta", [1, 0, 0, 0, 0, 0]),
        "different vectors": lambda ask: str(alike(ask).count(False)),
        "L1 right": _right_when_different("l1", _l1),
        "delta right": _right_when_different("delta", list),
        "L2 right": _right_when_different("l2", lambda delta: f"{math.hypot(*delta):.3f}"),
        "cost right": _right_when_different("cost", lambda d: f"{_l1(d) * _COST_PER_UNIT:.2f}"),
        "read as written": _read_as_written,
    }


class _ThereAndBack(NamedTuple):
    """Two chords with different vectors, and where their two questions stand among the pairs."""

    there: int
    back: int
    vectors: Sequence[Vector]


def _different(ask: Ask) -> list[_ThereAndBack]:
    size, vectors = len(CHORDS), _pairs(ask, "vectors")
    return [
        _ThereAndBack(a * size + b, b * size + a, both)
        for a in range(size)
        for b in range(a + 1, size)
        if (both := vectors[a * size + b]) and both[0] != both[1]
    ]


def _both_ways_totals(row: Inputs) -> Mapping[str, Column]:
    def both_ways(ask: Ask) -> str:
        said = _pairs(ask, "gloss")
        return str(sum(said[p.there] == said[p.back] == row["gloss"] for p in _different(ask)))

    return {"pairs": lambda ask: str(len(_different(ask))), "both ways": both_ways}


def _one_gloss_both_ways(ask: Ask) -> str:
    """Whether any pair that trades semitones for whole tones has one gloss in both directions.

    A count would move with half a fix, and this does not. The first such pair is read by itself
    too, so that a report can show the answers that the "yes" rests on.
    """
    said = _pairs(ask, "gloss")
    for pair in _different(ask):
        is_alike = glosses.say_the_same(said[pair.there], said[pair.back])
        if is_alike and glosses.is_chromatic_both_ways(difference(*pair.vectors)):
            ask.each([DELTA_PAIRS.questions[at] for at in (pair.there, pair.back)], "gloss")
            return yes_no(True)
    return yes_no(False)


def _both_ways(row: Inputs) -> Mapping[str, Column]:
    pair = row["first"], row["second"]
    questions = [Question("delta", PAIR_PROMPTS["delta"].format(*p)) for p in (pair, pair[::-1])]
    return {"both ways": lambda ask: yes_no(ask.each(questions, "gloss") == [row["gloss"]] * 2)}


KINDS = {
    "deltas": TableKind({"prompt": shapes.TEXT}, _delta_row),
    "pair-totals": TableKind({}, _pair_totals),
    "both-ways-totals": TableKind({"gloss": shapes.TEXT}, _both_ways_totals),
    "any-both-ways": TableKind({}, lambda row: {"one gloss both ways": _one_gloss_both_ways}),
    "both-ways": TableKind(dict.fromkeys(("first", "second", "gloss"), shapes.TEXT), _both_ways),
}
