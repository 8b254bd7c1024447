"""What needs attention, by cause. Those that are red have numbers, for `accept --last`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from ga_conformance.contract.questions import Question
from ga_conformance.knowledge.certainty import READS_AS_WRONG
from ga_conformance.reports.wording import listed, of_skills
from ga_conformance.results.findings import WRONG, Finding, Gating, Verdict
from ga_conformance.results.runs import Result
from ga_conformance.support.text import clip, count
from ga_conformance.texts.changes import Edit
from ga_conformance.texts.edits import group_edits

NEWER, ACCEPTED = "newer than the baseline", "accepted in the baseline"
UNSETTLED = (*WRONG, Verdict.REVIEW)
FIXES = (Verdict.FIXED, Verdict.EXPLAINED)
_EXCUSES = {Gating.NEWER: NEWER, Gating.ACCEPTED: ACCEPTED}
_ORDER = (*UNSETTLED, *FIXES, Verdict.SKIPPED, Verdict.PASS)
_CANDIDATES = 100


def excuse(finding: Finding) -> str:
    """Why a verdict that is red as a rule is not so here. Empty for any other finding."""
    return _EXCUSES.get(finding.gating, "") if finding.verdict in UNSETTLED else ""


def is_indirect(finding: Finding) -> bool:
    """Whether its row is about something other than the question at fault, as a total is."""
    question = finding.question
    return question is not None and question.subject not in f"{finding.row} {finding.label}"


def _joined(causes: Sequence[str]) -> str:
    """`capo: fret and shape` for `capo: fret` and `capo: shape`."""
    parts: dict[str, list[str]] = defaultdict(list)
    for cause in causes:
        head, _, rest = cause.rpartition(": ")
        if not any(other.endswith(f": {head}") for other in parts):  # its skill is named already
            parts[head].append(rest)
    said = [
        f"{head}: " * bool(head) + (listed(some, 3, "cell") if some[1:] else some[0])
        for head, some in parts.items()
    ]
    return "; ".join(said[:2]) + "; ..." * (len(said) > 2)


@dataclass(eq=False)
class Item:
    result: Result
    verdict: Verdict
    red: bool
    causes: list[str]
    #: The defects, if they are its cause.
    defects: Sequence[str] = ()
    #: Why it is not red, if its verdict is so as a rule.
    excuse: str = ""
    #: Whether the baseline has accepted it, so that it is no news.
    is_old: bool = False
    findings: list[Finding] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    #: The baseline's entries that are no longer true.
    stale: Sequence[str] = ()
    answers: dict[Question, None] = field(default_factory=dict)
    number: int = 0

    @property
    def is_an_edit(self) -> bool:
        return not (self.findings or self.stale)

    @property
    def cause(self) -> str:
        return _joined(self.causes)

    @property
    def about(self) -> str:
        defect = self.result.defects.get(self.defects[0]) if len(self.defects) == 1 else None
        return defect.title if defect else ""

    @property
    def warnings(self) -> list[str]:
        """What these fixes do to GA's other callers."""
        fixed = (self.result.defects.get(name) for name in self.defects if self.verdict in FIXES)
        return [defect.side_effect.description for defect in fixed if defect and defect.side_effect]

    @property
    def status(self) -> str:
        if self.stale:
            return "stale"
        if self.is_an_edit:
            status = "review" if self.result.edits_gate else "text differs"
            return status + ", stands out" * self.edits[0].stands_out
        if self.excuse:
            return f"{self.verdict}, but {self.excuse}"
        is_pending = self.red and self.verdict in (Verdict.FIXED, Verdict.SKIPPED)
        return f"{self.verdict}, not accepted" if is_pending else self.verdict

    @property
    def skills(self) -> list[str]:
        owners = [f.skill for f in self.findings] or [question.owner for question in self.answers]
        return list(filter(None, dict.fromkeys(owners)))

    @property
    def amount(self) -> str:
        return count(len(self.answers or self.findings), "answer" if self.answers else "cell")

    @property
    def trait(self) -> str:
        return self.result.details.trait([*self.answers]) if self.verdict in UNSETTLED else ""

    @property
    def title(self) -> str:
        if self.stale:
            return f"stale: {count(len(self.stale), 'entry', 'entries')} of the baseline"
        amount, trait, cause = self.amount, self.trait, self.cause
        if self.verdict is Verdict.REVIEW and any(skill not in cause for skill in self.skills):
            amount = of_skills(amount, self.skills)
        if self.is_an_edit:
            return f"{self.status}: an edit in {amount}" + f" ({trait})" * bool(trait)
        return f"{self.status}: {cause} ({amount}{f', {trait}' * bool(trait)})"

    @property
    def heading(self) -> str:
        return f"[{self.number}] " * bool(self.number) + self.title

    def examples(self, number: int) -> list[Finding]:
        """A few findings, of different answers where there are enough, and totals last."""
        firsts: dict[object, Finding] = {}
        early = sorted(self.findings[:_CANDIDATES], key=is_indirect)
        for finding in chain(early, islice(self.findings, _CANDIDATES, None)):
            firsts.setdefault(finding.question or finding.row, finding)
            if len(firsts) == number:
                break
        return list(firsts.values())

    def beside(self, example: Finding) -> list[Finding]:
        """The other cells of its answer. A refusal says all that there is to say."""
        place, columns = example.question or example.row, {example.column: example}
        for finding in self.findings if example.column != "outcome" else ():
            if (finding.question or finding.row) == place and not is_indirect(finding):
                columns.setdefault(finding.column, finding)
        return list(columns.values())[1:]


