"""The symptoms of the outside-note skill's catalogued defects."""

import re
from collections.abc import Callable, Iterator

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.outside_note.answers import EVERYDAY, has_pitches, spells
from ga_conformance.packs.outside_note.prompts import OVER, Asked
from ga_conformance.theory.notes import parse_notes
from ga_conformance.theory.scanner import Mention, scan
from ga_conformance.theory.scanner.outline import MARK

_SIGN_IN_WORDS = "(?<=^.)[ -]?(?:sharp|flat|double)"
_BLANK_BEFORE_A_QUALITY = " (?!(?<=^. )(?:sharp|flat))"
#: Punctuation, the o of Co7, and the rest of a word that is not the usual one for its quality.
_UNUSUAL_PART = (
    r"-(?!sh|fl)|[(/,^∆△−º]|(?<! m..)o|(?<!s)h|(?<! )(?<!^)dom|no\d|(?<=m)[ai](?=\d|$|ni)"
)


def _stops_at(pattern: str, in_notes: bool = False) -> Callable[[Asked, str], list[Asked]]:
    """A name is read only as far as the pattern."""

    def cut(name: Mention | str | None) -> list[Mention]:
        if not isinstance(name, Mention):
            return []
        ends = (found.start() for found in re.finditer(pattern, name.text, re.I))
        read = (short for end in ends for short in scan(name.text[0].upper() + name.text[1:end]))
        return [short for short in read if short.root and short.spelled != name.spelled]

    def readings(asked: Asked, _: str) -> list[Asked]:
        notes = [asked.note, *cut(asked.note)] if in_notes else [asked.note]
        chords = [asked.chord, *cut(asked.chord)]
        return [Asked(note, chord) for note in notes for chord in chords]

    return readings


def _quality(asked: Asked) -> str:
    return asked.chord.written(asked.chord.quality).strip() if asked.chord else ""


def _delta_as_triad(asked: Asked, _: str) -> list[Asked]:
    return [asked._replace(as_triad=True)] if _quality(asked) == "Δ7" else []


def _unknown_as_triad(asked: Asked, _: str) -> list[Asked]:
    """A rare chord, or an everyday one under a rare sign."""
    is_rare = asked.chord and not EVERYDAY.fullmatch(asked.chord.spelled.suffix)
    is_unknown = is_rare or _quality(asked).lower() in ("°", "δ", "aug7", "+7")
    return [asked._replace(as_triad=True)] if is_unknown else []


def _as_minor(asked: Asked, _: str) -> Iterator[Asked]:
    if asked.chord and re.fullmatch("M(?:6|9|11|13|7b5)", quality := _quality(asked)):
        yield asked._replace(chord=asked.chord._replace(value=quality.lower()))


def _article_as_note(asked: Asked, prompt: str) -> Iterator[Asked]:
    if prompt.split().count("A") > sum(name.text.split()[0] == "A" for name in scan(prompt)):
        yield asked._replace(note=scan("A")[0])


def _word_as_chord(asked: Asked, prompt: str) -> Iterator[Asked]:
    """The root of "A diminished" is passed over as an article, and "a minor chord" is on A."""
    words = "chord|dom|dim|flat" if asked.chord else "chord|dom|dim|a m"
    for word in re.findall(rf"(?i){OVER}({words})", " ".join(prompt.split())):
        yield asked._replace(chord=scan(word[0].upper())[0])


def _in_another_case(asked: Asked, _: str) -> bool:
    return isinstance(asked.note, Mention) and bool(re.match("[a-g]|.B", asked.note.text))


def _is_unusual(_: Asked, prompt: str) -> bool:
    return not kit.question_outline(prompt).has(rf"(?:{MARK}|\bthe ).*{OVER}{MARK}")


def _from_twelve_names(asked: Asked, cells: Cells) -> Cells:
    """The right pitches, with the black keys all as sharps or all as flats."""
    names = cells.get("spelling")
    if asked.heard and spells(names, asked.heard):
        return {}
    is_plain = any(all(0 <= n.fifths - low < 12 for n in parse_notes(names)) for low in (-1, -6))
    return {"spelling": names} if is_plain and has_pitches(names, asked.heard) else {}


def _refused_instead(defect: kit.Misreads[Asked]) -> kit.Declines[Asked]:
    """To decline what was misread is no fix, and no new fault either."""
    return kit.Declines(defect.id, lambda asked, prompt: {*defect.take(asked, prompt)} - {asked})


_MISREADINGS = [
    kit.Misreads("outside-note-word-as-chord", _word_as_chord),
    kit.Misreads("outside-note-sign-unread", _stops_at("(?<![(,])[♯♭𝄪𝄫]", in_notes=True)),
    kit.Misreads("outside-note-accidental-word-unread", _stops_at(_SIGN_IN_WORDS, in_notes=True)),
    kit.Misreads("outside-note-quality-word-dropped", _stops_at(_BLANK_BEFORE_A_QUALITY)),
    kit.Misreads("outside-note-symbol-cut-short", _stops_at(_UNUSUAL_PART)),
    kit.Misreads("outside-note-article-as-note", _article_as_note),
    kit.Misreads("outside-note-capital-m-as-minor", _as_minor),
    kit.Misreads("outside-note-delta-as-triad", _delta_as_triad),
    kit.Misreads("outside-note-unknown-as-triad", _unknown_as_triad),
]
SYMPTOMS: kit.Symptoms[Asked] = [
    *_MISREADINGS,
    *map(_refused_instead, _MISREADINGS),
    kit.Declines("outside-note-case-declined", _in_another_case),
    kit.Declines("outside-note-degree-declined", lambda a, _: isinstance(a.note, str)),
    kit.Declines("outside-note-phrasings-declined", _is_unusual),
    kit.Garbles("outside-note-misspelt", _from_twelve_names),
]
