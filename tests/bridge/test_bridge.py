"""The bridge through real pythonnet and .NET, on the stand-in under standin/."""

import re
import shutil
import subprocess
import sys

import pytest

from common import SUITE
from ga_conformance.bridge import runtime
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.pack_api.questions import Question
from standin_build import dotnet_compiler, variant

needs_dotnet = pytest.mark.bridge
SPEC = """\
format: 1
cases:
  - skill: delta
    prompt: please compare C and G7
    expect:
      {outcome: answered, confidence: 1, can_handle: true, chords: [C, G7], l1: 3, l2: 1.732,
       cost: 1.80, notes: [[0, 4, 7], [2, 5, 7, 11]], delta: [0, 1, 1, 0, 0, 1]}
  - {skill: delta, prompt: hello, expect: {outcome: declined, chords: null}}
  - {skill: path, prompt: C or Am, expect: {path: [[0, 4, 7], [0, 4, 9]], moves_said: 1}}
  - {skill: neighbors, prompt: C, expect: {neighbors: [[0, 3], [0, 4]], costs: [1.20, 1.20]}}
  - skill: hints
    prompt: skill.b skill.a
    expect: {intents: [skill.a, skill.b], boosts: [0.06, 0.06]}
  - {skill: path.examples, expect: {prompts: [IcvShortestPathSkill on C or G7]}}
  - {skill: path.token, prompt: Dm, expect: {notes: [[2, 5, 9]]}}
  - {skill: path.token, prompt: H, expect: {notes: []}}
  - {skill: set-vector, sets: [[0, 3, 6, 9]], expect: {vectors: [[0, 0, 4, 0, 0, 2]]}}
  - {skill: set-delta, sets: [[], [0, 1]], expect: {delta: [1, 0, 0, 0, 0, 0], l1: 1}}
  - {skill: set-path, sets: [[0, 4, 8], [1, 5, 9]], expect: {path: [[0, 4, 8], [1, 5, 9]]}}
  - {skill: set-nearby, sets: [[1, 4, 7, 10]], radius: 0,
     expect: {nearby: [[1, 4, 7, 10], [0, 3, 6, 9], [2, 5, 8, 11]]}}
"""
LONG_SEARCHES = [Question("path", "C or G7"), Question("path", "Am or D7")]


@pytest.fixture
def check(cli, write):
    write("spec.yaml", SPEC)
    return lambda folder, *more: cli(
        "check", f"ga:{folder}", "--specs", "spec.yaml", *more, report=True
    )


@pytest.fixture
def copy(standin, tmp_path):
    return shutil.copytree(standin, tmp_path / "bin")


def searched(folder, **options):
    with open_implementation(SUITE, f"ga:{folder}", Options(**options)) as ga:
        answers = list(ga.ask(LONG_SEARCHES))
    scans, threads = map(int, re.search(r"scans=(\d+) threads=(\d+)", answers[-1].raw).groups())
    return [answer.cells for answer in answers], scans, threads, " ".join(ga.notices)


@needs_dotnet
@pytest.mark.parametrize("options", [(), ("--cold",), ("--jobs", "1")])
def test_every_skill_is_called_and_read(check, standin, options):
    run = check(standin, "--all", *options)
    assert (run.status, run.report["compared"]) == (0, 25)
    assert "assemblies built 20" in run.words
    assert len(run.report["implementations"][0]["meta"]["assemblies"]["GA.Business.ML.dll"]) == 64
    assert ("shortcut was used" in run.words) == ("--cold" not in options)


@pytest.mark.slow
@needs_dotnet
@pytest.mark.parametrize("culture", ["fr_FR.UTF-8", "de_DE.UTF-8"])
def test_crlf_and_culture_change_no_cell(check, standin, monkeypatch, culture):
    for name, value in {"LANG": culture, "LC_ALL": culture, "STANDIN_CRLF": "1"}.items():
        monkeypatch.setenv(name, value)
    assert check(standin).status == 0


@pytest.mark.slow
@needs_dotnet
def test_extensions_may_be_in_the_folder_or_the_shared_framework(
    check, copy, tmp_path, monkeypatch
):
    root = runtime.find_dotnet()
    logging = (
        runtime.framework_folder(root, "Microsoft.AspNetCore.App")
        / "Microsoft.Extensions.Logging.Abstractions.dll"
    )
    for part in ("host", "shared/Microsoft.NETCore.App"):
        shutil.copytree(root / part, tmp_path / "bare" / part)
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path / "bare"))
    monkeypatch.delenv("DOTNET_ROOT_X64", raising=False)
    with open_implementation(SUITE, f"ga:{copy}", Options()) as ga:
        why = ga.greeting.meta["left_out"]["GrothendieckDeltaSkill"]
    assert "Microsoft.Extensions.Logging.Abstractions.dll is missing" in why
    assert "class library's own bin folder" in why
    shutil.copy(logging, copy)
    assert check(copy).status == 0


