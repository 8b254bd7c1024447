"""Lesson 24's totals over the pairs of 3-note sets."""

from collections.abc import Mapping
from functools import cache
from itertools import product

from ga_conformance.contract.kind import Ask, Column, Inputs, Kind
from ga_conformance.packs.set_relations.spaces import PAIRS, WORDINGS, sets_of
from ga_conformance.support import shapes
from ga_conformance.theory.relations import is_same_class, is_transposition
from ga_conformance.theory.sets import mask_of


@cache
def _pairs() -> list[tuple[int, int]]:
    masks = list(map(mask_of, sets_of(3)))
    return list(product(masks, masks))


@cache
def _verdicts(wording: str) -> list[bool]:
    is_true = is_transposition if wording.endswith("transposition") else is_same_class
    return [is_true(*pair) for pair in _pairs()]


def _pair_totals(row: Inputs) -> Mapping[str, Column]:
    wording = row["wording"]

    def wrong(ask: Ask) -> list[tuple[tuple[int, int], object]]:
        said = ask.each(PAIRS[3, wording], "equivalent")
        rows = zip(_pairs(), said, _verdicts(wording), strict=True)
        return [(pair, verdict) for pair, verdict, truth in rows if verdict != truth]

    return {
        "pairs": lambda ask: str(len(_pairs())),
        "right": lambda ask: str(len(_pairs()) - len(wrong(ask))),
        "wrong": lambda ask: str(len(wrong(ask))),
        "yes for an inversion only": lambda ask: str(
            sum(verdict is True and is_same_class(*pair) for pair, verdict in wrong(ask))
        ),
    }


KINDS = {"set-pair-totals": Kind({"wording": shapes.one_of(*WORDINGS)}, _pair_totals)}
