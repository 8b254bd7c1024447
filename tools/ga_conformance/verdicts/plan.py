"""The questions that a selection puts to an implementation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest

from ga_conformance import registry
from ga_conformance.contract.questions import Question
from ga_conformance.contract.skill import EXAMPLES
from ga_conformance.contract.space import Space
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import Selection
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.predicted import asked_by, skill_of


@dataclass(frozen=True)
class Plan:
    rows: Sequence[Row]
    #: Each question that a row asks by itself, with the first such row.
    listed: dict[Question, Row]
    #: The lists of example prompts, and the prompts in them.
    examples: Sequence[Question]
    #: Each space with those of its questions that can be asked: a recording may lack some.
    spaces: dict[Space, Sequence[Question]]

    @cached_property
    def example_set(self) -> frozenset[Question]:
        return frozenset(self.examples)

    @cached_property
    def bulk(self) -> frozenset[Question]:
        return frozenset(chain.from_iterable(self.spaces.values()))

    @cached_property
    def questions(self) -> list[Question]:
        """The bulk comes last, so that a fault there spares the rest."""
        bulk = (question for questions in self.spaces.values() for question in questions)
        return list(dict.fromkeys(chain(self.listed, self.examples, bulk)))


def interleaved(spaces: Iterable[Space]) -> list[Question]:
    """The spaces take turns, so that one process can answer the quick while another searches."""
    turns = zip_longest(*(space.questions for space in spaces))
    return list(dict.fromkeys(question for turn in turns for question in turn if question))


def _example_lists(answers: Answers) -> dict[str, Question]:
    """For each skill that has examples, by the deepest name that it is offered under."""
    lists: dict[str, Question] = {}
    for name in sorted(answers.implementation.greeting.skills, key=registry.is_class_name):
        owner = name.removesuffix(EXAMPLES)
        deeper = registry.skill_of_class().get(owner, owner)
        skill = deeper if answers.has(deeper) else owner
        is_a_list = name != owner and "prompts" in answers.judged_cells(name)
        if is_a_list and answers.has(skill) and answers.implementation.holds(Question(name)):
            lists.setdefault(skill, Question(name))
    return lists


def example_questions(answers: Answers, chosen: Selection) -> list[Question]:
    lists = {skill: q for skill, q in _example_lists(answers).items() if chosen.includes(skill)}
    answers.fetch(lists.values())
    prompts = [
        Question(skill, prompt)
        for skill, question in lists.items()
        for prompt in answers.cells(question).get("prompts", ())
    ]
    return list(dict.fromkeys([*lists.values(), *filter(answers.implementation.holds, prompts)]))


def is_run(row: Row, sides: Sequence[Answers]) -> bool:
    """Our rows on a newer skill are left out where it is lacking. A user's own never are."""
    skill = skill_of(row)
    is_optional = row.bundled and skill and registry.skill_named(skill).since > 1
    return not is_optional or all(side.has(skill) for side in sides)


def make_plan(sides: Sequence[Answers], chosen: Selection) -> Plan:
    """For two sides, the spaces and the examples that both can answer."""
    rows = [row for row in chosen.rows if chosen.includes(skill_of(row)) and is_run(row, sides)]
    listed: dict[Question, Row] = {}
    # Without the shortcut, thousands of searches would take GA hours.
    is_cold = any(side.implementation.greeting.meta.get("cold") is True for side in sides)
    spaces = dict.fromkeys(
        space for space in chosen.spaces if not (is_cold and registry.skill_named(space.skill).slow)
    )
    for row in rows:
        for asked in asked_by(row):
            if isinstance(asked, Space):
                spaces.setdefault(asked)
            else:
                for question in asked:
                    if chosen.includes(question.skill):
                        listed.setdefault(question, row)

    def askable(questions: Sequence[Question]) -> Sequence[Question]:
        for side in sides:
            if side.implementation.recorded_with:
                questions = list(filter(side.implementation.holds, questions))
        return questions

    examples = [q for side in sides if chosen.examples for q in example_questions(side, chosen)]
    shared = [q for q in dict.fromkeys(examples) if all(side.has(q.skill) for side in sides)]
    return Plan(
        rows,
        listed,
        askable(shared),
        {s: askable(s.questions) for s in spaces if all(side.has(s.skill) for side in sides)},
    )
