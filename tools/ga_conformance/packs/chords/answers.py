"""The right answer to a question about a chord."""

from collections.abc import Iterable, Sequence

from ga_conformance.contract.knowledge import Right
from ga_conformance.contract.questions import ANSWERED, DECLINED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.chords.prompts import (
    ListedNotes,
    NamedChord,
    Quality,
    asked_in,
    chord_called,
)
from ga_conformance.theory.notes import Note
from ga_conformance.theory.spelling import SpelledChord, chords_with, pitches_of


def right(question: Question) -> Right | None:
    asked = asked_in(question.prompt or "")
    if isinstance(asked, NamedChord):
        return _spell(asked.chord)
    if isinstance(asked, ListedNotes):
        return _identify(asked.notes)
    return asked and _exemplify(asked)


def chord_in(cells: Cells) -> SpelledChord | None:
    """The chord that an answer names, by a symbol or in words."""
    return chord_called(cells.get("name") or "")


def notes_in(cells: Cells) -> list[Note]:
    """The notes that an answer spells; none if one of them is no note."""
    notes = list(map(Note.parse, cells.get("spelling") or ()))
    return [] if None in notes else list(filter(None, notes))


def is_spelling_of(chords: Iterable[SpelledChord], cells: Cells) -> bool:
    """Any accepted form will do, root first, unless the answer itself disowns that form's note."""
    notes = notes_in(cells)
    disowned = {Note.parse(claim.partition(" ")[0]) for claim in cells.get(MISSTATEMENTS) or ()}
    return any(
        notes[:1] == [chord.root]
        and set(notes) in map(set, chord.spellings)
        and not disowned & (set(notes) - set(chord.notes))
        for chord in chords
    )


def _cells(chord: SpelledChord) -> Cells:
    spelling = list(map(str, chord.notes))
    return {"outcome": ANSWERED, "name": chord.name, "spelling": spelling, MISSTATEMENTS: []}


def _spell(chord: SpelledChord) -> Right:
    def is_same_chord(_: Cells, theirs: Cells) -> bool:
        named = chord_in(theirs)
        if named is None or (named.root, named.bass) != (chord.root, chord.bass):
            return False
        return set(named.notes) == set(chord.notes)

    return Right(
        _cells(chord),
        {"name": is_same_chord, "spelling": lambda _, theirs: is_spelling_of([chord], theirs)},
    )


def _identify(notes: Sequence[Note]) -> Right | None:
    """A chord is still named so when players have left out a tone that it can do without."""
    chords, pitches = chords_with(notes), pitches_of(notes)
    if not chords:
        return None

    def has_these_notes(_: Cells, theirs: Cells) -> bool:
        named = chord_in(theirs)
        return named is not None and pitches in map(pitches_of, named.as_played().spellings)

    def spells_these_notes(ours: Cells, theirs: Cells) -> bool:
        named = chord_in(theirs)
        meant = [named.as_played()] if named and has_these_notes(ours, theirs) else chords
        return pitches_of(notes_in(theirs)) == pitches and is_spelling_of(meant, theirs)

    return Right(_cells(chords[0]), {"name": has_these_notes, "spelling": spells_these_notes})


def _exemplify(quality: Quality) -> Right:
    """With no root there is nothing to spell. A chord of that quality on any root will do too."""

    def is_refusal_or_example(_: Cells, theirs: Cells) -> bool:
        if theirs["outcome"] != ANSWERED:
            return True
        named = chord_in(theirs)
        return bool(named and named.suffix == quality.suffix and is_spelling_of([named], theirs))

    return Right({"outcome": DECLINED}, {"outcome": is_refusal_or_example})
