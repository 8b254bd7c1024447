"""The run behind `score`: each skill's examples, and the variations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ga_conformance.commands import coverage
from ga_conformance.commands.concluding import add_participant
from ga_conformance.commands.results.scores import Ranked, ScoreResult
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.grading import Grade, Mark, grade, without_flags
from ga_conformance.engine.plan import make_plan
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Answer, Failure, Question
from ga_conformance.suite.selection import Selection, check_skill_names, skills_named
from ga_conformance.support.errors import UserError
from ga_conformance.support.text import clip, count


def _graded(answers: Answers, questions: Iterable[Question]) -> Iterator[Grade]:
    """Ask these questions, and yield the grade of each that got an answer."""
    answers.fetch(asked := list(filter(answers.implementation.may_answer, questions)))
    for question in asked:
        if isinstance(answers.replies.get(question), Answer):
            yield without_flags(grade(answers, question), answers.suite.packs.skill(question.skill))


def _for_one_defect(answers: Answers, example: Grade, defect: str) -> Grade:
    """Give an example, as its right answer, what mending this defect alone gives, if we know that.

    Otherwise it is left as it is, and its faults name the other defects that must be mended too.
    """
    question, oracle = example.question, answers.suite.oracles[example.question.skill]
    if (pinned := oracle.pinned(question)) is None:
        return example
    changed = answers.assessed(question).assessment.changed.values()
    made = NO_FIXES.union(*(proof.fixes for proof in changed))
    alone = oracle.mended(question, made | {defect})
    spoilt = [cell for cell, defects in example.faults.items() if defect in defects]
    if any(alone.get(cell) in (pinned.get(cell), example.got.get(cell)) for cell in spoilt):
        return example
    return example._replace(right=alone, faults=dict.fromkeys(spoilt, frozenset({defect})))


def _ranking(answers: Answers, grades: Sequence[Grade], examples: set[Question]) -> list[Ranked]:
    """Rank the defects by how many answers each spoils."""
    suite, spoilt = answers.suite, defaultdict(list)
    for graded in grades:
        for name in graded.defects:
            spoilt[name].append(graded)

    def clearest(name: str) -> Grade:
        """Choose the answer that the fewest other defects spoil: if it can be, a familiar one."""
        rows = (row for row in suite.evidence([name]) if row.id in suite.defects[name].witnesses)
        skills = {graded.question.skill for graded in spoilt[name]}
        witnesses = (row.question for row in rows if row.question and row.question.skill in skills)
        familiar = [graded for graded in spoilt[name] if graded.question in examples]
        familiar += (graded for graded in _graded(answers, witnesses) if name in graded.defects)
        example = min(familiar or spoilt[name], key=lambda graded: len(graded.defects))
        return _for_one_defect(answers, example, name)

    ranking = (Ranked(suite.defects[name], len(spoilt[name]), clearest(name)) for name in spoilt)
    return sorted(ranking, key=lambda ranked: (-ranked.spoils, ranked.defect.id))


def run_score(implementation: Implementation, gate: Gate, named: Sequence[str]) -> ScoreResult:
    """Grade the answers of the `named` skills, or of all, and rank the defects that spoil them.

    A baseline only tells which wordings we read for certain.
    """
    suite, skills = gate.suite, skills_named(gate.suite.packs, named)
    selection = Selection((), examples=True, variations=suite.is_varied, named=named, skills=skills)
    answers, result = Answers(gate, implementation), ScoreResult(suite.version)
    with implementation:
        check_skill_names(suite, named, [implementation.greeting])
        plan = make_plan([answers], selection)
        asked = [q for q in plan.questions if q.prompt and suite.packs.class_of(q.skill)]
        if not asked:
            raise UserError(f"there is nothing to score: {answers.name} has no such skill of GA")
        result.grades = list(_graded(answers, asked))
        result.ranking = _ranking(answers, result.grades, set(plan.examples))
    add_participant(result, answers)
    if failed := [f"{q}: {why}" for q, why in answers.replies.items() if isinstance(why, Failure)]:
        first = clip(failed[0], 500)
        result.problems.append(f"{count(len(failed), 'question')} got no answer, such as {first}")
    if new := [g.question for g in result.grades if g.mark is Mark.WRONG and not g.defects]:
        amount, first = count(len(new), "wrong answer"), clip(str(new[0]), 200)
        result.warnings.append(f"No known defect explains {amount}, such as {first}")
    wanted = [s for s in coverage.every_skill([answers]) if suite.packs.class_of(s)]
    result.skills = coverage.skill_runs(
        [answers], asked, {}, {}, [*filter(selection.includes, wanted)]
    )
    result.limits = list(coverage.not_recorded(plan))
    return result
