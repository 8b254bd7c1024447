"""A prompt with slots, such as "How are {chord} and {chord} related?"."""

import math
import re
from itertools import product

from ga_conformance.suite.vocabulary import SLOTS, covering
from ga_conformance.support.errors import unknown

MOST_QUESTIONS = 2000
#: A set such as {0,4,7} is no slot, so it needs no doubled braces.
_PART = re.compile(r"\{\{|\}\}|\{[0-9][0-9,\s]*\}|\{(?P<slot>[^{}]*)\}|(?P<stray>[{}])|[^{}]+")


def _values(part: re.Match[str]) -> tuple[list[str], bool]:
    """What can stand in the place of a part, and whether that is from the vocabulary."""
    if brace := part["stray"]:
        raise ValueError(f"the template has a lone '{brace}'; write '{brace * 2}' for a brace")
    if (slot := part["slot"]) is None:
        return [{"{{": "{", "}}": "}"}.get(part[0], part[0])], False
    if "|" in slot:
        return slot.split("|"), False
    if slot not in SLOTS:
        raise ValueError(unknown("slot", slot, SLOTS))
    return SLOTS[slot], True


def prompts_of(template: str) -> list[str]:
    """Every combination of the `{a|b}` choices, and with each, every value of every slot."""
    parts = list(map(_values, _PART.finditer(template)))
    slots = [values for values, is_slot in parts if is_slot]
    choices = [[None] if is_slot else values for values, is_slot in parts]
    if math.prod(map(len, choices)) * max(map(len, slots), default=1) > MOST_QUESTIONS:
        raise ValueError(
            f"the template gives more than {MOST_QUESTIONS:,} questions; split it into several"
        )
    prompts = []
    for chosen in product(*choices):
        for values in map(iter, covering(slots, "{}".join(filter(None, chosen)))):
            prompts.append("".join(next(values) if part is None else part for part in chosen))
    return list(dict.fromkeys(prompts))
