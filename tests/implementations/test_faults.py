"""Misbehaving implementations, through the real command."""

import json
import signal
import subprocess

import pytest

from common import COMMAND, served
from trials import Trial, posix_only, wait_until


@pytest.fixture(params=["in this process", pytest.param("as a program", marks=pytest.mark.slow)])
def trial_of(request, cli, tmp_path):
    return lambda fault: Trial(tmp_path, fault, cli if request.param == "in this process" else None)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("dies-midway", "exited with status 1 before replying; its stderr ends: out of strings"),
        ("dies-leaving-a-child", "exited with status 3"),
        ("hangs", "no reply within 3 s"),
        pytest.param("floods-stderr", "no reply within 3 s", marks=pytest.mark.slow),
        ("prints-junk", "not a JSON object: Compiling..."),
        ("wrong-id", "wrong id"),
        ("wrong-type", "cell 'vectors' has the wrong type"),
        ("huge-number", "cell 'vectors' has the wrong type"),
        ("endless-number", "not a JSON object"),
        ("missing-cell", "declared in the greeting but missing"),
        ("invalid-utf8", "not valid UTF-8"),
        ("huge-reply", "limit of 1 MB"),
        ("says-error", "no such tuning"),
    ],
)
@pytest.mark.slow
def test_a_fault_costs_only_the_question_concerned(trial_of, fault, cause):
    trial = trial_of(fault)
    assert trial.run() == 2
    assert [cell["verdict"] for cell in trial.report["cells"]] == ["pass", "error", "pass"]
    assert cause in trial.report["cells"][1]["note"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("exits-at-once", "no licence"),
        ("never-greets", "no reply within 3 s"),
        ("newer-protocol", "speaks protocol 2"),
        ("left-out-as-a-list", '"meta.left_out" must be an object of texts'),
        ("junk-at-the-end", "after its last reply: Done!"),
    ],
)
def test_a_fault_outside_any_question_reaches_the_report(trial_of, fault, cause):
    trial = trial_of(fault)
    assert trial.run() == 2
    assert cause in trial.report["problems"][0]


@pytest.mark.parametrize("fault", ["chatty", "lingers", "leaves-a-child"])
@pytest.mark.slow
def test_harmless_habits_are_no_fault(trial_of, fault):
    assert trial_of(fault).run() == 0


@pytest.mark.slow
def test_a_program_that_stops_reading_cannot_block_the_requests(trial_of):
    trial = trial_of("stops-reading")
    assert trial.run("diff", "reference:fix=aggregate-vector", trial.name, "--over", "sets") == 2
    assert (trial.report["counts"]["error"], trial.report["counts"]["same"]) == (1, 4095)


def test_restarts_are_bounded(trial_of):
    trial = trial_of("always-dies")
    assert trial.run("diff", "reference", trial.name, "--over", "sets") == 2
    assert len(trial.pids) == 4
    assert "gave up after 3 restarts" in trial.report["cells"][-1]["note"]


@posix_only
@pytest.mark.parametrize(
    "number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)]
)
@pytest.mark.slow
def test_an_interrupt_leaves_no_child(tmp_path, number):
    trial = Trial(tmp_path, "hangs")
    process = subprocess.Popen(
        [*COMMAND, "check", trial.name, "--specs", "spec.yaml", "--jobs", "2"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: len(trial.pids) == 3)
    process.send_signal(number)
    assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 130
    trial.assert_no_process_is_left()


def test_being_killed_outright_leaves_no_child(tmp_path):
    trial = Trial(tmp_path, "hangs")
    process = subprocess.Popen(
        [*COMMAND, "check", trial.name, "--specs", "spec.yaml"], cwd=tmp_path
    )
    wait_until(lambda: len(trial.pids) == 2)
    process.kill()
    process.wait()
    trial.assert_no_process_is_left()


def test_an_infinite_number_in_a_greeting_is_reported_as_text(trial_of):
    trial = trial_of("infinite-greeting")
    assert trial.run() == 0
    assert trial.report["implementations"][0]["meta"] == {"limits": ["Infinity", "-Infinity", 1.5]}


@pytest.mark.slow
def test_many_notices_are_each_kept_once_and_in_order(trial_of):
    trial = trial_of("many-notices")
    assert trial.run("check", trial.name, "--specs", "spec.yaml", "--jobs", "2") == 0
    notices = [notice for notice in trial.report["notices"] if notice.startswith("notice")]
    assert notices == [f"notice {number}" for number in range(30_000)]


@posix_only
@pytest.mark.slow
def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    import resource

    (tmp_path / "old.json").write_text("the old report")
    done = subprocess.run(
        [*COMMAND, "check", "reference", "--only", "deltas/", "--json", "old.json"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, b"old.json: cannot write it" in done.stderr) == (2, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("old.json", "the old report")
    ]


def test_serve_answers_in_order_and_survives_bad_requests():
    requests = [
        b'{"id": 1, "skill": "set-delta", "sets": [[0, 4, 7], [0, 4, 8]], "unknown": true}',
        b"junk",
        b'{"id": 3, "skill": "delat", "prompt": "C to G"}',
        b'{"id": 4, "skill": "delta", "prompt": "' + b"x" * 2_000_000 + b'"}',
        b'{"id": "five", "skill": "path", "prompt": "shortest path from C to G"}',
    ]
    done = subprocess.run(
        [*COMMAND, "serve", "reference"], input=b"\r\n".join(requests), capture_output=True
    )
    greeting, *replies = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, greeting["protocol"], len(greeting["meta"]["intents"])) == (0, 1, 6)
    assert [reply["id"] for reply in replies] == [1, None, 3, None, "five"]
    assert replies[0]["cells"] == {"delta": [0, 0, -1, 2, -1, 0], "l1": 4}
    assert "did you mean 'delta'?" in replies[2]["error"]
    assert replies[4]["cells"]["path"] == [[0, 4, 7], [2, 7, 11]]


@pytest.mark.slow
def test_the_verdicts_do_not_depend_on_the_protocol_or_the_jobs(cli):
    rows = ("--only", "defects/")
    direct = cli("check", "reference:fixed", *rows, report=True)
    through = cli("check", served("reference:fixed"), *rows, "--jobs", "3", report=True)
    assert through.report["cells"] == direct.report["cells"]
