"""Every regression that is accepted can be read in the baseline's YAML."""

import pytest
import yaml

from claiming import Claiming, run_on
from common import BASELINE
from keeping import ALL, MINE, Speaker
from toy import CARRIES, REFUSAL, Toy

INTENDED = ("--regressions", "--reason", "it is meant")
WRONG = {3: {"twice": 7}, 4: {"twice": 9}}


@pytest.fixture
def section(tmp_path):
    def read(skill="double"):
        return yaml.load((tmp_path / "b.yaml").read_text("utf-8"), yaml.BaseLoader)["skills"][skill]

    return read


@pytest.fixture(params=["accept", "accept --last"])
def intend(request, toy):
    """Accept an implementation's regressions, which must need their reason."""

    def accept(implementation, *options):
        assert toy("check", implementation, *options, *BASELINE).status == 1
        if request.param == "accept":
            assert toy("accept", implementation, *options, *BASELINE).status == 1
            assert toy("accept", implementation, *options, *BASELINE, *INTENDED).status == 0
        else:
            assert toy("accept", "--last").status == 1
            assert toy("accept", "--last", *INTENDED).status == 0
        assert toy("check", implementation, *options, *BASELINE).status == 0

    return accept


def summary(answers, asked, cell, was, now):
    fields = {"answers": answers, "asked": asked, "cell": cell, "was": was, "now": now}
    return {"reason": "it is meant"} | {key: str(value) for key, value in fields.items()}


def test_a_spaces_regression_has_its_reason_its_count_and_a_sample(toy, intend, section):
    toy("accept", Toy(), *BASELINE)
    intend(Toy(changes=WRONG))
    assert section()["regressions"] == [summary(2, "double 3", "twice", 6, 7)]


def test_it_is_listed_for_as_long_as_it_stands(toy, section):
    toy("accept", Toy(changes=WRONG), *BASELINE, *INTENDED)
    assert toy("accept", Toy(changes={4: WRONG[4]}, says="New."), *BASELINE, *INTENDED).status == 0
    assert section()["regressions"] == [summary(1, "double 4", "twice", 8, 9)]
    assert toy("accept", Toy(), *BASELINE).status == 0
    assert "regressions" not in section()


def test_it_outlives_an_accept_that_leaves_its_skill_unread(toy, section):
    toy("accept", Speaker(changes=WRONG), *BASELINE, *INTENDED)
    before = section()
    assert toy("check", Speaker({"low": "New."}, changes=WRONG), *BASELINE).status == 1
    assert toy("accept", "--last").status == 0
    assert section() == before and "regressions" in before


def test_a_users_own_case_has_its_question_and_both_values(toy, intend, section, write):
    write("mine.yaml", "cases:\n- {id: a, skill: double, prompt: double 22, expect: {twice: 4}}\n")
    toy("accept", Toy(), *ALL, *BASELINE)
    intend(Toy(changes={22: {"twice": 5}}), *ALL)
    assert section()["regressions"] == [summary(1, "double 22", "twice", 4, 5)]
    [change] = section()["changes"]
    assert change["cells"] == {"mine/a:twice": {"asked": "double 22", "was": "4", "now": "5"}}


def test_an_undone_fix_keeps_its_reason_until_it_is_fixed_again(toy, intend, section):
    toy("accept", Toy(CARRIES), *BASELINE)
    intend(Toy())
    assert toy("accept", Toy(says="New."), *BASELINE).status == 0
    undone = section()["defects"]["no-carry"]["undone"]
    assert undone == summary(undone["answers"], "double 5", "twice", 10, 0)
    assert int(undone["answers"]) >= len(range(5, 10))
    assert toy("accept", Toy(CARRIES), *BASELINE).status == 0
    assert section()["defects"]["no-carry"] == "fixed"


def test_so_does_an_undone_part_of_a_fix(toy, intend, section):
    toy("accept", Toy([8]), *BASELINE)
    intend(Toy())
    assert section()["defects"]["no-carry"]["undone"] == summary(1, "double 8", "twice", 16, 6)


def test_an_example_that_only_the_baseline_knew_and_that_is_now_refused(toy, intend, section):
    examples = (1, 61, 100)
    toy("accept", Toy(examples=examples), *BASELINE)
    intend(refusing := Toy(changes={100: REFUSAL}, examples=examples))
    assert toy("accept", refusing, *BASELINE).status == 0
    assert section()["regressions"] == [summary(1, "double 100", "outcome", "answered", "declined")]


def test_the_files_that_people_read_hold_no_bookkeeping(toy, write, tmp_path):
    write("mine.yaml", MINE)
    toy("accept", Speaker(changes={1: {"twice": 3}}), *ALL, *BASELINE, *INTENDED)
    files = (tmp_path / "b.answers").glob("*.txt")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()[3:]]
    assert "| Twice 1 is 3. Easy." in lines and "prompt: mine" in lines
    assert not [line for line in lines if "{" in line or "suite" in line]


def test_an_answer_without_a_text_shows_its_accepted_cells(toy, tmp_path):
    toy("accept", Toy(changes={1: {"remark": "odd"}}, says=None), *BASELINE)
    shown = (tmp_path / "b.answers/double.answers.txt").read_text("utf-8")
    assert "prompt: double 1\n= remark: odd\n" in shown


def test_routings_regression_keeps_its_reason_while_it_stands(cli, offer, section):
    run = run_on(cli)
    offer(sound=Claiming(), dangling=Claiming(dangling_hints=["skill.pges"]))
    run("accept", "sound", *BASELINE)
    assert run("accept", "dangling", *BASELINE, *INTENDED).status == 0
    assert run("accept", "dangling", *BASELINE).status == 0
    due = summary(1, "", "dangling_hints", "[]", '["skill.pges"]')
    assert section("intents")["regressions"] == [due]
    assert run("accept", "sound", *BASELINE).status == 0
    assert "regressions" not in section("intents")
