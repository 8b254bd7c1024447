"""The top of the page, as plain HTML: it gives the result and its reason without any script."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from ga_conformance.commands.results.result import Result
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.items import Item
from ga_conformance.reports import (
    conclusion,
    examples,
    lines,
    scope,
    scores,
    summary,
    tickets,
    titles,
)
from ga_conformance.reports.wording import cut
from ga_conformance.support.text import clip, visible

_MOST_ENTRIES = 8
_MEANINGS = {
    Verdict.PASS: "As expected, and not known to be wrong.",
    Verdict.KNOWN: "Wrong as before, through a known defect. It does not fail the run.",
    Verdict.FIXED: "Was wrong, and is proved right now. Red until accepted.",
    Verdict.REGRESSED: "It got worse for certain. Red.",
    Verdict.SAME: "Both sides give the same value.",
    Verdict.EXPLAINED: "A known fix accounts for the difference, or both sides are right.",
    Verdict.UNEXPLAINED: "The sides differ, and no known fix accounts for it. Red.",
    Verdict.REVIEW: "Changed, and proved neither right nor wrong. Red until accepted.",
    Verdict.ERROR: "No answer at all: a crash, a time-out or a broken protocol.",
    Verdict.SKIPPED: "Not shown or not readable, and so not compared.",
}


def text(words: str) -> str:
    return escape(visible(words), quote=False)


def _list(entries: Iterable[str], name: str) -> str:
    items = "".join(f"<li>{text(entry)}</li>" for entry in entries)
    return f'<ul class="{name}">{items}</ul>' if items else ""


def _key(result: Result) -> str:
    """Explain each verdict, or each mark of a score."""
    is_a_score = isinstance(result, ScoreResult)
    meanings = scores.KEY.items() if is_a_score else ((v, _MEANINGS[v]) for v in result.verdicts)
    entries = "".join(
        f'<dt><span class="badge v-{word}">{word}</span></dt><dd>{meaning}</dd>'
        for word, meaning in meanings
    )
    return f'<details id="key"><summary>What the words mean</summary><dl>{entries}</dl></details>'


def _unbroken(command: str) -> str:
    """So that a line ends between words, and not inside `--baseline`."""
    return " ".join(f"<span>{text(word)}</span>" for word in command.split(" "))


def _what_to_do(result: Result) -> str:
    steps = "".join(
        f'<p>{text(why)}</p><div class="command"><code>{_unbroken(command)}</code></div>'
        for why, command in result.next_steps
    )
    reasons = _list(conclusion.reasons(result), "reasons")
    if not (reasons or steps):
        return ""
    title = "Why it is red" if result.exit_status == 1 else "What now"
    return f'<div class="why"><h2>{title}</h2>{reasons}{steps}</div>'


def header(result: Result) -> str:
    who = f"{conclusion.who(result)}:"
    outcome = text(conclusion.conclusion(result).removeprefix(f"{who} "))
    outcome = re.sub(r"\([^()]*\)$", r'<span class="compared">\g<0></span>', outcome)
    looked_at = filter(None, [*summary.who_is_which(result), scope.in_one_line(result)])
    tone = f"exit-{result.exit_status}" if conclusion.has_a_light(result) else "no-gate"
    return (
        f'<header class="card {tone}"><div class="result">'
        f'<h1><span class="light">{conclusion.light(result)}</span> '
        f'<span class="who">{text(who)}</span> <span class="outcome">{outcome}</span></h1>'
        f"{_list(scope.warnings(result), 'gaps')}{_list(looked_at, 'scope')}"
        f"{_key(result)}</div>{_what_to_do(result)}</header>"
    )


def _headline(result: Result, item: Item) -> str:
    return f"{titles.heading(result, item)}. {'; '.join(lines.of_item(result, item))}"


def _headlines(result: Result) -> Iterator[list[str]]:
    yield result.problems
    yield [_headline(result, item) for item in examples.worth_showing(result)]
    if isinstance(result, ScoreResult):
        yield list(map(scores.heading, result.ranking))
    if not result.gates:
        yield [tickets.title(status) for status in tickets.numbered(result.tickets)]


def in_short(result: Result) -> str:
    """What stands in for the rest of the page until that is built."""
    headlines: list[str] = []
    for entries in _headlines(result):
        picked, rest = cut(entries, _MOST_ENTRIES)
        headlines += (clip(entry, 600) for entry in picked)
        if rest:
            headlines.append(f"And {rest:,} more.")
    return _list(headlines, "headlines")
