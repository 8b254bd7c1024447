"""GA's IntervalSkill: the interval between two notes, above a note, or by name."""

from ga_conformance.pack_api.kind import TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.intervals import answers, defects, prompts, reader
from ga_conformance.support.shapes import INTEGER, TEXT, list_of, or_null
from ga_conformance.theory.notes import NOTE_NAMES

_NOTES = or_null(list_of(TEXT, "a list of two note names", 2))
INTERVAL = kit.Judged(
    "interval",
    "IntervalSkill",
    {"notes": _NOTES, "name": TEXT, "semitones": INTEGER, "long_name": TEXT},
    prompts.asked,
    answers.right,
    reader.read,
    point=("notes", "name"),
    symptoms=defects.SYMPTOMS,
    echo=["notes"],
    optional=["long_name"],
    pack="intervals",
)
NOTE_PAIRS = INTERVAL.space(
    "note-pairs",
    "every ordered pair of 21 note names",
    "What is the interval from {} to {}?",
    NOTE_NAMES,
    NOTE_NAMES,
)
_TOTALS = INTERVAL.totals(
    NOTE_PAIRS,
    list(INTERVAL.cells),
    {
        "right": lambda got: not got.wrong,
        "misread": lambda got: "notes" in got.wrong and not got.is_refused,
        "abbreviated": lambda got: got.wrong == ["long_name"],
        "wrong": lambda got: got.is_refused or got.wrong[:1] in (["name"], ["semitones"]),
    },
)
PACK = kit.pack(
    INTERVAL, spaces=[NOTE_PAIRS], kinds={"interval-totals": TableKind({}, lambda _: _TOTALS)}
)
