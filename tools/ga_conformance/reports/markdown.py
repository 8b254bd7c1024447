"""The report as Markdown, sized for a pull request comment or a step summary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from typing import Any

from ga_conformance.reports import conclusion, edits, findings, scope, scores, summary, tickets
from ga_conformance.reports.items import Item, items_of
from ga_conformance.reports.wording import cut
from ga_conformance.results.findings import Finding
from ga_conformance.results.runs import Result, TicketsResult
from ga_conformance.results.scores import Ranked, ScoreResult
from ga_conformance.results.tickets import State, TicketItem, TicketStatus
from ga_conformance.support.text import clip, count, inert, shown, visible
from ga_conformance.texts.changes import Edit, Piece

#: For the one long part. A GitHub comment holds 65,536 characters.
_BUDGET = 39_000
_EXAMPLES = 3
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
    spent = 0
    for position, block in enumerate(blocks):
        text = "\n".join(block)
        if (spent := spent + len(text)) > _BUDGET:
            yield f"And {total - position:,} more {noun}; see the HTML or JSON report.\n"
            return
        yield text


def _finding(result: Result, finding: Finding) -> Iterator[str]:
    place = findings.portable_location(finding)
    yield f"- {code(finding.row)}, column {code(finding.column)}" + f", {code(place)}" * bool(place)
    if asked := findings.asked(finding):
        yield f"  - asked: {code(asked)}"
    for label, value in findings.values(result, finding).items():
        yield f"  - {label}: {code(value)}"
    for note in filter(None, [findings.note(finding), *findings.new_words(result, finding)]):
        yield f"  - {code(note, 500)}"


def _piece(piece: Piece) -> str:
    if mark := _PIECE_MARKS.get(piece.kind):
        return f"{mark}{code(piece.text)}{mark}"
    return code(piece.text.strip(" ")) if piece.text.strip(" ") else ""


def _edit(edit: Edit) -> Iterator[str]:
    pieces, is_cut = edits.briefly(edit)
    for side, some in edits.sides(pieces).items():
        yield f"- {side}: {' '.join(filter(None, map(_piece, some))) or 'nothing'}"
    if is_cut:
        yield "- The edit goes on; see the HTML report."
    yield from (f"- **{_prose(remark)}**" for remark in edits.remarks(edit))
    yield f"- in {code(str(edit.changes[0].question))}"


def _cause(item: Item) -> Iterator[str]:
    yield f"#### {code(item.heading, 300)}\n"
    if item.about:
        yield f"{_words(item.about)}\n"
    yield from _bullets(item.stale)
    picked = item.examples(_EXAMPLES if item.red else 1)
    yield from (line for finding in picked for line in _finding(item.result, finding))
    yield from (line for edit in item.edits[:_EXAMPLES] for line in _edit(edit))
    if (rest := len(item.answers or item.findings) - (len(picked) or 1)) > 0:
        yield f"- and {rest:,} more"
    yield from (f"- **{_prose(warning)}**" for warning in item.warnings)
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
    if item.side_effects and defect.side_effect:
        yield f"  - {say(defect.side_effect.description)}"
        for effect in item.side_effects:
            yield f"    - {code(effect.asked)}: {tickets.side_effect(effect, code)}"


def _ticket(status: TicketStatus) -> Iterator[str]:
    ticket = status.ticket
    if ticket and ticket.title and not ticket.url:
        yield f"### {tickets.name(status)} {tickets.standing(status)}: {_words(ticket.title)}\n"
    else:
        yield f"### {_prose(tickets.title(status))}\n"
    if caveat := tickets.caveat(status):
        yield f"- {_words(caveat, 1000)}"
    yield from _bullets(status.obstacles, "In the way: ")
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


@singledispatch
def _body(result: Result, items: Sequence[Item]) -> Iterator[str]:
    news = [item for item in items if not item.is_old]
    yield from _within_budget(map(_cause, news), len(news), "causes")
    if result.edits and not result.edits_gate:
        yield f"{edits.NOT_GATED}\n"
    moved = conclusion.moved_defects(result, items)
    yield from _ticket_table(
        [s for s in result.tickets if any(i.defect.id in moved for i in s.items)]
    )


def _ranked(ranked: Ranked) -> Iterator[str]:
    yield f"#### {_prose(scores.heading(ranked))}\n\n{_prose(ranked.defect.title)}\n"
    yield from (f"- {label}: {code(fact, 400)}" for label, fact in scores.facts(ranked).items())
    yield ""


@_body.register
def _score(result: ScoreResult, items: Sequence[Item]) -> Iterator[str]:
    titles, *rows = scores.table(result)
    yield f"| {' | '.join(titles)} |\n|---|" + "--:|" * len(titles[1:])
    yield from (f"| {' | '.join(map(_prose, row))} |" for row in rows)
    yield f"\n{scores.CAVEAT}\n"
    yield from _within_budget(map(_ranked, result.ranking), len(result.ranking), "defects")


@_body.register
def _tickets(result: TicketsResult, items: Sequence[Item]) -> Iterator[str]:
    if len(tickets.numbered(result.tickets)) > tickets.FEW:
        yield from _ticket_table(result.tickets)
    blocks = map(_ticket, result.tickets)
    yield from _within_budget(blocks, len(result.tickets), "tickets")


def comment(result: Result, statuses: list[TicketStatus]) -> str:
    """To paste upstream."""
    lines = [f"Checked with ga-conformance on {code(conclusion.who(result))}.\n"]
    lines += [line for status in statuses for line in _ticket(status)]
    lines += [f"- {code(text)}" for text in map(summary.provenance, result.participants) if text]
    return inert("\n".join(lines).rstrip()) + "\n"


def _lines(result: Result) -> Iterator[str]:
    icon = f"{_ICONS[result.exit_status]} " * conclusion.has_a_light(result)
    yield f"## {icon}ga-conformance {result.command}: {conclusion.light(result)}\n"
    yield f"{code(conclusion.conclusion(result, items := items_of(result)), 600)}\n"
    if gaps := scope.gaps(result):
        yield from (*_bullets(gaps), "")
    if result.problems:
        yield from (f"### Problems ({len(result.problems):,})\n", *_bullets(result.problems), "")
    yield from _body(result, items)
    if limits := scope.limits(result):
        yield f"<details><summary>{count(len(limits), 'limit')} of this run</summary>\n"
        yield from (*_bullets(limits), "\n</details>\n")
    yield from _bullets(summary.footnotes(result))
    if result.exit_status == 1:
        yield from (f"\n{_prose(reason)}" for reason in conclusion.reasons(result))
    for why, command in result.next_steps:
        yield f"\n{_prose(why)} {code(command, 1000)}"


def render(result: Result) -> Iterator[str]:
    yield "\n".join(_lines(result)).rstrip() + "\n"
