"""Name the idea behind each finding, so that findings with the same idea become one item."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ga_conformance.engine.findings import FAULTS, Finding, Gating, Verdict
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.words import hunks_of, tokens_of
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import ANSWERED, Question, is_refusal
from ga_conformance.suite.respelling import is_respelling
from ga_conformance.support.text import plain

#: A cell that has changed in this many times fewer answers than another is an idea of its own.
_RARER = 100


class Theme(Enum):
    """What an item is about. `reports/titles.py` has a title for each."""

    NO_ANSWER = auto()
    LOST_SKILL = auto()
    FIX_UNDONE = auto()
    UNMET_SPEC = auto()
    NOW_REFUSED = auto()
    NOW_ANSWERED = auto()
    VALUES = auto()
    UNREADABLE = auto()
    CONTROL_BROKE = auto()
    #: An answer has changed, and a known defect spoils the new one.
    SPOILT = auto()
    RESPELLING = auto()
    CAN_HANDLE = auto()
    EXAMPLES = auto()
    NEW_SKILL = auto()
    SURVEY = auto()
    TEXT = auto()
    TEXT_OF_FIXES = auto()
    LACKED_FIX = auto()
    FIX = auto()
    GAP = auto()
    STALE = auto()
    EQUALLY_RIGHT = auto()


class Idea(NamedTuple):
    """What the findings of one item have in common."""

    theme: Theme
    verdict: Verdict
    gating: Gating
    #: Empty if the idea spans skills, as a defect's fix may.
    skill: str = ""
    #: What tells it from others of its theme: a defect, a cell, a topic or a failure's cause.
    about: str = ""


def cell_at_fault(finding: Finding) -> str:
    """Name the answer's cell that a finding is about. For a lesson's column, that is under it."""
    worst = finding.change.basis.worst_cell
    return worst.place.cell if worst else finding.cell


def changed_words(finding: Finding, texts: Mapping[Question, TextChange]) -> set[tuple[str, str]]:
    """Return what was replaced by what, in a finding's value and in the text of its answer."""
    versions = [(plain(finding.change.was), finding.change.value)]
    if finding.question and (text := texts.get(finding.question)):
        versions.append((text.old, text.new))
    return {
        ("".join(old[hunk.old]), "".join(new[hunk.new]))
        for old, new in ((tokens_of(old), tokens_of(new)) for old, new in versions)
        for hunk in hunks_of(old, new)
    }


def _idea(theme: Theme, finding: Finding, about: str = "") -> Idea:
    return Idea(theme, finding.verdict, finding.gating, finding.skill, about)


def _of_any_skill(theme: Theme, finding: Finding, about: str) -> Idea:
    return Idea(theme, finding.verdict, finding.gating, "", about)


def _own_idea(finding: Finding) -> Idea | None:
    """Return the idea of a finding that does not depend on the rest of its answer."""
    change = finding.change
    if change.kind is ChangeKind.FAILED:
        return _of_any_skill(Theme.NO_ANSWER, finding, change.topic)
    if finding.reason is Reason.SKILL_NOT_OFFERED:
        return _idea(Theme.LOST_SKILL, finding)
    if change.kind is ChangeKind.MISSING:
        return _idea(Theme.GAP, finding)
    if change.reason is Reason.NEW_SKILL:
        return _idea(Theme.NEW_SKILL, finding)
    if change.reason is Reason.CAN_HANDLE_MOVED:
        return Idea(Theme.CAN_HANDLE, finding.verdict, finding.gating, change.topic)
    if change.reason is Reason.SURVEYED:
        return _of_any_skill(Theme.SURVEY, finding, change.topic)
    if finding.reason is Reason.EQUALLY_RIGHT:
        return _idea(Theme.EQUALLY_RIGHT, finding)
    return None


def _is_a_fix(finding: Finding) -> bool:
    return finding.verdict in (Verdict.FIXED, Verdict.EXPLAINED)


def _new_outcome(findings: Iterable[Finding]) -> Theme | None:
    """Say whether an answer became a refusal, or a refusal an answer."""
    for finding in findings:
        change = finding.change.basis.worst_cell or finding.change
        if change.place.cell == "outcome" and change.has_value:
            was = finding.entry.value if finding.entry else change.was
            if change.now == ANSWERED and was != ANSWERED:
                return Theme.NOW_ANSWERED
            if is_refusal({"outcome": change.now}) and not is_refusal({"outcome": was}):
                return Theme.NOW_REFUSED
    return None


def _first_with(findings: Iterable[Finding], *reasons: Reason) -> Finding | None:
    return next((finding for finding in findings if finding.reason in reasons), None)


_OF_A_SPEC = (
    Reason.NOT_AS_EXPECTED,
    Reason.WRONG_AT_THE_PIN_TOO,
    Reason.TEXT_NOT_AS_EXPECTED,
    Reason.NEITHER_RIGHT_NOR_KNOWN,
)


def _idea_of_faults(faults: Sequence[Finding]) -> Idea:
    """Return the one idea of all that has regressed in one answer."""
    if undone := _first_with(faults, Reason.FIX_UNDONE):
        return _of_any_skill(Theme.FIX_UNDONE, undone, min(undone.defects))
    if unmet := _first_with(faults, *_OF_A_SPEC):
        return _idea(Theme.UNMET_SPEC, unmet)
    return _idea(_new_outcome(faults) or Theme.VALUES, faults[0])


