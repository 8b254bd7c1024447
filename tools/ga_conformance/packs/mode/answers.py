"""The right answers about a mode, and about all the modes of a scale."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ga_conformance.contract.knowledge import Right
from ga_conformance.contract.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.mode import catalog
from ga_conformance.packs.mode.catalog import PLAIN, C, Mode, families, is_named, moved, shape, tone
from ga_conformance.theory.notes import Note

_USUAL_TONES = PLAIN | {tone("b4"), tone("bb7")}


def _has_one_spelling(mode: Mode, root: Note = C) -> bool:
    """Not if it needs an Fb, as the altered scale does, or is too rare to have a name."""
    is_usual = len(mode.notes) in (2, 5, 7) and " Mode " not in mode.name
    return is_usual and {*mode.notes, *moved(mode.notes, root)} <= PLAIN


def spells(notes: Sequence[str], mode: Mode, root: Note | None = None) -> bool:
    """On any root, unless one is given."""
    root = root or Note.parse("".join(notes[:1])) or C
    if _has_one_spelling(mode, root):
        return notes == list(map(str, moved(mode.notes, root)))
    return shape([root, *notes])[1:] == shape(mode.notes)


def _describes(formula: Sequence[str], notes: Sequence[object]) -> bool:
    """By their letters, by a degree each if they are seven, or with no degree like `##4`."""
    tones = list(map(tone, formula))
    is_usual = [degree[-1:] for degree in formula] == [*"1234567"] and len(notes) == 7
    is_usual |= formula == catalog.formula_of(notes) or {*tones} <= _USUAL_TONES
    return is_usual and [t.pitch_class for t in tones] in (shape(notes), sorted(shape(notes)))


def each_row(name: str, rows: list[str] | None, fits: Callable[[list[str], Mode], object]) -> bool:
    """A list has all of a scale's modes in order, or at least those that are named."""
    split = [row.split() for row in rows or ()]
    whole = (modes for modes in families(name) if len(_named(modes)) <= len(split) <= len(modes))
    return any(all(map(fits, split, modes)) for modes in whole)


def _named(modes: list[Mode]) -> list[Mode]:
    distinct = len({tuple(shape(mode.notes)) for mode in modes})
    return [mode for mode in modes[:distinct] if mode.name in mode.names]


@lru_cache(maxsize=256)
def all_modes(name: str) -> Right:
    ours = _named(families(name)[0])
    return kit.answer(
        parent=kit.Also(ours[0].parent, lambda got, _: is_named(got, *catalog.meanings(name))),
        spellings=kit.Also(
            [" ".join(map(str, mode.notes)) for mode in ours],
            lambda rows, _: each_row(name, rows, spells),
        ),
        point=["spellings"],
        mode=None,
        degree=None,
        spelling=None,
        formula=None,
    )


@lru_cache(maxsize=4096)
def one_mode(modes: tuple[Mode, ...], root: Note | None) -> Right:
    shapes, (parent, degree, notes, _) = [shape(mode.notes) for mode in modes], modes[0]

    def right_formula(formula: list[str], got: Cells) -> bool:
        """Beside wrong notes other than seven it need only fit them, to be mended by itself."""
        given = spelling if type(spelling := got.get("spelling")) is list else []
        if given and shape(given) not in shapes and len(given) != 7:
            return _describes(formula, given)
        spelt = ((m, given if shape(given) == shape(m.notes) else m.notes) for m in modes)
        fitting = (mode for mode, its_notes in spelt if _describes(formula, its_notes))
        return any({*map(tone, formula)} == {*m.notes} or not _has_one_spelling(m) for m in fitting)

    def degrees(parent: object) -> list[int]:
        return [m.degree for ms in families(parent) for m in ms if shape(m.notes) in shapes]

    return kit.answer(
        mode=kit.Also(modes[0].name, lambda name, _: is_named(name, *modes)),
        parent=kit.Also(parent, lambda name, _: degrees(name)),
        degree=kit.Also(degree, lambda n, got: n in (degrees(got.get("parent")) or [degree])),
        spelling=kit.Also(
            list(map(str, moved(notes, root or C))),
            lambda got, _: got and any(spells(got, mode, root) for mode in modes),
        ),
        formula=kit.Also(catalog.formula_of(notes), lambda f, got: f and right_formula(f, got)),
        spellings=None,
    )
