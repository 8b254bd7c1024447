"""Say what a run looked at and what it left out, so that no report claims more."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.result import SkillRun
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import UNREAD_CELLS, Change
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.offered import offered_as
from ga_conformance.engine.plan import Plan
from ga_conformance.engine.text.comparing import TextComparison
from ga_conformance.engine.text.varying import varying
from ga_conformance.oracles.reasons import Reason
from ga_conformance.oracles.registry import depth_of
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import EXAMPLES, MISSTATEMENTS, REFUSAL_CELLS
from ga_conformance.suite.plainness import plainness, some_answers
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support import config_file
from ga_conformance.support.text import clip, count


def every_skill(sides: Sequence[Answers]) -> list[str]:
    """Name our skills, those that GA had at the pin, and those that an implementation names."""
    suite = sides[0].suite
    greetings = [suite.pin.greeting, *(side.implementation.greeting for side in sides)]
    classes = {n for g in greetings for n in (*g.skills, *g.meta.get("left_out", ()))}
    others = sorted(classes - {*suite.packs.judged_classes, *suite.packs.skills})
    return [name for name in (*suite.packs.skills, *others) if "." not in name]


def _before_counting(
    skill: str, sides: Sequence[Answers], text_uses: Mapping[str, TextUse]
) -> SkillRun:
    """Make a skill's entry, which says why it is left out if a side lacks it."""
    suite, address = sides[0].suite, offered_as(skill, sides) or skill
    ga_class = suite.packs.class_of(skill)
    run = SkillRun(skill, depth_of(suite.packs.pack_of(address)), ga_class)
    run.text = text_uses.get(address, TextUse.NOT_GIVEN)
    lacking = [side for side in sides if not side.has(address)]
    if lacking:
        run.left_out = lacking[0].why_lacking(skill)
        ran_at_the_pin = ga_class and ga_class not in suite.pin.greeting.meta.get("left_out", ())
        needs_no_flag = suite.packs.is_surveyed(skill) and not suite.packs.skill(skill).on_request
        is_due = bool(ran_at_the_pin) or needs_no_flag
        run.is_missed = is_due and any(s.name.startswith("ga:") for s in lacking)
    return run


def skill_runs(
    sides: Sequence[Answers],
    asked: Iterable[Question],
    counts: Mapping[str, Counter[Verdict]],
    text_uses: Mapping[str, TextUse],
    wanted: Collection[str],
) -> list[SkillRun]:
    """Make an entry for each skill that was asked, and for each `wanted` one that was not."""
    questions: Counter[str] = Counter()
    packs, tested = sides[0].suite.packs, set()
    for skill, number in Counter(question.skill for question in asked).items():
        questions[name := packs.name_of(skill)] += number
        if not skill.endswith(EXAMPLES):
            tested.add(name)
    verdicts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for skill, counted in counts.items():
        verdicts[packs.name_of(skill)].update(counted)
    runs = [
        _before_counting(skill, sides, text_uses) for skill in dict.fromkeys([*wanted, *questions])
    ]
    for run in runs:
        run.untested = not run.left_out and run.name not in tested and run.name in wanted
        run.questions = 0 if run.left_out or run.untested else questions[run.name]
        run.counts = verdicts[run.name]
    return [run for run in runs if run.left_out or run.untested or run.questions]


def not_recorded(plan: Plan) -> Iterator[str]:
    """Yield a sentence for each space of which a recording lacks some questions."""
    lacking: Counter[str] = Counter()
    for space, questions in plan.spaces.items():
        lacking[space.name] += len(space.questions) - len(questions)
    for name, number in (+lacking).items():
        yield f"{count(number, 'question')} of the space {name}: not recorded."


def not_asked(sides: Sequence[Answers], plan: Plan, selection: Selection) -> Iterator[str]:
    """Yield a sentence for each part of the suite that a run left out by design."""
    if selection.named:
        yield f"No skill was judged but those chosen: {', '.join(selection.named)}."
    if not selection.examples:
        yield "Only the chosen rows were run, without the spaces and the example prompts."
        return
    yield from not_recorded(plan)
    if cold := [space.skill for space in plan.spared if space.name == VARIATIONS]:
        yield f"The variations of {', '.join(cold)} were not asked: with --cold they are too slow."
    spaces = [
        space
        for space in sides[0].suite.packs.spaces
        if space not in plan.spaces and selection.includes(space.skill)
        if all(side.has(space.skill) for side in sides)
    ]
    if spaces:
        names, overs = [s.name for s in spaces], dict.fromkeys(s.over for s in spaces)
        yield f"Spaces not asked: {', '.join(names)} (`diff --over` takes {', '.join(overs)})."


