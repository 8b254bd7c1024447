"""Routing through the command, on the stand-in's own router."""

import json

import jsonschema
import pytest

from common import ROOT
from ollama_mock import usual_reply
from routed import EVALUATION, WORDS

pytestmark = [pytest.mark.bridge, pytest.mark.slow]
WITH_WORDS = ("--embedder", "ollama:words")
WITH_MINILM = ("--embedder", "hf:Xenova/all-MiniLM-L6-v2", "--threshold", "0.55")
LURE = "which strings should I buy today then"


def with_example(name, example):
    return {name: {"examples": [*WORDS[name]["examples"], example]}}


def red_verdicts(run):
    return {v for v in ("regressed", "review", "fixed", "error") if run.report["counts"][v]}


def routes(run):
    moved = (cell for cell in run.report["cells"] if cell["red"] and cell["column"] == "intent")
    return {cell["asked"]: (cell["verdict"], cell["expected"], cell["actual"]) for cell in moved}


EDITS = {
    "a mistyped hint": ({"hints": {"skill.pges": "nut"}}, "regressed", "new: skill.pges"),
    "a new hint": ({"hints": {"skill.lyrics": "tuning"}}, "review", "hints: +skill.lyrics"),
    "a hint that no prompt meets": ({"hints": {"skill.lyrics": "zither"}}, "review", "zither"),
    "a description": (
        {"PegsSkill": {"description": "knobs"}},
        "review",
        "description and examples of PegsSkill",
    ),
    "a name": ({"StringsSkill": {"name": "Wires"}}, "review", "intent: skill.wires"),
    "CanHandle": (
        {"PegsSkill": {"handles": "sad"}},
        "review",
        "CanHandle now takes questions of LyricsSkill (3)",
    ),
    "a skill that cannot run": (with_example("LyricsSkill", "hum"), "review", "example: hum"),
    "a copied example": (
        with_example("PegsSkill", "Replace rusty wires"),
        "regressed",
        "PegsSkill and StringsSkill: replace rusty wires",
    ),
}


@pytest.mark.parametrize(("edits", "verdict", "shown"), EDITS.values(), ids=EDITS)
def test_an_edit_is_red_with_no_model(gate, build, edits, verdict, shown):
    assert gate("accept", build()).status == 0
    run = gate("check", build(**edits))
    assert (run.status, red_verdicts(run) - {"review"}) == (1, {verdict} - {"review"})
    assert shown in run.words


def test_a_new_skill_is_red_until_it_is_accepted(gate, build):
    gate("accept", build())
    run = gate("check", grown := build("NEW_SKILL"))
    assert (run.status, red_verdicts(run)) == (1, {"review"})
    assert "GreedySkill now says that it can" in run.words
    assert [gate(command, grown).status for command in ("accept", "check")] == [0, 0]


@pytest.mark.parametrize(
    "embedder",
    [WITH_WORDS, pytest.param(WITH_MINILM, marks=pytest.mark.router)],
    ids=lambda e: e[1],
)
def test_an_example_that_takes_another_skills_question_is_named(gate, build, ollama, embedder):
    sound, luring = build(), build(**with_example("LyricsSkill", LURE))
    assert [gate(command, sound, *embedder).status for command in ("accept", "check")] == [0, 0]
    run = gate("check", luring, *embedder)
    question = "which strings should I buy today"
    assert routes(run)[question] == ("regressed", "skill.strings", "skill.lyrics")
    assert f"skill.lyrics, by '{LURE}'" in run.words
    assert gate("accept", luring, *embedder).status == 1


def test_a_route_that_is_mended_is_fixed_until_it_is_accepted(gate, build, ollama):
    gate("accept", sound := build(), *WITH_WORDS)
    mended = build(hints={"skill.lyrics": "chorus about"})
    question = "a chorus about rain"
    assert routes(gate("check", mended, *WITH_WORDS)) == {question: ("fixed", None, "skill.lyrics")}
    assert [gate(command, mended, *WITH_WORDS).status for command in ("accept", "check")] == [0, 0]
    assert routes(gate("check", sound, *WITH_WORDS))[question][0] == "regressed"


def test_a_deleted_example_is_still_asked(gate, build, ollama):
    gate("accept", build(), *WITH_WORDS)
    run = gate(
        "check", build(StringsSkill={"examples": ["which strings should I buy"]}), *WITH_WORDS
    )
    assert routes(run)["replace rusty wires"] == ("regressed", "skill.strings", None)


def test_the_wide_set_is_routed_only_by_accept_and_after_an_edit(gate, cli, build, ollama):
    question = "compare Bb7 and Bbm7 by harmonic cost"
    gate("accept", sound := build(), *WITH_WORDS)
    ollama.asked.clear()
    run = gate("check", sound, *WITH_WORDS, "--all")
    assert (run.status, "are routed by `accept`" in run.words) == (0, True)
    assert ("/api/embed", question) not in ollama.asked
    luring = build(**with_example("LyricsSkill", f"{question} now"))
    assert routes(gate("check", luring, *WITH_WORDS))[question][2] == "skill.lyrics"
    run = cli("diff", sound, luring, "--skill", "route", *WITH_WORDS, report=True)
    assert question in {cell["asked"] for cell in run.report["cells"]}


