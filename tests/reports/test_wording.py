"""What the reports say of a result: never more than the run looked at."""

import json
import re
from itertools import pairwise
from pathlib import Path

import jsonschema
import pytest
from ga_conformance.reports.items import items_of
from markdown_it import MarkdownIt

from common import HOSTILE, ROOT
from ga_conformance.commands.results.tickets import State, Witness
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import markdown
from ga_conformance.suite.model import SideEffect
from results import (
    as_json,
    as_markdown,
    defect,
    edit,
    finding,
    item,
    printed,
    result,
    skill,
    ticket,
)

SCHEMA = json.loads((ROOT / "specs/report.schema.json").read_bytes())
FIXED = {"slip": {"delta": State.FIXED}}
C_TO_G = Question("delta", "from C to G")
OUR_FOLD = r"(<details><summary>1 limit of this run</summary>|</details>)\n"
BASELINE = Path("ga-baseline.yaml")


def words(text):
    return " ".join(text.split())


def everywhere(made):
    """The terminal's and the Markdown report's words, less the latter's markup."""
    return words(printed(made)), words(re.sub(r"[`\\]", "", as_markdown(made)))


@pytest.mark.parametrize(
    ("made", "line"),
    [
        (result(), "GREEN build: nothing moved"),
        (
            result(finding("fixed", "r", "slip"), states=FIXED, skills=[skill("delta")]),
            "RED build: slip is fixed; nothing else moved",
        ),
        (
            result(finding("fixed", "r", "slip"), states=FIXED, edits=[edit(answers=11)]),
            "RED build: slip is fixed; 11 answers of CapoSkill to review",
        ),
        (
            result(edits=[edit(new="a", answers=2), edit(new="b", answers=3)]),
            "RED build: 3 answers of CapoSkill to review",
        ),
        (
            result(finding("review", question=C_TO_G), edits=[edit(skill="CapoSkill.examples")]),
            "RED build: 2 answers of delta and CapoSkill to review",
        ),
        (result(finding("fixed")), "RED build: 1 cell fixed; nothing else moved"),
        (
            result(finding("pass", is_equally_right=True, note="as right", question=C_TO_G)),
            "GREEN build: 1 answer changed and still right; nothing else moved",
        ),
        (result(stale=["gone"] * 33), "RED build: 33 stale baseline entries"),
        (
            result(*(finding(v, gating="NEWER") for v in ("regressed", "review", "error"))),
            "GREEN build: 3 cells newer than the baseline differ, but do not gate yet",
        ),
        (
            result(skills=[skill("A", "not kept")]),
            "GREEN build: nothing moved; text not compared",
        ),
        (
            result(skills=[skill("A", "not kept")], baseline=BASELINE),
            "GREEN build: nothing moved; text not compared, run accept to keep it",
        ),
        (
            result(skills=[skill("A"), skill("B", "varies")], baseline=BASELINE),
            "GREEN build: nothing moved; text not compared for B",
        ),
        (
            result(
                finding("unexplained", gating="ACCEPTED", note="accepted: meant"), command="diff"
            ),
            "GREEN old vs new: differences in 1 cell, 1 unexplained; "
            "1 cell accepted in the baseline",
        ),
        (
            result(finding("explained", gating="ACCEPTED"), command="diff"),
            "GREEN old vs new: differences in 1 cell, all between equally right answers",
        ),
        (
            result(finding("explained", "r", "slip"), finding("review"), command="diff"),
            "RED old vs new: differences in 2 cells, 1 explained; 1 cell of delta to review",
        ),
        (
            result(command="diff", edits=[edit(answers=2)], edits_gate=False),
            "GREEN old vs new: 0 differences in cells; text differs in 2 answers of CapoSkill",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_line(made, line):
    size = f"{10 * len(made.skills)} questions asked" if made.skills else "cells compared"
    assert re.fullmatch(rf"{re.escape(line)} \(.*{size}\)", printed(made).splitlines()[0])
    jsonschema.validate(as_json(made), SCHEMA)


def test_standing_limits_take_one_line_and_an_unusual_gap_its_own():
    skills = [
        skill("A"),
        skill("B", "not kept"),
        skill("C", "varies"),
        skill("D", "not given", left_out="it needs a model", questions=0),
        skill("E", "not given", left_out="it failed to load", questions=0, is_missed=True),
    ]
    made = result(skills=skills, baseline=BASELINE, limits=["One space was not recorded."])
    gaps = [
        "Not run: E (it failed to load).",
        "Text not compared for C: it varies from run to run.",
    ]
    limits = [
        "Not run: D (it needs a model).",
        "Text not compared for B: the baseline holds none. Run accept to keep it.",
        "One space was not recorded.",
    ]
    in_short = "Asked 3 skills; 1 skill not run; 2 other limits (--all lists them)."
    assert printed(made).strip().splitlines()[1:] == [*gaps, in_short]
    for whole in (printed(made, show_all=True), as_markdown(made)):
        assert all(sentence in whole for sentence in gaps + limits)
    assert as_json(made)["not_looked_at"] == gaps + limits


def test_long_lists_are_cut_with_a_count_unless_all_is_asked_for():
    made = result(
        *(finding("regressed", topic=f"topic {n}") for n in range(500)),
        stale=[f"stale {n}" for n in range(500)],
        notices=[f"notice {n}" for n in range(500)],
        gaps=[f"unseen {n}" for n in range(500)],
        edits=[edit(old=f"word{n}") for n in range(500)],
    )
    short, whole = printed(made), printed(made, show_all=True)
    for last in ("topic 499", "stale 499", "notice 499", "unseen 499", "word499"):
        assert last in whole
        assert last not in short
    for rest in ("490 more", "more causes", "497 more"):
        assert rest in short
    assert len(as_markdown(made)) < 65_000
    assert re.search(r"And [\d,]+ more causes", as_markdown(made))
    edits = as_json(made)["edits"]
    assert (len(edits), sum(len(found["examples"]) for found in edits)) == (500, 100)


def test_an_edit_is_plain_without_colour():
    made = result(edits=[edit("[-1, 0]", "{+1}", stands_out=True), edit(answers=36_864)])
    assert printed(made).split("\n\n")[1].splitlines() == [
        "[1] review, stands out: an edit in 1 answer of CapoSkill",
        "  old  Put it at [-1, 0] two.",
        "                 ^^^^^^^",
        "  new  Put it at {+1} two.",
        "                 ^^^^",
        "  Answers like it changed in another way.",
        "  in   CapoSkill: song 0 in [-1, 0]",
    ]
    page = MarkdownIt("commonmark").enable("strikethrough").render(as_markdown(made))
    assert "old: <code>Put it at</code> <s><code>fret</code></s> <code>two.</code>" in page
    assert "new: <code>Put it at</code> <strong><code>position</code></strong>" in page
    assert all("an edit in 36,864 answers of CapoSkill" in text for text in everywhere(made))


def test_carets_stay_under_a_change_that_wraps():
    lines = printed(result(edits=[edit(new="long " * 25 + "end")])).splitlines()
    marked = [
        "".join(letter for letter, mark in zip(above, line, strict=False) if mark == "^")
        for above, line in pairwise(lines)
        if "^" in line
    ]
    assert "".join(marked) == "fret" + "long " * 25 + "end"
    assert max(map(len, lines[1:])) <= 80


def test_an_edit_keeps_its_lines_and_shows_a_changed_line_break():
    assert printed(result(edits=[edit(" ", "\n")])).split("\n\n")[1].splitlines()[1:6] == [
        "  old  Put it at   two.",
        "                 ^",
        "  new  Put it at \\n",
        "                 ^^",
        "        two.",
    ]


def test_a_diff_says_what_makes_text_red_and_why_explained_is_red():
    quiet = result(command="diff", edits=[edit()], edits_gate=False)
    assert all("--text makes them red" in text for text in everywhere(quiet))
    explained = result(finding("explained", "r", "slip"), command="diff")
    assert all("--allow-fixed" in text for text in everywhere(explained))


def test_a_single_question_is_a_better_example_than_a_total():
    asked = Question("delta", "from C to G")
    total, single = (finding("regressed", row, question=asked) for row in ("totals", str(asked)))
    assert items_of(result(total, single))[0].examples(2) == [single]
    assert all("for delta: from C to G" in text for text in everywhere(result(total)))


def test_a_defects_title_comes_from_the_result():
    made = result(finding("fixed", "r", "#900"), defects={"#900": defect("#900")})
    assert [group.about for group in items_of(made)] == ["The title of #900"]


@pytest.mark.parametrize("text", HOSTILE)
def test_users_text_stays_text_in_edits_skills_and_tickets(text):
    own = item("fixed", Witness(text, text, text, 1, 2), defect(text), vouched=text)
    fields = {
        "edits": [edit(text, text[::-1] + text, skill=text)],
        "skills": [skill(text, "varies"), skill("A", left_out=text)],
        "gaps": [text],
        "tickets": [ticket(900, own, obstacles=(text,), url="", title=text)],
    }
    for made in (result(**fields), result(command="tickets", **fields)):
        assert not re.search(r"[\x00-\x09\x0b-\x1f\u202e\u200b]|##\[|(?m:^\s*::)", printed(made))
        blocks = MarkdownIt("commonmark").enable("table").parse(as_markdown(made))
        tokens = [token for block in blocks for token in block.children or [block]]
        markup = [t for t in tokens if t.type.startswith(("html", "image", "fence", "link"))]
        assert all(re.fullmatch(OUR_FOLD, token.content) for token in markup)
        prose = " ".join(token.content for token in tokens if token.type == "text")
        assert not re.search("script|@maintainer|rich|::error", prose)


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
    assert "#1 was not looked at 1 defect A title #2 stays open 0 of 2 fixed, 1 not seen" in text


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
