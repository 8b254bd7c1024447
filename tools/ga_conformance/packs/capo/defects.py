"""The symptoms of the capo skill's catalogued defects."""

from collections.abc import Iterator

from ga_conformance.packs import kit
from ga_conformance.packs.capo.prompts import Asked
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK
from ga_conformance.theory.scanner.words import ORDINAL


def _article_as_key(asked: Asked, prompt: str) -> Iterator[Asked]:
    if asked.given and kit.question_outline(prompt).has(r"\bin a\b"):
        yield Asked(asked.fret, sounds=Mention(MentionKind.NOTE, 0, 1, "A", root=Note("A")))


def _without_its_word(asked: Asked, _: str) -> Iterator[Asked]:
    if (name := asked.given) and name.accidental_style == "word":
        yield asked.with_given(name.natural._replace(value=None))


def _without_its_sign(asked: Asked, _: str) -> Iterator[Asked]:
    """The letter b is safe, and so is any sign that "major" or "minor" follows."""
    if (name := asked.given) and name.kind is MentionKind.NOTE and name.text[-1] in "#♯♭":
        yield asked.with_given(name.natural)


def _without_its_quality(asked: Asked, _: str) -> Iterator[Asked]:
    """Reading stops after a sign, where it would give up after a letter."""
    name = asked.sounds and asked.given
    if name and name.is_symbol and name.accidental_style in ("ascii", "sign"):
        yield asked.with_given(name._replace(value=None))


def _turned(asked: Asked, prompt: str) -> Iterator[Asked]:
    if asked.given and kit.question_outline(prompt).has(rf"\b(?:in|key|key is|key of) {MARK}"):
        yield Asked(asked.fret, sounds=asked.given)


def _is_unusual(asked: Asked, prompt: str) -> bool:
    if not (name := asked.given) or asked.shape:
        return bool(name and name.kind is MentionKind.CHORD)
    return name.is_symbol or kit.question_outline(prompt).has(rf"\bfor {MARK}")


def _has_quality_words(asked: Asked, _: str) -> bool:
    if not (name := asked.shape and asked.given):
        return False
    quality = name.written(name.quality)
    return quality.startswith(" ") or (name.kind is MentionKind.KEY and quality != "m")


def _has_the_fret_in_words(asked: Asked, prompt: str) -> bool:
    is_worded = kit.question_outline(prompt).has(rf"\b(?:on|at) fret\b|\b(?:{ORDINAL})[ -]fret\b")
    return bool(asked.given and is_worded)


SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("capo-article-as-key", _article_as_key),
    kit.Misreads("capo-words-unread", _without_its_word),
    kit.Misreads("capo-accidental-dropped", _without_its_sign),
    kit.Misreads("capo-phrasings-declined", _without_its_quality),
    kit.Misreads("capo-wrong-direction", _turned),
    kit.Declines("capo-position-declined", lambda a, _: not a.given),
    kit.Declines("capo-phrasings-declined", _is_unusual),
    kit.Declines("capo-c-flat-declined", lambda a, _: a.given and a.given.note == Note("C", -1)),
    kit.Declines("capo-words-unread", lambda a, p: a.shape and any(_without_its_word(a, p))),
    kit.Declines("capo-shape-words-declined", _has_quality_words),
    kit.Declines("capo-fret-words-declined", _has_the_fret_in_words),
    kit.Garbles("capo-odd-spelling", lambda a, _: {"oddly_spelt": True}),
]