def masks_warning(masked: Collection[Question]) -> list[str]:
    return [f"Masked, and so not compared: part of {some_answers(masked)}."] if masked else []


def texts_not_compared(examination: Examination, comparison: TextComparison) -> Iterator[str]:
    """Yield a warning for each reason why some text was not held against the baseline."""
    texts = {text.question: text.new for text in comparison.differing if text.new}
    if unsteady := varying(examination.answers, examination.gate.masks, texts):
        answers = some_answers([text.question for text in unsteady])
        yield (
            f"The text varies from run to run in at least {answers}. `accept` refuses it, and "
            "shows how to declare a mask."
        )
    yield from masks_warning(comparison.masked)
    if comparison.not_kept:
        yield f"No text is accepted yet for {some_answers(comparison.not_kept)}; run `accept`."


def _some_questions(questions: Collection[Question]) -> str:
    """Count some of a survey's questions and name one. Its skills' names would tell nothing."""
    amount, plainest = count(len(questions), "question"), min(questions, key=plainness)
    return f"{amount}, such as '{clip(plainest.subject, 100)}'" if plainest.subject else amount


def baseline_not_compared(examination: Examination) -> Iterator[str]:
    """Yield a warning for what the baseline holds and the run did not ask, and for the reverse."""
    plan = examination.asked.plan
    if new := plan.surveys.not_accepted(plan.questions):
        yield f"No routing is accepted yet for {_some_questions(new)}; run `accept`."
    if unasked := plan.surveys.not_asked():
        yield f"Not compared without --embedder: the accepted routes of {_some_questions(unasked)}."
    yield from _accepted_but_not_asked(examination)


def _left_out_by_suite(examination: Examination) -> dict[str, list[Question]]:
    """Return the accepted questions of a user's suites that a checked skill was not asked.

    A suite that was run whole has none: what it no longer asks is a stale entry.
    """
    selection, gate = examination.selection, examination.gate
    asked = examination.asked.plan.questions
    name_of = gate.suite.packs.name_of
    skills_asked = set(map(name_of, {question.skill for question in asked}))
    left_out: dict[str, list[Question]] = defaultdict(list)
    for question, answer in gate.not_among(asked):
        if answer.suite and answer.suite not in selection.whole_suites:
            skill = name_of(question.skill)
            is_checked = selection.includes(skill) if selection.is_whole else skill in skills_asked
            if is_checked:
                left_out[answer.suite].append(question)
    return left_out


def _accepted_but_not_asked(examination: Examination) -> Iterator[str]:
    """Say which of a user's accepted specs and prompt lists guarded nothing in this run."""
    selection = examination.selection
    for suite, questions in sorted(_left_out_by_suite(examination).items()):
        example = clip(str(min(questions, key=plainness)), 200)
        amount = count(len(questions), "accepted question")
        sentence = f"Not asked: {amount} of your file '{suite}', such as {example}."
        if selection.is_whole and not any(row.suite == suite for row in selection.rows):
            sentence += (
                f" Name its file under `prompts` or `specs` in {config_file.NAME}, or if it is "
                "gone, run `accept` with --prune."
            )
        yield sentence


def _unreadable(examination: Examination) -> list[Change]:
    changes = examination.asked.cells + examination.evidence.cells
    return [one for one in changes if one.reason in (Reason.UNREADABLE, Reason.NEW_WORDING)]


def skills_warned_of(examination: Examination, comparison: TextComparison) -> set[str]:
    """Name the skills that the warnings of this module are about. No later run skips those."""
    plan = examination.asked.plan
    questions = [*comparison.masked, *comparison.not_kept]
    if examination.gate.baseline.path:
        questions += plan.surveys.not_accepted(plan.questions)
        questions += (q for own in _left_out_by_suite(examination).values() for q in own)
    return {q.skill for q in questions} | {one.place.skill for one in _unreadable(examination)}


def unreadable_answers(examination: Examination) -> Iterator[str]:
    """Yield a warning for each skill whose text we cannot read, with what would mend that."""
    cells: dict[str, dict[str, None]] = defaultdict(dict)
    questions: dict[str, set[Question]] = defaultdict(set)
    for change in _unreadable(examination):
        place = change.place
        if place.question:
            names = change.now if place.cell == UNREAD_CELLS else [place.cell]
            cells[place.skill] |= dict.fromkeys(names)
            questions[place.skill].add(place.question)
    for skill in sorted(cells):
        warning = f"We cannot read {some_answers(questions[skill])}, so only their text is guarded."
        own = [cell for cell in cells[skill] if cell not in (*REFUSAL_CELLS, MISSTATEMENTS)]
        if members := ", ".join(cell.title().replace("_", "") for cell in own):
            warning += f" We could tell right from wrong again if its Data had {members}."
        yield warning
