"""The symptoms of the scale and key skills' catalogued defects."""

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.keys.answers import facts
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale, asked_of_key, asked_of_scale
from ga_conformance.packs.keys.readers import RELATIVE_IN_EVIDENCE
from ga_conformance.packs.keys.signatures import claim_in_words
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import Note

FLAT_RELATIVE = "scale-relative-in-flats"
PHRASINGS_DECLINED = "scale-phrasings-declined"
SYMBOL_DECLINED = "scale-symbol-declined"
NO_ACCIDENTALS = "key-theoretical-as-natural"
C_FLAT_DECLINED = "key-c-flat-declined"
NAME_CUT_SHORT = "key-name-cut-short"

_C_FLAT_MAJOR = Key(Note("C", -1))


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    prompt = question.prompt or ""
    if question.skill == "scale" and cells.get("outcome") != ANSWERED:
        return _of_refused_scale(prompt)
    defect = (_of_scale if question.skill == "scale" else _of_key)(prompt, cells, cell)
    return frozenset({defect}) if defect else NO_FIXES


def _of_refused_scale(prompt: str) -> Fixes:
    asked = asked_of_scale(prompt)
    if not isinstance(asked, Scale):
        return frozenset({PHRASINGS_DECLINED}) if isinstance(asked, Formula) else NO_FIXES
    name = asked.written
    causes = {
        PHRASINGS_DECLINED: name.accidental_style in ("sign", "word"),
        SYMBOL_DECLINED: name.written(name.quality) == "m",
    }
    return frozenset(defect for defect, applies in causes.items() if applies)


def _of_scale(prompt: str, cells: Cells, cell: str) -> str | None:
    asked = asked_of_scale(prompt)
    if not isinstance(asked, Scale):
        return None
    in_flats = Key.with_signature(asked.key.signature - 12, not asked.key.minor)
    symptoms = {"relative": str(in_flats), MISSTATEMENTS: [f"{RELATIVE_IN_EVIDENCE}{in_flats}"]}
    is_symptom = cell in symptoms and cells[cell] == symptoms[cell]
    return FLAT_RELATIVE if is_symptom and not in_flats.is_theoretical else None


def _of_key(prompt: str, cells: Cells, cell: str) -> str | None:
    asked = asked_of_key(prompt)
    if not isinstance(asked, Facts):
        return None
    key = asked.key
    if cells.get("outcome") != ANSWERED:
        return C_FLAT_DECLINED if key == _C_FLAT_MAJOR and asked.wanted != "relative" else None
    short = _cut_short(asked)
    if short != key and cells.get("key", str(short)) == str(short):
        follows = cells[cell] == facts(short, asked.wanted).cells.get(cell)
        return NAME_CUT_SHORT if follows or _is_taken_as_natural(short, cells, cell) else None
    return NO_ACCIDENTALS if _is_taken_as_natural(key, cells, cell) else None


def _is_taken_as_natural(key: Key, cells: Cells, cell: str) -> bool:
    # The parallel key's signature is counted from the false zero.
    symptoms = {"signature": 0, MISSTATEMENTS: [claim_in_words(key.parallel, -3)]}
    return key.is_theoretical and cell in symptoms and cells[cell] == symptoms[cell]


def _cut_short(asked: Facts) -> Key:
    """The key that is left if reading stops at the word "flat" or "sharp", or at `m`."""
    in_words = asked.written.accidental_style == "word"
    tonic = Note(asked.key.tonic.letter) if in_words else asked.key.tonic
    loses_mode = asked.wanted == "signature" and (in_words or asked.written.is_symbol)
    return Key(tonic, asked.key.minor and not loses_mode)
