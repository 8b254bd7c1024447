"""A recording that is made to exhaust memory."""

import lzma
import subprocess
import sys
import zlib

import pytest

from common import COMMAND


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
