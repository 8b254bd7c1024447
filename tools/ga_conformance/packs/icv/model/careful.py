"""Which chords a prompt asks about, to a careful reader."""

import re
from collections.abc import Sequence

from ga_conformance.packs.kit import Vocabulary, plain
from ga_conformance.theory.scanner import replaced
from ga_conformance.theory.scanner.groups import chords_in
from ga_conformance.theory.scanner.mention import ChordPhrase
from ga_conformance.theory.scanner.outline import FIRST_MARK

_LINK = re.compile(
    r"(?i)(?:\s+(?:chord|triad)s?)?[\s\"'`*)”’]*"
    r"(?P<link>\b(?:to|and|into|towards?|vs\.?|versus|(?:away\s+)?from)\b|-+>|=>|[→>])"
    r"\s*(?:(?:an?|the)\s+)?(?:chord\s+)?[\"'`*(“‘]*"
)
_HAS_NO_DIRECTION = re.compile(r"(?i)\b(?:and|vs|versus|from)\b")
_ENDS_WITH_TO = re.compile(r"(?i)\bto\s+(?:(?:an?|the)\s+)?$")
_NAMES_A_KEY = re.compile(r"(?i)\b(?:in|key\s+of)\s+$")
_NEGATION = re.compile(r"(?i)\b(?:not|except|instead|avoid\w*)\b")
_WORDS = Vocabulary(
    r"harmonic(?:al(?:ly)?)?|distan(?:ce|t)|far|apart|away|cost|gap|l1|grothendieck|delta|measure",
    r"compare|compute|differen(?:t|ce)|move|get|go|from|between|into|towards?|vs|versus|[-=]*>|→",
    r"shortest|path|route|way|chain|bfs|step[ -]by[ -]step|stepping[ -]stones",
    r"neighbou?r(?:s|ing)?|near(?:by|est)?|close(?:st)?|adjacent|similar|resembles?|related|akin",
    r"most|like|other|shares?|sounds?|by|its|am looking|looking|in root position|as a triad|key",
    r"icvs?|interval(?:[ -]class)?|vectors?|content|profile|space|pitch[ -]class|pc|sets?",
    r"chords?|voicings|comparable|alike",
    rf"(?<={FIRST_MARK} )triads?",
)


def is_read_whole(prompt: str) -> bool:
    """Whether every word around its chords is one that leaves their meaning alone."""
    marked = replaced(prompt, chords_in(prompt), lambda _: FIRST_MARK)
    return _WORDS.covers(plain(marked).lower().replace("’", "'"))


def _without_keys(
    prompt: str, mentions: Sequence[ChordPhrase], wanted: int
) -> Sequence[ChordPhrase]:
    if len(mentions) <= wanted:
        return mentions
    return [m for m in mentions if not _NAMES_A_KEY.search(prompt, max(m.start - 20, 0), m.start)]


def choose_one(prompt: str, mentions: Sequence[ChordPhrase]) -> Sequence[ChordPhrase] | None:
    chosen = _without_keys(prompt, mentions, 1)
    return chosen if len(chosen) == 1 and not _NEGATION.search(prompt) else None


def choose_pair(prompt: str, mentions: Sequence[ChordPhrase]) -> Sequence[ChordPhrase] | None:
    chosen = _without_keys(prompt, mentions, 2)
    if len(chosen) != 2:
        return None
    first, second = chosen
    link = _LINK.fullmatch(prompt, first.end, second.start)
    if link is None:
        return None
    backwards = link["link"].lower() == "from" and _ENDS_WITH_TO.search(prompt, 0, first.start)
    return [second, first] if backwards else chosen


def in_either_order(prompt: str, chosen: Sequence[ChordPhrase]) -> bool:
    """Whether the prompt leaves open which of its two chords comes first."""
    return bool(_HAS_NO_DIRECTION.search(prompt[chosen[0].end : chosen[-1].start]))
