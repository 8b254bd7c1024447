"""Chords as spelled notes: from a symbol to its notes, and from notes to their names."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ga_conformance.theory.chords import Form, parse_chord, parse_symbol
from ga_conformance.theory.keys import Key, simplest_key
from ga_conformance.theory.notes import Interval, Note
from ga_conformance.theory.sets import mask_of

ALTERED = "7alt"
#: The qualities that notes are named with, the commonest first, each with its usual suffix.
SUFFIXES = (
    "",
    *"""m dim aug sus2 sus4 5 7 maj7 m7 m7b5 dim7 6 m6 add9 7b5 7#5 7sus4 mMaj7 maj7#5 maj7b5 madd9
    7sus2 add11 madd11 dimMaj7 9 maj9 m9 7b9 7#9 6/9 m6/9 9sus4 7#11 maj7#11 7b13 mMaj9 m9b5 m7b9
    9b5 9#5 7b5b9 7b5#9 7#5b9 7#5#9 7sus4b9 11 maj11 m11 13 maj13 m13 9#11 maj9#11 7b9#11 7#9#11
    7b9b13 7#9b13 m11b5 13b9 13#9 13sus4 13#11 maj13#11 7alt""".split(),
)


class SpelledChord(NamedTuple):
    """A chord with a spelled root, so that each of its notes has a letter and not just a pitch."""

    root: Note
    suffix: str
    bass: Note | None
    #: The textbook's form first, then other accepted ones.
    forms: tuple[Form, ...]

    @property
    def name(self) -> str:
        return f"{self.root}{self.suffix}" + (f"/{self.bass}" if self.bass else "")

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.spelled(self.forms[0])

    @property
    def spellings(self) -> list[tuple[Note, ...]]:
        return list(map(self.spelled, self.forms))

    @property
    def key(self) -> Key:
        """The key that it is the tonic of."""
        return Key(self.root, (3, 3) in self.forms[0])

    def raised(self, semitones: int) -> "SpelledChord":
        """Transpose the chord, and spell it as the key with the fewest accidentals would."""
        root = simplest_key(self.root.pitch_class + semitones, self.key.minor).tonic
        return self._replace(
            root=root, bass=self.bass and root.up(self.root.interval_to(self.bass))
        )

    def sounds_like(self, symbol: object) -> bool:
        return isinstance(symbol, str) and parse_chord(symbol) == parse_chord(self.name)

    def as_played(self) -> "SpelledChord":
        """Return the chord with the forms added that leave out what players often do.

        Those are the perfect fifth if it has a seventh, and the ninth if it has an eleventh.
        """
        forms = _also_without((5, 7), self.forms, above={7})
        return self._replace(forms=_also_without((9, 2), forms, above={11}))

    def spelled(self, form: Form) -> tuple[Note, ...]:
        """Return a form's notes: the root, the tones by degree, then the bass if it is another."""
        return _spelled(self.root, form, self.bass)


@lru_cache(maxsize=4096)
def _spelled(root: Note, form: Form, bass: Note | None) -> tuple[Note, ...]:
    tones = (Interval(degree, step + 12 if degree > 7 else step) for degree, step in sorted(form))
    return tuple(dict.fromkeys([root, *map(root.up, tones), *([bass] if bass else [])]))


def _also_without(
    tone: tuple[int, int], forms: Sequence[Form], above: set[int]
) -> tuple[Form, ...]:
    """Return the forms, and then again without the tone each that has a degree in `above`."""
    thinner = (form - {tone} for form in forms if any(degree in above for degree, _ in form))
    return tuple(dict.fromkeys([*forms, *thinner]))


def pitches_of(notes: Sequence[Note]) -> int:
    return mask_of(note.pitch_class for note in notes)


@cache
def _altered_forms() -> tuple[Form, ...]:
    """List the forms of `7alt`: a major third, a minor seventh, and altered fifths and ninths.

    Each has either or both of its alterations, and the fifths may be written as #11 and b13.
    """
    lowered, raised, ninths = [(5, 6), (11, 6)], [(5, 8), (13, 8)], [(9, 1), (9, 3)]
    fifths = [*product(lowered, raised), *combinations(lowered + raised, 1)]
    return tuple(
        frozenset([(3, 4), (7, 10), *fifth, *ninth])
        for fifth in fifths
        for ninth in (ninths, *combinations(ninths, 1))
    )


@cache
def _usual_suffixes() -> dict[frozenset[Form], str]:
    symbols = ((suffix, parse_symbol(f"C{suffix}")) for suffix in reversed(SUFFIXES))
    return {frozenset(symbol.forms): suffix for suffix, symbol in symbols if symbol}


@lru_cache(maxsize=4096)
def spelled_chord(symbol: str) -> SpelledChord | None:
    """Read a chord, and give it its usual name: `CM7`, `CΔ` and `Cmajor7` are all `Cmaj7`."""
    parsed = parse_symbol(symbol)
    if parsed is None or (root := Note.parse(parsed.root)) is None:
        return None
    bass_length = len(f"/{parsed.bass}") if parsed.bass else 0
    written_suffix = symbol[len(parsed.root) : len(symbol) - bass_length]
    suffix = _usual_suffixes().get(frozenset(parsed.forms), written_suffix)
    forms = _altered_forms() if suffix == ALTERED else sorted(parsed.forms, key=len, reverse=True)
    accepted = _also_without((9, 2), forms, above={13}) if re.match(r"\D*13", suffix) else forms
    return SpelledChord(root, suffix, Note.parse(parsed.bass or ""), tuple(accepted))


def chord_on(root: Note, suffix: str) -> SpelledChord:
    """Return the chord on a root, for a suffix that is known to be readable."""
    chord = spelled_chord(f"C{suffix}")
    assert chord is not None
    return chord._replace(root=root)


@cache
def _by_pitches() -> dict[int, list[tuple[SpelledChord, Form]]]:
    """Index the chords on C by the pitch classes of each of their forms."""
    chords: dict[int, list[tuple[SpelledChord, Form]]] = {}
    for chord in filter(None, (spelled_chord(f"C{suffix}") for suffix in SUFFIXES)):
        for form in chord.forms:
            chords.setdefault(pitches_of(chord.spelled(form)), []).append((chord, form))
    return chords


def chords_with(notes: Sequence[Note]) -> list[SpelledChord]:
    """List every chord of just these pitches on one of the notes, each in the form that fits.

    Those that keep the notes' spelling come first, then by the root's place among the notes.
    """
    chords = []
    for root in notes:
        moved_to_c = mask_of(note.pitch_class - root.pitch_class for note in notes)
        for chord, form in _by_pitches().get(moved_to_c, ()):
            chords.append(chord._replace(root=root, forms=(form,)))
    return sorted(chords, key=lambda chord: set(chord.notes) != set(notes))
