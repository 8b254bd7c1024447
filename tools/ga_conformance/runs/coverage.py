"""What a run looked at, what it did not, and what is missing from an implementation."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ga_conformance.baseline.model import EVERYTHING, TextUse
from ga_conformance.contract.questions import Question
from ga_conformance.contract.skill import EXAMPLES, MISSTATEMENTS, REFUSAL_CELLS
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import cell_of
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.observation import UNREAD_CELLS, CellId, Observation, missing
from ga_conformance.engine.plan import Plan
from ga_conformance.knowledge.certainty import IN_NEW_WORDS
from ga_conformance.knowledge.oracles import depth_of
from ga_conformance.results.findings import Verdict
from ga_conformance.results.runs import SkillRun
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support import config_file
from ga_conformance.support.text import clip, count


def lost_skills(side: Answers, due: Iterable[str]) -> Iterator[Observation]:
    for skill in due:
        if side.has(skill) or side.suite.packs.skill(skill).on_request:
            continue
        why = side.why_left_out(skill)
        note = f"{side.name} lacks this skill, so it was not compared" + f": {why}" * bool(why)
        if side.name.startswith("ga:") and side.suite.packs.class_of(skill):
            note += f". If its class was renamed, give --renamed NEW={skill}"
        yield missing(CellId(skill, EVERYTHING), note, is_due=True)


def gaps(found: Examination) -> Iterator[Observation]:
    """Skills and cells that are not there at all. A required skill's rows say so themselves."""
    answers, gate, packs = found.answers, found.gate, found.gate.suite.packs
    if not found.chosen.examples:
        return
    seen = filter(found.chosen.includes, sorted(gate.baseline.text_uses))
    yield from lost_skills(answers, (skill for skill in seen if not packs.is_required(skill)))
    for skill in dict.fromkeys(question.skill for question in found.asked.plan.questions):
        shown, note = answers.judged_cells(skill), f"{answers.name} does not show this cell"
        for name in (name for name in packs.skill(skill).cells if shown and name not in shown):
            cell = cell_of(gate.suite, CellId(skill, ""), name)
            yield missing(cell, note, is_due=gate.text_use(skill) is not None)


def deepest_name(skill: str, sides: Sequence[Answers]) -> str:
    """A skill may be offered under GA's name and under ours."""
    packs = sides[0].suite.packs
    owner = skill.partition(".")[0] if packs.is_known(skill) else skill
    deeper = packs.short_names.get(owner, owner)
    return deeper if all(side.has(deeper) for side in sides) else owner


def every_skill(sides: Sequence[Answers]) -> list[str]:
    """Ours, those that GA had at the pin, and those that an implementation names."""
    suite = sides[0].suite
    greetings = [suite.pin.greeting, *(side.implementation.greeting for side in sides)]
    classes = {n for g in greetings for n in (*g.skills, *g.meta.get("left_out", ()))}
    others = sorted(classes - {*suite.packs.short_names, *suite.packs.skills})
    return [name for name in (*suite.packs.skills, *others) if "." not in name]


def idle(skill: str, sides: Sequence[Answers]) -> SkillRun:
    """A skill's entry before anything is counted."""
    packs, lacking = sides[0].suite.packs, [side for side in sides if not side.has(skill)]
    why = lacking and (lacking[0].why_left_out(skill) or f"{lacking[0].name} does not have it")
    name, usual = packs.class_of(skill), sides[0].suite.pin.greeting.meta.get("left_out", ())
    is_new = bool(name and name not in usual) and any(s.name.startswith("ga:") for s in lacking)
    return SkillRun(skill, depth_of(packs.pack_of(skill)), name, why or "", is_new)


def skill_runs(
    sides: Sequence[Answers],
    asked: Iterable[Question],
    counts: Mapping[str, Counter[Verdict]],
    texts: Mapping[str, TextUse],
    wanted: Collection[str],
) -> list[SkillRun]:
    """Of the `wanted` skills, those that were asked nothing are left out or untested."""
    questions: Counter[str] = Counter()
    tested = set()
    for skill, number in Counter(question.skill for question in asked).items():
        questions[name := deepest_name(skill, sides)] += number
        tested.update([] if skill.endswith(EXAMPLES) else [name])
    verdicts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for skill, counted in counts.items():
        verdicts[deepest_name(skill, sides)].update(counted)
    runs = [idle(skill, sides) for skill in dict.fromkeys([*wanted, *questions])]
    for run in runs:
        run.untested = not run.left_out and run.name not in tested and run.name in wanted
        run.questions = 0 if run.left_out or run.untested else questions[run.name]
        run.counts, run.text = verdicts[run.name], texts.get(run.name, TextUse.NOT_GIVEN)
    return [run for run in runs if run.left_out or run.untested or run.questions]


