"""The interval skill's text, as cells."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import Response
from ga_conformance.packs import kit
from ga_conformance.packs.intervals.names import LONG_NAME, SLOT, long_name, short_name_of
from ga_conformance.packs.intervals.prompts import Define, asked
from ga_conformance.theory.scanner.outline import MARK, outline_of
from ga_conformance.theory.scanner.words import COUNT, number

_SHORT_NAME = re.compile(r"(?<![\w#♯♭])(?:P|M|m|A+|d+)[1-9][0-9]?\b")
_UNIT = r"(?:semitone|half[ -](?:step|tone))s?"
_SEMITONES = re.compile(
    rf"(?ai)(?<![\w.,])([-−]?)({COUNT})[ -]{_UNIT}\b(?! (?:more|less|wider|narrower|\w+ than))"
    rf"|{_UNIT} ?[:=|] ?([-−]?)({COUNT})\b"
)
#: A sentence about some other interval.
_ASIDE = re.compile(
    rf"{kit.HEDGE}|\b(?:inver[st]|enharmonic|compound|compare|the same as|other way|would|short of)"
)
_LOWER, _UPPER = f"(?P<lower>{MARK})", f"(?P<upper>{MARK})"
_NAME = rf"{SLOT}(?: \([^()]*\))?"
_IS = "(?: is|:| =| gives| →)"
_PAIRS = [
    re.compile(pattern)
    for pattern in (
        rf"{_LOWER} ?(?:(?:up )?to|->|[-–→]) ?{_UPPER}",
        rf"between {_LOWER} and {_UPPER}",
        rf"{_UPPER} down to {_LOWER}",
        rf"{_NAME} (?:above|up from) {_LOWER}{_IS} {_UPPER}",
        rf"{_NAME} (?:below|down from) {_UPPER}{_IS} {_LOWER}",
        rf"{_UPPER} (?:is|lies|sits) {_NAME} (?:above|up from) {_LOWER}",
        rf"{_LOWER} (?:is|lies|sits) {_NAME} (?:below|down from) {_UPPER}",
        rf"(?:from|lower(?: note)?)(?::| \|) {_LOWER}\W+(?:to|upper(?: note)?)(?::| \|) {_UPPER}",
    )
]


def read(response: Response) -> Cells:
    parts = re.split(r"(?<!e\.g\.)(?<=[.!?;])\s+|\n", "\n".join(kit.lines_of(response.text)))
    sentences = [sentence for sentence in parts if not _ASIDE.search(sentence)]
    # The sentence that names the notes is the answer. The rest only fills in what that lacks.
    scopes = [*[s for s in sentences if _pairs(s)][:1], "\n".join(sentences)]
    found = {
        "notes": _only(_pairs, scopes),
        "name": _only(_SHORT_NAME.findall, scopes) or _only(_short_from_words, scopes),
        "semitones": _only(_semitones, scopes),
        # Letters in place of words are a fault wherever they stand.
        "long_name": _only(_abbreviated, response.evidence) or _only(_long_names, scopes),
    }
    cells = {cell: value for cell, value in found.items() if value is not None}
    if "notes" not in cells and isinstance(asked(response.prompt), Define):
        cells["notes"] = None
    return cells


def _only(find: Callable[[str], Sequence[Any]], scopes: Sequence[str]) -> Any:
    """The value in the first scope that has any, unless two there differ."""
    return kit.agreed("", next(filter(None, map(find, scopes)), ())).get("")


def _pairs(text: str) -> list[list[str]]:
    outline = outline_of(_SHORT_NAME.sub(SLOT, LONG_NAME.sub(SLOT, text)), is_answer=True)
    matches = (found for pattern in _PAIRS for found in pattern.finditer(outline.text))
    return [[str(outline.at(found[end]).note) for end in ("lower", "upper")] for found in matches]


def _short_from_words(text: str) -> list[str]:
    return list(map(short_name_of, LONG_NAME.finditer(text)))


def _long_names(text: str) -> list[str]:
    return [long_name(short_name_of(n), bool(n["letters"])) for n in LONG_NAME.finditer(text)]


def _abbreviated(text: str) -> list[str]:
    return [long_name(short_name_of(n), True) for n in LONG_NAME.finditer(text) if n["letters"]]


def _semitones(text: str) -> list[int]:
    counts = (filter(None, groups) for groups in _SEMITONES.findall(text))
    return [number(size.lower()) * (-1 if minus else 1) for *minus, size in counts]
