"""The pytest plugin, in somebody else's repository."""

import re
import signal
import subprocess
import sys

import pytest

from common import TESTS, cmd
from ga_conformance.pytest_plugin.outcomes import name_for_skill, outcomes_of
from ga_conformance.reports.lines import WHOLE_RUN
from results import edit, finding, result, skill
from trials import Trial, posix_only, wait_until

OWN = "format: 1\ncases:\n  - {skill: delta, prompt: C to G7, expect: {l1: 3}}\n"


@pytest.fixture
def run(pytester):
    pytester.makepyfile(test_theirs="def test_theirs(): assert True")
    pytester.makefile(".yaml", mine=OWN)
    return lambda *arguments: pytester.runpytest_subprocess("-p", "no:cacheprovider", *arguments)


def test_it_does_nothing_unless_asked(run):
    run().assert_outcomes(passed=1)


@pytest.mark.slow
def test_the_gate_runs_where_the_repositorys_own_tests_cannot_be_imported(run, pytester):
    pytester.makepyfile(**{"Apps/service/tests/test_service": "import not_installed"})
    gate = ("--impl", "reference", "--specs", "mine.yaml", "--collect-only", "-q")
    assert run(*gate).ret == pytest.ExitCode.INTERRUPTED
    done = run("--ga-only", *gate)
    assert (done.ret, "test_theirs" in done.stdout.str()) == (0, False)
    done.stdout.fnmatch_lines_random(["mine.yaml::mine/*", "*::lesson-23/*", f"*::{WHOLE_RUN}"])
    assert run("--ga-only").ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.slow
def test_it_gives_way_to_a_repository_that_has_its_own_impl_option(run, pytester):
    pytester.makeconftest("def pytest_addoption(parser): parser.addoption('--impl')")
    run("--impl", "theirs").assert_outcomes(passed=1)
    run("--ga-impl", "reference", "--collect-only", "-q").stdout.fnmatch_lines(["*::lesson-23/*"])


