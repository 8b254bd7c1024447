"""Ask an implementation all that a selection covers, and gather what it shows against the pin."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Space
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import Tally, observe_cells
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import CellId, Observation
from ga_conformance.engine.offered import rows_as_offered
from ga_conformance.engine.plan import Plan, make_plan
from ga_conformance.engine.rules import Outcome, decide
from ga_conformance.engine.standings import Evidence, Standings, open_bugs
from ga_conformance.engine.surveys import Surveys
from ga_conformance.engine.unchanged import Unchanged
from ga_conformance.engine.values import against_the_spec, describes_the_pin, was_asked
from ga_conformance.engine.wordings import KnownWordings
from ga_conformance.knowledge.oracle import Assessment, Cause, Change
from ga_conformance.results.findings import EXAMPLE_PROMPTS, OTHER_CELLS
from ga_conformance.suite.model import Defect, Row
from ga_conformance.suite.selection import Selection, check_skill_names
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import VARIATIONS, variations_of_evidence

#: More than one for each reply, so that time is left for the rows before the last reply comes.
_PREDICTED_AT_ONCE = 4


@dataclass(frozen=True)
class Observed:
    """What one plan's answers show."""

    plan: Plan
    #: The specs' values.
    values: list[Observation]
    #: Of the listed questions, the examples and each space.
    tallies: list[Tally]
    spaces: dict[Space, Tally]

    @cached_property
    def cells(self) -> list[Observation]:
        """Those that no spec names. Where a user's case names a cell, that case alone decides."""
        own = (row for row in self.plan.rows if not row.bundled)
        named = {(row.question, e.column) for row in own for e in row.expected}
        found = (seen for done in self.tallies for seen in done.observations)
        return [seen for seen in found if (seen.cell.question, seen.cell.name) not in named]


@dataclass(frozen=True)
class Examination:
    answers: Answers
    chosen: Selection
    gate: Gate
    asked: Observed
    #: Witnesses and controls that were run only to find the defects' states. They do not count.
    evidence: Observed
    defects: dict[str, Defect]
    standings: Standings

    def decide(self, cells: Iterable[Observation]) -> list[Outcome]:
        return [decide(seen, self.standings, self.gate) for seen in cells]

    def still_showing(self, cause: Cause) -> list[Question]:
        tallies = self.asked.tallies + self.evidence.tallies
        return [question for done in tallies for question in done.showing.get(cause, ())]


def is_watched(skill: str, chosen: Selection, gate: Gate) -> bool:
    """Whether every cell of the skill counts. Beside a few rows, only a proved fault does."""
    return chosen.examples or gate.text_use(skill) is not None


def _excuse_new_examples(suite: Suite, done: Tally, plan: Plan) -> None:
    """An example that is new since the pin has not changed. Its list is judged for adding it."""
    lists = (suite.oracles[q.skill].pinned(q) or {} for q in plan.examples if q.prompt is None)
    usual = {None, *(prompt for cells in lists for prompt in cells.get("prompts", ()))}
    for at, seen in enumerate(done.observations):
        is_new = seen.cell.question and seen.cell.question.prompt not in usual
        if is_new and seen.has_value and seen.change in (Change.FIXED, Change.UNPROVED):
            done.observations[at] = seen._replace(change=Change.SAME, causes=frozenset())


def _excuse_new_variations(gate: Gate, done: Tally) -> None:
    """We lack the pin's answers to a new example's variations: only a baseline shows a change."""
    for at, seen in enumerate(done.observations):
        question, entry = seen.cell.question, gate.entry(seen.cell)
        is_new = question and gate.suite.oracles[question.skill].pinned(question) is None
        is_as_accepted = entry is None or entry.value == seen.value
        if is_new and is_as_accepted and seen.has_value and seen.is_unexplained:
            done.observations[at] = seen._replace(change=Change.SAME)


def _groundwork(answers: Answers, plan: Plan) -> Iterator[None]:
    """What judging needs and no answer affects. The reference finds its answers ready in it."""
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


