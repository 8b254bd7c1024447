"""What a run looked at, and what it did not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ga_conformance import registry
from ga_conformance.contract.questions import Question
from ga_conformance.implementations.recording import shipped_recording
from ga_conformance.knowledge.oracles import depth_of
from ga_conformance.suite.selection import Selection
from ga_conformance.support.text import count
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.plan import Plan
from ga_conformance.verdicts.result import SkillRun, TextUse, Verdict


def _deepest_name(skill: str, sides: Sequence[Answers]) -> str:
    owner = skill.partition(".")[0] if registry.is_known(skill) else skill
    deeper = registry.skill_of_class().get(owner, owner)
    return deeper if all(side.has(deeper) for side in sides) else owner


def deepest_names(skills: Iterable[str], sides: Sequence[Answers]) -> list[str]:
    """Each skill once, though it may be offered under GA's name and under ours."""
    return list(dict.fromkeys(_deepest_name(skill, sides) for skill in skills))


def idle(skill: str) -> SkillRun:
    return SkillRun(skill, depth_of(skill), _ga_class(skill))


def _ga_class(skill: str) -> str | None:
    return skill if registry.is_class_name(skill) else registry.skill_named(skill).ga_class


def _why_left_out(skill: str, sides: Sequence[Answers]) -> str:
    for side in sides:
        if not side.has(skill):
            name, meta = side.implementation.name, side.implementation.greeting.meta
            return str(meta.get("left_out", {}).get(_ga_class(skill)) or f"{name} does not have it")
    return ""


def every_skill(sides: Sequence[Answers]) -> list[str]:
    """Ours, those that GA had at the pin, and those that an implementation names."""
    greetings = [shipped_recording().greeting, *(side.implementation.greeting for side in sides)]
    classes = {n for g in greetings for n in (*g.skills, *g.meta.get("left_out", ()))}
    others = sorted(filter(registry.is_class_name, classes - registry.skill_of_class().keys()))
    return [name for name in (*registry.skills(), *others) if "." not in name]


def skill_runs(
    sides: Sequence[Answers],
    asked: Iterable[Question],
    counts: Mapping[str, Counter[Verdict]],
    texts: Mapping[str, TextUse],
    wanted: Iterable[str],
) -> list[SkillRun]:
    """Of the `wanted` skills, those that a side lacks are listed as left out."""
    questions: Counter[str] = Counter()
    for skill, number in Counter(question.skill for question in asked).items():
        questions[_deepest_name(skill, sides)] += number
    verdicts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for skill, counted in counts.items():
        verdicts[_deepest_name(skill, sides)].update(counted)
    runs = []
    for skill in dict.fromkeys([*wanted, *questions]):
        why = _why_left_out(skill, sides)
        if why or questions[skill]:
            text, number = texts.get(skill, TextUse.NOT_GIVEN), 0 if why else questions[skill]
            runs.append(
                SkillRun(
                    skill, depth_of(skill), _ga_class(skill), why, number, verdicts[skill], text
                )
            )
    return runs


def not_asked(sides: Sequence[Answers], plan: Plan, chosen: Selection) -> Iterator[str]:
    if chosen.named:
        yield f"No skill was judged but those chosen: {', '.join(chosen.named)}."
    if not chosen.examples:
        yield "Only the chosen rows were run, without the spaces and the example prompts."
        return
    for space, questions in plan.spaces.items():
        if missing := len(space.questions) - len(questions):
            yield f"{count(missing, 'question')} of the space {space.name}: not recorded."
    others = [
        space
        for space in registry.spaces()
        if space not in plan.spaces
        and chosen.includes(space.skill)
        and all(side.has(space.skill) for side in sides)
    ]
    if others:
        names, overs = (
            ", ".join(dict.fromkeys(w))
            for w in zip(*((s.name, s.over) for s in others), strict=True)
        )
        yield f"Spaces not asked: {names} (`diff --over` takes {overs})."
