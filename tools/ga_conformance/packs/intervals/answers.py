"""The right answers about intervals."""

from collections.abc import Sequence

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.intervals.names import is_long_name, long_name
from ga_conformance.packs.intervals.prompts import Asked, Between, Define
from ga_conformance.theory.notes import Interval, Note, parse_notes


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

    def named(got: Cells) -> Sequence[Interval]:
        """An answer that has chosen one right name is held to it."""
        return [interval for interval in intervals if str(interval) == got.get("name")] or intervals

    def right_notes(names: list[str] | None, _: Cells) -> bool:
        notes = tuple(parse_notes(names))
        if pairs:
            return notes in pairs or (descending and notes[::-1] in pairs)
        # A definition may give an example.
        return bool(notes) and any(notes[0].up(interval) == notes[1] for interval in intervals)

    def has_size(interval: Interval, size: object) -> bool:
        may_fall = descending or intervals[0].semitones < 0
        return size == interval.semitones or (may_fall and size == -interval.semitones)

    def right_name(name: str, got: Cells) -> bool:
        """Another name than ours must not come with our size, as in an octave of 0 semitones."""
        size = got.get("semitones")
        chosen = [one for one in intervals if str(one) == name]
        return any(has_size(one, size) or size != intervals[0].semitones for one in chosen)

    return kit.answer(
        notes=kit.Also(list(map(str, pairs[0])) if pairs else None, right_notes),
        name=kit.Also(str(intervals[0]), right_name),
        semitones=kit.Also(
            intervals[0].semitones, lambda size, got: any(has_size(i, size) for i in named(got))
        ),
        long_name=kit.Also(
            long_name(str(intervals[0])),
            lambda words, got: any(is_long_name(words, one) for one in named(got)),
        ),
        point=() if pairs else ["semitones"],
    )