def _is_respelt(doubts: Sequence[Finding], text: TextChange | None) -> bool:
    if text and is_respelling(text.old, text.new):
        return True
    return all(
        f.change.has_value and is_respelling(plain(f.change.was), f.change.value) for f in doubts
    )


def _idea_of_doubts(doubts: Sequence[Finding], text: TextChange | None) -> Idea:
    """Return the one idea of all that is to be reviewed in one answer."""
    first = doubts[0]
    if _is_respelt(doubts, text):
        return _idea(Theme.RESPELLING, first)
    if _first_with(doubts, Reason.NEW_WORDING, Reason.UNREADABLE):
        return _idea(Theme.UNREADABLE, first)
    if broke := _first_with(doubts, Reason.CONTROL_BROKE):
        return _of_any_skill(Theme.CONTROL_BROKE, broke, broke.detail)
    if spoilt := next((finding for finding in doubts if finding.change.spoilt_by), None):
        return _idea(Theme.SPOILT, spoilt)
    if first.question and first.question.prompt is None and cell_at_fault(first) == "prompts":
        return _idea(Theme.EXAMPLES, first)
    return _idea(_new_outcome(doubts) or Theme.VALUES, first)


def _ideas_in_one_answer(
    findings: Sequence[Finding], text: TextChange | None
) -> Iterator[tuple[Idea, list[Finding]]]:
    """Share out the findings of one answer, but for its fixes.

    A fault takes the answer's doubts with it, as mending it may settle them. `can_handle` is an
    idea of its own unless it went with the outcome, so that it hides nothing else.
    """
    moved_outcome = any(cell_at_fault(finding) == "outcome" for finding in findings)
    faults, doubts = [], []
    for finding in findings:
        if finding.verdict in FAULTS:
            faults.append(finding)
        elif cell_at_fault(finding) == "can_handle" and not moved_outcome:
            yield _idea(Theme.CAN_HANDLE, finding), [finding]
        else:
            doubts.append(finding)
    if faults:
        yield _idea_of_faults(faults), faults + doubts
    elif doubts:
        yield _idea_of_doubts(doubts, text), doubts


def _by_cell(answers: Sequence[list[Finding]]) -> dict[str, list[Finding]]:
    """Sort answers whose values changed by their commonest such cell, or else by a rare one.

    One fault shows in several cells, and in other cells in each answer. A cell that has changed in
    hardly any of them points to another fault.
    """
    cells = [dict.fromkeys(map(cell_at_fault, findings)) for findings in answers]
    counts = Counter(cell for own in cells for cell in own)
    by_cell: dict[str, list[Finding]] = defaultdict(list)
    for findings, own in zip(answers, cells, strict=True):
        commonest, rarest = max(own, key=counts.__getitem__), min(own, key=counts.__getitem__)
        is_odd = counts[rarest] * _RARER <= counts[commonest]
        by_cell[rarest if is_odd else commonest] += findings
    return by_cell


def _by_defect(fixes: Sequence[Finding]) -> dict[Idea, list[Finding]]:
    """Sort fixes by their defect. One that needed several goes with the commonest of those."""
    counts = Counter(cause.defect for finding in fixes for cause in finding.causes)
    by_idea: dict[Idea, list[Finding]] = defaultdict(list)
    for finding in fixes:
        theme = Theme.LACKED_FIX if finding.reason is Reason.LACKS_THE_FIX else Theme.FIX
        defect = max(finding.defects, key=counts.__getitem__)
        by_idea[_of_any_skill(theme, finding, defect)].append(finding)
    return by_idea


def by_idea(
    findings: Iterable[Finding], texts: Mapping[Question, TextChange]
) -> dict[Idea, list[Finding]]:
    """Sort the findings of cells by their ideas. `texts` are the answers whose text differs."""
    ideas: dict[Idea, list[Finding]] = defaultdict(list)
    by_answer: dict[tuple[Question | str, bool], list[Finding]] = defaultdict(list)
    fixes = []
    findings = list(findings)
    in_doubt = {f.question for f in findings if f.verdict in (*FAULTS, Verdict.REVIEW)} - {None}
    for finding in findings:
        if finding.reason is Reason.EQUALLY_RIGHT and finding.question in in_doubt:
            continue  # one harmless cell does not make its answer right
        if idea := _own_idea(finding):
            ideas[idea].append(finding)
        elif _is_a_fix(finding):
            fixes.append(finding)
        else:
            by_answer[finding.question or finding.row_id, finding.needs_accepting].append(finding)
    of_values: dict[Idea, list[list[Finding]]] = defaultdict(list)
    for own in by_answer.values():
        question = own[0].question
        for idea, some in _ideas_in_one_answer(own, texts.get(question) if question else None):
            if idea.theme is Theme.VALUES:
                of_values[idea].append(some)
            else:
                ideas[idea] += some
    for idea in [idea for idea in ideas if idea.theme is Theme.NEW_SKILL]:
        ideas[idea] += ideas.pop(idea._replace(theme=Theme.CAN_HANDLE), [])
    for idea, answers in of_values.items():
        ideas |= {idea._replace(about=cell): some for cell, some in _by_cell(answers).items()}
    return ideas | _by_defect(fixes)
