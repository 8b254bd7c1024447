"""The frets that a prompt or an answer puts the capo on."""

import re

from ga_conformance.theory.scanner.words import COUNT, ORDINAL, number

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii".split()
FRET = (
    rf"\b(?:capo(?:'?e?d)?|fret)(?::| [=|])? ?(?:(?:is|on|at|to|in|the|fret|position|number) )*"
    rf"#?(?P<after>{ORDINAL}|{COUNT})\b(?![.,][0-9]| (?:semitone|half|frets|string))"
    rf"|\b(?P<before>{ORDINAL})[ -]fret\b"
    rf"|\bcapo (?P<roman>{'|'.join(_ROMAN[1:])})\b"
    r"|\b(?:no|without(?: an?| the)?) capo\b"
)


def frets_in(text: str) -> list[int]:
    """Each once. No capo is fret 0."""
    frets = (
        _ROMAN.index(f["roman"]) + 1 if f["roman"] else number(f["after"] or f["before"] or "0")
        for f in re.finditer(FRET, text)
    )
    return list(dict.fromkeys(frets))
