"""The right answers about intervals."""

from collections.abc import Sequence

from ga_conformance.contract.knowledge import Property, Right
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.packs.intervals.names import long_name
from ga_conformance.packs.intervals.prompts import Between, Build, Define, asked
from ga_conformance.packs.kit import REFUSAL
from ga_conformance.theory.notes import Interval, Note


def right(question: Question) -> Right | None:
    match asked(question.prompt or ""):
        case None:
            return None
        case Between(lower, upper, descending, has_direction):
            intervals = _ways_to_name(lower.note.interval_to(upper.note), has_direction)
            return _answer(intervals, [(lower.note, upper.note)], descending)
        case Build(intervals, start, descending):
            note = start.note
            pairs = [(note.down(i), note) if descending else (note, note.up(i)) for i in intervals]
            return _answer(intervals, pairs, descending)
        case Define(intervals):
            return _answer(intervals, [], descending=False)
        case _:
            return REFUSAL


def cells_of(interval: Interval) -> Cells:
    name = str(interval)
    return {"name": name, "semitones": interval.semitones, "long_name": long_name(name)}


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

    def right_notes(_: Cells, got: Cells) -> bool:
        notes = got["notes"]
        if pairs:
            return notes in spelled or (descending and bool(notes) and notes[::-1] in spelled)
        lower, upper = map(Note.parse, notes or ("", ""))  # a definition may give an example
        return bool(lower and upper and any(lower.up(i) == upper for i in intervals))

    def right_size(_: Cells, got: Cells) -> bool:
        sizes = [interval.semitones for interval in named(got)]
        may_fall = descending or intervals[0].semitones < 0
        return got["semitones"] in sizes or (may_fall and -got["semitones"] in sizes)

    also_right: dict[str, Property] = {
        "notes": right_notes,
        "name": lambda _, got: got["name"] in map(str, intervals),
        "semitones": right_size,
        "long_name": lambda _, got: got["long_name"] in (long_name(str(i)) for i in named(got)),
    }
    notes = spelled[0] if spelled else None
    return Right(
        {"outcome": ANSWERED, "notes": notes, **cells_of(intervals[0])},
        also_right,
        None if pairs else frozenset({"semitones"}),
    )