@needs_dotnet
def test_a_dll_that_every_skill_needs_is_named_when_missing(check, copy):
    (copy / "GuitarAlchemist.Registry.dll").unlink()
    run = check(copy)
    assert (run.status, len(run.err.splitlines())) == (2, 1)
    assert "GuitarAlchemist.Registry.dll is missing" in run.err
    assert "GaChatbot.Api" in run.err


@pytest.mark.slow
@needs_dotnet
def test_the_shortcut_scans_each_set_about_once_on_several_threads(standin):
    cold_cells, cold_scans, _, _ = searched(standin, cold=True, jobs=1)
    cells, scans, _, _ = searched(standin, jobs=1)
    assert (cells, scans, cold_scans > 300) == (cold_cells, 168, True)
    cells, scans, threads, notices = searched(standin, jobs=3)
    assert (cells, scans < 200, threads >= 3, "strayed" in notices) == (
        cold_cells,
        True,
        True,
        False,
    )


@pytest.mark.slow
@needs_dotnet
@pytest.mark.parametrize(("cold", "searches"), [(False, 2), (True, 3)])
def test_only_a_search_with_the_same_sets_is_reused(standin, cold, searches):
    questions = [Question("path", prompt) for prompt in ("C or G", "G or C", "now C or G")]
    with open_implementation(SUITE, f"ga:{standin}", Options(cold=cold, jobs=1)) as ga:
        first, back, again = ga.ask(questions)
    assert first.cells["path"] == back.cells["path"][::-1] == again.cells["path"]
    assert f"searches={searches}" in again.raw


@pytest.mark.slow
@needs_dotnet
def test_a_search_asked_by_class_name_takes_the_shortcut_too(standin):
    with open_implementation(SUITE, f"ga:{standin}", Options(jobs=3)) as ga:
        [answer] = ga.ask([Question("IcvShortestPathSkill", "C or G7")])
    scans, threads = map(int, re.search(r"scans=(\d+) threads=(\d+)", answer.raw).groups())
    assert (scans < 200, threads > 1) == (True, True)


@pytest.mark.slow
@needs_dotnet
def test_a_ga_without_the_cache_still_answers(standin, tmp_path):
    cells, _, _, notices = searched(variant(standin, "GA.Domain.Services", "NO_CACHE"))
    assert (cells, "lacks the cache" in notices) == (searched(standin)[0], True)


@pytest.mark.slow
@needs_dotnet
def test_a_search_that_strays_still_answers(standin, monkeypatch):
    monkeypatch.setenv("STANDIN_ANY_SIZE", "1")
    cells, _, _, notices = searched(standin, jobs=2)
    assert (cells, "strayed" in notices) == (searched(standin, cold=True, jobs=1)[0], True)


@pytest.mark.slow
@needs_dotnet
def test_a_fault_that_the_helper_threads_cause_is_not_held_against_ga(standin, monkeypatch):
    monkeypatch.setenv("STANDIN_CLASH", "1")
    cells, _, threads, _ = searched(standin, jobs=3)
    assert (cells, threads > 1) == (searched(standin, jobs=1)[0], True)


@needs_dotnet
def test_a_search_that_fails_by_itself_is_still_an_error(cli, standin):
    run = cli("ask", f"ga:{standin}", "path", "throw", "--jobs", "2")
    assert (run.status, "thrown on request" in run.words) == (2, True)


@pytest.mark.slow
@needs_dotnet
@pytest.mark.parametrize(
    ("prompt", "shown"),
    [
        ("throw", "InvalidOperationException: thrown on request"),
        ("hang", "timed out"),
    ],
)
def test_a_bad_answer_is_an_error_that_shows_why(cli, standin, prompt, shown):
    run = cli("ask", f"ga:{standin}", "delta", prompt, "--timeout", "15")
    assert (run.status, shown in run.words) == (2, True)


@pytest.mark.slow
@needs_dotnet
def test_two_builds_can_be_diffed_directly_or_through_a_recording(cli, write, standin, copy):
    write("p.txt", "C or G7\nAm\n")
    for name, folder in (("a.xz", standin), ("b.xz", copy)):
        assert cli("record", f"ga:{folder}", "-o", name, "--prompts", "p.txt").status == 0
    assert (copy.parent / "a.xz").read_bytes() == (copy.parent / "b.xz").read_bytes()
    for first in (f"ga:{standin}", "recording:a.xz"):
        assert cli("diff", first, f"ga:{copy}", "--prompts", "p.txt").status == 0


@pytest.mark.slow
@needs_dotnet
def test_dotnet_is_found_on_the_path(check, standin, monkeypatch):
    monkeypatch.setenv("PATH", str(dotnet_compiler()[0].parent))
    monkeypatch.delenv("DOTNET_ROOT", raising=False)
    assert check(standin).status == 0


def test_a_missing_extra_says_what_to_install(write):
    folder = write("GA.Business.ML.dll", b"").parent
    without = (
        "import sys, runpy; sys.modules['pythonnet'] = None; "
        "runpy.run_module('ga_conformance.bridge', run_name='__main__')"
    )
    done = subprocess.run(
        [sys.executable, "-c", without, folder, "1"], capture_output=True, text=True
    )
    assert (done.returncode, "[bridge]" in done.stdout) == (2, True)
