"""Each mode as a rotation of its parent scale, and where a text names one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ga_conformance.theory.notes import LETTERS, Note
from ga_conformance.theory.scanner.outline import FIRST_MARK, MARK

C = Note("C")
#: Gb to A#: no double sign, and no Cb, Fb, E# or B#.
PLAIN = {Note.at_fifths(fifths) for fifths in range(-6, 11)}
_SIGNS = {"♯": "#", "sharp": "#", "♭": "b", "flat": "b", "𝄫": "bb", "♮": "n", "natural": "n"}
SIGN = rf"({'|'.join(_SIGNS)})[ -]*(?=[♭♯]?[0-9])"


class Mode(NamedTuple):
    """A parent scale, played from one of its degrees."""

    parent: str
    degree: int
    #: On C.
    notes: tuple[Note, ...]
    #: The usual one first. A "+" is before those that GA's catalog lacks.
    names: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.names[0].lstrip("+")


def moved(notes: Sequence[Note], root: Note = C) -> tuple[Note, ...]:
    """Transpose the notes so that the first is `root`."""
    return tuple(root.up(notes[0].interval_to(note)) for note in notes)


def parsed(names: Iterable[object]) -> list[Note]:
    """Read those of the names that are notes, and pass over the rest."""
    return [note for name in names if (note := Note.parse(str(name)))]


def shape(notes: Iterable[object]) -> list[int]:
    """Return each note's distance above the first, in semitones."""
    pitches = [note.pitch_class for note in parsed(notes)]
    return [(pitch - pitches[0]) % 12 for pitch in pitches]


def formula_of(notes: Iterable[object]) -> list[str]:
    """Return the notes as degrees above the first, such as `1`, `2` and `b3`."""
    return [f"{str(note)[1:]}{LETTERS.index(note.letter) + 1}" for note in moved(parsed(notes))]


def tone(degree: str) -> Note:
    """Return the note that `b3` or `#11` stands for on C."""
    place = int(re.sub("[^0-9]", "", degree)[:2] or 1) - 1
    return Note(LETTERS[place % 7], degree.count("#") - degree.count("b"))


def _plainly_spelt(note: Note) -> Note:
    """Respell a note that is not plain as the same pitch from Ab to C#."""
    return note if note in PLAIN else Note.at_fifths((note.fifths + 4) % 12 - 4)


def _modes() -> Iterator[Mode]:
    """Read modes.txt, in which each parent scale is followed by a row of names for each degree.

    A dash stands for a name such as "Dorian Mode 2", which a degree with no row gets too.
    """
    table = re.sub(";.*\n", "", Path(__file__).with_suffix(".txt").read_text("utf-8"))
    for parent, written, lines in re.findall(r"(.+): (.+)\n((?: .+\n)+)", table):
        scale, rows = parsed(written.split()), lines.splitlines()
        rows += ["+-"] * (len(scale) - len(rows))
        for place, row in enumerate(rows):
            names = re.sub(r"\B-", f"{parent} Mode {place + 1}", row.strip()).split(", ")
            if place == 0:
                names.append(f"+{parent}")
            notes = moved(scale[place:] + scale[:place])
            if len(notes) not in (5, 7):  # these need not keep their parent's letters
                notes = tuple(map(_plainly_spelt, notes))
            yield Mode(parent, place + 1, notes, tuple(names))


def with_ascii_signs(text: str) -> str:
    return re.sub(SIGN, lambda sign: _SIGNS[sign[1]], text.lower())


def key_of(text: str, blanks: str = r"[\s()]+") -> str:
    """Return a form of a name that is equal for all the ways of typing it."""
    text = re.sub(rf"{blanks}|(?<=[a-z])[-–](?=[a-z])", " ", with_ascii_signs(text))
    return re.sub(r"\b(maj|min)\b", r"\1or", text).strip("+ ")


MODES = list(_modes())
_ALL = (name for mode in MODES for name in mode.names if not re.match(r"\+.* Mode ", name))
NAMES = list(dict.fromkeys(name.lstrip("+") for name in _ALL))
_MARKS = {key_of(name): chr(ord(FIRST_MARK) + place) for place, name in enumerate(NAMES)}
_ANY = "|".join(key.replace(" ", "[ (]+") for key in sorted(_MARKS, key=len, reverse=True))
#: With one more altered degree it is another name. In "X mode 2 of Y", X has no number.
_NAME = re.compile(rf"\b(?:{_ANY})\b(?! [#bn]+[0-9])(?!(?<=mode [0-9]) (?:of|in)\b)")


@lru_cache(maxsize=1024)
def meanings(name: object) -> tuple[Mode, ...]:
    """Return the modes that have this name, starting with the one whose usual name it is."""
    modes = (mode for mode in MODES if {name, f"+{name}"} & {*mode.names})
    return tuple(sorted(modes, key=lambda mode: mode.name != name))


@lru_cache(maxsize=1024)
def families(name: object) -> list[list[Mode]]:
    """Return the modes of each parent scale that has this name."""
    parents = (mode.parent for mode in meanings(name) if mode.degree == 1)
    return [[mode for mode in MODES if mode.parent == parent] for parent in parents]


@lru_cache(maxsize=4096)
def marked(line: str) -> str:
    """Return the line in lower case, with a mark in place of each mode's name."""
    return _NAME.sub(lambda name: _MARKS[key_of(name[0])], key_of(line, rf"\s+|{MARK}"))


def names_in(marked_text: str) -> list[str]:
    return [NAMES[ord(mark) - ord(FIRST_MARK)] for mark in re.findall(MARK, marked_text)]
