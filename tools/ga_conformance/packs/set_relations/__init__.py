"""Can a shift, a mirror image or the two together turn one set of notes into another?"""

from collections.abc import Mapping
from itertools import product

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.pack_api.space import Space
from ga_conformance.packs import kit
from ga_conformance.packs.set_relations import answers, defects, pairs, prompts, reader
from ga_conformance.support.shapes import BOOLEAN, SET, TEXTS, list_of, one_of

_TWO_SETS = list_of(SET, "a list of two lists of pitch classes", 2)
_CELLS = {"sets": _TWO_SETS, "relation": one_of("T", "I", "TI"), "equivalent": BOOLEAN}
RELATION = kit.Judged(
    "set-relation",
    "SetTheoryEquivalenceSkill",
    _CELLS | {"prime_forms": _TWO_SETS, "misstatements": TEXTS},
    prompts.asked,
    answers.right,
    reader.read,
    point=("sets", "equivalent"),
    symptoms=defects.SYMPTOMS,
    echo=("sets", "relation"),
    unparsed=r"(?i)(?:n['’]t|not|unable to) (?:parse|read|recogni[sz]e)",
    pack="set-relations",
)
#: Lesson 24's.
WORDINGS = {
    "transposition": "are pitch classes {} and {} equivalent under transposition",
    "class-transposition": "are {} and {} the same set class under transposition",
    "class-inversion": "are {} and {} the same set class under inversion",
    "class": "are {} and {} the same set class",
}
_OVER = {3: "set-relations", 4: "set-relations-4"}


def _every_pair(size: int, wording: str) -> Space:
    name, template, sets = f"{size}-note-pairs-{wording}", WORDINGS[wording], pairs.sets_of(size)
    about = f'every ordered pair of {size}-note sets, as "{template.format("A", "B")}"'
    in_check = (size, wording) == (3, "transposition")
    return RELATION.space(name, about, template, sets, sets, over=_OVER[size], in_check=in_check)


def _in_three_wordings(name: str, some: pairs.Pairs, size: int, about: str) -> Space:
    axes = list(WORDINGS.values())[1:], some
    about, fill = f"{about}, in three wordings", lambda text, pair: text.format(*pair)
    return RELATION.space(name, about, fill, *axes, over=_OVER[size], in_check=size == 3)


def _pair_totals(row: Inputs) -> Mapping[str, Column]:
    """Not through `totals`, which would read each of the 48,400 prompts."""
    space, relation = PAIRS[3, row["wording"]], "T" if "transposition" in row["wording"] else "TI"

    def wrong(ask: Ask) -> list[bool]:
        """For each wrong verdict, whether it is a yes for sets of one class."""
        said = zip(ask.each(space, "equivalent"), product(pairs.masks_of(3), repeat=2), strict=True)
        false = (one for one in said if one[0] != answers.is_equivalent(relation, *one[1]))
        return [verdict is True and answers.is_equivalent("TI", *pair) for verdict, pair in false]

    return {
        "pairs": lambda _: str(len(space.questions)),
        "right": lambda ask: str(len(space.questions) - len(wrong(ask))),
        "wrong": lambda ask: str(len(wrong(ask))),
        "yes for an inversion only": lambda ask: str(sum(wrong(ask))),
    }


PAIRS = {key: _every_pair(*key) for key in (*product([3], WORDINGS), (4, "transposition"))}
_SPACES = (*PAIRS.values(), *(_in_three_wordings(*one) for one in pairs.SELECTIONS))
_KIND = TableKind({"wording": one_of(*WORDINGS)}, _pair_totals)
PACK = kit.pack(RELATION, spaces=_SPACES, kinds={"set-pair-totals": _KIND})
