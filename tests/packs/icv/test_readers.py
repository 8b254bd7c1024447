"""Reading the chord skills' answers in any layout: each cell is right or unread."""

import random

import pytest

from ga_conformance.packs.icv.skills import SKILLS
from icv_texts import CELLS, CHANGES, DELTA, NEIGHBORS, PATH, PATH_ROWS, TEXTS, UNREAD, edited, read

A, B, CHANGE = "<0 1 2 1 2 0>", "<0 1 2 1 1 1>", "[0, 0, 0, 0, -1, +1]"
WORDS = "interpretation arrow gloss"
ROUTE = "path notes names no_path_reason steps_said moves_said"
ROWS = "neighbors distances costs"
#: Each layout of the same facts, with the cells that it leaves unread.
LAYOUTS = {
    "delta: headings": (
        f"### From Dm7 to G7 (by intervals)\n* Vector of Dm7: {A}\n* Vector of G7: {B}\n"
        f"* Δ: {CHANGE}\n* L1: 2\n* L2: 1.414\n* Cost: 1.20\n\n"
        f"#### Interpretation\n{CHANGES} â†’ increased tension",
        "",
    ),
    "delta: table": (
        f"**Dm7 → G7**\n\n|What|Value|\n|-|-|\n|ICV Dm7|{A}|\n|ICV G7|{B}|\n|Δ|{CHANGE}|\n"
        "|L1 norm (sum)|2|\n|L2|1.414|\n|Cost|1.20|",
        WORDS,
    ),
    "delta: target first": (
        f"## Dm7 vs G7\n\n|Chord|ICV|\n|-|-|\n|G7|{B}|\n|Dm7|{A}|\n\n"
        f"|Δ|L1|L2|Cost|\n|-|-|-|-|\n|{CHANGE}|2|1.414|1.20|",
        WORDS,
    ),
    "delta: numbered, with a sum": (
        f"# Distance\n\nFrom Dm7 to G7:\n\n1. Dm7 has the vector {A}\n2. G7 has the vector {B}\n"
        f"3. They differ by {CHANGE}\n4. L1 = 2, L2 = 1.414\n5. cost = 0.6 × 2",
        f"cost {WORDS}",
    ),
    "delta: prose": (
        f"To reach G7, we leave {A}, which is Dm7, for {B}. That is an L1 distance of 2 (an L1 "
        "of 0 would mean the same vector; the largest L1 is 12), so the cost is 1.20.",
        f"chords vectors delta l2 {WORDS}",
    ),
    "delta: other labels": (
        f"**Dm7 ⇒ G7**\n- Before: {A}\n- After: {B}\n- Absolute change: [0, 0, 0, 0, 1, 1]\n"
        "- Normalised L1: 0\n- Unit cost: 0.6",
        f"delta l1 l2 cost {WORDS}",
    ),
    "delta: two costs": (DELTA + "\nCost: 2.40", "cost"),
    "delta: a fraction for L1": (edited(DELTA, "**2**", "2.5"), "l1"),
    "delta: French": (
        f"🎸 **Delta de Dm7 à G7**\n- Vecteur de Dm7\xa0: {A}\n- Vecteur de G7 : {B}\n"
        "- Écart : [0, 0, 0, 0, −1, +1]\n- Norme L1 : 2\n- Norme L2 : 1,414\n- Coût : 1,20",
        WORDS,
    ),
    "path: heading": (
        f"### A short path from Am to Csus2 (max 5 steps)\n3 steps, 2 moves\n\n{PATH_ROWS}",
        "",
    ),
    "path: tables": (
        f"**Am → Csus2**\n\n|Steps|Moves|Max steps|\n|-|-|-|\n|3|2|5|\n\n{PATH_ROWS}",
        "",
    ),
    "path: numbered list": (
        "**Am to Csus2**, at most 5 steps\n\n3 steps (2 moves):\n\n"
        "1. Am: {0,4,9}\n2. {0,2,5} — ICV <0 1 1 0 1 0>\n3. Csus2: {0,2,7}",
        "",
    ),
    "path: arrows": (
        "**Am -> Csus2** (≤ 5 steps)\n\n{0,4,9} → {0,2,5} → {0,2,7}\n\n2 moves, 3 steps.",
        "",
    ),
    "path: emoji": (
        "🧭 **Am ➡️ Csus2** 🎶 (5 steps max)\n\n👣 3 steps, 2 moves\n\n"
        "- 🎵 {0,4,9}\n- 🎵 {0,2,5}\n- 🎵 {0,2,7}",
        "",
    ),
    "path: French": (
        f"**Chemin de Am à Csus2** (5 étapes au plus)\n\n3 étapes\n\n{PATH_ROWS}",
        "steps_said moves_said max_steps",
    ),
    "path: prose": (
        "From Am to Csus2 is easy. Pass through C D F. There is no shorter path.",
        f"{ROUTE} max_steps",
    ),
    "path: only the ends as sets": (
        "**Am → Csus2**\n- From: {0,4,9}\n- To: {0,2,7}\n- Between them: C D F",
        f"{ROUTE} max_steps",
    ),
    "path: without its start": (
        "**Am → Csus2**\n\n|Move|Set|\n|-|-|\n|1|{0,2,5}|\n|2 (Csus2)|{0,2,7}|",
        f"{ROUTE} max_steps",
    ),
    "path: a row without a set": (edited(PATH, "{0,2,5}", "?"), ROUTE),
    "path: a note above 11": (edited(PATH, "{0,2,5}", "{0,2,17}"), ROUTE),
    "path: a remark for a name": (edited(PATH, "| 1 |", "| 1 (Dm7, sort of) |"), "names"),
    "neighbors: list": (
        "### Chords near C\nIts vector is <0 0 1 1 1 0>, and the radius 2.\n\n"
        "1. {0,3} — L1 2, cost 1.20\n2. {0,1,4} — L1 2, cost 1.20",
        "",
    ),
    "neighbors: arrows": (
        "**Near C**\n- C → {0,3} (L1 = 2, cost = 1.20)\n- C → {0,1,4} (L1 = 2, cost = 1.20)",
        "vectors max_distance",
    ),
    "neighbors: French": (
        "**Voisins de C** (rayon L1 = 2)\n- Vecteur : <0 0 1 1 1 0>\n\n"
        "|Coût|L1|Ensemble|Notes communes|\n|-|-|-|-|\n|1,20|2|{0,3}|{0}|\n|1,20|2|{0,1,4}|{0,4}|",
        "",
    ),
    "neighbors: prose": (
        "**Near C**\n\nTry {0,3} or {0,1,4}. No sets of its own class are listed.",
        f"{ROWS} vectors max_distance",
    ),
    "neighbors: with the chord's own row": (NEIGHBORS + "| {0,4,7} (yours) | | 0 | 0 |", ROWS),
    "neighbors: another column": (edited(NEIGHBORS, "| cost ", "| price "), "costs"),
    "neighbors: no rule under the titles": (edited(NEIGHBORS, "|--|--|--|--|\n", ""), ""),
}


