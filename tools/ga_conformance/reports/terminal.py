"""The report on a terminal: the conclusion, then what needs attention."""

from collections.abc import Sequence
from functools import singledispatch
from textwrap import shorten

from ga_conformance.reports import conclusion, edits, findings, scope, scores, summary, tickets
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.items import Item, items_of
from ga_conformance.reports.wording import cut
from ga_conformance.results.findings import WRONG, Finding, Verdict
from ga_conformance.results.runs import Result, TicketsResult
from ga_conformance.results.scores import ScoreResult
from ga_conformance.results.tickets import State, TicketItem, TicketStatus
from ga_conformance.support.text import clip, count
from ga_conformance.texts.changes import Edit

_EXAMPLES = 3
_OTHER_CELLS = 2
_ITEMS_WITH_SEVERAL = 2
_ITEMS_WITH_EXAMPLES = 8
_MOST_ITEMS = 20
#: With the conclusion and the limits, six lines.
_IN_THE_INDEX = 4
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


def _finding(out: Terminal, result: Result, finding: Finding, after: Finding | None = None) -> None:
    """`after` is another cell of its answer, that has just been shown."""
    values = findings.values(result, finding)
    if after:
        out.line(f"and column {finding.column}", 2, "bold")
    else:
        out.line(f"{clip(finding.row, 200)}, column {finding.column}", 2, "bold")
        if place := findings.location(finding):
            out.line(place, 4, "dim", wrap=False)
        if asked := findings.asked(finding):
            values = {"asked": asked, **values}
    if values:
        out.values(4, values)
    note = findings.note(finding)
    if note and finding.verdict is not Verdict.PASS and not (after and after.note == note):
        for line in clip(note, 1500).replace("\r\n", "\n").split("\n"):
            out.line(line, 4)
    for line in () if after else findings.new_words(result, finding):
        out.line(line, 4)


def _edit(out: Terminal, edit: Edit, show_all: bool) -> None:
    pieces, is_cut = (edit.pieces, False) if show_all else edits.briefly(edit)
    out.edit(2, edits.sides(pieces))
    if is_cut:
        out.line("... the edit goes on (--all shows it whole)", 2, "dim")
    for remark in edits.remarks(edit):
        out.line(remark, 2, "italic")
    out.line(clip(str(edit.changes[0].question), 200), 2, "dim", "in   ")


def _style(item: Item) -> str:
    if (item.verdict in WRONG and not item.excuse) or item.stale:
        return "bold red"
    is_open = item.red or item.excuse or item.verdict is Verdict.REVIEW
    return "bold yellow" if is_open else "bold green"


def _item(out: Terminal, item: Item, examples: int, show_all: bool) -> None:
    out.line(item.heading, 0, _style(item))
    if not examples:
        return
    if item.about:
        out.line(item.about, 2, "italic")
    _entries(out, item.stale, show_all, 2)
    picked = item.findings if show_all else item.examples(examples)
    for finding in picked:
        _finding(out, item.result, finding)
        is_first = finding is picked[0] and not show_all and item.verdict is not Verdict.FIXED
        for other in item.beside(finding)[:_OTHER_CELLS] if is_first else ():
            _finding(out, item.result, other, finding)
    for edit in item.edits if show_all else item.edits[:1]:
        _edit(out, edit, show_all)
    if item.edits[1:] and not show_all:
        _more(out, count(len(item.edits) - 1, "more edit"), 2)
    rest = len(item.answers or item.findings) - (len(picked) or 1)
    if rest > 0:
        out.line(f"... and {rest:,} more", 2, "dim")
    for warning in item.warnings:
        out.line(warning, 2, "yellow")
    out.line()


def _examples_for(item: Item, position: int, total: int) -> int:
    is_open = item.verdict in WRONG or item.verdict is Verdict.REVIEW
    if not (item.red or item.verdict is Verdict.PASS) or position >= _ITEMS_WITH_EXAMPLES:
        return int(is_open or (item.red and bool(item.warnings)))
    is_news = item.verdict in (Verdict.REGRESSED, Verdict.UNEXPLAINED) or total == 1
    is_first = position < _ITEMS_WITH_SEVERAL
    return _EXAMPLES if is_news and is_first and item.verdict is not Verdict.ERROR else 1


def _items(out: Terminal, items: Sequence[Item], show_all: bool) -> None:
    picked = items if show_all else items[:_MOST_ITEMS]
    ends_in_a_gap = True
    for position, item in enumerate(picked):
        examples = int(show_all) or _examples_for(item, position, len(items))
        _item(out, item, examples, show_all)
        ends_in_a_gap = examples > 0
    if rest := len(items) - len(picked):
        _more(out, count(rest, "more cause"))
    if rest or not ends_in_a_gap:
        out.line()


