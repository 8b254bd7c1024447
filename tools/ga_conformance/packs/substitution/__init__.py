"""GA's ChordSubstitutionSkill: substitutes for one chord, and how two are related."""

from collections.abc import Callable, Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs import kit
from ga_conformance.packs.substitution import answers, defects, prompts, reader
from ga_conformance.packs.substitution.defects import QUALITIES
from ga_conformance.support.shapes import INTEGER, NUMBER, TEXTS, list_of, one_of, or_null

SUBSTITUTION = kit.Judged(
    "substitution",
    "ChordSubstitutionSkill",
    {
        "chords": TEXTS,
        "substitutes": or_null(TEXTS),
        "distances": or_null(list_of(or_null(INTEGER), "a list of whole numbers")),
        "costs": or_null(list_of(or_null(NUMBER), "a list of numbers")),
        "relations": or_null(TEXTS),
        "misstatements": TEXTS,
    },
    prompts.asked,
    answers.right,
    reader.read,
    point=("chords", "substitutes", "relations"),
    symptoms=defects.SYMPTOMS,
    # A cost may come to weigh more than the distance, so another one is no proof of a fault.
    wording=["costs"],
    optional=["costs"],
)

_ROOTS = "C Db D Eb E F F# G Ab A Bb B".split()
#: Lesson 14's pairs: the first chord's semitones above the second, and their qualities.
_PAIRS = {
    "the same chord": (0, "", ""),
    "V7 and I": (7, "7", ""),
    "v and i": (7, "m", "m"),
    "bVII7 and I": (10, "7", ""),
    "dominants a tritone apart": (6, "7", "7"),
    "relative triads": (9, "m", ""),
    "triads a tritone apart": (6, "m", ""),
    "half-diminished and V7": (4, "m7b5", "7"),
}
_NAMED = (
    "Tritone substitution for {}7",
    "What's the secondary dominant of {}m?",
    "What's the secondary dominant of {}maj7?",
    "Show me a backdoor dominant for {} major",
)


def _related(above: int, first: str, second: str, root: str = "") -> str:
    """With no root given, one that turns with the rest."""
    at = _ROOTS.index(root) if root else above + QUALITIES.index(first) + QUALITIES.index(second)
    return f"How are {_ROOTS[(at + above) % 12]}{first} and {_ROOTS[at % 12]}{second} related?"


def _pair(name: str, root: str) -> str:
    return _related(*_PAIRS[name], root)


_space, _STEPS = SUBSTITUTION.space, (0, 2, 5, 6, 7, 10)
_SPACES = (
    _space("substitution-chords", "108 chords", "Substitute for {1}{0}", QUALITIES, _ROOTS),
    _space("substitution-pairs", "8 pairs on 12 roots", _pair, list(_PAIRS), _ROOTS),
    _space("substitution-named", "substitutes by name, on 12 roots", str.format, _NAMED, _ROOTS),
    _space("substitution-qualities", "each two qualities", _related, _STEPS, QUALITIES, QUALITIES),
)


def _totals(row: Inputs) -> Mapping[str, Column]:
    """Lesson 14's, for all its lists or for one of its pairs."""

    def only(cell: str, value: float) -> Callable[[kit.Got], bool]:
        return lambda got: set(got.cells[cell] or ()) == {value}

    def says(relation: str) -> Callable[[kit.Got], bool]:
        return lambda got: relation in (got.cells["relations"] or ())

    at_one = {"at L1 1": only("distances", 1)}
    if row["of"] == "lists":
        tests = at_one | {"at its cost": only("costs", answers.WEIGHT)}
        return SUBSTITUTION.totals(_SPACES[0], ("distances", "costs"), tests)
    asked = tuple(Question("substitution", _pair(row["of"], root)) for root in _ROOTS)
    labels = SUBSTITUTION.totals(asked, ["relations"], {n: says(n) for n in reader.LABELS})
    return labels | SUBSTITUTION.totals(asked, ["distances"], at_one)


_KIND = TableKind({"of": one_of("lists", *_PAIRS)}, _totals)
PACK = kit.pack(SUBSTITUTION, spaces=_SPACES, kinds={"substitution-totals": _KIND})