@pytest.mark.parametrize("skill", TEXTS)
def test_line_ends_and_decimal_commas_change_no_cell(skill):
    french = TEXTS[skill].replace("1.414", "1,414").replace("1.20", "1,20").replace("\n", "\r\n")
    assert read(skill, TEXTS[skill]) == read(skill, french) == CELLS[skill]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_gives_right_cells_or_none(name):
    skill, (text, unread) = name.partition(":")[0], LAYOUTS[name]
    expected = {cell: value for cell, value in CELLS[skill].items() if cell not in unread.split()}
    assert read(skill, text) == expected


@pytest.mark.parametrize(
    ("title", "asked", "chords"),
    [
        (
            "Path from C major to A minor (max 5 steps)",
            "C major to A minor",
            ["C major", "A minor"],
        ),
        ("A path from A to G in 2 moves", None, ["A", "G"]),
        ("Path (B flat → Bm7(b5))", None, ["B flat", "Bm7(b5)"]),
        ("Path C E G → {2,7,11}", None, ["C E G", "{2,7,11}"]),
        ("Path a → Cm5", None, ["a", "Cm5"]),
        ("Path C → F", "C to G", ["C", "F"]),
        ("Path between C and G", "C to G", ["C", "G"]),
        ("Path between G and C", "C to G", UNREAD),
        ("Path to G from C", "C to G", UNREAD),
        ("Path C → G 5 steps", "C to G", UNREAD),
        ("Path C → G demi-diminué", None, UNREAD),
        ("Path C → G (roughly)", None, UNREAD),
        ("Path half-diminished B → C", None, UNREAD),
    ],
)
def test_the_chords_of_a_title(title, asked, chords):
    assert read("path", f"## {title}", asked or title).get("chords", UNREAD) == chords


