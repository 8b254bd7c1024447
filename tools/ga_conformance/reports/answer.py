"""What `ask` prints: one answer with its verdict, or a case for a spec."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ga_conformance.commands.results.judgement import Judgement
from ga_conformance.engine.findings import Verdict
from ga_conformance.engine.grading import Grade, Mark
from ga_conformance.pack_api.questions import UNREAD, Answer, Question, is_refusal
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS
from ga_conformance.pack_api.tools import members
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.scores import tickets_of
from ga_conformance.reports.sentences import sentence_for
from ga_conformance.support.text import plain, quoted, shown, visible

_STYLES = {Mark.RIGHT: "bold green", Mark.WRONG: "bold red"}
_VERDICTS = {
    Verdict.KNOWN: "known: as at the pin",
    Verdict.FIXED: "fixed since the pin",
    Verdict.REGRESSED: "regressed: it got worse",
    Verdict.REVIEW: "review: it changed, and nothing is proved",
    Verdict.PASS: "pass",
}
#: A text in JSON.
_TEXT = re.compile(r'"(?:\\.|[^"\\])*"')
_ONLY_TODAYS = "    # These are today's values. We cannot tell if they are right, so check them."
_WHY_UNJUDGED = "we know no right answer to this question, or cannot read this one for certain"


def print_verdict(out: Terminal, judgement: Judgement) -> None:
    """Print how good an answer is, its verdict with the reason, and the defects behind it."""
    mark, finding = judgement.grade.mark, judgement.finding
    words = f"{mark} ({_VERDICTS[finding.verdict]})" if finding else str(mark)
    if mark is Mark.UNJUDGED:
        words += f": {_WHY_UNJUDGED}"
    out.line(words, 0, _STYLES.get(mark, "bold yellow"), "Verdict: ")
    if finding and (sentence := sentence_for(finding)):
        out.line(sentence, 2)
    for defect in judgement.defects:
        out.line(f"{defect.id} ({tickets_of(defect)}): {defect.title}", 2)


def _to_correct(grade: Grade) -> list[str]:
    """In place of a wrong refusal, the whole right answer."""
    is_whole = "outcome" in grade.faults
    names = (n for n, v in grade.right.items() if n in grade.faults or (is_whole and v is not None))
    return [name for name in names if name != MISSTATEMENTS or name in grade.faults]


def print_cells(out: Terminal, answer: Answer, grade: Grade, order: Sequence[str]) -> None:
    """Print an answer's cells, each wrong one with its right value, and then its text."""
    wrong = _to_correct(grade)
    for name in (name for name in order if name in answer.cells or name in wrong):
        value = answer.cells.get(name, "(none)")
        said = "(cannot be read)" if value is UNREAD else shown(value)
        said += f"   <- right: {shown(grade.right[name])}" if name in wrong else ""
        out.line(said, 2, "red" if name in wrong else "dim", f"{name:<15} ")
    data = [] if answer.data is None or answer.says_its_data else [plain([answer.data])[1:-1]]
    print_text(out, answer.raw)
    _print_lines(out, "Evidence", answer.evidence)
    _print_lines(out, "Assumptions", answer.assumptions)
    _print_lines(out, "Data", data)


def print_text(out: Terminal, text: str | None) -> None:
    lines = [] if text is None else text.replace("\r\n", "\n").rstrip("\n").split("\n")
    _print_lines(out, "Raw answer", lines)


def _print_lines(out: Terminal, title: str, lines: Sequence[str]) -> None:
    if lines:
        out.line(title, style="bold")
    for line in lines:
        out.line(line, 2, wrap=False)


def _flow(value: Any) -> str:
    return visible(json.dumps(value, ensure_ascii=False))


def _name(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z][\w.-]*", name, re.ASCII) else quoted(name)


def _cells(cells: Mapping[str, Any], names: Sequence[str], indent: str) -> Iterator[str]:
    return (f"{indent}{_name(name)}: {_flow(cells.get(name))}" for name in names)


def _asked(question: Question) -> Iterator[str]:
    yield f"  - skill: {_name(question.skill)}"
    for key, value in list(question.as_json().items())[1:]:
        yield f"    {key}: {quoted(value) if key == 'prompt' else _flow(value)}"


def as_tool_case(question: Question, answer: Answer) -> str:
    """Write a case that expects what the tool gave, as we know no right answer."""
    texts_with_plain_braces = _TEXT.sub(
        lambda text: text[0].replace("{", "{{").replace("}", "}}"), question.subject
    )
    given = dict(members(answer.data))
    lines = [
        f"  - skill: {_name(question.skill)}",
        f"    arguments: {visible(texts_with_plain_braces)}",
        _ONLY_TODAYS,
        "    expect:",
        *_cells(given, list(given), " " * 6),
    ]
    return "\n".join(lines) + "\n"


def as_case(grade: Grade, ticket: int | None) -> str:
    """Write a case for an answer. If that is wrong, it expects only the cells to be corrected."""
    wrong, got = _to_correct(grade), grade.got
    point = [name for name in sorted(grade.point) if name in got and not is_refusal(grade.right)]
    own = [name for name in got if name not in (*REFUSAL_CELLS, MISSTATEMENTS)]
    names = wrong or point or own or [n for n in got if n == "outcome"]
    lines = list(_asked(grade.question))
    if names:
        expected = {**got, **{name: grade.right[name] for name in wrong}}
        if not wrong and grade.mark is not Mark.RIGHT:
            lines.append(_ONLY_TODAYS)
        lines += ["    expect:", *_cells(expected, names, " " * 6)]
    if wrong and ticket:
        lines += ["    known:", f"      ticket: {ticket}", "      got:"]
        lines += _cells(got, wrong, " " * 8)
    return "\n".join(lines) + "\n"
