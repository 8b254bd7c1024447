"""Read the answer about a chord into cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ga_conformance import documents
from ga_conformance.contract.questions import ANSWERED, DECLINED, Cells
from ga_conformance.contract.skill import MISSTATEMENTS, Response
from ga_conformance.packs.chords.phrases import named_chord, note_lists
from ga_conformance.theory.notes import Interval, Note

_ORDINALS = dict(
    zip(
        "second third fourth fifth sixth seventh ninth eleventh thirteenth".split(),
        (2, 3, 4, 5, 6, 7, 9, 11, 13),
        strict=True,
    )
)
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
_STRAY_NOTE = r"(?<![\w#♯♭])(?!A [a-zA-G])[A-G][#♯b♭]*(?![\w#♯♭])"


def read(response: Response) -> Cells:
    # The skill has one kind of refusal, so its wording tells nothing.
    if response.looks_refused:
        return {"outcome": DECLINED}
    text = re.sub(_REMARK, "", documents.parse(response.text).text)
    cells: dict[str, Any] = {"outcome": ANSWERED}
    lists = note_lists(text)
    if len(lists) != 1:
        return cells
    start, end, notes = lists[0]
    before, after = text[:start], text[end:]
    if named := named_chord(before):
        rest = f"{named.rest}… {after}"
    elif named := named_chord(rest := f"{before}… {after}"):
        rest = named.rest
    if named:
        cells["name"] = named.chord.name
    # A note outside the list may be one of the chord's: "Cm has the root C, then Eb and G".
    if all(Note.parse(stray) in notes for stray in re.findall(_STRAY_NOTE, rest)):
        cells["spelling"] = list(map(str, notes))
        root = named.chord.root if named else notes[0]
        cells[MISSTATEMENTS] = list(_misstatements(notes, root, response.evidence))
    return cells


def _misstatements(notes: Sequence[Note], root: Note, evidence: Sequence[str]) -> Iterator[str]:
    stated = documents.parse("\n\n".join(evidence))
    if (said := Note.parse(stated.value("root") or "")) and said != root:
        yield f"the evidence gives the root {said}"
    if any(listed.notes != notes for listed in note_lists(stated.value("notes") or "")):
        yield "the evidence lists other notes"
    names = (stated.value("intervals") or "").lower().split(", ")
    if len(names) == len(notes) and notes[0] == root:
        for note, name in zip(notes, names, strict=True):
            if (interval := _interval(name)) and root.up(interval) != note:
                yield f"{note} is not the {name} of {root}"


def _interval(name: str) -> Interval | None:
    quality, _, ordinal = name.partition(" ")
    if ordinal not in _ORDINALS:
        return None
    short = (Interval.parse(f"{q}{_ORDINALS[ordinal]}") for q in _QUALITIES.get(quality, ""))
    return next(filter(None, short), None)
