"""Tables of phrasings: which skill answers each, and where the router is nudged."""

from collections.abc import Mapping
from itertools import zip_longest

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.pack_api.questions import ANSWERED, Question
from ga_conformance.packs.icv.kinds.notation import reading
from ga_conformance.packs.icv.skills import CHORD_SKILLS
from ga_conformance.support import shapes

SKILL = shapes.one_of(*CHORD_SKILLS)
_SIBLING = {"delta": "path", "path": "delta"}
#: The lessons' heading says "+0.06 each", so any other boost is shown beside its intent.
_BOOST_IN_THE_HEADING = 0.06


def _examples(ask: Ask, skill: str) -> list[str]:
    return list(ask(Question(f"{skill}.examples"), "prompts"))


def _hints(ask: Ask, prompt: str) -> str:
    question = Question("hints", prompt)
    hints = zip_longest(ask(question, "intents"), ask(question, "boosts"), fillvalue=0)
    shown = [f"{i}" if boost == _BOOST_IN_THE_HEADING else f"{i} ({boost:+})" for i, boost in hints]
    return ", ".join(shown) or "none"


def _prompt_row(row: Inputs) -> Mapping[str, Column]:
    skill, prompt = row["skill"], row["prompt"]
    prefix = "" if skill in _SIBLING else f"{skill} of "
    columns: dict[str, Column] = {
        "from": lambda ask: "anchor" if prompt in _examples(ask, skill) else "unlisted",
        "its answer": lambda ask: reading(ask, Question(skill, prompt), prefix),
        "routing hints": lambda ask: _hints(ask, prompt),
    }
    if skill in _SIBLING:
        columns["the other's"] = lambda ask: reading(ask, Question(_SIBLING[skill], prompt))
    return columns


def _anchor_totals(row: Inputs) -> Mapping[str, Column]:
    def each(ask: Ask, asked: str, cell: str) -> list[object]:
        return ask.each([Question(asked, prompt) for prompt in _examples(ask, skill)], cell)

    def hinted(ask: Ask) -> str:
        intents = each(ask, "hints", "intents")
        return str(sum(isinstance(found, list) and row["intent"] in found for found in intents))

    skill = row["skill"]
    columns: dict[str, Column] = {
        "anchors": lambda ask: str(len(_examples(ask, skill))),
        "answered": lambda ask: str(each(ask, skill, "outcome").count(ANSWERED)),
        "declined": lambda ask: str(sum(o != ANSWERED for o in each(ask, skill, "outcome"))),
        "hinted": hinted,
        "CanHandle accepts": lambda ask: str(each(ask, skill, "can_handle").count(True)),
    }
    if other := _SIBLING.get(skill):
        columns["the other answers"] = lambda ask: str(each(ask, other, "outcome").count(ANSWERED))
    return columns


KINDS = {
    "prompts": TableKind({"prompt": shapes.TEXT, "skill": SKILL, "from": shapes.TEXT}, _prompt_row),
    "anchor-totals": TableKind(
        {"class": shapes.TEXT, "skill": SKILL, "intent": shapes.TEXT}, _anchor_totals
    ),
}
