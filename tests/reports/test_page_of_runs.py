"""The page of whole runs, driven in headless Chromium."""

import pytest

from browsing import SPILLS, said, settle
from common import BASELINE, Edited
from ga_conformance.pack_api.questions import Failure
from keeping import Speaker
from toy import CARRIES, TOY, Toy

pytestmark = [pytest.mark.slow, pytest.mark.browser]
PAGE = ("--html", "r.html")


@pytest.fixture
def page(show):
    """Opens the last run's page, which must fit a phone too."""

    def open_it(view=""):
        opened = show(view=view, width=390)
        assert opened.evaluate(SPILLS) == []
        opened.set_viewport_size({"width": 1280, "height": 900})
        settle(opened)
        assert opened.evaluate(SPILLS) == []
        return opened

    return open_it


def banner(page):
    return page.locator("header").get_attribute("class").split()[-1]


def test_a_scores_bars_are_to_scale_and_link_to_the_answers(cli, offer, page):
    offer(build=Speaker(examples=(0, 1, 5, 51, 61)))
    cli("score", "build", *PAGE, suite=TOY)
    page = page()
    bar = page.locator(".scored", has_text="double").locator(".bar")
    right, wrong = (bar.locator(f".v-{mark}") for mark in ("right", "wrong"))
    assert wrong.bounding_box()["width"] == pytest.approx(3 * right.bounding_box()["width"], 0.02)
    assert "3 wrong, 60%" in page.locator(".scored", has_text="double").inner_text()
    assert page.locator("#key dt").all_text_contents() == "right wrong refused unjudged".split()
    wrong.click()
    assert page.locator("#results .asked").all_inner_texts() == [
        "double 5",
        "double 51",
        "double 61",
    ]
    assert "twice 122" in page.inner_text("#results")
    page.get_by_role("link", name="Spoils 1 answer").click()
    assert page.locator("#results .asked").all_inner_texts() == ["double 0"]
    assert banner(page) == "no-gate"


def test_a_scores_search_finds_each_line_of_a_defects_card(cli, offer, page):
    offer(build=Speaker(examples=(0, 1, 5)))
    cli("score", "build", *PAGE, suite=TOY)
    page = page()
    asked, *others = page.locator("#defect-no-carry dd").all_inner_texts()
    for line in (*others, asked):
        page.fill("#text", "")
        page.locator("#elsewhere").wait_for(state="detached")
        page.fill("#text", line)
        page.locator("#elsewhere").get_by_role("link", name="no-carry").wait_for()
    assert page.locator("#results .asked").all_inner_texts() == ["double 5"]


def test_an_items_answers_come_before_the_totals_that_they_move(toy, page):
    toy("check", Toy(CARRIES), *PAGE)
    page = page()
    page.locator("#fixed .heading a").click()
    rows = page.locator("#results .row").all_inner_texts()
    is_total = ["toy/totals" in row for row in rows]
    assert is_total == sorted(is_total)
    assert (is_total[0], is_total[-1]) == (False, True)
    assert page.locator("#results .row").first.bounding_box()["y"] < 450


def test_a_ticket_is_shown_as_closable_only_once_it_is(toy, page):
    toy("tickets", Toy(), *PAGE)
    opened = page()
    assert ("#1 stays open" in opened.inner_text("h1"), banner(opened)) == (True, "no-gate")
    toy("tickets", Toy(CARRIES), *PAGE)
    ticket = said(page("#ticket=1"), "#ticket-1")
    assert "can be closed" in ticket
    assert "was 0 got 10" in ticket


def test_the_warning_about_other_callers_is_where_the_fix_is_accepted(cli, offer, page):
    offer(fixed=Edited("zero-delta"))
    run = cli("check", "fixed", "--only", "zero-delta", *PAGE)
    assert "FindNearby" in run.out
    assert "FindNearby" in page().inner_text("#fixed .item .warning")


def test_a_stale_baseline_is_red_with_its_entries_and_the_command(toy, write, page):
    options = (*BASELINE, "--specs", "mine.yaml")
    case = "- {{skill: double, prompt: double {}, expect: {{outcome: answered}}}}\n".format
    write("mine.yaml", f"cases:\n{case(21)}{case(22)}")
    toy("accept", Toy(), *options)
    write("mine.yaml", f"cases:\n{case(21)}")
    toy("check", Toy(), *options, *PAGE)
    page = page()
    assert ("1 stale baseline entry" in page.inner_text("h1"), banner(page)) == (True, "exit-1")
    assert "nothing asks any more" in page.inner_text("#review")
    assert "--last" in page.inner_text(".why")


def test_a_partly_failed_run_says_so_and_keeps_what_it_found(toy, page):
    toy("check", Toy(CARRIES, changes={3: Failure("it threw Boom")}), *PAGE)
    page = page()
    assert banner(page) == "exit-2"
    assert "1 question without a usable answer" in page.inner_text("h1")
    assert "it threw Boom" in page.inner_text("#broke")
    assert "no-carry" in page.inner_text("#fixed")
