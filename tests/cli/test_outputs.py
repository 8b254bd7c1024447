"""No output destroys an input, and a folder of specs is read in full."""

import os

import pytest

from trials import SPEC, posix_only

FILES = {
    "b.yaml": "format: 1\nsuite_version: 1\nend: baseline\n",
    "b.answers/CapoSkill.txt": "kept",
    "s.yaml": SPEC,
    "mine/deep/t.yml": SPEC,
    "p.txt": "harmonic distance from C to G\n",
    "r.jsonl.xz": "a recording",
    "bin/GA.Business.ML.dll": "an assembly",
    "bin/runtimes/native/x.so": "a library",
    "impl.py": "a program",
}


@pytest.fixture
def contents(write, tmp_path):
    for name, content in FILES.items():
        write(name, content)
    return lambda: {f: f.is_file() and f.read_bytes() for f in tmp_path.rglob("*")}


def link(name, target):
    try:
        name.symlink_to(target, target_is_directory=(name.parent / target).is_dir())
    except OSError:
        pytest.skip("this account cannot make links")
    if not name.is_symlink():  # Wine reports success, and makes none
        pytest.skip("this system makes no links")


@pytest.mark.parametrize(
    ("command", "harmed"),
    [
        ("check reference --baseline b.yaml --json b.yaml", "the baseline b.yaml"),
        ("check reference --baseline b.yaml --html mine/../b.yaml", "the baseline b.yaml"),
        ("check reference --baseline b.yaml --json b.answers/CapoSkill.txt", "baseline's answers"),
        ("check reference --baseline b.yaml --json b.answers/new.txt", "baseline's answers"),
        ("check reference --baseline none.yaml --json none.yaml", "the baseline none.yaml"),
        ("check --specs s.yaml --junit s.yaml", "the spec s.yaml"),
        ("check --specs mine --markdown mine/deep/t.yml", "the spec mine"),
        ("check --json r.json --html ./r.json", "the output of --json"),
        ("check ga:bin --json bin/GA.Business.ML.dll", "the build's file"),
        ("check ga:bin --json bin/runtimes/native/x.so", "the build's file"),
        ("check cmd:impl.py --json impl.py", "the program's file"),
        ("tickets recording:r.jsonl.xz --json r.jsonl.xz", "the recording"),
        ("diff reference recording:r.jsonl.xz --json r.jsonl.xz", "the recording"),
        ("diff reference reference --prompts p.txt --json p.txt", "the prompt list"),
        ("record reference --prompts p.txt -o p.txt", "the prompt list"),
        ("record recording:r.jsonl.xz -o r.jsonl.xz", "the recording"),
        ("accept reference --specs s.yaml --baseline s.yaml", "the spec s.yaml"),
        ("accept reference --specs mine --baseline mine/b.yaml", "as a spec"),
        ("accept reference --specs b.answers/CapoSkill.txt --baseline b.yaml", "the spec"),
        ("accept reference --baseline s.yaml", "s.yaml:"),
    ],
)
def test_an_output_that_names_an_input_is_refused(cli, contents, command, harmed):
    before = contents()
    run = cli(*command.split())
    assert (run.status, harmed in run.err, contents()) == (2, True, before)


@pytest.mark.parametrize("way", ["link", "linked folder", "hard link", "case"])
def test_under_any_of_its_names(cli, contents, tmp_path, way):
    name = {"linked folder": "other/t.yml", "case": "MINE/deep/T.yml"}.get(way, "other")
    if way == "hard link":
        os.link(tmp_path / "mine/deep/t.yml", tmp_path / name)
    elif way != "case":
        link(tmp_path / "other", "mine/deep/t.yml" if way == "link" else "mine/deep")
    elif not (tmp_path / name).exists():
        pytest.skip("names differ by case here")
    before = contents()
    run = cli("check", "reference", "--specs", "mine/deep/t.yml", "--json", name)
    assert (run.status, "would overwrite the spec" in run.err, contents()) == (2, True, before)


def test_reports_may_lie_beside_inputs_replace_old_reports_and_go_nowhere(cli, contents, write):
    report = write("mine/report.json", "old")
    nowhere = ("--junit", os.devnull, "--markdown", os.devnull)
    assert cli("check", "reference", "--specs", "mine", "--json", report, *nowhere).status == 0
    assert '"exit_status"' in report.read_text()


@pytest.mark.parametrize("name", ["loop", "loop/x", "x" * 300, "s.yaml/x", ""], ids=lambda n: n[:8])
@pytest.mark.parametrize("command", ["check --json", "record --over specs -o", "accept --baseline"])
def test_an_impossible_name_is_an_error(cli, contents, tmp_path, command, name):
    if "loop" in name:
        link(tmp_path / "loop", "loop")
    verb, *options = command.split()
    run = cli(verb, "reference", "--specs", "s.yaml", *options, name)
    assert (run.status, "cannot write it" in run.err) == (2, True)


@posix_only
def test_the_longest_name_can_be_written(cli, contents, tmp_path):
    name = "♭" * 85
    assert cli("check", "reference", "--specs", "s.yaml", "--json", name).status == 0
    assert (tmp_path / name).is_file()


def test_linked_folders_are_read_once_and_loops_end(cli, contents, write, tmp_path):
    write("shared/u.yaml", SPEC.replace("[[1,", "[[9,"))
    for name, target in (
        ("mine/a", "../shared"),
        ("mine/b", "../shared"),
        ("mine/deep/up", "../.."),
        ("shared/back", "../mine"),
    ):
        link(tmp_path / name, target)
    run = cli("check", "reference", "--specs", "mine", report=True)
    assert run.status == 1
    assert [cell["row"][0] for cell in run.report["cells"]] == [*"uuuttt"]


@pytest.mark.parametrize("target", ["../moved", "gone"])
def test_a_link_that_leads_nowhere_is_not_passed_over(cli, contents, tmp_path, target):
    link(tmp_path / "mine/gone", target)
    run = cli("check", "reference", "--specs", "mine")
    assert (run.status, "gone: a link that leads nowhere" in run.err) == (2, True)
