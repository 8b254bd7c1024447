"""The tuning skill's text, as cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ga_conformance.pack_api.questions import UNREAD, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.kit import documents
from ga_conformance.packs.tuning import tunings
from ga_conformance.packs.tuning.tunings import JOINED, NAME, STANDARD, Strings, pitches
from ga_conformance.theory.scanner import scan
from ga_conformance.theory.scanner.groups import chords_in, note_lists
from ga_conformance.theory.scanner.words import COUNT, number
from ga_conformance.theory.sets import mask_of

_NO_NAME = (
    r"(?i)\b(?:unnamed|custom|unknown)|(?:n['’]t|\bnot?\b).*\b(?:match|name|know|recogni|table)"
)
_AGAINST_STANDARD = r"(?i)\b(?:from|to|with|against|than|vs\.?|versus) standard"
_HIGH_TO_LOW = r"(?i)\b(?:high(?:est)?\W+(?:to\W+)?low|1(?:st)? ?(?:to|→) ?6)"
_ROW = re.compile(r"(?i)(?:string:? )?([1-6])(?:st|nd|rd|th)?(?: string)?(?= ?[|:(=—])")
_SIZES = {"whole": 2, "full": 2, "tone": 2, "step": 2, "minor third": 3, "major third": 4}
_UNIT = f"(half|semitone|fret|{'|'.join(_SIZES)})"
_SUBJECT = r"(?i)\b(strings? [1-6](?:(?:,? and |, |[–-])[1-6])*\b|(?:every|each) string)"
#: Such a clause may measure from another tuning, or make an exception.
_UNSURE = rf"{kit.HEDGE}|\b(?:more|except|but|other|if|(?:open|drop)[ -][a-g]|[a-g]b? standard)\b"


def read(response: Response) -> Cells:
    document = documents.parse(response.text)
    lines = [line for block in document.prose for line in block.split("\n")]
    prose = [line for line in lines if not _ROW.match(line)]
    for titles, table in document.tables:
        lines += map(" | ".join, table if len(table) == 6 else zip(titles, *table, strict=True))
    found = sorted((row[1], line[row.end() :]) for line in lines if (row := _ROW.match(line)))
    rows = [row for _, row in reversed(found)] if [n for n, _ in found] == list("123456") else []
    lists, moves = _lists(prose)[:1] + _column(rows), list(map(_move, rows))
    names = _names(prose, lists)
    cells: dict[str, Any] = {"offsets": moves} if moves and UNREAD not in moves else {}
    cells |= {"name": names[0]} if names else {}
    false = []
    if kit.agreed("strings", list(map(pitches, lists))):
        cells["strings"], false = list(map(str, lists[0])), list(_false_claims(prose, lists[0]))
    if len({tuple(pitches(one)) for one in lists + _lists(response.evidence)}) > 1:
        false.append("two lists of strings that differ")
    if len({*names, *_names(response.evidence, lists)}) > 1:
        false.append("two names that differ")
    return cells | {MISSTATEMENTS: false}


def _names(lines: Sequence[str], lists: Sequence[Strings]) -> list[str | None]:
    """Those of the first sentence that names a tuning, or says that there is no name."""
    names: list[str | None] = []
    for sentence in re.split(r"[.;!] |\n", re.sub(_AGAINST_STANDARD, "", "\n".join(lines[:3]))):
        if not names and re.search(_NO_NAME, NAME.split(sentence)[0]):
            return [None]
        if {*names} - {"standard"} or re.search(rf"{kit.HEDGE}|\b(?:like|close)\b", sentence):
            break
        for name in NAME.finditer(sentence):
            if known := tunings.called(name):
                names += (one.name for one in known)
            # Of any other name we are sure only if it fits: "a standard" may have no note in it.
            elif any(tunings.describes(name[0], strings) for strings in lists):
                names.append(re.sub(r"\b[a-g](?=[#b]?\b)", lambda n: n[0].upper(), name[0].lower()))
    # Beside another name, standard tuning is only where it starts from.
    return [name for name in names if name != "standard"] or names


def _lists(lines: Sequence[str]) -> list[Strings]:
    """Each six notes in a row, low to high. Those of standard tuning come last."""
    lists: list[Strings] = []
    for line in lines:
        found: list[Strings] = [run.notes for run in note_lists(line, True) if len(run.notes) == 6]
        found += (tunings.strings_of(w) for w in JOINED.findall(line) if w[:3] != w[:3].lower())
        lists += (notes[::-1] if re.search(_HIGH_TO_LOW, line) else notes for notes in found)
    return sorted(lists, key=lambda notes: notes == STANDARD)


def _column(rows: list[str]) -> list[Strings]:
    """A row may give the string's standard note too."""
    given = ({name.note for name in scan(f"| {row}", True) if name.root} for row in rows)
    notes = [one - {usual} or one for one, usual in zip(given, STANDARD, strict=False)]
    return [tuple(map(min, notes))] if {*map(len, notes)} == {1} else []


def _move(words: str) -> Any:
    """The semitones of "-2st", "same" or "down a whole step"; None for "?"; otherwise UNREAD."""
    words = re.sub("[−–](?=[0-9])", "-", words.lower())
    if re.search("[0-9][./][0-9]|½|and a half", words):
        return UNREAD
    if signed := re.search(rf"(?<![\w-])([-+][0-9]{{1,2}}|0)(?![0-9]) ?{_UNIT}?", words):
        return int(signed[1]) * _SIZES.get(signed[2], 1)
    is_up = re.search(r"\bup\b|raise|higher|↑", words)
    sign = bool(is_up) - bool(re.search("down|drop|lower|↓", words))
    size = re.search(rf"(?:({COUNT})[ -])?\b{_UNIT}", words)
    if sign and (size := size or re.search(rf"(?:down|up|by|[↓↑]) ?({COUNT})\b()", words)):
        return sign * number(size[1] or "1") * _SIZES.get(size[2], 1)
    is_same = re.search(r"same|unchanged|no change|(?:is|are|matches) standard|\| [—–=-]$", words)
    return 0 if is_same and not sign else None if "?" in words else UNREAD


def _false_claims(prose: list[str], strings: Strings) -> Iterator[str]:
    """What the prose says of the strings' chord and moves, that their own notes contradict."""
    moves = [list(pair) for pair in zip(pitches(STANDARD), pitches(strings), strict=True)]
    for clause in re.split(r"[.;:] |\n", "\n".join(prose)):
        chords = chords_in(clause, True) if re.search("(?i)strummed|unfretted", clause) else ()
        chord = len(chords) == 1 and not re.search(kit.HEDGE, clause) and chords[0].chord
        if chord and mask_of(pitches(strings)) not in chord.voicings:
            yield "the chord of the open strings"
        if {*_lists(re.findall(r"from standard \((.*?)\)", clause))} - {STANDARD}:
            yield "the strings of standard tuning"
        if re.search(_UNSURE, clause):
            continue
        arrows = re.findall(r"\b[A-G][#b♯♭]?→[A-G][#b♯♭]?", clause)
        yield from (one for one in arrows if pitches(tunings.strings_of(one)) not in moves)
        _, *parts = re.split(_SUBJECT, clause)
        for subject, by in zip(parts[::2], map(_move, parts[1::2]), strict=True):
            for n in re.findall("[1-6]", subject) or "123456":  # of a range, its ends
                if type(by) is int and (tunings.offsets_of(strings)[-int(n)] - by) % 12:
                    yield f"string {n} as moved by {by}"
