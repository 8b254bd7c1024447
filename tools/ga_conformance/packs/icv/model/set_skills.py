"""The skills that take pitch-class sets instead of a prompt."""

from functools import cache

from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.packs.icv.model.chord_skill import listed
from ga_conformance.packs.icv.model.path import MAX_MOVES, equally_short
from ga_conformance.packs.icv.model.variants import Variant
from ga_conformance.packs.icv.model.vectors import reported_delta, reported_vector
from ga_conformance.theory.search import shortest_route
from ga_conformance.theory.sets import AGGREGATE, distance, mask_of, sets_within

_mask = cache(mask_of)


def _masks(question: Question) -> list[int]:
    return [*map(_mask, question.sets or ())]


def _vector(question: Question, variant: Variant) -> Cells:
    return {"vectors": [list(reported_vector(mask, variant)) for mask in _masks(question)]}


def _delta(question: Question, variant: Variant) -> Cells:
    source, target = _masks(question)
    vectors = reported_vector(source, variant), reported_vector(target, variant)
    delta = reported_delta(*vectors, variant)
    return {"delta": list(delta), "l1": sum(map(abs, delta))}


def _path(question: Question, variant: Variant) -> Cells:
    source, target = _masks(question)
    variant.allow(equally_short, "path")
    return {"path": [listed(mask) for mask in shortest_route(source, target, MAX_MOVES)]}


def _nearby(question: Question, variant: Variant) -> Cells:
    [source], radius = _masks(question), question.radius or 0
    centre = reported_vector(source, variant)
    found = [entry for entry in sets_within(centre, radius) if entry[1] != AGGREGATE]
    found.append((distance(centre, reported_vector(AGGREGATE, variant)), AGGREGATE))
    alike = sum(reported_delta(centre, centre, variant))
    reported = [(apart or alike, mask) for apart, mask in found]
    ranked = sorted(entry for entry in reported if entry[0] <= radius)
    return {
        "nearby": [listed(source), *(listed(mask) for _, mask in ranked if mask != source)],
        "apart": sum(apart > 0 for apart, _ in ranked),
    }


HANDLERS = {"set-vector": _vector, "set-delta": _delta, "set-path": _path, "set-nearby": _nearby}
