"""The symptoms of the scale and key skills' catalogued defects."""

from collections.abc import Iterator

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.keys.prompts import Facts, Formula, Scale
from ga_conformance.packs.keys.readers import RELATIVE_IN_EVIDENCE
from ga_conformance.packs.keys.signatures import claim_in_words
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner.outline import MARK


def _relative_in_flats(asked: Scale | Formula, _: Cells) -> Cells:
    key = isinstance(asked, Scale) and Key.with_signature(
        asked.key.signature - 12, not asked.key.minor
    )
    if not key or key.is_theoretical:
        return {}
    return {"relative": str(key), "misstatements": [f"{RELATIVE_IN_EVIDENCE}{key}"]}


def _cut_short(asked: Facts, _: str) -> Iterator[Facts]:
    """Reading stops at the word "flat" or "sharp", or at `m`."""
    in_words = asked.written.accidental_style == "word"
    tonic = asked.written.natural.note if in_words else asked.key.tonic
    loses_mode = asked.wanted == "signature" and (in_words or asked.written.is_symbol)
    yield asked._replace(key=Key(tonic, asked.key.minor and not loses_mode))


def _as_natural(asked: Facts, _: Cells) -> Cells:
    """The parallel key's signature is counted from the false zero."""
    wrong = {"signature": 0, "misstatements": [claim_in_words(asked.key.parallel, -3)]}
    return wrong if asked.key.is_theoretical else {}


def _has_the_key_as_its_subject(_: Facts, prompt: str) -> bool:
    return kit.question_outline(prompt).has(rf"{MARK} (?:has|have)\b")


def _does_as_key(asked: Facts, prompt: str) -> Iterator[Facts]:
    if "  does" in prompt.lower():
        yield asked._replace(key=Key(Note("D"), False))


OF_SCALE: kit.Symptoms[Scale | Formula] = [
    kit.Declines(
        "scale-phrasings-declined",
        lambda a, _: isinstance(a, Formula) or a.written.accidental_style in ("sign", "word"),
    ),
    kit.Declines(
        "scale-symbol-declined",
        lambda a, _: isinstance(a, Scale) and a.written.written(a.written.quality) == "m",
    ),
    kit.Garbles("scale-relative-in-flats", _relative_in_flats),
]
OF_KEY: kit.Symptoms[Facts] = [
    kit.Misreads("key-name-cut-short", _cut_short),
    kit.Misreads("key-has-declined", _does_as_key),
    kit.Declines(
        "key-c-flat-declined", lambda a, _: a.key == Key(Note("C", -1)) and a.wanted != "relative"
    ),
    kit.Declines("key-has-declined", _has_the_key_as_its_subject),
    kit.Garbles("key-theoretical-as-natural", _as_natural),
]
