"""What `accept` takes, and that `check` and `diff` read it alike."""

import pytest

from common import BASELINE, red
from toy import CARRIES, Toy

INTENDED = ("--regressions", "--reason", "it is meant")
TEENS = ("--over", "teens")


@pytest.fixture
def statuses(toy, write):
    """Of `check`, and of `diff` against the pin in each of its ways and in both orders."""
    asked = {"a space's": 7, "a row's": 51, "an example": 61}
    ways = {"specs": (), "a space": ("--over", "digits")}
    for name, number in asked.items():
        ways[name] = ("--prompts", write(f"{number}.txt", f"double {number}\n"))

    def run(implementation, *options):
        found = {"check": toy("check", implementation, *options).status}
        for name, way in ways.items():
            found[name] = toy("diff", Toy(), implementation, *way, *options).status
        return found

    return run


@pytest.mark.parametrize("says", ["Easy.", None], ids=["with text", "without"])
@pytest.mark.slow
def test_after_a_partial_fix_the_whole_fix_is_red_in_every_command(toy, statuses, says):
    part, whole = Toy([5, 6], says=says), Toy(CARRIES, says=says)
    assert toy("accept", part, *BASELINE).status == 0
    assert set(statuses(part, *BASELINE).values()) == {0}
    found = statuses(whole, *BASELINE)
    assert found == dict.fromkeys(found, 1)
    assert {verdict for verdict, _ in red(toy("check", whole, *BASELINE))} == {"fixed"}
    assert set(statuses(whole, *BASELINE, "--allow-fixed").values()) == {0}
    assert toy("accept", whole, *BASELINE).status == 0
    assert set(statuses(whole, *BASELINE).values()) == {0}


def test_a_partial_fix_that_slides_back_is_named_by_its_cell(toy):
    assert toy("accept", Toy([5, 6, 7]), *BASELINE).status == 0
    run = toy("check", Toy([5, 6]), *BASELINE, "--allow-fixed")
    assert (run.status, red(run)) == (1, [("regressed", "double 7")])


def test_a_change_is_excused_beyond_check_only_by_accepting_that_space(toy):
    def diff(implementation):
        return toy("diff", Toy(), implementation, *TEENS, *BASELINE)

    neat = Toy(changes={None: {"remark": "neat"}})
    assert toy("accept", neat, *BASELINE).status == toy("check", neat, *BASELINE).status == 0
    assert len(red(diff(neat))) == 7
    assert toy("accept", neat, *TEENS, *BASELINE).status == 0
    assert diff(neat).status == toy("check", neat, *BASELINE).status == 0
    odd = Toy(changes={None: {"remark": "neat"}, 15: {"remark": "odd"}})
    assert red(diff(odd)) == [("review", "double 15")]


def test_a_plain_accept_keeps_what_was_accepted_of_such_a_space(toy):
    neat = Toy(changes={None: {"remark": "neat"}})
    assert toy("accept", neat, *TEENS, *BASELINE).status == 0
    assert toy("accept", neat, *BASELINE).status == 0
    assert toy("diff", Toy(), neat, *TEENS, *BASELINE).status == 0


def test_a_fault_in_such_a_space_needs_a_reason(toy):
    wrong = Toy(changes={15: {"twice": 31}})
    assert toy("accept", wrong, *BASELINE).status == 0
    assert toy("accept", wrong, *TEENS, *BASELINE).status == 1
    assert red(toy("diff", Toy(), wrong, *TEENS, *BASELINE)) == [("unexplained", "double 15")]
    assert toy("accept", wrong, *TEENS, *BASELINE, *INTENDED).status == 0
    assert toy("diff", Toy(), wrong, *TEENS, *BASELINE).status == 0


def test_a_whole_fix_needs_no_accept_of_such_a_space(toy):
    assert toy("accept", Toy(CARRIES), *BASELINE).status == 0
    assert toy("diff", Toy(), Toy(CARRIES), *TEENS, *BASELINE).status == 0


def test_an_unknown_space_is_refused(toy, tmp_path):
    run = toy("accept", Toy(), "--over", "tens", *BASELINE)
    assert (run.status, "teens" in run.err, list(tmp_path.iterdir())) == (2, True, [])
