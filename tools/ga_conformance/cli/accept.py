"""`accept`."""

import sys
from argparse import Namespace
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from ga_conformance.baseline.model import Baseline, Why
from ga_conformance.baseline.read import answers_folder, old_answers_folder, read_to_replace
from ga_conformance.baseline.write import write_baseline
from ga_conformance.cli import shared, varying
from ga_conformance.cli.accept_last import accept_last
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import examine
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.stale import undone_fixes
from ga_conformance.engine.varying import masks_notice
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.results.findings import Verdict
from ga_conformance.results.runs import Result
from ga_conformance.runs.accept import Decision, TextVaries, accepted_baseline, gone_skills
from ga_conformance.runs.check import judge
from ga_conformance.runs.concluding import add_participant
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.text import count
from ga_conformance.texts.masks import has_a_mask


def _decision(arguments: Namespace) -> Decision:
    reason = (arguments.reason or "").strip()
    if bool(arguments.regressions or arguments.vouch) != bool(reason):
        flag = "--vouch" if arguments.vouch else "--regressions"
        why = "why it is fixed" if arguments.vouch else "why it is intended"
        raise UserError(f'{flag} and --reason "{why}" go together')
    if any("\ud800" <= character <= "\udfff" for character in reason):
        raise UserError("--reason holds a byte that is not valid text in this terminal's encoding")
    return Decision(reason, arguments.vouch, arguments.prune)


def _names(suite: Suite, causes: Collection[Cause]) -> str:
    """Each defect, with its skills unless those are all that it has."""
    names = []
    for name in sorted({cause.defect for cause in causes}):
        skills = sorted(cause.skill for cause in causes if cause.defect == name)
        defect = suite.defects.get(name)
        is_whole = defect is None or len(skills) == len(defect.skills)
        names.append(name if is_whole else f"{name} in {' and '.join(skills)}")
    return ", ".join(names) or "none"


def _contents(suite: Suite, baseline: Baseline) -> str:
    answers = [answer for kept in baseline.answers.values() for answer in kept.values()]
    entries = [
        *baseline.changes.values(),
        *(c for answer in answers for c in answer.cells.values()),
    ]
    parts = [
        f"fixed: {_names(suite, baseline.fixed)}",
        f"partly fixed: {_names(suite, baseline.partly_fixed)}",
    ]
    parts += [f"vouched for: {_names(suite, baseline.vouched)}"] * bool(baseline.vouched)
    parts += [
        count(len(baseline.skipped), "kind of skipped cell", "kinds of skipped cell"),
        count(sum(entry.why is Why.REVIEWED for entry in entries), "reviewed change"),
        count(sum(entry.why is Why.INTENDED for entry in entries), "intended change"),
        f"the text of {count(sum(answer.text is not None for answer in answers), 'answer')}",
    ]
    return ", ".join(parts)


def _remarks(path: Path, old: Baseline, new: Baseline) -> Iterator[str]:
    folder, earlier = answers_folder(path), old_answers_folder(path)
    if any(new.answers.values()):
        yield f"Commit the folder {folder} with it."
        if earlier != folder and earlier.is_dir():
            yield f"It does not use {earlier}; delete that, unless it is another baseline's."
    if replaced := sorted({loss.skill for loss in old.losses}):
        yield f"Replaced, as they were lost or in conflict: the answers of {', '.join(replaced)}."
    if any(loss.suites is None for loss in old.losses):
        yield "If suites that this run lacks had answers among those, accept them again."
    answers = (item for kept in new.answers.values() for item in kept.items())
    yield from masks_notice([q for q, answer in answers if has_a_mask(answer.text or "")])


def _has_errors(result: Result) -> bool:
    return result.exit_status == 2 or result.counts[Verdict.ERROR] > 0


def accept(suite: Suite, arguments: Namespace) -> int:
    decision, path = _decision(arguments), arguments.baseline
    if arguments.last is not None:
        return accept_last(suite, arguments, decision.reason)
    chosen = replace(shared.selection(suite, arguments, arguments.over), is_accepting=True)
    gate = Gate(suite, read_to_replace(suite, path), masks=arguments.masks)
    out = Terminal(sys.stdout)
    with shared.start(arguments.impl, arguments) as implementation:
        answers = Answers(suite, implementation)
        found = examine(answers, chosen, gate, {*gate.defects, *decision.vouch})
        result = judge(found, compare_text=False)
        gone, undone = gone_skills(found), undone_fixes(gate, found.evidence.values)
        has_regressed = result.counts[Verdict.REGRESSED] or undone or gone
        if _has_errors(result) or (has_regressed and not arguments.regressions):
            baseline, result = None, judge(found)
        else:
            try:
                baseline = accepted_baseline(found, decision)
            except TextVaries as refusal:
                varying.explain(out, refusal.versions, gate.masks)
                shared.say(f"{path} was not written: the next run would differ from it.")
                return 1
    add_participant(result, answers)
    if (has_errors := _has_errors(result)) or baseline is None:
        result.next_steps = list(next_steps(result, arguments))
        print_result(out, result)
        why = "the run has errors" if has_errors else "it would accept a regression"
        why += f", as these skills are gone: {', '.join(gone)}" * bool(gone and not has_errors)
        advice = "" if has_errors else ' If that is intended, add --regressions --reason "why".'
        shared.say(f"{path} was not written: {why}.{advice}")
        return 2 if has_errors else 1
    write_baseline(path, baseline)
    out.line(f"Wrote {path} for {implementation.name} ({_contents(suite, baseline)}).")
    for remark in _remarks(path, gate.baseline, baseline):
        out.line(remark)
    for sentence in (
        *result.lost_checks.values(),
        *shared.prompt_remarks(arguments, chosen),
    ):
        out.line(sentence, style="yellow")
    shared.warn_of_side_effects(out, suite, {*baseline.fixed, *baseline.vouched} - gate.whole_fixes)
    unproved = [
        cause
        for cause, standing in found.standings.items()
        if standing.can_be_vouched and cause not in baseline.vouched
    ]
    if unproved:
        out.line(
            f"Changed, but not proved fixed: {_names(suite, unproved)}. If they are, add --vouch."
        )
    return 0
