"""The capo skill's text, as cells."""

import re
from collections.abc import Iterator
from typing import Any

from ga_conformance import documents
from ga_conformance.contract.questions import ANSWERED, DECLINED, Cells
from ga_conformance.contract.skill import MISSTATEMENTS, Response
from ga_conformance.packs.capo.chords import Chord
from ga_conformance.packs.capo.frets import frets_in
from ga_conformance.packs.capo.prompts import SHAPE_AFTER
from ga_conformance.packs.kit import (
    HEDGE,
    question_outline,
)
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of
from ga_conformance.theory.scanner.words import COUNT, number

#: The distinct values that a sentence gives for `fret`, `shape` and `sounds`.
Statement = dict[str, list[Any]]

_SHAPE = (
    rf"({MARK})(?: \([^()]*\))?{SHAPE_AFTER}"
    rf"|\bshapes?(?: to play)?(?::| is| of) (?:an? )?({MARK})"
    rf"|\bfinger(?:ing)?:? (?:an? )?({MARK})"
)
_SOUNDS = (
    r"\b(?:sounds?(?: in| as| like)?|sounding(?: key| chord)?(?: is| in| as)?|hears?|comes out as"
    r"|(?:turns|raises|lifts) it (?:in)?to|becomes"
    rf"|(?:concert|actual) (?:key|pitch)(?: is)?):? (?:an? |the key of )?({MARK})(?!{SHAPE_AFTER})"
)
_ILLUSTRATION = r"\b(?:would|example|instance|e\.g|likewise|similarly|same way|also)\b"


def read(response: Response) -> Cells:
    if response.looks_refused:
        return {"outcome": DECLINED}
    outline = outline_of(_with_tables_as_sentences(documents.parse(response.text)), is_answer=True)
    question = question_outline(response.prompt)
    said = _answer(outline, question)
    cells: dict[str, Any] = {"outcome": ANSWERED}
    cells |= {cell: value if cell == "fret" else str(value) for cell, value in said.items()}
    if "shape" in said and "sounds" in said:
        # A name that only repeats the user's is not the skill's spelling.
        given = {name.note for name in question.names}
        chords = (said["shape"], said["sounds"])
        cells["oddly_spelt"] = any(c.is_oddly_spelt and c.root not in given for c in chords)
    return cells | {MISSTATEMENTS: list(dict.fromkeys(_misstatements(outline, said)))}


def _with_tables_as_sentences(document: documents.Document) -> str:
    lines = list(document.prose)
    for titles, rows in document.tables:
        if len(titles) == 2:
            lines += map(": ".join, rows)
        lines += (", ".join(map(": ".join, zip(titles, row, strict=True))) for row in rows)
    return "\n".join(lines)


def _statement(sentence: Outline) -> Statement:
    def chords(pattern: str) -> list[Chord]:
        return list(dict.fromkeys(map(Chord.named, sentence.named(pattern))))

    found: Statement = {
        "fret": frets_in(sentence.text),
        "shape": chords(_SHAPE),
        "sounds": chords(_SOUNDS),
    }
    has_other_chords = len({name.note.pitch_class for name in sentence.named()}) > 1
    if found["sounds"] == found["shape"] and (has_other_chords or not found["fret"]):
        del found["sounds"]  # that is how it sounds with no capo
    return {cell: values for cell, values in found.items() if values}


def _answer(outline: Outline, question: Outline) -> dict[str, Any]:
    """What the first sentences say, up to one that turns to another fret or chord."""
    said: dict[str, Any] = {}
    own_fret = set(frets_in(question.text)) & set(frets_in(outline.text))
    for sentence in outline.sentences():
        if sentence.has(_ILLUSTRATION) or sentence.has(HEDGE):
            continue
        statement = _statement(sentence)
        if own_fret and own_fret.isdisjoint(statement.get("fret", own_fret)):
            continue
        if any(len(v) > 1 or said.get(cell, v[0]) != v[0] for cell, v in statement.items()):
            break
        said |= {cell: values[0] for cell, values in statement.items()}
    return said


def _misstatements(outline: Outline, said: dict[str, Any]) -> Iterator[str]:
    """The false parts of the explanation. The answer itself is judged by its cells."""
    for sentence in outline.sentences():
        for clause in re.split("[;:] ", sentence.text):
            parts = _statement(Outline(clause, outline.names))
            one = {cell: values[0] for cell, values in parts.items() if len(values) == 1}
            if len(one) == 3 and one != said and not re.search(HEDGE, clause):
                fret, shape, sounds = one["fret"], one["shape"], one["sounds"]
                if not shape.raised(fret).sounds_like(str(sounds)):
                    yield f"{shape} at fret {fret} as {sounds}"
    for low, size, high in re.findall(rf"({MARK}) \+ ([0-9]{{1,2}}) = ({MARK})", outline.text):
        start, end = outline.at(low).note, outline.at(high).note
        if (start.pitch_class + int(size)) % 12 != end.pitch_class:
            yield f"{start} + {size} as {end}"
    for size in re.findall(
        rf"\bcapo raises [a-z ]+ by ({COUNT}) semitones?(?! (?:per|for|a)\b)", outline.text
    ):
        if number(size) != said.get("fret", number(size)):
            yield f"a rise of {size} at fret {said['fret']}"
