"""Can a shift, a mirror image or the two together turn one set of notes into another?"""

from ga_conformance.contract.knowledge import Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.packs.set_relations.answers import right
from ga_conformance.packs.set_relations.defects import blame
from ga_conformance.packs.set_relations.kinds import KINDS
from ga_conformance.packs.set_relations.reader import read
from ga_conformance.packs.set_relations.spaces import SKILL, SPACES
from ga_conformance.support import shapes

_TWO_SETS = shapes.list_of(shapes.SET, "a list of two lists of pitch classes", 2)
_CELLS = REFUSAL_CELLS | {
    "sets": _TWO_SETS,
    "relation": shapes.one_of("T", "I", "TI"),
    "equivalent": shapes.BOOLEAN,
    "prime_forms": _TWO_SETS,
    MISSTATEMENTS: shapes.TEXTS,
}

PACK = Pack(
    "set-relations",
    {
        SKILL: Skill(
            _CELLS,
            ga_class="SetTheoryEquivalenceSkill",
            read=read,
            point=frozenset({"sets", "equivalent"}),
        )
    },
    theory=Theory(right, blame),
    kinds=KINDS,
    spaces=SPACES,
)
