"""The six routing hints that the lessons name."""

from ga_conformance.questions import Cells, Question
from ga_conformance.reference.dotnet_text import WORD_CHARACTER, pattern, phrase, shadow
from ga_conformance.reference.neighbors import HARMONICALLY_CLOSE
from ga_conformance.reference.path import PATH_TERMS
from ga_conformance.reference.phrasing import EDGE
from ga_conformance.reference.switches import Defect, Switches

BOOST = 0.06
_DELTA, _TRANSPOSE = "skill.grothendieckdelta", "skill.transpose"
_A_WORD = f"{WORD_CHARACTER}+"
_MOVE_SOMEWHERE = r"(?:bring|move|shift)(?: \S+){1,6} (?:down|up|to (?-i:[A-G]))"

_TRIGGERS = {
    _DELTA: (
        "grothendieck~d(?:elta|istance)",
        "harmonic(?:ally)? (?:distan(?:ce|t)|far)",
        "(?:icv|harmonic) delta",
    ),
    "skill.icvneighbors": (HARMONICALLY_CLOSE, "(?:icv|harmonic|harmonical) neighbors?"),
    "skill.icvshortestpath": PATH_TERMS,
    "skill.interval": (
        "tritone",
        "m(?:aj|in)or (?:second|seventh|sixth|third)",
        "perfect (?:fifth|fourth|octave|unison)",
        f"(?:augmented|diminished) {_A_WORD}",
    ),
    "skill.intervalclassvector": ("icv", "interval~(?:class~)?vector"),
    _TRANSPOSE: (f"transpos{_A_WORD}", _MOVE_SOMEWHERE),
}
_RULES = {intent: pattern(EDGE, phrase(*terms), EDGE) for intent, terms in _TRIGGERS.items()}
_ASKS_FOR_A_COST = pattern(EDGE, phrase("harmonic cost"), EDGE)

INTENTS = sorted(_RULES)


def _needs_no_delta_hint(predicted: Cells, actual: Cells) -> bool:
    others = [intent for intent in predicted["intents"] if intent != _DELTA]
    return actual.get("intents") == others


def _one_boost_each(predicted: Cells, actual: Cells) -> bool:
    return bool(actual.get("boosts") == [BOOST] * len(actual.get("intents", predicted["intents"])))


def _answer(question: Question, switches: Switches) -> Cells:
    text = shadow(question.prompt or "")
    intents = {intent for intent, rule in _RULES.items() if rule.search(text)}
    mistaken = _TRANSPOSE in intents and "transpos" not in text.lower()
    if mistaken and _ASKS_FOR_A_COST.search(text) and switches.on(Defect.COST_HINTED_AS_TRANSPOSE):
        if _DELTA not in intents:
            switches.allow(_needs_no_delta_hint, "intents")
            switches.allow(_one_boost_each, "boosts")
        intents = intents - {_TRANSPOSE} | {_DELTA}
    return {"intents": sorted(intents), "boosts": [BOOST] * len(intents)}


HANDLERS = {"hints": _answer}
