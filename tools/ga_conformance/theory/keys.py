"""Major and minor keys: their signatures, scales and relations."""

import re
from typing import NamedTuple

from ga_conformance.theory.notes import LETTERS, Note

#: A key with more sharps or flats than this is theoretical: music uses its enharmonic twin.
MOST_ACCIDENTALS = 7
#: How many fifths a minor key's tonic lies above that of its relative major.
_MINOR_OFFSET = 3
_NAME = re.compile(r"(?P<tonic>\S+?) ?(?:(?i:maj(?:or)?)|(?P<minor>m|(?i:min(?:or)?)))")


class Key(NamedTuple):
    """A major or minor key. It prints as `F# major` or `Eb minor`."""

    tonic: Note
    minor: bool = False

    @classmethod
    def parse(cls, name: str) -> "Key | None":
        """Read what `str` prints, or another usual name: `F♯ Major`, `Eb min`, `Ebm`."""
        parts = _NAME.fullmatch(name)
        if parts is None or (tonic := Note.parse(parts["tonic"])) is None:
            return None
        return cls(tonic, minor=parts["minor"] is not None)

    @classmethod
    def with_signature(cls, signature: int, minor: bool) -> "Key":
        return cls(Note.at_fifths(signature + _MINOR_OFFSET if minor else signature), minor)

    @property
    def signature(self) -> int:
        """The number of sharps, negative for flats. A double counts twice, so D# major has 9."""
        return self.tonic.fifths - _MINOR_OFFSET if self.minor else self.tonic.fifths

    @property
    def is_theoretical(self) -> bool:
        return abs(self.signature) > MOST_ACCIDENTALS

    @property
    def relative(self) -> "Key":
        return Key.with_signature(self.signature, not self.minor)

    @property
    def parallel(self) -> "Key":
        return Key(self.tonic, not self.minor)

    @property
    def scale(self) -> list[Note]:
        """The seven notes from the tonic upwards. A minor key has its natural scale."""
        notes = (Note.at_fifths(self.signature + place) for place in range(-1, 6))
        start = LETTERS.index(self.tonic.letter)
        return sorted(notes, key=lambda note: (LETTERS.index(note.letter) - start) % 7)

    def sounds_like(self, other: "Key") -> bool:
        return (self.tonic.pitch_class, self.minor) == (other.tonic.pitch_class, other.minor)

    def __str__(self) -> str:
        return f"{self.tonic} {'minor' if self.minor else 'major'}"


def standard_keys(minor: bool) -> list[Key]:
    """List the fifteen major or minor keys, from seven flats to seven sharps."""
    signatures = range(-MOST_ACCIDENTALS, MOST_ACCIDENTALS + 1)
    return [Key.with_signature(signature, minor) for signature in signatures]


def simplest_key(pitch_class: int, minor: bool) -> Key:
    """Return the key on this pitch with the fewest accidentals; at six, F# major or Eb minor."""
    alike = [key for key in standard_keys(minor) if key.tonic.pitch_class == pitch_class % 12]
    return min(alike, key=lambda key: (abs(key.signature), (key.signature > 0) == minor))
