"""The notes of a chord, and the chord that a list of notes makes."""

from ga_conformance.contract.knowledge import Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.packs.chords.answers import right
from ga_conformance.packs.chords.defects import blame
from ga_conformance.packs.chords.kinds import KINDS
from ga_conformance.packs.chords.reader import read
from ga_conformance.packs.chords.spaces import SKILL, SPACES
from ga_conformance.support import shapes

_CELLS = REFUSAL_CELLS | {
    "name": shapes.TEXT,
    "spelling": shapes.list_of(shapes.TEXT, "a list of note names"),
    MISSTATEMENTS: shapes.TEXTS,
}

PACK = Pack(
    "chords",
    {
        SKILL: Skill(
            _CELLS, ga_class="ChordInfoSkill", read=read, point=frozenset({"name", "spelling"})
        )
    },
    theory=Theory(right, blame),
    kinds=KINDS,
    spaces=SPACES,
)
