"""What a prompt asks about a capo."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK, Outline
from ga_conformance.theory.scanner.words import COUNT, ORDINAL, number


class Asked(NamedTuple):
    """What is given. The parts that are None are asked for."""

    fret: int | None = None
    shape: Mention | None = None
    sounds: Mention | None = None

    @property
    def given(self) -> Mention | None:
        """The one chord or key that is given with a fret."""
        return None if self.fret is None else self.sounds or self.shape

    def with_given(self, name: Mention) -> "Asked":
        return Asked(self.fret, self.shape and name, self.sounds and name)


_ROMAN = "i ii iii iv v vi vii viii ix x xi xii".split()
_FRET = (
    rf"\b(?:capo(?:'?e?d)?|fret)(?::| [=|])? ?(?:(?:is|on|at|to|in|the|fret|position|number) )*"
    rf"#?(?P<after>{ORDINAL}|{COUNT})\b(?![.,][0-9]| (?:semitone|half|frets|string))"
    rf"|\b(?P<before>{ORDINAL})[ -]fret\b"
    rf"|\bcapo (?P<roman>{'|'.join(_ROMAN[1:])})\b"
    r"|\b(?:no|without(?: an?| the)?) capo\b"
)
#: Words after a chord that call it the shape.
SHAPE_AFTER = r"(?:[ -]chord)?[ -](?:shapes?|forms?|fingerings?|grips?)\b"
_SOUND_BEFORE = (
    r"\b(?:(?:to|must|should|that) sounds? (?:in|as|like)|to (?:get|hear|match)"
    r"|(?:sounding|concert|actual|real) (?:key|chord)(?: is| of|:)?"
    r"|sings? in|(?:want|need) to play in) (?:an? |the key of )?"
)
_ASKS_SHAPE = (
    r"\b(?:what|which)(?: (?:chord|open|is|the))* (?:shapes?|fingering|form)\b|what's the shape"
    r"|\b(?:what|which)(?: chords?| key)? (?:do|should|must|would) (?:i|we) (?:play|finger|use)"
    r"|\b(?:what|which)(?: chords?)? to play|\bshapes? for\b|\bhow (?:do i|to) play|, shapes?\W*$"
)
_ASKS_SOUND = (
    r"\bsound(?:s|ing)?\b|\bhear|\b(?:concert|actual|real|resulting) (?:key|chord|pitch)"
    r"|\b(?:what|which) (?:key|chord) (?:am i|is (?:it|that|this))|\bbecomes?\b|\bis what\b"
)
_SONG_KEY = rf"\b(?:(?:song|tune|piece|track)(?:'s| is)?(?: in)?|key(?: is| of|:)?) {MARK}"
_ASKS_FRET = r"\bwhere\b|\b(?:what|which|best) (?:capo|fret)\b|\bcapo (?:position|placement)"
_WORDS = kit.Vocabulary(
    _FRET,
    r"capo(?: position| placement)?|fret|where|put|place|go(?:es)?",
    r"song|(?:the|a|this|my) tune|piece|track|key|(?:open )?(?:chord|shape|form|fingering|grip)s?",
    r"play(?:ing)?|finger|strum|use|using|sound(?:s|ing)?(?: like| as)?|hear|match|becomes?|get",
    r"(?:concert|actual|real|resulting)(?: pitch)?|if|when|at|should|must|would|will|want|need",
    r"am|'m|we|my|best|sings?|in an? (?:band|choir|hurry)|in (?:flats|sharps)",
)


def frets_in(text: str) -> list[int]:
    """Each once. No capo is fret 0."""
    frets = (
        _ROMAN.index(f["roman"]) + 1 if f["roman"] else number(f["after"] or f["before"] or "0")
        for f in re.finditer(_FRET, text)
    )
    return list(dict.fromkeys(frets))


def asked(prompt: str) -> Asked | None:
    outline = kit.question_outline(prompt)
    frets = frets_in(outline.text)
    if not outline.has("capo") or len(frets) > 1 or not _WORDS.covers(outline.text):
        return None
    if any(name.kind is MentionKind.MODE for name in outline.names):
        return None
    shapes = outline.named(f"({MARK}){SHAPE_AFTER}")
    if not frets:
        return _position(outline, shapes) if outline.has(_ASKS_FRET) else None
    if len({name.meaning for name in outline.names}) != 1:
        return None
    is_shape = True if shapes else _is_the_shape(outline)
    if is_shape is None:
        return None
    given = outline.names[0]
    return Asked(frets[0], shape=given) if is_shape else Asked(frets[0], sounds=given)


def _is_the_shape(outline: Outline) -> bool | None:
    """Whether the one chord or key that is given is fingered, or heard."""
    if outline.has(_SOUND_BEFORE + MARK):
        return False
    asks_shape, asks_sound = outline.has(_ASKS_SHAPE), outline.has(_ASKS_SOUND)
    if asks_shape != asks_sound:
        return asks_sound
    if outline.has(rf"\bsounds (?:in|as|like) (?:an? )?{MARK}"):
        return False
    if asks_shape:
        return None
    if outline.has(_SONG_KEY):
        return False
    return True if outline.has(rf"\b(?:play|playing|finger|strum) (?:an? )?{MARK}") else None


def _position(outline: Outline, shapes: list[Mention]) -> Asked | None:
    heard = list(outline.names)
    for shape in shapes:
        heard.remove(shape)
    if len(heard) != 1 or len(shapes) > 1:
        return None
    return Asked(None, shapes[0] if shapes else None, heard[0])
