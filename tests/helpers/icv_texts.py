"""Answers of the three chord skills, in our own words, and the cells that they state."""

from ga_conformance.pack_api.skill import Response
from ga_conformance.packs.icv.readers import READERS

CHANGES = "-1 ic5 (perfect 4th), +1 ic6 (tritone)"
DELTA = f"""\
**Chord delta Dm7 → G7**

- **ICV Dm7**: `<0 1 2 1 2 0>`
- **ICV G7**: `<0 1 2 1 1 1>`
- **Change**: `[0, 0, 0, 0, -1, +1]`
- **L1** (sum): **2**
- **L2** (root): **1.414**
- **Cost**: **1.20**

**Interpretation**: {CHANGES} â†’ increased tension
"""
PATH_TITLE = "**Shortest path Am → Csus2** (max 5 steps):\n\n"
PATH_ROWS = """\
| # | set | vector |
|---|---|---|
| 0 (Am) | `{0,4,9}` | `<0 0 1 1 1 0>` |
| 1 | `{0,2,5}` | `<0 1 1 0 1 0>` |
| 2 (Csus2) | `{0,2,7}` | `<0 1 0 0 2 0>` |
"""
PATH = f"{PATH_TITLE}- **3 steps** long, with 2 moves.\n\n{PATH_ROWS}\n9 moves would be many.\n"
NEIGHBORS = """\
**Neighbors of C** (up to L1 = 2):

- Its vector: `<0 0 1 1 1 0>`
- 2 neighbors returned

| set | vector | L1 | cost |
|--|--|--|--|
| `{0,3}` | `<0 0 1 0 0 0>` | 2 | 1.20 |
| `{0,1,4}` | `<1 0 1 1 0 0>` | 2 | 1.20 |
"""
TEXTS = {"delta": DELTA, "path": PATH, "neighbors": NEIGHBORS}
PROMPTS = {
    "delta": "distance from Dm7 to G7",
    "path": "shortest path from Am to Csus2?",
    "neighbors": "neighbors of C",
}
_ANSWER = {"outcome": "answered", "misstatements": []}
CELLS = {
    "delta": _ANSWER | {
        "chords": ["Dm7", "G7"], "vectors": [[0, 1, 2, 1, 2, 0], [0, 1, 2, 1, 1, 1]],
        "delta": [0, 0, 0, 0, -1, 1], "l1": 2, "l2": "1.414", "cost": "1.20", "arrow": "â†’",
        "gloss": "increased tension", "interpretation": f"{CHANGES} â†’ increased tension",
    },
    "path": _ANSWER | {
        "chords": ["Am", "Csus2"], "notes": [[0, 4, 9], [0, 2, 7]], "steps_said": 3,
        "path": [[0, 4, 9], [0, 2, 5], [0, 2, 7]], "moves_said": 2, "max_steps": 5, "names": [],
        "no_path_reason": None,
    },
    "neighbors": _ANSWER | {
        "chords": ["C"], "vectors": [[0, 0, 1, 1, 1, 0]], "neighbors": [[0, 3], [0, 1, 4]],
        "distances": [2, 2], "costs": ["1.20", "1.20"], "max_distance": 2,
    },
}  # fmt: skip
UNREAD = "unread"


def read(skill, text, prompt=None, confidence=1.0, **more):
    return READERS[skill](Response(prompt or PROMPTS[skill], text, confidence, **more))


def read_path(first, second, body):
    return read("path", f"**Path {first} → {second}**\n\n{body}", f"path {first} to {second}")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)
