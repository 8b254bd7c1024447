"""What the reports say of a result: never more than the run looked at, and in plain words."""

import re
from itertools import pairwise
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt

from common import BASELINE, HOSTILE
from ga_conformance.commands.results.tickets import Witness
from ga_conformance.engine.answers import Timing
from ga_conformance.pack_api.questions import Question
from results import (
    SCHEMA,
    as_json,
    as_markdown,
    defect,
    edit,
    everywhere,
    finding,
    item,
    printed,
    result,
    skill,
    ticket,
    words,
)
from toy import CARRIES, REFUSAL, ZERO, Toy

FIXED = {"slip": {"delta": "fixed"}}
C_TO_G = Question("delta", "from C to G")
OUR_FOLD = r"(<details><summary>About this run</summary>|</details>)\n"
KEPT = Path("ga-baseline.yaml")
#: Readers did not understand these.
JARGON = re.compile(
    r"obstacle|\bnoted\b|not seen|answers of claims|theory checks|known way|\bcolumn\b"
    r"|\bexplained\b|kinds? of skipped|stands out",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    ("made", "line"),
    [
        (result(), "GREEN build: nothing moved"),
        (
            result(finding("fixed"), states=FIXED, skills=[skill("delta")]),
            "RED build: slip is fixed; nothing else moved",
        ),
        (
            result(finding("fixed"), states=FIXED, edits=[edit(answers=11)]),
            "RED build: slip is fixed; 11 answers of CapoSkill to review",
        ),
        (
            result(edits=[edit(answers=2), edit("a", "b", answers=3)]),
            "RED build: 5 answers of CapoSkill to review",
        ),
        (
            result(finding("review", question=C_TO_G), edits=[edit()]),
            "RED build: 2 answers of delta and CapoSkill to review",
        ),
        (result(finding("fixed")), "RED build: slip is partly fixed; nothing else moved"),
        (result(stale=["gone"] * 33), "RED build: 33 stale baseline entries"),
        (
            result(*(finding(v, f"row/{v}", gating="NEW") for v in ("regressed", "review"))),
            "GREEN build: 2 answers that the baseline never asked will gate after the next accept",
        ),
        (
            result(skills=[skill("A", "not kept")]),
            "GREEN build: nothing moved; text not compared",
        ),
        (
            result(skills=[skill("A", "not kept")], baseline=KEPT),
            "GREEN build: nothing moved; text not compared, run accept to keep it",
        ),
        (
            result(skills=[skill("A"), skill("B", "varies")], baseline=KEPT),
            "GREEN build: nothing moved; text not compared for B",
        ),
        (
            result(finding("unexplained", gating="ACCEPTED"), command="diff"),
            "GREEN old vs new: differences in 1 answer, all accepted in the baseline",
        ),
        (
            result(finding("explained", "r"), finding("review"), command="diff"),
            "RED old vs new: differences in 2 answers; 1 answer of delta to review",
        ),
        (
            result(command="diff", edits=[edit(answers=2, gating="ALLOWED")]),
            "GREEN old vs new: 0 differences in cells; text differs in 2 answers of CapoSkill",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_line(made, line):
    size = f"{10 * len(made.skills)} questions asked" if made.skills else "cells compared"
    assert re.fullmatch(rf"{re.escape(line)} \(.*{size}\)", printed(made).splitlines()[0])
    jsonschema.validate(as_json(made), SCHEMA)


def test_a_change_between_right_answers_is_green_and_is_told(toy):
    build = Toy(changes={2: {"sum": "2 x 2"}})
    assert "1 answer changed and still right; nothing else moved" in toy("check", build).out
    run = toy("diff", Toy(), build)
    assert (run.status, "all between equally right answers" in run.out) == (0, True)


def test_a_green_diff_does_not_deny_the_differences_that_were_accepted(toy):
    toy("accept", Toy(CARRIES), *BASELINE)
    run = toy("diff", Toy(), Toy(CARRIES), *BASELINE)
    assert (run.status, "all accepted in the baseline" in run.out) == (0, True)
    assert "0 differences" not in run.out


def test_an_unusual_gap_is_a_warning_and_a_standing_limit_is_behind_all():
    skills = [
        skill("A"),
        skill("B", "not kept"),
        skill("C", "varies"),
        skill("D", "not given", left_out="it needs a model", questions=0),
        skill("E", "not given", left_out="it failed to load", questions=0, is_missed=True),
    ]
    made = result(skills=skills, baseline=KEPT, limits=["One space was not recorded."])
    gaps = ["Not run: E (it failed to load).", "Text not compared for C: it varies between runs."]
    limits = [
        "Not run: D (it needs a model).",
        "Text not compared for B: the baseline holds none. Run accept to keep it.",
        "One space was not recorded.",
    ]
    assert printed(made).splitlines()[1:] == gaps
    for whole in (printed(made, show_all=True), as_markdown(made)):
        assert all(sentence in whole for sentence in gaps + limits)
    assert as_json(made)["not_looked_at"] == gaps + limits


@pytest.mark.parametrize("warnings", range(6))
def test_green_is_three_lines_at_most(warnings):
    made = result(
        skills=[skill("A")],
        warnings=[f"Warning {number}." for number in range(warnings)],
        notices=["A notice."] if warnings else [],
        footnotes=["The cache was used."],
        slowest=[Timing(9.0, "build", C_TO_G)],
    )
    short, whole = printed(made), printed(made, show_all=True)
    assert len(short.splitlines()) <= 3
    assert (f"and {warnings} more warnings" in short) == (warnings > 1)
    for footer in ("The cache was used.", "Slow: 9.0 s"):
        assert (footer in short, footer in whole) == (False, True)


def test_no_command_uses_the_words_that_readers_did_not_understand(toy, tmp_path):
    mixed = Toy([*CARRIES, *ZERO], {2: {"twice": 5}, 3: {"remark": "odd"}, 4: REFUSAL}, "Hard.")
    runs = [toy("accept", Toy(), *BASELINE)]
    for build in (mixed, Toy([5]), Toy(CARRIES), Toy(hides=["sum"])):
        runs += [toy(command, build, *BASELINE) for command in ("check", "tickets", "skills")]
        runs += [toy("diff", Toy(), build), toy("score", build)]
        runs.append(toy("check", build, *BASELINE, "--all", "--markdown", "r.md"))
        assert not JARGON.findall((tmp_path / "r.md").read_text("utf-8"))
    runs.append(toy("accept", mixed, *BASELINE, "--regressions", "--reason", "meant"))
    assert not [word for run in runs for word in JARGON.findall(run.words)]


def test_long_lists_are_cut_with_a_count_unless_all_is_asked_for():
    made = result(
        *(finding("regressed", f"row/{n}", cell=f"cell {n}") for n in range(1000)),
        stale=[f"stale {n}" for n in range(500)],
        notices=[f"notice {n}" for n in range(500)],
        warnings=[f"unseen {n}" for n in range(500)],
        edits=[edit(skill=f"Skill{n}") for n in range(120)],
    )
    short, whole = printed(made), printed(made, show_all=True)
    for last in ("row/999", "stale 499", "notice 499", "unseen 499"):
        assert (last in short, last in whole) == (False, True)
    for rest in ("488 more", "497 more", "--all shows the answers of these too"):
        assert rest in short
    assert len(as_markdown(made)) < 65_000
    assert re.search(r"And [\d,]+ more items", as_markdown(made))
    edits = as_json(made)["edits"]
    assert (len(edits), sum(len(one["examples"]) for one in edits)) == (120, 100)


def test_an_edit_is_plain_without_colour():
    made = result(edits=[edit(answers=1_200)])
    assert printed(made).split("\n\n")[1].splitlines() == [
        "[1] review: the text of CapoSkill changed (1,200 answers)",
        "    asked  song 0 in fret",
        "    was    Put it at fret two.",
        "                     ^^^^",
        "    now    Put it at position two.",
        "                     ^^^^^^^^",
    ]
    page = MarkdownIt("commonmark").enable("strikethrough").render(as_markdown(made))
    assert "was: <code>Put it at</code> <s><code>fret</code></s> <code>two.</code>" in page
    assert "now: <code>Put it at</code> <strong><code>position</code></strong>" in page


def test_carets_stay_under_a_change_that_wraps():
    added = "a" * 60 + "-" + "b" * 30
    lines = printed(result(edits=[edit(new=added)])).splitlines()
    marked = [
        "".join(letter for letter, mark in zip(above, line, strict=False) if mark == "^")
        for above, line in pairwise(lines)
        if "^" in line
    ]
    assert "".join(marked) == "fret" + added
    assert max(map(len, lines[1:])) <= 80


def test_an_edit_that_splits_a_line_shows_both_parts():
    lines = printed(result(edits=[edit(new="the top.\nThen at fret")])).splitlines()
    shown = words(" ".join(line for line in lines if "^" not in line))
    assert "was Put it at fret two. now Put it at the top. Then at fret two." in shown


def test_what_does_not_gate_is_not_passed_over_in_silence():
    new = result(finding("regressed", None, question=C_TO_G, gating="NEW"))
    assert "until the next accept: 1 answer of delta, such as 'from C to G'." in printed(new)
    advisory = result(edits=[edit(gating="ADVISORY")])
    assert all("With --fail-on regressed, only" in text for text in everywhere(advisory))


def test_a_diff_says_what_makes_text_red_and_why_a_fix_is_red():
    quiet = result(command="diff", edits=[edit(gating="ALLOWED")])
    assert all("--text makes them red" in text for text in everywhere(quiet))
    fixed = result(finding("explained"), command="diff")
    assert all("--allow-fixed" in text for text in everywhere(fixed))


def test_a_defects_title_comes_from_the_result():
    made = result(finding("fixed", "r", "#900"), defects={"#900": defect("#900")})
    assert all("The title of #900" in text for text in everywhere(made))


@pytest.mark.parametrize("text", HOSTILE)
def test_users_text_stays_text_in_edits_skills_and_tickets(text):
    own = item("fixed", Witness(text, text, text, 1, 2), defect(text), vouched=text)
    fields = {
        "edits": [edit(text, text[::-1] + text, skill=text)],
        "skills": [skill(text, "varies"), skill("A", left_out=text)],
        "warnings": [text],
        "stale": [text],
        "tickets": [ticket(900, own, obstacles=(text,), url="", title=text)],
    }
    wrong = finding("regressed", text, cell=text, was=text, now=[text], skill=text)
    for made in (result(wrong, **fields), result(wrong, command="tickets", **fields)):
        assert not re.search(r"[\x00-\x09\x0b-\x1f\u202e\u200b]|##\[|(?m:^\s*::)", printed(made))
        blocks = MarkdownIt("commonmark").enable("table").parse(as_markdown(made))
        tokens = [token for block in blocks for token in block.children or [block]]
        markup = [t for t in tokens if t.type.startswith(("html", "image", "fence", "link"))]
        assert all(re.fullmatch(OUR_FOLD, token.content) for token in markup)
        prose = " ".join(token.content for token in tokens if token.type == "text")
        assert not re.search("script|@maintainer|rich|::error", prose)
