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
KEY = {
    Mark.RIGHT: "The answer gives what was asked for, and all that we check in it is true.",
    Mark.WRONG: "Something in the answer is certainly wrong, if only a spelling.",
    Mark.REFUSED: "The skill gave no answer, rightly or not.",
    Mark.UNJUDGED: "We know no right answer, or cannot read this one for certain.",
}
_MOST_CELLS = 3


def in_short(result: ScoreResult) -> str:
    total = _total(result)
    marks = ", ".join(f"{total[mark]:,} {mark}" for mark in Mark)
    return f"{marks} ({count(result.compared, 'question')})"


def _total(result: ScoreResult) -> Counter[Mark]:
    return Counter(grade.mark for grade in result.grades)


def by_skill(result: ScoreResult) -> list[tuple[str, Counter[Mark]]]:
    """Order the skills by their share of right answers, the worst first.

    Those that we cannot judge come last, the one that refuses most leading.
    """
    marks_of = result.marks

    def rank(skill: str) -> tuple[bool, float]:
        marks = marks_of[skill]
        is_judged = bool(marks[Mark.RIGHT] or marks[Mark.WRONG])
        good = marks[Mark.RIGHT if is_judged else Mark.UNJUDGED]
        return not is_judged, good / (good + marks[Mark.WRONG] + marks[Mark.REFUSED])

    return [(skill, marks_of[skill]) for skill in sorted(marks_of, key=rank)]


def share(part: int, whole: int) -> str:
    """Give a share in whole per cent. Rounding never makes it none or all."""
    percent = round(100 * part / whole)
    if percent == 0 and part:
        return "<1%"
    if percent == 100 and part < whole:
        return ">99%"
    return f"{percent}%"


def tickets_of(defect: Defect) -> str:
    return ", ".join(f"#{number}" for number in defect.tickets) or "no ticket"


def _in_words(cells: Mapping[str, object], names: list[str]) -> str:
    if is_refusal(cells):
        return "a refusal"
    said = (f"{name} {clip(shown(cells[name]), 150)}" for name in names if name in cells)
    return "; ".join(said) or "an answer"


def contrast(grade: Grade, defect: str = "") -> tuple[str, str]:
    """Tell what was answered and what is right, in the cells at fault or else those asked for."""
    names = [name for name, defects in grade.faults.items() if not defect or defect in defects]
    names = [name for name in names if name not in REFUSAL_CELLS] or sorted(grade.point)
    names.sort(key=lambda name: (name not in grade.point, name == MISSTATEMENTS, name))
    got, right = (_in_words(cells, names[:_MOST_CELLS]) for cells in (grade.got, grade.right))
    return got, right if grade.right else ""


def facts(ranked: Ranked) -> dict[str, str]:
    """Return what is shown of a ranked defect, by label."""
    got, right = contrast(ranked.example, ranked.defect.id)
    if right and (others := sorted(ranked.example.defects - {ranked.defect.id})):
        right += f" (with {', '.join(others)} mended too)"
    asked = str(ranked.example.question)
    return {"asked": asked, "got": got, "right": right, "where": ranked.defect.where}


def heading(ranked: Ranked) -> str:
    defect = ranked.defect
    return f"{defect.id} spoils {count(ranked.spoils, 'answer')} ({tickets_of(defect)})"


def table(result: ScoreResult) -> Iterator[list[str]]:
    """Yield the titles, and a row for each skill with the count and the share of each mark."""
    yield ["skill", *Mark]
    rows = by_skill(result)
    if len(rows) > 1:
        rows.append(("all", _total(result)))
    for skill, marks in rows:
        yield [skill, *(f"{marks[m]:,} {share(marks[m], marks.total()):>4}" for m in Mark)]


def _print_table(result: ScoreResult, out: Terminal) -> None:
    rows = list(table(result))
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *figures in rows:
        columns = (figure.rjust(width) for figure, width in zip(figures, widths, strict=True))
        out.line("   ".join([name.ljust(name_width), *columns]), wrap=False)
    out.line()
    for mark, meaning in KEY.items():
        out.line(meaning, 0, "dim", f"{mark:<10}")


def print_score(result: ScoreResult, out: Terminal, show_all: bool) -> None:
    """Print the table with its key, and the worst defects with an answer each."""
    if result.grades:
        _print_table(result, out)
    picked = result.ranking if show_all else result.ranking[:MOST_DEFECTS]
    for place, ranked in enumerate(picked, 1):
        out.line()
        out.line(f"{place}. {heading(ranked)}", 0, "bold")
        out.line(ranked.defect.title, 3, "italic")
        out.values(3, facts(ranked))
    out.line()
    if rest := len(result.ranking) - len(picked):
        out.line(f"... and {count(rest, 'more defect')} (--all lists them)", 0, "dim")
    if result.grades:
        out.line(CAVEAT, 0, "dim")
