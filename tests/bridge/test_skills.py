"""Which of a build's skills run, what they are given, and what comes back."""

import json
import shutil
import subprocess
import sys

import pytest

from common import SUITE
from ga_conformance.bridge.processors import own_processor
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.pack_api.questions import UNREAD, Answer, Failure, Question
from ga_conformance.support.text import digest_of
from standin_build import asked, variant

pytestmark = pytest.mark.bridge


@pytest.fixture
def copy(standin, tmp_path):
    return shutil.copytree(standin, tmp_path / "bin")


def test_a_skill_with_an_unknown_need_is_left_out_and_not_constructed_at_the_start(copy):
    ga, _ = asked(copy)
    unsupplied = "it needs {}, which the bridge does not supply".format
    left_out = ga.greeting.meta["left_out"]
    assert left_out["ChattySkill"] == left_out["SelfServingSkill"] == unsupplied("IChatClient")
    assert left_out["DiarySkill"] == unsupplied("Diary")
    assert left_out["BrokenSkill"] == "it failed to load: InvalidOperationException: out of order"
    assert not left_out.keys() & ga.greeting.skills.keys()
    assert not list(copy.glob("*.mark"))


def test_any_skill_answers_by_class_name_with_its_whole_response(standin):
    ga, [answer, refusal, no_examples, examples, covered] = asked(
        standin,
        ("EchoSkill", "é \x1f\0 𝄞"),
        ("EchoSkill", "no"),
        ("EchoSkill.examples",),
        ("GrothendieckDeltaSkill.examples",),
        ("GrothendieckDeltaSkill", "C G7"),
    )
    assert ga.shows("EchoSkill") == ("outcome", "confidence", "can_handle")
    assert answer == (
        {"outcome": "answered", "confidence": 0.7, "can_handle": True},
        "é \x1f\0 𝄞 x2 True",
        ("", "two\nlines"),
        ("é \x1f\0 𝄞",),
        None,
        ("outcome",),
    )
    assert refusal.cells == {"outcome": "declined", "confidence": 0.1, "can_handle": False}
    assert no_examples.cells == {"prompts": []}
    assert examples.cells == {"prompts": ["GrothendieckDeltaSkill on C or G7"]}
    assert covered.cells == {"outcome": "answered", "confidence": 1, "can_handle": False}


def test_data_is_plain_json_or_else_the_name_of_its_type(standin):
    _, answers = asked(standin, *(("EchoSkill", p) for p in ("rich", "loop", "sulk", "task")))
    rich = {
        "Counts": {"1": [], "2": [3, 1]},
        "Json": {"a": [True], "b": None},
        "Mood": "Bright",
        "Odd": "nan",
        "Pair": {"Item1": 1, "Item2": "a"},
        "Price": 1.5,
        "Tags": ["a", "b", "c", "d"],
        "Weight": 0.06,
    }
    assert [answer.data for answer in answers] == [rich, "Loop", "Sulk", "anonymous type"]


def test_cells_come_from_data_first_and_unreadable_text_is_no_failure(standin):
    _, [answer, babble] = asked(standin, ("delta", "C G7 with data"), ("delta", "babble"))
    assert (answer.cells["l1"], answer.cells["l2"]) == (7, "1.732")
    assert answer.cells["misstatements"][-1] == "the text gives l1 as 3, but Data.L1 is 7"
    assert (babble.raw, babble.cells["outcome"]) == ("Lorem ipsum.", "answered")
    assert babble.cells["l1"] is babble.cells["notes"] is UNREAD


def test_a_skill_finds_a_file_beside_the_assemblies(copy):
    (copy / "modes.txt").write_text("Dorian")
    _, [answer] = asked(copy, ("FileSkill", "modes.txt"))
    assert answer.raw == "Dorian"


@pytest.mark.slow
def test_a_skill_in_another_of_gas_assemblies_is_found(standin):
    _, [answer] = asked(variant(standin, "GaApi"), ("ComfortSkill", "anything"))
    assert answer.raw == "ComfortSkill"


@pytest.mark.slow
def test_a_build_that_lacks_a_class_answers_for_the_others(standin):
    lacking = variant(standin, "GA.Business.ML", "LACKING")
    ga, [delta, token] = asked(lacking, ("delta", "C G7"), ("path.token", "Dm and more"))
    assert ga.greeting.meta["left_out"]["IcvNeighborsSkill"] == "this build has no such class"
    assert "DefaultRoutingHintProvider" in ga.greeting.meta["left_out"]
    assert not {"neighbors", "neighbors.examples", "hints"} & ga.greeting.skills.keys()
    assert (delta.cells["l1"], token.cells["notes"]) == (3, [[2, 5, 9]])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("dll", "lost", "kept"),
    [
        ("Unrelated.dll", "WidgetSkill", ("delta", "C G7")),
        ("GA.Domain.Services.dll", "GrothendieckDeltaSkill", ("hints", "skill.a")),
        ("GA.Domain.Core.dll", "GrothendieckService", ("EchoSkill", "hello")),
    ],
)
def test_a_missing_dll_costs_only_what_needs_it(copy, dll, lost, kept):
    (copy / dll).unlink()
    ga, [answer] = asked(copy, kept)
    assert f"{dll} is missing" in ga.greeting.meta["left_out"][lost]
    assert not isinstance(answer, Failure)


