"""The voice-leading skill's text, as cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.kit import documents
from ga_conformance.packs.voice_leading.motion import least, motion_of, sets_of, shortest
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import MentionKind
from ga_conformance.theory.scanner.outline import MARK, outline_of
from ga_conformance.theory.scanner.words import COUNT, number

NO_TIE = "no other way moves as little"

_ARROW = r"(?:→|⟶|⇒|[-=]?>)"
#: The letter of a chord, as the user typed it; and an A that would be taken for the article.
_ECHOED = re.compile(rf"(?<![^\s(])[a-g](?=[^\s(]* ?{_ARROW})|{_ARROW} ?[a-g]")
_NOTE_A = re.compile(r"\bA(?= (?:[a-z]+s|is held|up|down)\b)")
_STAYS = r"\b(?:stays?|holds?|held|remains?|common tone|no (?:move|change))\b"
_WORDS = rf"(?:(?!{MARK}|[.;]|\b(?:total|in all|altogether|voice [0-9])).)"
_PAIR = re.compile(
    rf"(?P<start>{MARK})(?:(?: [a-z0-9+ -]{{1,32}}?)?? ?(?:{_ARROW}|\bto\b|[↑↓↗↘–]) ?"
    rf"(?P<end>{MARK})|[ :(]+(?:is )?{_STAYS}(?: (?:on|at) (?P<same>{MARK}))?){_WORDS}*"
)
_OF_CHORDS = r"leading|voicing|chord"
_TOTAL = re.compile(
    rf"\b(?:total|cost|motion|movement)[a-z ()]*[ =:|]+({COUNT})\b"
    rf"|(?:^|{MARK})(?:(?!most|each|than|up to)[^.])*?\b({COUNT}) (?:semitone|half.step)"
)
#: Of what a sentence says about other ways: whether it denies a tie. The first that fits counts.
_LESS = r"(?:less|fewer|smaller|lower|smoother|better|shorter|cheaper|beats?)\b"
_AS_LITTLE = r"\b(?:as (?:little|few|small|low|smooth|good|short)|match|equal|tie[sd]?\b|same\b)"
_CLAIMS = {
    rf"\b(?:no|none|nothing)\b(?:(?!{_LESS}).)*{_AS_LITTLE}": True,
    rf"(?:\b(?:no|none|nothing|not|cannot)|n't)\b.*\b(?:{_LESS}|the only|unique)": False,
    rf"{_AS_LITTLE}|at least as|as much or|\b(?:one of|may|might|some)\b": False,
    r"\b(?:other|alternative|else).*\b(?:more|greater|larger|higher|f[au]rther|worse)\b": True,
    rf"\bthe only\b|\bunique|\b{_LESS}.*\bthan (?:any|every|all)\b": True,
    r"\b(?:(?:an)?other|alternat|else|differ|any|all (?!voices|notes)|only|sole|single|strict"
    r"|than|rest\b|remaining|rival|beat|no\b|none|nothing|every (?!note|voice\b)|whichever)": None,
}


class Line(NamedTuple):
    voices: list[tuple[Note, Note, int]]
    chords: list[list[str]]
    totals: list[int]
    faults: list[str]
    #: None for a sentence that may or may not deny a tie.
    denies_ties: set[bool | None]


def read(response: Response) -> Cells:
    document = documents.parse(response.text)
    prose = [line for block in document.prose for line in block.split("\n")]
    parts = [[_line(_row(titles, row)) for row in rows] for titles, rows in document.tables]
    parts.append([_line(line, is_heading=not place) for place, line in enumerate(prose)])
    lines = [line for part in parts for line in part]
    cells = kit.agreed("motion", [total for line in lines for total in line.totals])
    if named := [chords for line in lines for chords in line.chords]:
        cells["chords"] = named[0]
    # A later table may show another way.
    ways = ([voice for line in part for voice in line.voices] for part in parts)
    if 1 < len(voices := next(filter(None, ways), [])) < 13:
        moves = sorted([start.pitch_class, end.pitch_class, step] for start, end, step in voices)
        sides = [{voice[0] for voice in voices}, {voice[1] for voice in voices}]
        ordered = (sorted(side, key=lambda note: (note.pitch_class, note)) for side in sides)
        spelling = [" ".join(map(str, side)) for side in ordered]
        cells |= {"moves": moves, "sets": sets_of(moves), "spelling": spelling}
    return cells | _misstatements(cells, [*lines, *map(_line, response.evidence)])


def _misstatements(cells: Cells, lines: Sequence[Line]) -> dict[str, Any]:
    faults = [fault for line in lines for fault in line.faults]
    named = (chords for line in lines for chords in line.chords)
    faults += (" to ".join(chords) for chords in named if chords != cells.get("chords", chords))
    if "moves" not in cells:
        return {MISSTATEMENTS: faults} if faults else {}
    totals = {total for line in lines for total in line.totals} - {motion_of(cells["moves"])}
    faults += (f"a total of {total}, which the moves do not make" for total in sorted(totals))
    claims = {claim for line in lines for claim in line.denies_ties}
    if claims - {False} and least(*cells["sets"]).is_tied:
        if True in claims:
            faults.append(NO_TIE)
        elif not faults:
            return {}  # or the same claim in new words would pass for its fix
    return {MISSTATEMENTS: list(dict.fromkeys(faults))}


@lru_cache(maxsize=4096)
def _row(titles: tuple[str, ...], row: tuple[str, ...]) -> str:
    """As a line of prose: "E → F | +1". The number of the voice is left out."""
    pairs = [(title.lower(), cell) for title, cell in zip(titles, row, strict=True)]
    pairs.sort(key=lambda pair: not re.match("from|start|before", pair[0]))
    notes = [cell for _, cell in pairs if Note.parse(cell)]
    kept = (c for t, c in pairs if not (c.isdigit() and re.fullmatch(r"voice.*|part|no\.?|#|", t)))
    return " | ".join(filter(None, [" → ".join(notes), *(c for c in kept if c not in notes)]))


@lru_cache(maxsize=4096)
def _line(text: str, is_heading: bool = False) -> Line:
    text = _ECHOED.sub(lambda found: found[0].upper(), _NOTE_A.sub("A♮", text))
    outline, line = outline_of(text, is_answer=True), Line([], [], [], [], set())
    rest = outline.text
    for place, pair in enumerate(_PAIR.finditer(outline.text)):
        start, end = map(outline.at, (pair["start"], pair["end"] or pair["same"] or pair["start"]))
        is_title = is_heading or re.search(_OF_CHORDS, outline.text[: pair.end()])
        if (is_title and not place) or not start.kind == end.kind == MentionKind.NOTE:
            line.chords.extend([[start.spelled.name, end.spelled.name]] if pair["end"] else [])
            continue
        steps = _steps(pair[0], shortest(start.note.pitch_class, end.note.pitch_class))
        line.voices.append((start.note, end.note, steps[0]))
        line.faults.extend(f"{start.note} to {end.note} as {s:+}" for s in steps if s != steps[0])
        rest = rest.replace(pair[0], " ")
    line.totals.extend(number(before or after) for before, after in _TOTAL.findall(rest))
    for sentence in re.split(r"\. ", re.sub(f"{MARK}|in all", "", rest)):
        line.denies_ties.add(_denies_ties(sentence))
    return line


@lru_cache(maxsize=1024)
def _denies_ties(sentence: str) -> bool | None:
    return next((claim for words, claim in _CLAIMS.items() if re.search(words, sentence)), False)


def _steps(voice: str, nearest: int) -> list[int]:
    """A voice's move by its sign, then by each word for a direction. They should agree."""
    size = re.search(rf"([-+−]?)\b({COUNT})\b(?! whole| tone)", voice)
    signs = [1 if size[1] == "+" else -1] if size and size[1] else []
    ways = {1: r"\b(?:up|rises)|[↑↗]", -1: r"\b(?:down|falls|drops)|[↓↘]", 0: _STAYS}
    signs += (sign for sign, words in ways.items() if re.search(words, voice))
    signs = signs or [-1 if nearest < 0 else 1]
    return [sign * (number(size[2]) if size else sign * nearest % 12) for sign in signs]
