"""`ga-conformance.toml`."""

import pytest

from common import BASELINE
from toy import CARRIES, Toy

NAME = "ga-conformance.toml"
USUAL = 'implementation = "old"\nbaseline = "b.yaml"\n'


@pytest.fixture(autouse=True)
def builds(offer):
    offer(old=Toy(), new=Toy(CARRIES))


def test_it_gives_the_defaults_and_says_so(toy, write, tmp_path):
    write(NAME, USUAL)
    assert toy("accept").status == 0
    run = toy("check")
    said = f"Using {NAME} for the implementation and baseline."
    assert (run.status, run.out.split(":")[0], run.err.strip()) == (0, "GREEN old", said)
    assert said in run.report["notices"]
    assert "Twice 2 is 4." in toy("ask", "double", "double 2").out


def test_flags_outrank_it(toy, write):
    write(NAME, USUAL)
    toy("accept")
    run = toy("check", "new")
    assert (run.status, run.err.strip()) == (1, f"Using {NAME} for the baseline.")
    assert toy("accept", "new", "--baseline", "other.yaml").err == ""
    assert toy("check", "new", "--baseline", "other.yaml").status == 0
    assert "accept needs an implementation" in toy("accept", *BASELINE, "--no-config").err


def test_it_is_found_up_to_the_repositorys_root_and_its_paths_are_from_there(
    toy, write, tmp_path, monkeypatch
):
    write(NAME, USUAL)
    monkeypatch.chdir(write("src/deep/file", "").parent)
    assert toy("accept").status == 2
    write(".git/HEAD", "")
    assert toy("accept").status == 0
    assert (tmp_path / "b.yaml").is_file()


@pytest.mark.parametrize(("line", "asked"), [("", 15), ("bundled = false", 1)])
def test_its_specs_run_with_the_bundled_ones(toy, write, line, asked):
    write("mine.yaml", "cases:\n- {skill: double, prompt: double 33, expect: {twice: 66}}\n")
    write(NAME, f'specs = "mine.yaml"\n{line}\n')
    run = toy("check", "old")
    assert (run.status, f"({asked} question" in run.words) == (1, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('baselin = "b.yaml"', "did you mean 'baseline'"),
        ("baseline = b.yaml", "not valid TOML"),
        ('implementation = "ga:C:\\Users"', "'single'"),
        ('cache = "c:\\temp"', "use 'single' quotes"),
        ("specs = [1]", "'specs' must be some text in quotes, or a list"),
        ('threshold = "0.5"', "'threshold' must be a number"),
        ("[check]\nbaseline = 'b.yaml'", "key 'check'"),
    ],
)
def test_a_slip_in_it_is_named(toy, write, content, cause):
    write(NAME, content)
    run = toy("accept", "old", *BASELINE)
    assert (run.status, run.err.startswith(f"error: {NAME}: ")) == (2, True)
    assert cause in run.err


def test_no_report_overwrites_it_and_a_score_needs_no_baseline_yet(toy, write):
    file = write(NAME, USUAL)
    assert "would overwrite the file of defaults" in toy("score", "--json", NAME).words
    assert (toy("score").status, file.read_text()) == (0, USUAL)
