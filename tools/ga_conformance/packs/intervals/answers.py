"""The right answers about intervals."""

from collections.abc import Sequence

from ga_conformance.contract.knowledge import Right
from ga_conformance.contract.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.intervals.names import long_name
from ga_conformance.packs.intervals.prompts import Asked, Between, Define
from ga_conformance.theory.notes import Interval, Note


def right(asked: Asked) -> Right:
    if isinstance(asked, Define):
        return _answer(asked.intervals, [], descending=False)
    if isinstance(asked, Between):
        intervals = _ways_to_name(asked.interval, asked.has_direction)
        return _answer(intervals, [(asked.lower.note, asked.upper.note)], asked.descending)
    note, down = asked.start.note, asked.descending
    pairs = [(note.down(i), note) if down else (note, note.up(i)) for i in asked.intervals]
    return _answer(asked.intervals, pairs, down)


def _ways_to_name(interval: Interval, has_direction: bool) -> list[Interval]:
    """C to C may be an octave. Textbooks differ on C to Cb: it is a d1, a d8 or a falling A1."""
    wider = Interval(interval.number + 7, interval.semitones + 12)
    if interval.semitones < 0:
        falling = [Interval(1, -interval.semitones)] if interval.number == 1 else []
        return [interval, wider, *falling]
    may_be_octave = interval.number == 1 and (has_direction or interval.semitones == 0)
    return [interval, wider] if may_be_octave else [interval]


def _answer(
    intervals: Sequence[Interval], pairs: Sequence[tuple[Note, Note]], descending: bool
) -> Right:
    """The first interval and pair are ours, and the others are as right."""
    spelled = [[str(note) for note in pair] for pair in pairs]

    def named(got: Cells) -> Sequence[Interval]:
        """An answer that has chosen one right name is held to it."""
        return [interval for interval in intervals if str(interval) == got.get("name")] or intervals

    def right_notes(notes: list[str], _: Cells) -> bool:
        if pairs:
            return notes in spelled or (descending and bool(notes) and notes[::-1] in spelled)
        lower, upper = map(Note.parse, notes or ("", ""))  # a definition may give an example
        return bool(lower and upper and any(lower.up(i) == upper for i in intervals))

    def right_size(size: int, got: Cells) -> bool:
        sizes = [interval.semitones for interval in named(got)]
        return size in sizes or ((descending or intervals[0].semitones < 0) and -size in sizes)

    return kit.answer(
        notes=kit.Also(spelled[0] if spelled else None, right_notes),
        name=kit.one_of(*map(str, intervals)),
        semitones=kit.Also(intervals[0].semitones, right_size),
        long_name=kit.Also(
            long_name(str(intervals[0])),
            lambda value, got: value in (long_name(str(one)) for one in named(got)),
        ),
        point=() if pairs else ["semitones"],
    )
