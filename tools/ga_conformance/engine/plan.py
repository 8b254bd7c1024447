"""Work out the questions that a selection puts to an implementation, and who asks each."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest

from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import Origin, Place
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.known_bugs import can_be_asked
from ga_conformance.engine.offered import offered_as
from ga_conformance.engine.surveys import Surveys
from ga_conformance.oracles.columns import questions_in
from ga_conformance.pack_api.packs import is_class_name
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import EXAMPLES
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.model import Expectation, Row
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import variations_of


@dataclass(frozen=True)
class Plan:
    """All that one run asks."""

    rows: Sequence[Row]
    #: Each question that a row asks by itself, with that row. A user's own row outranks ours.
    listed: dict[Question, Row]
    #: The lists of example prompts and the prompts in them, each with whether the pin had it.
    examples: dict[Question, Origin]
    #: Each space with those of its questions that can be asked: a recording may lack some.
    spaces: dict[Space, Sequence[Question]]
    surveys: Surveys
    #: The spaces that were chosen, but would take too long without the shortcut.
    spared: Sequence[Space] = ()
    #: The questions of which every cell gets a finding, as that of `ask` does.
    watched: Collection[Question] = ()

    @cached_property
    def questions(self) -> list[Question]:
        """Each question once. The bulk comes last, so that a fault there spares the rest."""
        return list(dict.fromkeys(chain(self.listed, self.examples, *self.spaces.values())))

    @cached_property
    def space_names(self) -> set[str]:
        return {space.name for space in self.spaces}

    @cached_property
    def beyond_check(self) -> Collection[Question]:
        """The questions that only `tickets` and `--over` ask."""
        spaces = self.spaces.items()
        beyond = {q for space, asked in spaces if not space.in_check for q in asked}
        if not beyond:
            return beyond
        usual = (asked for space, asked in spaces if space.in_check)
        return beyond.difference(self.listed, self.examples, *usual)

    def place_of(self, question: Question, table: str) -> Place:
        """Return the place of an answer's cells, which still lacks the name of one."""
        row = self.listed.get(question)
        usual = Origin.USER if row and not row.bundled else Origin.SUITE
        origin, in_check = self.examples.get(question, usual), question not in self.beyond_check
        return Place(question.owner, "", question, None, table, origin, in_check)


def interleaved(spaces: Iterable[Space]) -> list[Question]:
    """Let the spaces take turns, so that one process can answer while another searches."""
    turns = zip_longest(*(space.questions for space in spaces))
    return list(dict.fromkeys(question for turn in turns for question in turn if question))


def _example_lists(answers: Answers) -> dict[str, Question]:
    """Return the question for each skill's examples, under the address to put those to."""
    lists: dict[str, Question] = {}
    for name in sorted(answers.implementation.greeting.skills, key=is_class_name):
        is_a_list = name.endswith(EXAMPLES) and "prompts" in answers.judged_cells(name)
        skill = offered_as(name.removesuffix(EXAMPLES), [answers])
        if is_a_list and skill and answers.implementation.may_answer(Question(name)):
            lists.setdefault(skill, Question(name))
    return lists


def example_prompts(answers: Answers, skill: str) -> Sequence[str]:
    """Ask one skill for its examples. There are none if it has no list."""
    asker = _example_lists(answers).get(skill)
    prompts: Sequence[str] = answers.cells(asker).get("prompts", ()) if asker else ()
    return prompts


def _examples(answers: Answers, selection: Selection) -> dict[Question, Origin]:
    """Ask the chosen skills for their examples, and return those lists and the prompts in them."""
    lists = {s: asker for s, asker in _example_lists(answers).items() if selection.includes(s)}
    answers.fetch(lists.values())
    examples = dict.fromkeys(lists.values(), Origin.EXAMPLE)
    for skill, asker in lists.items():
        pinned = (answers.suite.oracles[asker.skill].pinned(asker) or {}).get("prompts", ())
        for prompt in answers.cells(asker).get("prompts", ()):
            origin = Origin.EXAMPLE if prompt in pinned else Origin.NEW_EXAMPLE
            examples[Question(skill, prompt)] = origin
    return examples


def variation_spaces(sides: Sequence[Answers], selection: Selection) -> list[Space]:
    """Make a space for each skill that all sides have, from our questions and their examples."""
    suite = sides[0].suite
    examples: dict[str, list[str]] = {name: [] for name in map(suite.skill_of, suite.rows)}
    for example in (example for side in sides for example in _examples(side, selection)):
        if example.prompt is not None:
            examples.setdefault(example.skill, []).append(example.prompt)
    skills = (s for s in examples if selection.includes(s) and all(side.has(s) for side in sides))
    spaces = (variations_of(suite, skill, examples[skill]) for skill in skills)
    return [space for space in spaces if space.questions]


