"""The report as Markdown, sized for a pull request comment or a step summary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ga_conformance.commands.results.result import Result, TicketsResult
from ga_conformance.commands.results.scores import Ranked, ScoreResult
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus
from ga_conformance.engine.ideas import Theme
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import State
from ga_conformance.engine.text.changes import Piece
from ga_conformance.reports import (
    conclusion,
    examples,
    remarks,
    scope,
    scores,
    summary,
    tickets,
    titles,
)
from ga_conformance.reports.examples import Example
from ga_conformance.reports.wording import cut
from ga_conformance.support.text import clip, count, inert, shown, visible

#: For the one long part. A GitHub comment holds 65,536 characters.
_BUDGET = 39_000
_ITEMS_WITH_EXAMPLES = 12
_MOST_ENTRIES = 10
_MOST_TICKETS = 40
_ICONS = {0: "✅", 1: "❌", 2: "⚠️"}
_PIECE_MARKS = {"removed": "~~", "added": "**"}
#: Words that mean nothing to Markdown and name no user or address.
_HARMLESS = re.compile(r"(?=#?\w)(?!\d+[.)])(?:[A-Za-z0-9 ,;()'-]|[.:](?= |$)|#(?=\d))+(?<! )")
_CODE_SPAN = re.compile(r"(?<![^ (])`[ -_a-~]+`(?!`)")


def code(value: Any, limit: int = 200) -> str:
    """Other people's text goes in a code span: no markup, link or @mention works there."""
    text = clip(shown(value), limit)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _prose(text: str) -> str:
    """Our own words."""
    return re.sub(r"[\\`*_<>\[\]|&~]", r"\\\g<0>", visible(text))


def _words(text: str, limit: int = 400) -> str:
    """A sentence that may hold other people's text: as prose only where that is harmless."""
    is_plain = len(text) <= limit and _HARMLESS.fullmatch(_CODE_SPAN.sub("code", text))
    return text if is_plain else code(text, limit)


def _bullets(entries: Sequence[str], prefix: str = "") -> Iterator[str]:
    picked, rest = cut(entries, _MOST_ENTRIES)
    yield from (f"- {prefix}{_words(entry)}" for entry in picked)
    if rest:
        yield f"- and {rest:,} more"


def _within_budget(blocks: Iterable[Iterable[str]], total: int, noun: str) -> Iterator[str]:
    """Yield the blocks of lines that fit a comment, and count the rest."""
    spent = 0
    for position, block in enumerate(blocks):
        text = "\n".join(block)
        if (spent := spent + len(text)) > _BUDGET:
            yield f"And {total - position:,} more {noun}; see the HTML or JSON report.\n"
            return
        yield text


def _piece(piece: Piece) -> str:
    if mark := _PIECE_MARKS.get(piece.kind):
        return f"{mark}{code(piece.text)}{mark}"
    return code(piece.text.strip(" "), 600) if piece.text.strip(" ") else ""


def _example(example: Example) -> Iterator[str]:
    """Yield a question, and below it its cells, its old and new text, and any notes."""
    source = f", in {code(example.source)}" if example.source else ""
    yield f"- asked: {code(example.asked)}{source}"
    for cell, labelled in example.cells.items():
        values = ", ".join(f"{label} {code(value)}" for label, value in labelled.items())
        yield f"  - {code(cell)}: {values}"
    if text := example.text:
        for label, pieces in zip(example.sides, (text.old, text.new), strict=True):
            if pieces:
                yield f"  - {label}: {' '.join(filter(None, map(_piece, pieces)))}"
        if text.left_out:
            yield f"  - and {count(text.left_out, 'more line')}"
    yield from (f"  - {_words(note, 500)}" for note in example.notes)


def _of_item(result: Result, item: Item) -> Iterator[str]:
    yield f"#### {code(titles.heading(result, item), 300)}\n"
    yield from _bullets(remarks.before_examples(result, item))
    for example in examples.examples_of(result, item):
        yield from _example(example)
    yield from (f"- **{_words(warning, 800)}**" for warning in remarks.after_examples(result, item))
    yield ""


def _item(status: TicketStatus, item: TicketItem) -> Iterator[str]:
    defect = item.defect
    # A ticket without an address is one of the user's own, and so are the words about it.
    say = _words if status.ticket and not status.ticket.url else _prose
    skills = ", ".join(f"{skill}: {state}" for skill, state in item.skills.items())
    done = "x" if item.state is State.FIXED else " "
    yield f"- [{done}] **{_words(defect.id)}** ({_words(skills)}). {say(defect.title)}."
    if coverage := tickets.coverage(status, item):
        yield f"  - {say(coverage)}"
    if item.vouched:
        yield f"  - On the maintainer's word, not proved: {_words(item.vouched)}"
    if witness := item.witness:
        yield f"  - Asked {code(witness.asked)}, cell {code(witness.cell)}"
        values = tickets.values(item, witness).items()
        said = "; ".join(f"{label} {tickets.in_words(value, code)}" for label, value in values)
        yield f"  - {said[0].upper()}{said[1:]}"
    if defect.where:
        yield f"  - Where: {say(defect.where)}."
    if defect.fix:
        yield f"  - A fix shows: {say(defect.fix)}"


def _harm_to_other_callers(item: TicketItem) -> Iterator[str]:
    """Yield what a fix does to GA's other callers. Whoever closes the ticket must not miss it."""
    if harm := item.defect.side_effect:
        yield f"- **{_prose(harm.description)}**"
        for effect in item.side_effects:
            yield f"  - {code(effect.asked)}: {tickets.side_effect(effect, code)}"


