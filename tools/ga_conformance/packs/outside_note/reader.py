"""The outside-note skill's text, as cells. Evidence and Data must agree with it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.outside_note.degrees import DEGREE, SEMITONES, degree_of
from ga_conformance.theory.chords import note_number, parse_chord
from ga_conformance.theory.notes import parse_notes
from ga_conformance.theory.scanner import MentionKind
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of
from ga_conformance.theory.spelling import spelled_chord

_LABELS = {"note": "note: ", "symbol": "chord: "}
_ASIDE = r"\b(?:whether|would|e\.g|example|instance|compare)\b"
_CHORD = rf"(?:\b(?:over|against|on|on top of|of|in)(?: an?| the)?|\bchord:) ({MARK})"
_TONES = (
    rf"(?:\b(?:tones|notes|spelling|spel[lt]|spelled|contains|holds)(?: of {MARK})?(?: are)?:? \(?"
    rf"|{MARK} \()({MARK}(?:[, –-]+(?:and )?{MARK})+)"
)
_STEP = (
    r"(n't |not )?an? (semitone|half[ -]step|whole[ -](?:step|tone)) (above|below) "
    rf"(?:the ({DEGREE})|(?:an?|any) chord[ -]tone)"
)
#: These name another note than the one that was asked about.
_OTHER_NOTE = (
    rf"\b(?:above|below|to|with|from|against) (?:{MARK}(?:, | \())?(?:the|its|an?|any) "
    rf"(?:chord's )?(?:{DEGREE}(?: \([^()]*\))?|chord[ -]tone)(?: of the chord)?"
)
_ITS_DEGREE = (
    rf"(?:\b(?:the|its|an?|chord's) |\b(?:degree|relation|function|interval|role): |\()({DEGREE})"
    r"(?! (?:semi|half|fret|chord\b(?! tone)))"
)
_IN_THE_CHORD = (
    rf"\bchord[ -]?tones?\b(?!:? \(?{MARK}| are)|\b(?:part of|belongs? to|(?:is|not|n't|'s) in) "
    rf"(?:(?:the|this) chord|{MARK})"
)
_DENIED = r"n't\b|\b(?:not?|non|false)\b"
_OUTSIDE = r"\b(?:avoid|outside|chromatic|colou?r)(?: note| tone|$)|\btension\b|outside the chord"


def read(response: Response) -> Cells:
    data = response.data if type(response.data) is dict else {}
    labelled = [*response.evidence, *(f"{key}: {value}" for key, value in data.items())]
    result = [one for line in kit.lines_of(response.text) for one in _sentences(line)]
    beside = [one for line in labelled for one in _sentences(line)]
    said, others = list(_statements(result)), list(_statements(beside))
    # The first statement is the answer. Only the chord's notes may be left to the Evidence.
    cells = dict(reversed([*said, *(one for one in others if one[0] == "spelling")]))
    false = [
        f"{cell} is also given as {value}"
        for cell, value in said + others
        if cell in cells and _meaning(cell, value) != _meaning(cell, cells[cell])
    ]
    false += _false_claims("\n".join(one.text for one in result + beside), cells)
    return cells | {MISSTATEMENTS: list(dict.fromkeys(false))}


@lru_cache(maxsize=4096)  # the many answers are made of few distinct lines
def _sentences(line: str) -> list[Outline]:
    # The scanner knows Δ only as a capital, and would take this A for the article.
    text = re.sub(r"\bA(?= (?:against|sounds|sits)\b)", "A♮", line.replace("δ", "Δ"))
    return [one for one in outline_of(text, is_answer=True).sentences() if not one.has(_ASIDE)]


def _meaning(cell: str, value: Any) -> object:
    if cell in ("note", "symbol"):
        return parse_chord(value)
    return set(value) if cell == "spelling" else SEMITONES.get(value, value)


def _statements(sentences: list[Outline]) -> Iterator[tuple[str, Any]]:
    """Each value that is given for a cell, in order."""
    seen = set[str]()
    for sentence in sentences:
        for cell, value in _names(sentence) + _of_the_note(sentence.text):
            # Later sentences may name other notes and chords, unless a label says what they are.
            if cell not in seen or sentence.text.startswith(_LABELS.get(cell, "")):
                seen.add(cell)
                yield cell, value


@lru_cache(maxsize=4096)
def _names(sentence: Outline) -> list[tuple[str, Any]]:
    lists = (re.findall(MARK, listed) for listed in re.findall(_TONES, sentence.text))
    chords = [name for name in sentence.named(_CHORD) if name.symbol][:1]
    rest = Outline(re.sub(rf"{_TONES}|chord: {MARK}", "", sentence.text), sentence.names)
    notes = [name for name in rest.named() if name.kind is MentionKind.NOTE and name not in chords]
    return [
        *(("spelling", [str(sentence.at(mark).note) for mark in marks]) for marks in lists),
        *(("symbol", chord.spelled.name) for chord in chords),
        *(("note", str(name.note)) for name in notes[:1]),
    ]


@lru_cache(maxsize=4096)
def _of_the_note(sentence: str) -> list[tuple[str, Any]]:
    clauses = re.split(r"[,;] | [—–-] | (?:but|and|so) ", re.sub(_OTHER_NOTE, "", sentence))
    plain = [clause for clause in clauses if not re.search(kit.HEDGE, clause)]
    degrees = filter(None, map(degree_of, re.findall(_ITS_DEGREE, "\n".join(plain))))
    verdicts = [not re.search(_DENIED, one) for one in clauses if re.search(_IN_THE_CHORD, one)]
    # A tension or an avoid note is no chord tone, unless the sentence says that it is both.
    verdicts = verdicts or [False for one in plain if re.search(_OUTSIDE, one)]
    return [*(("degree", one) for one in degrees), *(("chord_tone", one) for one in verdicts)]


def _false_claims(text: str, cells: Cells) -> Iterator[str]:
    """By the answer's own note and chord, so that a misreading is not counted twice."""
    pitch, chord = note_number(cells.get("note", "")), spelled_chord(cells.get("symbol", ""))
    if pitch is None or chord is None:
        return
    tones = {tone.pitch_class for tone in parse_notes(cells.get("spelling")) or chord.notes}
    if re.search(rf"(?m)^note: {MARK} \(pitch class (?!{pitch}\))", text):
        yield f"the pitch class of {cells['note']}"
    for denied, size, way, written in re.findall(_STEP, text):
        other = (pitch + (2 if "whole" in size else 1) * (1 if way == "below" else -1)) % 12
        degree = degree_of(written) if written else None
        is_it = not degree or (chord.root.pitch_class + SEMITONES[degree]) % 12 == other
        if (other in tones and is_it) == bool(denied):
            claim = f"a {size} {way} {degree or 'a chord tone'}"
            yield f"not {claim}" if denied else claim
