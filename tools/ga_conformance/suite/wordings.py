"""An answer's wording: its lines, apart from the notes, chords and numbers in them.

Only digests are kept, so that the pin's wordings can be shipped without GA's prose.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.support.files import read_text, write_text
from ga_conformance.theory.scanner import masked, scan

#: By skill.
Wordings = Mapping[str, frozenset[str]]
#: What a value states is not worded, and is never misread.
_DATA = "Data: "
_WORD = re.compile(r"[^\W\d_]{3,}")
#: Its digest is stored with the wordings. If it changes, so has the scanner, and they are stale.
_SAMPLE = (
    "**F#m7b5**, Bb diminished, E♭ and C-7 (`{0,4,7}`) cost 3.60, or +1 in A minor: C, E and G",
    "| 2 | x-3-2-0-1-0 | D dorian at the 5th fret, a major third, M3, <0 0 1 1 1 0>, 4-Z15 |",
)


@lru_cache(maxsize=65_536)
def _digest(line: str) -> str:
    wording = " ".join(masked(line).split())
    return hashlib.sha256(wording.encode(errors="surrogatepass")).hexdigest()[:10]


def _without_echoes(prompt: str, text: str) -> str:
    """Put C in place of each lower-case name that the answer repeats from its prompt.

    The scanner takes only a capital for a note in an answer, so it would take `bbm7` for a word.
    """
    echoes = {mention.text for mention in scan(prompt) if mention.root} - {"a", "am"}
    for echo in sorted(filter(lambda word: word[0].islower(), echoes), key=len, reverse=True):
        text = re.sub(rf"(?<![\w#]){re.escape(echo)}(?![\w#♯♭])", "C", text)
    return text


def wording_of(question: Question, text: str) -> frozenset[str]:
    """Return the digest of each line of an answer, with its music and numbers masked."""
    text = _without_echoes(question.prompt or "", text)
    lines = (line for line in text.split("\n") if line.strip() and not line.startswith(_DATA))
    return frozenset(map(_digest, lines))


def words_of_data(question: Question, text: str) -> frozenset[str]:
    """Return the words in an answer's Data that are neither music nor taken from the prompt.

    Data has no wording, as its lists vary in length, but new words in it are worth a look.
    """
    data = " ".join(line for line in text.split("\n") if line.startswith(_DATA))
    words = frozenset(_WORD.findall(masked(data).lower()))
    return words.difference(_WORD.findall(question.subject.lower()))


def scanner_mark() -> list[str]:
    """Return the digests of a fixed sample, which differ if the scanner masks in another way."""
    return list(map(_digest, _SAMPLE))


def read_wordings(path: Path) -> Wordings:
    skills = json.loads(read_text(path))["skills"]
    return {skill: frozenset(digests.split()) for skill, digests in skills.items()}


def write_wordings(path: Path, answers: Iterable[tuple[Question, Answer]]) -> int:
    """Write the wordings of the answers whose cells were read from text, and count the answers."""
    wordings, written = defaultdict[str, set[str]](set), 0
    for question, answer in answers:
        if answer.text is not None and "outcome" not in answer.stated:
            wordings[question.skill] |= wording_of(question, answer.text)
            written += 1
    skills = {skill: " ".join(sorted(digests)) for skill, digests in sorted(wordings.items())}
    write_text(path, json.dumps({"scanner": scanner_mark(), "skills": skills}, indent=1) + "\n")
    return written
