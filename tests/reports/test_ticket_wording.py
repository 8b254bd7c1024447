"""What the reports say of a ticket."""

import jsonschema
import pytest

from ga_conformance.commands.results.tickets import Witness
from ga_conformance.reports import markdown
from ga_conformance.suite.model import SideEffect
from results import SCHEMA, as_json, defect, everywhere, item, printed, result, ticket, words


def test_many_tickets_are_counted_and_get_a_line_each():
    statuses = [
        ticket(700, item("fixed")),
        *(ticket(701 + n, title="long " * 30) for n in range(9)),
    ]
    statuses.append(ticket(None))
    lines = printed(result(command="tickets", tickets=statuses)).splitlines()
    assert lines[0] == "TICKETS build: 1 of 10 tickets can be closed (#700) (100 cells compared)"
    assert [line.split()[0] for line in lines[2:12]] == [f"#{700 + n}" for n in range(10)]
    assert max(map(len, lines[1:])) <= 80
    single = printed(result(command="tickets", tickets=statuses[1:2]))
    assert single.startswith("TICKETS build: #701 stays open (")
    assert "#700" not in single


def test_a_ticket_whose_skills_were_not_run_is_not_said_to_stay_open():
    statuses = [
        ticket(1, item("unknown")),
        *(ticket(n, item(), item("unknown")) for n in (2, 3, 4)),
    ]
    text = words(printed(result(command="tickets", tickets=statuses)))
    assert text.startswith("TICKETS build: 0 of 4 tickets can be closed; 1 not looked at (")
    assert "#1 was not looked at 1 defect A title #2 stays open 0 of 2 fixed, 1 not tested" in text


def said_of(*statuses):
    made = result(command="tickets", tickets=list(statuses))
    jsonschema.validate(as_json(made), SCHEMA)
    comment = markdown.comment(made, made.tickets).replace("`", "").replace("\\", "")
    return [text.replace(";", "").lower() for text in (*everywhere(made), words(comment))]


def test_a_ticket_names_its_obstacles_and_whose_word_it_rests_on():
    for text in said_of(
        ticket(1, item("fixed"), obstacles=("12 cells of delta regressed.",)),
        ticket(2, item("fixed", vouched="I read all of them")),
    ):
        assert "#1 stays open" in text
        assert "in the way: 12 cells of delta regressed." in text
        assert "#2 can be closed on the maintainer's word" in text
        assert "not proved: i read all of them" in text


def test_a_closable_ticket_names_what_else_it_is_about():
    status = ticket(1, item("fixed"))
    for text in said_of(status._replace(ticket=status.ticket._replace(unseen="another tool"))):
        assert "#1 can be closed, as far as we can see" in text
        assert "not looked at: another tool" in text


@pytest.mark.parametrize(
    ("state", "witness", "expected"),
    [
        ("fixed", Witness("q", "c", got=0, should_be=0, was=1), "was 1 got 0"),
        ("fixed", Witness("q", "c", got=None, should_be=None, was=1), "was 1 got nothing"),
        ("present", Witness("q", "c", got=None, should_be=3, was=None), "got nothing should be 3"),
        ("changed", Witness("q", "c", got=2, should_be=0, was=1), "was 1 got 2 should be 0"),
    ],
)
def test_a_witness_shows_the_old_value_beside_the_new(state, witness, expected):
    for text in said_of(ticket(1, item(state, witness))):
        assert expected in text
        assert ("should be" in text) == ("should be" in expected)
        assert "null" not in text


@pytest.mark.parametrize(
    ("got", "expected"), [(23, "23 now, 0 after the fix"), (0, "23 before the fix, 0 now")]
)
def test_the_warning_about_other_callers_outlives_the_fix(got, expected):
    warned = defect(side_effect=SideEffect("Another tool lists nothing.", "apart", ()))
    effects = [Witness("near C", "apart", got, should_be=0, was=23)]
    for text in said_of(ticket(1, item(of=warned, side_effects=effects))):
        assert "another tool lists nothing." in text
        assert f"near c: {expected}" in text


def test_a_defect_in_two_places_says_why():
    split = defect(skills=("neighbors", "delta", "path"), tickets={798: ("neighbors",)})
    for text in said_of(
        ticket(798, item(of=split, skills=["neighbors"])),
        ticket(None, item(of=split, skills=["delta", "path"])),
    ):
        assert "covers it only in neighbors no ticket does in delta and path" in text
        assert "also under #798, which covers it only in neighbors" in text
