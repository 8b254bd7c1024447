"""A chord as a capo sees it: a root that moves, and a quality that does not."""

import re
from typing import NamedTuple

from ga_conformance.theory.chords import parse_chord
from ga_conformance.theory.keys import Key, simplest_key
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import Mention
from ga_conformance.theory.spelling import spelled_chord

OPEN_SHAPES = ("C", "A", "G", "E", "D", "Am", "Em", "Dm")


class Chord(NamedTuple):
    root: Note
    quality: str = ""
    bass: Note | None = None

    @classmethod
    def named(cls, name: Mention) -> "Chord":
        spelled = spelled_chord(name.symbol or "")
        return cls(name.note, spelled.suffix, spelled.bass) if spelled else cls(name.note)

    def raised(self, frets: int) -> "Chord":
        """Spelt as the key with the fewest accidentals would spell it."""
        root = simplest_key(self.root.pitch_class + frets, self._key.minor).tonic
        return Chord(root, self.quality, self.bass and root.up(self.root.interval_to(self.bass)))

    @property
    def is_oddly_spelt(self) -> bool:
        """Whether it is the tonic of a key past seven accidentals, as D# and Gbm are."""
        return self.quality in ("", "m") and self._key.is_theoretical

    def sounds_like(self, symbol: object) -> bool:
        return isinstance(symbol, str) and parse_chord(symbol) == parse_chord(str(self))

    @property
    def _key(self) -> Key:
        return Key(self.root, re.match("m(?!a)|dim|°|ø", self.quality) is not None)

    def __str__(self) -> str:
        return f"{self.root}{self.quality}" + (f"/{self.bass}" if self.bass else "")
