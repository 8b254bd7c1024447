"""Lay GA's reading of a prompt beside the careful one, and name the defect behind each gap.

This is what lets any subset of the reading defects be fixed: a chord is taken from the
careful reading once every defect between the two readings is.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs.icv.model.careful import is_read_whole
from ga_conformance.packs.icv.model.phrasing import Phrasing, Spans, labels_at
from ga_conformance.packs.icv.model.scanner import Span, is_token
from ga_conformance.packs.icv.model.variants import DefectId
from ga_conformance.theory.chords import note_number
from ga_conformance.theory.scanner.groups import chord_named, chords_in
from ga_conformance.theory.scanner.mention import ChordPhrase

READING_DEFECTS = frozenset(
    {
        DefectId.UNREAD_EXAMPLES,
        DefectId.UNREAD_CHORD_SYMBOLS,
        DefectId.QUALITY_WORD_DROPPED,
        DefectId.WORD_AS_CHORD,
        DefectId.SYMBOL_CUT_SHORT,
        DefectId.WRONG_CHORDS_PICKED,
    }
)


class Readings(NamedTuple):
    pinned: tuple[str, ...] | None
    careful: tuple[str, ...] | None
    #: When both readings found chords: the defect that separates them, chord by chord.
    #: Otherwise: every defect between the one that answers and the one that refuses.
    defects: tuple[DefectId | None, ...]


def _misreading(
    prompt: str, span: Span, meant: ChordPhrase | None, found: Sequence[ChordPhrase]
) -> DefectId:
    start, end = span
    if meant is not None and meant.start == start:
        lost = prompt[end : meant.end]
        if len(more := lost.split()) > 1 and all(note_number(word) is not None for word in more):
            return DefectId.WRONG_CHORDS_PICKED  # one note of a list
        spelled_out = more != [lost] or (lost[0] == "-" and lost[1:].isalpha())
        return DefectId.QUALITY_WORD_DROPPED if spelled_out else DefectId.SYMBOL_CUT_SHORT
    in_a_chord = any(mention.start <= start < mention.end for mention in found)
    if not in_a_chord and prompt[start:end].lower() in ("a", "am"):
        return DefectId.WORD_AS_CHORD
    return DefectId.WRONG_CHORDS_PICKED


def _why_declined(
    phrasing: Phrasing, prompt: str, chosen: Sequence[ChordPhrase]
) -> tuple[DefectId | None, ...]:
    """GA declines a readable prompt for its symbols, for its wording, or for both."""
    plainer = prompt
    for start, end in sorted([mention[:2] for mention in chosen], reverse=True):
        label = prompt[start:end]
        if not is_token(label) and " " not in label:
            plainer = f"{plainer[:start]}C{plainer[end:]}"
    if plainer == prompt:
        return (DefectId.UNREAD_EXAMPLES,)
    if phrasing.pinned_spans(plainer):
        return (DefectId.UNREAD_CHORD_SYMBOLS,)
    return DefectId.UNREAD_EXAMPLES, DefectId.UNREAD_CHORD_SYMBOLS


def _why_answered(
    prompt: str, spans: Spans, found: Sequence[ChordPhrase]
) -> tuple[DefectId | None, ...]:
    """GA answers a prompt that cannot be read for certain."""
    starting_at = {mention.start: mention for mention in found}
    defects = tuple(
        _misreading(prompt, span, starting_at.get(span[0]), found)
        for span in spans
        if not any(mention[:2] == span for mention in found)
    )
    return defects or (DefectId.WRONG_CHORDS_PICKED,)


@lru_cache(maxsize=4096)
def _is_unmistakable(label: str) -> bool:
    """A chord symbol that can be neither a word nor one note of a list."""
    is_word = label.lower() == "am" or not label[0].isupper()
    return not is_word and note_number(label) is None and chord_named(label) is not None


@lru_cache(maxsize=65_536)  # all that `check` asks, as it asks again under each fix
def compare_readings(phrasing: Phrasing, prompt: str) -> Readings:
    """Prompts that differ only in unmistakable chords are read alike, so one is read for all."""
    spans = phrasing.pinned_spans(prompt)
    if spans is None:
        return read_both_ways(phrasing, prompt, spans)
    labels, frame = [], prompt
    for start, end in reversed(spans):
        labels.append(label := prompt[start:end])
        if prompt[end : end + 1] in " " and _is_unmistakable(label):
            frame = f"{frame[:start]}C7{frame[end:]}"
    # In a prompt of capitals, CM7 may be Cm7.
    if frame == prompt or frame.isupper() or compare_readings(phrasing, frame).defects:
        return read_both_ways(phrasing, prompt, spans)
    pinned = tuple(reversed(labels))
    return Readings(pinned, pinned, ())


def read_both_ways(phrasing: Phrasing, prompt: str, spans: Spans | None) -> Readings:
    if spans is None and not phrasing.is_on_topic(prompt):
        return Readings(None, None, ())
    pinned = labels_at(prompt, spans)
    found = chords_in(prompt)
    chosen = phrasing.choose(prompt, found)
    if chosen and spans == tuple([mention[:2] for mention in chosen]):
        return Readings(pinned, pinned, ())
    if not chosen or not all(mention.chord for mention in chosen):
        return Readings(pinned, None, _why_answered(prompt, spans, found) if spans else ())
    if not is_read_whole(prompt):
        return Readings(pinned, pinned, ())
    careful = tuple(prompt[mention.start : mention.end] for mention in chosen)
    if spans is None:
        return Readings(None, careful, _why_declined(phrasing, prompt, chosen))
    defects = tuple(
        None if span == meant[:2] else _misreading(prompt, span, meant, found)
        for span, meant in zip(spans, chosen, strict=True)
    )
    return Readings(pinned, careful, defects)
