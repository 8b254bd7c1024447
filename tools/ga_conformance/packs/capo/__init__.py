"""GA's CapoSkill: the shape to play, the chord that sounds, and where the capo goes."""

from ga_conformance.contract.knowledge import Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.packs.capo.answers import right
from ga_conformance.packs.capo.defects import blame
from ga_conformance.packs.capo.reader import read
from ga_conformance.packs.capo.tables import KINDS, SPACES
from ga_conformance.support import shapes

_CELLS = REFUSAL_CELLS | {
    "fret": shapes.INTEGER,
    "shape": shapes.TEXT,
    "sounds": shapes.TEXT,
    "oddly_spelt": shapes.BOOLEAN,
    MISSTATEMENTS: shapes.TEXTS,
}
_SKILL = Skill(
    _CELLS,
    ga_class="CapoSkill",
    read=read,
    point=frozenset({"fret", "shape", "sounds"}),
    # A chord chart may write A# for Bb, so that is worth fixing and yet no proof of a fault.
    wording=frozenset({"oddly_spelt"}),
    optional=frozenset({"oddly_spelt", MISSTATEMENTS}),
)

PACK = Pack("capo", {"capo": _SKILL}, Theory(right, blame), kinds=KINDS, spaces=SPACES)
