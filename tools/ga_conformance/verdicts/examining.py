"""Ask an implementation everything that a selection covers, and gather what was seen."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from ga_conformance import registry
from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Space
from ga_conformance.knowledge.oracle import Assessment
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.suite.cases import check_foreign_names
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.model import Defect, Row
from ga_conformance.suite.selection import Selection, check_skill_names
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.judge import observe, prepare
from ga_conformance.verdicts.observation import EVERYTHING, Observation, Seen, topic_of
from ga_conformance.verdicts.plan import Plan, make_plan
from ga_conformance.verdicts.predicted import reads_of
from ga_conformance.verdicts.result import EXAMPLE_PROMPTS, OTHER_CELLS, Cause
from ga_conformance.verdicts.states import Standings, find_standings, open_bugs
from ga_conformance.verdicts.sweep import Sweep, Watch, sweep

#: More than one for each reply, so that time is left for the rows before the last reply comes.
_PREDICTED_AT_ONCE = 4


@dataclass(frozen=True)
class Observed:
    """What one plan's answers show."""

    plan: Plan
    #: The specs' values.
    values: list[Observation]
    #: The listed questions and the examples.
    listed: list[Sweep]
    spaces: dict[Space, Sweep]

    @property
    def sweeps(self) -> list[Sweep]:
        return [*self.listed, *self.spaces.values()]

    @cached_property
    def cells(self) -> list[Observation]:
        """Those that no spec names. Where a user's case names a cell, that case alone decides."""
        own = (row for row in self.plan.rows if not row.bundled)
        named = {(row.question, e.column) for row in own for e in row.expected}
        found = (cell for done in self.sweeps for cell in done.observations)
        return [cell for cell in found if (cell.question, cell.column) not in named]


@dataclass(frozen=True)
class Examination:
    answers: Answers
    chosen: Selection
    gate: Gate
    asked: Observed
    #: Witnesses and controls that were run only to find the defects' states. They do not count.
    evidence: Observed
    #: Skills and cells that are not there at all.
    gaps: list[Observation]
    defects: dict[str, Defect]
    standings: Standings

    @property
    def problems(self) -> list[str]:
        failed = next((cell for cell in self.evidence.values if cell.seen is Seen.FAILED), None)
        return (
            [f"a defect's witness or control could not be asked: {failed.note}"] if failed else []
        )

    def still_showing(self, cause: Cause) -> list[Question]:
        sweeps = self.asked.sweeps + self.evidence.sweeps
        return [question for done in sweeps for question in done.lingering.get(cause, ())]


def is_watched(skill: str, chosen: Selection, gate: Gate) -> bool:
    """Whether every cell of the skill counts. Beside a few rows, only a proved fault does."""
    return chosen.examples or skill in gate.baseline.seen


def _watch(gate: Gate, is_listed: bool, always: Collection[str] = ()) -> Watch:
    fixed = {cause.defect for cause in gate.whole_fixes}

    def watch(question: Question, found: Assessment) -> Collection[str]:
        if is_listed and oracle_for(question.skill).pinned(question) is None:
            return registry.skill_named(question.skill).cells
        answer = gate.baseline.answer_to(question)
        names = [*always, *answer.cells] if answer and answer.cells else always
        if not fixed or fixed.isdisjoint(found.present):
            return names
        return [*names, *(name for name, defects in found.known.items() if defects & fixed)]

    return watch


def _beyond_check(done: Sweep) -> Sweep:
    return replace(done, observations=[replace(c, beyond_check=True) for c in done.observations])


def _as_examples(done: Sweep, plan: Plan) -> Sweep:
    """An example that is new since the pin has not changed. Its list is judged for adding it."""
    lists = (oracle_for(q.skill).pinned(q) or {} for q in plan.examples if q.prompt is None)
    usual = {None, *(prompt for cells in lists for prompt in cells.get("prompts", ()))}

    def as_example(cell: Observation) -> Observation:
        if (
            cell.seen in (Seen.FIXED, Seen.UNPROVED)
            and cell.question
            and cell.question.prompt not in usual
        ):
            cell = replace(cell, seen=Seen.NEW, causes=frozenset())
        return replace(cell, is_example=True)

    return replace(done, observations=list(map(as_example, done.observations)))


def _groundwork(answers: Answers, plan: Plan) -> Iterator[None]:
    """What judging needs and no answer affects. The reference finds its answers ready in it."""
    questions = [question for question in plan.questions if answers.has(question.skill)]
    for start in range(0, len(questions), _PREDICTED_AT_ONCE):
        for question in questions[start : start + _PREDICTED_AT_ONCE]:
            oracle_for(question.skill).pinned(question)
        yield
    for row in plan.rows:
        prepare(row)
        yield


