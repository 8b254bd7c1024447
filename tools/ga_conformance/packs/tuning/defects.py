"""The symptoms of the tuning skill's catalogued defects."""

import re
from collections.abc import Iterator

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.tuning import prompts
from ga_conformance.packs.tuning.prompts import Asked
from ga_conformance.packs.tuning.tunings import TUNINGS, offsets_of
from ga_conformance.theory.notes import Note

_SIGN, _WORD = "[#♯♭]", "(?i)[ -]?(?:sharp|flat)"


def _overlooks(defect: str, pattern: str, by_name: bool) -> kit.Misreads[Asked]:
    def take(asked: Asked, _: str) -> list[Asked]:
        other = prompts.asked("the " + re.sub(pattern, "", asked.written))
        return [other] if other and asked.by_name == by_name else []

    return kit.Misreads(defect, take)


def _declines(defect: str, pattern: str, by_name: bool) -> kit.Declines[Asked]:
    return kit.Declines(defect, lambda a, _: a.by_name == by_name and re.search(pattern, a.written))


def _article_as_note(asked: Asked, prompt: str) -> Iterator[Asked]:
    if not asked.by_name and re.search(r"(?i)\ba\s+(?:[h-z]|(?:[a-g]\S?\W+){5}[a-g]\b)", prompt):
        yield asked._replace(ways=[(Note("A"), *asked.ways[0][:5])])


def _unmeasured(asked: Asked, _: Cells) -> Cells:
    if not asked.ways:
        return {}
    pairs = zip(asked.ways[0], offsets_of(asked.ways[0]), strict=True)
    offsets = [None if str(note) in ("Cb", "Fb", "E#", "B#") else by for note, by in pairs]
    return {"offsets": offsets} if None in offsets else {}


_SPELLINGS = [one.strings for one in TUNINGS if one.is_offered]
SYMPTOMS: kit.Symptoms[Asked] = [
    _overlooks("tuning-accidental-dropped", _SIGN, by_name=False),
    _overlooks("tuning-name-sign-dropped", _SIGN, by_name=True),
    _overlooks("tuning-words-unread", _WORD, by_name=False),
    _overlooks("tuning-words-unread", _WORD, by_name=True),
    _overlooks("tuning-minor-as-major", "(?i)[ -]min(?:or)?|(?<=[a-g#♯♭])m$", by_name=True),
    _overlooks("tuning-double-ignored", "(?i)double[ -](?=drop[ -]?c)", by_name=True),
    kit.Misreads("tuning-article-as-note", _article_as_note),
    _declines("tuning-words-unread", _WORD, by_name=True),
    _declines("tuning-name-declined", "(?i)[#♯♭]|sharp|dropped|^down|tone|full|[dg]maj", True),
    kit.Declines("tuning-name-declined", lambda a, prompt: a.by_name and a.written not in prompt),
    _declines("tuning-notes-declined", r"^[\w#♯♭]+$|[A-G]B", by_name=False),
    kit.Garbles(
        "tuning-enharmonic-unnamed",
        lambda a, _: {} if a.by_name or a.ways[0] in _SPELLINGS else {"name": None},
    ),
    kit.Garbles("tuning-offset-unknown", _unmeasured),
]
