"""The questions that a selection puts to an implementation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest

from ga_conformance.contract.packs import is_class_name
from ga_conformance.contract.questions import Question
from ga_conformance.contract.skill import EXAMPLES
from ga_conformance.contract.space import Space
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.surveys import Surveys
from ga_conformance.suite.model import Expectation, Row
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.suite import WHOLE_ANSWERS, Suite
from ga_conformance.suite.variations import variations_of


@dataclass(frozen=True)
class Plan:
    rows: Sequence[Row]
    #: Each question that a row asks by itself, with the oldest such row.
    listed: dict[Question, Row]
    #: The lists of example prompts, and the prompts in them.
    examples: Sequence[Question]
    #: Each space with those of its questions that can be asked: a recording may lack some.
    spaces: dict[Space, Sequence[Question]]
    surveys: Surveys
    #: The spaces that were chosen, but would take too long without the shortcut.
    spared: Sequence[Space] = ()

    @cached_property
    def questions(self) -> list[Question]:
        """The bulk comes last, so that a fault there spares the rest."""
        return list(dict.fromkeys(chain(self.listed, self.examples, *self.spaces.values())))

    def _askers(self) -> Iterator[tuple[int, Sequence[Question]]]:
        yield WHOLE_ANSWERS, self.examples
        yield from ((row.since, [question]) for question, row in self.listed.items())
        yield from ((space.since, asked) for space, asked in self.spaces.items() if space.in_check)

    @cached_property
    def _newer(self) -> dict[Question, int]:
        found: dict[Question, int] = {}
        for since, questions in sorted(self._askers(), key=lambda asker: -asker[0]):
            for question in questions if since > WHOLE_ANSWERS or found else ():
                if since > WHOLE_ANSWERS or question in found:
                    found[question] = max(since, WHOLE_ANSWERS)
        return found

    def since(self, question: Question) -> int:
        """The suite version from which `check` has looked at its whole answer."""
        return self._newer.get(question, WHOLE_ANSWERS)


def interleaved(spaces: Iterable[Space]) -> list[Question]:
    """The spaces take turns, so that one process can answer the quick while another searches."""
    turns = zip_longest(*(space.questions for space in spaces))
    return list(dict.fromkeys(question for turn in turns for question in turn if question))


def _example_lists(answers: Answers) -> dict[str, Question]:
    """For each skill that has examples, by the deepest name that it is offered under."""
    lists: dict[str, Question] = {}
    for name in sorted(answers.implementation.greeting.skills, key=is_class_name):
        owner = name.removesuffix(EXAMPLES)
        deeper = answers.suite.packs.short_names.get(owner, owner)
        skill = deeper if answers.has(deeper) else owner
        is_a_list = name != owner and "prompts" in answers.judged_cells(name)
        if is_a_list and answers.has(skill) and answers.implementation.holds(Question(name)):
            lists.setdefault(skill, Question(name))
    return lists


def _examples(answers: Answers, chosen: Selection) -> list[Question]:
    lists = {skill: q for skill, q in _example_lists(answers).items() if chosen.includes(skill)}
    answers.fetch(lists.values())
    prompts = [
        Question(skill, prompt)
        for skill, question in lists.items()
        for prompt in answers.cells(question).get("prompts", ())
    ]
    return [*lists.values(), *prompts]


def variation_spaces(sides: Sequence[Answers], chosen: Selection) -> list[Space]:
    """One for each skill that all sides have, from our questions and the examples of any side."""
    suite = sides[0].suite
    examples: dict[str, list[str]] = {name: [] for name in map(suite.skill_of, suite.rows)}
    for skill, prompt, *_ in (q for side in sides for q in _examples(side, chosen)):
        if prompt is not None:
            examples.setdefault(skill, []).append(prompt)
    skills = (s for s in examples if chosen.includes(s) and all(side.has(s) for side in sides))
    spaces = (variations_of(suite, skill, examples[skill]) for skill in skills)
    return [space for space in spaces if space.questions]


def _narrowed(suite: Suite, row: Row, chosen: Selection) -> Row:
    """Without its totals over skills that were not chosen, which `accept` would then record."""

    def is_wanted(expectation: Expectation) -> bool:
        asked = suite.forecasts.asked_by(expectation.compute)
        return all(chosen.includes(space.skill) for space in asked if isinstance(space, Space))

    wanted = tuple(filter(is_wanted, row.expected)) if chosen.named else row.expected
    return row if wanted == row.expected else replace(row, expected=wanted)


def make_plan(sides: Sequence[Answers], chosen: Selection, surveys: Surveys | None = None) -> Plan:
    """For two sides, the spaces and the examples that both can answer."""
    suite = sides[0].suite
    surveys = surveys or Surveys(sides, Gate(suite))

    def is_offered(skill: str) -> bool:
        return all(side.has(skill) for side in sides)

    def is_run(row: Row) -> bool:
        """Our rows are left out with a skill that is not required. A user's own never are."""
        skill = suite.skill_of(row)
        is_optional = row.bundled and skill and not suite.packs.is_required(skill)
        return chosen.includes(skill) and (not is_optional or is_offered(skill))

    def askable(questions: Sequence[Question]) -> Sequence[Question]:
        for side in sides:
            if side.implementation.recorded_with:
                questions = list(filter(side.implementation.holds, questions))
        return questions

    rows = [_narrowed(suite, row, chosen) for row in chosen.rows if is_run(row)]
    examples = [q for side in sides if chosen.examples for q in _examples(side, chosen)]
    spaces = [*surveys.spaces(chosen)] if chosen.is_whole else []
    spaces += [*chosen.spaces, *(variation_spaces(sides, chosen) if chosen.variations else ())]
    # Without the shortcut, thousands of searches would take GA hours.
    is_cold = any(side.implementation.greeting.meta.get("cold") is True for side in sides)
    spared = [space for space in spaces if is_cold and suite.packs.skill(space.skill).slow]
    spaces = [space for space in spaces if space not in spared]
    listed: dict[Question, Row] = {}
    # Our templates are among the variations.
    for row in (row for row in rows if not (row.asks and row.bundled and chosen.variations)):
        for asked in suite.asked_by(row):
            if isinstance(asked, Space):
                spaces.append(asked)
                continue
            for question in asked:
                if (
                    chosen.includes(question.skill)
                    and row.since < listed.setdefault(question, row).since
                ):
                    listed[question] = row
    return Plan(
        rows,
        listed,
        askable([question for question in dict.fromkeys(examples) if is_offered(question.skill)]),
        {s: askable(s.questions) for s in dict.fromkeys(spaces) if is_offered(s.skill)},
        surveys,
        spared,
    )
