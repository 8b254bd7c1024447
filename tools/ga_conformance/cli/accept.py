"""`accept`."""

import sys
from argparse import Namespace
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from ga_conformance.baseline.masks import has_a_mask
from ga_conformance.baseline.model import Baseline, Why
from ga_conformance.baseline.read import answers_folder, old_answers_folder, read_to_replace
from ga_conformance.baseline.states import AcceptedStates
from ga_conformance.baseline.write import write_baseline
from ga_conformance.cli import shared, varying
from ga_conformance.cli.accept_last import accept_last
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.cli.skipping import build_in_cache
from ga_conformance.commands.accept.answers import TextVaries
from ga_conformance.commands.accept.new_baseline import Decision, accepted_baseline
from ga_conformance.commands.check import judge
from ga_conformance.commands.concluding import add_participant
from ga_conformance.commands.coverage import masks_warning, unreadable_answers
from ga_conformance.commands.results.result import Result
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import Examination, examine
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.ideas import Theme
from ga_conformance.oracles.oracle import Cause
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.reports.wording import listed
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.text import count


def _decision(arguments: Namespace) -> Decision:
    """Read what the maintainer says, and refuse a reason without a flag that needs one."""
    reason = (arguments.reason or "").strip()
    if bool(arguments.regressions or arguments.vouch) != bool(reason):
        flag = "--vouch" if arguments.vouch else "--regressions"
        why = "why it is fixed" if arguments.vouch else "why it is intended"
        raise UserError(f'{flag} and --reason "{why}" go together')
    if any("\ud800" <= character <= "\udfff" for character in reason):
        raise UserError("--reason holds a byte that is not valid text in this terminal's encoding")
    return Decision(reason, arguments.vouch, arguments.prune)


def _names(suite: Suite, causes: Collection[Cause]) -> str:
    """Name each defect, with its skills unless those are all that it has."""
    names = []
    for name in sorted({cause.defect for cause in causes}):
        skills = sorted(cause.skill for cause in causes if cause.defect == name)
        defect = suite.defects.get(name)
        is_whole = defect is None or len(skills) == len(defect.skills)
        names.append(name if is_whole else f"{name} in {' and '.join(skills)}")
    return ", ".join(names)


def _contents(suite: Suite, baseline: Baseline) -> str:
    """Say what a baseline holds, and nothing of what it does not."""
    answers = {q: answer for own in baseline.answers.values() for q, answer in own.items()}
    parts = []
    for words, causes in (
        ("fixed", baseline.fixed),
        ("partly fixed", baseline.partly_fixed),
        ("vouched for", baseline.vouched),
    ):
        if causes:
            parts.append(f"{words}: {_names(suite, causes)}")
    for why, words in ((Why.REVIEWED, "reviewed"), (Why.INTENDED, "regressed as intended")):
        own = [a for a in answers.values() if any(cell.why is why for cell in a.cells.values())]
        values = [entry for entry in baseline.changes.values() if entry.why is why]
        if own or values:
            parts.append(f"{count(len(own or values), 'answer')} {words}")
    if baseline.skipped:
        parts.append(f"not shown: {listed(sorted(baseline.skipped), noun='cell')}")
    if with_text := sum(1 for answer in answers.values() if answer.text is not None):
        parts.append(f"the text of {count(with_text, 'answer')}")
    return "; ".join(parts) or "all as at the pin"


def _remarks(path: Path, old: Baseline, new: Baseline) -> Iterator[str]:
    """Yield what the user should know, or do, now that the baseline is written."""
    folder, earlier = answers_folder(path), old_answers_folder(path)
    if any(new.answers.values()) or new.asked:
        yield f"Commit the folder {folder} with it."
        if earlier != folder and earlier.is_dir():
            yield f"It does not use {earlier}; delete that, unless it is another baseline's."
    if replaced := sorted({loss.skill for loss in old.losses}):
        yield f"Replaced, as they were lost or in conflict: the answers of {', '.join(replaced)}."
    if any(loss.suites is None for loss in old.losses):
        yield "If suites that this run lacks had answers among those, accept them again."
    answers = (item for kept in new.answers.values() for item in kept.items())
    yield from masks_warning([q for q, answer in answers if has_a_mask(answer.text or "")])


def _refuse(result: Result, arguments: Namespace) -> int:
    """Print the run that cannot be accepted as it is, and why."""
    result.next_steps = next_steps(result, arguments)
    print_result(Terminal(sys.stdout), result)
    if result.exit_status == 2:
        shared.say(f"{arguments.baseline} was not written: the run has errors.")
        return 2
    lost = [item for item in result.items if item.idea.theme is Theme.LOST_SKILL]
    gone = [item.idea.skill for item in lost if item.verdict is Verdict.REGRESSED]
    cause = f", as these skills are gone: {', '.join(gone)}" if gone else ""
    shared.say(
        f"{arguments.baseline} was not written: it would accept a regression{cause}. If that is "
        'intended, add --regressions --reason "why".'
    )
    return 1


def _say_what_was_written(examination: Examination, new: Baseline, arguments: Namespace) -> None:
    """Print what the new baseline holds, and what the user may still want to do."""
    out, gate, path = Terminal(sys.stdout), examination.gate, arguments.baseline
    out.line(f"Wrote {path} for {examination.answers.name} ({_contents(gate.suite, new)}).")
    if named := examination.selection.named:
        out.line(f"That describes the whole baseline. This run asked only {listed(named, None)}.")
    for remark in _remarks(path, gate.baseline, new):
        out.line(remark)
    warnings = unreadable_answers(examination)
    for warning in (*warnings, *shared.prompt_remarks(arguments, examination.selection)):
        out.line(warning, style="yellow")
    shared.warn_of_side_effects(out, gate.suite, {*new.fixed, *new.vouched} - gate.whole_fixes)
    standings = examination.standings.items()
    if unproved := [c for c, one in standings if one.can_be_vouched and c not in new.vouched]:
        names = _names(gate.suite, unproved)
        out.line(f"Changed, but not proved fixed: {names}. If they are, add --vouch.")


def accept(suite: Suite, arguments: Namespace) -> int:
    """Run a check and write the baseline that makes it green, unless that needs a reason."""
    decision, path = _decision(arguments), arguments.baseline
    if arguments.last is not None:
        return accept_last(suite, arguments, decision.reason)
    selection = replace(shared.selection(suite, arguments, arguments.over), is_accepting=True)
    gate, new = Gate(suite, read_to_replace(suite, path), masks=arguments.masks), None
    with shared.start(arguments.impl, arguments) as implementation:
        build = build_in_cache(suite, arguments, implementation, selection, shared.say)
        answers = Answers(gate, implementation)
        examination = examine(answers, selection, gate, {*gate.defects, *decision.vouch})
        result = judge(examination, compares_text=False)
        if result.exit_status == 2 or (
            result.counts[Verdict.REGRESSED] and not arguments.regressions
        ):
            result = judge(examination)
        else:
            try:
                new = accepted_baseline(examination, decision)
            except TextVaries as refusal:
                varying.explain(Terminal(sys.stdout), refusal.versions, gate.masks)
                shared.say(f"{path} was not written: the next run would differ from it.")
                return 1
    add_participant(result, answers)
    if new is None or result.exit_status == 2:
        return _refuse(result, arguments)
    write_baseline(path, new)
    if build:
        build.remember_as_accepted(AcceptedStates(suite.packs, path))
    _say_what_was_written(examination, new, arguments)
    return 0
