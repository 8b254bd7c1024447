"""The composite action and the workflows, as far as they can be run without GitHub."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml

from support import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}


def test_no_expression_reaches_a_shell():
    scripts = [step["run"] for step in STEPS.values() if "run" in step]
    assert len(scripts) == 2
    assert not any("${{" in script for script in scripts)


@pytest.mark.actionlint
def test_actionlint_passes_the_workflows_and_their_use_of_the_action(tmp_path):
    workflows = shutil.copytree(ROOT / ".github/workflows", tmp_path / ".github/workflows")
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    for example in (ROOT / "examples/workflows").iterdir():
        local = example.read_text().replace("OWNER/ga-conformance@main", "./")
        (workflows / example.name).write_text(local)
    done = subprocess.run(["actionlint", "-verbose"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "0 errors in 3 files" in done.stderr) == (0, True), done.stdout


@pytest.mark.bridge
@pytest.mark.skipif(sys.platform == "win32", reason="the folder's name is not allowed there")
@pytest.mark.parametrize(("command", "status"), [("check", 2), ("diff", 0)])
def test_the_gate_step_takes_inputs_as_text(standin, tmp_path, command, status):
    folder = shutil.copytree(standin, tmp_path / "a b; $(touch ran) `touch ran`")
    inputs = {name: spec.get("default") for name, spec in ACTION["inputs"].items()}
    inputs |= {"assemblies": folder.name, "reports": "-r; touch ran"}
    inputs |= (
        {"baseline": "$(touch ran)"} if command == "check" else {"base-assemblies": str(standin)}
    )
    values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
    values["${{ steps.install.outputs.python }}"] = sys.executable
    environment = {name: values.get(value, value) for name, value in STEPS["gate"]["env"].items()}
    environment |= {"GITHUB_OUTPUT": "output", "GITHUB_STEP_SUMMARY": "summary"}
    shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS["gate"]["run"]]
    assert subprocess.run(shell, cwd=tmp_path, env=os.environ | environment).returncode == status
    assert not (tmp_path / "ran").exists()
    assert (tmp_path / "output").read_text() == f"exit-status={status}\n"
    report = json.loads((tmp_path / inputs["reports"] / "report.json").read_bytes())
    assert (report["command"], report["implementations"][-1]["name"]) == (
        command,
        f"ga:{folder.name}",
    )
    assert f"ga-conformance {command}" in (tmp_path / "summary").read_text()
