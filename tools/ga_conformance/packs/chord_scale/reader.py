"""The improvisation skill's text, as cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.pack_api.questions import DECLINED, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs import kit
from ga_conformance.packs.chord_scale.prompts import NOT_A_CHORD
from ga_conformance.packs.chord_scale.scales import NAME, only_key, pitches
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import MentionKind, scan
from ga_conformance.theory.scanner.outline import MARK, outline_of
from ga_conformance.theory.spelling import SpelledChord

_ROOT = r"(?<![\w#/])(?P<root>[A-G][#b♯♭]{0,2}) "
#: A scale without a root is advice only where it stands alone. With another capital after it, it
#: is one that we do not know: C Lydian Minor.
_SCALE = re.compile(
    rf"(?:{_ROOT}|^|(?<=play )|(?<=[,:] )){NAME}(?(root)(?! (?!Scale)[A-Z][a-z])|(?=$|[,:]| [—–(]))"
)
_OTHER_SCALE = re.compile(rf"(?:^|, |\b(?:play|try|or) ){_ROOT}[A-Z][a-z]{{3}}")
_BARE_DIMINISHED = (
    rf"(?m)(?:^|, |\b(?i:play|try|use|or) ){_ROOT}[Dd]iminished(?=$|[.,;]| [—–(]| (?:over|on|or) )"
)
_WHICH_DIMINISHED = r"(?i)\b(?:half[ /–-]whole|whole[ /–-]half)\b"
_ARPEGGIO = rf"\barp(?:eggio|eggiate)?(?::| is| of)? ({MARK})|({MARK}) arpeggio\b(?!:? {MARK})"
_GOES_ON = r"(?:(?:or|also|then|play|try|use|(?:scale|arpeggio)s?):? )*(?:§|$)|arpeggio"
_DENIAL = rf"{kit.HEDGE}|\b(?:un(?:known|recogni|read)|invalid|skip|ignor|left out|no such)"


class Advice(NamedTuple):
    """What an answer says to play over one chord."""

    chord: SpelledChord
    arpeggios: list[str]
    scales: list[str]


def read(response: Response) -> Cells:
    lines = re.split(r"(?<!e\.g)[.!?](?:\s+|$)|\n", _with_scales_marked(response))
    named = [(word, line) for line in lines for word in re.findall(NOT_A_CHORD, line)]
    not_chords = sorted({word.capitalize() for word, line in named if re.search(_DENIAL, line)})
    if not (rows := _rows(lines)):
        return {"outcome": DECLINED} if not_chords and not _SCALE.search(response.text) else {}
    # Of a progression, only Evidence has the further scales.
    noted = _rows(response.evidence, rows[0].chord)
    cells = {"chords": [row.chord.name for row in rows], "not_chords": not_chords}
    cells[MISSTATEMENTS] = list(_misstatements(lines[0], rows, noted))
    if all(len(row.arpeggios) == 1 for row in rows) or not re.search(r"(?i)\barp", response.text):
        cells["arpeggios"] = [name for row in rows for name in row.arpeggios]
    if not all(row.scales and all(map(pitches, row.scales)) for row in rows):
        return cells
    more = noted if [row.chord for row in noted] == [row.chord for row in rows] else rows
    both = (row.scales + other.scales for row, other in zip(rows, more, strict=True))
    scales = [list(dict.fromkeys(filter(pitches, names))) for names in both]
    key = only_key([row.chord for row in rows])
    out_of_key = key is not None and any(pitches(names[0]) & ~key for names in scales)
    return {**cells, "scales": scales, "out_of_key": out_of_key}


def _with_scales_marked(response: Response) -> str:
    """The text, with "scale" after a "C diminished" that is advice and no chord that was asked."""
    asked = {name.symbol for name in scan(response.prompt)}

    def marked(found: re.Match[str]) -> str:
        return found[0] if f"{Note.parse(found['root'])}dim" in asked else f"{found[0]} scale"

    return re.sub(_BARE_DIMINISHED, marked, "\n".join(kit.lines_of(response.text)))


@lru_cache(maxsize=8192)
def _said(line: str) -> tuple[list[SpelledChord], list[str], list[tuple[str | None, str]]]:
    """The chords that a line is about, its arpeggios, and its scales as a root and a name."""
    first = _SCALE.search(line)
    if first and re.search(rf"{kit.HEDGE}|\bavoid\b", line[: first.start()]):
        return [], [], []
    # After the first scale, brackets and dashes hold remarks.
    start = first.end() if first else len(line)
    advice = line[:start] + re.sub(r" \([^()]*\)| [—–] .*|: .*", "", line[start:])
    scales = [
        (found["root"], found["name"] + found["changes"]) for found in _SCALE.finditer(advice)
    ]
    if which := kit.agreed("", re.findall(_WHICH_DIMINISHED, line)).get(""):
        # A remark may say which diminished scale is meant, and the advice is then held to it.
        scales = [(r, re.sub("(?i)diminished scale|octatonic", which, name)) for r, name in scales]
    marked, unknown = _OTHER_SCALE.subn("§", _SCALE.sub("§", advice))
    rest = outline_of(marked, is_answer=True)
    if unknown or any(name.kind is MentionKind.MODE for name in rest.names):
        scales.append((None, "unknown"))
    head = rest._replace(text=re.sub(_ARPEGGIO, "", rest.text).partition("§")[0])
    about = head.named(rf"^({MARK})(?! ?[–,-]? ?{MARK})") or head.named()
    about = [name for name in about if name.kind is not MentionKind.MODE]
    about = about or rest.named(rf"§.* (?:over|on|for) ({MARK})")
    if scales and not about and not re.match(_GOES_ON, rest.text):
        return [], [], []  # prose, which may be about any of the chords
    arpeggios = [name.spelled.name for name in rest.named(_ARPEGGIO)]
    return list(dict.fromkeys(name.spelled for name in about)), arpeggios, scales


def _rows(lines: Sequence[str], subject: SpelledChord | None = None) -> list[Advice]:
    """Advice is for the one chord on its line, or else for the last one named."""
    rows: list[Advice] = []
    for about, arpeggios, scales in map(_said, lines):
        if about:
            subject = about[0] if len(about) == 1 else None
        if subject is None or not (arpeggios or scales):
            continue
        if not rows or rows[-1].chord != subject or (about and arpeggios and rows[-1].arpeggios):
            rows.append(Advice(subject, [], []))
        rows[-1].arpeggios.extend(arpeggios)
        for root, name in scales:
            tonic = Note.parse(root) if root else subject.root
            rows[-1].scales.append(f"{tonic} {re.sub('[/-]', ' ', name.lower())}")
    return rows


def _misstatements(heading: str, rows: list[Advice], noted: list[Advice]) -> Iterator[str]:
    for row, other in zip(rows, noted, strict=False):
        if row.chord == other.chord and row.arpeggios and {*other.arpeggios} - {*row.arpeggios}:
            yield f"Evidence has the arpeggio {other.arpeggios[0]} for {row.chord.name}"
    label = re.search(r"\bquality: (major|minor)\b", heading.lower())
    if label and (3, 4 if label[1] == "minor" else 3) in rows[0].chord.forms[0]:
        yield f"{rows[0].chord.name} is called {label[1]}"
