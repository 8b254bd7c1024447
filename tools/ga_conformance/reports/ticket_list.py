"""The tickets, and the states of the defects, on a terminal."""

from collections.abc import Sequence
from textwrap import shorten

from ga_conformance.commands.results.result import Result
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus
from ga_conformance.engine.standings import State
from ga_conformance.reports import tickets
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.wording import cut, listed

_MOST_ENTRIES = 10
_STATE_STYLES = {State.FIXED: "green", State.PARTLY_FIXED: "yellow", State.CHANGED: "red"}


def _state_line(out: Terminal, name: str, state: State, skills: dict[str, State]) -> None:
    detail = ", ".join(f"{skill} {its_state}" for skill, its_state in skills.items())
    detail = detail if len(set(skills.values())) > 1 else ", ".join(skills)
    out.line(f"{name} ({detail})", 2, _STATE_STYLES.get(state, ""), f"{state:<13}")


def print_states(out: Terminal, result: Result) -> None:
    """Print each defect that is not as at the pin, whether or not that is accepted."""
    states = {name: result.state_of(name) for name in result.standings}
    if moved := {n: s for n, s in states.items() if s not in (State.PRESENT, State.UNKNOWN)}:
        out.line(f"Defects that moved in {result.participants[result.subject].name}", 0, "bold")
        for name, state in moved.items():
            _state_line(out, name, state, result.states_of(name))
        out.line()


def _ticket_item(out: Terminal, status: TicketStatus, item: TicketItem) -> None:
    """Print one defect of a ticket, with its witness and what its fix does to other callers."""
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
    """Print a line for each ticket."""
    heads = list(map(tickets.head, statuses))
    width = min(max(map(len, heads)), len("#0000 was not looked at"))
    for head, status in zip(heads, statuses, strict=True):
        label = f"{head:<{width}}  {tickets.progress(status):<13}  "
        room = max(out.width - len(label), 3)
        title = shorten(status.ticket.title if status.ticket else "", room, placeholder="...")
        out.line(title, 0, "green" if status.can_be_closed else "", label, wrap=False)
    if by_cases := list(filter(tickets.has_only_cases, tickets.numbered(statuses))):
        names = listed(map(tickets.name, by_cases), None)
        out.line(f"Known only by their cases, which may not show all of them: {names}.", 0, "dim")
    out.line()


def _ticket(out: Terminal, status: TicketStatus, show_all: bool) -> None:
    """Print a ticket in full: what is in its way, and then its defects."""
    out.line(tickets.title(status), 0, "bold")
    if status.ticket and status.ticket.url:
        out.line(status.ticket.url, 0, "dim")
    if caveat := tickets.caveat(status):
        out.line(caveat, 2, "yellow")
    picked, rest = cut(tickets.in_the_way(status), None if show_all else _MOST_ENTRIES)
    for sentence in picked:
        out.line(f"In the way: {sentence}", 2, "yellow")
    if rest:
        out.line(f"... and {rest:,} more (--all lists them)", 2, "dim")
    for item in status.items:
        _ticket_item(out, status, item)
    out.line()


def print_tickets(out: Terminal, result: Result, show_all: bool) -> None:
    """Print a line for each of many tickets, or each of a few in full."""
    if is_overview := len(tickets.numbered(result.tickets)) > tickets.FEW:
        _ticket_lines(out, result.tickets)
    if is_overview and not show_all:
        out.line("--ticket NUMBER shows a ticket's defects, and --all every ticket's.", 0, "dim")
        return
    for status in result.tickets:
        _ticket(out, status, show_all)
