"""The spaces of keys and open shapes by fret, and lesson 17's totals over them."""

from collections.abc import Mapping, Sequence
from itertools import product

from ga_conformance.contract.kind import Column, Inputs, Kind
from ga_conformance.contract.questions import Cells, Question
from ga_conformance.contract.space import Grid, Space
from ga_conformance.packs.capo.answers import right
from ga_conformance.packs.capo.chords import OPEN_SHAPES
from ga_conformance.packs.kit import graded
from ga_conformance.support import shapes
from ga_conformance.theory.keys import standard_keys

_FRETS = [str(fret) for fret in range(1, 12)]
_KEYS = {mode: list(map(str, standard_keys(mode == "minor"))) for mode in ("major", "minor")}
_ALL_KEYS = _KEYS["major"] + _KEYS["minor"]


def _of_keys(keys: Sequence[str]) -> list[Question]:
    prompt = "Song is in {}, what shape with capo {}"
    return [Question("capo", prompt.format(*pair)) for pair in product(keys, _FRETS)]


def _of_shapes(names: Sequence[str]) -> list[Question]:
    named = [f"{'an' if name[0] in 'AE' else 'a'} {name}" for name in names]
    prompt = "What does {} shape sound like with capo {}"
    return [Question("capo", prompt.format(*pair)) for pair in product(named, _FRETS)]


_KEYS_BY_FRET = Space(
    "capo-keys",
    "each of 30 keys at each of 11 frets",
    "capo",
    lambda: _of_keys(_ALL_KEYS),
    over="capo",
    grid=Grid(_ALL_KEYS, _FRETS, row_bands=list(_KEYS)),
)
_SHAPES_BY_FRET = Space(
    "capo-shapes",
    "each of 8 open shapes at each of 11 frets",
    "capo",
    lambda: _of_shapes(OPEN_SHAPES),
    over="capo",
    grid=Grid(OPEN_SHAPES, _FRETS),
)
SPACES = (_KEYS_BY_FRET, _SHAPES_BY_FRET)

_ANSWER = ("fret", "shape", "sounds")
_CELLS = (*_ANSWER, "oddly_spelt")


def _grade(question: Question, got: Cells) -> str:
    answer = right(question)
    if got["shape"] is None:
        return "declined"
    if not (answer and all(answer.also_right[cell](answer.cells, got) for cell in _ANSWER)):
        return "wrong"
    return "oddly spelt" if got["oddly_spelt"] else "right"


def _totals(row: Inputs) -> Mapping[str, Column]:
    group = row["of"]
    space = _KEYS_BY_FRET if group in _KEYS else _SHAPES_BY_FRET
    counted = set(_of_keys(_KEYS[group]) if group in _KEYS else _of_shapes([group]))

    def grade(question: Question, got: Cells) -> str | None:
        return _grade(question, got) if question in counted else None

    return graded(space, _CELLS, grade, ("right", "oddly spelt", "wrong", "declined"))


KINDS = {"capo-totals": Kind({"of": shapes.one_of(*_KEYS, *OPEN_SHAPES)}, _totals)}
