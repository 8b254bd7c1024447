"""What a whole `check` asked of each skill when the baseline was accepted.

Only what the baseline asked gates, so an upgrade that asks more leaves a green run green. A
baseline records it in one file a skill. Those of suite versions 1 to 3 did not, and for them
`golden/asked` holds what each version asked of GA at the pin.
"""

import json
import lzma
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.baseline.store import folder as store
from ga_conformance.baseline.store.folder import FileId
from ga_conformance.pack_api.questions import Question, question_order
from ga_conformance.pack_api.skill import EXAMPLES, REFUSAL_CELLS
from ga_conformance.support.files import bundled

#: The last suite version whose baselines do not say what they asked.
LAST_UNRECORDED_VERSION = 3


class Asked(NamedTuple):
    """What a whole `check` asked of one skill, as `Question.skill` names it."""

    #: Without a survey's, which are made from every skill and would tie all branches together.
    questions: frozenset[Question]
    #: The names of the cells that the suite knew.
    cells: frozenset[str]
    #: The ids, as `ROW_ID:COLUMN`, of the bundled specs' values that count for the skill.
    values: frozenset[str]
    #: The ids of the defects that the suite knew in the skill.
    defects: frozenset[str]

    def as_json(self) -> dict[str, Any]:
        """Return it with everything in order, so that the same record gives the same bytes."""
        questions = sorted(self.questions, key=question_order)
        return {
            "cells": sorted(self.cells),
            "defects": sorted(self.defects),
            "values": sorted(self.values),
            "questions": [_without_skill(question) for question in questions],
        }

    @classmethod
    def from_json(cls, skill: str, record: Mapping[str, Any]) -> "Asked":
        return cls(
            questions=frozenset(question_of(skill, **fields) for fields in record["questions"]),
            cells=frozenset(record["cells"]),
            values=frozenset(record["values"]),
            defects=frozenset(record["defects"]),
        )


NOTHING_ASKED = Asked(frozenset(), frozenset(), frozenset(), frozenset())


def _without_skill(question: Question) -> dict[str, Any]:
    fields = question.as_json()
    del fields["skill"]
    return fields


def question_of(
    skill: str,
    prompt: str | None = None,
    sets: Iterable[Iterable[int]] | None = None,
    radius: int | None = None,
) -> Question:
    """Make a question from its fields as JSON holds them, with lists in place of tuples."""
    return Question(skill, prompt, None if sets is None else tuple(map(tuple, sets)), radius)


@dataclass(frozen=True)
class AskedFile:
    """A record on disk. It is read when first needed, as a green run needs none."""

    folder: Path
    file: FileId
    digest: str

    @cached_property
    def asked(self) -> Asked:
        restore = partial(Asked.from_json, self.file.skill)
        return store.read_record(self.folder, self.file, [self.digest], restore)


@cache
def _added_by(version: int) -> dict[str, bytes]:
    """Return, for each skill, the unparsed record of what this suite version added."""
    packed = (bundled("golden/asked") / f"suite-{version}.tsv.xz").read_bytes()
    rows = (line.split(b"\t") for line in lzma.decompress(packed).splitlines())
    return {skill.decode(): record for skill, record in rows}


@cache
def asked_by_version(version: int, skill: str) -> Asked:
    """Return what suite version 1, 2 or 3 asked of a skill of GA at the pin.

    A survey's questions are left out, as they are made from the build.
    """
    if version == 0:
        return NOTHING_ASKED
    earlier, record = asked_by_version(version - 1, skill), _added_by(version).get(skill)
    if record is None:
        return earlier
    added = Asked.from_json(skill, json.loads(record))
    return Asked(
        questions=earlier.questions | added.questions,
        cells=earlier.cells | added.cells,
        values=earlier.values | added.values,
        defects=earlier.defects | added.defects,
    )


def asked_by_old_baseline(version: int, skill: str, held: Collection[Question]) -> Asked:
    """Return what a baseline of suite version 1, 2 or 3 asked of a skill.

    That is what its version asked of the pin, and the questions whose answers it holds: a later
    build has examples and skills that the pin lacked.
    """
    of_the_pin = asked_by_version(version, skill)
    if not held:
        return of_the_pin
    of_any_skill = frozenset(["prompts"] if skill.endswith(EXAMPLES) else REFUSAL_CELLS)
    return of_the_pin._replace(
        questions=of_the_pin.questions.union(held), cells=of_the_pin.cells or of_any_skill
    )
