"""Lists of notes and names of chords in a sentence, whether it is a prompt or an answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner.groups import ChordPhrase, chords_in
from ga_conformance.theory.spelling import SpelledChord, spelled_chord

QUALITY_WORD = (
    r"(?i:major|minor|dominant|diminished|augmented|suspended|altered|half|power|sharp|flat"
    r"|added|add|maj|min|dim|aug|sus|(?:six|seven|nin|eleven|thirteen)th)"
)
_NOTE = (
    r"(?<![\w#♯♭'’/])([A-Ga-g](?:[#♯𝄪x]+|[b♭𝄫]+|♮)?+)"
    r"(?i:[ -](?:(double|triple)[ -])?(sharp|flat|natural)\b)?+"
    rf"(?![\w'’/°ø+Δ(]| {QUALITY_WORD}\b| chord| triad)"
)
_JOINER = r"(?i)[\s,;–&+|-]*(?:(?:and|plus)\s+)?(?:(?:an?|the)\s+)?"
_QUALITY_FIRST = (
    rf"\b((?:{QUALITY_WORD}[ -]?|[0-9]+(?:th)? )+)(?i:(?:chord|triad) )?"
    r"(?i:(?:built |based |rooted |starting )?on|with (?:the )?root(?: of)?) ([A-Ga-g][#♯b♭]{0,2})"
    r"(?![\w#♯♭])"
)
_LOOSE_QUALITY = rf"\b{QUALITY_WORD}\b|(?<![0-9])(?:[679]|1[13])(?![0-9])|[#♯♭°ø]"


class NoteList(NamedTuple):
    start: int
    end: int
    notes: tuple[Note, ...]


class NamedChord(NamedTuple):
    chord: SpelledChord
    written: str
    #: The text without the chord's name.
    rest: str


def _note(found: re.Match[str]) -> Note | None:
    note = Note.parse(found[1])
    signs = {"sharp": 1, "flat": -1}.get((found[3] or "").lower(), 0)
    signs *= {"double": 2, "triple": 3}.get((found[2] or "").lower(), 1)
    return note and note._replace(accidental=note.accidental + signs)


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for found in re.finditer(_NOTE, text):
        if run and not re.fullmatch(_JOINER, text[run[-1].end() : found.start()]):
            yield run
            run = []
        run.append(found)
    if run:
        yield run


def _without_articles(text: str, run: list[re.Match[str]]) -> list[re.Match[str]]:
    """Among capitals, "a" is the article. So it is in "a c, an e and a g", but not in "a c e"."""
    whole = text[run[0].start() : run[-1].end()]
    has_capitals = any(found[1][0].isupper() for found in run)
    is_punctuated = len(re.findall(r",|\band\b", whole)) > 1

    def is_article(found: re.Match[str]) -> bool:
        leads_on = re.match(r" (?!and\b)\w", text[found.end() :])
        return found[0] == "a" and bool(leads_on) and (has_capitals or is_punctuated)

    return [found for found in run if not is_article(found)]


def note_lists(text: str) -> list[NoteList]:
    """Each run of two notes or more: "C E G", "C-Eb-G", "a C, an E flat and a G"."""
    runs = (_without_articles(text, run) for run in _runs(text))
    return [
        NoteList(run[0].start(), run[-1].end(), tuple(filter(None, map(_note, run))))
        for run in runs
        if len(run) > 1
    ]


def _tidied(text: str) -> str:
    """Put the ways of naming a chord that the search for mentions lacks into ones that it has."""
    text = re.sub(r"(?i)\baltered dominant(?: 7| seventh)?\b", "altered", text)
    text = re.sub(r"(?i)\b(?:added|with an added) (?=[0-9]|(?:six|nin|eleven)th)", "add ", text)
    text = re.sub(r"\b([A-Ga-g])(?i:[ -]double[ -]flat)\b", r"\1bb", text)
    text = re.sub(r"\b([A-Ga-g])(?i:[ -]double[ -]sharp)\b", r"\1##", text)
    text = re.sub(r"\b([A-Ga-g])(?i:[ -]flat)\b(?! (?:5|five))", r"\1♭", text)
    text = re.sub(r"\b([A-Ga-g])(?i:[ -]sharp)\b(?! (?:5|five))", r"\1#", text)
    return re.sub(_QUALITY_FIRST, lambda found: f"{found[2].capitalize()} {found[1]}", text)


def _chord(text: str, mention: ChordPhrase) -> SpelledChord | None:
    return spelled_chord(mention.symbol or text[mention.start : mention.end])


def named_chord(text: str) -> NamedChord | None:
    """The one chord that a text names. Bare letters beside it are notes: "has G7 an F?"."""
    text = _tidied(text)
    mentions = chords_in(text)
    chosen = [m for m in mentions if not Note.parse(text[m.start : m.end])] or mentions
    chords = {_chord(text, mention) for mention in chosen}
    if len(chords) != 1 or (chord := chords.pop()) is None:
        return None
    rest = text
    for mention in reversed(chosen):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    # A quality or a number elsewhere may belong to the chord: "C, but minor".
    if re.search(_LOOSE_QUALITY, re.sub(_NOTE, " ", rest)):
        return None
    return NamedChord(chord, text[chosen[0].start : chosen[0].end], rest)
