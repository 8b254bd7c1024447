"""The part of `accept` that records what was asked, so that a later suite can tell what is new."""

from collections import defaultdict
from collections.abc import Iterable

from ga_conformance.baseline.asked import Asked
from ga_conformance.baseline.model import Baseline
from ga_conformance.engine.change import OTHER_CELLS, Origin
from ga_conformance.engine.examination import Examination, asked_whole
from ga_conformance.engine.spec_values import QUESTIONS
from ga_conformance.oracles.columns import questions_in
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import EXAMPLES
from ga_conformance.suite.suite import Suite


def _our_questions(examination: Examination, skills: Iterable[str]) -> dict[str, set[Question]]:
    """Return, for each of these skills, what our own suite asks of it in a `check`."""
    suite, plan = examination.gate.suite, examination.asked.plan
    questions = {*plan.examples}
    questions.update(q for space, asked in plan.spaces.items() if space.in_check for q in asked)
    questions.update(q for q in plan.listed if plan.place_of(q, OTHER_CELLS).origin is Origin.SUITE)
    # The row of a skill that was not chosen, or one that a user's row repeats, asks some more.
    # A row asks only the skills of its own pack.
    packs = {suite.packs.pack_of(suite.packs.name_of(skill)) for skill in skills}
    for row in suite.rows:
        if suite.packs.pack_of(suite.packs.name_of(suite.skill_of(row))) not in packs:
            continue
        for asked in suite.asked_by(row):
            if isinstance(asked, tuple):
                questions.update(questions_in(asked))
    by_skill = defaultdict(set)
    for question in questions:
        by_skill[question.skill].add(question)
    return by_skill


def _value_ids(suite: Suite) -> dict[str, set[str]]:
    """Return, for each skill, the ids of the values in our specs that count for it."""
    by_skill: dict[str, set[str]] = defaultdict(set)
    for row in suite.rows:
        columns = [QUESTIONS] if row.asks else [e.column for e in row.expected]
        by_skill[suite.skill_of(row)].update(f"{row.id}:{column}" for column in columns)
    return by_skill


def add_what_was_asked(examination: Examination, new: Baseline) -> None:
    """Record what was asked of each skill that was asked whole.

    A skill that never was is named, as all of it gates against the pin. One that is in neither
    list is new in a later suite.
    """
    suite, old, selection = examination.gate.suite, examination.gate.baseline, examination.selection
    new.asked, new.not_asked = dict(old.asked), set(old.not_asked)
    whole = asked_whole(examination.answers, selection, examination.asked.plan)
    if not whole:
        return
    if not old.asked or new.suite_version != old.suite_version:
        offered = examination.answers.implementation.greeting.skills
        skills = {*suite.packs.skills, *suite.pin.greeting.skills, *offered}
        new.not_asked = {s for s in skills if not s.endswith(EXAMPLES)} - {*new.asked, *whole}
    questions, values = _our_questions(examination, whole), _value_ids(suite)
    for skill in whole:
        new.not_asked.discard(skill)
        if skill.endswith(EXAMPLES) or not (questions[skill] or skill in suite.packs.skills):
            continue
        asked = Asked(
            questions=frozenset(() if suite.packs.is_surveyed(skill) else questions[skill]),
            cells=frozenset(suite.packs.skill(skill).cells),
            values=frozenset(values[skill]),
            defects=frozenset(d.id for d in suite.defects.values() if skill in d.skills),
        )
        new.note_asked(skill, asked)
