"""What a question about a tuning asks."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.packs.tuning.tunings import JOINED, NAME, Strings, called, strings_of
from ga_conformance.theory.scanner.groups import note_lists

_FROM_STANDARD = r"(?i)\b(?:from|vs\.?|versus|than|(?:compared?|relative) (?:to|with)) standard"
_WORDS = kit.Vocabulary(
    r"(?:from )?low(?:est)?(?: to |-to-| ?→ ?)high(?:est)?|string by string|(?:open )?strings",
    r"(?:re)?tun(?:e|ed|ing)|notes?|names|(?:string )?pitches|layout|called|mean|explained|teach",
    r"differ(?:s|ent|ence)?|far|my|guitar|set up|spell out|get|put|into|go|switch|change|use",
    r"describe|should|tuner read|for a (?:song|solo)",
)


class Asked(NamedTuple):
    #: Each way to string it; none for a name that is not settled.
    ways: list[Strings]
    by_name: bool
    written: str


def asked(prompt: str) -> Asked | None:
    """One tuning, by its name or by six notes."""
    text = re.sub(_FROM_STANDARD, " ", kit.plain(prompt))
    if runs := [run for run in note_lists(text) if len(run.notes) == 6]:
        found = Asked([runs[0].notes], False, text[runs[0].start : runs[0].end])
    elif name := NAME.search(text):
        found = Asked([one.strings for one in called(name)], True, name[0])
    # "Decade" is six notes too.
    elif (word := JOINED.search(text)) and ("tun" in text.lower() or not word[0][1:].islower()):
        found = Asked([strings_of(word[0])], False, word[0])
    else:
        return None
    rest = text.replace(found.written, " ", 1).lower().replace("’", "'")
    is_settled = found.ways or "standard" not in found.written.lower()  # "a standard tuning"
    return found if is_settled and _WORDS.covers(rest) else None
