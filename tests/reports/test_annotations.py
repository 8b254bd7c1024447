"""What GitHub Actions and JUnit readers are told."""

import re
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest

from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import github, junit
from results import edit, finding, result


@pytest.fixture(autouse=True)
def on_github(plain_environment, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))


def places(lines):
    return [re.match(r"::error (?:file=(.*),line=(\d+),)?title=", line).groups() for line in lines]


def test_an_annotation_names_the_users_spec_or_baseline_or_no_file(write):
    ours = {"path": write("venv/specs/ours.yaml", ""), "line": 9}
    findings = [
        finding("error", cell="a", **ours),
        finding(
            "regressed",
            "own/b",
            cell="b",
            path=write("my specs/a,b.yaml", ""),
            line=7,
            bundled=False,
        ),
        finding("regressed", "own/c", cell="c", path=Path(__file__), line=3, bundled=False),
        finding("regressed", "s/d", cell="d", **ours),
        finding("review", "s/e", cell="e"),
    ]
    own, nowhere, baseline = ("my specs/a%2Cb.yaml", "7"), (None, None), ("b.yaml", "1")
    with_baseline = result(*findings, baseline=write("b.yaml", ""))
    assert places(github.annotations(with_baseline)) == [nowhere, own, nowhere, baseline, baseline]
    assert places(github.annotations(result(*findings))) == [nowhere, own, *[nowhere] * 3]


def test_a_path_is_from_the_root_of_its_checkout(write):
    write("head/.git/HEAD", "")
    made = result(finding("fixed"), baseline=write("head/ci/b.yaml", ""))
    assert places(github.annotations(made)) == [("ci/b.yaml", "1")]


@pytest.mark.parametrize("causes", [1, 8, 9, 30])
def test_stale_entries_take_one_annotation_of_the_ten(write, causes):
    findings = [finding("regressed", f"s/{n}", cell=f"c{n % causes}") for n in range(60)]
    stale = [f"entry {number} is stale" for number in range(40)]
    made = result(*findings, stale=stale, edits=[edit()], baseline=write("b.yaml", ""))
    lines = list(github.annotations(made))
    titles = {re.search("title=(.*?)::", line)[1] for line in lines}
    assert len(lines) <= 10
    assert len(titles) == min(causes + 2, 10)
    stale_ones = [line for line in lines if "(40 entries)::entry 0 is stale%0A" in line]
    assert len(stale_ones) == (causes <= 8)
    assert (f"{causes + 2 - 9} more items" in lines[-1]) == (causes > 8)


def test_an_edit_is_annotated_only_if_it_is_red():
    [line] = github.annotations(result(edits=[edit("fret", "50%\n::stop", answers=3)]))
    assert "review%3A the text of CapoSkill changed (3 answers)" in line
    assert '%0Awas: "Put it at fret two."%0Anow: "Put it at 50%25\\n::stop two."' in line
    for gating in ("ALLOWED", "ADVISORY"):
        assert not list(github.annotations(result(edits=[edit(gating=gating)])))


@pytest.mark.parametrize(
    ("arguments", "place", "cause"),
    [
        (["check", "cmd:no-such-program"], (None, None), "cannot run 'no-such-program'"),
        (["check", "reference", "--specs", "s.yaml"], ("s.yaml", "2"), "unknown key 'csaes'"),
        (["check", "reference", "--specs", "missing.yaml"], (None, None), "cannot read it"),
        (["check", "reference", "x\n::warning::y"], (None, None), "unrecognized arguments"),
    ],
)
def test_a_run_that_cannot_start_gets_one(cli, write, arguments, place, cause):
    write("s.yaml", "format: 1\ncsaes: []\n")
    run = cli(*arguments)
    [line] = [line for line in (run.out + run.err).splitlines() if line.startswith("::")]
    assert (run.status, places([line]), cause in line) == (2, [place], True)


def as_junit(made):
    return ET.fromstring("".join(junit.render(made)).encode())


def test_every_junit_element_has_a_time_and_they_add_up():
    root = as_junit(result(finding("pass", path=Path("s.yaml")), edits=[edit()], seconds=1.5))
    assert root.get("time") == "1.500"
    for tag in ("testsuite", "testcase"):
        assert [element.get("time") for element in root.iter(tag)] == ["1.500", "0.000", "0.000"]


def test_findings_of_no_spec_row_are_one_junit_case_an_item():
    many = [
        finding(verdict, None, now=now, question=Question("delta", f"pair {now} {n}"))
        for verdict, now in (("review", 2), ("regressed", 3))
        for n in range(500)
    ]
    root = as_junit(result(finding("review", path=Path("s.yaml")), *many))
    assert (root.get("tests"), root.get("failures")) == ("4", "3")
    assert root.findall(".//failure")[-1].text.splitlines() == [
        "review: delta gives other values for cost (500 answers)",
        "asked pair 2 0",
        "cost: was 1, now 2",
    ]


@pytest.mark.parametrize(("gating", "failures"), [("BLOCKS", "2"), ("ALLOWED", "0")])
def test_edits_fail_in_junit_if_they_gate(gating, failures):
    edits = [edit(gating=gating), edit("a", "b", gating=gating)]
    root = as_junit(result(command="diff", edits=edits))
    assert root.get("failures") == failures
    assert len({case.get("name") for case in root.iter("testcase")}) == 3
    assert 'B: "Put it at position two."' in "".join(root.itertext())
