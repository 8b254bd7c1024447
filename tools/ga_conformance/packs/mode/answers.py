"""The right answers about a mode, and about all the modes of a scale."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.theory.modes import (
    MODES,
    PLAIN,
    C,
    Mode,
    families,
    formula_of,
    meanings,
    moved,
    shape,
    tone,
    with_ascii_signs,
)
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scales import scale_called, scale_spelt

_USUAL_TONES = PLAIN | {tone("b4"), tone("bb7")}


def _has_one_spelling(mode: Mode, root: Note = C) -> bool:
    """Not if it needs an Fb, as the altered scale does, or is too rare to have a name."""
    is_usual = len(mode.notes) in (2, 5, 7) and " Mode " not in mode.name
    return is_usual and {*mode.notes, *moved(mode.notes, root)} <= PLAIN


def spells(names: Sequence[str], mode: Mode, root: Note | None = None) -> bool:
    """On any root, unless one is given."""
    if not (notes := scale_spelt(names)):
        return False
    root = root or notes[0]
    if _has_one_spelling(mode, root):
        return tuple(notes) == moved(mode.notes, root)
    return shape([root, *notes])[1:] == shape(mode.notes)


def _degrees(formula: Sequence[str]) -> list[str]:
    """A formula in ASCII, without the octave that may close it."""
    degrees = [with_ascii_signs(degree).removeprefix("n") for degree in formula]
    return degrees[:-1] if len(degrees) > 2 and degrees[-1] in ("1", "8") else degrees


def _describes(formula: Sequence[str], notes: Sequence[object]) -> bool:
    """By their letters, by a degree each if they are seven, or with no degree like `##4`."""
    tones = list(map(tone, formula))
    is_usual = [degree[-1:] for degree in formula] == [*"1234567"] and len(notes) == 7
    is_usual |= formula == formula_of(notes) or {*tones} <= _USUAL_TONES
    return is_usual and [t.pitch_class for t in tones] in (shape(notes), sorted(shape(notes)))


def each_row(name: str, rows: list[str] | None, fits: Callable[[list[str], Mode], object]) -> bool:
    """A list has all of a scale's modes, or at least those that are named, in any order."""
    split = [row.split() for row in rows or ()]

    def has_each(modes: list[Mode]) -> bool:
        left = modes[: len(split)]
        for row in split:
            if (mode := next((mode for mode in left if fits(row, mode)), None)) is None:
                return False
            left.remove(mode)
        return len(_named(modes)) <= len(split)

    return any(map(has_each, families(name)))


def is_name_of(name: str | None, modes: Sequence[Mode], root: Note | None = None) -> bool:
    """Any usual name of one of the modes. If it has a root, that must be this one."""
    named = scale_called(name or "")
    is_alike = any(shape(one.notes) == shape(mode.notes) for one in named.modes for mode in modes)
    return is_alike and (root is None or named.root in (None, root))


def _named(modes: list[Mode]) -> list[Mode]:
    distinct = len({tuple(shape(mode.notes)) for mode in modes})
    return [mode for mode in modes[:distinct] if mode.name in mode.names]


@lru_cache(maxsize=256)
def all_modes(name: str) -> Right:
    ours = _named(families(name)[0])
    return kit.answer(
        parent=kit.Also(ours[0].parent, lambda got, _: is_name_of(got, meanings(name))),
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

    def spelt(got: Cells) -> list[Note]:
        return scale_spelt(spelling) if type(spelling := got.get("spelling")) is list else []

    def root_in(got: Cells) -> Note | None:
        """The root that was asked for, or else the one that the answer has chosen."""
        return root or next(iter(spelt(got)), None)

    def right_formula(written: list[str], got: Cells) -> bool:
        """Beside wrong notes other than seven it need only fit them, to be mended by itself."""
        formula, given = _degrees(written), spelt(got)
        if given and shape(given) not in shapes and len(given) != 7:
            return _describes(formula, given)
        each = ((m, given if shape(given) == shape(m.notes) else m.notes) for m in modes)
        fitting = (mode for mode, its_notes in each if _describes(formula, its_notes))
        return any({*map(tone, formula)} == {*m.notes} or not _has_one_spelling(m) for m in fitting)

    def degrees(got: Cells) -> list[int]:
        """Where the mode stands in the answer's parent. "C major" has D Dorian, and no other."""
        tonic, scales = scale_called(got.get("parent") or "")
        parents = {scale.parent: scale for scale in scales if scale.degree == 1}
        places = [m for m in MODES if m.parent in parents and shape(m.notes) in shapes]
        if tonic is None or (own_root := root_in(got)) is None:
            return [place.degree for place in places]
        above = (own_root.pitch_class - tonic.pitch_class) % 12
        return [m.degree for m in places if shape(parents[m.parent].notes)[m.degree - 1] == above]

    return kit.answer(
        mode=kit.Also(modes[0].name, lambda name, got: is_name_of(name, modes, root_in(got))),
        parent=kit.Also(parent, lambda _, got: degrees(got)),
        degree=kit.Also(degree, lambda place, got: place in (degrees(got) or [degree])),
        spelling=kit.Also(
            list(map(str, moved(notes, root or C))),
            lambda got, _: got and any(spells(got, mode, root) for mode in modes),
        ),
        formula=kit.Also(formula_of(notes), lambda f, got: f and right_formula(f, got)),
        spellings=None,
    )
