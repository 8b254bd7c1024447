"""Ask an implementation all that a selection covers, and gather its changes since the pin."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from ga_conformance.engine import rules
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import CellComparer, Tally
from ga_conformance.engine.change import EXAMPLE_PROMPTS, OTHER_CELLS, Change
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.gaps import hidden_cells, lost_skills
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.known_bugs import with_cases
from ga_conformance.engine.offered import rows_as_offered
from ga_conformance.engine.plan import Plan, make_plan
from ga_conformance.engine.probes.asking import Probing, against_the_baseline
from ga_conformance.engine.spec_values import against_the_spec, describes_the_pin, was_asked
from ga_conformance.engine.standings import Evidence, Standings
from ga_conformance.engine.surveys import Surveys
from ga_conformance.engine.unchanged import Unchanged
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.model import Defect, Row
from ga_conformance.suite.selection import Selection, check_skill_names
from ga_conformance.suite.variations import variations_of_evidence
from ga_conformance.support.progress import counted

#: More than one for each reply, so that time is left for the rows before the last reply comes.
_PREDICTED_AT_ONCE = 4


@dataclass(frozen=True)
class PlanChanges:
    """The changes that the answers to one plan show."""

    plan: Plan
    #: Those of the specs' values.
    values: list[Change]
    #: The cells of the rows' own questions, of the examples, and of each space.
    tallies: list[Tally]
    spaces: dict[Space, Tally]

    @cached_property
    def cells(self) -> list[Change]:
        """Those of the answers' cells. Where a case says what is right, only that case counts."""
        own = (row for row in self.plan.rows if row.open_bug or not row.bundled)
        named = {(row.question, e.column) for row in own for e in row.expected}
        changes = (change for tally in self.tallies for change in tally.changes)
        return [c for c in changes if (c.place.question, c.place.cell) not in named]


@dataclass(frozen=True)
class Examination:
    """One implementation's changes since the pin, and where they leave each defect."""

    answers: Answers
    selection: Selection
    gate: Gate
    #: Of what the selection covers.
    asked: PlanChanges
    #: Of the witnesses and controls that were asked only to find the defects' standings.
    evidence: PlanChanges
    defects: dict[str, Defect]
    standings: Standings

    def decide(self, changes: Collection[Change], is_diff: bool = False) -> list[Finding]:
        """Put each change to the rules."""
        return [
            rules.decide(change, self.standings, self.gate, is_diff)
            for change in counted(changes, "judging", "cells")
        ]

    @cached_property
    def value_findings(self) -> list[Finding]:
        return self.decide(self.asked.values)

    @cached_property
    def cell_findings(self) -> list[Finding]:
        return self.decide(self.asked.cells)

    @cached_property
    def probing(self) -> Probing:
        """The accepted probes, which are asked when this is first needed."""
        return against_the_baseline(self.answers, self.gate, self.selection, self.questions())

    def questions(self) -> Iterator[Question]:
        """Yield the ordinary questions that were asked, which are never probes too."""
        return chain(self.asked.plan.questions, self.evidence.plan.questions)

    def undone_fixes(self, values: Collection[Change], is_diff: bool = False) -> list[Finding]:
        """Return the findings among these that undo a fix, which count even in mere evidence."""
        return [f for f in self.decide(values, is_diff) if f.reason is Reason.FIX_UNDONE]

    def counts_every_cell(self, skill: str) -> bool:
        return _counts_every_cell(skill, self.selection, self.gate)

    @cached_property
    def gaps(self) -> list[Change]:
        """The skills and cells that are not there. A required skill's rows say so themselves."""
        if not self.selection.examples:
            return []
        packs, met = self.gate.suite.packs, sorted(self.gate.baseline.text_uses)
        due = (s for s in met if self.selection.includes(s) and not packs.is_required(s))
        asked = self.asked.plan.questions
        return [*lost_skills(self.answers, due), *hidden_cells(self.answers, asked, self.gate)]

    def still_showing(self, cause: Cause) -> list[Question]:
        tallies = self.asked.tallies + self.evidence.tallies
        return [question for tally in tallies for question in tally.showing.get(cause, ())]


def _counts_every_cell(skill: str, selection: Selection, gate: Gate) -> bool:
    """Whether all the skill's cells count. Beside a few rows and no baseline, only a fault does."""
    return selection.examples or selection.every_cell or gate.text_use(skill) is not None


def asked_whole(answers: Answers, selection: Selection, plan: Plan) -> list[str]:
    """Name the skills of which a plan asks all that `check` can ask."""
    if not selection.is_whole:
        return []
    in_part = {space.skill for space in plan.spared}
    for space, asked in plan.spaces.items():
        if space.in_check and len(asked) < len(space.questions):  # a recording lacks some
            in_part.add(space.skill)
    offered = filter(answers.has, answers.implementation.greeting.skills)
    return [skill for skill in offered if selection.includes(skill) and skill not in in_part]


