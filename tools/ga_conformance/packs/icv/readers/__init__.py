"""Read GA's answers into cells. What cannot be read for certain is left out."""

from collections.abc import Callable
from typing import Any

from ga_conformance.pack_api.questions import ANSWERED, Cells
from ga_conformance.pack_api.skill import Reader, Response
from ga_conformance.packs.icv.readers import delta, neighbors, path, refusals

#: Twenty times the longest answer. It bounds the time that any text can take.
_LONGEST_TEXT = 20_000


def _reader(read: Callable[[Response], dict[str, Any]]) -> Reader:
    def read_answer(response: Response) -> Cells:
        cells = read(response) if len(response.text) <= _LONGEST_TEXT else {}
        if not cells and response.looks_refused:
            return {"outcome": refusals.outcome(response)}
        return {"outcome": ANSWERED, **cells}

    return read_answer


READERS = {
    "delta": _reader(delta.read),
    "path": _reader(path.read),
    "neighbors": _reader(neighbors.read),
}