@pytest.mark.slow
def test_a_nested_conftest_may_add_any_of_our_short_flags(run, pytester):
    flags = ["--impl", "--specs", "--baseline", "--allow-fixed", "--cold"]
    conftest = f"def pytest_addoption(parser):\n    for flag in {flags}: parser.addoption(flag)"
    pytester.makepyfile(**{"a/b/conftest": conftest, "a/b/test_deep": "def test_deep(): pass"})
    run().assert_outcomes(passed=2)
    ours = run("--impl=reference", "--cold", "--specs", "mine.yaml", "--collect-only", "-q")
    assert ours.ret == 0
    ours.stdout.fnmatch_lines_random(["*::test_deep", "mine.yaml::mine/delta/C-to-G7"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [("--impl", ""), ("--ga-impl= ",), ("--impl= ",), ("@args.txt",)]
)
def test_an_empty_implementation_is_refused(run, pytester, arguments):
    pytester.maketxtfile(args="--impl=")
    done = run(*arguments)
    assert (done.ret, "--impl is empty" in done.stderr.str()) == (pytest.ExitCode.USAGE_ERROR, True)


@pytest.mark.slow
@posix_only
def test_sigterm_leaves_no_grandchild(tmp_path):
    trial = Trial(tmp_path, "hangs")
    arguments = ("--impl", trial.name, "--specs", "spec.yaml", "-k", "hit")
    process = subprocess.Popen([sys.executable, "-m", "pytest", *arguments], cwd=tmp_path)
    wait_until(lambda: len(trial.pids) == 3)  # greeted once, asked once, and its child
    process.send_signal(signal.SIGTERM)
    assert process.wait(30) == pytest.ExitCode.INTERRUPTED
    trial.assert_no_process_is_left()


CAPO, DELTA = map(name_for_skill, ("capo", "delta"))


@pytest.mark.parametrize(
    ("made", "failing"),
    [
        (result(finding("pass")), set()),
        (result(finding("review")), {"suite/row"}),
        (result(finding("regressed", "pairs/C-G")), {DELTA}),
        (result(finding("review", "x", skill="capo")), {CAPO}),
        (result(finding("review", gating="ADVISORY"), edits=[edit(gating="ADVISORY")]), set()),
        (result(finding("skipped", "x", skill="gone")), {WHOLE_RUN}),
        (result(edits=[edit(skill="capo")]), {CAPO}),
        (result(edits=[edit(skill="NewSkill")], stale=["an entry"]), {WHOLE_RUN}),
        (result(problems=["a fault"]), {WHOLE_RUN}),
    ],
)
def test_whatever_is_red_fails_a_test(made, failing):
    outcomes = outcomes_of(made, ["suite/row", CAPO, DELTA, WHOLE_RUN])
    assert {name for name, (outcome, _) in outcomes.items() if outcome == "failed"} == failing
    assert bool(failing) == bool(made.exit_status)


def test_a_skill_that_was_not_run_does_not_pass():
    made = result(skills=[skill("delta"), skill("capo", left_out="it needs a model")])
    outcomes = outcomes_of(made, [CAPO, DELTA])
    assert outcomes == {CAPO: ("skipped", "it needs a model"), DELTA: ("passed", "")}


@pytest.mark.slow
def test_bundled_and_own_specs_run_under_xdist(run):
    result = run("--impl", "reference", "--ga-specs", "mine.yaml", "-n", "2", "-v")
    assert (result.ret, result.parseoutcomes()["passed"] > 400) == (0, True)
    result.stdout.fnmatch_lines_random(
        ["*PASSED mine.yaml::mine/delta/C-to-G7*", "*::lesson-23/deltas/Cmaj7-G7*"]
    )


@pytest.mark.slow
def test_the_rows_that_fail_are_those_that_are_red_in_check(run, cli, pytester, monkeypatch):
    fixed = "reference:fix=garbled-arrow"
    cells = cli("check", fixed, "--skill", "delta", report=True).report["cells"]
    red_rows = {cell["row"] for cell in cells if cell["red"] and cell.get("file")}
    monkeypatch.chdir(pytester.path)
    done = run("--impl", fixed, "-v", "--tb=short")
    failed = set(re.findall(r"::(.*?) (?:<- .* )?FAILED", done.stdout.str()))
    assert failed == {*red_rows, "templates/delta/clauses", "templates/delta/norms", DELTA}
    done.stdout.fnmatch_lines(
        ["fixed: lesson-23/deltas/Dm7-G7, cell interpretation; was *3-deltas.yaml:*"]
    )


@pytest.mark.slow
def test_an_edit_of_text_fails_the_test_of_its_skill(run, cli, pytester, monkeypatch):
    before, after = (cmd(TESTS / "programs/talker.py", word) for word in ("softly", "loudly"))
    assert cli("accept", before, "--baseline", pytester.path / "b.yaml").status == 0
    monkeypatch.chdir(pytester.path)
    assert run("--impl", before, "--baseline", "b.yaml", "--ga-cache", "kept").ret == 0
    done = run("--impl", after, "--baseline", "b.yaml")
    assert done.parseoutcomes()["failed"] == 1
    done.stdout.fnmatch_lines(["*_ the other answers of SongSkill _*", "now: *loudly*"])


@pytest.mark.slow
def test_the_masks_of_the_toml_apply_as_in_check(run, cli, pytester, monkeypatch):
    before, after = (cmd(TESTS / "programs/talker.py", word) for word in ("softly", "loudly"))
    monkeypatch.chdir(pytester.path)
    assert cli("accept", before, "--baseline", "b.yaml").status == 0
    pytester.makefile(".toml", **{"ga-conformance": "masks = ['softly|loudly']"})
    assert cli("check", after, "--baseline", "b.yaml").status == 0
    assert run("--impl", after, "--baseline", "b.yaml").ret == 0
    pytester.makefile(".toml", **{"ga-conformance": "masks = ['(']"})
    assert run("--impl", after, "--baseline", "b.yaml").ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.slow
def test_fail_on_comes_from_the_flag_or_else_from_the_toml(run, cli, pytester, monkeypatch):
    before, after = (cmd(TESTS / "programs/talker.py", word) for word in ("softly", "loudly"))
    monkeypatch.chdir(pytester.path)
    assert cli("accept", before, "--baseline", "b.yaml").status == 0
    gate = ("--impl", after, "--baseline", "b.yaml")
    assert run(*gate, "--fail-on", "regressed").ret == 0
    pytester.makefile(".toml", **{"ga-conformance": "fail-on = 'regressed'"})
    assert run(*gate).ret == 0
    assert run(*gate, "--fail-on", "review").ret == 1


@pytest.mark.slow
def test_an_implementation_that_cannot_start_fails_every_row(run):
    result = run("--impl", "cmd:no-such-program", "-k", "deltas")
    assert (result.ret, "passed" in result.parseoutcomes()) == (1, False)
