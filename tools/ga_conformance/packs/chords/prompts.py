"""What a prompt asks: the notes of a chord, the name of some notes, or about a quality."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import MentionKind
from ga_conformance.theory.scanner.groups import chords_in, note_lists
from ga_conformance.theory.scanner.outline import MARK, outline_of
from ga_conformance.theory.scanner.words import QUALITY_WORDS
from ga_conformance.theory.spelling import SpelledChord, spelled_chord

QUALITY_WORD = rf"(?:{'|'.join(sorted(QUALITY_WORDS, reverse=True))})"
_QUALITY = rf"((?:{QUALITY_WORD}\b[ -]?|[0-9]+\b ?){{1,8}})"
_NO_ROOT = (
    rf"(?i)what makes a (?:chord|triad) (?:an? )?{_QUALITY}(?:chord|triad)?"
    rf"|what(?: is|['’]s| makes(?: up)?) an? {_QUALITY}(?:chord|triad)"
)
_QUALITY_FIRST = (
    rf"(?i)(?:\ban? )?\b{_QUALITY}(?:(?:chord|triad) )?"
    r"(?:(?:built |based |rooted |starting )?on|with (?:the )?root(?: of)?)"
    r" ([a-g](?:[#♯b♭]{1,2}|[ -]sharp|[ -]flat)?)(?![\w#♯♭])"
)
_WORDS = kit.Vocabulary(
    r"chords?|triads?|notes?|tones|pitches|spell(?:ing)?|contains?|makes?(?: up)?|forms?|[&+|]",
    r"called|identify|these|anatomy|break down|i am learning|am i right",
)
#: "Does G7 have an F?" is about G7, which the notes beside it do not change.
_ASKS_IF_IT_HAS = (
    rf"^(?:does|am i right that) (?:an? )?{MARK}(?: chord)? (?:has|have|contains?)"
    rf"(?:(?:,| and)? (?:an? )?{MARK})+$"
)


class NamedChord(NamedTuple):
    chord: SpelledChord
    written: str
    #: Whether its accidental is a word, or its quality comes before its root.
    is_in_words: bool


class ListedNotes(NamedTuple):
    notes: tuple[Note, ...]
    written: str


class Quality(NamedTuple):
    """A question about a kind of chord, with no root."""

    suffix: str


Asked = NamedChord | ListedNotes | Quality


def with_root_first(text: str) -> str:
    """ "A minor triad on D" is "D minor"."""
    return re.sub(_QUALITY_FIRST, lambda found: f"{found[2].capitalize()} {found[1].strip()}", text)


def chord_called(label: str) -> SpelledChord | None:
    """The chord that a whole text names, by a symbol or in words."""
    whole = [found.symbol for found in chords_in(label) if found[:2] == (0, len(label))]
    return spelled_chord(label) or spelled_chord("".join(filter(None, whole)))


def asked(prompt: str) -> Asked | None:
    prompt = kit.plain(prompt)
    if words := re.fullmatch(_NO_ROOT, prompt):
        on_c = chord_called(f"C {words[1] or words[2]}".strip())
        return on_c and Quality(on_c.suffix)
    text = with_root_first(prompt)
    outline = outline_of(text)
    if not outline.names or not _WORDS.covers(outline.text):
        return None
    name, *others = outline.names
    if others and not (
        outline.has(_ASKS_IF_IT_HAS) and all(n.kind is MentionKind.NOTE for n in others)
    ):
        lists = [run for run in note_lists(text) if len(run.notes) == len(outline.names)]
        if not lists or not outline.has("chord|triad|name|called|identify|make|form|spell|what"):
            return None
        return ListedNotes(lists[0].notes, text[lists[0].start : lists[0].end])
    chord = spelled_chord(name.symbol or "")
    if chord is None or (outline.has("triad") and len(chord.notes) > 3 and not chord.bass):
        return None
    if outline.has(
        rf"(?:chord|triad)s? (?:(?:are|is) )?(?:in|has|have|with|contains?) (?:an? )?{MARK}"
    ):
        return None  # it asks for chords in a key, or with a note
    return NamedChord(chord, name.text, text != prompt or name.accidental_style == "word")
