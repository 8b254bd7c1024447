"""The substitution skill's text, as cells: a list for one chord, or a comparison of two."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.substitution import answers, prompts
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of
from ga_conformance.theory.scanner.words import COUNT, number
from ga_conformance.theory.spelling import SpelledChord

LABELS = {
    prompts.TRITONE: r"\btritone[ -](?:sub|swap|replace)",
    prompts.DOMINANT: r"(?<!door )(?<!minor )(?<!tute )\b(?:dominant\b(?![ -](?:7|sev|chords))"
    r"|v7?(?: of |/)|as (?:the )?v7?\b)|\bapplied\b|\btonici[sz]",
    prompts.BACKDOOR: r"\bback[ -]?door",
    answers.SET_CLASS: r"\bset[ -]class|\bprime form",
}
_IS = r"(?: norm| distance)?\)?(?: is| of)? ?[=:]? ?"
_DISTANCE = rf"\b(?:l1|distance){_IS}({COUNT})\b(?![.,][0-9])|\b({COUNT}) step\S* a(?:part|way)"
_DENIAL = r"n't\b|\b(?:no|not|never|neither|nor|cannot|different|than|unlike|would)\b"
_PAIR = rf"{MARK} ?(?:[→↔]|-+>|and|vs\.?|versus|with|to|, [a-z ]+:) ?{MARK}"
_SOURCE = rf"\b(?:for|of|to|replaces?) (?:the chord )?({MARK})"
#: A key, or a chord's notes, is no substitute.
_ASIDE = (
    rf"\bin (?:the key of )?{MARK}|(?<=\()[^()]*{MARK}[^()]*"
    rf"|\b(?:shar|key|notes|tones)[^\n:]*:? {MARK}(?:(?:,| and)? {MARK})*"
)
_ROW = (
    rf"[^a-z]*?(?:[a-z0-9 ()-]+(?::| is| [—–]) )?({MARK})(?! (?!at|cost|dist|l1|with|is the)[a-z])"
)


def read(response: Response) -> Cells:
    whole = outline_of("\n".join(kit.lines_of(response.text)), is_answer=True)
    lines = (Outline(line, whole.names) for line in re.sub(_ASIDE, "", whole.text).split("\n"))
    if not (body := list(dropwhile(lambda line: not line.named(), lines))):
        return {}
    opening = next(sentence for sentence in body[0].sentences() if sentence.named())
    named, sources = opening.named(), opening.named(_SOURCE)
    rows: dict[SpelledChord, str] = {}
    if sources[:1] != named[:1] and body[0].has(_PAIR):
        chords, said = body[0].named()[:2], _comparison(whole)
    elif sources or len(named) == 1:
        chords = (sources or named)[:1]
        said = _list(rows := _rows(chords[0].spelled, opening, body[1:]))
    else:
        return {}
    cells = {"chords": [name.spelled.name for name in chords], **said}
    false = _false(cells, rows, whole.text, "\n".join(response.evidence).lower())
    return cells | {MISSTATEMENTS: list(false)}


def _distances(text: str) -> list[int]:
    return list(dict.fromkeys(number("".join(found)) for found in re.findall(_DISTANCE, text)))


def _costs(text: str) -> list[float]:
    return sorted({*map(float, re.findall(rf"\bcosts?{_IS}([0-9]{{1,3}}(?:\.[0-9]+)?)", text))})


def _relations(text: str) -> list[str]:
    """Those that a clause names before any denial, unless it then answers "no"."""
    clauses = re.split(r"[.;\n—]|\bbut\b", re.sub(r"(?m)^.*: no\b.*", "", text))
    stated = "\n".join(re.split(_DENIAL, part)[0] for part in clauses if " would " not in part)
    return [name for name, label in LABELS.items() if re.search(label, stated)]


def _comparison(whole: Outline) -> dict[str, Any]:
    relations, distances = _relations(whole.text), _distances(whole.text) or None
    cells: dict[str, Any] = {"substitutes": None, "distances": distances, "costs": None}
    return (
        cells | {"relations": relations} if relations or distances or whole.has(_DENIAL) else cells
    )


def _rows(source: SpelledChord, opening: Outline, lines: list[Outline]) -> dict[SpelledChord, str]:
    """The other chords of the opening sentence, then those that lead a line, with their words."""
    found = re.findall(rf"({MARK})(.*?)(?={MARK}|$)", opening.text)
    rows = {chord: words for mark, words in found if (chord := opening.at(mark).spelled) != source}
    for line in lines:
        if (row := re.match(_ROW, line.text)) and not line.has(r"\bnot\b|n't\b"):
            is_a_run = re.fullmatch(rf"(?:[ ,.]|and|or|{MARK})*", line.text[row.end() :])
            for name in line.named() if is_a_run else [line.at(row[1])]:
                rows[name.spelled] = f"{rows.get(name.spelled, '')} {line.text}"
    return rows


def _list(rows: dict[SpelledChord, str]) -> dict[str, Any]:
    cells: dict[str, Any] = {"relations": None}
    for cell, find in ("distances", _distances), ("costs", _costs):
        values = [next(iter(find(words)), None) for words in rows.values()]
        cells[cell] = values if any(value is not None for value in values) else None
    return cells | {"substitutes": [chord.name for chord in rows]} if rows else cells


def _false(cells: Cells, rows: dict[SpelledChord, str], text: str, evidence: str) -> Iterator[str]:
    for what, find in ("distance", _distances), ("cost", _costs):
        if stated := find(text):
            yield from (f"{what} {v} in the evidence" for v in find(evidence) if v not in stated)
    source, sizes = answers.chords_of(cells)[0], cells["distances"] or [None] * len(rows)
    for (chord, words), size, true in zip(rows.items(), sizes, answers.apart(cells), strict=False):
        # A list can change to farther chords under the very same numbers, so that none moves.
        if size is not None and size < min(true):
            yield f"{chord.name} at distance {size}"
        # "Dominant" may be only the chord's quality.
        fair = (prompts.DOMINANT, *answers.relations(chord, source))
        yield from (f"{chord.name} as {name}" for name in _relations(words) if name not in fair)
