"""What production registers and sets, and what it does to a question on its way to a skill."""

import json
from pathlib import Path

import pytest

from ga_conformance.pack_api.survey import Turn
from ga_conformance.packs.routing import wiring

WITH_WORDS = ("--embedder", "ollama:words")
WIRED = {
    "skills": ["ASkill", "BSkill"],
    "unregistered": ["IdleSkill"],
    "tools": ["ATools"],
    "hooks": ["AHook"],
    "threshold": 0.6,
    "model": "big",
}
CHANGES = {
    "nothing": ({}, []),
    "a skill is left out": (
        {"skills": ["ASkill"], "unregistered": ["BSkill", "IdleSkill"]},
        [(Turn.WORSE, "GaPlugin no longer registers BSkill")],
    ),
    "a skill whose loss has an item": ({"skills": ["BSkill"]}, []),
    "a deleted skill that never ran": (
        {"skills": ["ASkill"]},
        [(Turn.WORSE, "GaPlugin no longer registers BSkill")],
    ),
    "losses share a topic": (
        {"tools": [], "hooks": []},
        [(Turn.WORSE, "GaPlugin no longer registers ATools, AHook")] * 2,
    ),
    "a new skill has an item already": ({"skills": ["ASkill", "BSkill", "CSkill"]}, []),
    "a new skill is forgotten": (
        {"unregistered": ["CSkill", "IdleSkill"]},
        [(Turn.OTHER, "GaPlugin does not register the new CSkill")],
    ),
    "an idle skill is registered": (
        {"skills": ["ASkill", "BSkill", "IdleSkill"], "unregistered": []},
        [(Turn.OTHER, "GaPlugin now registers IdleSkill")],
    ),
    "a new tool": ({"tools": ["ATools", "B"]}, [(Turn.OTHER, "GaPlugin now registers B")]),
    "the model": ({"model": None}, [(Turn.OTHER, "the routing model went from big to none")]),
}


@pytest.mark.parametrize(("change", "moves"), CHANGES.values(), ids=CHANGES)
def test_what_a_change_of_the_wiring_is(change, moves):
    found = wiring.of_wiring(WIRED, WIRED | change, is_missed={"ASkill"}.__contains__)
    assert [(move.turn, move.topic) for move in found] == moves


@pytest.mark.parametrize(("pinned", "turns"), [(["IdleSkill"], [Turn.WORSE]), (["ASkill"], [])])
def test_without_a_baseline_the_pins_skills_must_be_registered(pinned, turns):
    found = wiring.of_wiring(wiring.at_the_pin(WIRED, pinned), WIRED, lambda _: False)
    assert [move.turn for move in found] == turns


def with_settings(name, **files):
    for environment, text in files.items():
        file = "appsettings.json" if environment == "usual" else f"appsettings.{environment}.json"
        Path(name.removeprefix("ga:"), file).write_bytes(text.encode())
    return name


def setting(threshold, model="big"):
    routing = {"Routing": {"MinConfidence": threshold}, "Embedding": {"routing": {"Model": model}}}
    return json.dumps({"AI": routing})


def titles(run):
    return [line.partition("] ")[2] for line in run.out.splitlines() if line.startswith("[")]