def _narrowed(suite: Suite, row: Row, selection: Selection) -> Row:
    """Drop a row's totals over skills that were not chosen, which `accept` would then record."""

    def is_wanted(expectation: Expectation) -> bool:
        asked = suite.forecasts.asked_by(expectation.compute)
        return all(selection.includes(space.skill) for space in asked if isinstance(space, Space))

    wanted = tuple(filter(is_wanted, row.expected)) if selection.named else row.expected
    return row if wanted == row.expected else replace(row, expected=wanted)


def _is_to_run(suite: Suite, row: Row, selection: Selection) -> bool:
    """Whether a row's skill is asked or, if that is skipped, any other that the row asks.

    A row of a lesson's table may ask several skills of its pack, and counts for the first.
    """
    skill = suite.skill_of(row)
    if skill not in selection.skipped:
        return selection.includes(skill)
    pack = suite.packs.pack_of(skill)
    if row.asks or pack is None or not any(map(selection.includes, pack.skills)):
        return False
    return any(selection.includes(questions_in(one)[0].skill) for one in suite.asked_by(row))


def _rows_to_run(sides: Sequence[Answers], selection: Selection) -> list[Row]:
    """Our rows are left out if their skill is lacking and not required. A user's own never are."""
    suite, rows = sides[0].suite, []
    for row in selection.rows:
        skill = suite.skill_of(row)
        is_optional = row.bundled and skill and not suite.packs.is_required(skill)
        is_offered = not is_optional or all(s.has(skill) and can_be_asked(row, s) for s in sides)
        if is_offered and _is_to_run(suite, row, selection):
            rows.append(_narrowed(suite, row, selection))
    return rows


def _asked_by_rows(
    suite: Suite, rows: Iterable[Row], selection: Selection
) -> tuple[dict[Question, Row], list[Space]]:
    """Return the single questions that some rows ask, and the spaces that their totals need."""
    listed: dict[Question, Row] = {}
    spaces = []
    for row in rows:
        if row.asks and row.bundled and selection.variations:
            continue  # our templates are among the variations
        for asked in suite.asked_by(row):
            if isinstance(asked, Space):
                if asked.skill not in selection.skipped:
                    spaces.append(asked)
                continue
            for question in asked:
                is_taken = question in listed and (row.bundled or not listed[question].bundled)
                if selection.includes(question.skill) and not is_taken:
                    listed[question] = row
    return listed, spaces


def _answerable(sides: Sequence[Answers], questions: Sequence[Question]) -> Sequence[Question]:
    """Drop the questions that a recording among the sides does not hold."""
    for side in sides:
        if side.implementation.recorded_with:
            questions = list(filter(side.implementation.may_answer, questions))
    return questions


def make_plan(
    sides: Sequence[Answers], selection: Selection, surveys: Surveys | None = None
) -> Plan:
    """Plan a run of one implementation, or of two, which get only what both can answer."""
    suite = sides[0].suite
    surveys = surveys or Surveys(sides, Gate(suite))

    def is_offered(skill: str) -> bool:
        return all(side.has(skill) for side in sides)

    rows = _rows_to_run(sides, selection)
    listed, for_totals = _asked_by_rows(suite, rows, selection)
    examples: dict[Question, Origin] = {}
    for side in sides if selection.examples or selection.every_cell else ():
        examples |= _examples(side, selection)
    wanted = (example for example in examples if selection.examples or example in listed)
    askable = _answerable(sides, [example for example in wanted if is_offered(example.skill)])

    spaces = [*surveys.spaces(selection)] if selection.is_whole and selection.examples else []
    spaces += selection.spaces
    if selection.variations:
        spaces += variation_spaces(sides, selection)
    # Without the shortcut, thousands of searches would take GA hours.
    is_cold = any(side.implementation.greeting.meta.get("cold") is True for side in sides)
    spared = [space for space in spaces if is_cold and suite.packs.skill(space.skill).slow]
    spaces = [space for space in spaces if space not in spared] + for_totals
    return Plan(
        rows,
        listed,
        {example: examples[example] for example in askable},
        {s: _answerable(sides, s.questions) for s in dict.fromkeys(spaces) if is_offered(s.skill)},
        surveys,
        spared,
        listed if selection.every_cell else (),
    )
