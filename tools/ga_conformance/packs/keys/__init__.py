"""GA's ScaleInfoSkill and RelativeKeySkill: a key's notes, signature, relative and parallel."""

from operator import attrgetter
from typing import Any

from ga_conformance.pack_api.kind import Column, TableKind
from ga_conformance.pack_api.space import Space
from ga_conformance.packs import kit
from ga_conformance.packs.keys import answers, defects, prompts, readers
from ga_conformance.support.shapes import INTEGER, TEXT, TEXTS, list_of, or_null
from ga_conformance.theory.keys import standard_keys
from ga_conformance.theory.notes import NOTE_NAMES, Note

_SHARED = {"key": or_null(TEXT), "relative": or_null(TEXT), "misstatements": TEXTS}
_STEPS = or_null(list_of(INTEGER, "a list of whole numbers"))
SCALE = kit.Judged(
    "scale",
    "ScaleInfoSkill",
    _SHARED | {"spelling": or_null(TEXTS), "steps": _STEPS},
    prompts.asked_of_scale,
    answers.of_scale,
    readers.read_scale,
    symptoms=defects.OF_SCALE,
    optional=["steps"],
    pack="keys",
)
KEY = kit.Judged(
    "key",
    "RelativeKeySkill",
    _SHARED | {"signature": or_null(INTEGER), "parallel": or_null(TEXT)},
    prompts.asked_of_key,
    answers.of_key,
    readers.read_key,
    symptoms=defects.OF_KEY,
    echo=["key"],
    pack="keys",
)
_TONICS = sorted(NOTE_NAMES, key=attrgetter("fifths"))
_STANDARD = tuple(f" {key}?" for minor in (False, True) for key in standard_keys(minor))


def _space(skill: kit.Judged[Any], name: str, about: str, template: str) -> Space:
    def prompt(mode: str, tonic: Note) -> str:
        return template.format(f"{tonic} {mode}", other="major" if mode == "minor" else "minor")

    return skill.space(name, f"the {about} of each of 42 keys", prompt, ["major", "minor"], _TONICS)


def _right_of_the_standard_keys(skill: kit.Judged[Any], space: Space, cell: str) -> Column:
    is_right: kit.Tests = {"": lambda got: not got.wrong}
    return skill.totals(space, [cell], is_right, lambda prompt: prompt.endswith(_STANDARD))[""]


_SCALES, _SIGNATURES, _RELATIVES, _ = _SPACES = (
    _space(SCALE, "key-scales", "notes", "What notes are in {}?"),
    _space(KEY, "key-signatures", "signature", "How many sharps in {}?"),
    _space(KEY, "key-relatives", "relative", "What is the relative {other} of {}?"),
    _space(KEY, "key-parallels", "parallel", "What is the parallel {other} of {}?"),
)
_TOTALS = {
    "notes": _right_of_the_standard_keys(SCALE, _SCALES, "spelling"),
    "relative by scale": _right_of_the_standard_keys(SCALE, _SCALES, "relative"),
    "relative by key": _right_of_the_standard_keys(KEY, _RELATIVES, "relative"),
    "signature": _right_of_the_standard_keys(KEY, _SIGNATURES, "signature"),
}
PACK = kit.pack(SCALE, KEY, spaces=_SPACES, kinds={"key-totals": TableKind({}, lambda _: _TOTALS)})
