"""The modes skill's text, as cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.mode.answers import each_row, spells
from ga_conformance.packs.mode.prompts import NUMBERED, asked
from ga_conformance.theory.modes import marked, meanings, names_in, shape
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scales import one_octave
from ga_conformance.theory.scanner.groups import note_lists
from ga_conformance.theory.scanner.outline import MARK
from ga_conformance.theory.scanner.words import COUNT, ORDINAL, number

_NO_MODE = dict.fromkeys(("mode", "degree", "spelling", "formula"))
_PARENT = (
    rf"\b(?:(?:modes?|degree|rotation)(?: {COUNT})? (?:of|in)|from|family:|parent(?: scale)?:?)"
    rf"(?: is)?(?: the)?(?: [a-g][#b♯♭]?)? {MARK}|{MARK}\)?(?: scale)? (?:family\b(?!:)|modes\b)"
)
#: Alone, "major" is a scale's name only with a tonic and in a parent's place.
_BEFORE_A_PARENT = r"\b(?i:(?:of|in|from|is|family:|parent(?: scale)?:?)(?: the)?) "
_MAJOR_KEY = rf"{_BEFORE_A_PARENT}[A-G][#b♯♭]? [Mm]ajor(?=$|[.,;:)]| [—–(]| (?:and|with|family)\b)"
_WITH_A_TONIC = rf"{_BEFORE_A_PARENT}(?P<tonic>[A-G][#b♯♭]?) (?=(?P<rest>.+))"
_PLACE = rf"{NUMBERED}|\b({ORDINAL}) (?:degree|rotation) of|\b(?:degree:?|mode:) ({COUNT})\b"
_DEGREE = r"[#b]*[0-9]{1,2}\b"
_DEGREES = rf"(formula:? |<)?(?<![\w#])({_DEGREE}(?:[ ,–-]+{_DEGREE})+)"
_MANY = r"(?i)\bmodes\b|\b(?:1|one) mode\b"
_ROOT = r"\b[Oo]n ([A-G][#b♯♭]?)(?=[:,]| its)"


@lru_cache(maxsize=4096)
def _scales(line: str) -> list[list[str]]:
    """Without a second root at either end, which announces the notes or closes them."""
    runs = (run.notes for run in note_lists(re.sub(" [-–—] ", ", ", line), is_answer=True))
    inner = (one_octave(run[1:] if run[0] == run[1] else run) for run in runs)
    return [list(map(str, notes)) for notes in inner if len(notes) > 1]


def _formulas(line: str) -> Iterator[list[str]]:
    """Neither a vector nor a pattern of steps."""
    for lead, run in re.findall(_DEGREES, marked(line)):
        degrees = re.findall(_DEGREE, re.sub(r"(?<=.{9})[ ,–-]+[18]$", "", run))
        is_steps = len(degrees) > 3 and {*degrees} <= {*"1234"}
        if not is_steps and lead != "<" and (lead or degrees[0] == "1"):
            yield degrees


def _heading(lines: Sequence[str]) -> dict[str, Any]:
    """The first mode, parent and degree that are stated."""
    lines = [re.sub(_MAJOR_KEY, r"\g<0> scale", line) for line in lines]
    text = "\n".join(map(marked, lines))
    found: dict[str, list[Any]] = {
        "mode": names_in(re.sub(_PARENT, "", text)),
        "parent": names_in("".join(re.findall(_PARENT, text))),
        "degree": [number("".join(groups)) for groups in re.findall(_PLACE, text)],
    }
    heading = {cell: values[0] for cell, values in found.items() if values}
    if "parent" in heading and (tonic := _tonic_of(heading["parent"], lines)):
        heading["parent"] = f"{tonic} {heading['parent']}"
    return heading


def _tonic_of(parent: str, lines: Sequence[str]) -> Note | None:
    """The C of "the second mode of C major"."""
    for found in re.finditer(_WITH_A_TONIC, "\n".join(lines)):
        if (name := re.match(MARK, marked(found["rest"]))) and names_in(name[0]) == [parent]:
            return Note.parse(found["tonic"])
    return None


def _about(mode: str | None, lines: list[str]) -> list[str]:
    """The sentences that do not turn to another scale."""
    parts = (part for line in lines for part in re.split(r"(?<=\.) ", line))
    own = (part for part in parts if not (names := names_in(marked(part))) or mode in names)
    return [part for part in own if not re.search(kit.HEDGE, part)]


def read(response: Response) -> Cells:
    question = asked(response.prompt)
    return _read(response.text, str(question and question.root))


@lru_cache(maxsize=1024)  # thousands of questions get a few hundred answers
def _read(text: str, root: str) -> Cells:
    lines = "\n".join(kit.lines_of(text)).split("\n")
    rows = [line for line in lines if _scales(line)]
    named = [(_heading([row]).get("mode"), " ".join(_scales(row)[0])) for row in rows]
    named = list(dict.fromkeys(named)) if "|" in text else named  # two columns come twice
    top = _heading(lines[: lines.index(rows[0])]) if rows else {}
    is_announced = top and "degree" not in top and re.search(_MANY, lines[0])
    is_counted = rows and re.search(rf"\bhas {COUNT} modes?\b", lines[0])
    if len({*named}) > 2 or is_counted or (is_announced and all(name for name, _ in named)):
        cells = _NO_MODE | {"spellings": [notes for _, notes in named]}
        cells |= kit.agreed("parent", [top[cell] for cell in ("parent", "mode") if cell in top][:1])
    elif rows or "formula" in text.lower():
        cells = {"spellings": None} | _heading(lines)
        lines = _about(cells.get("mode"), lines)
        runs = [run for line in lines for run in _scales(line)]
        scales = [run for run in runs if len(run) > 4] or runs  # the others are its chords
        if kit.agreed("shape", list(map(shape, scales))):  # it may be given on two roots
            cells["spelling"] = next((scale for scale in scales if scale[0] == root), scales[0])
        cells |= kit.agreed("formula", [formula for line in lines for formula in _formulas(line)])
    else:
        return _NO_MODE | {"parent": None, "spellings": None, MISSTATEMENTS: []}
    false = {claim for line in lines for claim in _misstated(cells, line)}
    if cells["spellings"]:
        false.update(_mixed_up(named))
    return cells | {MISSTATEMENTS: sorted(false)}


def _mixed_up(rows: Sequence[tuple[str | None, str]]) -> Iterator[str]:
    """The names that stand beside each other's notes, in a list whose notes are all right.

    The cell takes its rows in any order, so it cannot tell. Wrong notes are judged by the cell.
    """

    def is_spelt(name: str | None, notes: str) -> bool:
        return any(spells(notes.split(), mode) for mode in meanings(name))

    listed = [notes for _, notes in rows]
    parents = {mode.parent for name, _ in rows for mode in meanings(name)}
    if any(each_row(parent, listed, spells) for parent in parents):
        misnamed = [(name, notes) for name, notes in rows if name and not is_spelt(name, notes)]
        for name, notes in misnamed:
            if any(is_spelt(other, notes) for other, _ in misnamed):
                yield f"{notes} as {name}"


def _misstated(cells: Cells, line: str) -> Iterator[str]:
    notes, text = next(iter(_scales(line)), cells.get("spelling")), marked(line)
    for size, what in re.findall(rf"(?<![\w#])({COUNT})[ -](note|mode(?=s\b))s?\b", text):
        counted = notes if what == "note" else cells["spellings"]
        if counted and len(counted) != number(size):
            yield f"{size} {what}s"
    for root in re.findall(_ROOT, line)[: len(_scales(line)) == 1]:
        if notes and shape([root, notes[0]]) != [0, 0]:
            yield f"{notes[0]} as the first note on {root}"
