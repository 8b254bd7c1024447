"""The names that a row gives its set: Forte numbers, prime forms, notes and chord symbols."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ga_conformance.packs.icv.readers.labels import is_label
from ga_conformance.packs.icv.readers.rows import ListedSet
from ga_conformance.theory.chords import note_number
from ga_conformance.theory.sets import mask_of

_FORTE = re.compile(r"(?i)(?:forte:? |set[ -]class:? )?([0-9]{1,2}-z?[0-9]{1,2})[ab]?")
_PRIME_FORM = re.compile(r"[\[({]0(?:(?:(?:, ?| )(?:1[01]|[1-9]))+|[1-9]+)[\])}]")
_NOTE = r"[A-G](?:##|bb|[#b♯♭])?"
_NOTES = re.compile(rf"{_NOTE}(?:(?: ?[,/·–-] ?| ){_NOTE})+")
_DIVIDER = re.compile(r" \(|\)$|\) |^\(| [/=·—–-] |[;:|]|, (?![^()]*\))| or ")
_ROLES = re.compile(r"(?i)start|end|source|target|goal|from|to|notes")


class Name(NamedTuple):
    kind: Literal["forte", "prime", "notes", "chord"]
    text: str


def notes_spelled(text: str) -> int | None:
    if not (_NOTES.fullmatch(text) or re.fullmatch(_NOTE, text)):
        return None
    return mask_of(note_number(note) or 0 for note in re.findall(_NOTE, text))


def _name(text: str) -> Name | None:
    if forte := _FORTE.fullmatch(text):
        return Name("forte", forte[1])
    if _PRIME_FORM.fullmatch(text):
        return Name("prime", text)
    if _NOTES.fullmatch(text) and not re.fullmatch(f"{_NOTE}/{_NOTE}", text):
        return Name("notes", text)
    return Name("chord", text) if is_label(text) else None


@lru_cache(maxsize=8192)
def names_in(remark: str) -> tuple[Name, ...]:
    """None at all unless the whole remark is understood: "Am (less its fifth)" is not Am."""
    if name := _name(remark):
        return (name,)
    names: list[Name | None] = []
    # Notes are taken out first, as the commas between them divide nothing.
    listed = re.search(rf"(?<![\w/]){_NOTE}(?:, {_NOTE})+(?![\w#♯♭])", remark)
    if listed:
        names.append(Name("notes", listed[0]))
        remark = remark.replace(listed[0], "", 1)
    parts = (part.strip(" :,—–") for part in _DIVIDER.split(remark))
    names += (_name(part) for part in parts if part and not _ROLES.fullmatch(part))
    return tuple(name for name in names if name) if all(names) else ()


def is_labelled(row: ListedSet, label: str) -> bool:
    return any(
        remark == label or Name("chord", label) in names_in(remark) for remark in row.remarks
    )
