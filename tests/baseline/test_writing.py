"""`accept` writes all or nothing, and loses nobody's work."""

import errno
import shutil
import subprocess
from contextlib import suppress

import pytest

from common import BASELINE
from ga_conformance.baseline import write as writing
from ga_conformance.baseline.read import answers_folder
from keeping import PROMPTS, Killed, Speaker, failing, files_of

NEW = dict.fromkeys(PROMPTS, "New.")
with_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def git(*words):
    return subprocess.run(["git", *words], capture_output=True, text=True, check=True).stdout


def seen_by_git():
    return set(git("ls-files", "--others", "--exclude-standard", "b.*").splitlines())


@with_git
@pytest.mark.parametrize(
    "error", [Killed, KeyboardInterrupt, OSError(errno.ENOSPC, "Full")], ids=["kill", "^C", "full"]
)
@pytest.mark.slow
def test_an_accept_that_is_cut_off_at_any_write_leaves_all_old_or_all_new(
    toy, write, tmp_path, error
):
    git("init")
    toy("accept", Speaker(), *BASELINE)
    old = files_of(tmp_path)
    with failing(after=1000) as writes:
        toy("accept", Speaker(NEW), *BASELINE)
    new, ends = files_of(tmp_path), []
    for after in range(len(writes)):
        for name, data in old.items():
            write(name, data)
        with suppress(Killed, KeyboardInterrupt), failing(after, error):
            toy("accept", Speaker(NEW), *BASELINE)
        assert seen_by_git() == old.keys()
        assert error is Killed or files_of(tmp_path) in (old, new)
        status = toy("check", Speaker(), *BASELINE).status
        assert (status, files_of(tmp_path)) in ((0, old), (1, new))
        ends.append(status)
    assert set(ends) == {0, 1}


def test_a_full_disk_at_the_first_accept_leaves_nothing(toy, tmp_path):
    with failing(4, OSError(errno.ENOSPC, "No space left on device")):
        run = toy("accept", Speaker(), *BASELINE)
    assert (run.status, "No space left" in run.words, list(tmp_path.iterdir())) == (2, True, [])


def test_of_two_accepts_at_once_the_later_refuses(toy):
    def meanwhile():
        assert toy("accept", Speaker({"low": "New."}), "--skill", "LowSkill", *BASELINE).status == 0
        return "New."

    toy("accept", Speaker(), *BASELINE)
    run = toy("accept", Speaker({"high": meanwhile}), "--skill", "HighSkill", *BASELINE)
    assert (run.status, "another `accept`" in run.words) == (2, True)
    assert toy("check", Speaker({"low": "New."}), *BASELINE).status == 0


def test_baselines_whose_names_differ_share_no_folder(toy, tmp_path):
    names = ["b", "b.yaml", "b.yml", "b.yml.yaml", "b.linux", "b.windows", "b.linux.yaml"]
    for name in names:
        assert toy("accept", Speaker({"low": name}), "--baseline", name).status == 0
    for name in names:
        assert toy("check", Speaker({"low": name}), "--baseline", name).status == 0
    assert answers_folder(tmp_path / "b.yaml") == tmp_path / "b.answers"


def test_a_baseline_too_large_to_read_replaces_nothing(toy, tmp_path, monkeypatch):
    toy("accept", Speaker(), *BASELINE)
    before = files_of(tmp_path)
    monkeypatch.setattr(writing, "TEXT_FILE_BYTES", 100)
    run = toy("accept", Speaker(NEW), *BASELINE)
    assert (run.status, "larger than" in run.words, files_of(tmp_path)) == (2, True, before)


@with_git
def test_git_takes_every_file_whatever_the_repository_ignores(toy, write, tmp_path):
    git("init")
    write(".gitignore", "*.txt\n*.xz\n.*\n")
    toy("accept", Speaker(), *BASELINE)
    assert seen_by_git() == files_of(tmp_path).keys() > {"b.answers/double.answers.txt"}
