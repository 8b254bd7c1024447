"""The pytest plugin, in somebody else's repository."""

import pytest

OWN = "format: 1\ncases:\n  - {skill: delta, prompt: C to G7, expect: {l1: 3}}\n"


@pytest.fixture
def run(pytester):
    pytester.makepyfile(test_theirs="def test_theirs(): assert True")
    pytester.makefile(".yaml", mine=OWN)
    return lambda *arguments: pytester.runpytest_subprocess("-p", "no:cacheprovider", *arguments)


def test_it_does_nothing_unless_asked(run):
    run().assert_outcomes(passed=1)


def test_it_gives_way_to_a_repository_that_has_its_own_impl_option(run, pytester):
    pytester.makeconftest("def pytest_addoption(parser): parser.addoption('--impl')")
    run("--impl", "theirs").assert_outcomes(passed=1)
    assert run("--ga-impl", "reference").parseoutcomes()["passed"] > 400


def test_bundled_and_own_specs_run_under_xdist(run):
    result = run("--impl", "reference", "--ga-specs", "mine.yaml", "-n", "2", "-v")
    assert (result.ret, result.parseoutcomes()["passed"] > 400) == (0, True)
    result.stdout.fnmatch_lines_random(
        ["*PASSED mine.yaml::mine/delta/C-to-G7*", "*::lesson-23/deltas/Cmaj7-G7*"]
    )


def test_the_verdicts_are_those_of_check(run, cli, pytester, monkeypatch):
    fixed = "reference:fix=garbled-arrow"
    red_rows = {
        cell["row"] for cell in cli("check", fixed, report=True).report["cells"] if cell["red"]
    }
    assert cli("accept", fixed, "--baseline", pytester.path / "b.yaml").status == 0
    monkeypatch.chdir(pytester.path)
    result = run("--impl", fixed)
    assert result.parseoutcomes()["failed"] == len(red_rows)
    result.stdout.fnmatch_lines(
        ["fixed: lesson-23/deltas/Dm7-G7, column interpretation; expected *3-deltas.yaml:*"]
    )
    assert run("--impl", fixed, "--baseline", "b.yaml").ret == 0
    assert run("--impl", "reference", "--baseline", "b.yaml").parseoutcomes()["failed"] >= len(
        red_rows
    )


def test_an_implementation_that_cannot_start_fails_every_row(run):
    result = run("--impl", "cmd:no-such-program", "-k", "deltas")
    assert (result.ret, "passed" in result.parseoutcomes()) == (1, False)
