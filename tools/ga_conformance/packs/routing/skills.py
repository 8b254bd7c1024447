"""What can be asked of GA's routing."""

from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNPARSED
from ga_conformance.pack_api.skill import REFUSAL_CELLS, Skill
from ga_conformance.pack_api.survey import VOTES
from ga_conformance.support import shapes as s

INTENTS, ABOUT, CLAIMS = "intents", "intents.about", "claims"
ROUTE, SETUP, CHAT = "route", "route.setup", "chat"
#: The values of `via`, in the order in which production tries them.
SANITISER, VOICING_GUARD, ALGEBRA, ROUTER = "sanitiser", "voicing-guard", "algebra", "router"
DIGEST = "intents_digest"

_INTENTS = {"classes": s.TEXTS, "dangling_hints": s.TEXTS, "shared_examples": s.TEXTS}
_CLAIMS = {
    "hints": s.TEXTS,
    "boosts": s.list_of(s.NUMBER, "a list of numbers"),
    VOTES: s.TEXTS,
    "guard": s.or_null(s.TEXT),
}
_SETUP = {
    "embedder": s.TEXT,
    "signature": s.list_of(s.NUMBER, "a list of numbers"),
    "threshold": s.NUMBER,
    "own_threshold": s.BOOLEAN,
    DIGEST: s.TEXT,
    "labelled": s.ANY,
}
_ROUTE = {"intent": s.or_null(s.TEXT), "via": s.TEXT, "ranking": s.ANY}
_CHAT = {**_ROUTE, "outcome": s.or_null(s.one_of(ANSWERED, DECLINED, UNPARSED))}
_UNSEEN = frozenset({"ranking"})

SKILLS = {
    INTENTS: Skill(_INTENTS, takes_prompt=False, is_listed=True),
    ABOUT: Skill({"id": s.TEXT, "examples": s.TEXTS}, is_listed=True),
    CLAIMS: Skill(_CLAIMS, optional=frozenset({"boosts", VOTES, "guard"})),
    SETUP: Skill(_SETUP, takes_prompt=False, on_request=True),
    ROUTE: Skill(_ROUTE, optional=_UNSEEN, on_request=True),
    CHAT: Skill(
        _CHAT,
        point=frozenset({"intent", "via", "embedder"}),
        optional=_UNSEEN,
        in_a_refusal=frozenset({*_CHAT, *REFUSAL_CELLS}),
        relays=True,
        on_request=True,
    ),
}
