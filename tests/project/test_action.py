"""The composite action and the workflows, as far as they can be run without GitHub."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml

from common import ROOT, SUITE
from ga_conformance.cli.parser import build_parser
from trials import posix_only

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


def run_step(script, folder, environment):
    shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
    files = {"GITHUB_OUTPUT": "output", "GITHUB_STEP_SUMMARY": "summary"}
    environment = os.environ | files | environment
    return subprocess.run(shell, cwd=folder, env=environment, capture_output=True, text=True)


def run_gate(folder, inputs, python=sys.executable):
    inputs = {name: spec.get("default") for name, spec in ACTION["inputs"].items()} | inputs
    values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
    values["${{ steps.install.outputs.python }}"] = str(python)
    environment = {name: values.get(value, value) for name, value in STEPS["gate"]["env"].items()}
    return run_step(STEPS["gate"]["run"], folder, environment)


@pytest.mark.slow
@pytest.mark.bridge
@posix_only
@pytest.mark.parametrize(("command", "status"), [("check", 2), ("diff", 0)])
def test_the_gate_step_takes_inputs_as_text(standin, tmp_path, command, status):
    folder = shutil.copytree(standin, tmp_path / "a b; $(touch ran) `touch ran`")
    inputs = {"assemblies": folder.name, "reports": "-r; touch ran", "cache": "-c; touch ran"}
    inputs |= (
        {"baseline": "$(touch ran)"}
        if command == "check"
        else {"base-assemblies": str(standin), "over": "spellings"}
    )
    assert run_gate(tmp_path, inputs).returncode == status
    assert not (tmp_path / "ran").exists()
    assert (tmp_path / "output").read_text() == f"exit-status={status}\n"
    report = json.loads((tmp_path / inputs["reports"] / "report.json").read_bytes())
    assert (report["command"], report["implementations"][-1]["name"]) == (
        command,
        f"ga:{folder.name}",
    )
    assert f"ga-conformance {command}" in (tmp_path / "summary").read_text()


@posix_only
@pytest.mark.parametrize(
    ("inputs", "specs", "text"),
    [
        ({"over": "pairs"}, ["mine"], False),
        ({"base-assemblies": "base", "over": ""}, ["mine"], True),
        ({"base-assemblies": "base", "over": "pairs"}, [], True),
    ],
    ids=["check", "diff", "diff over pairs"],
)
def test_an_input_is_passed_only_where_the_command_takes_it(write, tmp_path, inputs, specs, text):
    python = write("python", '#!/bin/sh\nshift 3\nprintf "%s\\n" "$@" > arguments\n')
    python.chmod(0o755)
    given = {"assemblies": "bin", "specs": "mine", "text": "true", "cache": "kept", **inputs}
    given |= {"embedder": "ollama:a b", "threshold": "0.64", "fail-on": "regressed"}
    given |= {"full": "true"}
    done = run_gate(tmp_path, given, python)
    arguments = build_parser(SUITE.packs).parse_args(
        (tmp_path / "arguments").read_text().splitlines()
    )
    assert (list(map(str, arguments.specs)), getattr(arguments, "text", False)) == (specs, text)
    assert (str(arguments.cache), arguments.fail_on, arguments.full) == ("kept", "regressed", True)
    assert (arguments.embedder, arguments.threshold) == ("ollama:a b", 0.64)
    assert ("Your specs were not run" in done.stdout) == (not specs)


@posix_only
@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"assemblies": ""}, "assemblies is empty"),
        ({"text": "yes"}, "take true or false"),
        ({"full": "yes"}, "take true or false"),
    ],
)
def test_an_input_that_would_be_misread_is_refused(tmp_path, inputs, cause):
    done = run_gate(tmp_path, {"assemblies": "bin", **inputs})
    assert (done.returncode, cause in done.stdout) == (2, True)
    assert (tmp_path / "output").read_text() == "exit-status=2\n"


@pytest.mark.bridge
@posix_only
@pytest.mark.slow
def test_the_diff_example_reads_each_checkouts_own_skill_files(standin, write, tmp_path):
    workflow = yaml.safe_load((ROOT / "examples/workflows/diff-against-base.yml").read_bytes())
    steps = workflow["jobs"]["diff"]["steps"]
    [inputs] = [step["with"] for step in steps if "ga-conformance@" in step.get("uses", "")]
    for checkout in (step["with"]["path"] for step in steps if "checkout@" in step.get("uses", "")):
        write(f"{checkout}/.git", "")
        write(f"{checkout}/skills/leaflet/SKILL.md", f"Written in {checkout}.")
    for build in ("base-assemblies", "assemblies"):
        shutil.copytree(standin, tmp_path / inputs[build])
    # The stand-in would take minutes over all that the bundled specs ask.
    narrowed = write("python", f'#!/bin/sh\nexec "{sys.executable}" "$@" --skill LeafletSkill\n')
    narrowed.chmod(0o755)
    done = run_gate(
        tmp_path, inputs | {"text": str(inputs["text"]).lower(), "baseline": ""}, narrowed
    )
    assert (done.returncode, "Written in head." in done.stdout) == (1, True), done.stderr


@posix_only
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_pull_request_is_compared_with_what_it_was_merged_into(tmp_path):
    def git(*words):
        author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        command = ["git", "-C", tmp_path / "origin", *author, *words]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    workflow = yaml.safe_load((ROOT / "examples/workflows/diff-against-base.yml").read_bytes())
    head, find_base, base, *_ = workflow["jobs"]["diff"]["steps"]
    (tmp_path / "origin").mkdir()
    git("init", "-b", "main")
    git("commit", "--allow-empty", "-m", "the event's base")
    git("branch", "change")
    git("commit", "--allow-empty", "-m", "somebody else's")
    target = git("rev-parse", "HEAD")
    git("switch", "change")
    git("commit", "--allow-empty", "-m", "the pull request")
    git("switch", "main")
    git("merge", "--no-edit", "change")
    depth = f"--depth={head['with']['fetch-depth']}"
    git("clone", depth, (tmp_path / "origin").as_uri(), tmp_path / head["with"]["path"])
    assert run_step(find_base["run"], tmp_path, {}).returncode == 0
    assert (tmp_path / "output").read_text() == f"sha={target}\n"
    assert base["with"]["ref"] == f"${{{{ steps.{find_base['id']}.outputs.sha }}}}"
