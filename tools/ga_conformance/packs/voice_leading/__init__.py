"""GA's VoiceLeadingSkill: how the notes of one chord move to those of the next."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.voice_leading import answers, defects, prompts, reader
from ga_conformance.support.shapes import INTEGER, SETS, TEXTS, list_of, one_of

_MOVES = list_of(list_of(INTEGER, "a move", 3), "a list of moves, each [from, to, semitones]")
SKILL = kit.Judged(
    "voice-leading",
    "VoiceLeadingSkill",
    {"chords": TEXTS, "sets": SETS, "spelling": TEXTS, "moves": _MOVES, "motion": INTEGER}
    | {"misstatements": TEXTS},
    prompts.asked,
    answers.right,
    reader.read,
    point=("sets", "moves", "motion"),
    symptoms=defects.SYMPTOMS,
    echo=["sets"],  # the heading repeats CM7 even where the voices are those of Cm7
    # While GA has twelve names, a true fix of one spelling can spoil another.
    wording=["spelling"],
    optional=["chords", "spelling"],
)

_ROOTS = "C Db D Eb E F Gb G Ab A Bb B".split()
_SPACES = {
    "pairs": SKILL.space(
        "voice-leading-pairs",
        "each of 16 chords on C to each of 192 chords",
        "voice leading {} to {}",
        [f"C{quality}" for quality in prompts.QUALITIES],
        [root + quality for quality in prompts.QUALITIES for root in _ROOTS],
    ),
    **{
        place: SKILL.space(
            f"voice-leading-{place}",
            f"each of 46 symbols as the {place} chord",
            f"voice leading {change}",
            prompts.SYMBOLS,
        )
        for place, change in {"first": "C{} to F", "last": "F to C{}"}.items()
    },
}


def _totals(row: Inputs) -> Mapping[str, Column]:
    """Lesson 18's."""
    return SKILL.totals(
        _SPACES[row["of"]],
        ("sets", "moves", "motion"),
        {
            "prompts": lambda got: True,
            "read right": lambda got: "sets" not in got.wrong,
            "more than the least": lambda got: got.wrong == ["moves", "motion"],
        },
    )


_KINDS = {"voice-leading-totals": TableKind({"of": one_of(*_SPACES)}, _totals)}
PACK = kit.pack(SKILL, spaces=list(_SPACES.values()), kinds=_KINDS)
