"""Patterns: texts in which what varies from run to run is replaced by a mask that names it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from functools import cache
from itertools import chain, groupby, takewhile

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = (
    r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{4}"
    rf"|\d\d? {_MONTH} \d{{4}}|{_MONTH} +\d\d?(?:,? \d{{4}})?)"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s[AP]M)?(?:Z| ?[+-]\d\d:\d\d)?"
_GUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
#: A timestamp is one token, as its day will change too, though only its second is seen to.
_TIME = rf"{_DATE}(?:(?:T|,? | at ){_CLOCK})?|{_CLOCK}"
_NUMBER = r"\d++(?:[.,]\d++)*+"
_TOKEN = re.compile(rf"{_GUID}|{_TIME}|{_NUMBER}(?=(?:[mµn]?s)?\b)|\w+|.")
#: The masks for one token, the narrowest first.
_KINDS = {
    "⟦time⟧": re.compile(_TIME),
    "⟦number⟧": re.compile(_NUMBER),
    "⟦id⟧": re.compile(rf"{_GUID}|[0-9a-fA-F]{{8,}}"),
    "⟦word⟧": _TOKEN,
}
_WORD, _TEXT, _LINES = "⟦word⟧", "⟦text⟧", "⟦lines⟧"
_SHUFFLED, _MOVING = "⟦in any order: ", "⟦on any line⟧ "
_MASK = re.compile("(⟦[^⟧]*⟧)")
#: A list in hash order is taken to reach from one of these to the next.
_LIST_ENDS = frozenset(":[]")


def _lines(text: str) -> list[str]:
    """Without the signs that only a mask may have."""
    return text.replace("⟦", "〚").replace("⟧", "〛").split("\n")


def _bag(tokens: Sequence[str]) -> str:
    return f"{_SHUFFLED}{' '.join(sorted(filter(str.strip, tokens)))}⟧"


def _is_one(values: Sequence[object]) -> bool:
    return all(value == values[0] for value in values)


@cache
def _today() -> tuple[str, ...]:
    days = (date.today(), datetime.now(UTC).date())
    forms = ("%Y-%m-%d", "%m/%d/%Y", "%d %B %Y")
    return tuple({day.strftime(form) for day in days for form in forms})


def tells_the_day(text: str) -> bool:
    """Today's date varies, though no two runs in a row can show it."""
    return any(day in text for day in _today())


def _token_pattern(tokens: Sequence[str]) -> str:
    if _is_one(tokens) and not tells_the_day(tokens[0]):
        return tokens[0]
    return next(mask for mask, kind in _KINDS.items() if all(map(kind.fullmatch, tokens)))


def _ends(
    samples: Sequence[list[str]], is_alike: Callable[[Sequence[str]], bool]
) -> tuple[Sequence[Sequence[str]], Sequence[Sequence[str]]]:
    """The columns of items that are alike, from the start and from the end."""
    head = list(takewhile(is_alike, zip(*samples, strict=False)))
    rests = (reversed(sample[len(head) :]) for sample in samples)
    return head, [*takewhile(is_alike, zip(*rests, strict=False))][::-1]


def _merged(
    samples: Sequence[list[str]], merge: Callable[[Sequence[str]], str], gap: str
) -> list[str]:
    """Item by item, or with a gap in the middle if their numbers differ."""
    if _is_one([len(sample) for sample in samples]):
        return list(map(merge, zip(*samples, strict=True)))
    head, tail = _ends(samples, lambda items: not re.search(f"{_WORD}|{_TEXT}", merge(items)))
    return [*map(merge, head), gap, *map(merge, tail)]


def _line_pattern(lines: Sequence[str]) -> str:
    if _is_one(lines) and not tells_the_day(lines[0]):
        return lines[0]
    samples = [_TOKEN.findall(line) for line in lines]
    if _is_one(lines) or not _is_one([sorted(sample) for sample in samples]):
        return "".join(_merged(samples, _token_pattern, _TEXT))
    tokens, (head, tail) = samples[0], _ends(samples, _is_one)
    start, stop = len(head), len(tokens) - len(tail)
    ends = _LIST_ENDS - {*tokens[start:stop]}
    start = max((n + 1 for n in range(start) if tokens[n] in ends), default=0)
    stop = next((n for n in range(stop, len(tokens)) if tokens[n] in ends), len(tokens))
    return "".join([*tokens[:start], _bag(tokens[start:stop]), *tokens[stop:]])


def _moving(samples: Sequence[list[str]]) -> set[str]:
    """The lines of each paragraph whose order varies."""
    counts = list(map(Counter, samples))
    shared = {line for line in counts[0] if line and _is_one([c[line] for c in counts])}
    orders = zip(*([line for line in sample if line in shared] for sample in samples), strict=True)
    moved = {lines[0] for lines in orders if not _is_one(lines)}
    paragraphs = (set(lines) for _, lines in groupby(samples[0], bool))
    return shared.intersection(chain.from_iterable(p for p in paragraphs if p & moved))


def pattern_of(texts: Sequence[str]) -> str | None:
    """What these texts of one answer have in common; None if nothing in it varies."""
    if _is_one(texts) and not tells_the_day(texts[0]):
        return None
    samples = list(map(_lines, dict.fromkeys(texts)))
    moving = _moving(samples)
    fixed = [[line for line in sample if line not in moving] for sample in samples]
    moved = sorted(_MOVING + line for line in samples[0] if line in moving)
    pattern = "\n".join([*_merged(fixed, _line_pattern, _LINES), *moved])
    return pattern if "⟦" in pattern else None


def is_shuffled(old: str, new: str) -> bool:
    return len(old) == len(new) and sorted(old) == sorted(new)


def masks_in(pattern: str) -> list[str]:
    return [mask.strip("⟦⟧").partition(":")[0] for mask in _MASK.findall(pattern)]


def _line_fits(pattern: str, line: str) -> bool:
    if "⟦" not in pattern:
        return pattern == line
    parts = _MASK.split(pattern)
    masks = (f"(?>{_KINDS[m].pattern})" if m in _KINDS else "(.*)" for m in parts[1::2])
    if len(gaps := [mask for mask in parts[1::2] if mask not in _KINDS]) > 1:
        return False  # no pattern of ours, and slow to match
    pairs = zip(map(re.escape, parts[::2]), [*masks, ""], strict=True)
    found = re.fullmatch("".join(chain.from_iterable(pairs)), line)
    return bool(found and (not gaps or gaps[0] in (_TEXT, _bag(_TOKEN.findall(found[1])))))


def fits(pattern: str, text: str) -> bool:
    wanted, lines = pattern.split("\n"), _lines(text)
    moving = Counter(line.removeprefix(_MOVING) for line in wanted if line.startswith(_MOVING))
    if moving != Counter(line for line in lines if line in moving):
        return False
    wanted = [line for line in wanted if not line.startswith(_MOVING)]
    lines = [line for line in lines if line not in moving]
    if _LINES in wanted and len(lines) >= len(wanted) - 1:
        gap = wanted.index(_LINES)
        del wanted[gap], lines[gap : gap + len(lines) - len(wanted)]
    return len(wanted) == len(lines) and all(map(_line_fits, wanted, lines))
