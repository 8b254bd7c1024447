"""An implementation of the set skills over music21. It shares no code with the reference.

    ga-conformance diff recording "cmd:python examples/music21_adapter.py" --over sets

music21 knows interval vectors but has no search between sets, so the greeting leaves out
`set-path` and `set-nearby`, and a diff counts their cells as skipped.
"""

import json
import sys
from functools import cache
from typing import Any

import music21
from music21.chord import Chord
from music21.pitch import Pitch

GREETING = {
    "protocol": 1,
    "name": "music21",
    "skills": {"set-vector": ["vectors"], "set-delta": ["delta", "l1"]},
    "meta": {"version": music21.__version__},
}


@cache
def vector(*pitch_classes: int) -> list[int]:
    # Given bare numbers, music21 spends most of its time choosing how to spell them.
    return list(Chord([Pitch(number) for number in pitch_classes]).intervalVector)


def cells(request: dict[str, Any]) -> dict[str, Any]:
    vectors = [vector(*pitch_classes) for pitch_classes in request["sets"]]
    if request["skill"] == "set-vector":
        return {"vectors": vectors}
    if request["skill"] == "set-delta":
        delta = [after - before for before, after in zip(*vectors, strict=True)]
        return {"delta": delta, "l1": sum(map(abs, delta))}
    raise ValueError(f"no skill {request['skill']}")


def main() -> None:
    print(json.dumps(GREETING), flush=True)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply: dict[str, Any] = {"cells": cells(request)}
        except (KeyError, ValueError) as error:
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)


if __name__ == "__main__":
    main()
