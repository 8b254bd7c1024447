"""What the scanner finds."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeVar

from ga_conformance.theory.chords import Chord, parse_chord
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import Note
from ga_conformance.theory.spelling import SpelledChord, chord_on, spelled_chord

Span = tuple[int, int]


class MentionKind(StrEnum):
    """What a mention names."""

    #: `F#`, "b flat". The sentence may mean the major chord or key by it.
    NOTE = "note"
    #: `Em`, "C major". The sentence may mean the triad by it.
    KEY = "key"
    CHORD = "chord"
    #: "D dorian", "harmonic minor". It may have no root.
    MODE = "mode"
    #: Meant as a chord, but not one that can be read for certain: `Cxyz7`, `Hm`.
    UNCLEAR = "unclear"
    TUNING = "tuning"
    DIAGRAM = "diagram"
    SET = "set"
    FRET = "fret"
    NUMBER = "number"


class ChordPhrase(NamedTuple):
    start: int
    end: int
    #: None for something that is meant as a chord but cannot be read for certain.
    chord: Chord | None
    symbol: str | None = None


class Mention(NamedTuple):
    """One piece of music in a text: what it is, where it stands, and what was read from it."""

    kind: MentionKind
    start: int
    end: int
    text: str
    #: What follows the root in a symbol ("", `m`, `7b9`), a mode's name, or a whole number.
    value: str | int | None = None
    root: Note | None = None
    #: After the root's letter, which is at `start`. Each span is empty if the part is missing,
    #: and takes in the blank or hyphen before it.
    accidental: Span = (0, 0)
    quality: Span = (0, 0)

    def written(self, part: Span) -> str:
        """Return the text of `accidental` or `quality`, as it was typed."""
        start, end = part
        return self.text[start - self.start : end - self.start]

    @property
    def note(self) -> Note:
        """The root of a mention that is known to have one."""
        assert self.root is not None
        return self.root

    @property
    def meaning(self) -> tuple[object, ...]:
        """A value that is equal for two ways of typing one thing."""
        value = self.text.lower().split() if self.value is None else self.value
        return self.kind, self.root, self.chord or str(value)

    @property
    def symbol(self) -> str | None:
        """The chord's symbol, such as `Bbdim7` for "B flat diminished seventh"."""
        is_chord = self.kind in (MentionKind.NOTE, MentionKind.KEY, MentionKind.CHORD)
        return f"{self.root}{self.value or ''}" if is_chord else None

    @property
    def chord(self) -> Chord | None:
        return parse_chord(self.symbol or "")

    @property
    def spelled(self) -> SpelledChord:
        """The chord of a mention that is known to have a root. A mode is a major triad here."""
        return spelled_chord(self.symbol or "") or chord_on(self.note, "")

    @property
    def natural(self) -> "Mention":
        """What is left if its accidental is not read."""
        return self._replace(root=Note(self.note.letter))

    def key(self, minor_if_bare: bool = False) -> Key | None:
        if self.root is None or self.kind not in (MentionKind.NOTE, MentionKind.KEY):
            return None
        return Key(self.root, minor_if_bare if self.kind is MentionKind.NOTE else self.value == "m")

    @property
    def accidental_style(self) -> Literal["none", "ascii", "sign", "word"]:
        """How its accidental is typed: as in `F`, `F#`, `F♯` or `F sharp`."""
        signs = self.written(self.accidental)
        if len(signs) > 3:
            return "word"
        if not signs:
            return "none"
        return "ascii" if signs.isascii() else "sign"

    @property
    def is_symbol(self) -> bool:
        """Whether its quality is part of a symbol, as in `Em`, and not a word of its own."""
        quality = self.written(self.quality).lower()
        return quality[:1].strip("-").strip() != "" and quality not in ("major", "minor")


#: Anything that has a start and an end in a text.
Stretch = TypeVar("Stretch", Mention, ChordPhrase)
