"""GA's CapoSkill: the shape to play, the chord that sounds, and where the capo goes."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.capo import answers, defects, prompts, reader
from ga_conformance.support.shapes import BOOLEAN, INTEGER, TEXT, TEXTS, one_of
from ga_conformance.theory.keys import standard_keys

CAPO = kit.Judged(
    "capo",
    "CapoSkill",
    {
        "fret": INTEGER,
        "shape": TEXT,
        "sounds": TEXT,
        "oddly_spelt": BOOLEAN,
        "misstatements": TEXTS,
    },
    prompts.asked,
    answers.right,
    reader.read,
    point=("fret", "shape", "sounds"),
    symptoms=defects.SYMPTOMS,
    echo=("shape", "sounds"),
    # A chord chart may write A# for Bb, so that is worth fixing and yet no proof of a fault.
    wording=["oddly_spelt"],
    optional=["oddly_spelt"],
    flags={"oddly_spelt": ("shape", "sounds")},
)


def _of_shape(shape: str, fret: int) -> str:
    return (
        f"What does {'an' if shape[0] in 'AE' else 'a'} {shape} shape sound like with capo {fret}"
    )


_KEYS = CAPO.space(
    "capo-keys",
    "each of 30 keys at each of 11 frets",
    "Song is in {}, what shape with capo {}",
    standard_keys(minor=False) + standard_keys(minor=True),
    range(1, 12),
    bands=("major", "minor"),
)
_SHAPES = CAPO.space(
    "capo-shapes",
    "each of 8 open shapes at each of 11 frets",
    _of_shape,
    answers.OPEN_SHAPES,
    range(1, 12),
)


def _totals(row: Inputs) -> Mapping[str, Column]:
    """Lesson 17's, for one mode or one shape."""
    return CAPO.totals(
        _SHAPES if row["of"] in answers.OPEN_SHAPES else _KEYS,
        ("fret", "shape", "sounds", "oddly_spelt"),
        {
            "right": lambda got: not got.wrong,
            "oddly spelt": lambda got: got.wrong == ["oddly_spelt"],
            "wrong": lambda got: not got.is_refused and got.wrong not in ([], ["oddly_spelt"]),
            "declined": lambda got: got.is_refused,
        },
        among=lambda prompt: row["of"] in prompt.replace(",", "").split(),
    )


_KIND = TableKind({"of": one_of("major", "minor", *answers.OPEN_SHAPES)}, _totals)
PACK = kit.pack(CAPO, spaces=(_KEYS, _SHAPES), kinds={"capo-totals": _KIND})
