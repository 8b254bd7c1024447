"""Add the probes of a `check` or a `diff` to a result that has all else."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from ga_conformance.commands.results.result import Result, SkillRun, SpaceRun
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import FAULTS, Finding, Verdict
from ga_conformance.engine.grouping import numbered, urgency
from ga_conformance.engine.probes.asking import Probing
from ga_conformance.engine.probes.comparing import Moved
from ga_conformance.engine.probes.sorting import add_to_items
from ga_conformance.oracles.registry import depth_of
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.probes import ABOUT_PROBES, PROBES


def _skill_run(result: Result, packs: Packs, address: str) -> SkillRun:
    """Return a skill's entry in the result. It gets one if it was asked nothing but probes."""
    name = packs.name_of(address)
    if all(run.name != name for run in result.skills):
        result.skills.append(SkillRun(name, depth_of(packs.pack_of(address)), packs.class_of(name)))
    return next(run for run in result.skills if run.name == name)


def _add_counts(
    result: Result, packs: Packs, probing: Probing, findings: Sequence[Finding]
) -> None:
    """Count the probes and their cells: in the whole run, in their skill, and as a space."""
    by_skill: dict[str, list[Question]] = defaultdict(list)
    for question in probing.asked:
        by_skill[question.skill].append(question)
    for skill, questions in by_skill.items():
        counts = Counter(f.verdict for f in findings if f.change.place.skill == skill)
        counts[Verdict.SAME if result.sides else Verdict.PASS] += probing.unmoved[skill]
        run = _skill_run(result, packs, skill)
        run.questions, run.untested = run.questions + len(questions), False
        run.counts += counts
        result.counts += counts
        space = Space(PROBES, f"for {skill}, {ABOUT_PROBES}", skill, questions.copy, PROBES)
        result.spaces.append(SpaceRun(space, counts, Counter()))


def add_probes(result: Result, examination: Examination, probing: Probing) -> list[Finding]:
    """Add the probes' findings, items and counts, and return those that keep a ticket open.

    Only a certain fault does, as any true fix moves some gibberish.
    """
    gate, moved = examination.gate, defaultdict[str, list[Moved]](list)
    for probe in probing.moved:
        moved[gate.suite.packs.name_of(probe.question.skill)].append(probe)
    result.texts = {**result.texts, **{p.question: p.text for p in probing.moved if p.text}}
    decide = partial(examination.decide, is_diff=bool(result.sides))
    ordinary = len(result.items)
    findings = add_to_items(result.items, moved, result.texts, examination.standings, decide)
    if len(result.items) > ordinary:
        result.items = numbered(sorted(result.items, key=urgency))
    result.findings += (finding for finding in findings if not finding.change.is_of_text)
    result.text_findings += (finding for finding in findings if finding.change.is_of_text)
    counted = [f for f in findings if not (gate.allow_text and f.change.is_of_text)]
    _add_counts(result, gate.suite.packs, probing, counted)
    return [finding for finding in findings if finding.verdict in FAULTS]