@pytest.mark.parametrize(
    ("ending", "arrow", "gloss"),
    [
        (" — increased tension.", "—", "increased tension"),
        (" -> increased tension", "->", "increased tension"),
        ("", None, None),
        (", which means increased tension", UNREAD, UNREAD),
        ("\n\nEffect: increased tension", UNREAD, UNREAD),
    ],
)
def test_the_arrow_and_the_gloss(ending, arrow, gloss):
    cells = read("delta", edited(DELTA, " â†’ increased tension", ending))
    assert (cells.get("arrow", UNREAD), cells.get("gloss", UNREAD)) == (arrow, gloss)


def test_no_neighbors():
    cells = read("neighbors", "**Neighbors of C**\n\nNo neighbors were found.")
    assert (cells["neighbors"], cells["distances"], cells["costs"]) == ([], [], [])


@pytest.mark.parametrize("skill", TEXTS)
def test_outcomes(skill):
    assert read(skill, "Lorem ipsum.") == {"outcome": "answered"}
    assert read(skill, 'Name chords, like "Am to Csus2".', None, 0.1) == {"outcome": "declined"}
    assert read(skill, "No path without chords.", None, 0.1) == {"outcome": "declined"}
    assert read(skill, "Pass.", None, 0.9, declined=True) == {"outcome": "declined"}
    assert read(skill, "Could not parse Cb.", None, 0.3) == {"outcome": "unparsed"}
    assert read(skill, "Cb?", None, 0.3, evidence=("unparseable",)) == {"outcome": "unparsed"}
    assert read(skill, TEXTS[skill], None, 0.3) == CELLS[skill]


def test_no_text_makes_a_reader_raise_or_give_a_cell_of_the_wrong_shape():
    chance = random.Random(11)
    texts = [*TEXTS.values(), *(text for text, _ in LAYOUTS.values())]
    pieces = [word for text in texts for word in text.split(" ")] + [
        *"\0 \ue000 \ue001 ٣ ſix İ ² {} {0,0} | \n ( ) - ** 99999999999 -1 0,5 12-1 0-1".split(" "),
        *("No path:", "Am has 3 notes", "both have ſix notes", "(C E G)", "top 1)", "radius 99"),
    ]
    evidence = ("a(C→G, L1=3, cost=1,5)", "a(→, 4 steps)", "a(C, 3 of L1≤9)", "a(C, no path)")
    for _ in range(800):
        words = chance.choice(texts).split(" ")
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(words) + 1)
            words[at : at + chance.randint(0, 2)] = chance.choices(pieces, k=chance.randint(0, 2))
        text, confidence = " ".join(words), chance.choice([1.0, 0.1])
        for skill in TEXTS:
            for cell, value in read(skill, text, None, confidence, evidence=evidence).items():
                assert SKILLS[skill].cells[cell].fits(value), (text, cell)


@pytest.mark.parametrize(
    "piece", ["C ", "(", "1", "1 ", "{0}", "*a", "L1 ", "→ ", "a: ", "C's ", "<0 0 0 0 0 0> ", "- "]
)
def test_no_repetition_makes_a_reader_hang(piece):
    for skill, text in TEXTS.items():
        for length in (6_000, 1_000_000):
            run = piece * (length // len(piece))
            for long in (run, f"{text.splitlines()[0]}\n\n{run}"):
                assert read(skill, long, evidence=(f"a({run[:6000]}",))["outcome"] == "answered"
