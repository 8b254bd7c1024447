"""The report on a terminal: the conclusion, then what needs attention."""

from ga_conformance.reports import summary
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.summary import Group
from ga_conformance.text import clip, shown
from ga_conformance.verdicts.result import WRONG, Finding, Result, State, TicketItem, Verdict

_EXAMPLES = 3
_GROUPS_WITH_EXAMPLES = 8
_LIGHT_STYLES = {0: "bold green", 1: "bold red", 2: "bold magenta"}
_STATE_STYLES = {State.FIXED: "green", State.PARTLY_FIXED: "yellow", State.CHANGED: "red"}


def _finding(out: Terminal, result: Result, finding: Finding) -> None:
    out.line(f"{clip(finding.row, 200)}, column {finding.column}", 2, "bold")
    if place := summary.location(finding):
        out.line(place, 4, "dim", wrap=False)
    if finding.has_value:
        sides = zip(summary.names_of_sides(result), (finding.expected, finding.actual), strict=True)
        out.values(4, dict(sides))
    if finding.note and finding.verdict is not Verdict.PASS:
        out.line(clip(finding.note, 1500), 4)


def _group(out: Terminal, result: Result, group: Group, examples: int) -> None:
    is_bad = group.verdict in WRONG
    out.line(group.title, 0, "bold red" if is_bad else "bold yellow" if group.red else "bold green")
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


def _groups(out: Terminal, result: Result, show_all: bool) -> None:
    found = summary.groups(result)
    examples = 0
    for position, group in enumerate(found):
        is_news = group.verdict in (Verdict.REGRESSED, Verdict.UNEXPLAINED) or len(found) == 1
        examples = _EXAMPLES if is_news and group.verdict is not Verdict.ERROR else 1
        if not (group.red or group.verdict is Verdict.PASS) or position >= _GROUPS_WITH_EXAMPLES:
            examples = int(group.verdict in WRONG)
        examples = len(group.findings) if show_all else examples
        _group(out, result, group, examples)
    if found and not examples:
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


def _ticket_item(out: Terminal, item: TicketItem) -> None:
    _state_line(out, item.defect.id, item.state, item.skills)
    out.line(item.defect.title, 4, "italic")
    if witness := item.witness:
        asked = f"{witness.asked} ({witness.cell})"
        out.values(4, {"asked": asked, "got": witness.got, "should be": witness.should_be})
    if item.side_effects and item.defect.side_effect:
        out.line(item.defect.side_effect.description, 4)
        for asked, _, now, after in item.side_effects:
            out.line(f"{asked}: {shown(now)} now, {shown(after)} after the fix", 6)


def _tickets(out: Terminal, result: Result) -> None:
    for status in result.tickets:
        out.line(summary.ticket_title(status), 0, "bold")
        if status.ticket:
            out.line(status.ticket.url, 0, "dim")
        for item in status.items:
            _ticket_item(out, item)
        out.line()


def print_result(out: Terminal, result: Result, show_all: bool = False) -> None:
    label = f"{summary.light(result)} "
    out.line(summary.conclusion(result), 0, _LIGHT_STYLES[result.exit_status], label, wrap=False)
    if result.counts:
        out.line(summary.tally(result), 0, "dim")
    if result.command == "diff":
        for side, participant in zip("AB", result.participants, strict=True):
            out.line(f"{side} is {participant.name}", 0, "dim")
    out.line()
    for title, entries in (("Problems", result.problems), ("Stale in the baseline", result.stale)):
        if entries:
            out.line(title, 0, "bold red")
            for entry in entries:
                out.line(entry, 2)
            out.line()
    if result.command == "tickets":
        _tickets(out, result)
    if result.command != "tickets" or result.exit_status:
        _groups(out, result, show_all)
        _moved_defects(out, result)
    for note in summary.footnotes(result):
        out.line(note, 0, "dim")
    for why, command in result.next_steps:
        out.line(why, 0, "bold")
        out.line(command, 2, wrap=False)
