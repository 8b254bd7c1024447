"""Mentions taken together: lists of notes, and the chords that a sentence is about."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.theory.chords import Chord, parse_chord
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import Mention, MentionKind, scan
from ga_conformance.theory.scanner.mention import ChordPhrase
from ga_conformance.theory.scanner.names import DASHES, JOINS, qualities_after, word_after
from ga_conformance.theory.scanner.words import QUALITY_WORDS, qualifies
from ga_conformance.theory.sets import mask_of

_BETWEEN_NOTES = r"(?i)[\s,;–&+|-]*(?:(?:and|plus)\s+)?(?:(?:an?|the)\s+)?"
#: After a chord, these show that something other than the plain chord is meant.
_UNSETTLING = frozenset(
    """scale pentatonic blues ionian dorian phrygian phryg lydian lyd mixolydian aeolian locrian
    melodic over slash without double fifth mineur majeur moll dur quartal quintal cluster pedal
    tristan neapolitan italian french german raised lowered flattened flatted sharpened sharped
    demished halfdim hdim / ♮ 𝄪 𝄫""".split()
)
_QUALITY_SIGN = re.compile(r"[\d#♯♭°ºøØΔ∆△^+%]|^[-/]\w")
_MEASURE = re.compile(r"(?i)l[12](?:\W.*)?|ic\d.*")
#: Punctuation that a name may go on after, as in `C7, #9`, `**C** minor` and `C maj. 7`.
_WEAK_STOP = re.compile(r"(?i)[,\"'`*_”’»)]++|\s++,|(?<=maj|min|dim|aug|dom|sus|add)\.")
_OPENED = re.compile(r"\s++[(\[\"'`*_“‘«]++([^\s,;)\]\"'`*_”’»]+)")


class NoteList(NamedTuple):
    start: int
    end: int
    notes: tuple[Note, ...]


def note_lists(text: str, is_answer: bool = False, gap: str = _BETWEEN_NOTES) -> list[NoteList]:
    """Find each run of two notes or more: "C E G", "C-Eb-G", "a C, an E flat and a G"."""
    runs: list[NoteList] = []
    for name in scan(text, is_answer):
        if name.kind is not MentionKind.NOTE or not name.root:
            continue
        if word_after(text, name.end).text.lower() in ("chord", "triad"):
            continue
        if runs and re.fullmatch(gap, text[runs[-1].end : name.start]):
            runs[-1] = NoteList(runs[-1].start, name.end, (*runs[-1].notes, name.root))
        else:
            runs.append(NoteList(name.start, name.end, (name.root,)))
    return [run for run in runs if len(run.notes) > 1]


@lru_cache(maxsize=4096)
def chords_in(text: str, is_answer: bool = False) -> tuple[ChordPhrase, ...]:
    """Find the chords of a text. Each may be a name, three notes or more, or like `[0,4,7]`."""
    names = scan(text, is_answer)
    runs = note_lists(text, is_answer, r"\s+") if len(names) > 2 else []
    lists = {run.start: run for run in runs if len(run.notes) > 2}
    phrases: list[ChordPhrase] = []
    for name in names:
        if phrases and name.start < phrases[-1].end:
            continue
        if run := lists.get(name.start):
            phrases.append(
                ChordPhrase(run.start, run.end, _of_pitches([n.pitch_class for n in run.notes]))
            )
        elif name.kind is MentionKind.SET and re.fullmatch(r"[\[{][\d,\s]+[\]}]", name.text):
            pitches = [int(digits[:3]) for digits in re.findall(r"\d+", name.text)]
            phrases.append(ChordPhrase(name.start, name.end, _of_pitches(pitches)))
        elif name.root or name.kind is MentionKind.UNCLEAR:
            line = text[: (text + "\n").index("\n", name.end)] if is_answer else text
            end = _end_of_doubt(line, name)
            if end == name.end:
                phrases.append(ChordPhrase(name.start, end, name.chord, name.symbol))
            else:
                phrases.append(ChordPhrase(name.start, end, chord=None))
    return tuple(phrases)


@lru_cache(maxsize=4096)
def chord_named(label: str) -> Chord | None:
    """Return the chord, if the whole text names just one: `Am7`, `A minor`, `A C E`."""
    if " " not in label and (chord := parse_chord(label)):
        return chord
    for phrase in chords_in(label):
        if (phrase.start, phrase.end) == (0, len(label)):
            return phrase.chord
    return None


def _of_pitches(pitches: list[int]) -> Chord | None:
    return Chord(pitches[0], (mask_of(pitches),)) if max(pitches) < 12 else None


def _end_of_doubt(text: str, name: Mention) -> int:
    """Return the end of the words after a name that leave open which chord it means.

    In "C without the fifth" that is the end of "without". If there are none, it is the name's own
    end.
    """
    if unread := qualities_after(text, name.end):
        return unread[-1].end
    if stop := _WEAK_STOP.match(text, name.end):
        word, end = word_after(text, stop.end())
        if word.lower() == "no":
            return end if _might_qualify(word_after(text, end).text) else name.end
        is_other = parse_chord(word) or (word.isdigit() and "," in stop[0])
        return end if qualifies(word) and not is_other else name.end
    if opened := _OPENED.match(text, name.end):
        return opened.end() if _might_qualify(opened[1]) else name.end
    word, end = word_after(text, name.end)
    if word.lower() in ("with", "plus", "harmonic"):
        first = word_after(text, end)
        goes_on = qualifies(first.text) or qualifies(word_after(text, first.end).text)
        return end if goes_on else name.end
    return end if word not in DASHES and _might_qualify(word) else name.end


@lru_cache(maxsize=4096)
def _might_qualify(word: str) -> bool:
    """Whether a word after a chord may make it another chord, even in a way that we cannot read."""
    plain = "".join(filter(str.isprintable, word))
    if plain.lower() in _UNSETTLING or qualifies(plain):
        return True
    if parse_chord(plain) or _MEASURE.fullmatch(plain) or plain in JOINS:
        return False
    return bool(_QUALITY_SIGN.search(plain)) or plain.lower().partition("-")[0] in QUALITY_WORDS
