"""These skills' question spaces."""

import random
from collections.abc import Iterator
from functools import cache

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Grid, Space
from ga_conformance.packs.icv import spellings
from ga_conformance.theory.sets import AGGREGATE, ALL_SETS, NOTE_NAMES, notes_of, sets_by_vector

QUALITIES = tuple(spellings.SPELLINGS)
CHORDS = tuple(root + quality for quality in QUALITIES for root in NOTE_NAMES)
PAIR_PROMPTS = {"delta": "harmonic distance from {} to {}", "path": "shortest path from {} to {}"}

_SEED = 23
_PATHS_OF_A_SIZE = 12
#: Searching among 6-note sets alone would cost GA more than all of these together.
_PATH_SIZES = (0, 1, 2, 3, 4, 9, 10, 11, 12)
_NEARBY_SETS = 30


def _pairs(skill: str, in_check: bool) -> Space:
    prompt, bands = PAIR_PROMPTS[skill], [quality or "major" for quality in QUALITIES]
    return Space(
        f"{skill}-pairs",
        "every ordered pair of 192 chords",
        skill,
        lambda: [Question(skill, prompt.format(a, b)) for a in CHORDS for b in CHORDS],
        over="pairs",
        in_check=in_check,
        grid=Grid(CHORDS, CHORDS, bands, bands),
    )


def neighbors_question(chord: str) -> Question:
    return Question("neighbors", f"ICV neighbors of {chord}")


def _about(skill: str, *masks: int, radius: int | None = None) -> Question:
    return Question(skill, sets=tuple(map(notes_of, masks)), radius=radius)


def _vectors() -> Iterator[Question]:
    return (_about("set-vector", mask) for mask in ALL_SETS)


def _vector_pairs() -> list[Question]:
    firsts = [notes_of(masks[0]) for masks in sets_by_vector().values()]
    return [Question("set-delta", None, (a, b)) for a in firsts for b in firsts]


@cache
def _sample() -> list[Question]:
    chance = random.Random(_SEED).random  # the one method whose sequence Python guarantees

    def pick(masks: list[int]) -> int:
        return masks[int(chance() * len(masks))]

    by_size = [[mask for mask in ALL_SETS if mask.bit_count() == size] for size in range(13)]
    questions = []
    for size in _PATH_SIZES:
        others = [size] * _PATHS_OF_A_SIZE + [(size + 1) % 13]
        questions += [_about("set-path", pick(by_size[size]), pick(by_size[o])) for o in others]
    sources = [0, AGGREGATE, *(pick(by_size[n % 11 + 1]) for n in range(_NEARBY_SETS))]
    questions += [_about("set-nearby", mask, radius=r) for mask in sources for r in (0, 1, 2, 4)]
    return list(dict.fromkeys(questions))


def _sampled(skill: str) -> Space:
    return Space(
        f"{skill}-sample",
        "a seeded sample of sets",
        skill,
        lambda: [question for question in _sample() if question.skill == skill],
        over="sets",
        in_check=False,
    )


DELTA_PAIRS = _pairs("delta", in_check=True)
PATH_PAIRS = _pairs("path", in_check=False)
SPACES = (
    PATH_PAIRS,
    DELTA_PAIRS,
    Space(
        "neighbors-chords",
        "each of 192 chords",
        "neighbors",
        lambda: map(neighbors_question, CHORDS),
        over="pairs",
        grid=Grid([quality or "major" for quality in QUALITIES], NOTE_NAMES),
    ),
    Space("set-vectors", "each of the 4,096 sets", "set-vector", _vectors, "sets"),
    Space(
        "vector-pairs",
        "every ordered pair of 200 vectors",
        "set-delta",
        _vector_pairs,
        "sets",
    ),
    _sampled("set-path"),
    _sampled("set-nearby"),
    *spellings.SPACES,
)
