"""`diff`: two implementations side by side, over what `check` asks, over spaces or over prompts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ga_conformance.commands import coverage
from ga_conformance.commands.closing import ticket_statuses
from ga_conformance.commands.concluding import Counts, add_participant, conclude, without_repeats
from ga_conformance.commands.probing import add_probes
from ga_conformance.commands.results.maps import SpaceMap
from ga_conformance.commands.results.result import DiffResult
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import EXAMPLE_PROMPTS, OTHER_CELLS, Change, Origin, Place
from ga_conformance.engine.examination import Examination, examine
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.gaps import lost_skills
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.offered import as_offered, rows_as_offered
from ga_conformance.engine.pairs import PairComparer
from ga_conformance.engine.plan import interleaved, make_plan, variation_spaces
from ga_conformance.engine.probes.asking import Probing, between_builds
from ga_conformance.engine.spec_values import between_sides, says_what_is_right, was_asked
from ga_conformance.engine.text import comparing
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.common import Common
from ga_conformance.implementations.names import PINNED
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.suite.probes import PROBES
from ga_conformance.suite.prompt_lists import Listed
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support.errors import UserError
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import count

#: A long diff shows this many differences as it meets them.
_ANNOUNCED = 10


class Diff:
    """One comparison of two implementations.

    Call one of the `over_` methods while both are open, and then `finished`.
    """

    def __init__(self, first: Implementation, second: Implementation, gate: Gate) -> None:
        self._gate, self._suite = gate, gate.suite
        self._common = Common(gate.suite.packs, first, second)
        self._sides = [Answers(gate, side, self._common.part) for side in (first, second)]
        # The side under test is the second, unless that is the pin and the first is not.
        subject = 0 if second.name in PINNED and first.name not in PINNED else 1
        self._ours, self._theirs = self._sides[subject], self._sides[1 - subject]
        self._comparer = PairComparer(self._ours, self._theirs, self._common, gate)
        self._result = DiffResult(gate.suite.version, subject=subject)
        self._values: list[Change] = []
        self._cells: list[Change] = []
        #: The cells that are not listed among the changes.
        self._unlisted: Counts = defaultdict(Counter)
        self._probing = Probing()

    def over_specs(self, selection: Selection) -> None:
        """Compare what `check` asks.

        Beside a few rows only their values and their text count, unless one expects nothing.
        """
        sides, ours, theirs = self._sides, self._ours, self._theirs
        selection = rows_as_offered(selection, sides)
        plan = make_plan(sides, selection, self._comparer.surveys)
        for side in sides:
            side.fetch(plan.questions)
        for row in plan.rows:
            self._values += (between_sides(ours, theirs, row, e) for e in row.expected)
        self._values += (was_asked(sides, row) for row in plan.rows if row.asks)
        tables = {q: space.name for space, questions in plan.spaces.items() for q in questions}
        tables |= dict.fromkeys(plan.examples, EXAMPLE_PROMPTS)
        for question in plan.questions:
            if all(question in s.replies and s.implementation.may_answer(question) for s in sides):
                place = plan.place_of(question, tables.get(question, OTHER_CELLS))
                replies = ours.replies[question], theirs.replies[question]
                self._cells += self._comparer.compare(place, *replies)
        if selection.probes:
            self._probing = between_builds(ours, theirs, self._gate, selection, plan.questions)
        self._result.limits += coverage.not_asked(sides, plan, selection)
        wanted = coverage.every_skill(sides) if selection.examples else []
        wanted = wanted or [question.owner for question in plan.listed]
        is_surveyed = self._suite.packs.is_surveyed
        against_the_pin = replace(
            selection,
            rows=[row for row in plan.rows if not row.foreign or is_tool(row.foreign[0].skill)],
            spaces=[s for s in (*plan.spaces, *plan.spared) if not is_surveyed(s.skill)],
            examples=False,
            variations=False,
        )
        self._conclude(
            plan.questions,
            list(filter(selection.includes, dict.fromkeys(wanted))),
            against_the_pin,
            lists_cells=selection.examples or any(row.asks for row in plan.rows),
        )

    def _askable(self, questions: Sequence[Question]) -> list[Question]:
        """Return the questions that both sides can answer, and count the cells that they cannot."""
        packs, skills = self._suite.packs, set()
        for skill, number in Counter(question.skill for question in questions).items():
            known, shared = packs.skill(skill), self._common.cells(skill)
            unshared = [c for c in known.cells if c not in shared and c not in known.optional]
            if unshared and packs.is_known(skill):
                self._unlisted[skill][Verdict.SKIPPED] += number * len(unshared)
                self._result.notices.append(
                    f"In {count(number, 'answer')} of {skill}, these cells are skipped, as one "
                    f"side does not give them: {', '.join(unshared)}."
                )
            # A program's own skill may have text alone.
            has_something = shared or not packs.pack_of(skill)
            if has_something and all(side.has(skill) for side in self._sides):
                skills.add(skill)
        return [question for question in questions if question.skill in skills]

    def _asked_by_check(self, skills: Collection[str]) -> set[Question]:
        """Return what `check` asks of these skills. That matters only once a fix is accepted."""
        if not self._gate.defects:
            return set()
        selection = select(self._suite, skills=sorted(skills))
        plan = make_plan([self._ours], selection)
        return set(plan.questions).union(*(space.questions for space in selection.spaces))

    def _stream(
        self,
        asked: Sequence[Question],
        tables: Mapping[Question, str] = {},
        sources: Mapping[Question, tuple[Path, int]] = {},
        maps: Mapping[str, SpaceMap] = {},
    ) -> None:
        """Ask both sides in step, and keep only what differs, as a space can be very large.

        `tables` has the space of each question, and `sources` its line in a prompt list.
        """
        checked = self._asked_by_check({question.skill for question in asked})
        differing = 0
        with (
            Progress(f"diff over {self._result.space}", len(asked)) as progress,
            closing(self._sides[0].stream(asked)) as first,
            closing(self._sides[1].stream(asked)) as second,
        ):
            for question, a, b in zip(asked, first, second, strict=True):
                place = Place(
                    question.owner,
                    cell="",
                    question=question,
                    table=tables.get(question, ""),
                    origin=Origin.COMMAND_LINE,
                    in_check=question in checked,
                    listed_at=sources.get(question),
                )
                ours, theirs = (b, a) if self._result.subject else (a, b)
                if changes := self._comparer.compare(place, ours, theirs):
                    self._cells += changes
                    if (differing := differing + 1) <= _ANNOUNCED:
                        progress.announce(f"differs: {question}, in {changes[0].place.cell}")
                    progress.detail = f"{differing:,} not the same"
                if place.table in maps:
                    maps[place.table].add((a, b), self._common.cells(question.skill))
                progress.done += 1

    def _not_recorded(self, spaces: Sequence[Space]) -> set[Question]:
        """Return the questions that a recording may lack and does, and warn of them."""
        lacking: set[Question] = set()
        amounts: Counter[tuple[str, str]] = Counter()
        for space in spaces:
            if space.over in self._suite.packs.usually_recorded():
                continue
            for side in (side for side in self._sides if side.has(space.skill)):
                unrecorded = [q for q in space.questions if not side.implementation.may_answer(q)]
                lacking.update(unrecorded)
                amounts[space.name, side.name] += len(unrecorded)
        self._result.warnings += (
            f"{count(number, 'question')} of the space {name}: not recorded in {side}."
            for (name, side), number in (+amounts).items()
        )
        return lacking

    def over_spaces(self, name: str, spaces: Sequence[Space], with_maps: bool = False) -> None:
        """Compare the answers to some spaces, which `--over` calls by this name."""
        packs, result, lacking = self._suite.packs, self._result, self._not_recorded(spaces)
        result.space = name
        asked = self._askable([q for q in interleaved(spaces) if q not in lacking])
        maps = {space.name: SpaceMap(space) for space in spaces if space.grid and with_maps}
        tables = {q: space.name for space in spaces for q in space.questions}
        self._stream(asked, tables, maps=maps)
        skills = list(dict.fromkeys(space.skill for space in spaces))
        near, defects = set(map(packs.pack_of, skills)), self._suite.defects.values()
        related = [d.id for d in defects if not near.isdisjoint(map(packs.pack_of, d.skills))]
        self._conclude(asked, skills, Selection(()), of_interest=related)
        result.maps = [space_map for space_map in maps.values() if space_map.is_whole]
        for space_map in result.maps:
            space_map.colour(result.findings)

    def over_variations(self, selection: Selection) -> None:
        self.over_spaces(VARIATIONS, variation_spaces(self._sides, selection))

    def over_probes(self, selection: Selection) -> None:
        """Compare the answers to the probes of either side."""
        self._result.space = PROBES
        self._probing = between_builds(self._ours, self._theirs, self._gate, selection, None)
        if not self._probing.asked:
            raise UserError(
                "there are no probes that both sides can answer. They are made from a skill's "
                "code, so one side must be a build of GA, ga:DIR"
            )
        self._conclude([], [], Selection(()))

    def over_prompts(self, path: Path, listed: Mapping[Question, Listed]) -> None:
        """Compare the answers to a list of prompts."""
        sources = {as_offered(q, self._sides): (path, at.line) for q, at in listed.items()}
        self._result.space, asked = "prompts", self._askable(list(sources))
        self._stream(asked, sources=sources)
        self._conclude(asked, list(dict.fromkeys(q.skill for q in sources)), Selection(()))

    def _lost_skills(self, examination: Examination, wanted: Sequence[str]) -> list[Finding]:
        """With a baseline, both sides owe the required skills, and ours all that it has met."""
        gate, is_required = self._gate, self._suite.packs.is_required
        if not gate.baseline.path:
            return []
        lost = [
            *lost_skills(self._theirs, filter(is_required, wanted)),
            *lost_skills(self._ours, (s for s in wanted if is_required(s) or gate.has_met(s))),
        ]
        return [f for f in examination.decide(lost, is_diff=True) if f.needs_accepting]

    def _undone_fixes(self, examination: Examination) -> list[Finding]:
        """Return the undone fixes that no difference shows, as both sides lack them."""
        shown = {cause for change in self._values + self._cells for cause in change.still_there}
        values = examination.evidence.values + examination.asked.values
        return [f for f in examination.undone_fixes(values, is_diff=True) if not f.causes <= shown]

    def _conclude(
        self,
        asked: Sequence[Question],
        wanted: Sequence[str],
        against_the_pin: Selection,
        of_interest: Collection[str] = (),
        lists_cells: bool = True,
    ) -> None:
        """Put the changes to the rules, and fill in the result.

        `wanted` are the skills that the diff set out to compare. The rules need the defects'
        standings, for which the side under test is also held `against_the_pin`.
        """
        result, gate, comparer = self._result, self._gate, self._comparer
        of_probes = [change for probe in self._probing.moved for change in probe.changes]
        causes = {change.causes for change in self._values + self._cells + of_probes}
        moved = {cause.defect for some in causes for cause in some} | gate.defects
        examination = examine(self._ours, against_the_pin, gate, moved, of_interest)
        values = examination.decide(self._values, is_diff=True)
        cells = examination.decide(self._cells, is_diff=True)
        fixes = [v for v in values if v.change.causes and says_what_is_right(v.change)]
        text_changes = comparing.unexplained_changes(
            comparer.texts, cells + fixes, self._ours, gate, is_diff=True
        )

        result.findings = values + (without_repeats(values, cells) if lists_cells else [])
        result.findings += self._lost_skills(examination, wanted) + self._undone_fixes(examination)
        result.text_findings = examination.decide(text_changes, is_diff=True)
        result.texts = {text.question: text for text in comparer.texts}
        result.warnings[:0] = coverage.masks_warning(comparer.masked)
        for skill, counts in comparer.unlisted.items() if lists_cells else ():
            self._unlisted[skill].update(counts)
        conclude(
            result, examination, self._sides, self._unlisted, asked, comparer.text_uses, wanted
        )
        in_the_way = examination.value_findings + examination.cell_findings
        in_the_way += (finding for finding in result.findings if finding.needs_accepting)
        in_the_way += result.text_findings
        in_the_way += add_probes(result, examination, self._probing)
        result.tickets = ticket_statuses(examination, in_the_way)

    def finished(self) -> DiffResult:
        for side in self._sides:
            add_participant(self._result, side)
        return self._result
