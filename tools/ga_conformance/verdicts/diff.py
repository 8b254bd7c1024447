"""Two implementations side by side: what every diff does with a difference, and how it ends."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from ga_conformance import registry
from ga_conformance.contract.questions import UNREAD, Answer, Cells, Failure, Question, Reply
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.names import PINNED
from ga_conformance.suite.selection import Selection
from ga_conformance.support.text import plain
from ga_conformance.texts.changes import TextChange
from ga_conformance.texts.edits import group_edits
from ga_conformance.verdicts import coverage
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.comparing import Common
from ga_conformance.verdicts.differences import Explanation, Side, explain
from ga_conformance.verdicts.examining import examine
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.observation import (
    EVERYTHING,
    Observation,
    Seen,
    topic_of,
    unread_cells,
)
from ga_conformance.verdicts.result import Cause, Finding, Result, TextUse, Verdict
from ga_conformance.verdicts.ruling import rule, spared_if_newer
from ga_conformance.verdicts.stale import undone_fixes
from ga_conformance.verdicts.states import Standings, states_of
from ga_conformance.verdicts.text_review import varying
from ga_conformance.verdicts.tickets import ticket_statuses


def _believed(finding: Finding, standings: Standings, gate: Gate) -> Finding:
    """A fix whose control broke explains nothing."""
    for cause in sorted(finding.causes) if finding.verdict is Verdict.EXPLAINED else ():
        control = standings[cause].broken_control if cause in standings else None
        if control and not gate.accepts(cause):
            return replace(
                finding,
                verdict=Verdict.REVIEW,
                red=finding.red or cause.defect not in gate.defects,
                causes=frozenset(),
                topic="a fix whose control broke",
                note=f"looks like a fix of {cause.defect}, but its control {control} broke",
            )
    return finding


class Diff:
    def __init__(
        self,
        first: Implementation,
        second: Implementation,
        gate: Gate | None,
        space: str,
        text_gates: bool = False,
    ) -> None:
        self.common = Common(first, second)
        self.sides = Answers(first, self.common.part), Answers(second, self.common.part)
        #: The side that a baseline and the defects' states are about.
        self.subject = 0 if second.name in PINNED and first.name not in PINNED else 1
        self.gate = gate
        self.result = Result("diff", [], space=space, subject=self.subject, edits_gate=text_gates)
        self.findings: list[Finding] = []
        #: For each skill, the cells that are not among the findings.
        self.unlisted: dict[str, Counter[Verdict]] = defaultdict(Counter)
        self._texts: list[TextChange] = []
        self._uses: dict[str, TextUse] = {}
        self._causes: dict[frozenset[Cause], frozenset[Cause]] = {}

    def explain(self, question: Question, cell: str, sides: Sequence[Side]) -> Explanation:
        return explain(question, cell, sides[self.subject], sides[1 - self.subject])

    def finding(self, cell: Observation, values: Sequence[object], why: Explanation) -> Finding:
        """`cell` says where it is and what the side under test has; `values` are A's and B's."""
        causes = self._causes.setdefault(why.gained | why.lost, why.gained | why.lost)
        red, note = why.verdict is not Verdict.EXPLAINED or bool(causes), cell.note
        if (gate := self.gate) and red:
            if excuse := gate.excuse(cell):
                red, note = False, f"accepted: {excuse.reason or 'it was reviewed'}"
            elif why.lost:
                note = f"{self.sides[self.subject].implementation.name} lacks this fix"
            elif causes:
                partly = {cause.defect for cause in gate.baseline.partly_fixed}
                red = not all(gate.lets_through(c) or c.defect in partly for c in causes)
        finding = cell.finding(why.verdict, red, topic=why.topic, note=note, causes=causes)
        a, b = (None if value is UNREAD else value for value in values)
        question = why.question or finding.question
        return self.spared(replace(finding, expected=a, actual=b, question=question), cell)

    def spared(self, finding: Finding, cell: Observation) -> Finding:
        """Over the specs, a baseline is spared what was added after it."""
        if self.gate is None or self.result.space != "specs":
            return finding
        return spared_if_newer(finding, cell, self.gate)

    def _cell_findings(self, question: Question, a: Cells, b: Cells, table: str) -> list[Finding]:
        names = self.common.names(question.skill, a, b)
        differing = [] if a == b else [name for name in names if a.get(name) != b.get(name)]
        counts = self.unlisted[question.owner]
        counts[Verdict.SAME] += len(names) - len(differing)
        if UNREAD in a.values():
            neither = sum(a.get(name) is UNREAD is b.get(name) for name in names)
            counts.update({Verdict.SAME: -neither, Verdict.SKIPPED: neither})
        if not differing:
            return []
        sides = [
            Side(c, side.assess(question, c)) for side, c in zip(self.sides, (a, b), strict=True)
        ]
        ours = sides[self.subject].cells
        unread = [name for name in differing if UNREAD in (a.get(name), b.get(name))]
        blank = Observation(Seen.UNPROVED, question.owner, "", question=question, table=table)
        blank = replace(blank, beyond_check=True)
        findings = []
        for name in (name for name in differing if name not in unread):
            why = self.explain(question, name, sides)
            seen = Seen.WRONG if why.verdict is Verdict.UNEXPLAINED else Seen.UNPROVED
            cell = replace(blank, seen=seen, column=name, actual=ours.get(name))
            findings.append(self.finding(cell, (a.get(name), b.get(name)), why))
        if unread:
            cell = unread_cells(question, unread, table)
            why = self.explain(question, unread[0], sides)
            findings.append(self.finding(replace(cell, beyond_check=True), (None, None), why))
        return findings

    def compare_text(
        self, question: Question, a: Answer, b: Answer, found: Sequence[Finding]
    ) -> None:
        """`found` are the differences between their cells, which may account for the text's."""
        if a.raw is None or b.raw is None:
            one_sided = TextUse.NOT_GIVEN if a.raw is b.raw else TextUse.NOT_KEPT
            self._uses.setdefault(question.skill, one_sided)
            return
        self._uses[question.skill] = TextUse.COMPARED
        texts = a.text or "", b.text or ""
        if texts[0] == texts[1] or any(finding.column == "outcome" for finding in found):
            return
        accepted = self.gate.baseline.answer_to(question) if self.gate else None
        if accepted and accepted.text == texts[self.subject]:
            return
        moved = [f for f in found if f.seen and (f.causes or f.verdict is not Verdict.EXPLAINED)]
        old = " ".join(f"{f.column} {plain(f.expected)}" for f in moved)
        new = " ".join(f"{f.column} {plain(f.actual)}" for f in moved)
        self._texts.append(TextChange(question, *texts, old, new))

    def compare(
        self, question: Question, replies: Sequence[Reply], table: str = ""
    ) -> list[Finding]:
        """Every cell and the text of one answer. The caller decides which findings to keep."""
        answers = []
        for side, reply in zip(self.sides, replies, strict=True):
            if isinstance(reply, Failure):
                note = f"{side.implementation.name}: {reply}"
                failed = Observation(
                    Seen.FAILED, question.owner, "answer", question=question, table=table
                )
                finding = failed.finding(Verdict.ERROR, True, topic=reply.cause, note=note)
                return [self.spared(finding, failed)]
            answers.append(reply)
        found = self._cell_findings(question, answers[0].cells, answers[1].cells, table)
        self.compare_text(question, answers[0], answers[1], found)
        return found

    def _lost_skills(self, skills: Iterable[str]) -> Iterator[Finding]:
        """With a baseline, a skill that a side lacks is red until that is accepted."""
        baseline = self.gate.baseline if self.gate else None
        for skill in skills if baseline and baseline.path else ():
            assert baseline is not None
            is_released = registry.skill_named(skill).since == 1
            accepted = any(entry.startswith(f"{skill}: ") for entry in baseline.skipped)
            for position, side in enumerate(self.sides):
                is_due = is_released or (position == self.subject and skill in baseline.seen)
                if is_due and not side.has(skill) and not accepted:
                    note = f"{side.implementation.name} lacks this skill, so it was not compared"
                    cell = Observation(Seen.NOT_SHOWN, skill, EVERYTHING, note=note)
                    yield cell.finding(Verdict.SKIPPED, True, topic=topic_of(skill, EVERYTHING))

    def _edits(self) -> None:
        changes = self._texts
        varies = varying(self.sides[0], {change.question: change.old for change in changes})
        varies |= varying(self.sides[1], {change.question: change.new for change in changes})
        self._uses |= dict.fromkeys(varies, TextUse.VARIES)
        self.result.edits = group_edits(c for c in changes if c.question.skill not in varies)

    def conclude(
        self,
        asked: Sequence[Question],
        wanted: Sequence[str],
        chosen: Selection,
        of_interest: Collection[str] = (),
    ) -> None:
        """`wanted` are the skills that it set out to compare, and `chosen` finds the states."""
        result, gate = self.result, self.gate or Gate()
        moved = {cause.defect for causes in self._causes for cause in causes} | gate.defects
        found = examine(self.sides[self.subject], chosen, gate, moved, of_interest)
        result.findings = [_believed(f, found.standings, gate) for f in self.findings]
        result.findings += self._lost_skills(wanted)
        self._edits()
        counts = self.unlisted
        for finding in result.findings:
            counts[finding.skill][finding.verdict] += 1
        reworded = {change.question for edit in result.edits for change in edit.changes}
        for question in reworded if result.edits_gate else ():
            counts[question.owner][Verdict.REVIEW] += 1
        result.counts = sum(counts.values(), Counter[Verdict]())
        result.skills = coverage.skill_runs(self.sides, asked, counts, self._uses, wanted)
        result.stale = undone_fixes(found, with_asked=True)
        result.states, result.problems = states_of(found.standings), found.problems
        result.defects, result.baseline = found.defects, gate.baseline.path
        ruled = [
            rule(cell, found.standings, gate) for cell in found.asked.values + found.asked.cells
        ]
        result.tickets = ticket_statuses(
            found, ruled + [f for f in result.findings if f.red], result.edits
        )

    def finished(self) -> Result:
        """To be called once both implementations are closed."""
        for side in self.sides:
            side.describe(self.result)
        return self.result
