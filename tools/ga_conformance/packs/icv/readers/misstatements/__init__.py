"""What an answer states that is certainly false, by theory or by its own cells.

A chord is taken as GA built it: whether it built the right one is for other cells to say.
"""

from collections.abc import Sequence

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.readers.built import Built
from ga_conformance.packs.icv.readers.misstatements import in_evidence, in_prose, in_rows
from ga_conformance.packs.icv.readers.misstatements.in_evidence import steps_in_evidence
from ga_conformance.packs.icv.readers.misstatements.in_prose import of_vector_labels
from ga_conformance.packs.icv.readers.rows import ListedSet

__all__ = ["of_delta", "of_neighbors", "of_path", "of_vector_labels", "steps_in_evidence"]


def of_delta(text: str, ends: Sequence[Built], cells: Cells, evidence: Sequence[str]) -> list[str]:
    found = {*in_prose.of_chords(text, ends), *in_prose.of_interpretation(cells)}
    return sorted(found.union(in_evidence.of_delta(evidence, cells)))


def of_path(
    text: str,
    ends: Sequence[Built],
    rows: Sequence[ListedSet],
    cells: Cells,
    evidence: Sequence[str],
) -> list[str]:
    found = {*in_prose.of_chords(text, ends), *in_evidence.of_path(evidence, cells)}
    if rows:
        found.update(in_rows.of_path(rows, [end.label for end in ends]))
        found.update(in_prose.of_path_length(text, len(rows)))
    return sorted(found)


def of_neighbors(
    text: str,
    ends: Sequence[Built],
    rows: Sequence[ListedSet],
    cells: Cells,
    evidence: Sequence[str],
) -> list[str]:
    found = {*in_prose.of_chords(text, ends), *in_prose.of_neighbor_count(text, cells)}
    found.update(in_rows.of_neighbors(rows, ends[0] if ends else None))
    return sorted(found.union(in_evidence.of_neighbors(evidence, cells)))
