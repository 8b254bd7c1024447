"""A build that holds an assembly precompiled for another system."""

import shutil
import subprocess
import sys

import pytest

from standin_build import dotnet_compiler

LOAD = """
import os, sys
from pathlib import Path
from ga_conformance.bridge.assemblies import Assemblies, explain
try:
    Assemblies(Path(sys.argv[1])).load("FSharp.Core")
except Exception as error:
    print(explain(error), flush=True)
os._exit(0)
"""


@pytest.mark.bridge
def test_the_assembly_is_named(standin, tmp_path):
    sdk = dotnet_compiler()[1].parents[2]
    image = bytearray((sdk / "FSharp/FSharp.Core.dll").read_bytes())
    machine = int.from_bytes(image[0x3C:0x40], "little") + 4
    image[machine : machine + 2] = (0x01C4).to_bytes(2, "little")  # 32-bit Arm
    folder = shutil.copytree(standin, tmp_path / "bin")
    (folder / "FSharp.Core.dll").write_bytes(image)
    done = subprocess.run([sys.executable, "-c", LOAD, folder], capture_output=True, text=True)
    assert "FSharp.Core.dll is damaged, or was compiled for another system" in done.stdout
