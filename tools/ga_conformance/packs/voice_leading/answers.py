"""The right answers: any voice leading with the least motion."""

from functools import lru_cache

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.voice_leading.motion import Moves, arrive, least, motion_of, sets_of
from ga_conformance.packs.voice_leading.prompts import Asked
from ga_conformance.theory.notes import Note
from ga_conformance.theory.spelling import SpelledChord


@lru_cache(maxsize=1024)
def _forms(chord: SpelledChord) -> dict[tuple[int, ...], list[str]]:
    """Its notes by their pitch classes. Only a chord of six notes or more may leave some out."""
    spellings = (chord.as_played() if len(chord.notes) > 5 else chord).spellings
    forms = (dict(sorted((note.pitch_class, str(note)) for note in notes)) for notes in spellings)
    return {tuple(form): list(form.values()) for form in forms}


def has_sets(asked: Asked, sets: list[list[int]] | None) -> bool:
    pairs = zip(sets or [], asked.chords, strict=False)
    return [tuple(sorted(set(notes))) in _forms(chord) for notes, chord in pairs] == [True, True]


@lru_cache(maxsize=8192)
def right(asked: Asked) -> Right:
    chords = asked.chords
    sets, spellings = zip(*(next(iter(_forms(chord).items())) for chord in chords), strict=True)
    ours = least(*sets)

    def are_named(names: list[str], _: Cells) -> bool:
        return len(names) == 2 and all(map(SpelledChord.sounds_like, chords, names))

    def are_smoothest(moves: Moves, _: Cells) -> bool:
        """More voices are right too, if they move no more."""
        led = sets_of(moves)
        return arrive(moves) and has_sets(asked, led) and motion_of(moves) <= least(*led).motion

    def is_least(motion: int, got: Cells) -> bool:
        return motion == motion_of(moves := got.get("moves", ())) and are_smoothest(moves, got)

    def is_spelt(spelling: list[str], got: Cells) -> bool:
        """The spelling of a wrong chord does not matter."""
        own = ({note for notes in chord.spellings for note in notes} for chord in chords)
        given = (map(Note.parse, names.split()) for names in spelling)
        is_own = all(map(set.issuperset, own, given))
        return is_own or not has_sets(asked, got.get("sets"))

    return kit.answer(
        chords=kit.Also([chord.name for chord in chords], are_named),
        sets=kit.Also(list(map(list, sets)), lambda other, _: has_sets(asked, other)),
        spelling=kit.Also(list(map(" ".join, spellings)), is_spelt),
        moves=kit.Also(ours.moves, are_smoothest),
        motion=kit.Also(ours.motion, is_least),
        may_refuse=asked.is_rare,
    )
