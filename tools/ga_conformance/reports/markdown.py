"""The report as Markdown, sized for a pull request comment or a step summary."""

import re
from collections.abc import Iterator
from typing import Any

from ga_conformance.reports import summary
from ga_conformance.reports.summary import Group
from ga_conformance.text import clip, inert, shown, visible
from ga_conformance.verdicts.result import Result, TicketItem, TicketStatus

#: A GitHub comment holds 65,536 characters.
_BUDGET = 45_000
_EXAMPLES = 3
_MOST_ENTRIES = 10
_ICONS = {0: "✅", 1: "❌", 2: "⚠️"}


def code(value: Any, limit: int = 200) -> str:
    """Other people's text goes in a code span: no markup, link or @mention works there."""
    text = clip(shown(value), limit)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _prose(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]|&~]", r"\\\g<0>", visible(text))


def _group(result: Result, group: Group) -> Iterator[str]:
    yield f"#### {code(group.title)}"
    if group.about:
        yield f"\n{_prose(group.about)}"
    yield ""
    picked = group.examples(_EXAMPLES if group.red else 1)
    for finding in picked:
        place = summary.location(finding)
        yield f"- {code(finding.row)}, column {code(finding.column)}" + (
            f", {code(place)}" if place else ""
        )
        if finding.has_value:
            first, second = summary.names_of_sides(result)
            yield f"  - {first}: {code(finding.expected)}"
            yield f"  - {second}: {code(finding.actual)}"
        if finding.note:
            yield f"  - {code(finding.note, 500)}"
    if rest := len(group.findings) - len(picked):
        yield f"- and {rest:,} more"
    yield ""


def _item(item: TicketItem) -> Iterator[str]:
    skills = ", ".join(f"{skill}: {state}" for skill, state in item.skills.items())
    done = "x" if item.state == "fixed" else " "
    yield f"- [{done}] **{item.defect.id}** ({skills}). {_prose(item.defect.title)}."
    if witness := item.witness:
        yield f"  - Asked {code(witness.asked)}, cell {code(witness.cell)}"
        yield f"  - Got {code(witness.got)}; should be {code(witness.should_be)}"
    yield f"  - Where: {_prose(item.defect.where)}."
    yield f"  - A fix shows: {_prose(item.defect.fix)}"
    if item.side_effects and item.defect.side_effect:
        yield f"  - {_prose(item.defect.side_effect.description)}"
        for asked, _, now, after in item.side_effects:
            yield f"    - {code(asked)}: {code(now)} now, {code(after)} after the fix"


def _ticket(status: TicketStatus) -> Iterator[str]:
    yield f"### {_prose(summary.ticket_title(status))}\n"
    for item in status.items:
        yield from _item(item)
    yield ""


def _footer(result: Result) -> Iterator[str]:
    yield from (f"- {code(note, 300)}" for note in summary.footnotes(result)[:_MOST_ENTRIES])
    for why, command in result.next_steps:
        yield f"\n{_prose(why)} {code(command, 1000)}"


def comment(result: Result, statuses: list[TicketStatus]) -> str:
    """To paste upstream."""
    lines = [f"Checked with ga-conformance on {code(summary.who(result))}.\n"]
    lines += [line for status in statuses for line in _ticket(status)]
    lines += [f"- {code(text)}" for text in map(summary.provenance, result.participants) if text]
    return inert("\n".join(lines).rstrip()) + "\n"


def _lines(result: Result) -> Iterator[str]:
    icon = _ICONS[result.exit_status]
    yield f"## {icon} ga-conformance {result.command}: {summary.light(result)}\n"
    yield f"{code(summary.conclusion(result), 600)}\n\n{summary.tally(result)}\n"
    for title, entries in (("Problems", result.problems), ("Stale in the baseline", result.stale)):
        if entries:
            yield f"### {title} ({len(entries):,})\n"
            yield from (f"- {code(entry, 400)}" for entry in entries[:_MOST_ENTRIES])
            yield ""
    if result.command == "tickets":
        yield from (line for status in result.tickets for line in _ticket(status))
        yield from _footer(result)
        return
    spent, found = 0, summary.groups(result)
    for position, group in enumerate(found):
        text = "\n".join(_group(result, group))
        if (spent := spent + len(text)) > _BUDGET:
            yield f"And {len(found) - position:,} more causes; see the HTML or JSON report.\n"
            break
        yield text
    if result.tickets:
        yield "| Ticket | Status | Defects fixed |\n|---|---|---|"
    for status in result.tickets:
        if ticket := status.ticket:
            fixed = f"{sum(item.state == 'fixed' for item in status.items)} of {len(status.items)}"
            yield f"| [#{ticket.number}]({ticket.url}) | {summary.ticket_word(status)} | {fixed} |"
    yield ""
    yield from _footer(result)


def render(result: Result) -> Iterator[str]:
    yield "\n".join(_lines(result)).rstrip() + "\n"
