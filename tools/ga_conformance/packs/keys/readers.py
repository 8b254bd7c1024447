"""The scale and key skills' texts, as cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.keys.answers import spellings
from ga_conformance.packs.keys.prompts import MINOR_SCALES, Formula, asked_of_key, asked_of_scale
from ga_conformance.packs.keys.signatures import claim_in_words, claims, speaks_of_a_signature
from ga_conformance.packs.kit import documents
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scales import one_octave
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of
from ga_conformance.theory.scanner.words import COUNT, number

RELATIVE_IN_EVIDENCE = "the evidence gives the relative key as "
_GIVEN, _FOUND = f"(?P<given>{MARK})", f"(?P<found>{MARK})"
_RELATION = r"(?P<relation>relative|parallel)(?: (?P<mode>major|minor))?(?: key| scale)?"
_IS = r"(?: is|:| [=→|—–]| would be) "
_RELATIONS = [
    re.compile(pattern)
    for pattern in (
        rf"{_RELATION} (?:of|for|to) {_GIVEN}{_IS}{_FOUND}",
        rf"{_FOUND} is (?:the|its) {_RELATION}(?: (?:of|for|to) {_GIVEN})?",
        rf"(?:{_GIVEN}'s )?{_RELATION}{_IS}{_FOUND}",
        rf"{_GIVEN} has {_FOUND} as its {_RELATION}",
    )
]
_BETWEEN_NOTES = r"(?:[\s,|→·–—-]|and\b|[1-8][.:)]?)+"
#: A longer run goes on into another octave, or comes back down.
_FEWEST_NOTES, _MOST_NOTES = 5, 9
_STEP_SIZES = {"h": 1, "s": 1, "w": 2, "t": 2, "wh": 3, "w+h": 3, "1": 1, "2": 2, "3": 3}
_STEP, _DEGREE, _GAP = r"(?:w\+?h|[whts123])", r"[b♭#♯♮]?[2-7]", r"[ ,–—-]+"


def read_scale(response: Response) -> Cells:
    outline, asked = _outline(response), asked_of_scale(response.prompt)
    if isinstance(asked, Formula):
        cells: dict[str, Any] = dict.fromkeys(("key", "spelling", "relative")) | {MISSTATEMENTS: []}
        return cells | kit.agreed("steps", list(_formulas(outline)))
    runs = list(_runs_of_notes(outline))
    key = _subject(outline, asked and asked.key)
    if key is None:
        return {"steps": None} | kit.agreed("spelling", runs)
    own_runs = [run for run in runs if run[0] == str(key.tonic)]
    sizes = {number(size) for size in re.findall(rf"\bhas ({COUNT}) notes", outline.text)}
    with_evidence = _outline(response, response.evidence)
    has_octave = [n.root for n in outline.names if n.kind is MentionKind.NOTE].count(key.tonic) > 1
    false = [f"{size} notes" for size in sorted(sizes - {7, 7 + has_octave})]
    false += _false_claims(_signatures(with_evidence, key))
    cells = {"key": str(key), "steps": None, **kit.agreed("spelling", own_runs or runs)}
    cells |= kit.agreed("relative", _related(outline, key, "relative"))
    return cells | {MISSTATEMENTS: false + _against_the_evidence(response, key, cells)}


def _against_the_evidence(response: Response, key: Key, cells: Cells) -> list[str]:
    """GA works these out twice, so a fix may reach only the text."""
    evidence = outline_of("\n".join(response.evidence), is_answer=True)
    others = [k for k in _related(evidence, key, "relative") if k != cells.get("relative", k)]
    false = [f"{RELATIVE_IN_EVIDENCE}{other}" for other in others]
    if any(run != cells.get("spelling", run) for run in _runs_of_notes(evidence)):
        false.append("the evidence lists other notes")
    return false


def read_key(response: Response) -> Cells:
    outline, asked = _outline(response), asked_of_key(response.prompt)
    if (key := _subject(outline, asked and asked.key)) is None:
        return {}
    cells: dict[str, Any] = {}
    # Parallel keys differ in signature, so one that is given for neither by name is in doubt.
    stated = _signatures(outline, None if outline.has("parallel") else key)
    own = [size for about, size in stated if about == key]
    twins = [size for about, size in stated if about in spellings(key)]
    found: dict[str, tuple[Sequence[Any], bool]] = {
        "signature": (own or twins, speaks_of_a_signature(outline)),
        "relative": (_related(outline, key, "relative"), outline.has("relative")),
        "parallel": (_related(outline, key, "parallel"), outline.has("parallel")),
    }
    # Where nothing was read, the text may state a cell in words that we do not know.
    is_understood = any(values for values, _ in found.values())
    for cell, (values, is_spoken_of) in found.items():
        cells |= kit.agreed(cell, values or ([None] if is_understood and not is_spoken_of else []))
    others = [(about, size) for about, size in stated if about != key]
    return cells | {"key": str(key), MISSTATEMENTS: _false_claims(others)}


def _outline(response: Response, more: Sequence[str] = ()) -> Outline:
    return outline_of("\n".join([documents.parse(response.text).text, *more]), is_answer=True)


class _Relation(NamedTuple):
    name: str
    given: Key | None
    found: Key | None
    found_mark: str


def _relations(outline: Outline, asked: Key | None) -> Iterator[_Relation]:
    """A relation holds both ways, so each is taken from the key that was asked about."""
    for pattern in _RELATIONS:
        for said in pattern.finditer(outline.text):
            name = outline.at(said["found"])
            minor = said["mode"] == "minor" if said["mode"] else name.value == "m"
            given = outline.at(said["given"]).key(not minor) if said["given"] else None
            if given and name.key(minor) == asked:
                yield _Relation(said["relation"], asked, given, said["given"])
            else:
                yield _Relation(said["relation"], given, name.key(minor), said["found"])


def _subject(outline: Outline, asked: Key | None) -> Key | None:
    """The key that was asked about, or else the first that is not found from another."""
    relations = list(_relations(outline, asked))
    results = {relation.found_mark for relation in relations}
    names = (outline.at(mark) for mark in re.findall(MARK, outline.text) if mark not in results)
    keys = [_key_of(name) for name in names if name.kind is not MentionKind.NOTE]
    first = asked if asked and asked in keys else next(iter(keys), None)
    given = next((relation.given for relation in relations if relation.given), None)
    if first is None or (given and not first.sounds_like(given)):
        return given if first is None else None
    is_doubtful = not relations and outline.has("relative|parallel") and not outline.has("scale")
    is_turned = asked and first != asked and asked in (relation.found for relation in relations)
    return None if is_doubtful or is_turned else first


def _key_of(name: Mention) -> Key | None:
    return Key(name.note, minor=True) if name.value in MINOR_SCALES else name.key()


def _related(outline: Outline, key: Key, relation: str) -> list[str]:
    said = [(r.given, r.found) for r in _relations(outline, key) if r.name == relation]
    own = [str(found) for given, found in said if found and given in (None, key)]
    return own or [str(found) for given, found in said if found and given in spellings(key)]


def _signatures(outline: Outline, unnamed: Key | None) -> list[tuple[Key, int]]:
    stated = []
    for about, signature in claims(outline):
        key = unnamed if about is None else None if about.kind is MentionKind.NOTE else about.key()
        if key:
            stated.append((key, signature))
    return stated


def _false_claims(stated: Sequence[tuple[Key, int]]) -> list[str]:
    false = [(k, size) for k, size in stated if all(size != s.signature for s in spellings(k))]
    return list(dict.fromkeys(claim_in_words(key, size) for key, size in false))


def _runs_of_notes(outline: Outline) -> Iterator[list[str]]:
    bare = re.sub(
        MARK, lambda m: m[0] if outline.at(m[0]).kind is MentionKind.NOTE else "?", outline.text
    )
    for run in re.findall(rf"{MARK}(?:{_BETWEEN_NOTES}{MARK}){{{_FEWEST_NOTES - 1},}}", bare):
        notes = [outline.at(mark).note for mark in re.findall(MARK, run)]
        notes = notes[1:] if notes[0] == notes[1] else notes  # a heading ended with the tonic
        descends = all(high.interval_to(low).number == 7 for high, low in pairwise(notes))
        if descends and notes[-1] != notes[0]:
            continue  # either end may be its tonic
        is_signature = all(abs(a.fifths - b.fifths) == 1 for a, b in pairwise(notes))
        if not is_signature and len(notes) <= _MOST_NOTES:
            yield list(map(str, one_octave(notes)))


def _formulas(outline: Outline) -> Iterator[list[int]]:
    for run in re.findall(
        rf"(?<![\w+]){_STEP}(?:{_GAP}{_STEP}){{6}}(?![\w+½/]|\.[0-9])", outline.text
    ):
        yield [_STEP_SIZES[step] for step in re.findall(_STEP, run)]
    for run in re.findall(rf"\b1((?:{_GAP}{_DEGREE}){{6}})\b", outline.text):
        heights = [0, *map(_height, re.findall(_DEGREE, run)), 12]
        if re.sub(r"\D", "", run) == "234567":
            yield [upper - lower for lower, upper in pairwise(heights)]


def _height(degree: str) -> int:
    plain = Interval.parse(f"P{degree[-1]}") or Interval.parse(f"M{degree[-1]}")
    return (plain.semitones if plain else 0) + (degree[0] in "#♯") - (degree[0] in "b♭")
