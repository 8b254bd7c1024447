"""The symptoms of the scale and key skills' catalogued defects."""

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.keys.answers import facts
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale, asked_of_key, asked_of_scale
from ga_conformance.packs.keys.signatures import claim_in_words
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import Note

FLAT_RELATIVE = "scale-relative-in-flats"
PHRASINGS_DECLINED = "scale-phrasings-declined"
NO_ACCIDENTALS = "key-theoretical-as-natural"
C_FLAT_DECLINED = "key-c-flat-declined"
NAME_CUT_SHORT = "key-name-cut-short"

_C_FLAT_MAJOR = Key(Note("C", -1))


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    of_skill = _of_scale if question.skill == "scale" else _of_key
    defect = of_skill(question.prompt or "", cells, cell)
    return frozenset({defect}) if defect else NO_FIXES


def _of_scale(prompt: str, cells: Cells, cell: str) -> str | None:
    asked = asked_of_scale(prompt)
    if cells.get("outcome") != ANSWERED:
        is_unread = isinstance(asked, Scale) and asked.written.accidental_style in ("sign", "word")
        return PHRASINGS_DECLINED if is_unread or isinstance(asked, Formula) else None
    if cell != "relative" or not isinstance(asked, Scale):
        return None
    in_flats = Key.with_signature(asked.key.signature - 12, not asked.key.minor)
    return FLAT_RELATIVE if cells[cell] == str(in_flats) and not in_flats.is_theoretical else None


def _of_key(prompt: str, cells: Cells, cell: str) -> str | None:
    asked = asked_of_key(prompt)
    if not isinstance(asked, Facts):
        return None
    key = asked.key
    if cells.get("outcome") != ANSWERED:
        return C_FLAT_DECLINED if key == _C_FLAT_MAJOR and asked.wanted != "relative" else None
    short = _cut_short(asked)
    if short != key and cells.get("key", str(short)) == str(short):
        return NAME_CUT_SHORT if cells[cell] == facts(short, asked.wanted).cells.get(cell) else None
    # The parallel key's signature is counted from the false zero.
    symptoms = {"signature": 0, MISSTATEMENTS: [claim_in_words(key.parallel, -3)]}
    has_symptom = key.is_theoretical and cell in symptoms and cells[cell] == symptoms[cell]
    return NO_ACCIDENTALS if has_symptom else None


def _cut_short(asked: Facts) -> Key:
    """The key that is left if reading stops at the word "flat" or "sharp", or at `m`."""
    in_words = asked.written.accidental_style == "word"
    tonic = Note(asked.key.tonic.letter) if in_words else asked.key.tonic
    loses_mode = asked.wanted == "signature" and (in_words or asked.written.is_symbol)
    return Key(tonic, asked.key.minor and not loses_mode)
