"""The report on a terminal: the conclusion, then what needs attention."""

from collections.abc import Sequence
from functools import singledispatch
from textwrap import shorten

from ga_conformance.reports import conclusion, edits, scope, summary, tickets
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.summary import Group
from ga_conformance.reports.wording import cut
from ga_conformance.results.findings import WRONG, Finding, Verdict
from ga_conformance.results.runs import Result, TicketsResult
from ga_conformance.results.tickets import State, TicketItem, TicketStatus
from ga_conformance.support.text import clip, count
from ga_conformance.texts.changes import Edit

_EXAMPLES = 3
_GROUPS_WITH_SEVERAL = 2
_GROUPS_WITH_EXAMPLES = 8
_MOST_GROUPS = 20
_MOST_EDITS = 8
_MOST_ENTRIES = 10
_LIGHT_STYLES = {0: "bold green", 1: "bold red", 2: "bold magenta"}
_STATE_STYLES = {State.FIXED: "green", State.PARTLY_FIXED: "yellow", State.CHANGED: "red"}


def _more(out: Terminal, what: str, indent: int = 0) -> None:
    out.line(f"... and {what} (--all lists them)", indent, "dim")


def _entries(
    out: Terminal, entries: Sequence[str], show_all: bool, indent: int, style: str = ""
) -> None:
    picked, rest = cut(entries, None if show_all else _MOST_ENTRIES)
    for entry in picked:
        out.line(entry, indent, style)
    if rest:
        _more(out, f"{rest:,} more", indent)


def _finding(out: Terminal, result: Result, finding: Finding) -> None:
    out.line(f"{clip(finding.row, 200)}, column {finding.column}", 2, "bold")
    if place := summary.location(finding):
        out.line(place, 4, "dim", wrap=False)
    values = {"asked": asked} if (asked := summary.asked(finding)) else {}
    if finding.has_value:
        pair = (finding.expected, finding.actual)
        values.update(zip(summary.names_of_sides(result, finding.verdict), pair, strict=True))
    if values:
        out.values(4, values)
    if (note := summary.note(finding)) and finding.verdict is not Verdict.PASS:
        for line in clip(note, 1500).replace("\r\n", "\n").split("\n"):
            out.line(line, 4)


def _group(out: Terminal, result: Result, group: Group, examples: int) -> None:
    is_bad = group.verdict in WRONG and not group.excuse
    is_open = group.red or group.excuse or group.verdict is Verdict.REVIEW
    out.line(group.title, 0, "bold red" if is_bad else "bold yellow" if is_open else "bold green")
    if not examples:
        return
    if group.about:
        out.line(group.about, 2, "italic")
    picked = group.examples(examples)
    for finding in picked:
        _finding(out, result, finding)
    if rest := len(group.findings) - len(picked):
        out.line(f"... and {rest:,} more", 2, "dim")
    out.line()


def _examples_for(group: Group, position: int, total: int) -> int:
    is_open = group.verdict in WRONG or group.verdict is Verdict.REVIEW
    if not (group.red or group.verdict is Verdict.PASS) or position >= _GROUPS_WITH_EXAMPLES:
        return int(is_open)
    is_news = group.verdict in (Verdict.REGRESSED, Verdict.UNEXPLAINED) or total == 1
    is_first = position < _GROUPS_WITH_SEVERAL
    return _EXAMPLES if is_news and is_first and group.verdict is not Verdict.ERROR else 1


def _groups(out: Terminal, result: Result, found: Sequence[Group], show_all: bool) -> None:
    picked = found if show_all else found[:_MOST_GROUPS]
    ends_in_a_gap = True
    for position, group in enumerate(picked):
        examples = len(group.findings) if show_all else _examples_for(group, position, len(found))
        _group(out, result, group, examples)
        ends_in_a_gap = examples > 0
    if rest := found[len(picked) :]:
        cells = count(sum(len(group.findings) for group in rest), "cell")
        _more(out, f"{count(len(rest), 'more cause')}, of {cells}")
    if rest or not ends_in_a_gap:
        out.line()


def _edit(out: Terminal, edit: Edit, gates: bool, show_all: bool) -> None:
    out.line(edits.title(edit, gates), 0, "bold yellow" if gates else "bold")
    if edit.stands_out:
        out.line(edits.STANDS_OUT, 2, "italic")
    pieces, is_cut = (edit.pieces, False) if show_all else edits.briefly(edit)
    out.edit(2, edits.sides(pieces))
    if is_cut:
        out.line("... the edit goes on (--all shows it whole)", 2, "dim")
    out.line(clip(str(edit.changes[0].question), 200), 2, "dim", "in   ")
    if rest := len(edit.changes) - 1:
        out.line(f"... and {rest:,} more", 2, "dim")
    out.line()


