"""Every cell of every answer is judged, whether or not a spec names it."""

from common import cells_with, check
from toy import CARRIES, Toy


def test_a_fault_in_one_cell_of_one_answer_is_found_without_a_baseline():
    [wrong] = cells_with(check(Toy(changes={3: {"sum": "3 + 4"}})), "regressed")
    assert str(wrong.change.place) == "double: double 3:sum"


def test_beside_a_users_rows_only_a_proved_fault_counts(toy, write):
    write("s.yaml", "cases:\n- {skill: double, prompt: double 7, expect: {outcome: answered}}\n")
    assert toy("check", Toy(CARRIES), "--specs", "s.yaml").status == 0
    assert toy("check", Toy(changes={7: {"remark": "neat"}}), "--specs", "s.yaml").status == 0
    assert toy("check", Toy(changes={7: {"twice": 9}}), "--specs", "s.yaml").status == 1