def _observe(answers: Answers, plan: Plan, gate: Gate, done: Collection[Question] = ()) -> Observed:
    suite, seen, fixed = answers.suite, set(done), {cause.defect for cause in gate.whole_fixes}
    answers.fetch(plan.questions, _groundwork(answers, plan), Unchanged(gate, plan.listed, answers))
    values = [against_the_spec(answers, row, e) for row in plan.rows for e in row.expected]
    values += [was_asked([answers], row) for row in plan.rows if row.asks]

    def tally(questions: Iterable[Question], table: str, space: Space | None = None) -> Tally:
        def place(q: Question) -> CellId:
            in_check = space is None or space.in_check or q in plan.listed
            return CellId(q.owner, "", q, None, table, plan.since(q), in_check)

        def watch(question: Question, found: Assessment) -> Collection[str]:
            may_be_new = space is None or space.name == VARIATIONS
            if may_be_new and suite.oracles[question.skill].pinned(question) is None:
                return suite.packs.skill(question.skill).cells
            accepted = gate.answer_to(question)
            names = [
                *(accepted.cells if accepted else ()),
                *["outcome"] * (table == EXAMPLE_PROMPTS),
            ]
            if fixed.isdisjoint(found.present):
                return names
            return [*names, *(name for name, defects in found.known.items() if defects & fixed)]

        seen.update(fresh := [question for question in questions if question not in seen])
        return observe_cells(answers, fresh, place, watch, plan.surveys)

    examples = tally(plan.examples, EXAMPLE_PROMPTS)
    _excuse_new_examples(suite, examples, plan)
    # A question that is also in a space is left to it, so that the space's figures are whole.
    spaces = {space: tally(asked, space.name, space) for space, asked in plan.spaces.items()}
    for space in (space for space in spaces if space.name == VARIATIONS):
        _excuse_new_variations(gate, spaces[space])
    return Observed(
        plan, values, [tally(plan.listed, OTHER_CELLS), examples, *spaces.values()], spaces
    )


def _missing_evidence(
    answers: Answers, ran: Sequence[Row], moved: Iterable[str], of_interest: Iterable[str]
) -> Iterator[Row]:
    """A total over a space is worth asking only for a defect that has moved."""
    suite = answers.suite
    ids, wanted = {row.id for row in ran}, suite.evidence(suite.defects.keys() & moved)
    for row in dict.fromkeys([*wanted, *suite.evidence(of_interest)]):
        if row.id not in ids:
            reads = suite.reads_of(row)
            affordable = row in wanted or not any(read.is_total for read in reads)
            questions = (question for read in reads for question in read.questions)
            if affordable and all(map(answers.implementation.holds, questions)):
                yield row


def _as_far_as_it_has(answers: Answers, defect: Defect) -> Defect:
    """A defect that was later found in one more skill is as it was to whatever lacks that skill."""
    suite, packs = answers.suite, answers.suite.packs
    later = (s for s in defect.skills if packs.skill(s).since > defect.since)
    lacking = {skill for skill in later if not (packs.is_required(skill) or answers.has(skill))}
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
    chosen: Selection,
    gate: Gate,
    moved: Iterable[str] = (),
    of_interest: Collection[str] = (),
) -> Examination:
    """Also the witnesses and controls of these defects, and of any that seems fixed."""
    suite, chosen = answers.suite, rows_as_offered(chosen, [answers], gate.baseline.text_uses)
    check_skill_names(suite, chosen.named, [answers.implementation.greeting])
    answers.wordings = KnownWordings(gate)
    plan = make_plan([answers], chosen, Surveys([answers], gate, chosen.is_accepting))
    asked = _observe(answers, plan, gate)
    watched = [seen for seen in asked.cells if is_watched(seen.cell.skill, chosen, gate)]
    fixed = (seen for seen in asked.values + watched if seen.change is Change.FIXED)
    moved = {*moved, *(cause.defect for seen in fixed for cause in seen.causes)}
    varied = variations_of_evidence(suite, suite.defects.keys() & {*moved, *of_interest})
    rows = list(_missing_evidence(answers, plan.rows, moved, of_interest))
    rest = Selection(rows, spaces=varied)
    more = _observe(answers, make_plan([answers], rest, plan.surveys), gate, plan.questions)
    defects = {name: _as_far_as_it_has(answers, one) for name, one in suite.defects.items()}
    defects |= open_bugs(plan.rows)
    evidence = Evidence(
        chain(asked.values, asked.cells, more.values, more.cells),
        {cause for done in asked.tallies + more.tallies for cause in done.showing},
        {*moved, *of_interest},
    )
    standings = {
        Cause(defect.id, skill): evidence.standing(defect, skill, gate)
        for defect in defects.values()
        for skill in defect.skills
    }
    return Examination(answers, chosen, gate, asked, more, defects, standings)
