"""The vector skill's text, as cells."""

import re
from collections.abc import Iterator

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.vector.prompts import asked, named
from ga_conformance.theory.set_notation import WRITTEN_SET, parse_set
from ga_conformance.theory.sets import notes_of, set_class

_ASIDE = re.compile(rf"{kit.HEDGE}|\b(?:example|instance|compare|complement|e\.g)\b")
_NAME = re.compile(r"(?i)\b(?:icv|vector) (?:of|for) (.{1,80}?)(?::| is | ?=|$)")
_NOTES = re.compile(
    r"(?i:\b(?:sets?|notes|(?<!whole )tones|pitch(?:es|[ -]classes)|pcs)\b)(?: \([^()]*\))?"
    rf"(?::| is| are| =)? ({WRITTEN_SET})|(?<!of )(?<!for )(?<!icv\()(\{{[^{{}}]*\}})"
)
_SIX = r"(\d\d?(?:[, ]{1,2}\d\d?){5}|\d{6})(?!\w|,? ?\d)"
_VECTOR = re.compile(rf"(?:[<⟨] ?|\(\[|(?i:icv|vector)\b(?:.*?(?::| is| =))?? [\[(]?){_SIX}")
#: As in "ic1 (semitone): 2", or a row of a table.
_COUNT = re.compile(
    r"(?i)\bic:? ?([1-6])\b(?:[^:=,;]*[:=] ?|(?:(?!\bic ?\d).)*\bcount: )(\d\d?)(?=$|[,;])"
)
_SIZE = re.compile(r"(?<!of )\b(\d\d?)[ -](?:notes?|pitch classes)\b")


def read(response: Response) -> Cells:
    """The first statement is the answer, and is judged by its cell. The others must repeat it."""
    blocks = "\n".join([*kit.lines_of(response.text), *response.evidence])
    lines = [
        line for line in re.split(r"(?<!e\.g)\.(?:\s|$)|\n", blocks) if not _ASIDE.search(line)
    ]
    text = re.sub(" +", " ", "\n".join(lines))
    sets = [mask for found in _NOTES.findall(text) if (mask := parse_set("".join(found)))]
    written = _VECTOR.findall(_NOTES.sub("…", text))
    vectors = [[*map(int, six if six.isdigit() else re.findall(r"\d+", six))] for six in written]
    counts = [(int(ic), int(n)) for line in lines for ic, n in _COUNT.findall(line)]
    cells: dict[str, object] = {}
    false: list[str] = []
    if sets:
        cells["notes"] = list(notes_of(sets[0]))
        false += (f"the notes as {list(notes_of(mask))}" for mask in sets if mask != sets[0])
        false += (f"{n} notes" for n in _SIZE.findall(text) if int(n) != sets[0].bit_count())
        false += _misnamed(lines, sets[0], response.prompt)
    if vectors:
        cells["vector"] = vectors[0]
        false += (f"the vector as {vector}" for vector in vectors if vector != vectors[0])
        false += (f"ic{ic} as {n}" for ic, n in counts if n != vectors[0][ic - 1])
    return cells | {MISSTATEMENTS: list(dict.fromkeys(false))}


def _misnamed(lines: list[str], notes: int, prompt: str) -> Iterator[str]:
    """The right notes under another's name. Wrong notes are judged by their cell."""
    for name in (name for line in lines for name in _NAME.findall(line)):
        if not (said := named(name)) or notes in said.sets:
            continue
        if said.kind == "scale" and not said.root and set_class(notes) in map(set_class, said.sets):
            continue
        if (subject := asked(prompt)) and notes in subject.sets + subject.from_tonic:
            yield f"these notes as {name}"
