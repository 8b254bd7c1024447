"""The right answer to a question about a chord."""

from collections.abc import Iterable, Sequence

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import ANSWERED, DECLINED, Cells
from ga_conformance.packs import kit
from ga_conformance.packs.chords.prompts import Asked, ListedNotes, NamedChord, chord_called
from ga_conformance.theory.notes import Note, parse_notes
from ga_conformance.theory.spelling import SpelledChord, chords_with, pitches_of


def right(asked: Asked) -> Right | None:
    if isinstance(asked, NamedChord):
        return _spell(asked.chord)
    return _identify(asked.notes) if isinstance(asked, ListedNotes) else _exemplify(asked.suffix)


def _notes_in(cells: Cells) -> list[Note]:
    return parse_notes(cells.get("spelling"))


def _is_spelling_of(
    chords: Iterable[SpelledChord], cells: Cells, lowest: Note | None = None
) -> bool:
    """Any accepted form will do, unless the answer itself disowns that form's note.

    It starts from the root, from the bass, or from the `lowest` of the notes that were given.
    """
    notes = _notes_in(cells)
    disowned = {Note.parse(claim.partition(" ")[0]) for claim in cells.get("misstatements") or ()}
    return any(
        set(notes) in map(set, chord.spellings)
        and notes[0] in (chord.root, chord.bass or lowest)
        and not disowned & (set(notes) - set(chord.notes))
        for chord in chords
    )


def _spell(chord: SpelledChord) -> Right:
    def is_same_chord(name: str, _: Cells) -> bool:
        same = (named := chord_called(name)) and (named.root, named.bass, {*named.notes})
        return same == (chord.root, chord.bass, {*chord.notes})

    spelling = kit.Also([*map(str, chord.notes)], lambda _, got: _is_spelling_of([chord], got))
    return kit.answer(name=kit.Also(chord.name, is_same_chord), spelling=spelling)


def _identify(notes: Sequence[Note]) -> Right | None:
    """A chord is still named so when players have left out a tone that it can do without."""
    chords, pitches = chords_with(notes), pitches_of(notes)
    if not chords:
        return None

    def with_these_notes(_: object, got: Cells) -> list[SpelledChord]:
        named = filter(None, [chord_called(got.get("name") or "")])
        played = (chord.as_played() for chord in named)
        return [chord for chord in played if pitches in map(pitches_of, chord.spellings)]

    def spells_them(_: object, got: Cells) -> bool:
        meant = with_these_notes(_, got) or chords
        return pitches_of(_notes_in(got)) == pitches and _is_spelling_of(meant, got, notes[0])

    spelling = kit.Also([*map(str, chords[0].notes)], spells_them)
    return kit.answer(name=kit.Also(chords[0].name, with_these_notes), spelling=spelling)


def _exemplify(suffix: str) -> Right:
    """With no root there is nothing to spell. A chord of that quality on any root will do too."""

    def is_refusal_or_example(_: Cells, got: Cells) -> bool:
        named = chord_called(got.get("name") or "")
        is_example = named and named.suffix == suffix and _is_spelling_of([named], got)
        return got["outcome"] != ANSWERED or bool(is_example)

    return Right({"outcome": DECLINED}, {"outcome": is_refusal_or_example})