def _edits(out: Terminal, result: Result, show_all: bool) -> None:
    picked = result.edits if show_all else result.edits[:_MOST_EDITS]
    for edit in picked:
        _edit(out, edit, result.edits_gate, show_all)
    if rest := result.edits[len(picked) :]:
        odd = sum(edit.stands_out for edit in rest)
        standing_out = f", {odd:,} standing out" if odd else ""
        _more(out, f"{count(len(rest), 'more edit')} in {edits.amount(rest)}{standing_out}")
        out.line()
    if picked and not result.edits_gate:
        out.line(edits.NOT_GATED)
        out.line()


def _state_line(out: Terminal, name: str, state: State, skills: dict[str, State]) -> None:
    detail = ", ".join(f"{skill} {found}" for skill, found in skills.items())
    detail = detail if len(set(skills.values())) > 1 else ", ".join(skills)
    out.line(f"{name} ({detail})", 2, _STATE_STYLES.get(state, ""), f"{state:<13}")


def _moved_defects(out: Terminal, result: Result) -> None:
    moved = [name for name in result.states if result.state_of(name) in _STATE_STYLES]
    if moved:
        out.line(f"Defects that moved in {result.participants[result.subject].name}", 0, "bold")
        for name in moved:
            _state_line(out, name, result.state_of(name), result.states[name])
        out.line()


@singledispatch
def _body(result: Result, out: Terminal, show_all: bool) -> None:
    found = summary.groups(result)
    _groups(out, result, [group for group in found if group.precedes_edits], show_all)
    _edits(out, result, show_all)
    _groups(out, result, [group for group in found if not group.precedes_edits], show_all)
    _moved_defects(out, result)


def _ticket_item(out: Terminal, status: TicketStatus, item: TicketItem) -> None:
    _state_line(out, item.defect.id, item.state, item.skills)
    out.line(item.defect.title, 4, "italic")
    if coverage := tickets.coverage(status, item):
        out.line(coverage, 4, "dim")
    if item.vouched:
        out.line(f"On the maintainer's word, not proved: {item.vouched}", 4, "yellow")
    if witness := item.witness:
        values = {
            label: tickets.NOTHING if value is None else value
            for label, value in tickets.values(item, witness).items()
        }
        out.values(4, {"asked": f"{witness.asked} ({witness.cell})", **values})
    if item.side_effects and item.defect.side_effect:
        out.line(item.defect.side_effect.description, 4)
        for effect in item.side_effects:
            out.line(f"{effect.asked}: {tickets.side_effect(effect)}", 6)


def _ticket_lines(out: Terminal, statuses: Sequence[TicketStatus]) -> None:
    """One line each. A title that does not fit is given whole further down."""
    heads = [f"{tickets.name(status)} {tickets.standing(status)}" for status in statuses]
    width = min(max(map(len, heads)), len("#0000 was not looked at"))
    for head, status in zip(heads, statuses, strict=True):
        label = f"{head:<{width}}  {tickets.progress(status):<12}  "
        room = max(out.width - len(label), 3)
        title = shorten(status.ticket.title if status.ticket else "", room, placeholder="...")
        out.line(title, 0, "green" if status.can_be_closed else "", label, wrap=False)
    out.line()


@_body.register
def _tickets(result: TicketsResult, out: Terminal, show_all: bool) -> None:
    if len(numbered := tickets.numbered(result.tickets)) > tickets.FEW:
        _ticket_lines(out, numbered)
    for status in result.tickets:
        out.line(tickets.title(status), 0, "bold")
        if status.ticket and status.ticket.url:
            out.line(status.ticket.url, 0, "dim")
        if caveat := tickets.caveat(status):
            out.line(caveat, 2, "yellow")
        _entries(out, [f"In the way: {text}" for text in status.obstacles], show_all, 2, "yellow")
        for item in status.items:
            _ticket_item(out, status, item)
        out.line()
    if result.exit_status:
        _body.dispatch(Result)(result, out, show_all)


def _opening(out: Terminal, result: Result, show_all: bool) -> None:
    label = f"{summary.light(result)} "
    out.line(summary.conclusion(result), 0, _LIGHT_STYLES[result.exit_status], label, wrap=False)
    if result.counts:
        out.phrases(summary.tally(result), "dim")
    for line in (*summary.who_is_which(result), *scope.lines(result, show_all)):
        out.line(line, 0, "dim")
    out.line()


def print_result(out: Terminal, result: Result, show_all: bool = False) -> None:
    _opening(out, result, show_all)
    for title, entries in (("Problems", result.problems), ("Stale in the baseline", result.stale)):
        if entries:
            out.line(title, 0, "bold red")
            _entries(out, entries, show_all, 2)
            out.line()
    _body(result, out, show_all)
    for table in (table for overview in result.overviews for table in overview.tables if show_all):
        out.line(table.title, 0, "bold")
        for row in (table.columns, *table.rows):
            out.line(" | ".join(map(str, row)), 2)
        out.line()
    _entries(out, summary.footnotes(result), show_all, 0, "dim")
    if result.exit_status == 1 and not result.next_steps:
        for reason in conclusion.reasons(result):
            out.line(reason)
    for why, command in result.next_steps:
        out.line(why, 0, "bold")
        out.line(command, 2, wrap=False)
