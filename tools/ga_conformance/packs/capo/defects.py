"""The symptoms of the capo skill's catalogued defects."""

import re
from collections.abc import Iterator

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.packs.capo.answers import placements
from ga_conformance.packs.capo.prompts import Asked, asked
from ga_conformance.packs.kit import (
    question_outline,
)
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import Kind, Mention
from ga_conformance.theory.scanner.outline import MARK

ACCIDENTAL_DROPPED = "capo-accidental-dropped"
WORDS_UNREAD = "capo-words-unread"
WRONG_DIRECTION = "capo-wrong-direction"
ARTICLE_AS_KEY = "capo-article-as-key"
PHRASINGS_DECLINED = "capo-phrasings-declined"
POSITION_DECLINED = "capo-position-declined"
C_FLAT_DECLINED = "capo-c-flat-declined"
ODD_SPELLING = "capo-odd-spelling"

_A_MAJOR = Mention(Kind.NOTE, 0, 1, "A", root=Note("A"))


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    prompt = question.prompt or ""
    wanted = asked(prompt)
    if not isinstance(wanted, Asked):
        return NO_FIXES
    if cells.get("outcome") != ANSWERED:
        return _of_refusal(prompt, wanted)
    if cell not in ("shape", "sounds"):
        return frozenset({ODD_SPELLING}) if cell == "oddly_spelt" else NO_FIXES
    for causes, reading in _misreadings(prompt, wanted):
        for _, shape, sounds in placements(reading):
            said = {"shape": shape, "sounds": sounds}
            if all(chord.sounds_like(cells[name]) for name, chord in said.items() if name in cells):
                return causes
    return NO_FIXES


def _of_refusal(prompt: str, wanted: Asked) -> Fixes:
    given = wanted.sounds or wanted.shape
    if wanted.fret is None or given is None:
        return frozenset({POSITION_DECLINED})
    if wanted.sounds:
        is_unread = given.is_symbol or question_outline(prompt).has(rf"\bfor {MARK}")
    else:
        is_unread = given.value not in (None, "m")
    causes = {PHRASINGS_DECLINED: is_unread, C_FLAT_DECLINED: given.note == Note("C", -1)}
    return frozenset(defect for defect, applies in causes.items() if applies)


def _misreadings(prompt: str, wanted: Asked) -> Iterator[tuple[Fixes, Asked]]:
    """The other questions that GA may take this one for."""
    given = wanted.sounds or wanted.shape
    if wanted.fret is None or given is None:
        return
    if re.search(r"(?i)\bin a\b", question_outline(prompt).text):
        yield frozenset({ARTICLE_AS_KEY}), Asked(wanted.fret, sounds=_A_MAJOR)
    names = [(NO_FIXES, given)]
    # The letter b is safe, and so is any sign that "major" or "minor" follows.
    is_last = given.kind is Kind.NOTE and (
        given.accidental_style == "sign" or given.note.accidental > 0
    )
    natural = given._replace(root=Note(given.note.letter), value=None)
    if given.accidental_style == "word":
        names.append((frozenset({WORDS_UNREAD}), natural))
    elif is_last:
        names.append((frozenset({ACCIDENTAL_DROPPED}), natural))
    is_turned = wanted.shape and question_outline(prompt).has(rf"\b(?:in|key|key is|key of) {MARK}")
    for causes, name in names:
        if causes:
            yield causes, Asked(wanted.fret, wanted.shape and name, wanted.sounds and name)
        if is_turned:
            yield causes | {WRONG_DIRECTION}, Asked(wanted.fret, sounds=name)
