"""The report on a terminal: the conclusion, then each item, then what to do."""

from collections.abc import Sequence

from ga_conformance.commands.results.result import Result, TicketsResult
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.engine.findings import FAULTS, Verdict
from ga_conformance.engine.items import Item
from ga_conformance.reports import (
    conclusion,
    examples,
    lines,
    remarks,
    scope,
    scores,
    summary,
    titles,
)
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.examples import Example
from ga_conformance.reports.ticket_list import print_states, print_tickets
from ga_conformance.reports.wording import cut
from ga_conformance.support.text import clip, count

_INDENT = 4
#: Later items have only their titles.
_ITEMS_WITH_EXAMPLES = 12
_MOST_ENTRIES = 12
#: With the conclusion, a green run then has three lines.
_LINES_BELOW_GREEN = 2
_ABOUT_LIMITS = "--all says what was left out."
_LIGHT_STYLES = {0: "bold green", 1: "bold red", 2: "bold magenta"}


def _print_entries(
    out: Terminal, entries: Sequence[str], show_all: bool, indent: int, style: str = ""
) -> None:
    picked, rest = cut(entries, None if show_all else _MOST_ENTRIES)
    for entry in picked:
        out.line(entry, indent, style)
    if rest:
        out.line(f"... and {rest:,} more (--all lists them)", indent, "dim")


def _print_example(out: Terminal, example: Example) -> None:
    """Print a question, its cells and its old and new text, with their labels in one column."""
    width = max(len(label) for label in ("asked", *example.cells)) + 2
    if example.asked:
        out.line(clip(example.asked, 300), _INDENT, "dim", "asked".ljust(width), wrap=False)
    if example.source:
        out.line(example.source, _INDENT, "dim", "in".ljust(width), wrap=False)
    for cell, labelled in example.cells.items():
        words = lines.cell_in_words(labelled)
        if _INDENT + width + len(words) <= out.width and words.isascii():
            out.line(words, _INDENT, "dim", cell.ljust(width), wrap=False)
        else:
            out.line(cell, _INDENT, "dim")
            out.values(_INDENT + 2, labelled)
    if text := example.text:
        labels = (label.ljust(width - 2) for label in example.sides)
        sides = dict(zip(labels, (text.old, text.new), strict=True))
        out.edit(_INDENT, {label: pieces for label, pieces in sides.items() if pieces})
        if text.left_out:
            out.line(f"... and {count(text.left_out, 'more line')}", _INDENT + width, "dim")
    for note in example.notes:
        out.line(clip(note, 1500), _INDENT)


def _style(item: Item) -> str:
    if item.verdict in FAULTS and item.needs_accepting:
        return "bold red"
    is_open = item.needs_accepting or item.verdict in (*FAULTS, Verdict.REVIEW)
    return "bold yellow" if is_open else "bold green"


def _print_item(out: Terminal, result: Result, item: Item, show_all: bool) -> None:
    out.line(titles.heading(result, item), 0, _style(item), wrap=False)
    _print_entries(out, remarks.before_examples(result, item), show_all, _INDENT, "italic")
    for example in examples.examples_of(result, item, show_all):
        _print_example(out, example)
    for warning in remarks.after_examples(result, item):
        out.line(warning, _INDENT, "yellow")
    out.line()


def _print_items(out: Terminal, result: Result, items: Sequence[Item], show_all: bool) -> None:
    """Print every item, as `accept --last` may be told to take any of them."""
    in_full = items if show_all else items[:_ITEMS_WITH_EXAMPLES]
    for item in in_full:
        _print_item(out, result, item, show_all)
    if rest := items[len(in_full) :]:
        for item in rest:
            out.line(titles.heading(result, item), 0, _style(item), wrap=False)
        out.line("--all shows the answers of these too.", 0, "dim")
        out.line()
    if any(map(examples.is_allowed_text, items)):
        out.line(scope.TEXT_DOES_NOT_GATE)


def _print_green(out: Terminal, result: Result) -> None:
    """Print what else must be said of a green run that has no item, in two lines at most."""
    warnings = [*scope.warnings(result), *result.notices]
    if len(warnings) > _LINES_BELOW_GREEN:
        more = count(len(scope.warnings(result, True)) + len(result.notices) - 1, "more warning")
        warnings = [warnings[0], f"... and {more} (--all lists them)"]
    for warning in warnings:
        out.line(warning, 0, "yellow", wrap=False)
    if not warnings and (line := scope.in_one_line(result, _ABOUT_LIMITS)):
        out.line(line, 0, "dim", wrap=False)


def _print_scope(out: Terminal, result: Result, show_all: bool) -> None:
    for warning in scope.warnings(result, show_all):
        out.line(warning, 0, "yellow")
    if show_all:
        if result.counts:
            out.phrases(summary.cell_counts(result), "dim")
        about = [scope.looked_at(result), *scope.limits(result)]
    else:
        about = [scope.in_one_line(result, _ABOUT_LIMITS)]
    for line in filter(None, about):
        out.line(line, 0, "dim")
    out.line()


def _print_the_rest(out: Terminal, result: Result) -> None:
    """Print what only `--all` shows: the defects' states, the overviews and the footnotes."""
    if result.gates:
        print_states(out, result)
    for table in (table for overview in result.overviews for table in overview.tables):
        out.line(table.title, 0, "bold")
        for row in (table.columns, *table.rows):
            out.line(" | ".join(map(str, row)), 2)
        out.line()
    _print_entries(out, summary.footnotes(result), True, 0, "dim")


def print_result(out: Terminal, result: Result, show_all: bool = False) -> None:
    """Print a run's report. A green one with nothing to read takes three lines at most."""
    style = _LIGHT_STYLES[result.exit_status] if conclusion.has_a_light(result) else "bold"
    out.line(conclusion.conclusion(result), 0, style, f"{conclusion.light(result)} ", wrap=False)
    items = examples.worth_showing(result, show_all) if result.gates or result.exit_status else []
    if result.gates and not (result.exit_status or items or show_all):
        _print_green(out, result)
        return
    _print_scope(out, result, show_all)
    if result.problems:
        out.line("Problems", 0, "bold red")
        _print_entries(out, result.problems, show_all, 2)
        out.line()
    if isinstance(result, ScoreResult):
        scores.print_score(result, out, show_all)
    elif isinstance(result, TicketsResult):
        print_tickets(out, result, show_all)
    _print_items(out, result, items, show_all)
    _print_entries(out, [*summary.who_is_which(result), *result.notices], show_all, 0, "dim")
    if show_all:
        _print_the_rest(out, result)
    if result.exit_status == 1 and not result.next_steps:
        for reason in conclusion.reasons(result):
            out.line(reason)
    for why, command in result.next_steps:
        out.line(why, 0, "bold")
        out.line(command, 2, wrap=False)