def not_recorded(plan: Plan) -> Iterator[str]:
    lacking: Counter[str] = Counter()
    for space, questions in plan.spaces.items():
        lacking[space.name] += len(space.questions) - len(questions)
    for name, number in (+lacking).items():
        yield f"{count(number, 'question')} of the space {name}: not recorded."


def not_asked(sides: Sequence[Answers], plan: Plan, chosen: Selection) -> Iterator[str]:
    if chosen.named:
        yield f"No skill was judged but those chosen: {', '.join(chosen.named)}."
    if not chosen.examples:
        yield "Only the chosen rows were run, without the spaces and the example prompts."
        return
    yield from not_recorded(plan)
    if cold := [space.skill for space in plan.spared if space.name == VARIATIONS]:
        yield f"The variations of {', '.join(cold)} were not asked: with --cold they are too slow."
    rest = (s for s in sides[0].suite.packs.spaces if s not in plan.spaces)
    if others := [
        s for s in rest if chosen.includes(s.skill) and all(a.has(s.skill) for a in sides)
    ]:
        names, overs = [s.name for s in others], dict.fromkeys(s.over for s in others)
        yield f"Spaces not asked: {', '.join(names)} (`diff --over` takes {', '.join(overs)})."


def _left_out_by_suite(found: Examination) -> dict[str, list[Question]]:
    """The accepted questions of a user's suites that this run did not put to a skill it checked.

    A suite that was run whole has none: what it no longer asks is a stale entry.
    """
    chosen, packs, asked = found.chosen, found.gate.suite.packs, set(found.asked.plan.questions)
    skills_asked = {question.skill for question in asked}
    left_out: dict[str, list[Question]] = defaultdict(list)
    for skill, accepted in found.gate.baseline.answers.items():
        other = packs.other_name(skill)
        is_checked = chosen.includes(skill) if chosen.is_whole else {skill, other} & skills_asked
        for question, answer in accepted.items() if is_checked else ():
            is_due = answer.suite and answer.suite not in chosen.whole_suites
            if is_due and asked.isdisjoint([question, question._replace(skill=other)]):
                left_out[answer.suite].append(question)
    return left_out


def accepted_but_not_asked(found: Examination) -> Iterator[str]:
    """Say which of a user's accepted specs and prompt lists guarded nothing in this run."""
    chosen = found.chosen
    for suite, questions in sorted(_left_out_by_suite(found).items()):
        example = clip(str(min(questions, key=str)), 200)
        amount = count(len(questions), "accepted question")
        sentence = f"Not asked: {amount} of '{suite}', such as {example}."
        if chosen.is_whole and not any(row.suite == suite for row in chosen.rows):
            sentence += (
                f" Name its file under `prompts` or `specs` in {config_file.NAME}, or if it is "
                "gone, run `accept` with --prune."
            )
        yield sentence


def _as_member(cell: str) -> str:
    return cell.title().replace("_", "")


def lost_checks(found: Examination) -> dict[str, str]:
    """For each skill whose text we can no longer read, a sentence on what would mend that."""
    cells: dict[str, dict[str, None]] = defaultdict(dict)
    answers: dict[str, set[Question | None]] = defaultdict(set)
    for seen in found.asked.cells + found.evidence.cells:
        if seen.is_unread or seen.note == IN_NEW_WORDS:
            names = seen.now if seen.cell.name == UNREAD_CELLS else [seen.cell.name]
            cells[seen.cell.skill] |= dict.fromkeys(names)
            answers[seen.cell.skill].add(seen.cell.question)
    said = {}
    for skill in sorted(cells):
        members = [_as_member(n) for n in cells[skill] if n not in (*REFUSAL_CELLS, MISSTATEMENTS)]
        remedy = f" These members of its Data would restore them: {', '.join(members)}."
        said[skill] = (
            f"{skill} has lost its theory checks in {count(len(answers[skill]), 'answer')}, "
            f"whose text we cannot read for certain.{remedy * bool(members)}"
        )
    return said
