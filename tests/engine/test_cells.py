"""Every cell of every answer is judged, whether or not a spec names it."""

from common import SUITE, Edited, cells_with, check
from edits import on
from ga_conformance.suite.selection import select


def test_a_fault_in_one_cell_of_one_pair_is_found_without_a_baseline():
    def edit(question, cells):
        is_target = question.prompt == "harmonic distance from G#m6 to A#sus2"
        return cells | {"notes": cells["notes"][::-1]} if is_target else None

    [wrong] = cells_with(
        check(Edited(edit=edit), chosen=select(SUITE, skills=["delta"])), "regressed"
    )
    assert wrong.id == "delta: harmonic distance from G#m6 to A#sus2:notes"


def test_beside_a_users_rows_only_a_proved_fault_counts(cli, offer, write):
    write("s.yaml", "cases:\n- {skill: delta, prompt: C to G, expect: {outcome: answered}}\n")
    offer(wrong=Edited(edit=on("delta", l1=lambda cells: 9)))
    assert cli("check", "reference:fixed", "--specs", "s.yaml").status == 0
    assert cli("check", "wrong", "--specs", "s.yaml").status == 1
