"""Read the answer about two sets into cells.

The many answers are made of few distinct blocks, so each block is read once.
"""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.set_relations.claims import claims_in, holds
from ga_conformance.theory.relations import is_inversion, prime_forms
from ga_conformance.theory.set_notation import WRITTEN_SET, parse_set
from ga_conformance.theory.sets import notes_of, vector_of

_LABEL = (
    r"(?i:set:? ([ab]\b|[12](?=\s*[:=,]))|(first|second) set|([ab])(?=\s*[:=|]))"
    r"(?:[\s:=|,]|(?i:notes|pitch classes|set|input)(?=:))*"
)
_PLACES = {"a": 0, "1": 0, "first": 0, "b": 1, "2": 1, "second": 1}
_LEADS_TO = r"(?:\s|[:=|]|is\b)*"
_PRIME_FORM = rf"(?i:prime(?: form)?){_LEADS_TO}({WRITTEN_SET})"
_VECTOR = rf"(?i:icv|vector){_LEADS_TO}[<\[⟨(]((?:[0-9]{{1,2}}[, ]*){{6}})[>\]⟩)]"
_VERDICT = r"(?i)\W*(?:(?:answer|verdict|result)\W+)?(yes|no)\s*(?:[-—–.,:;!]+|$)\s*"

_UNDER = r"\b(?:under|up to) "
_BOTH = r"transposition (?:and|or|and/or|nor) inversion|inversion (?:and|or|nor) transposition"
#: How a verdict names the relation that it is about. The first that is found decides.
_RELATIONS = (
    ("TI", rf"{_UNDER}(?:{_BOTH})|\bt/?i-equivalent"),
    ("T", rf"{_UNDER}transposition|transpositionally equivalent|\bt-equivalent"),
    ("I", rf"{_UNDER}inversion|inversionally equivalent"),
    ("TI", r"\b(?:same|one|different|distinct) set[- ]class|\bz-related"),
)


class _Facts(NamedTuple):
    #: Under ("set", 0), ("prime", 1), ("vector", 0), "relation" and "equivalent".
    values: tuple[tuple[object, Any], ...] = ()
    claims: tuple[str, ...] = ()


def read(response: Response) -> Cells:
    stated: dict[object, Any] = {}
    claims: list[str] = []
    for block in kit.lines_of(response.text):
        facts = _facts(block)
        claims += facts.claims
        for key, value in facts.values:
            if stated.setdefault(key, value) != value:
                stated[key] = None  # it says two things
    cells: dict[str, Any] = {}
    for cell, part in ("sets", "set"), ("prime_forms", "prime"):
        first, second = stated.get((part, 0)), stated.get((part, 1))
        if first is not None and second is not None:
            cells[cell] = [list(notes_of(first)), list(notes_of(second))]
    for cell in "relation", "equivalent":
        if stated.get(cell) is not None:
            cells[cell] = stated[cell]
    if "sets" in cells and "equivalent" in cells and (claims or not _needs_a_reason(stated)):
        cells[MISSTATEMENTS] = _misstatements(stated, claims, response.evidence)
    return cells


def _needs_a_reason(stated: dict[object, Any]) -> bool:
    """A yes to inversion, of sets that none relates, is true or false by how it is explained."""
    is_yes = stated["equivalent"] and stated.get("relation") == "I"
    return is_yes and not is_inversion(stated["set", 0], stated["set", 1])


@lru_cache(maxsize=16384)
def _facts(block: str) -> _Facts:
    if verdict := re.match(_VERDICT, block):
        relation = _relation(" ".join(block[verdict.end() :].lower().split()))
        named = (("relation", relation),) if relation else ()
        return _Facts((("equivalent", verdict[1].lower() == "yes"), *named), (*claims_in(block),))
    first, *others = block.split("\n")
    if others:
        lines = [_facts(line) for line in (first, *others)]
        return _Facts(sum((f.values for f in lines), ()), sum((f.claims for f in lines), ()))
    label = re.match(_LABEL, block)
    if label is None:
        return _Facts(claims=tuple(claims_in(block)))
    place, rest = _PLACES[label[label.lastindex or 0].lower()], block[label.end() :]
    if re.search(r"(?i)\bset [ab]\b|\b(?:first|second) set", rest):  # which is whose?
        return _Facts()
    values: list[tuple[object, Any]] = []
    if written := re.match(WRITTEN_SET, rest):
        values.append((("set", place), parse_set(written[0])))
    values += [(("prime", place), parse_set(form)) for form in re.findall(_PRIME_FORM, rest)]
    values += [(("vector", place), _counts(vector)) for vector in re.findall(_VECTOR, rest)]
    return _Facts(tuple(values))


def _counts(vector: str) -> tuple[int, ...]:
    counts = re.findall("[0-9]+", vector)
    return tuple(map(int, counts[0] if len(counts) == 1 else counts))


def _relation(verdict: str) -> str | None:
    headline, *reasons = re.split(r"[.;:(]", verdict, maxsplit=1)
    if re.search(r"\b(?:but|although|though|only)\b", headline):
        return None
    named = [relation for relation, wording in _RELATIONS if re.search(wording, headline)]
    if named:
        return None if named[:2] == ["T", "I"] else named[0]
    is_bare = not re.search("transpos|inver", headline)
    return "TI" if is_bare and re.search(_BOTH, "".join(reasons)) else None


def _misstatements(
    stated: dict[object, Any], claims: list[str], evidence: tuple[str, ...]
) -> list[str]:
    sets = stated["set", 0], stated["set", 1]
    false = [claim for claim in claims if not holds(claim, *sets)]
    for place in 0, 1:
        if stated.get(("vector", place)) not in (None, vector_of(sets[place])):
            false.append(f"a wrong vector for set {'AB'[place]}")
    for line in evidence:
        for key, value in _facts(line).values:
            if isinstance(key, tuple) and value is not None and value != stated.get(key):
                part, place = key
                if not _is_true_of(sets[place], part, value):
                    false.append(f"a wrong {part} for set {'AB'[place]} in the evidence")
    return list(dict.fromkeys(false))


def _is_true_of(mask: int, part: str, value: object) -> bool:
    return value in {"set": (mask,), "vector": (vector_of(mask),), "prime": prime_forms(mask)}[part]