def _groundwork(answers: Answers, plan: Plan) -> Iterator[None]:
    """Work out the pin's answers and values, a step at a time, while we wait for replies."""
    suite, questions = answers.suite, [q for q in plan.questions if answers.has(q.skill)]
    for start in range(0, len(questions), _PREDICTED_AT_ONCE):
        for question in questions[start : start + _PREDICTED_AT_ONCE]:
            suite.oracles[question.skill].pinned(question)
        yield
    for row in plan.rows:
        for expectation in row.expected:
            if describes_the_pin(suite, row, expectation):
                suite.forecasts.fixable_by(expectation.compute)
        yield


def _changes_of(
    answers: Answers, plan: Plan, gate: Gate, compared_before: Collection[Question] = ()
) -> PlanChanges:
    """Ask a plan's questions, and compare each answer and each spec value with the pin's."""
    answers.fetch(plan.questions, _groundwork(answers, plan), Unchanged(gate, plan.listed, answers))
    comparer, compared = CellComparer(answers, plan, gate), set(compared_before)

    def tally(questions: Iterable[Question], table: str) -> Tally:
        compared.update(fresh := [question for question in questions if question not in compared])
        return comparer.tally(fresh, table)

    examples = tally(plan.examples, EXAMPLE_PROMPTS)
    # A row's question that is also in a space is left to it, so that the space's figures are whole.
    spaces = {space: tally(asked, space.name) for space, asked in plan.spaces.items()}
    tallies = [tally(plan.listed, OTHER_CELLS), examples, *spaces.values()]
    values = [against_the_spec(answers, row, e) for row in plan.rows for e in row.expected]
    values += [was_asked([answers], row) for row in plan.rows if row.asks]
    return PlanChanges(plan, values, tallies, spaces)


def _missing_evidence(
    answers: Answers, ran: Sequence[Row], moved: Iterable[str], of_interest: Iterable[str]
) -> Iterator[Row]:
    """Yield the witnesses and controls of these defects that have not run yet.

    A total over a space is worth asking only for a defect that has moved.
    """
    suite, ids = answers.suite, {row.id for row in ran}
    of_moved = suite.evidence(suite.defects.keys() & moved)
    for row in dict.fromkeys([*of_moved, *suite.evidence(of_interest)]):
        if row.id not in ids:
            reads = suite.reads_of(row)
            is_affordable = row in of_moved or not any(read.is_total for read in reads)
            questions = (question for read in reads for question in read.questions)
            if is_affordable and all(map(answers.implementation.may_answer, questions)):
                yield row


def _in_its_skills(answers: Answers, defect: Defect) -> Defect:
    """Narrow a defect to the packs that the implementation has, or is required to have.

    Otherwise a program with only some of those packs could never be seen to fix it.
    """
    suite = answers.suite

    def is_owed(skill: str) -> bool:
        pack = suite.packs.pack_of(skill)
        return pack is None or pack.required or any(map(answers.has, pack.skills))

    lacking = {skill for skill in defect.skills if not is_owed(skill)}
    if not lacking or lacking == set(defect.skills):
        return defect

    def rest(skills: Iterable[str]) -> tuple[str, ...]:
        return tuple(skill for skill in skills if skill not in lacking)

    rows = {row.id for row in suite.evidence([defect.id]) if suite.skill_of(row) in lacking}
    return replace(
        defect,
        skills=rest(defect.skills),
        tickets={number: rest(skills) for number, skills in defect.tickets.items() if rest(skills)},
        witnesses=defect.witnesses - rows,
        controls=defect.controls - rows,
    )


def examine(
    answers: Answers,
    selection: Selection,
    gate: Gate,
    moved: Iterable[str] = (),
    of_interest: Collection[str] = (),
) -> Examination:
    """Ask what a selection covers, and then the witnesses and controls that the standings need.

    Those are of each defect that looks fixed, and of any named in `moved` or `of_interest`.
    """
    suite, selection = answers.suite, rows_as_offered(selection, [answers], gate.baseline.text_uses)
    check_skill_names(suite, selection.named, [answers.implementation.greeting])
    surveys = Surveys([answers], gate, selection.is_accepting, selection.includes)
    plan = make_plan([answers], selection, surveys)
    asked = _changes_of(answers, plan, gate)

    cells = (c for c in asked.cells if _counts_every_cell(c.place.skill, selection, gate))
    fixes = {c.causes for c in chain(asked.values, cells) if c.kind is ChangeKind.FIXED}
    moved = {*moved, *(cause.defect for causes in fixes for cause in causes)}
    examined = {*moved, *of_interest}
    rows = list(_missing_evidence(answers, plan.rows, moved, of_interest))
    rest = Selection(rows, spaces=variations_of_evidence(suite, suite.defects.keys() & examined))
    more = _changes_of(answers, make_plan([answers], rest, plan.surveys), gate, plan.questions)

    catalogue = {name: _in_its_skills(answers, defect) for name, defect in suite.defects.items()}
    defects, parts = with_cases(catalogue, answers, plan.rows)
    evidence = Evidence(
        gate,
        chain(asked.values, asked.cells, more.values, more.cells),
        showing={cause for tally in asked.tallies + more.tallies for cause in tally.showing},
        examined=examined,
        asked_whole=asked_whole(answers, selection, plan),
        replies=answers.replies,
    )
    standings = {
        Cause(defect.id, skill): evidence.standing(defect, skill)
        for defect in parts
        for skill in defect.skills
    }
    return Examination(answers, selection, gate, asked, more, defects, standings)