def _state_line(out: Terminal, name: str, state: State, skills: dict[str, State]) -> None:
    detail = ", ".join(f"{skill} {found}" for skill, found in skills.items())
    detail = detail if len(set(skills.values())) > 1 else ", ".join(skills)
    out.line(f"{name} ({detail})", 2, _STATE_STYLES.get(state, ""), f"{state:<13}")


@singledispatch
def _body(result: Result, out: Terminal, items: Sequence[Item], show_all: bool) -> None:
    _items(out, [item for item in items if show_all or not item.is_old], show_all)
    if result.edits and not result.edits_gate:
        out.line(edits.NOT_GATED)
        out.line()
    if moved := conclusion.moved_defects(result, items):
        out.line(f"Defects that moved in {result.participants[result.subject].name}", 0, "bold")
        for name, state in moved.items():
            _state_line(out, name, state, result.states[name])
        out.line()


@_body.register
def _score(result: ScoreResult, out: Terminal, items: Sequence[Item], show_all: bool) -> None:
    scores.print_score(result, out, show_all)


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
    """One line each."""
    heads = list(map(tickets.head, statuses))
    width = min(max(map(len, heads)), len("#0000 was not looked at"))
    for head, status in zip(heads, statuses, strict=True):
        label = f"{head:<{width}}  {tickets.progress(status):<13}  "
        room = max(out.width - len(label), 3)
        title = shorten(status.ticket.title if status.ticket else "", room, placeholder="...")
        out.line(title, 0, "green" if status.can_be_closed else "", label, wrap=False)
    out.line()


def _ticket(out: Terminal, status: TicketStatus, show_all: bool) -> None:
    out.line(tickets.title(status), 0, "bold")
    if status.ticket and status.ticket.url:
        out.line(status.ticket.url, 0, "dim")
    if caveat := tickets.caveat(status):
        out.line(caveat, 2, "yellow")
    _entries(out, [f"In the way: {text}" for text in status.obstacles], show_all, 2, "yellow")
    for item in status.items:
        _ticket_item(out, status, item)
    out.line()


@_body.register
def _tickets(result: TicketsResult, out: Terminal, items: Sequence[Item], show_all: bool) -> None:
    if is_overview := len(tickets.numbered(result.tickets)) > tickets.FEW:
        _ticket_lines(out, result.tickets)
    if is_overview and not show_all:
        out.line("--ticket NUMBER shows a ticket's defects, and --all every ticket's.", 0, "dim")
    for status in result.tickets if show_all or not is_overview else ():
        _ticket(out, status, show_all)
    if result.exit_status:
        _body.dispatch(Result)(result, out, items, show_all)


def _index(out: Terminal, result: Result, items: Sequence[Item]) -> None:
    """The causes, a line each."""
    lines = [(problem, _LIGHT_STYLES[2]) for problem in result.problems[:1]]
    lines += ((item.heading, _style(item)) for item in items if item.red)
    picked = lines if len(lines) <= _IN_THE_INDEX else lines[: _IN_THE_INDEX - 1]
    for line, style in picked:
        room = max(out.width, 40)
        out.line(line if len(line) <= room else f"{line[: room - 3]}...", 0, style, wrap=False)
    if rest := len(lines) - len(picked):
        out.line(f"... and {count(rest, 'more item')}, below", 0, "dim")


def _opening(out: Terminal, result: Result, items: Sequence[Item], show_all: bool) -> None:
    style = _LIGHT_STYLES[result.exit_status] if conclusion.has_a_light(result) else "bold"
    out.line(
        conclusion.conclusion(result, items), 0, style, f"{conclusion.light(result)} ", wrap=False
    )
    gaps = scope.gaps(result, show_all)
    # A lone cause comes at once anyway.
    if gaps or show_all or len(result.problems) + sum(item.red for item in items) > 1:
        _index(out, result, items)
    for gap in gaps:
        out.line(gap, 0, "yellow")
    if show_all and result.counts:
        out.phrases(summary.cell_counts(result), "dim")
    in_short = [scope.in_one_line(result, " (--all lists them)")]
    for line in filter(
        None, [scope.looked_at(result), *scope.limits(result)] if show_all else in_short
    ):
        out.line(line, 0, "dim")
    out.line()


def print_result(out: Terminal, result: Result, show_all: bool = False) -> None:
    _opening(out, result, items := items_of(result), show_all)
    if result.problems:
        out.line("Problems", 0, "bold red")
        _entries(out, result.problems, show_all, 2)
        out.line()
    _body(result, out, items, show_all)
    for table in (table for overview in result.overviews for table in overview.tables if show_all):
        out.line(table.title, 0, "bold")
        for row in (table.columns, *table.rows):
            out.line(" | ".join(map(str, row)), 2)
        out.line()
    _entries(out, [*summary.who_is_which(result), *summary.footnotes(result)], show_all, 0, "dim")
    if result.exit_status == 1 and not result.next_steps:
        for reason in conclusion.reasons(result):
            out.line(reason)
    for why, command in result.next_steps:
        out.line(why, 0, "bold")
        out.line(command, 2, wrap=False)
