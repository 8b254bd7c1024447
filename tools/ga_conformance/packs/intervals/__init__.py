"""GA's IntervalSkill: the interval between two notes, above a note, or by name."""

from ga_conformance.contract.knowledge import Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import REFUSAL_CELLS, Skill
from ga_conformance.packs.intervals.answers import right
from ga_conformance.packs.intervals.defects import blame
from ga_conformance.packs.intervals.reader import read
from ga_conformance.packs.intervals.tables import KINDS, NOTE_PAIRS
from ga_conformance.support import shapes

_CELLS = REFUSAL_CELLS | {
    "notes": shapes.or_null(shapes.list_of(shapes.TEXT, "a list of two note names", 2)),
    "name": shapes.TEXT,
    "semitones": shapes.INTEGER,
    "long_name": shapes.TEXT,
}
_SKILL = Skill(
    _CELLS,
    ga_class="IntervalSkill",
    read=read,
    point=frozenset({"notes", "name"}),
    optional=frozenset({"long_name"}),
)

PACK = Pack(
    "intervals", {"interval": _SKILL}, Theory(right, blame), kinds=KINDS, spaces=[NOTE_PAIRS]
)