def _ticket(status: TicketStatus) -> Iterator[str]:
    ticket = status.ticket
    if ticket and ticket.title and not ticket.url:
        yield f"### {tickets.name(status)} {tickets.standing(status)}: {_words(ticket.title)}\n"
    else:
        yield f"### {_prose(tickets.title(status))}\n"
    for item in status.items:
        yield from _harm_to_other_callers(item)
    if caveat := tickets.caveat(status):
        yield f"- {_words(caveat, 1000)}"
    yield from _bullets(tickets.in_the_way(status), "In the way: ")
    for item in status.items:
        yield from _item(status, item)
    yield ""


def _ticket_table(statuses: Sequence[TicketStatus]) -> Iterator[str]:
    numbered = [(status, status.ticket) for status in statuses if status.ticket]
    if not numbered:
        return
    yield "| Ticket | Status | Defects |\n|---|---|---|"
    for status, ticket in numbered[:_MOST_TICKETS]:
        name = f"[#{ticket.number}]({ticket.url})" if ticket.url else f"#{ticket.number}"
        yield f"| {name} | {tickets.standing(status)} | {tickets.progress(status)} |"
    if rest := len(numbered[_MOST_TICKETS:]):
        yield f"| and {rest:,} more | | |"
    yield ""


def _items(result: Result) -> Iterator[str]:
    """Yield the items, the last of many by their titles alone, and the tickets that they move."""
    items = examples.worth_showing(result)
    blocks: list[Iterable[str]] = [_of_item(result, item) for item in items[:_ITEMS_WITH_EXAMPLES]]
    blocks += ([f"- {code(titles.heading(result, i), 300)}"] for i in items[len(blocks) :])
    yield from _within_budget(blocks, len(items), "items")
    if any(map(examples.is_allowed_text, items)):
        yield f"{scope.TEXT_DOES_NOT_GATE}\n"
    fixes = {name for item in items if item.idea.theme is Theme.FIX for name in item.defects}
    yield ""
    yield from _ticket_table(
        [s for s in result.tickets if any(i.defect.id in fixes for i in s.items)]
    )


def _ranked(ranked: Ranked) -> Iterator[str]:
    yield f"#### {_prose(scores.heading(ranked))}\n\n{_prose(ranked.defect.title)}\n"
    yield from (f"- {label}: {code(fact, 400)}" for label, fact in scores.facts(ranked).items())
    yield ""


def _score(result: ScoreResult) -> Iterator[str]:
    columns, *rows = scores.table(result)
    yield f"| {' | '.join(columns)} |\n|---|" + "--:|" * len(columns[1:])
    yield from (f"| {' | '.join(map(_prose, row))} |" for row in rows)
    yield ""
    yield from (f"- **{mark}**: {meaning}" for mark, meaning in scores.KEY.items())
    yield f"\n{scores.CAVEAT}\n"
    yield from _within_budget(map(_ranked, result.ranking), len(result.ranking), "defects")


def _tickets(result: TicketsResult) -> Iterator[str]:
    if len(tickets.numbered(result.tickets)) > tickets.FEW:
        yield from _ticket_table(result.tickets)
    blocks = map(_ticket, result.tickets)
    yield from _within_budget(blocks, len(result.tickets), "tickets")


def _what_was_tested(result: Result) -> str:
    """Name the commit that was tested, or say that it is not known."""
    tested = result.participants[result.subject]
    build = code(tested.name)
    if built := tested.meta.get("built"):
        build += f", built {code(built)}"
    if commit := tested.meta.get("commit"):
        return f"Checked with ga-conformance on commit {code(commit)} ({build})."
    return f"Checked with ga-conformance on {build}, which does not say what commit it is from."


def comment(result: Result, statuses: list[TicketStatus]) -> str:
    """Write a comment to paste upstream: what was tested, and then where each ticket stands."""
    lines = [f"{_what_was_tested(result)}\n"]
    lines += [line for status in statuses for line in _ticket(status)]
    return inert("\n".join(lines).rstrip()) + "\n"


def _lines(result: Result) -> Iterator[str]:
    """Yield the whole report, a line or a block of lines at a time."""
    icon = f"{_ICONS[result.exit_status]} " if conclusion.has_a_light(result) else ""
    yield f"## {icon}ga-conformance {result.command}: {conclusion.light(result)}\n"
    yield f"{code(conclusion.conclusion(result), 600)}\n"
    if warnings := scope.warnings(result):
        yield from (*_bullets(warnings), "")
    if result.problems:
        yield from (f"### Problems ({len(result.problems):,})\n", *_bullets(result.problems), "")
    if isinstance(result, ScoreResult):
        yield from _score(result)
    elif isinstance(result, TicketsResult):
        yield from _tickets(result)
    else:
        yield from _items(result)
    yield from _bullets(result.notices)
    if about := [*scope.limits(result), *summary.footnotes(result)]:
        yield "\n<details><summary>About this run</summary>\n"
        yield from (*_bullets(about), "\n</details>\n")
    if result.exit_status == 1:
        yield from (f"\n{_prose(reason)}" for reason in conclusion.reasons(result))
    for why, command in result.next_steps:
        yield f"\n{_prose(why)} {code(command, 1000)}"


def render(result: Result) -> Iterator[str]:
    yield "\n".join(_lines(result)).rstrip() + "\n"