def test_two_builds_are_diffed(cli, build, ollama):
    sides = build(), build(**with_example("LyricsSkill", LURE))
    run = cli("diff", *sides, "--skill", "chat", *WITH_WORDS, report=True)
    moved = [(c["verdict"], c["a"], c["b"]) for c in run.report["cells"] if c["column"] == "intent"]
    assert (run.status, moved) == (1, [("unexplained", "skill.strings", "skill.lyrics")])


def test_routes_hold_for_one_embedder_and_outlive_a_run_without_it(gate, build, ollama):
    gate("accept", sound := build(), *WITH_WORDS)
    for other in (("--embedder", "ollama:other"), (*WITH_WORDS, "--threshold", "0.9")):
        run = gate("check", sound, *other)
        assert (red_verdicts(run), "another embedder or threshold" in run.words) == (
            {"review"},
            True,
        )
    run = gate("check", sound)
    assert (run.status, "Not run: route and chat (it needs --embedder)" in run.words) == (0, True)
    assert "Not compared without --embedder" in gate("check", sound, "--all").words
    assert gate("accept", sound).status == 0
    assert routes(gate("check", build(**with_example("LyricsSkill", LURE)), *WITH_WORDS))


def test_the_report_counts_unseen_prompts_and_those_then_refused(gate, build, ollama):
    run = gate("check", build(), *WITH_WORDS, baseline=())
    jsonschema.validate(run.report, json.loads((ROOT / "specs/report.schema.json").read_bytes()))
    [overview] = run.report["overviews"]
    scores, taken, refused = (table["rows"] for table in overview["tables"])
    assert scores[:2] == [["routing-eval-prompts.json", 4, 5, 3, 4], ["prompts.yaml", 1, 1, 1, 1]]
    assert ["skill.lyrics", "no intent", 1, "a chorus about rain"] in taken
    assert refused == [["routing-eval-prompts.json", "my banjo tuning pegs slip", "skill.pegs"]]
    assert ("/api/embed", "never asked") not in ollama.asked
    assert "not run: algebra (this build has no KeywordAlgebraPromptClassifier)" in run.words


def test_a_bug_report_becomes_a_test_without_naming_the_skill(cli, write, build, ollama):
    expected = [
        ("route", "oil st~iff ge~ars", {"intent": "skill.pegs", "via": "router"}),
        ("route", "oil stiff gears, rude", {"intent": None, "via": "sanitiser"}),
        ("route", "oil stiff gears grip", {"intent": "voicing", "via": "voicing-guard"}),
        ("route", "note down: oil stiff gears grip", {"via": "router"}),
        ("route", "weather forecast", {"intent": None, "via": "router"}),
        ("chat", "oil st~iff gears", {"contains": "PegsSkill says: oil stiff gears"}),
        ("chat", "oil stiff banjo gears", {"intent": "skill.pegs", "outcome": "declined"}),
        ("chat", "write some sad words", {"intent": "skill.lyrics", "outcome": None}),
    ]
    cases = [
        {"id": str(n), "skill": skill, "prompt": prompt, "expect": cells}
        for n, (skill, prompt, cells) in enumerate(expected)
    ]
    mine = (build(), "--specs", write("mine.yaml", json.dumps({"cases": cases})))
    run = cli("check", *mine, *WITH_WORDS, report=True)
    assert (run.status, run.report["counts"]["pass"]) == (0, 14), run.words
    run = cli("check", *mine)
    assert (run.status != 0, "--embedder" in run.words) == (True, True)


def test_a_server_that_fails_midway_is_no_route_to_nowhere(gate, build, ollama):
    gate("accept", sound := build(), *WITH_WORDS)
    ollama.reply = lambda text, model: (500, "full") if "rain" in text else usual_reply(text, model)
    run = gate("check", sound, *WITH_WORDS)
    assert (run.status, "answered 500" in run.words, "misrouted" in run.words) == (2, True, False)


def test_labelled_prompts_that_cannot_be_read_are_named(gate, build, ollama, write):
    sound = build()
    write(f"ga0/{EVALUATION}", '{"prompts": [{"prompt": "hi"}]}')
    run = gate("check", sound, *WITH_WORDS, baseline=())
    assert (run.status, "'expectedIntentId' is missing" in run.words) == (2, True)


def test_a_build_without_a_router_is_named(cli, standin, ollama):
    run = cli("ask", f"ga:{standin}", "route", "hello", *WITH_WORDS)
    assert (run.status, "needs GA's SemanticIntentRouter" in run.words) == (2, True)


@pytest.mark.browser
def test_the_page_shows_which_skills_take_each_others_questions(
    gate, build, ollama, browser, tmp_path
):
    luring = build(**with_example("LyricsSkill", LURE))
    gate("check", luring, *WITH_WORDS, "--html", "r.html", baseline=())
    page = browser.new_page()
    page.goto((tmp_path / "r.html").as_uri())
    table = page.locator(".card", has_text="Which skills take each other's questions")
    row = table.locator("tr", has_text="which strings should I buy today")
    assert row.locator("td").all_inner_texts()[:2] == ["skill.strings", "skill.lyrics"]
