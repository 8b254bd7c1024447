"""The symptoms of the interval skill's catalogued defects."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.intervals.names import long_name
from ga_conformance.packs.intervals.prompts import Asked, Between
from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scanner.outline import MARK


def _upwards(asked: Asked, _: str) -> Iterator[Asked]:
    if isinstance(asked, Between) and asked.descending:
        yield Between(asked.upper, asked.lower, False, False)


def _without(style: str, asked: Asked, _: str) -> Iterator[Asked]:
    if isinstance(asked, Between):
        each = ((n, n.natural if n.accidental_style == style else n) for n in asked[:2])
        yield from (asked._replace(lower=low, upper=high) for low, high in product(*each))


def _without_the_last_sharp(asked: Asked, _: str) -> Iterator[Asked]:
    if isinstance(asked, Between) and asked.upper.text.endswith("#"):
        yield asked._replace(upper=asked.upper.natural)


def _has_one_note_beside_another(asked: Asked, prompt: str) -> bool:
    is_placed = kit.question_outline(prompt).has(rf"{MARK} (?:above|below) {MARK}")
    return isinstance(asked, Between) and is_placed


def _abbreviated(asked: Asked, _: Cells) -> Cells:
    if isinstance(asked, Between) and len(asked.interval.quality) > 1:
        return {"long_name": long_name(str(asked.interval), abbreviated=True)}
    return {}


def _as_plain(wraps: bool, asked: Asked, _: Cells) -> Cells:
    """Perfect or major: for one that leaves the octave, or else one with a triple quality."""
    if not isinstance(asked, Between) or wraps == (0 <= asked.interval.semitones < 12):
        return {}
    size = asked.interval.number
    plain = Interval.parse(f"P{size}") or Interval.parse(f"M{size}")
    if plain is None or not (wraps or len(asked.interval.quality) > 2):
        return {}
    return {"name": str(plain), "semitones": plain.semitones, "long_name": long_name(str(plain))}


SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("interval-direction-ignored", _upwards),
    kit.Misreads("interval-signs-unread", partial(_without, "sign")),
    kit.Misreads("interval-words-unread", partial(_without, "word")),
    kit.Misreads("interval-sharp-dropped", _without_the_last_sharp),
    kit.Declines("interval-signs-unread", lambda a, p: len({*_without("sign", a, p)}) > 1),
    kit.Declines("interval-words-unread", lambda a, p: len({*_without("word", a, p)}) > 1),
    kit.Declines("interval-examples-declined", lambda a, _: not isinstance(a, Between)),
    kit.Declines("interval-above-declined", _has_one_note_beside_another),
    kit.Garbles("interval-quality-abbreviated", _abbreviated),
    kit.Garbles("interval-octave-wrap", partial(_as_plain, True)),
    kit.Garbles("interval-triple-quality", partial(_as_plain, False)),
]
