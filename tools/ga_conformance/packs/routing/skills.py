"""What can be asked of GA's routing."""

from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNPARSED
from ga_conformance.pack_api.skill import REFUSAL_CELLS, Skill
from ga_conformance.pack_api.survey import VOTES
from ga_conformance.support import shapes as s

INTENTS, ABOUT, CLAIMS = "intents", "intents.about", "claims"
WIRING, SAMPLE = "wiring", "wiring.sample"
ROUTE, SETUP, CHAT = "route", "route.setup", "chat"
#: The values of `via`, in the order in which production tries them.
SANITISER, VOICING_GUARD, ALGEBRA, ROUTER = "sanitiser", "voicing-guard", "algebra", "router"
DIGEST, MODEL = "intents_digest", "production_model"

_INTENTS = {"classes": s.TEXTS, "dangling_hints": s.TEXTS, "shared_examples": s.TEXTS}
_CLAIMS = {
    "hints": s.TEXTS,
    "boosts": s.list_of(s.NUMBER, "a list of numbers"),
    VOTES: s.TEXTS,
    "guard": s.or_null(s.TEXT),
}
_WIRING = {
    **dict.fromkeys(("skills", "tools", "hooks", "unregistered"), s.TEXTS),
    "threshold": s.or_null(s.NUMBER),
    "model": s.or_null(s.TEXT),
}
_SAMPLE = {
    **dict.fromkeys(("sanitised", "to_skill", "answer_back"), s.or_null(s.TEXT)),
    **dict.fromkeys(("details_back", "refusal_back"), s.TEXTS),
}
_SETUP = {
    "embedder": s.TEXT,
    "signature": s.list_of(s.NUMBER, "a list of numbers"),
    "threshold": s.NUMBER,
    "own_threshold": s.BOOLEAN,
    MODEL: s.or_null(s.TEXT),
    DIGEST: s.TEXT,
    "labelled": s.ANY,
}
_ROUTE = {"intent": s.or_null(s.TEXT), "via": s.TEXT, "ranking": s.ANY}
_CHAT = {**_ROUTE, "outcome": s.or_null(s.one_of(ANSWERED, DECLINED, UNPARSED))}
_UNSEEN = frozenset({"ranking"})

SKILLS = {
    INTENTS: Skill(
        _INTENTS,
        takes_prompt=False,
        is_listed=True,
        called="the routing table",
        asks="which skills and hints the router has",
    ),
    ABOUT: Skill(
        {"id": s.TEXT, "examples": s.TEXTS},
        is_listed=True,
        asks="the name, description and examples of {subject}",
    ),
    CLAIMS: Skill(
        _CLAIMS, optional=frozenset({"boosts", VOTES, "guard"}), called="routing", asks="{subject}"
    ),
    WIRING: Skill(
        _WIRING,
        takes_prompt=False,
        is_listed=True,
        called="the wiring",
        asks="what GaPlugin registers, and what appsettings.json sets",
    ),
    SAMPLE: Skill(_SAMPLE, asks="{subject}"),
    SETUP: Skill(_SETUP, takes_prompt=False, optional=frozenset({MODEL}), on_request=True),
    ROUTE: Skill(_ROUTE, optional=_UNSEEN, on_request=True, called="routing"),
    CHAT: Skill(
        _CHAT,
        point=frozenset({"intent", "via", "embedder"}),
        optional=_UNSEEN,
        in_a_refusal=frozenset({*_CHAT, *REFUSAL_CELLS}),
        relays=True,
        on_request=True,
    ),
}