def _observed(
    answers: Answers, plan: Plan, gate: Gate, done: Collection[Question] = ()
) -> Observed:
    answers.fetch(plan.questions, meanwhile=_groundwork(answers, plan))
    values = [observe(answers, row, e) for row in plan.rows for e in row.expected]
    swept = set(done)

    def rest(questions: Iterable[Question]) -> list[Question]:
        fresh = [question for question in questions if question not in swept]
        swept.update(fresh)
        return fresh

    examples = sweep(answers, rest(plan.examples), EXAMPLE_PROMPTS, _watch(gate, True, ["outcome"]))
    # A question that is also in a space is left to it, so that the space's figures are whole.
    spaces = {
        space: sweep(answers, rest(questions), space.name, _watch(gate, is_listed=False))
        for space, questions in plan.spaces.items()
    }
    listed = sweep(answers, rest(plan.listed), OTHER_CELLS, _watch(gate, is_listed=True))
    spaces |= {s: _beyond_check(spaces[s]) for s in spaces if not s.in_check}
    return Observed(plan, values, [listed, _as_examples(examples, plan)], spaces)


def _missing_evidence(
    answers: Answers, ran: Sequence[Row], moved: Iterable[str], of_interest: Iterable[str]
) -> list[Row]:
    """A total over a space is worth asking only for a defect that has moved."""
    known = catalogue()
    ids, wanted = {row.id for row in ran}, known.evidence(known.defects.keys() & moved)
    rows = []
    for row in dict.fromkeys([*wanted, *known.evidence(of_interest)]):
        if row.id not in ids:
            reads = reads_of(row)
            affordable = row in wanted or not any(read.is_total for read in reads)
            questions = (question for read in reads for question in read.questions)
            if affordable and all(map(answers.implementation.holds, questions)):
                rows.append(row)
    return rows


def _gaps(answers: Answers, plan: Plan, chosen: Selection, gate: Gate) -> Iterator[Observation]:
    name = answers.implementation.name
    for skill in sorted(gate.baseline.seen):
        # The rows on a skill of the first release say so themselves.
        is_optional = registry.skill_named(skill).since > 1
        if is_optional and chosen.includes(skill) and not answers.has(skill):
            left_out = answers.implementation.greeting.meta.get("left_out", {})
            why = left_out.get(registry.skill_named(skill).ga_class or skill)
            note = f"the baseline has seen it, but {name} lacks it" + (f": {why}" if why else "")
            topic = topic_of(skill, EVERYTHING)
            yield Observation(Seen.NOT_SHOWN, skill, EVERYTHING, topic=topic, note=note)
    for skill in dict.fromkeys(question.skill for question in plan.questions):
        shown = answers.judged_cells(skill)
        for cell in registry.skill_named(skill).cells if shown else ():
            if cell not in shown:
                topic, note = topic_of(skill, cell), f"{name} does not show this cell"
                yield Observation(Seen.NOT_SHOWN, skill, cell, topic=topic, note=note)


def examine(
    answers: Answers,
    chosen: Selection,
    gate: Gate,
    moved: Iterable[str] = (),
    of_interest: Collection[str] = (),
) -> Examination:
    """Also the witnesses and controls of these defects, and of any that seems fixed."""
    check_foreign_names(chosen.rows, [answers.implementation.greeting], gate.baseline.seen)
    check_skill_names(chosen.named, [answers.implementation.greeting])
    plan = make_plan([answers], chosen)
    asked = _observed(answers, plan, gate)
    watched = [cell for cell in asked.cells if is_watched(cell.skill, chosen, gate)]
    fixed = (cell for cell in asked.values + watched if cell.seen is Seen.FIXED)
    moved = {*moved, *(cause.defect for cell in fixed for cause in cell.causes)}
    more = Selection(_missing_evidence(answers, plan.rows, moved, of_interest))
    evidence = _observed(answers, make_plan([answers], more), gate, plan.questions)
    defects = catalogue().defects | open_bugs(plan.rows)
    standings = find_standings(
        defects.values(),
        chain(asked.values, asked.cells, evidence.values, evidence.cells),
        {cause for done in asked.sweeps + evidence.sweeps for cause in done.lingering},
        {*moved, *of_interest},
        gate,
    )
    gaps = list(_gaps(answers, plan, chosen, gate)) if chosen.examples else []
    return Examination(answers, chosen, gate, asked, evidence, gaps, defects, standings)
