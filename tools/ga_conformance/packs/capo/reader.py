"""The capo skill's text, as cells."""

import re
from collections.abc import Iterator
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.capo.prompts import SHAPE_AFTER, frets_in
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
#: The letter of a shape, as the user typed it. A lone "a" is a note only after an article.
_ECHOED_SHAPE = re.compile(r"(?<=\bA )a(?= shape)|(?<!\S)(?!a )[a-g](?=[#b♯♭]?m? shape\b)")
_ILLUSTRATION = r"\b(?:would|example|instance|e\.g|likewise|similarly|same way|also)\b"


def read(response: Response) -> Cells:
    text = _ECHOED_SHAPE.sub(lambda found: found[0].upper(), "\n".join(kit.lines_of(response.text)))
    outline, question = outline_of(text, is_answer=True), kit.question_outline(response.prompt)
    said = _answer(outline, question)
    cells = {cell: value if cell == "fret" else value.name for cell, value in said.items()}
    if "shape" in said and "sounds" in said:
        # A name that only repeats the user's is not the skill's spelling.
        given = {name.note for name in question.names}
        own = (chord for chord in (said["shape"], said["sounds"]) if chord.root not in given)
        cells["oddly_spelt"] = any(c.suffix in ("", "m") and c.key.is_theoretical for c in own)
    return cells | {MISSTATEMENTS: list(dict.fromkeys(_misstatements(outline, said)))}


def _statement(sentence: Outline) -> Statement:
    def chords(pattern: str) -> list[Any]:
        return list(dict.fromkeys(name.spelled for name in sentence.named(pattern)))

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
        if sentence.has(_ILLUSTRATION) or sentence.has(kit.HEDGE):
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
            if len(one) == 3 and one != said and not re.search(kit.HEDGE, clause):
                fret, shape, sounds = one["fret"], one["shape"], one["sounds"]
                if not shape.raised(fret).sounds_like(sounds.name):
                    yield f"{shape.name} at fret {fret} as {sounds.name}"
    for low, size, high in re.findall(rf"({MARK}) \+ ([0-9]{{1,2}}) = ({MARK})", outline.text):
        start, end = outline.at(low).note, outline.at(high).note
        if (start.pitch_class + int(size)) % 12 != end.pitch_class:
            yield f"{start} + {size} as {end}"
    for size in re.findall(
        rf"\bcapo raises [a-z ]+ by ({COUNT}) semitones?(?! (?:per|for|a)\b)", outline.text
    ):
        if number(size) != said.get("fret", number(size)):
            yield f"a rise of {size} at fret {said['fret']}"