def test_a_later_ga_marks_refusals_and_changes_its_private_method(standin):
    ga, [refusal, token, no_token] = asked(
        variant(standin, "GA.Business.ML", "LATER"),
        ("GrothendieckDeltaSkill", "hello"),
        ("path.token", "Dm"),
        ("path.token", "H"),
    )
    assert (refusal.cells["outcome"], refusal.cells["confidence"]) == ("declined", 0.9)
    assert (token.cells["notes"], no_token.cells["notes"]) == ([[2, 5, 9]], [])
    assert ("notes" in ga.shows("delta"), ga.shows("delta.token")) == (False, ())
    assert "GrothendieckDeltaSkill has no TryBuildPcSet" in " ".join(ga.notices)


@pytest.mark.slow
def test_a_renamed_class_is_asked_as_the_skill_that_it_was(cli, standin):
    def ask(pair):
        return cli("ask", f"ga:{standin}", "capo", "hello", "--renamed", pair)

    run = ask("EchoSkill=capo")
    assert (run.status, "hello x2" in run.out, "fret (cannot be read)" in run.words) == (0, 1, 1)
    assert "EchoSkill is asked as CapoSkill" in run.err
    for pair, cause in {
        "EchoSkill": "NEW=OLD",
        "EchoSkill=cpo": "did you mean 'capo'?",
        "EkhoSkill=capo": "did you mean 'EchoSkill'?",
        "EchoSkill=delta": "still has GrothendieckDeltaSkill",
    }.items():
        run = ask(pair)
        assert (run.status, cause in run.err) == (2, True), pair


def test_a_text_that_is_known_is_not_read_again(standin):
    class Known:
        def digest_of(self, question):
            return digest_of(texts[0])

        def answer(self, question, stated):
            return Answer({"known": True, **stated})

    questions = [Question("delta", "C G7"), Question("delta", "Dm G7")]
    with open_implementation(SUITE, f"ga:{standin}", Options(jobs=1)) as ga:
        read = list(ga.ask(questions))
        texts = [answer.text for answer in read]
        same, other = ga.ask_knowing(questions, Known())
    assert same.cells == {"known": True, "confidence": 1, "can_handle": False}
    assert other == read[1]


def native_library(folder, pitch):
    compiler = shutil.which("cc") or shutil.which("gcc")
    if compiler is None:
        pytest.skip("no C compiler")
    name = {"win32": "tuner.dll", "darwin": "libtuner.dylib"}.get(sys.platform, "libtuner.so")
    folder.mkdir(parents=True, exist_ok=True)
    source = f"int concert_pitch(void) {{ return {pitch}; }}".encode()
    command = [compiler, "-shared", "-fPIC", "-xc", "-", "-o", folder / name]
    subprocess.run(command, input=source, check=True)
    return name


SYSTEM = {"win32": "win", "darwin": "osx"}.get(sys.platform, "linux")
RUNTIME = f"{SYSTEM}-{own_processor()}"


@pytest.mark.slow
def test_a_native_library_is_found_under_runtimes_despite_a_damaged_deps_json(copy):
    native_library(copy / "runtimes" / "other-x64" / "native", 415)
    _, [failure] = asked(copy, ("NativeSkill", ""))
    assert "DllNotFoundException" in failure.cause
    native_library(copy / "runtimes" / RUNTIME / "native", 440)
    (copy / "GA.Business.ML.deps.json").write_text("{")
    ga, [answer] = asked(copy, ("NativeSkill", ""))
    assert answer.raw == "440 Hz"
    assert "cannot read GA.Business.ML.deps.json" in " ".join(ga.notices)


def test_deps_json_says_where_native_and_managed_libraries_are(copy):
    native_library(copy / "runtimes" / RUNTIME / "native", 440)
    native = f"elsewhere/{native_library(copy / 'elsewhere', 432)}"
    (copy / "Unrelated.dll").rename(copy / "elsewhere/Unrelated.dll")
    assets = {
        native: {"rid": RUNTIME, "assetType": "native"},
        "elsewhere/Unrelated.dll": {"rid": SYSTEM, "assetType": "runtime"},
    }
    target = ".NETCoreApp,Version=v10.0"
    deps = {
        "runtimeTarget": {"name": target},
        "targets": {target: {"Tuner/1.0.0": {"runtimeTargets": assets}}},
        "libraries": {"Tuner/1.0.0": {"type": "package", "serviceable": False, "sha512": ""}},
    }
    (copy / "GA.Business.ML.deps.json").write_text(json.dumps(deps))
    _, answers = asked(copy, ("NativeSkill", ""), ("WidgetSkill", ""))
    assert [answer.raw for answer in answers] == ["432 Hz", "widget"]
