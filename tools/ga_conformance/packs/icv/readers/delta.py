"""The delta skill's answer."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs.icv.readers import labels, misstatements, notation, prose
from ga_conformance.packs.icv.readers.built import built
from ga_conformance.packs.icv.readers.notation import ARROW, CHORD, FIRST, SECOND, only
from ga_conformance.packs.kit import documents
from ga_conformance.theory.sets import Vector

_OF_THE_DELTA = re.compile(r"(?i)Δ|delta|change|differ|écart")
_NOT_THE_DELTA = re.compile(r"(?i)\babs|unsigned|magnitude|revers|back|weight|\|")
_OF_A_VECTOR = re.compile(r"(?i)icv|vector|vecteur")
_GLUE = r"(?:['’]s| (?:has|is|with|the|an?|interval|interval-class|class|content|vector|ICV))*"
#: "ICV of Am: ", "Am (source): ", "Am has the vector ".
_OWNER = re.compile(rf"({CHORD}){_GLUE}(?: ?\([^()]*\))?\)? ?[:=(—–-]? ?$")
_SIDES = (
    re.compile(r"(?i)\b(?:source|from|start|first|before)\b[\w ()]{0,12}:? $"),
    re.compile(rf"(?i)(?:\b(?:target|to|end|second|after)\b|{ARROW})[\w ()]{{0,12}}:? $"),
)
_INTERPRETATION = re.compile(r"(?im)^\W{0,4}interpr[eé]tation(?: \(\w+\))? ?[:\n] ?(.+)")
_CHANGES = re.compile(r"[-+][0-9]+ ic[1-6] \([^()]*\)(?:, [-+][0-9]+ ic[1-6] \([^()]*\))*")
_GLOSS = re.compile(r"(?: (\S*[^\w\s]\S*)|(:)) ([^\W\d][\w ]*)\.?")
_GLOSS_WORDS = re.compile(r"(?i)chromati|tension|consonan")


class _Shown(NamedTuple):
    #: The words before it, back to the start of its sentence or to the last such list.
    lead: str
    values: Vector
    is_vector: bool


class _Reading(NamedTuple):
    vectors: tuple[Vector, Vector] | None
    delta: Vector | None
    #: The cells whose values are numbers or text.
    plain: dict[str, Any]
    #: The lead of each vector.
    leads: tuple[str, ...]


def _lists(text: str) -> Iterator[_Shown]:
    for sentence in notation.sentences(text):
        start = 0
        for found in notation.SIX_NUMBERS.finditer(sentence):
            lead, start = sentence[start : found.start()], found.end()
            is_vector = bool(found[0][0] in "<⟨" or _OF_A_VECTOR.search(lead))
            is_change = re.search("[-+]", found[0]) or (
                _OF_THE_DELTA.search(lead) and not _owner(lead)
            )
            yield _Shown(lead, notation.numbers(found[0]), is_vector and not is_change)


def _owner(lead: str) -> str | None:
    found = _OWNER.search(lead[-80:])
    clause = re.split(r"[,;]", lead)[-1]
    return found[1] if found and len(re.findall(CHORD, clause)) == 1 else None


def _vectors(shown: list[_Shown], one_chord: bool) -> tuple[Vector, Vector] | None:
    if len(shown) != 2:
        return None
    first, second = shown
    owners = (_owner(first.lead), _owner(second.lead))
    if owners == (SECOND, FIRST):
        return second.values, first.values
    in_order = owners == (FIRST, FIRST if one_chord else SECOND) or first.values == second.values
    if owners == (None, None) and not in_order:
        in_order = all(side.search(one.lead) for side, one in zip(_SIDES, shown, strict=True))
    return (first.values, second.values) if in_order else None


def _delta(lists: list[_Shown]) -> Vector | None:
    others = [shown for shown in lists if not shown.is_vector]
    if any(_NOT_THE_DELTA.search(shown.lead) for shown in others):
        return None
    beside_two_vectors = len(lists) - len(others) == 2
    if not all(beside_two_vectors or _OF_THE_DELTA.search(shown.lead) for shown in others):
        return None
    return only(shown.values for shown in others)


def _interpretation(text: str, delta: Vector | None) -> dict[str, Any]:
    said = only(line.strip() for line in _INTERPRETATION.findall(text))
    if not said:
        return {}
    changes = _CHANGES.match(said)
    rest = said[changes.end() :] if changes else None
    if rest and (gloss := _GLOSS.fullmatch(rest)):
        return {"interpretation": said, "arrow": gloss[1] or gloss[2], "gloss": gloss[3]}
    has_none = rest in ("", ".") or (changes is None and delta is not None and not any(delta))
    if has_none and not _GLOSS_WORDS.search(text):
        return {"interpretation": said, "arrow": None, "gloss": None}
    return {"interpretation": said}


@lru_cache(maxsize=4096)
def _read(text: str, one_chord: bool) -> _Reading:
    lists = list(_lists(text))
    vectors = [shown for shown in lists if shown.is_vector]
    delta = _delta(lists)
    measures = {
        "l1": notation.whole(notation.measure("l1", text)),
        "l2": notation.measure("l2", text),
        "cost": notation.measure("cost", text),
    }
    plain = {name: value for name, value in measures.items() if value is not None}
    leads = tuple(shown.lead for shown in vectors)
    return _Reading(
        _vectors(vectors, one_chord), delta, plain | _interpretation(text, delta), leads
    )


@lru_cache(maxsize=4096)
def _wrong_labels(leads: tuple[str, ...], one_chord: bool) -> bool:
    owners = set(map(_owner, leads))
    return len(leads) == 2 and not one_chord and owners in ({FIRST}, {SECOND})


def read(response: Response) -> dict[str, Any]:
    document = documents.parse(response.text)
    chords = labels.chords_of(document, 2, response.prompt)
    text = prose.masked(document.prose, document.tables, chords)
    one_chord = bool(chords) and chords[0] == chords[1]
    reading = _read(text, one_chord)
    cells = dict(reading.plain)
    for name in ("interpretation", "arrow"):
        if cells.get(name):
            cells[name] = prose.unmasked(cells[name], chords)
    if reading.vectors:
        cells["vectors"] = list(map(list, reading.vectors))
    if reading.delta:
        cells["delta"] = list(reading.delta)
    if not cells and (response.looks_refused or not chords):
        return {}
    if chords:
        cells["chords"] = list(chords)
    ends = list(map(built, chords, reading.vectors or (None, None)))
    false = misstatements.of_delta(text, ends, cells, response.evidence)
    false += misstatements.of_vector_labels(reading.leads, chords)
    if _wrong_labels(reading.leads, one_chord):
        false.append("both vectors are labelled with one chord")
    cells[MISSTATEMENTS] = sorted(false)
    return cells
