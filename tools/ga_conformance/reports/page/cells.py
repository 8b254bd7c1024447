"""Every finding for the page, in columns, as a run can hold 200,000 of them.

A text that is up for review is a cell like any other, and has both answers in place of values.
"""

from typing import Any

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import findings
from ga_conformance.reports.page import answers
from ga_conformance.reports.page.columns import NONE, Pool, steps
from ga_conformance.reports.page.items import LONGEST_NOTE, LONGEST_VALUE
from ga_conformance.support.text import clip, in_words

#: A cell has at most its old value, its new one and the right one.
_MOST_VALUES = 3
_TABLE_OF_TEXTS = "Changed text"


class _Values:
    """Gives each distinct value a number, and puts it into words only once."""

    def __init__(self) -> None:
        self.words = Pool[str]()
        self._by_repr: dict[str, int] = {}

    def _number(self, value: Any) -> int:
        if (key := repr(value)) not in self._by_repr:
            self._by_repr[key] = self.words(in_words(value, LONGEST_VALUE))
        return self._by_repr[key]

    def numbers(self, labelled: dict[str, Any]) -> list[int]:
        return [*map(self._number, labelled.values()), *[NONE] * (_MOST_VALUES - len(labelled))]


def _table_of(finding: Finding) -> str:
    return _TABLE_OF_TEXTS if finding.change.is_of_text else finding.change.place.table


def cell_data(result: Result) -> dict[str, Any]:
    item_of = {
        id(finding): number
        for number, item in enumerate(result.items)
        for finding in (*item.findings, *item.texts)
    }
    every = [*result.findings, *(text for item in result.items_and_echoes for text in item.texts)]
    values, kinds, texts = _Values(), Pool[tuple[Any, ...]](), Pool[TextChange]()
    rows, places, tables, asked = Pool[str](), Pool[str](), Pool[str](), Pool[Question]()
    row_column, kind_column, value_rows, text_column = [], [], [], []
    first_of_row: dict[int, Finding] = {}
    for finding in every:
        question, is_of_text = finding.question, finding.change.is_of_text
        item = item_of.get(id(finding), NONE)
        stated = finding if item == NONE else result.details.behind_a_flag(finding)[0]
        labelled = {} if is_of_text else findings.values(result, stated)
        note = clip(findings.note(finding), LONGEST_NOTE)
        about = stated.cell, finding.verdict, tuple(finding.defects), finding.skill
        kind_column.append(kinds((*about, item, note, tuple(labelled))))
        value_rows.append(values.numbers(labelled))
        text_column.append(texts(result.texts[question]) if question and is_of_text else NONE)
        row_column.append(row := rows(finding.row_id))
        first_of_row.setdefault(row, finding)
    return {
        "row": steps(row_column),
        "kind": kind_column,
        "value": [[own[position] for own in value_rows] for position in range(_MOST_VALUES)],
        "text": steps(text_column),
        "answer": steps(next(map(asked, finding.answers), NONE) for finding in every),
        "place": [places(findings.portable_location(finding)) for finding in every],
        "rowIds": rows.items,
        "rowLabels": list(map(findings.asked, first_of_row.values())),
        "rowTables": [tables(_table_of(finding)) for finding in first_of_row.values()],
        "totals": [row for row, finding in first_of_row.items() if _is_a_total(finding)],
        "kinds": kinds.items,
        "values": values.words.items,
        "places": places.items,
        "tables": tables.items,
        "texts": answers.packed(texts.items),
    }


def _is_a_total(finding: Finding) -> bool:
    """Whether it is in a spec's row that is no one answer's."""
    row = finding.change.place.row
    return row is not None and row.question is None
