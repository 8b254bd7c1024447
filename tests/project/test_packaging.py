"""Installed as users install it, it runs in an empty folder."""

import os
import shutil
import subprocess
import sys

import pytest

from common import ROOT

pytestmark = [pytest.mark.packaging, pytest.mark.slow]


def run(*command, folder):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_check_runs_in_an_empty_folder(tmp_path, way):
    if way == "git" and not shutil.which("git"):
        pytest.skip("git is not installed")
    source = tmp_path / "source"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "venv", "tests")
    )
    if way == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, folder=tmp_path)
        [package] = tmp_path.glob("*.whl")
    else:
        author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for step in (["init"], ["add", "."], ["commit", "-m", "source"]):
            run("git", *author, *step, folder=source)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", "environment", folder=tmp_path)
    scripts = tmp_path / "environment" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", package, folder=tmp_path)
    (empty := tmp_path / "empty").mkdir()
    assert run(scripts / "ga-conformance", "check", "reference", folder=empty).startswith(
        "GREEN reference"
    )
    assert not list(empty.iterdir())
    recorded = ("check", "recording", "--only", "deltas/", "--html", "r.html")
    assert run(scripts / "ga-conformance", *recorded, folder=empty).startswith("GREEN recording")
    [notice] = (tmp_path / "environment").rglob("ga_conformance-*/licenses/LICENSE-GA")
    assert "Copyright (c) 2021 GuitarAlchemist" in notice.read_text("utf-8")
    assert "pythonnet" not in run(scripts / "python", "-m", "pip", "list", folder=empty)
