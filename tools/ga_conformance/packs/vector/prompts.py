"""The chord, scale or set whose interval-class vector a prompt asks for."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.notes import Note
from ga_conformance.theory.relations import inverted
from ga_conformance.theory.scanner import Mention, MentionKind, scan
from ga_conformance.theory.scanner.words import CHURCH_MODES, mode_name
from ga_conformance.theory.set_notation import is_forte_name, parse_set, written_numbers
from ga_conformance.theory.sets import mask_of, transpose
from ga_conformance.theory.spelling import pitches_of

#: Each scale's steps in semitones. Some names have two forms.
SCALES = {
    **{mode: ("2212221" * 2)[at : at + 7] for at, mode in enumerate(CHURCH_MODES)},
    "major": "2212221", "minor": "2122122", "natural minor": "2122122",
    "harmonic minor": "2122131", "melodic minor": "2122221", "harmonic major": "2212131",
    "hungarian minor": "2131131", "lydian dominant": "2221212", "phrygian dominant": "1312122",
    "super locrian": "1212222", "altered": "1212222", "pentatonic": "22323 32232",
    "major pentatonic": "22323", "minor pentatonic": "32232", "blues": "321132",
    "whole tone": "222222", "wholetone": "222222", "chromatic": "1" * 12,
    "diminished": "21212121 12121212", "octatonic": "21212121 12121212",
    "minor blues": "321132", "major blues": "211323", "jazz minor": "2122221",
    "bebop major": "22121121", "bebop dominant": "22122111", "lydian augmented": "2222121",
    "neapolitan minor": "1222131", "neapolitan major": "1222221", "hungarian major": "3121212",
    "double harmonic major": "1312131", "ukrainian dorian": "2131212", "major locrian": "2211222",
}  # fmt: skip
_QUESTION = re.compile(
    r"(?i)(?:(?:what(?:['’]?s| is)|compute|calculate|work out|derive|find|give|show)(?: me)? )?"
    r"(?:the )?(?:icv|(?:interval[ -]?(?:class[ -]?)?)?vector|interval[ -](?:class )?content)"
    r"(?: of| for)?:? (.+)"
    r"|how many tritones (?:does (.+) (?:contain|have)|are(?: there| contained)? in (.+))"
)
_PHRASE = re.compile(
    r"(?i)(?:(?:(?:pitch[ -]class |pc )?set(?: class)?|pitch[ -]classes|notes|forte) )?"
    r"(.+?)(?: (chord|triad|scale|mode))?"
)
_SCALE = re.compile(rf"(?i)(?:(.+?) )??({'|'.join(SCALES).replace(' ', '[ -]')})")


class Subject(NamedTuple):
    kind: Literal["chord", "scale", "set"]
    root: Note | None
    #: The sets that it may mean, the usual one first.
    sets: tuple[int, ...]
    #: A scale's pitch classes are often counted from its tonic.
    from_tonic: tuple[int, ...] = ()
    #: As it was typed: its article in lower case, and the rest without "chord" or "scale".
    article: str = ""
    written: str = ""


def asked(prompt: str) -> Subject | None:
    text = kit.plain(prompt)
    found = _QUESTION.fullmatch(text)
    if not found or any(
        name.kind in (MentionKind.UNCLEAR, MentionKind.DIAGRAM) for name in scan(text)
    ):
        return None
    return named("".join(found.groups("")))


@lru_cache(maxsize=8192)
def named(phrase: str) -> Subject | None:
    """None unless the whole phrase is one name."""
    is_note = any(name.start == 0 and name.root for name in scan(phrase))
    article = "" if is_note else "".join(re.findall("(?i)^(?:the|an?) ", phrase))
    if not (parts := _PHRASE.fullmatch(phrase.removeprefix(article))):
        return None
    text, noun = parts[1], (parts[2] or "").lower()
    found = _scale(text, noun) or _chord(text, noun) or _set(text)
    return found and found._replace(article=article.strip().lower(), written=text)


def _symbol(text: str) -> Mention | None:
    return next((name for name in scan(text) if name.text == text and name.symbol), None)


def _on_any_root(*masks: int) -> tuple[int, ...]:
    return tuple(transpose(mask, step) for mask in masks for step in range(12))


def _scale_on(root: Note | None, name: str) -> Subject:
    forms = tuple(mask_of(accumulate(map(int, steps))) for steps in SCALES[name].split())
    tonic = root.pitch_class if root else 0
    return Subject("scale", root, tuple(transpose(form, tonic) for form in forms), forms)


def _scale(text: str, noun: str) -> Subject | None:
    if noun in ("chord", "triad") or not (parts := _SCALE.fullmatch(text)):
        return None
    tonic, name = _symbol(parts[1] or ""), mode_name(parts[2])
    may_be_a_chord = name in ("diminished", "altered") or (tonic and name in ("major", "minor"))
    if name not in SCALES or (may_be_a_chord and not noun):
        return None
    if tonic and tonic.kind is MentionKind.NOTE:
        return _scale_on(tonic.root, name)
    return None if parts[1] else _scale_on(None, name)


def _chord(text: str, noun: str) -> Subject | None:
    name = given = _symbol(text)
    if not given and noun in ("chord", "triad"):  # without the noun, "a minor seventh" is a dyad
        name = _symbol(f"C {text}")
    if not name or not (given or name.root == Note("C")):
        return None
    scale = _scale_on(name.root, "minor" if name.value == "m" else "major")
    if noun in ("scale", "mode"):
        return scale if name.kind is MentionKind.KEY else None
    sets = tuple(map(pitches_of, name.spelled.spellings))
    if name.kind is MentionKind.KEY and not (noun or name.is_symbol):  # "A minor" may be either
        return Subject("chord", name.root, sets + scale.sets, scale.from_tonic)
    return Subject("chord", given and given.root, sets if given else _on_any_root(*sets))


def _set(text: str) -> Subject | None:
    if is_forte_name(text) and (prime := parse_set(text)):
        return Subject("set", None, _on_any_root(prime, inverted(prime)))
    # "13" may be a chord's suffix, and what is in angle brackets a vector.
    is_listed = text[0] in "[{(" or (text[0].isalnum() and len(re.split("[-, ]+", text)) > 2)
    mask = is_listed and (mask_of(written_numbers(text) or ()) or parse_set(text))
    return Subject("set", None, (mask,)) if mask else None
