"""Two implementations side by side: over all that `check` asks, over spaces, or over prompts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from ga_conformance.baseline.model import TextUse
from ga_conformance.contract.questions import UNREAD, Answer, Failure, Question, Reply
from ga_conformance.contract.space import Space
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import cell_of, failed
from ga_conformance.engine.compare import Side, compare
from ga_conformance.engine.examination import Examination, examine
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import CANNOT_BE_READ, CellId, Observation, unread_cells
from ga_conformance.engine.offered import as_offered, rows_as_offered
from ga_conformance.engine.plan import interleaved, make_plan, variation_spaces
from ga_conformance.engine.rules import Outcome
from ga_conformance.engine.stale import undone_fixes
from ga_conformance.engine.surveys import Surveys
from ga_conformance.engine.texts import unaccounted_edits
from ga_conformance.engine.values import between, was_asked
from ga_conformance.engine.varying import masks_notice
from ga_conformance.engine.wordings import KnownWordings
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.common import Common
from ga_conformance.implementations.names import PINNED
from ga_conformance.knowledge.oracle import Change
from ga_conformance.results.findings import OTHER_CELLS, Gating, Verdict
from ga_conformance.results.runs import DiffResult, SpaceMap
from ga_conformance.runs import coverage
from ga_conformance.runs.closing import ticket_statuses
from ga_conformance.runs.concluding import Counts, add_participant, conclude, without_repeats
from ga_conformance.runs.naming import IN_DIFF, in_check, in_diff
from ga_conformance.suite.prompt_lists import Listed
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import count, plain
from ga_conformance.texts.changes import TextChange

_ANNOUNCED = 5
_WORST_FIRST = (Verdict.ERROR, Verdict.UNEXPLAINED, Verdict.REVIEW, Verdict.EXPLAINED, Verdict.SAME)
#: What the user names with --over or --prompts is never spared as newer than the baseline.
_ALWAYS = 1


def _add_point(
    drawn: SpaceMap, found: Sequence[Observation], replies: Sequence[Reply], cells: Sequence[str]
) -> None:
    verdicts = {IN_DIFF[seen.change] for seen in found} or {Verdict.SAME}
    drawn.verdicts.append(min(verdicts, key=_WORST_FIRST.index))
    drawn.causes.append(
        ", ".join(sorted({cause.defect for seen in found for cause in seen.causes}))
    )
    for side, reply in zip(drawn.sides, replies, strict=True):
        for name in cells:
            value = reply.cells.get(name) if isinstance(reply, Answer) else reply.cause
            text = CANNOT_BE_READ if value is UNREAD else plain(value)
            side.setdefault(name, []).append(drawn.values.setdefault(text, len(drawn.values)))


class Diff:
    """Call one of the `over_` methods while both implementations are open, then `finished`."""

    def __init__(
        self, first: Implementation, second: Implementation, gate: Gate, text_gates: bool = False
    ) -> None:
        self._gate, self._suite = gate, gate.suite
        self._common = Common(gate.suite.packs, first, second)
        self._sides = [Answers(gate.suite, side, self._common.part) for side in (first, second)]
        for side in self._sides:
            side.wordings = KnownWordings(gate)
        #: The side that a baseline and the defects' states are about.
        self._subject = 0 if second.name in PINNED and first.name not in PINNED else 1
        self._surveys = Surveys([self._sides[self._subject], self._sides[1 - self._subject]], gate)
        self._result = DiffResult(gate.suite.version, subject=self._subject, edits_gate=text_gates)
        self._values: list[Observation] = []
        self._cells: list[Observation] = []
        self._unlisted: Counts = defaultdict(Counter)
        self._texts: list[TextChange] = []
        self._masked: list[Question] = []
        self._uses: dict[str, TextUse] = {}

    def _compare_text(self, question: Question, a: Answer, b: Answer) -> None:
        if a.raw is None or b.raw is None:
            one_sided = TextUse.NOT_GIVEN if a.raw is b.raw else TextUse.NOT_KEPT
            self._uses.setdefault(question.skill, one_sided)
            return
        self._uses[question.skill] = TextUse.COMPARED
        texts = a.text or "", b.text or ""
        if texts[0] == texts[1]:
            return
        old, new = map(self._gate.masks.apply, texts)
        if old == new:
            self._masked.append(question)
        elif not self._gate.accepts_text(question, texts[self._subject]):
            self._texts.append(TextChange(question, old, new))

    def _compare(
        self, question: Question, replies: Sequence[Reply], place: Callable[[Question], CellId]
    ) -> list[Observation]:
        """Every cell and the text of one answer. Returns the cells that differ."""
        answers = []
        for side, reply in zip(self._sides, replies, strict=True):
            if isinstance(reply, Failure):
                return [failed(place(question), reply, side.name)]
            answers.append(reply)
        self._compare_text(question, *answers)
        a, b = (answer.cells for answer in answers)
        if self._suite.packs.is_surveyed(question.skill):
            ours_first = (b, a) if self._subject else (a, b)
            moves, unmoved = self._surveys.compare(place(question), *ours_first)
            self._unlisted[question.owner][Verdict.SAME] += len(unmoved)
            return moves
        names = self._common.names(question.skill, a, b)
        differing = [] if a == b else [name for name in names if a.get(name) != b.get(name)]
        neither = sum(a.get(n) is UNREAD is b.get(n) for n in names) if UNREAD in a.values() else 0
        counts = self._unlisted[question.owner]
        counts[Verdict.SAME] += len(names) - len(differing) - neither
        counts[Verdict.SKIPPED] += neither
        if not differing:
            return []
        both = [
            Side(one.cells, side.assess(question, one))
            for side, one in zip(self._sides, answers, strict=True)
        ]
        ours, theirs, answer = both[self._subject], both[1 - self._subject], place(question)

        def cell(name: str) -> CellId:
            return cell_of(self._suite, answer, name)

        unread = [name for name in differing if UNREAD in (a.get(name), b.get(name))]
        found = [compare(self._suite, cell(n), ours, theirs) for n in differing if n not in unread]
        return [*found, unread_cells(cell(unread[0]), unread)] if unread else found

    def over_specs(self, chosen: Selection) -> None:
        """Beside a few rows only the text is compared, unless one names no cell that matters."""
        sides = self._sides
        chosen = rows_as_offered(chosen, sides)
        plan = make_plan(sides, chosen, self._surveys)
        for side in sides:
            side.fetch(plan.questions)
        self._values = [
            between(sides, self._subject, row, e) for row in plan.rows for e in row.expected
        ]
        self._values += [was_asked(sides, row) for row in plan.rows if row.asks]
        every_cell = chosen.examples or any(row.asks for row in plan.rows)
        tables = {q: space.name for space, questions in plan.spaces.items() for q in questions}

        def place(q: Question) -> CellId:
            return CellId(q.owner, "", q, None, tables.get(q, OTHER_CELLS), plan.since(q))

        for q in plan.questions:
            if all(q in side.replies and side.implementation.holds(q) for side in sides):
                self._cells += self._compare(q, [side.replies[q] for side in sides], place)
        if not every_cell:
            self._unlisted.clear()
        self._result.limits += coverage.not_asked(sides, plan, chosen)
        wanted = coverage.every_skill(sides) if chosen.examples else [q.owner for q in plan.listed]
        ours = Selection([row for row in plan.rows if not row.foreign], spaces=list(plan.spaces))
        wanted = list(filter(chosen.includes, dict.fromkeys(wanted)))
        self._conclude(plan.questions, wanted, ours, lists_cells=every_cell)

    def _askable(self, questions: Sequence[Question]) -> list[Question]:
        packs, skills = self._suite.packs, set()
        for skill, number in Counter(question.skill for question in questions).items():
            known, shared = packs.skill(skill), self._common.cells(skill)
            unshared = [c for c in known.cells if c not in shared and c not in known.optional]
            if unshared and packs.is_known(skill):
                self._unlisted[skill][Verdict.SKIPPED] += number * len(unshared)
                self._result.notices.append(
                    f"Skipped in {count(number, f'{skill} question')}, as the sides do not both "
                    f"show or model them: {', '.join(unshared)}."
                )
            # A program's own skill may have text alone.
            if all(side.has(skill) for side in self._sides) and (
                shared or not packs.pack_of(skill)
            ):
                skills.add(skill)
        return [question for question in questions if question.skill in skills]

    def _asked_by_check(self, skills: Collection[str]) -> set[Question]:
        """Only a baseline that holds a fix treats other questions differently."""
        if not self._gate.defects:
            return set()
        chosen = select(self._suite, skills=sorted(skills))
        plan = make_plan([self._sides[self._subject]], chosen)
        return set(plan.questions).union(*(space.questions for space in chosen.spaces))

    def _stream(
        self,
        asked: Sequence[Question],
        tables: Mapping[Question, str],
        maps: Mapping[str, SpaceMap],
    ) -> None:
        """Only what differs is kept."""
        checked = self._asked_by_check({question.skill for question in asked})

        def place(q: Question) -> CellId:
            return CellId(q.owner, "", q, None, tables.get(q, ""), _ALWAYS, q in checked)

        announced: Counter[Verdict] = Counter()
        with (
            Progress(f"diff over {self._result.space}", len(asked)) as progress,
            closing(self._sides[0].stream(asked)) as first,
            closing(self._sides[1].stream(asked)) as second,
        ):
            for question, *replies in zip(asked, first, second, strict=True):
                self._cells += (found := self._compare(question, replies, place))
                for seen in found:
                    if announced[verdict := IN_DIFF[seen.change]] < _ANNOUNCED:
                        progress.announce(f"{verdict}: {question}, column {seen.cell.name}")
                    announced[verdict] += 1
                    progress.detail = f"{announced.total():,} not the same"
                progress.done += 1
                if drawn := maps.get(tables.get(question, "")):
                    _add_point(drawn, found, replies, self._common.cells(question.skill))

    def over_spaces(self, name: str, spaces: Sequence[Space], with_maps: bool = False) -> None:
        packs, result, lacking = self._suite.packs, self._result, set()
        result.space, unrecorded = name, Counter[str]()
        for space in (space for space in spaces if space.over not in packs.usually_recorded()):
            for side in (side for side in self._sides if side.has(space.skill)):
                if some := [q for q in space.questions if not side.implementation.holds(q)]:
                    unrecorded[f"of the space {space.name}: not recorded in {side.name}."] += len(
                        some
                    )
                    lacking.update(some)
        result.gaps += (f"{count(n, 'question')} {what}" for what, n in unrecorded.items())
        asked = self._askable([q for q in interleaved(spaces) if q not in lacking])
        maps = {space.name: SpaceMap(space) for space in spaces if space.grid and with_maps}
        self._stream(asked, {q: space.name for space in spaces for q in space.questions}, maps)
        result.maps = [m for m in maps.values() if len(m.verdicts) == len(m.space.questions)]
        skills = list(dict.fromkeys(space.skill for space in spaces))
        near, defects = set(map(packs.pack_of, skills)), self._suite.defects.values()
        related = [d.id for d in defects if not near.isdisjoint(map(packs.pack_of, d.skills))]
        self._conclude(asked, skills, Selection(()), of_interest=related)

    def over_variations(self, chosen: Selection) -> None:
        self.over_spaces(VARIATIONS, variation_spaces(self._sides, chosen))

    def over_prompts(self, path: Path, listed: Mapping[Question, Listed]) -> None:
        lines = {as_offered(question, self._sides): at.line for question, at in listed.items()}
        self._result.space = "prompts"
        self._stream(asked := self._askable(list(lines)), {}, {})
        self._conclude(asked, list(dict.fromkeys(q.skill for q in lines)), Selection(()))
        for finding in self._result.findings:
            if finding.question:
                finding.path, finding.line = path, lines[finding.question]

    def _lost_skills(self, found: Examination, wanted: Sequence[str]) -> list[Outcome]:
        """With a baseline, both sides owe the required skills, and its subject all that it saw."""
        gate, is_required = self._gate, self._suite.packs.is_required
        lost: list[Observation] = []
        for position, side in enumerate(self._sides if gate.baseline.path else ()):
            seen = gate.baseline.text_uses if position == self._subject else ()
            lost += coverage.lost_skills(side, (s for s in wanted if is_required(s) or s in seen))
        return [outcome for outcome in found.decide(lost) if outcome.gating is Gating.BLOCKS]

    def _edits(self, outcomes: list[Outcome]) -> None:
        self._result.gaps[:0] = masks_notice(self._masked)
        if self._subject == 0:  # a text's old side is A
            outcomes = [
                o._replace(seen=o.seen._replace(was=o.seen.now, now=o.seen.was)) for o in outcomes
            ]
        self._result.edits = unaccounted_edits(
            self._texts, outcomes, self._gate, since_accepted=False
        )

    def _conclude(
        self,
        asked: Sequence[Question],
        wanted: Sequence[str],
        chosen: Selection,
        of_interest: Collection[str] = (),
        lists_cells: bool = True,
    ) -> None:
        """`wanted` are the skills that it set out to compare, and `chosen` finds the states."""
        result, gate, subject = self._result, self._gate, self._sides[self._subject]
        causes = {seen.causes for seen in self._values + self._cells}
        moved = {cause.defect for some in causes for cause in some} | gate.defects
        found = examine(subject, chosen, gate, moved, of_interest)
        values, cells = found.decide(self._values), found.decide(self._cells)
        self._edits(cells)
        listed = without_repeats(values, cells) if lists_cells else []
        for outcome in values + listed + self._lost_skills(found, wanted):
            result.findings.append(finding := in_diff(outcome, is_reversed=self._subject == 0))
            is_lost = outcome.seen.change is Change.FIXED and outcome.seen.still_there
            if is_lost and finding.red and (gate.baseline.path or gate.allow_fixed):
                finding.note = f"{subject.name} lacks this fix"
        conclude(result, found, self._sides, self._unlisted, asked, self._uses, wanted)
        result.stale = undone_fixes(gate, found.evidence.values + found.asked.values)
        against_the_pin = map(in_check, found.decide(found.asked.values + found.asked.cells))
        red = [finding for finding in result.findings if finding.red]
        result.tickets = ticket_statuses(found, [*against_the_pin, *red], result.edits)

    def finished(self) -> DiffResult:
        for side in self._sides:
            add_participant(self._result, side)
        return self._result