@pytest.mark.bridge
@pytest.mark.slow
class TestOnTheStandIn:
    def test_each_edit_is_one_item_with_no_model(self, gate, build):
        lost = "regressed: GaPlugin no longer registers"
        adapter = "review: the adapter (OrchestratorSkillIntent)"
        edits = [
            ({"left out": "PegsSkill"}, f"{lost} PegsSkill"),
            ({"no intent": "LyricsSkill"}, f"{lost} LyricsSkill"),
            ({"left out": "RhymeTools PromptSanitizationHook"}, f"{lost} RhymeTools, Prompt"),
            ({"dropped by the sanitiser": "[~♭]"}, "review: the sanitiser"),
            ({"dropped on the way in": "(?<=^.{4000}).+"}, f"{adapter} gives every skill other"),
            ({"dropped on the way back": "°"}, f"{adapter} hands back"),
            ({"drops data": "yes"}, f"{adapter} hands back"),
        ]
        assert gate("accept", build()).status == 0
        for edit, title in edits:
            run = gate("check", build(wiring=edit))
            assert (run.status, [one[: len(title)] for one in titles(run)]) == (1, [title])

    def test_a_registration_that_is_written_out_counts(self, gate, build):
        gate("accept", build())
        assert gate("check", build(wiring={"written out": "PegsSkill"})).status == 0

    def test_a_lost_registration_is_accepted_only_with_a_reason(self, gate, build):
        gate("accept", build())
        without = build(wiring={"left out": "PegsSkill"})
        assert gate("accept", without).status == 1
        assert gate("accept", without, "--regressions", "--reason", "retired").status == 0
        assert gate("check", without).status == 0

    def test_settings_are_read_as_dotnet_reads_them(self, gate, build):
        gate("accept", with_settings(build(), usual=setting(0.6)))
        untidy = (
            '\ufeff{ // tuned\r\n "ai": {"ROUTING": {"minconfidence": "0.60",},},\r\n'
            ' /* by hand */ "AI:Embedding:Routing:Model": "big" }'
        )
        same = with_settings(build(), usual=untidy, Development=setting(0.1))
        assert gate("check", same).status == 0
        other = with_settings(build(), usual=setting(0.6), Production=setting(0.9, "small"))
        assert sorted(titles(gate("check", other))) == [
            "review: the routing model went from big to small",
            "review: the routing threshold went from 0.6 to 0.9",
        ]

    @pytest.mark.parametrize(
        ("text", "named"), [("{", "appsettings.json"), (setting("high"), "MinConfidence")]
    )
    def test_settings_that_would_stop_the_chatbot_are_an_error(self, gate, build, text, named):
        run = gate("check", with_settings(build(), usual=text), baseline=())
        assert (run.status != 0, named in run.words) == (True, True), run.words

    def test_a_build_without_a_plugin_says_so_and_is_red_if_the_wiring_was_held(self, gate, build):
        partial = build("NO_PLUGIN")
        gate("accept", partial)
        run = gate("check", partial)
        assert (run.status, "wiring (this build has no GaPlugin" in run.words) == (0, True)
        gate("accept", build())
        run = gate("check", partial)
        assert (run.status, titles(run)) == (1, ["regressed: the wiring is gone"])
        assert ("GaChatbot.Api's Release" in run.words, "--renamed" in run.words) == (True, False)

    @pytest.fixture
    def expecting(self, cli, write, ollama):
        def run(name, *rows, flags=()):
            cases = [
                {"id": str(n), "skill": "chat", "prompt": prompt, "expect": cells}
                for n, (prompt, cells) in enumerate(rows)
            ]
            specs = write("mine.yaml", json.dumps({"cases": cases}))
            run = cli("check", name, "--specs", specs, *WITH_WORDS, *flags)
            assert run.status == 0, run.words

        return run

    def test_chat_takes_productions_way(self, expecting, build):
        edits = {
            "left out": "StringsSkill PromptSanitizationHook",
            "dropped on the way in": "stiff ",
            "dropped on the way back": " says",
        }
        expecting(
            build(wiring=edits),
            ("replace rusty wires", {"intent": None}),
            ("oil stiff gears, rude", {"contains": "PegsSkill: oil gears, rude"}),
        )

    def test_a_judged_skills_cells_are_read_from_what_the_adapter_hands_back(
        self, expecting, build
    ):
        question = "distance from C to G7 with data"
        described = {"GrothendieckDeltaSkill": "distance from with data"}
        expecting(build(wiring=described), (question, {"l1": 7}))
        expecting(build(wiring=described | {"drops data": "yes"}), (question, {"l1": 3}))

    def test_an_adapter_may_ask_the_skill_for_more_and_then_not_call_it(self, expecting, build):
        expecting(
            build(wiring={"asks first": "yes"}, PegsSkill={"handles": "oil"}),
            ("oil stiff gears", {"contains": "PegsSkill says"}),
            ("my tuning pegs slip", {"outcome": "declined", "contains": "Not mine."}),
        )

    def test_the_threshold_is_the_builds_unless_it_is_given(self, expecting, build):
        strict, question = with_settings(build(), usual=setting(0.95)), "oil the stiff gears"
        expecting(strict, (question, {"intent": None}))
        expecting(strict, (question, {"intent": "skill.pegs"}), flags=("--threshold", "0.5"))
