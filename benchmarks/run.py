"""Measure the speed targets against a GA build: `python benchmarks/run.py DIR`.

Each figure is a ratio of two measurements from this run. It takes about 20 minutes on 2 cores.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

REPEATS = 5
#: One cold question for each quality of the first chord.
COLD_SAMPLE = 16


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    output: str


def command(*arguments: str) -> Run:
    """Time a whole ga-conformance process, which must be green, and watch its own memory."""
    started = time.perf_counter()
    process = psutil.Popen(
        [sys.executable, "-m", "ga_conformance", *arguments], stdout=subprocess.PIPE, text=True
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    seconds, output = time.perf_counter() - started, process.communicate()[0]
    if process.returncode:
        raise SystemExit(f"ga-conformance {' '.join(arguments)} is not green:\n{output}")
    return Run(seconds, peak / 1e6, output)


def probe(*arguments: str) -> float:
    script = Path(__file__).with_name("probes.py")
    return float(subprocess.check_output([sys.executable, script, *arguments]))


def best(*arguments: str) -> float:
    return min(probe(*arguments) for _ in range(REPEATS))


def report(what: str, measured: str, figure: float, relation: str, target: float) -> bool:
    met = figure >= target if relation == ">=" else figure <= target
    verdict = "met" if met else "MISSED"
    value = f"{figure:,.{2 if figure < 1 else 1}f}"
    print(f"| {what} | {measured} | {value} | {relation} {target:,g} | {verdict} |", flush=True)
    return met


def pair_space(folder: str) -> Iterator[bool]:
    run = command("diff", "reference", f"ga:{folder}", "--over", "pairs")
    estimate = probe("cold_pair_space", folder, str(COLD_SAMPLE))
    measured = f"{estimate / 86400:.1f} days / {run.seconds:.0f} s"
    yield report("Pair space: cold / shortcut", measured, estimate / run.seconds, ">=", 4000)
    yield report("Pair space: peak memory, MB", "the command's process", run.peak_mb, "<=", 300)


def check(folder: str) -> Iterator[bool]:
    ga = f"ga:{folder}"
    warm, cold = command("check", ga), command("check", ga, "--cold", "--jobs", "1")
    if warm.output.splitlines()[:2] != cold.output.splitlines()[:2]:
        raise SystemExit(f"the verdicts differ:\n{warm.output}\n{cold.output}")
    measured = f"{warm.seconds:.0f} s / {cold.seconds:.0f} s"
    yield report(
        "`check` on GA: shortcut / cold", measured, warm.seconds / cold.seconds, "<=", 0.25
    )
    seconds = min(command("check").seconds for _ in range(REPEATS))
    measured = f"{cold.seconds:.0f} s / {seconds:.2f} s"
    yield report("`check`: cold GA / reference", measured, cold.seconds / seconds, ">=", 60)


def python(folder: str) -> Iterator[bool]:
    bare = best("bare_deltas", folder)
    for skill in ("delta", "path"):
        seconds = best("reference", skill)
        what = f"36,864 {skill}s: reference / bare C# deltas"
        yield report(what, f"{seconds:.2f} s / {bare:.2f} s", seconds / bare, "<=", 0.5)
    small, large = best("diff_of", "7000"), best("diff_of", "70000")
    measured = f"{large:.1f} s / {small:.1f} s"
    yield report("70,000 questions / 7,000", measured, large / small, "<=", 12)


PARTS = {"pairs": pair_space, "check": check, "python": python}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a GA build output folder")
    parser.add_argument("--part", action="append", choices=PARTS, help="run just this part")
    arguments = parser.parse_args()
    print("| Figure | Measured | Value | Target | |\n|---|---|---|---|---|")
    met = [ok for part in arguments.part or PARTS for ok in PARTS[part](arguments.folder)]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
