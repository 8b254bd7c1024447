"""GA's AlternateTuningsSkill: a tuning's name, its strings, and how far each is from standard."""

from ga_conformance.pack_api.kind import TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.tuning import answers, defects, prompts, reader
from ga_conformance.packs.tuning.tunings import STANDARD, TUNINGS, strings_of
from ga_conformance.support.shapes import INTEGER, TEXT, TEXTS, list_of, or_null

_OFFSETS = list_of(or_null(INTEGER), "a list of six whole numbers or nulls", 6)
TUNING = kit.Judged(
    "tuning",
    "AlternateTuningsSkill",
    {"name": or_null(TEXT), "strings": TEXTS, "offsets": _OFFSETS, "misstatements": TEXTS},
    prompts.asked,
    answers.right,
    reader.read,
    point=("name", "strings", "offsets"),
    symptoms=defects.SYMPTOMS,
    echo=["strings"],
)

_LISTS = [*(one.strings for one in TUNINGS if one.is_offered), STANDARD, strings_of("D#G#C#F#A#D#")]
_NOTATIONS = {
    "ASCII": str,
    "♯ and ♭": lambda notes: notes.replace("#", "♯").replace("b", "♭"),
    "hyphens": lambda notes: notes.replace(" ", "-"),
    "lower case": str.lower,
}
_BY_NOTES = TUNING.space(
    "tuning-notes",
    "11 tunings by their notes, in 4 notations",
    lambda notes, notation: f"what tuning is {_NOTATIONS[notation](notes)}",
    [" ".join(map(str, strings)) for strings in _LISTS],
    list(_NOTATIONS),
)
_NAMES = list(dict.fromkeys(one.name for one in TUNINGS))
_BY_NAME = TUNING.space("tuning-names", "each tuning by its name", "what is {} tuning", _NAMES)
_TOTALS = TUNING.totals(
    _BY_NOTES,
    ("name", "strings"),
    {
        "right": lambda got: not got.wrong,
        "another tuning": lambda got: got.wrong and got.cells["name"],
        "other answers": lambda got: got.wrong and not got.cells["name"],
    },
)
_KIND = TableKind({}, lambda _: _TOTALS)
PACK = kit.pack(TUNING, spaces=(_BY_NOTES, _BY_NAME), kinds={"tuning-totals": _KIND})
