"""The symptoms of the vector skill's catalogued defects."""

import re
from collections.abc import Callable, Iterable

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.vector.answers import right
from ga_conformance.packs.vector.prompts import Subject, named
from ga_conformance.theory.scanner.words import CHURCH_MODES
from ga_conformance.theory.set_notation import written_numbers
from ga_conformance.theory.sets import AGGREGATE

#: The suffixes that GA builds a chord from.
BUILT = (
    "",
    *"maj m min dim aug sus sus2 sus4 6 m6 7 maj7 m7 min7 m7b5 min7b5 dim7 9 maj9 m9".split(),
)
_UNKNOWN_SCALE = (
    r"diminished|octatonic|altered|bebop dominant|whole-tone|(?<![a-z]{3})m(?:in)?\s+scale"
)


def _misreads(defect: str, phrases: Callable[[Subject], Iterable[str]]) -> kit.Misreads[Subject]:
    return kit.Misreads(defect, lambda asked, _: filter(None, map(named, phrases(asked))))


def _words(asked: Subject) -> list[str]:
    """Those of a name that opens with a note."""
    is_spelt = not asked.article and (asked.root or asked.kind == "set")
    return re.split("(?i),? |,(?![^(]*[)])|-(?=sharp|flat)", asked.written) if is_spelt else []


def _first_word(asked: Subject) -> list[str]:
    return _words(asked)[:1] if _words(asked)[1:] or asked.kind == "scale" else []


def _suffix(asked: Subject) -> str | None:
    """Of a chord symbol that GA reads to its end: one short word at most, and then numbers."""
    suffix = asked.written[1:].lower().replace("♭", "b").replace("♯", "#").lstrip("#b")
    is_plain = suffix.rstrip("#b0123456789") in (*BUILT, "add", "dom")
    is_whole = asked.kind == "chord" and is_plain and asked.written[-1].isalnum()
    return suffix if is_whole and _words(asked) else None


def _is_unread(asked: Subject) -> bool:
    return asked.kind == "chord" and len(_words(asked)) == 1 and _suffix(asked) is None


def _cut_at_a_sign(asked: Subject) -> list[str]:
    edges = re.finditer(r"\b(?=.)", asked.written) if _is_unread(asked) else ()
    return [asked.written[: edge.start()] for edge in edges]


def _scale_in(kind: str) -> Callable[[Subject], list[str]]:
    """The first word of a name that is a scale by itself."""
    modes = "|".join(("major", *CHURCH_MODES))
    word = rf"(?i)\b(?<!harmonic )(?<!melodic )(?<!natural )minor|\b(?:{modes})\b"
    return lambda asked: re.findall(word, asked.written)[:1] if asked.kind == kind else []


def _numbers_in_range(asked: Subject) -> list[str]:
    numbers = written_numbers(asked.written) if asked.kind == "set" else None
    return [str([number for number in numbers if number < 12])] if numbers else []


def _built_as(symbol: str) -> Cells:
    return right(chord).cells if (chord := named(symbol)) else {}


def _as_a_major_triad(asked: Subject, _: Cells) -> Cells:
    return {} if _suffix(asked) in (None, *BUILT) else _built_as(str(asked.root))


def _capital_m_as_minor(asked: Subject, _: Cells) -> Cells:
    is_capital = _suffix(asked) and re.search("M(?![A-Za-z])", asked.written)
    return _built_as(f"{asked.root}{_suffix(asked)}") if is_capital else {}


def _overflow(asked: Subject, _: Cells) -> Cells:
    return {"vector": [1, 1, 1, 1, 0, 6]} if AGGREGATE in asked.sets else {}


def _declines(defect: str, kinds: str, pattern: str) -> kit.Declines[Subject]:
    return kit.Declines(defect, lambda a, p: a.kind in kinds and re.search(f"(?i){pattern}", p))


def _is_another_notation(asked: Subject, _: str) -> bool:
    return asked.kind == "set" and not re.fullmatch(r"[\[{(][\d ]*,[\d, ]*.", asked.written)


SYMPTOMS: kit.Symptoms[Subject] = [
    _misreads("vector-article-as-chord", lambda a: ["A"] if a.article == "a" else []),
    _misreads("vector-words-unread", _first_word),
    _misreads("vector-symbol-cut-short", _cut_at_a_sign),
    _misreads("vector-chord-as-scale", _scale_in("chord")),
    _misreads("vector-scale-cut-short", _scale_in("scale")),
    _misreads("vector-number-dropped", _numbers_in_range),
    kit.Garbles("vector-unknown-as-major", _as_a_major_triad),
    kit.Garbles("vector-capital-m-as-minor", _capital_m_as_minor),
    kit.Garbles("vector-aggregate", _overflow),
    _declines("vector-examples-declined", "chord scale", r"tritones\s+does|interval\s+content"),
    _declines("vector-scale-declined", "scale", _UNKNOWN_SCALE),
    _declines("vector-spaces-unread", "scale", r"\w\s\s+(?:minor|tone|scale)"),
    kit.Declines("vector-article-declined", lambda a, _: a.kind == "chord" and not _words(a)),
    # A refusal in place of the false triad is no fix, and no regression either.
    kit.Declines("vector-unknown-as-major", lambda a, _: _as_a_major_triad(a, {})),
    kit.Declines("vector-symbol-declined", lambda a, _: _is_unread(a)),
    kit.Declines("vector-root-declined", lambda a, _: a.root and not -7 < a.root.fifths < 11),
    kit.Declines("vector-notation-declined", _is_another_notation),
]
