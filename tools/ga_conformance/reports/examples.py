"""What every format shows of an item: one ordinary question, with its real old and new answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import FAULTS, Finding, Gating, Verdict
from ga_conformance.engine.ideas import Theme, cell_at_fault
from ga_conformance.engine.items import Item
from ga_conformance.engine.text.words import lines_of
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import Question, is_refusal
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.reports import findings, passages, titles
from ga_conformance.reports.passages import Shown

_MOST_CELLS = 2
_MOST_LINES = 3
#: An item that pools several edits has examples of this many.
_MOST_EXAMPLES = 2
_GONE = "Those lines are gone, and nothing takes their place."
#: An item's title, or the remarks below it, say these already.
_IN_THE_TITLE = (
    Reason.FIX_UNDONE,
    Reason.LACKS_THE_FIX,
    Reason.EQUALLY_RIGHT,
    Reason.CAN_HANDLE_MOVED,
)


class Example(NamedTuple):
    """One answer of an item. Its cells and its text come from the same question."""

    asked: str
    #: The file and the line that ask it, if they are the user's own.
    source: str
    #: For each cell, its values by their labels.
    cells: dict[str, dict[str, Any]]
    text: Shown | None
    #: The labels of the old text and the new.
    sides: tuple[str, str]
    notes: list[str]
    findings: Sequence[Finding]


def _cells_to_show(item: Item, own: Sequence[Finding], in_full: bool) -> list[Finding]:
    """Choose the cells that say most. Those that only follow an answer's outcome say nothing."""
    cells = [finding for finding in own if not finding.change.is_of_text]
    if in_full:
        return cells
    cells = [
        f for f in cells if not f.change.basis.worst_cell or f.cell == cell_at_fault(f)
    ] or cells
    if outcome := next((finding for finding in cells if finding.cell == "outcome"), None):
        is_refused = is_refusal({"outcome": outcome.change.now})
        faults = [f for f in cells if f.change.spoilt_by or f.verdict is Verdict.REGRESSED]
        cells = [outcome, *(f for f in faults if f.cell not in REFUSAL_CELLS and not is_refused)]
    else:
        cells.sort(key=lambda f: (f.verdict is not item.verdict, f.cell != item.idea.about))
    return list({finding.cell: finding for finding in cells}.values())[:_MOST_CELLS]


def text_to_show(result: Result, item: Item, own: Sequence[Finding], in_full: bool) -> Shown | None:
    """Show the lines of the answer's text that belong to the item, as they were really given."""
    question, most = own[0].question, None if in_full else _MOST_LINES
    if question is None or item.idea.theme in (Theme.CAN_HANDLE, Theme.NO_ANSWER):
        return None
    marks = [mark for edit in item.edits for mark in edit.marks.get(question, ())]
    # One line is enough to show each kind of change.
    wanted = list(dict.fromkeys({m.signature: m.passage for m in reversed(marks)}.values()))
    reasons = {finding.reason for finding in own}
    is_replaced = Reason.TEXT_REPLACED in reasons or any(f.cell == "outcome" for f in own)
    if (text := result.texts.get(question)) is None:
        # There is no old text, but a new answer, or one that fails a spec, is still worth reading.
        is_telling = is_replaced or Reason.TEXT_NOT_AS_EXPECTED in reasons
        now = result.details.text_of(question) if is_telling and not result.sides else None
        return passages.whole_answers("", now, (), most) if now else None
    if is_replaced:
        return passages.whole_answers(text.old, text.new, wanted, most)
    lines = sum(max(len(lines_of(one.old)), len(lines_of(one.new))) for one in wanted)
    most = None if in_full else max(1, min(lines, _MOST_LINES))
    return passages.changed_lines(text.old, text.new, wanted, most, only_wanted=not item.findings)


def _look_alikes(text: Shown) -> str:
    old, new = ("".join(p.text for p in side if p.kind != "same") for side in (text.old, text.new))
    return findings.look_alike(old, new)


def question_in_words(result: Result, item: Item, own: Sequence[Finding]) -> str:
    """Return the question, with its skill unless the item's title leaves no doubt of that."""
    question: Question | None = own[0].question
    if question is None:
        return own[0].label
    is_clear = question.subject and item.skills == [question.skill]
    return question.subject if is_clear else result.details.in_words(question)


def old_and_new_side(result: Result) -> tuple[str, str]:
    """Return the labels of an old text and a new one. In a diff, the side under test is new."""
    if result.sides:
        return result.sides[1 - result.subject], result.sides[result.subject]
    return "was", "now"


def example_of(
    result: Result, item: Item, own: Sequence[Finding], in_full: bool = False
) -> Example:
    """Make an example of the findings that an item has of one answer."""
    cells, text = _cells_to_show(item, own, in_full), text_to_show(result, item, own, in_full)
    told = [finding for finding in (*cells, *own[-1:]) if finding.reason not in _IN_THE_TITLE]
    if item.verdict in FAULTS:  # beside a fault, why another cell is in doubt is of no interest
        told = [finding for finding in told if finding.verdict in FAULTS]
    if item.idea.theme is Theme.NO_ANSWER and not result.sides:
        told = [f for f in told if not f.detail.endswith(titles.cause_in_title(item))]
    if item.idea.theme is Theme.SPOILT:
        spoilt = [finding for finding in own if finding.change.spoilt_by]
        told = spoilt[:1] if len(item.defects) > 1 else []  # the title names a single defect
    notes = [line for finding in told for line in findings.note(finding).split("\n")]
    if text:
        notes += [_look_alikes(text), _GONE if text.old and not text.new else ""]
    elif cells:
        notes += findings.unreadable_lines(result, cells[0])
    stated = (finding for cell in cells for finding in result.details.behind_a_flag(cell))
    values = {finding.cell: findings.values(result, finding) for finding in stated}
    return Example(
        asked=question_in_words(result, item, own),
        source=next((findings.location(f) for f in own if findings.is_in_users_file(f)), ""),
        cells={cell: findings.where_they_differ(own) for cell, own in values.items() if own},
        text=text,
        sides=old_and_new_side(result),
        notes=list(filter(None, dict.fromkeys(notes))),
        findings=own,
    )


def answers_to_show(item: Item, in_full: bool = False) -> list[list[Finding]]:
    kinds = 0 if item.findings else len(item.kinds_of_edit)
    return item.examples(None if in_full else max(1, min(kinds, _MOST_EXAMPLES)))


def examples_of(result: Result, item: Item, in_full: bool = False) -> list[Example]:
    """Return an item's best example, or with `in_full` all its answers."""
    is_of_a_skill = item.idea.theme in (Theme.NEW_SKILL, Theme.LOST_SKILL, Theme.GAP)
    if (is_of_a_skill or titles.is_of_the_whole_build(item)) and not in_full:
        return []
    return [example_of(result, item, own, in_full) for own in answers_to_show(item, in_full)]


def worth_showing(result: Result, in_full: bool = False) -> list[Item]:
    """Return the items that a reader must see. The headline counts the others."""
    if in_full:
        return result.items_and_echoes
    return [item for item in result.items if item.needs_accepting or is_allowed_text(item)]


def is_allowed_text(item: Item) -> bool:
    """Whether it is a difference of text in a diff without --text."""
    return item.idea.gating is Gating.ALLOWED and item.verdict is Verdict.REVIEW
