"""The suite: packs, their specs with the defects and tickets among them, and the pin."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ga_conformance.oracles.columns import Asked, Read
from ga_conformance.oracles.forecasts import Forecasts
from ga_conformance.oracles.registry import Oracles
from ga_conformance.pack_api.knowledge import Pin
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.loading import load_specs
from ga_conformance.suite.model import Defect, Row, Spec, Ticket
from ga_conformance.suite.open_bugs import open_bugs, with_open_bugs
from ga_conformance.suite.wordings import Wordings, read_wordings

#: Baselines, recordings and reports name it. Raise it in a release that asks more, or that reads or
#: judges an answer in another way.
VERSION = 4


def _place_in_order(spec: Spec) -> int:
    """Return a sort key that puts the latest lesson first, and what is no lesson last."""
    lesson = spec.suite.removeprefix("lesson-")
    return -int(lesson) if lesson.isdigit() else 0


@dataclass(frozen=True, eq=False)
class Suite:
    """All that the product knows: its packs, their specs and the pin's answers.

    The specs are read when they are first needed.
    """

    packs: Packs
    spec_paths: Sequence[Path]
    pin: Pin
    #: The files of the wordings in which the pin answers.
    wordings_paths: Sequence[Path] = ()
    #: Whether its questions are also asked in other ways.
    is_varied: bool = True
    version: int = VERSION

    @cached_property
    def wordings(self) -> Wordings:
        return {k: v for path in self.wordings_paths for k, v in read_wordings(path).items()}

    @cached_property
    def specs(self) -> list[Spec]:
        """The bundled specs. The latest lesson is first, as its rows make the best examples."""
        return sorted(load_specs(self.spec_paths, self.packs, bundled=True), key=_place_in_order)

    @cached_property
    def rows(self) -> list[Row]:
        return [row for spec in self.specs for row in spec.rows]

    @cached_property
    def defects(self) -> dict[str, Defect]:
        """The catalogue's defects by id, with the modelled ones first, in their model's order."""
        catalogued = {spec.defect.id: spec.defect for spec in self.specs if spec.defect}
        modelled = [name for pack in self.packs if pack.model for name in pack.model.defects]
        return {name: catalogued[name] for name in modelled} | catalogued

    @cached_property
    def every_defect(self) -> dict[str, Defect]:
        """The catalogue's defects, and those that only our cases with `known` describe."""
        return with_open_bugs(self.defects, open_bugs(self.rows))

    @cached_property
    def tickets(self) -> list[Ticket]:
        """The tickets that cover some defect, in the order of their numbers."""
        used = {number for defect in self.every_defect.values() for number in defect.tickets}
        return sorted(t for spec in self.specs for t in spec.tickets if t.number in used)

    @cached_property
    def oracles(self) -> Oracles:
        def defects_of(skills: Iterable[str]) -> frozenset[str]:
            return frozenset(d.id for d in self.defects.values() if set(skills) & set(d.skills))

        return Oracles(self.packs, self.pin, defects_of)

    @cached_property
    def forecasts(self) -> Forecasts:
        return Forecasts(self.oracles)

    def point_of(self, question: Question) -> frozenset[str]:
        """Name the cells that a question is asked for, such as a chord's name."""
        own = self.oracles[question.skill].point(question)
        return own or self.packs.skill(question.skill).point

    def evidence(self, defects: Iterable[str]) -> list[Row]:
        """Return the rows that are witnesses or controls of these defects."""
        entries = [self.defects[name] for name in defects]
        ids = {row for defect in entries for row in defect.witnesses | defect.controls}
        return [row for row in self.rows if row.id in ids]

    def reads_of(self, row: Row) -> list[Read]:
        """Return the cells that a row reads when it is given the pin's answers."""
        return [read for e in row.expected for read in self.forecasts.of(e.compute).reads]

    def asked_by(self, row: Row) -> list[Asked]:
        """Return the questions and the spaces that a row asks when GA answers as at the pin."""
        if row.asks:
            return [row.asks]
        return [asked for e in row.expected for asked in self.forecasts.asked_by(e.compute)]

    def lesson_prompts(self) -> dict[str, dict[str, str]]:
        """For each lesson, the prompts that it lists, each with the class that it was put to."""
        lessons: dict[str, dict[str, str]] = {}
        for row in self.rows:
            if row.suite.startswith("lesson-") and "prompt" in row.inputs and not row.open_bug:
                skill = row.inputs.get("skill") or self.skill_of(row)
                if name := row.inputs.get("class") or self.packs.class_of(skill):
                    lessons.setdefault(row.suite, {})[row.inputs["prompt"]] = name
        return lessons

    def skill_of(self, row: Row) -> str:
        """Return the skill that a row counts for, which is empty for a row of theory alone."""
        if row.asks:
            return row.asks[0].owner
        return next(filter(None, (self.forecasts.skill_of(e.compute) for e in row.expected)), "")
