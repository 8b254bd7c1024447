"""Spaces that put every chord, as people write it, in each place where a skill reads one.

A search costs GA far more than anything else, so each path is between chords whose surroundings
the lessons' own questions make it search anyway.
"""

from collections.abc import Iterable, Iterator

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.theory.chords import note_number
from ga_conformance.theory.sets import NOTE_NAMES

ROOTS = tuple(
    letter + accidental for letter in "CDEFGABcdefgab" for accidental in ("", "#", "b", "♯", "♭")
)
#: Each of the 16 qualities, with the other spellings of it that GA takes for a chord.
SPELLINGS = {
    "": ("maj", "M"),
    "m": ("min", "Min"),
    "dim": ("°",),
    "aug": (),
    "7": (),
    "m7": ("min7",),
    "maj7": ("Maj7", "M7"),
    "m7b5": ("min7b5", "m7♭5", "min7♭5"),
    "dim7": (),
    "sus2": (),
    "sus4": ("sus",),
    "6": (),
    "m6": (),
    "9": (),
    "maj9": (),
    "m9": (),
}
#: GA reads these whole wherever they stand, as it does not a final sharp.
_PLAIN_ROOTS = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")
#: For each quality: the farthest one that a path reaches, one of its size that none reaches,
#: and one of another size.
_PARTNERS = {
    **dict.fromkeys(("", "m"), ("sus2", "aug", "dim7")),
    **dict.fromkeys(("sus2", "sus4"), ("m", "dim", "dim7")),
    "dim": ("dim", "aug", "dim7"),
    "aug": ("aug", "dim", "dim7"),
    **dict.fromkeys(("7", "m7", "m7b5", "6", "m6"), ("maj7", "dim7", "aug")),
    "maj7": ("7", "dim7", "aug"),
    "dim7": ("dim7", "m7", "aug"),
    "9": ("9", "m9", "aug"),
    "maj9": ("m9", "9", "aug"),
    "m9": ("maj9", "9", "aug"),
}
#: To find no path from one of these, GA would search around 552 further sets.
_TOO_DEAR_TO_EXHAUST = ("maj9", "m9")


def _written() -> Iterator[tuple[str, str]]:
    """Each chord as it may be written, with its plain name."""
    for quality, others in SPELLINGS.items():
        for root in ROOTS:
            plain = _PLAIN_ROOTS[note_number(root) or 0] + quality
            yield from ((root + spelling, plain) for spelling in (quality, *others))


def _both_ways(pairs: Iterable[tuple[str, str]]) -> Iterable[tuple[str, str]]:
    return dict.fromkeys(way for a, b in pairs for way in ((a, b), (b, a)))


def _deltas() -> Iterator[Question]:
    pairs = _both_ways((chord, "Bbmaj7") for chord, _ in _written())
    return (Question("delta", f"harmonic distance from {a} to {b}") for a, b in pairs)


def _paths() -> Iterator[Question]:
    return (Question("path", f"shortest route from {a} to {b}") for a, b in _both_ways(_written()))


def _neighbors() -> Iterator[Question]:
    return (Question("neighbors", f"neighbors of {chord}") for chord, _ in _written())


def _path_outcomes() -> Iterator[Question]:
    for quality, partners in _PARTNERS.items():
        for number, root in enumerate(NOTE_NAMES):
            for partner in partners:
                ends = (root, quality), (_PLAIN_ROOTS[(number + 7) % 12], partner)
                for source, target in (ends, ends[::-1]):
                    if partner == partners[0] or source[1] not in _TOO_DEAR_TO_EXHAUST:
                        prompt = f"harmonic path from {''.join(source)} to {''.join(target)}"
                        yield Question("path", prompt)


_ABOUT = f"{len(ROOTS)} spellings of roots with each quality that GA reads"
SPACES = (
    Space("delta-spellings", f"{_ABOUT}, first and second", "delta", _deltas, "spellings"),
    Space("path-spellings", f"{_ABOUT}, first and second", "path", _paths, "spellings"),
    Space("neighbors-spellings", _ABOUT, "neighbors", _neighbors, "spellings"),
    Space(
        "path-outcomes",
        "each of 192 chords, first and second, with a path and without",
        "path",
        lambda: dict.fromkeys(_path_outcomes()),
        "spellings",
    ),
)
