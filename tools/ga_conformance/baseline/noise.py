"""The fixed rules for what varies in any program's text: GUIDs, timestamps and durations.

Music is full of things that look like these: 10:12:15 is a minor triad, and a delay is set to
375 ms. So a form that could be music is masked only beside words that show it is not. A rule that
is too narrow costs the user a declared mask, while one that is too wide hides a wrong answer.
"""

import re
from functools import lru_cache

_HEX = "[0-9a-f]"
#: Thirty-two signs may also be a rhythm in digits, or a run of notes such as C4D4E4.
_PLAIN_GUID = rf"(?!\d{{32}}|(?:[a-f][2-7]?)++(?!{_HEX})){_HEX}{{32}}"
_GUID = (
    rf"(?<![0-9a-z])(?:{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}|{_PLAIN_GUID})(?![0-9a-z])"
    rf"|\{{0x{_HEX}{{8}}(?:,0x{_HEX}{{4}}){{2}},\{{0x{_HEX}{{2}}(?:,0x{_HEX}{{2}}){{7}}\}}\}}"
)

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_WEEKDAY = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? "
_DATE = (
    rf"(?:{_WEEKDAY})?(?:\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{{4}}"
    rf"|\d\d? {_MONTH} \d{{4}}|{_MONTH} \d\d?,? \d{{4}})"
)
_ZONE = r"(?:Z| ?[+-]\d\d:?\d\d| UTC| GMT)"
_CLOCK = rf"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[AP]M)?{_ZONE}?"
_TIMESTAMP = (
    rf"\b(?:{_DATE}(?:T|,? | at ){_CLOCK}"
    rf"|{_WEEKDAY}{_MONTH} +\d\d? {_CLOCK} \d{{4}}"
    rf"|\d{{8}}T\d{{6}}Z?"
    rf"|(?=\d\d?:\d\d:\d\d(?:\.\d{{3}}|\s?[AP]M|{_ZONE})){_CLOCK})(?!\w)"
)
_SAYS_WHEN = r"\b(?:generated|answered|as of|today|now|date|time|timestamp)(?: at| on| is)?:? "
_CLOCK_WITH_SECONDS = rf"(?=\d\d:\d\d:\d\d){_CLOCK}(?![\w:])"

#: A baseline of an earlier release may hold a mask in place of the number alone.
_NUMBER = r"(?:\d++(?:[.,]\d++)*+|⟦number⟧)"
_BRIEF = rf"{_NUMBER} ?(?:[mµμun]s|(?:milli|micro|nano)seconds?)\b"
_DURATION = rf"(?:{_BRIEF}|{_NUMBER} ?(?:s|secs?|seconds?)\b)"
_SAYS_HOW_LONG = (
    r"\b(?:took|elapsed(?: time)?|(?:response|processing|execution) time"
    r"|(?:answered|calculated|completed|computed|done|finished|found|generated|processed) in)"
)
_LABEL = r"(?:^|[(\[,;.|] ?)[*_]*(?:duration|latency|time)"

#: Each mask, with a pattern. The group `cue` is the words before it, which stay.
_RULES = [
    (mask, re.compile(rf"(?P<cue>{cue})(?:{value})", re.IGNORECASE | re.MULTILINE))
    for mask, cue, value in (
        ("⟦id⟧", "", _GUID),
        ("⟦time⟧", "", _TIMESTAMP),
        ("⟦time⟧", _SAYS_WHEN, rf"{_DATE}\b|{_CLOCK_WITH_SECONDS}"),
        ("⟦time⟧", r"\bat |\[", _CLOCK_WITH_SECONDS),
        ("⟦duration⟧", rf"(?:{_SAYS_HOW_LONG}|{_LABEL})[ :=*]+", _DURATION),
        ("⟦duration⟧", r'\belapsed_?(?:ms|milliseconds|seconds)"?[ :=]+', _NUMBER),
        ("⟦duration⟧", r"\bin ", _BRIEF),
        ("⟦duration⟧", r"[(\[]", rf"{_BRIEF}(?=[)\]][.*_]*$)"),
    )
]
#: Part of a GUID, a year, a clock or a duration. Few answers have one, and it is quick to look for.
_SIGN = re.compile(r"[0-9⟧](?i:[0-9a-f]{3}|:\d\d|x| ?(?:[mµμun]?s\b|sec|milli|micro|nano))")


@lru_cache(maxsize=4)  # a changed text and the accepted one are each masked several times in a row
def without_noise(text: str) -> str:
    """The text with a mask in place of each GUID, timestamp and duration."""
    if _SIGN.search(text) or "elapsed" in text.lower():
        for mask, rule in _RULES:
            text = rule.sub(rf"\g<cue>{mask}", text)
    return text
