"""Which note a prompt sets against which chord."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.packs.outside_note.degrees import DEGREE, degree_of
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK
from ga_conformance.theory.spelling import SpelledChord


class Asked(NamedTuple):
    #: A note, or a degree such as `b9`.
    note: Mention | str
    #: None for a chord without a root.
    chord: Mention | None
    #: Only in a misreading: the chord keeps its name, but has a major triad's notes.
    as_triad: bool = False

    @property
    def heard(self) -> SpelledChord | None:
        name = self.chord
        return name and (name._replace(value=None) if self.as_triad else name).spelled


OVER = r"\b(?:over|against|on)(?: an?| the)? "
_CHORD = rf"\b(?:over|against|on|with|(?:top|tones?|part) (?:of|in))(?: an?| the| my)? ({MARK})"
_ANY_CHORD = r"(?:the|this|that|my|a (?:major|minor|dominant|diminished)) chord(?! tone)"
_WORDS = kit.Vocabulary(
    rf"(?:the|an?) {DEGREE}|{_ANY_CHORD}|why|when|if|so|or|not|my|can|should|only|over|against|top",
    r"chord|triad|notes?|tones?|part|member|function|role|degree|available|tension|extension|avoid",
    r"sound(?:s|ed)?|feel|sit|work|fit|belong|clash(?:es)?|rub|fight|grate|act|count|as|become",
    r"play(?:ed|ing)?|hit|hold|sustain|resolve|classify|analy[sz]e|label|passing",
    r"(?:out|in)side|out|(?:dis|con)sonan(?:t|ce)|good|fine|ok(?:ay)?|safe|allowed|usable|valid",
    r"bluesy|spicy|crunchy|gritty|dreamy|floaty|tense|wrong|bad|off|sour|harsh|weird|nasty|jarring",
)


def asked(prompt: str) -> Asked | None:
    outline = kit.question_outline(prompt)
    chords = outline.named(_CHORD)
    notes = [name for name in outline.names if name not in chords]
    if not _WORDS.covers(outline.text) or [note.kind for note in notes] not in (
        [],
        [MentionKind.NOTE],
    ):
        return None
    if notes and not chords and outline.has(OVER + _ANY_CHORD):
        # "A minor chord" is surely not Am only if its "a" is small and the note is not.
        is_sure = notes[0].text[0].isupper() and re.search(_ANY_CHORD, prompt)
        return Asked(notes[0], None) if is_sure else None
    # "The F chord" is no note, and a slash chord's bass may or may not count as a chord tone.
    if len(chords) != 1 or {*notes} & {*outline.named(f"({MARK}) (?:chord|triad)(?! tone)")}:
        return None
    if not chords[0].symbol or chords[0].spelled.bass or abs(chords[0].note.accidental) > 1:
        return None
    degrees = map(degree_of, re.findall(rf"\b(?:the|an?) ({DEGREE})", outline.text))
    given: list[Mention | str | None] = [*notes] or [*degrees]
    # Without a sign, "the 7th" may mean the chord's own, and so may "the 9th" over C7b9.
    unclear = {"3", "5", "7", *re.findall("[#b]([0-9]+)", chords[0].spelled.suffix)}
    only = given[0] if len(given) == 1 else None
    return Asked(only, chords[0]) if only and only not in unclear else None
