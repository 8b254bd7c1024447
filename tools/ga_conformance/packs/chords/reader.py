"""Read the answer about a chord into cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.chords.prompts import QUALITY_WORD, with_root_first
from ga_conformance.packs.kit import documents
from ga_conformance.theory.notes import Interval, Note
from ga_conformance.theory.scanner import MentionKind, replaced, scan
from ga_conformance.theory.scanner.groups import chords_in, note_lists
from ga_conformance.theory.scanner.words import ORDINALS
from ga_conformance.theory.spelling import SpelledChord, spelled_chord

#: A flat fifth is diminished, and a flat ninth minor.
_QUALITIES = {
    "major": "M",
    "minor": "m",
    "perfect": "P",
    "augmented": "A",
    "sharp": "A",
    "diminished": "d",
    "flat": "md",
}
#: A remark on the word or the note before it, as in "chord (also written ...)" and "E (third)".
_REMARK = r"(?<=chord) \([^()]*\)| \((?:the )?(?:[a-z]+ )?(?:root|third|[a-z]+th)\)"
_DENIAL = rf"{kit.HEDGE}|\b(?:no|none|without|except|almost|plus|would|if)\b"
#: A quality or a number elsewhere may belong to the chord: "C, but minor".
_LOOSE_QUALITY = rf"(?i)\b{QUALITY_WORD}\b|(?<![0-9])(?:[679]|1[13])(?![0-9])|[#♯♭°ø]"
_FLAT_FIFTH = (
    r"(?i)\b(?:flat(?:tened|ted)?|lowered|dim(?:inished)?)[ -](?:fi(?:fth|ve)|5)|(?<!\w)[b♭d]5"
)


def read(response: Response) -> Cells:
    text = with_root_first(re.sub(_REMARK, "", documents.parse(response.text).text))
    if len(lists := note_lists(text, is_answer=True)) != 1:
        return {}
    start, end, notes = lists[0]
    before, after = text[:start], text[end:]
    if re.search(_DENIAL, before + re.split(r"[.!?\n]", after)[0]):
        return {}  # the notes may be those of no chord, or not of the one that is named
    chord = _named(before, notes) or (
        None if re.search(_DENIAL, after) else _named(f"{before}… {after}", notes)
    )
    cells: dict[str, Any] = {"name": chord.name} if chord else {}
    # A note outside the list may be one of the chord's: "Cm has the root C, then Eb and G".
    if all(name.root in notes for name in scan(text, True) if name.kind is MentionKind.NOTE):
        cells["spelling"] = list(map(str, notes))
        root = chord.root if chord else notes[0]
        false = [*_misstatements(notes, root, response.evidence), *_of_fifth(notes, root, response)]
        cells[MISSTATEMENTS] = list(dict.fromkeys(false))
    return cells


def _named(text: str, notes: Sequence[Note]) -> SpelledChord | None:
    """The one chord that a text names. Bare letters beside it are notes."""
    found = chords_in(text, is_answer=True)
    chosen = [
        one for one in found if not Note.parse(one.symbol or "") or " " in text[one.start : one.end]
    ]
    if not chosen and re.search(r"(?i)\b(?:root|bass|tonic|on|from)\b", text):
        return None
    chords = {spelled_chord(one.symbol or "") for one in chosen or found}
    names = [name for name in scan(text, True) if name.root]
    if len(chords) != 1 or re.search(_LOOSE_QUALITY, replaced(text, names, lambda _: " ")):
        return None
    # "A major triad" is not about A unless its notes are.
    may_be_article = re.search(r"(?:^|[.!?:]\s+|\n)A [a-z]+ ", text) and notes[0].letter != "A"
    chord = chords.pop()
    return None if may_be_article and chord and chord.root == Note("A") else chord


def _misstatements(notes: Sequence[Note], root: Note, evidence: Sequence[str]) -> Iterator[str]:
    stated = documents.parse("\n\n".join(evidence))
    if (said := Note.parse(stated.value("root") or "")) and said != root:
        yield f"the evidence gives the root {said}"
    lists = [listed.notes for listed in note_lists(stated.value("notes") or "", True)]
    if any(set(listed) != set(notes) for listed in lists):
        yield "the evidence lists other notes"
    elif lists:
        notes = lists[0]  # the intervals go with the evidence's own order
    names = (stated.value("intervals") or "").lower().split(", ")
    if len(names) == len(notes) and notes[0] == root:
        for note, name in zip(notes, names, strict=True):
            if (interval := _interval(name)) and root.up(interval) != note:
                yield f"{note} is not the {name} of {root}"


def _of_fifth(notes: Sequence[Note], root: Note, response: Response) -> Iterator[str]:
    """In any words and any place, so that a rewording does not pass for a fix."""
    fourth, fifth = root.up(Interval(4, 6)), root.up(Interval(5, 6))
    said = "\n".join([response.text, *response.evidence])
    if fourth in notes and fifth not in notes and re.search(_FLAT_FIFTH, said):
        yield f"{fourth} is not the flat fifth of {root}"


def _interval(name: str) -> Interval | None:
    quality, _, ordinal = name.partition(" ")
    if ordinal not in ORDINALS:
        return None
    short = (
        Interval.parse(f"{q}{ORDINALS.index(ordinal) + 1}") for q in _QUALITIES.get(quality, "")
    )
    return next(filter(None, short), None)
