"""A skill that takes the whole bridge down, or never returns."""

import shutil
import subprocess
from contextlib import suppress

import psutil
import pytest

from common import COMMAND
from standin_build import asked
from trials import is_alive, wait_until

pytestmark = pytest.mark.bridge


@pytest.mark.slow
def test_a_crash_is_named_with_its_method_and_costs_one_answer(standin):
    prompts = "overflow", "give up", "next"
    _, [overflow, given_up, after] = asked(standin, *(("CrashingSkill", p) for p in prompts))
    skill = "GA.Business.ML.Agents.Skills.CrashingSkill"
    assert overflow.cause.endswith(f": Stack overflow, in {skill}.Descend")
    assert given_up.cause.endswith(f"out of tune, in {skill}.Answer")
    assert after.raw == "sound"


def test_a_hanging_bridge_ends_with_a_parent_that_is_killed(standin, tmp_path):
    build = shutil.copytree(standin, tmp_path / "bin")
    parent = subprocess.Popen([*COMMAND, "ask", f"ga:{build}", "CrashingSkill", "hang"])
    wait_until((build / "hanging").exists)
    offspring = psutil.Process(parent.pid).children(recursive=True)
    parent.kill()
    parent.wait()
    try:
        wait_until(lambda: not any(is_alive(process.pid) for process in offspring))
    finally:
        for process in offspring:
            with suppress(psutil.NoSuchProcess):
                process.kill()
