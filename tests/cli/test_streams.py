"""Exit status 1 means red, whatever happens to the output or inside the program."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from common import COMMAND
from ga_conformance.cli import main
from trials import SPEC, posix_only

CHECK = ("check", "reference", "--specs", "spec.yaml", "--json", "report.json")


@pytest.fixture
def run(tmp_path, write):
    def run_command(*arguments, spec=SPEC, **streams):
        write("spec.yaml", spec)
        streams = {"stderr": subprocess.PIPE, "text": True, **streams}
        return subprocess.run([*COMMAND, *arguments], cwd=tmp_path, **streams)

    return run_command


@pytest.fixture
def pipe_without_reader():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("spec", "status"), [(SPEC, 0), (SPEC.replace("[[1,", "[[9,"), 1)], ids=["green", "red"]
)
@pytest.mark.slow
def test_a_reader_that_leaves_changes_no_verdict(run, tmp_path, pipe_without_reader, spec, status):
    done = run(*CHECK, spec=spec, stdout=pipe_without_reader)
    assert (done.returncode, "rror" in done.stderr) == (status, False)
    assert json.loads((tmp_path / "report.json").read_bytes())["exit_status"] == status


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["--help"], 0),
        pytest.param(["tables"], 0, marks=pytest.mark.slow),
        (["check", "nonsense"], 2),
    ],
)
@pytest.mark.slow
def test_nor_does_losing_both_streams(run, pipe_without_reader, arguments, status):
    done = run(*arguments, stdout=pipe_without_reader, stderr=pipe_without_reader)
    assert done.returncode == status


@pytest.mark.platforms("linux")
@pytest.mark.parametrize("arguments", [CHECK, ("--version",)], ids=["check", "version"])
@pytest.mark.slow
def test_full_standard_output_is_an_error(run, arguments):
    with Path("/dev/full").open("wb") as full:
        done = run(*arguments, stdout=full)
    assert done.returncode == 2
    assert done.stderr.endswith("error: cannot write to standard output: No space left on device\n")


@posix_only
@pytest.mark.parametrize(
    ("closed", "status"), [(1, 2), *(pytest.param(n, 0, marks=pytest.mark.slow) for n in (0, 2))]
)
def test_a_closed_stream_costs_no_report(run, tmp_path, closed, status):
    done = run(*CHECK, preexec_fn=lambda: os.close(closed))
    assert (done.returncode, "it is closed" in done.stderr) == (status, closed == 1)
    assert json.loads((tmp_path / "report.json").read_bytes())["counts"]["pass"] == 3


@pytest.mark.parametrize(
    "error", [KeyError("x\n::error::y"), MemoryError(), SystemExit(1)], ids=repr
)
def test_an_unforeseen_exception_is_one_line_and_never_red(monkeypatch, capsys, error):
    def fail(arguments):
        raise error

    monkeypatch.setattr("ga_conformance.cli.outputs.check_outputs", fail)
    monkeypatch.delenv("GA_CONFORMANCE_TRACEBACK")
    assert main(["check"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"error: unforeseen {type(error).__name__}")
    assert "GA_CONFORMANCE_TRACEBACK=1" in line
    monkeypatch.setenv("GA_CONFORMANCE_TRACEBACK", "1")
    assert main(["check"]) == 2
    assert ", in fail" in capsys.readouterr().err
