"""The right answers about a tuning. A string is judged by its pitch, however it is spelt."""

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.tuning.prompts import Asked
from ga_conformance.packs.tuning.tunings import TUNINGS, describes, offsets_of, pitches
from ga_conformance.theory.notes import parse_notes


def _is_refused_or_unnamed(_: Cells, got: Cells) -> bool:
    return not got.get("name")


def right(asked: Asked) -> Right:
    """A tuning that the skill does not offer may go unnamed, and its name may be refused."""
    if not asked.ways:  # any answer under the name of a tuning that we know is about another
        return kit.REFUSAL._replace(also_right={"outcome": _is_refused_or_unnamed})
    ours, ways = asked.ways[0], list(map(pitches, asked.ways))
    known = [one for one in TUNINGS if pitches(one.strings) in ways]
    is_offered = any(one.is_offered for one in known)
    # No named tuning raises a string by a fourth. Bare notes that far up may go either way.
    limits = (4,) if asked.by_name else (6, 5, 4, 3)

    def right_name(value: str | None, _: Cells) -> bool:
        return any(describes(value, way) for way in asked.ways) if value else not is_offered

    def right_strings(value: list[str] | None, _: Cells) -> bool:
        return pitches(tuple(parse_notes(value))) in ways

    offsets = [offsets_of(way, highest) for way in asked.ways for highest in limits]
    return kit.answer(
        name=kit.Also(known[0].name if known else None, right_name),
        strings=kit.Also(list(map(str, ours)), right_strings),
        offsets=kit.one_of(*offsets),
        may_refuse=asked.by_name and not is_offered,
    )
