"""Making a recording, playing it back, and refusing a damaged one."""

import json
import lzma
import subprocess
import sys
import zlib

import pytest

from common import COMMAND, ROOT, served
from ga_conformance.support import limits
from samples import PROMPTS


@pytest.fixture
def recorded(cli, write, tmp_path):
    write("p.txt", PROMPTS)
    assert (
        cli("record", "reference", "-o", "r.xz", "--prompts", "p.txt", "--commit", "abc1").status
        == 0
    )
    return tmp_path / "r.xz"


@pytest.mark.slow
def test_a_recording_replays_and_is_the_same_whatever_the_jobs(cli, recorded, tmp_path):
    run = cli("diff", "reference", "recording:r.xz", "--prompts", "p.txt", "--all")
    assert (run.status, "commit abc1" in run.out) == (0, True)
    again = ("-o", "again.xz", "--prompts", "p.txt", "--commit", "abc1", "--jobs", "3")
    assert cli("record", served("reference"), *again).status == 0
    assert (tmp_path / "again.xz").read_bytes() == recorded.read_bytes()


def test_a_recording_opens_though_its_program_had_its_own_use_for_left_out(cli, recorded):
    first, rest = lzma.decompress(recorded.read_bytes()).split(b"\n", 1)
    header = json.loads(first)
    header["greeting"]["meta"]["left_out"] = ["a list of its own"]
    recorded.write_bytes(lzma.compress(json.dumps(header).encode() + b"\n" + rest))
    assert cli("diff", "reference", "recording:r.xz", "--prompts", "p.txt").status == 0


def test_a_question_that_a_recording_lacks_is_an_error(cli, recorded):
    run = cli("check", "recording:r.xz", "--only", "deltas/C-F")
    assert (run.status, "does not hold this question" in run.words) == (2, True)


def test_a_failed_recording_leaves_the_old_one(cli, recorded, write):
    before = recorded.read_bytes()
    write("other.txt", "C to F\n")
    assert cli("record", "recording:r.xz", "-o", "r.xz", "--prompts", "other.txt").status == 2
    assert recorded.read_bytes() == before
    assert not list(recorded.parent.glob(".*"))


def repacked(change):
    return lambda packed: lzma.compress(change(lzma.decompress(packed)))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda packed: packed[: len(packed) // 2], "truncated"),
        (lambda packed: packed[:-4], "truncated"),
        (lambda packed: b"", "truncated"),
        (lambda packed: b"plain text, and enough of it", "not a usable recording"),
        (repacked(lambda text: text[: text.rindex(b'{"answers"')]), "truncated"),
        (repacked(lambda text: text.replace(b'"answers":12', b'"answers":13')), "footer"),
        (
            repacked(lambda text: text.replace(b'"format":1', b'"format":2')),
            "format 2, newer than 1",
        ),
    ],
)
def test_a_damaged_or_newer_recording_is_refused_by_name(cli, recorded, damage, cause):
    recorded.write_bytes(damage(recorded.read_bytes()))
    run = cli("ask", "recording:r.xz", "hints", "x")
    assert (run.status, "r.xz: " in run.err, cause in run.err) == (2, True, True)


def test_a_recording_may_not_unpack_without_bound(cli, recorded, monkeypatch):
    monkeypatch.setattr(limits, "RECORDING_BYTES", 2000)
    assert "unpacks to more than the limit" in cli("ask", "recording:r.xz", "hints", "x").err


def test_the_shipped_recording_holds_no_text_and_is_small():
    files = sorted((ROOT / "golden/recordings").iterdir())
    assert sum(file.stat().st_size for file in files) < 2_000_000
    for file in files:
        lines = lzma.decompress(file.read_bytes()).splitlines()[1:-1:50]
        keys = {key for line in lines for key in json.loads(line)}
        assert keys <= {"skill", "prompt", "sets", "radius", "cells"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
def test_a_small_file_that_asks_for_a_huge_dictionary_is_refused_by_name(write):
    import resource

    packed = bytearray(lzma.compress(b"{}\n", preset=0))
    packed[16] = 40  # in the block's header: a dictionary of 4 GB
    packed[20:24] = zlib.crc32(packed[12:20]).to_bytes(4, "little")
    done = subprocess.run(
        [*COMMAND, "check", f"recording:{write('r.xz', bytes(packed))}"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30)),
    )
    assert done.returncode == 2
    assert "r.xz: not a usable recording: unpacking it takes more memory" in done.stderr
