"""What a prompt asks about a key or its scale."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.keys import Key
from ga_conformance.theory.scanner import Mention
from ga_conformance.theory.scanner.outline import MARK


class Scale(NamedTuple):
    """The notes of a key's scale."""

    key: Key
    #: `harmonic` or `melodic`; None for a major or natural minor scale.
    form: str | None
    written: Mention


class Formula(NamedTuple):
    """The steps of a kind of scale, on no tonic."""

    minor: bool
    form: str | None


class Facts(NamedTuple):
    """A key's signature, relative or parallel."""

    key: Key
    #: The cell that is asked for.
    wanted: str
    written: Mention


MINOR_SCALES = {"natural minor": None, "harmonic minor": "harmonic", "melodic minor": "melodic"}
_SCALE_WORDS = kit.Vocabulary(
    r"(?:7 |seven )?(?:notes?|tones|pitches|degrees)|scale|key|formula|pattern|steps|intervals",
    r"(?:(?:natural|harmonic|melodic) )?(?:maj|min)(?:or)?(?! (?:of|in|to|for)\b)",
    r"spell|belongs?|makes? up|contains?|uses?|starting|built",
)
#: "Which minor key shares its signature" is a way to ask for the relative.
_RELATION = (
    r"(relative|parallel)(?: (maj|min)(?:or)?)?"
    r"|(?:(maj|min)(?:or)? )?key (?:that )?(?:shares (?:an?|its|the|the same)|has the same)"
    r" (?:key )?signature"
)
_KEY_WORDS = kit.Vocabulary(
    _RELATION, r"key|scale|signature|how many|sharps|flats|accidentals|or|as|its"
)


def asked_of_scale(prompt: str) -> Scale | Formula | None:
    outline = kit.question_outline(prompt)
    if len(outline.names) > 1 or not _SCALE_WORDS.covers(outline.text):
        return None
    modes = set(re.findall(r"\b(?:maj|min)", outline.text))
    forms = set(re.findall(r"\b(?:harmonic|melodic)\b", outline.text))
    for name in outline.names:
        if name.value in MINOR_SCALES:
            forms.update(filter(None, [MINOR_SCALES[str(name.value)]]))
        elif name.key() is None:
            return None
        modes |= set() if name.value is None else {"min" if name.value else "maj"}
    if not modes and outline.has(rf"{MARK} scale|(?:key|scale) of {MARK}|notes .*in {MARK}$"):
        modes = {"maj"}
    minor, form = "min" in modes, min(forms, default=None)
    if len(modes) != 1 or len(forms) > 1 or (form and not minor):
        return None
    if outline.names:
        return Scale(Key(outline.names[0].note, minor), form, outline.names[0])
    return Formula(minor, form) if outline.has("formula|pattern|steps|intervals") else None


def asked_of_key(prompt: str) -> Facts | None:
    outline = kit.question_outline(prompt)
    if len(outline.names) != 1 or not _KEY_WORDS.covers(outline.text):
        return None
    wanted = [(name or "relative", a or b) for name, a, b in re.findall(_RELATION, outline.text)]
    if re.search("signature|sharps|flats|accidentals", re.sub(_RELATION, "", outline.text)):
        wanted.append(("signature", ""))
    if len(wanted) != 1:  # the second may be asked of the first one's answer
        return None
    cell, mode = wanted[0]
    # The key that is given has the other mode, except in "Em is the relative minor of what?".
    inverted = outline.has(rf"{MARK} (?:is |as )?(?:the|its) (?:relative|parallel)")
    minor = bool(mode) and (mode == "min") == inverted
    key = outline.names[0].key(minor_if_bare=minor)
    if key is None or (mode and key.minor != minor):
        return None
    return Facts(key, cell, outline.names[0])
