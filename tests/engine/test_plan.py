"""Which questions a run asks."""

from dataclasses import replace

import pytest

from common import SUITE, Edited, check
from ga_conformance.oracles.columns import questions_in
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.selection import select


@pytest.mark.slow
def test_a_cold_ga_is_spared_the_spaces_of_searches_and_they_are_named(accepted):
    def ga(**meta):
        implementation = Edited(text=lambda question, cells: str(cells.get("path")))
        implementation.greeting = replace(implementation.greeting, meta=meta)
        return implementation

    chosen = select(SUITE, skills=["path"])
    result = check(ga(cold=True), accepted(ga(), chosen=chosen), chosen)
    assert (result.exit_status, result.spaces) == (0, [])
    assert "path-spellings" in " ".join(result.limits)


@pytest.mark.slow
def test_a_plan_made_without_predicting_spaces_lacks_nothing():
    def asked_by(row):
        return [asked for e in row.expected for asked in SUITE.forecasts.asked_by(e.compute)]

    totals = 0
    for row in SUITE.rows:
        planned, reads = set(asked_by(row)), {read.asked for read in SUITE.reads_of(row)}
        assert planned <= reads, row.id
        for more in reads - planned:  # a total may go back to some answers of its space
            assert set(questions_in(more)) <= {q for one in planned for q in questions_in(one)}
        totals += any(isinstance(asked, Space) for asked in asked_by(row))
    assert totals
