"""The symptoms of the set-relation skill's catalogued defects."""

import re
from collections.abc import Iterator
from functools import partial

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.set_relations.claims import EITHER_OPERATION
from ga_conformance.packs.set_relations.prompts import SET, Asked
from ga_conformance.theory.set_notation import parse_set
from ga_conformance.theory.sets import AGGREGATE

#: The wording and the notation that GA is known to take.
_WORDING = re.compile(rf"{SET} and {SET} (?:are |belong to )?(?:the )?(?:same|equivalent|related)")
_NOTATION = re.compile(r"[\[{]?[0-9][0-9, ]*[\]}]?")
_UNDER = "under (?:transposition|inversion)"


def _from_its_last_number(asked: Asked, _: str) -> Iterator[Asked]:
    """What is left of a set that is read from its end: `4` of `0-1-4`, `5` of `t,0,5`."""
    if tail := re.search(r"[-–ZzteTEAB],? ?([0-9][0-9, ]*)[\]}]?$", asked.first):
        yield asked._replace(first="{%s}" % (",".join(tail[1]) if tail[1].isdigit() else tail[1]))


def _taken_as(relation: str, meant: str, wording: str, asked: Asked, _: str) -> Iterator[Asked]:
    if asked.relation in meant.split() and re.search(wording, asked.wording):
        yield Asked(asked.first, asked.second, relation, "", asked.has_forte_name)


def _of_the_aggregate(asked: Asked, _: Cells) -> Cells:
    whole = [name for name, s in zip("AB", asked[:2], strict=True) if parse_set(s) == AGGREGATE]
    return {"misstatements": [f"a wrong vector for set {name}" for name in whole]}


_AS_A_CLASS = partial(_taken_as, "TI", "T I")
SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("set-read-from-last-number", _from_its_last_number),
    kit.Misreads("set-relation-needs-under", partial(_AS_A_CLASS, rf"^(?!.*\b{_UNDER})")),
    kit.Misreads("set-relation-unread", partial(_AS_A_CLASS, rf"(?<!set )(?<!class )\b{_UNDER}")),
    kit.Misreads("set-second-relation-dropped", partial(_taken_as, "T", "TI", "under transpos")),
    kit.Misreads("set-second-relation-dropped", partial(_taken_as, "I", "TI", "under (?:inv|t-i)")),
    kit.Declines("set-wording-declined", lambda a, _: not _WORDING.search(a.wording)),
    kit.Declines("set-notation-declined", lambda a, _: not all(map(_NOTATION.fullmatch, a[:2]))),
    kit.Garbles("set-aggregate-vector", _of_the_aggregate),
    kit.Garbles(
        "set-either-operation",
        lambda _, got: {"misstatements": [EITHER_OPERATION]} if got.get("relation") == "I" else {},
    ),
]