def _cause(finding: Finding) -> str:
    if finding.verdict is Verdict.PASS:
        return finding.note
    unnamed = "equally right answers" if finding.verdict is Verdict.EXPLAINED else finding.column
    return " + ".join(finding.defects) or clip(finding.topic or unnamed, 120)


def _by_cause(result: Result) -> list[Item]:
    found: dict[tuple[object, ...], Item] = {}
    for f in result.findings:
        if f.verdict in _ORDER and (f.verdict is not Verdict.PASS or f.note):
            is_old = f.gating is Gating.ACCEPTED and f.verdict is not Verdict.SKIPPED
            cause, why = _cause(f), excuse(f)
            if (key := (f.verdict, f.red, cause, why, is_old)) not in found:
                found[key] = Item(result, f.verdict, f.red, [cause], f.defects, why, is_old)
            found[key].findings.append(f)

    def urgency(item: Item) -> tuple[object, ...]:
        cause = item.causes[0]
        lead = not cause.startswith(READS_AS_WRONG), cause.count("+"), not cause.endswith("outcome")
        return not item.red, _ORDER.index(item.verdict), *lead, -len(item.findings)

    return sorted(found.values(), key=urgency)


def _gather_faults(items: Sequence[Item], homes: dict[Question, Item]) -> None:
    """All that is wrong or in doubt in one answer goes to the first item that has it."""
    for item in (item for item in items if item.red and item.verdict in UNSETTLED):
        cause, findings, item.findings = item.causes[0], item.findings, []
        for finding in findings:
            home = homes.setdefault(finding.question, item) if finding.question else item
            home.findings.append(finding)
            is_refusal = home.causes[0].endswith(": outcome")
            if home.verdict is item.verdict and cause not in home.causes and not is_refusal:
                home.causes.append(cause)


def _gather_fixes(items: Sequence[Item]) -> None:
    """A cell that needed two fixes goes with one of them, so that each defect is one item."""
    fixes = [item for item in items if item.verdict in FIXES]
    alone = {(i.red, i.is_old, *i.defects): i for i in fixes if len(i.defects) == 1}
    for item in (item for item in fixes if item.defects[1:]):
        homes = (alone.get((item.red, item.is_old, name)) for name in item.defects)
        if home := next(filter(None, homes), None):
            home.findings += item.findings
            item.findings = []


def _edits(result: Result, homes: dict[Question, Item]) -> Iterator[Item]:
    """An answer goes with its rarest edit. An edit that is left with none follows its first."""
    found = {}
    for edit in sorted(result.edits, key=lambda edit: len(edit.changes)):
        if not (own := [change for change in edit.changes if change.question not in homes]):
            homes[edit.changes[0].question].edits.append(edit)
            continue
        first = edit if own[0] is edit.changes[0] else next(iter(group_edits(own[:1])), edit)
        found[id(edit)] = item = Item(result, Verdict.REVIEW, bool(result.red_edits), [])
        item.edits.append(replace(edit, pieces=first.pieces, changes=own))
        item.answers = dict.fromkeys(change.question for change in own)
        homes |= dict.fromkeys(item.answers, item)
    return (found[id(edit)] for edit in result.edits if id(edit) in found)


def items_of(result: Result) -> list[Item]:
    """The worst first. An answer is in only one of those that are wrong or for review."""
    found, homes = _by_cause(result), dict[Question, Item]()
    _gather_faults(found, homes)
    _gather_fixes(found)
    found = [item for item in found if item.findings]
    for item in found:
        item.answers = dict.fromkeys(q for finding in item.findings for q in finding.answers)
    faults = sum(item.red and item.verdict in UNSETTLED for item in found)
    found[faults:faults] = _edits(result, homes if result.red_edits else {})
    if result.stale:
        found.append(Item(result, Verdict.REVIEW, True, [], stale=result.stale))
    found.sort(key=lambda item: not item.red)
    for number, item in enumerate((item for item in found if item.red), 1):
        item.number = number
    return found
