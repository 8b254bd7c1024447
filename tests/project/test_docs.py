"""The docs' commands are run, and must print what the docs show. `...` stands for any text."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from common import ROOT, SUITE
from ga_conformance.baseline.read import read_to_replace
from ga_conformance.cli.parser import build_parser

PAGES = {page.name: page for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
ASK_WHOLE_SPACES = ("README.md", "tickets.md")
pages = pytest.mark.parametrize("name", PAGES)


def text_of(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(name), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if name in ASK_WHOLE_SPACES else [])
        for name in PAGES
        if blocks(name, "console")
    ],
)
def test_sessions_print_what_is_shown(cli, write, tmp_path, monkeypatch, name):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for file, content in re.findall(
        r"Save this as `(.+?)`:\n\n```\w+\n(.*?)```", text_of(name), re.DOTALL
    ):
        write(file, content)
    for step in "".join(blocks(name, "console")).split("$ ")[1:]:
        command, _, shown = step.partition("\n")
        pattern = ".*".join(re.escape(part.strip("\n")) for part in shown.split("..."))
        run = cli(*shlex.split(command)[1:])
        assert re.fullmatch(pattern, run.out.strip("\n"), re.DOTALL), run.out
        assert run.status == ("RED " in shown)


def test_the_design_names_each_package_and_each_file_of_the_engine():
    source = ROOT / "tools/ga_conformance"
    packages = [path.parent.name for path in source.glob("*/__init__.py")]
    files = [path.name for path in (source / "engine").glob("[a-z]*.py")]
    assert packages and files
    assert [
        name for name in packages + files if f"`{name}`" not in text_of("architecture.md")
    ] == []


def shell_commands():
    lines = [line for name in PAGES for block in blocks(name, "sh") for line in block.splitlines()]
    return [line for line in lines if line.startswith("ga-conformance")]


@pytest.mark.parametrize("command", shell_commands())
def test_commands_that_need_a_build_of_ga_at_least_parse(command):
    assert callable(build_parser(SUITE.packs).parse_args(shlex.split(command, True)[1:]).run)


@pages
def test_links_lead_somewhere(name):
    prose = re.sub(r"(?ms)^```.*?^```", "", text_of(name))
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        file = PAGES[name].parent / target if target else PAGES[name]
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            unpunctuated = (re.sub(r"[^\w -]", "", heading.lower()) for heading in headings)
            assert anchor in [heading.replace(" ", "-") for heading in unpunctuated]


def test_the_example_baseline_loads_and_names_real_cells(write):
    baseline = read_to_replace(SUITE, write("b.yaml", blocks("baseline.md", "yaml")[0]))
    cells = {f"{row.id}:{e.column}" for row in SUITE.rows for e in row.expected}
    assert baseline.fixed and baseline.vouched
    assert set() < set(baseline.changes) <= cells


def test_every_command_is_in_the_reference():
    commands = re.findall(r"(?m)^    ([a-z]+)  ", build_parser(SUITE.packs).format_help())
    assert len(commands) > 10
    assert [name for name in commands if f"`{name} " not in text_of("commands.md")] == []


def test_every_cell_is_documented():
    cells = {cell for skill in SUITE.packs.skills.values() for cell in skill.cells}
    listed = text_of("skills.md") + text_of("routing.md")
    assert [cell for cell in cells if f"`{cell}`" not in listed] == []


def test_ci_runs_the_readmes_test_command():
    [command] = [
        line
        for block in blocks("README.md", "sh")
        for line in block.splitlines()
        if "pytest" in line
    ]
    assert command in (ROOT / ".ci/run").read_text().splitlines()
