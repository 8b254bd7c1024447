"""The symptoms of the voice-leading skill's catalogued defects."""

import re
from collections.abc import Iterator

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.voice_leading.answers import has_sets
from ga_conformance.packs.voice_leading.motion import arrive, least, motion_of, voices_of
from ga_conformance.packs.voice_leading.prompts import FURTHER, SIGNS, Asked
from ga_conformance.packs.voice_leading.reader import NO_TIE
from ga_conformance.theory.scanner import Mention, scan

_BLANK = r"(?i) |-(?=flat|sharp)"


def _has_signs(name: Mention) -> bool:
    return name.written(name.quality).lower() in map(str.lower, (*SIGNS, "major", "minor"))


def _cut(asked: Asked, before: str) -> Iterator[Asked]:
    """With the last chord read only as far as a match."""
    for found in re.finditer(before, asked.last.text):
        for name in scan(asked.last.text[: found.start()]):
            yield from [asked._replace(last=name)] if name.chord else []


def _cut_symbol(asked: Asked, has_signs: bool) -> Iterator[Asked]:
    if _has_signs(asked.last) == has_signs:
        yield from _cut(asked, r"(?=[-+/(])(?!-[FfSs])|(?<=[#♯♭°])(?=\w)")


def _as_minor(asked: Asked, _: str) -> Iterator[Asked]:
    def lowered(name: Mention) -> Mention:
        quality = name.written(name.quality)
        return name._replace(value=quality.lower()) if re.fullmatch(r"M[0-9]*", quality) else name

    yield asked._replace(first=lowered(asked.first), last=lowered(asked.last))


def _article_as_chord(asked: Asked, _: str) -> list[Asked]:
    return [asked._replace(last=scan("A")[0])] if asked.link.endswith(" to a ") else []


def _is_missing(name: Mention) -> bool:
    return name.spelled.suffix in FURTHER or "dom" in name.text.lower()


def _root_doubled(asked: Asked, got: Cells) -> Cells:
    """The least motion if only a root may be doubled."""
    if not has_sets(asked, sets := got.get("sets", [])) or not (moves := got.get("moves")):
        return {}
    size, pairs = max(map(len, sets)), zip(sets, asked.chords, strict=True)
    voices = [sorted(own + [chord.root.pitch_class] * (size - len(own))) for own, chord in pairs]
    motion = least(*voices).motion
    is_same = voices == voices_of(moves) and motion == motion_of(moves) and arrive(moves)
    return {"motion": motion, "moves": moves} if is_same else {}


def _tie_denied(asked: Asked, got: Cells) -> Cells:
    return {"misstatements": [NO_TIE]} if has_sets(asked, got.get("sets")) else {}


def _misspelt(asked: Asked, got: Cells, for_b_flat: bool) -> Cells:
    """All in sharps or all in flats. It is for the root Bb if flats alone would have done."""
    names, written = (asked.first, asked.last), " ".join(got.get("spelling", ()))
    suits_flats = all(-7 < note.fifths < 6 for name in names for note in name.spelled.notes)
    has_b_flat = any(name.text.lower().startswith("bb") for name in names)
    is_for_b_flat = suits_flats and has_b_flat and "A#" in written
    is_ours = is_for_b_flat == for_b_flat and not ("#" in written and "b" in written)
    return {"spelling": got.get("spelling")} if is_ours else {}


SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("voice-leading-article-as-chord", _article_as_chord),
    kit.Misreads("voice-leading-words-unread", lambda a, _: _cut(a, _BLANK)),
    kit.Misreads("voice-leading-symbols-unread", lambda a, _: _cut_symbol(a, has_signs=True)),
    kit.Misreads("voice-leading-symbol-cut-short", lambda a, _: _cut_symbol(a, has_signs=False)),
    kit.Misreads("voice-leading-sign-dropped", lambda a, _: _cut(a, "(?=[#♯♭°]+$)")),
    kit.Misreads("voice-leading-capital-m-as-minor", _as_minor),
    kit.Declines(
        "voice-leading-words-unread", lambda a, _: re.search(_BLANK, a.first.text + a.last.text)
    ),
    kit.Declines("voice-leading-words-unread", lambda _, prompt: "minor7" in prompt),
    kit.Declines("voice-leading-symbols-unread", lambda a, _: any(map(_has_signs, a[:2]))),
    kit.Declines("voice-leading-chords-missing", lambda a, _: any(map(_is_missing, a[:2]))),
    kit.Declines("voice-leading-links-declined", lambda a, _: a.link in (" into ", " - ")),
    kit.Garbles("voice-leading-root-doubled", _root_doubled),
    kit.Garbles("voice-leading-ties-denied", _tie_denied),
    kit.Garbles("voice-leading-b-flat-in-sharps", lambda a, got: _misspelt(a, got, True)),
    kit.Garbles("voice-leading-one-spelling", lambda a, got: _misspelt(a, got, False)),
]
