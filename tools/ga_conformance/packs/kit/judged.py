"""A skill that theory judges, its spaces and totals, and the pack that holds it."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Generic

from ga_conformance.pack_api.kind import Ask, Column, TableKind
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes, Right, Theory
from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNPARSED, UNREAD, Cells, Question
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS, Response, Skill
from ga_conformance.pack_api.space import Grid, Space
from ga_conformance.packs.kit.answers import REFUSAL
from ga_conformance.packs.kit.defects import Asked, Readings, Symptoms
from ga_conformance.packs.kit.prompts import is_off_topic
from ga_conformance.support.shapes import Shape


@dataclass(frozen=True)
class Got:
    """Some cells of one answer, as a total sees them. Those of a refusal are None."""

    prompt: str
    cells: Cells
    _right_to: Callable[[str], Right | None]

    @property
    def is_refused(self) -> bool:
        return all(value is None for value in self.cells.values())

    @property
    def right(self) -> Cells:
        right = self._right_to(self.prompt)
        return right.cells if right else {}

    @cached_property
    def wrong(self) -> list[str]:
        """The names of the wrong cells. All are, if it is a refusal or we know no right answer."""
        right = None if self.is_refused else self._right_to(self.prompt)
        return [cell for cell in self.cells if not (right and right.accepts(self.cells, cell))]


#: By the title of a total, which answers it counts.
Tests = Mapping[str, Callable[[Got], object]]
#: Values for a template, or a function that gives them when they are needed.
Axis = Sequence[Any] | Callable[[], Iterable[Any]]


@dataclass(frozen=True, eq=False)
class Judged(Generic[Asked]):
    """One skill that theory judges: how to read its questions and answers, and what is right.

    `pack` gathers some of these. `Skill` explains `point`, `wording`, `optional` and `flags`.
    """

    name: str
    ga_class: str
    #: Besides the three that every skill has.
    cells: Mapping[str, Shape]
    #: What a prompt asks. None unless it is read for certain, to its last word.
    asked: Callable[[str], Asked | None]
    right: Callable[[Asked], Right | None]
    #: The cells that can be read for certain from an answer. It is not given a refusal.
    read: Callable[[Response], Cells]
    point: Collection[str] = ()
    symptoms: Symptoms[Asked] = ()
    #: The cells that show how GA read the question. A misreading must account for them all.
    echo: Collection[str] = ()
    wording: Collection[str] = ()
    optional: Collection[str] = ()
    #: A refusal with this pattern is `unparsed`, not `declined`.
    unparsed: str | None = None
    #: The pack's name, if it is not the skill's.
    pack: str | None = None
    flags: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def _read(self) -> Callable[[str], Readings[Asked] | None]:
        @lru_cache(maxsize=64)  # an answer is judged, then blamed cell by cell
        def read(prompt: str) -> Readings[Asked] | None:
            asked = self.asked(prompt)
            return None if asked is None else Readings(asked, prompt, self.right, self.symptoms)

        return read

    def right_to(self, prompt: str) -> Right | None:
        if readings := self._read(prompt):
            return readings.true.right
        return REFUSAL if is_off_topic(prompt) else None

    def blame(self, prompt: str, cells: Cells, cell: str) -> Fixes:
        readings = self._read(prompt)
        read = {name: value for name, value in cells.items() if value is not UNREAD}
        return readings.blame(read, cell, self.echo) if readings else NO_FIXES

    def cells_of(self, response: Response) -> Cells:
        if not response.looks_refused:
            return {"outcome": ANSWERED, **self.read(response)}
        is_unparsed = self.unparsed and re.search(self.unparsed, response.text)
        return {"outcome": UNPARSED if is_unparsed else DECLINED}

    def skill(self) -> Skill:
        """Describe it as the engine knows any skill, with the cells that every skill has."""
        return Skill(
            REFUSAL_CELLS | dict(self.cells),
            ga_class=self.ga_class,
            read=self.cells_of,
            point=frozenset(self.point),
            wording=frozenset(self.wording),
            optional=frozenset({MISSTATEMENTS, *self.optional}),
            flags=self.flags,
        )

    def space(
        self, name: str, about: str, template: str | Callable[..., str], *axes: Axis,
        bands: Sequence[str] = (), **options: Any,
    ) -> Space:  # fmt: skip
        """Make a space of the template, filled with each combination of the axes' values.

        If the axes are two lists, a report can draw it as a map, in which `bands` name equal parts
        of the first. The options are passed to `Space`.
        """
        fill = template.format if isinstance(template, str) else template

        def questions() -> list[Question]:
            values = (axis() if callable(axis) else axis for axis in axes)
            return [Question(self.name, fill(*combination)) for combination in product(*values)]

        labels = [list(map(str, axis)) for axis in axes if not callable(axis)]
        grid = None
        if len(labels) == len(axes) == 2:
            rows, columns = labels
            grid = Grid(rows, columns, row_bands=bands)
        usual: dict[str, Any] = {"over": self.pack or self.name, "grid": grid}
        return Space(name, about, self.name, questions, **(usual | options))

    def totals(
        self,
        asked: Space | Sequence[Question],
        cells: Sequence[str],
        tests: Tests,
        among: Callable[[str], object] = lambda prompt: True,
    ) -> dict[str, Column]:
        """Make a column for each test, which counts the answers that pass it.

        A test sees only the named `cells`, and only the answers to the prompts that `among` picks.
        """
        needed = [cell for cell in cells if not self.cells[cell].nullable]

        def got(question: Question, values: Sequence[Any]) -> Got:
            own = dict(zip(cells, values, strict=True))
            is_whole = all(own[cell] is not None for cell in needed)
            return Got(question.subject, own if is_whole else dict.fromkeys(cells), self.right_to)

        def is_counted(question: Question) -> object:
            return among(question.subject)

        def answers(ask: Ask) -> list[Got]:
            questions = filter(is_counted, asked.questions if isinstance(asked, Space) else asked)
            rows = zip(questions, *(ask.each(asked, c, is_counted) for c in cells), strict=True)
            return [got(question, values) for question, *values in rows]

        def total(test: Callable[[Got], object]) -> Column:
            return lambda ask: str(sum(1 for answer in answers(ask) if test(answer)))

        return {title: total(test) for title, test in tests.items()}


def pack(
    *skills: Judged[Any], spaces: Sequence[Space] = (), kinds: Mapping[str, TableKind] = {}
) -> Pack:
    """Make the pack of some skills. The first of them gives it its name."""
    named = {skill.name: skill for skill in skills}
    theory = Theory(
        lambda question: named[question.skill].right_to(question.subject),
        lambda question, cells, cell: named[question.skill].blame(question.subject, cells, cell),
    )
    described = {name: skill.skill() for name, skill in named.items()}
    return Pack(skills[0].pack or skills[0].name, described, theory, kinds=kinds, spaces=spaces)
