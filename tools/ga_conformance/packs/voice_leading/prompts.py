"""Which two chords a prompt asks about."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.scanner import Mention
from ga_conformance.theory.scanner.outline import MARK
from ga_conformance.theory.spelling import SpelledChord

#: Lesson 18's 16 qualities, and its 46 symbols.
QUALITIES = ("", *"m dim aug sus2 sus4 7 m7 maj7 m7b5 dim7 6 m6 9 maj9 m9".split())
SIGNS = "- o + -7 Δ7 Δ major7 ø ø7 °7 o7".split()
FURTHER = "dom7 add9 7sus4 7b9 7#9 mMaj7 11 13".split()
_OTHER_SPELLINGS = "maj min ° sus min7 M7 min7b5 min6 min9".split()
SYMBOLS = (*QUALITIES, *_OTHER_SPELLINGS, " major", " minor", *SIGNS, *FURTHER)
_USUAL_SYMBOLS = {*map(str.lower, SYMBOLS), "minor7", "m7♭5", "7♭9", "7♯9"}
_USUAL_LINKS = (" to ", " into ", " → ", " -> ", " > ", " - ")

_CHANGE = (
    rf"{MARK}((?: chord)?(?: (?:(?:in)?to|and) (?:an? |the )?| ?(?:→|-?>|[-–]) ?)){MARK}(?: chord)?"
)
_WORDS = kit.Vocabulary(
    r"voice[ -]?lead(?:ing)?|lead|voic(?:es?|ings?)|notes?|each|(?:many )?semitones|from|between",
    r"smooth(?:ly|est|er)?|best|good|closest|tightest|most (?:efficient|economical)|way|should",
    r"minimal|least|smallest|fewest|moves?|movement|motion|go|going|get|change|transition|travel",
    r"resolve|connect|link|join|work out|compute|optimi[sz]e|can|on (?:my |the )?guitar",
)


class Asked(NamedTuple):
    first: Mention
    last: Mention
    #: What stands between them, in lower case.
    link: str

    @property
    def chords(self) -> tuple[SpelledChord, SpelledChord]:
        return self.first.spelled, self.last.spelled

    @property
    def is_rare(self) -> bool:
        """As with Fb or C7#11: a skill that says that it does not know them is not wrong."""
        return self.link not in _USUAL_LINKS or not all(
            str(name.value or "").lower() in _USUAL_SYMBOLS and -7 < name.note.fifths < 11
            for name in (self.first, self.last)
        )


@lru_cache(maxsize=8192)  # each total goes through a whole space
def asked(prompt: str) -> Asked | None:
    outline = kit.question_outline(prompt)
    change = re.search(_CHANGE, outline.text)
    if not change or len(outline.names) != 2:
        return None
    if " and " in change[1] and not outline.has(rf"(?:between|connect|link|join) {MARK}"):
        return None
    # A slash chord says where one voice must go, which the least motion takes no account of.
    if any(not name.chord or name.spelled.bass for name in outline.names):
        return None
    is_whole = _WORDS.covers(outline.text.replace(change[0], " "))
    return Asked(outline.names[0], outline.names[1], change[1]) if is_whole else None
