"""Every format: read by an outside parser, and holding other people's text as text."""

import os
import re
import subprocess

import jsonschema
import pytest
from junitparser import Error, Failure, JUnitXml
from markdown_it import MarkdownIt

from common import COMMAND, HOSTILE, TESTS, cmd, hostile_run
from results import SCHEMA

ALL_FORMATS = ("--junit", "r.xml", "--markdown", "r.md", "--html", "r.html")


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", "reference", "--only", "lesson-22"),
        ("check", "reference:fixed", "--only", "defects/word-as-chord"),
        ("check", "cmd:no-such-program"),
        ("tickets", "reference:fix=capital-m-as-minor", "--ticket", "798"),
        pytest.param(
            ("diff", "reference", "reference:fixed", "--only", "defects/word-as-chord"),
            marks=pytest.mark.slow,
        ),
        ("diff", "reference", "reference:fixed", "--over", "sets", "--skill", "set-vector"),
    ],
    ids=" ".join,
)
@pytest.mark.slow
def test_one_run_writes_formats_that_agree(cli, tmp_path, arguments):
    run = cli(*arguments, *ALL_FORMATS, report=True)
    jsonschema.validate(run.report, SCHEMA)
    assert run.report["exit_status"] == run.status
    junit = JUnitXml.fromfile(str(tmp_path / "r.xml"))
    marks = [mark for suite in junit for case in suite for mark in case.result]
    assert (junit.failures, junit.errors) == tuple(
        sum(isinstance(m, kind) for m in marks) for kind in (Failure, Error)
    )
    assert (2 if junit.errors else 1 if junit.failures else 0) == run.status
    markdown = (tmp_path / "r.md").read_text("utf-8")
    assert run.report["conclusion"] in markdown
    assert len(markdown) < 65_000
    assert run.report["conclusion"] in (tmp_path / "r.html").read_text("utf-8")
    assert all(
        len(line) <= 80
        for line in run.out.splitlines()[1:]
        if "ga-conformance" not in line and "/" not in line
    )


def test_the_schema_refuses_a_report_without_its_counts(cli):
    report = cli("check", "reference", "--only", "deltas/C-G", report=True).report
    del report["counts"]["known"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report, SCHEMA)


@pytest.fixture
def hostile(cli, write, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    return hostile_run(cli, write, *ALL_FORMATS)


def test_text_stays_text_on_the_terminal_and_in_annotations(hostile):
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\u200b]|##\[", hostile.out)
    for piece in ("[bold red]rich[/]", "\\u001b[31m", "\\u200b", "<script>"):
        assert piece in hostile.words
    commands = [line for line in hostile.out.splitlines() if line.lstrip().startswith("::")]
    assert commands
    assert all(
        re.match(r"::error file=hostile\.yaml,line=\d+,title=[^:,]+::", line) for line in commands
    )


def test_text_stays_text_in_json_and_junit(hostile, tmp_path):
    assert {cell["actual"] for cell in hostile.report["cells"]} == {*HOSTILE, None}
    texts = [
        mark.text
        for suite in JUnitXml.fromfile(str(tmp_path / "r.xml"))
        for case in suite
        for mark in case.result
    ]
    assert len(texts) == 2 * len(HOSTILE)
    assert any("]]>" in text and "<script>" in text for text in texts)


def test_text_stays_text_in_markdown(hostile, tmp_path):
    blocks = MarkdownIt("commonmark").enable("table").parse((tmp_path / "r.md").read_text("utf-8"))
    tokens = [token for block in blocks for token in block.children or [block]]
    markup = [t.content for t in tokens if t.type.startswith(("html", "image", "fence"))]
    assert markup == ["<details><summary>About this run</summary>\n", "</details>\n"]
    prose = " ".join(token.content for token in tokens if token.type == "text")
    assert not re.search("script|@maintainer|rich|::error", prose)
    assert any(
        "<script>" in token.content and "``" in token.content
        for token in tokens
        if token.type == "code_inline"
    )


def test_ask_shows_a_raw_answer_as_text(cli):
    run = cli("ask", cmd(TESTS / "programs/hostile.py", "x"), "delta", "a\n::error::b\x1b[2J")
    assert "\n  \\::error::b\\u001b[2J\n" in run.out


def printed(tmp_path, **environment):
    command = [*COMMAND, "check", "reference:fix=garbled-arrow", "--only", "deltas/Dm7-G7"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (1, b"")
    return done.stdout


def test_a_code_page_without_arrows(tmp_path):
    assert "â†’ increased".encode("cp1252") in (
        text := b" ".join(printed(tmp_path, PYTHONIOENCODING="cp1252").split())
    )
    assert b"-> increased" in text


@pytest.mark.slow
def test_colour_only_on_a_terminal_that_wants_it(tmp_path):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    assert b"\x1b" not in printed(tmp_path)
    assert b"31m" in printed(tmp_path, **terminal)
    assert b"31m" not in printed(tmp_path, **terminal | {"NO_COLOR": "1"})


def test_one_unwritable_report_does_not_cost_the_others(cli, write, tmp_path):
    write("file", "")
    run = cli(
        "check",
        "reference",
        "--only",
        "deltas/C-G",
        "--json",
        "file/r.json",
        "--markdown",
        "new/r.md",
    )
    assert (run.status, "cannot write it" in run.err) == (2, True)
    assert "GREEN" in (tmp_path / "new/r.md").read_text("utf-8")
