"""GA's ScaleInfoSkill and RelativeKeySkill: a key's notes, signature, relative and parallel."""

from ga_conformance.contract.knowledge import Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.packs.keys.answers import right
from ga_conformance.packs.keys.defects import blame
from ga_conformance.packs.keys.readers import read_key, read_scale
from ga_conformance.packs.keys.tables import KINDS, SPACES
from ga_conformance.support import shapes as s

_KEY_NAME = s.or_null(s.TEXT)
_SHARED = REFUSAL_CELLS | {"key": _KEY_NAME, "relative": _KEY_NAME, MISSTATEMENTS: s.TEXTS}
_SCALE = {
    "spelling": s.or_null(s.TEXTS),
    "steps": s.or_null(s.list_of(s.INTEGER, "a list of whole numbers")),
}
_KEY = {"signature": s.or_null(s.INTEGER), "parallel": _KEY_NAME}

_SKILLS = {
    "scale": Skill(
        _SHARED | _SCALE,
        ga_class="ScaleInfoSkill",
        read=read_scale,
        optional=frozenset({MISSTATEMENTS, "steps"}),
    ),
    "key": Skill(_SHARED | _KEY, ga_class="RelativeKeySkill", read=read_key),
}

PACK = Pack("keys", _SKILLS, Theory(right, blame), kinds=KINDS, spaces=SPACES)
