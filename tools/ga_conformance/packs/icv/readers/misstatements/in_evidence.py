"""Values in a response's Evidence that contradict its text."""

import re
from collections.abc import Iterator, Sequence

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.readers.labels import same_chord
from ga_conformance.packs.icv.readers.misstatements.in_prose import neighbor_totals
from ga_conformance.packs.icv.readers.notation import ARROW, DECIMAL, rounds_to

#: Evidence sums an answer up as a call: a name, then its chords and its results in brackets.
_CALL = re.compile(r"[\w-]++\(((?:[^,()]++|\([^()]*\))++), (.*)\)")
_ARROW = re.compile(f" ?{ARROW} ?")
_MEASURE = re.compile(rf"(?:^|, )(L1|L2|cost) ?= ?({DECIMAL})(?=, |$)")
_LENGTH = re.compile(r"([0-9]{1,9}) (step|move|set)s?")
_LISTED = re.compile(r"([0-9]{1,9}) (?:results?|of L1 ?(?:≤|<=) ?([0-9]{1,9}))")


def _calls(evidence: Sequence[str]) -> Iterator[re.Match[str]]:
    return filter(None, map(_CALL.fullmatch, evidence))


def _of_chords(call: re.Match[str], cells: Cells) -> Iterator[str]:
    named, chords = _ARROW.split(call[1]), cells.get("chords", ())
    if named != chords and len(named) == len(chords) and False in map(same_chord, named, chords):
        yield f"Evidence is about {' and '.join(named)}"


def of_delta(evidence: Sequence[str], cells: Cells) -> Iterator[str]:
    for call in _calls(evidence):
        yield from _of_chords(call, cells)
        for name, printed in _MEASURE.findall(call[2]):
            theirs = printed.replace(",", ".")
            ours = str(cells.get(name.lower(), theirs))
            if ours != theirs and not (
                rounds_to(ours, float(theirs)) or rounds_to(theirs, float(ours))
            ):
                yield f"Evidence has {name} {theirs}, and the text {ours}"


def of_path(evidence: Sequence[str], cells: Cells) -> Iterator[str]:
    for call in _calls(evidence):
        yield from _of_chords(call, cells)
        if "path" not in cells:
            continue
        rows = len(cells["path"])
        if rows and call[2] == "no path":
            yield "Evidence has no path, and the text has one"
        if length := _LENGTH.fullmatch(call[2]):
            # To count sets as steps is a known defect, which the cell `steps_said` shows.
            fair = {"step": (rows - 1, rows), "move": (rows - 1,), "set": (rows,)}[length[2]]
            if int(length[1]) not in (fair if rows else (0,)):
                yield f"Evidence has {length[0]}, and the text {rows} sets"


def steps_in_evidence(evidence: Sequence[str]) -> set[int]:
    lengths = (_LENGTH.fullmatch(call[2]) for call in _calls(evidence))
    return {int(length[1]) for length in lengths if length and length[2] == "step"}


def of_neighbors(evidence: Sequence[str], cells: Cells) -> Iterator[str]:
    for call in _calls(evidence):
        yield from _of_chords(call, cells)
        if listed := _LISTED.fullmatch(call[2]):
            said = int(listed[1])
            rows = len(cells["neighbors"]) if "neighbors" in cells else said
            if said != rows and said not in neighbor_totals(cells):
                yield f"Evidence has {said} neighbors, and the text {rows}"
            if listed[2] and int(listed[2]) != cells.get("max_distance", int(listed[2])):
                yield f"Evidence has radius {listed[2]}, and the text {cells['max_distance']}"
