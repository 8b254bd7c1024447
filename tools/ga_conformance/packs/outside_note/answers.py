"""What theory settles of a note over a chord. Whether to avoid it is a matter of taste."""

import re

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.outside_note.degrees import INTERVALS, SEMITONES
from ga_conformance.packs.outside_note.prompts import Asked
from ga_conformance.theory.notes import parse_notes
from ga_conformance.theory.spelling import SpelledChord, pitches_of

#: The usual suffixes of everyday chords. To decline any other is no fault.
EVERYDAY = re.compile(r"(?:m|maj)?(?:6|7|9|11|13)?|dim7?|aug|sus[24]|5|add9|m7b5|7(?:[#b][59]|alt)")
_BY_SEMITONES = "1 b9 9 #9 3 11 #11 5 b13 13 b7 7".split()


def has_pitches(names: list[str] | None, chord: SpelledChord | None) -> bool:
    return chord is not None and pitches_of(parse_notes(names)) in map(pitches_of, chord.spellings)


def spells(names: list[str] | None, chord: SpelledChord) -> bool:
    """In any order. A chord that would need a triple sharp may have any names for its pitches."""
    if any(abs(tone.accidental) > 2 for tone in chord.notes):
        return has_pitches(names, chord)
    return set(parse_notes(names)) in map(set, chord.spellings)


def right(asked: Asked) -> Right:
    given, named, chord = asked.note, asked.chord, asked.heard
    if named is None or chord is None:
        return kit.REFUSAL
    note = chord.root.up(INTERVALS[given]) if isinstance(given, str) else given.note
    step, forms = (note.pitch_class - chord.root.pitch_class) % 12, chord.spellings
    own = [size for form in chord.forms for size, at in sorted({(1, 0), *form}) if at == step]
    names = {INTERVALS[name].number: name for name, at in SEMITONES.items() if at == step}
    usual = names[own[0]] if own else _BY_SEMITONES[step]
    # A chord tone has its own name: the third of Cm is no #9, unless it was written as D#.
    sizes = {size % 7 for size in ([*own, chord.root.interval_to(note).number] if own else names)}

    is_in_chord = bool(pitches_of(chord.notes) & pitches_of([note]))

    def right_verdict(value: bool, got: Cells) -> bool:
        """C13 may lack its 11th, and so on. An answer is held to the form that it lists."""
        if not value and usual == "11" and any((3, 4) in form for form in chord.forms):
            return True  # beside a major third, some avoid even the 11th that the symbol names
        masks = set(map(pitches_of, forms))
        held = masks & {pitches_of(parse_notes(got.get("spelling")))} or masks
        return any(bool(mask & pitches_of([note])) == value for mask in held)

    def right_spelling(value: list[str], got: Cells) -> bool:
        """An answer that calls the note a chord tone must list a form that has it."""
        is_left_out = is_in_chord and not pitches_of(parse_notes(value)) & pitches_of([note])
        return spells(value, chord) and not (is_left_out and got.get("chord_tone") is True)

    return kit.answer(
        note=kit.Also(str(note), lambda v, _: pitches_of(parse_notes([v])) == pitches_of([note])),
        symbol=kit.Also(named.spelled.name, lambda value, _: named.spelled.sounds_like(value)),
        chord_tone=kit.Also(is_in_chord, right_verdict),
        degree=kit.one_of(usual, *(name for size, name in names.items() if size % 7 in sizes)),
        spelling=kit.Also(list(map(str, chord.notes)), right_spelling),
        may_refuse=abs(note.accidental) > 1 or not EVERYDAY.fullmatch(named.spelled.suffix),
    )
