"""What every format says of a score, and the score on a terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ga_conformance.commands.results.scores import Ranked, ScoreResult
from ga_conformance.engine.grading import Grade, Mark
from ga_conformance.pack_api.questions import is_refusal
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.model import Defect
from ga_conformance.support.text import clip, count, shown

MOST_DEFECTS = 5
CAVEAT = "The questions seek out faults, so this is no sample of what users ask."
_MOST_CELLS = 3


def in_short(result: ScoreResult) -> str:
    total = sum(result.marks.values(), Counter[Mark]())
    marks = ", ".join(f"{total[mark]:,} {mark}" for mark in Mark)
    return f"{marks} ({count(result.compared, 'question')})"


def by_skill(result: ScoreResult) -> list[tuple[str, Counter[Mark]]]:
    """The worst share of right answers first, then the skills that we cannot judge."""

    def share(marks: Counter[Mark]) -> tuple[bool, float]:
        is_judged = bool(marks[Mark.RIGHT] or marks[Mark.WRONG])
        good = marks[Mark.RIGHT if is_judged else Mark.UNJUDGED]
        return not is_judged, good / (good + marks[Mark.WRONG] + marks[Mark.REFUSED])

    return sorted(result.marks.items(), key=lambda entry: share(entry[1]))


def tickets_of(defect: Defect) -> str:
    return ", ".join(f"#{number}" for number in defect.tickets) or "no ticket"


def _in_words(cells: Mapping[str, object], names: list[str]) -> str:
    if is_refusal(cells):
        return "a refusal"
    said = (f"{name} {clip(shown(cells[name]), 150)}" for name in names if name in cells)
    return "; ".join(said) or "an answer"


def contrast(grade: Grade, defect: str = "") -> tuple[str, str]:
    """What was answered and what is right, in the cells at fault or else in those asked for."""
    names = [name for name, defects in grade.faults.items() if not defect or defect in defects]
    names = [name for name in names if name not in REFUSAL_CELLS] or sorted(grade.point)
    names.sort(key=lambda name: (name not in grade.point, name == MISSTATEMENTS, name))
    got, right = (_in_words(cells, names[:_MOST_CELLS]) for cells in (grade.got, grade.right))
    return got, right if grade.right else ""


def facts(ranked: Ranked) -> dict[str, str]:
    got, right = contrast(ranked.example, ranked.defect.id)
    if right and (others := sorted(ranked.example.defects - {ranked.defect.id})):
        right += f" (with {', '.join(others)} mended too)"
    asked = str(ranked.example.question)
    return {"asked": asked, "got": got, "right": right, "where": ranked.defect.where}


def heading(ranked: Ranked) -> str:
    defect = ranked.defect
    return f"{defect.id} spoils {count(ranked.spoils, 'answer')} ({tickets_of(defect)})"


def table(result: ScoreResult) -> Iterator[list[str]]:
    yield ["skill", *Mark]
    for skill, marks in by_skill(result):
        yield [skill, *(f"{marks[mark]:,}" for mark in Mark)]


def print_score(result: ScoreResult, out: Terminal, show_all: bool) -> None:
    rows = list(table(result)) if result.grades else []
    for name, *figures in rows:
        label = name.ljust(max(len(row[0]) for row in rows))
        out.line(label + "".join(f"{figure:>10}" for figure in figures), wrap=False)
    picked = result.ranking if show_all else result.ranking[:MOST_DEFECTS]
    for place, ranked in enumerate(picked, 1):
        out.line()
        out.line(f"{place}. {heading(ranked)}", 0, "bold")
        out.line(ranked.defect.title, 3, "italic")
        out.values(3, facts(ranked))
    out.line()
    if rest := len(result.ranking) - len(picked):
        out.line(f"... and {count(rest, 'more defect')} (--all lists them)", 0, "dim")
    if rows:
        out.line(CAVEAT, 0, "dim")
