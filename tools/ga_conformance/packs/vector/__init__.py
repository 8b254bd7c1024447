"""GA's IntervalClassVectorSkill: the notes and the vector of a chord, a scale or a set."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.vector import answers, defects, prompts, reader
from ga_conformance.support import shapes
from ga_conformance.theory.notes import NOTE_NAMES
from ga_conformance.theory.sets import ALL_SETS, notes_of, set_class, transpose
from ga_conformance.theory.spelling import SUFFIXES

VECTOR = kit.Judged(
    "vector",
    "IntervalClassVectorSkill",
    {"notes": shapes.SET, "vector": shapes.VECTOR, "misstatements": shapes.TEXTS},
    prompts.asked,
    answers.right,
    reader.read,
    # Many sets share a vector, so it is right by chance unless the notes are right too.
    point=("notes", "vector"),
    symptoms=defects.SYMPTOMS,
    echo=["notes"],
)

_SPELLINGS = "M major minor - ° + M6 maj6 min6 dom7 M7 Δ7 -7 m7(b5) ø ø7 °7 o7 M9 min9".split()
_UNBUILT = [suffix for suffix in (*SUFFIXES, *_SPELLINGS) if suffix not in defects.BUILT]
_TYPES = ("major", "minor", "diminished", "sus4", "dominant seventh", "minor seventh")
_BEFORE = ("a", "the", "D", "the Bb")


def _of_set(mask: int) -> str:
    return f"ICV of {{{','.join(map(str, notes_of(mask)))}}}"


def _classes() -> list[int]:
    """Not their prime forms, which have few of the higher numbers."""
    return [transpose(prime, prime % 11) for prime in sorted({*map(set_class, ALL_SETS[1:])})]


# fmt: off
_SPACES = (
    VECTOR.space("vector-chords", "21 roots, each with 21 suffixes that GA builds",
                 "ICV of {}{}", NOTE_NAMES, defects.BUILT),
    VECTOR.space("vector-chord-words", "6 chords in words, with and without a root",
                 "ICV of {1} {0} chord", _TYPES, _BEFORE),
    VECTOR.space("vector-scales", "each scale, with and without a tonic",
                 "ICV of {1} {0} scale", list(prompts.SCALES), _BEFORE),
    VECTOR.space("vector-set-classes", "a set of each of the 223 classes", _of_set, _classes),
    VECTOR.space("vector-other-chords", "21 roots, each with the other suffixes",
                 "ICV of {}{}", NOTE_NAMES, _UNBUILT, in_check=False),
    VECTOR.space("vector-sets", "all 4,095 sets", _of_set, ALL_SETS[1:], in_check=False),
)
# fmt: on
_COUNTED = {space.name.removeprefix("vector-"): space for space in _SPACES}


def _totals(row: Inputs) -> Mapping[str, Column]:
    tests: kit.Tests = {
        "right": lambda got: not got.wrong,
        "wrong notes": lambda got: got.wrong == ["notes"],
        "wrong vector": lambda got: not got.is_refused and "vector" in got.wrong,
        "declined": lambda got: got.is_refused,
    }
    return VECTOR.totals(_COUNTED[row["of"]], ("notes", "vector"), tests)


_KIND = TableKind({"of": shapes.one_of(*_COUNTED)}, _totals)
PACK = kit.pack(VECTOR, spaces=_SPACES, kinds={"vector-totals": _KIND})
