"""A prompt with slots, such as "How are {chord} and {chord} related?"."""

import math
import re
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from ga_conformance.suite.vocabulary import SLOTS, covering
from ga_conformance.support.errors import unknown

MOST_QUESTIONS = 2000
#: A set such as {0,4,7} is no slot, so it needs no doubled braces.
_PART = re.compile(r"\{\{|\}\}|\{[0-9][0-9,\s]*\}|\{(?P<slot>[^{}]*)\}|(?P<stray>[{}])|[^{}]+")


class _Part(NamedTuple):
    """A piece of a template: plain text, a choice such as `{a|b}`, or a slot such as `{chord}`."""

    #: What can stand in its place.
    values: list[str]
    is_slot: bool = False


def _read_part(match: re.Match[str]) -> _Part:
    if brace := match["stray"]:
        raise ValueError(f"the template has a lone '{brace}'; write '{brace * 2}' for a brace")
    if (slot := match["slot"]) is None:
        return _Part([{"{{": "{", "}}": "}"}.get(match[0], match[0])])
    if "|" in slot:
        return _Part(slot.split("|"))
    if slot not in SLOTS:
        raise ValueError(unknown("slot", slot, SLOTS))
    return _Part(SLOTS[slot], is_slot=True)


def filled_together(templates: Sequence[str]) -> list[tuple[str, ...]]:
    """Fill some templates as one. Raise ValueError if one is malformed, or they give too many.

    Every combination of the `{a|b}` choices is a phrasing. Each phrasing is filled just often
    enough for each slot to have each of its values, as all their combinations would be too many.
    """
    parts_of_each = [list(map(_read_part, _PART.finditer(template))) for template in templates]
    parts = [part for own in parts_of_each for part in own]
    slots = [part.values for part in parts if part.is_slot]
    choices = [[None] if part.is_slot else part.values for part in parts]
    if math.prod(map(len, choices)) * max(map(len, slots), default=1) > MOST_QUESTIONS:
        raise ValueError(
            f"the template gives more than {MOST_QUESTIONS:,} questions; split it into several"
        )
    filled = []
    for phrasing in product(*choices):  # it has None in the place of each slot
        seed = "{}".join(text for text in phrasing if text)
        for filling in covering(slots, seed):
            values = iter(filling)
            pieces = iter([next(values) if text is None else text for text in phrasing])
            filled.append(tuple(["".join(islice(pieces, len(own))) for own in parts_of_each]))
    return list(dict.fromkeys(filled))


def prompts_of(template: str) -> list[str]:
    """Return a template's prompts, or raise ValueError."""
    return [prompt for (prompt,) in filled_together([template])]
