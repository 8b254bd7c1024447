"""Measure the speed targets against a GA build: `python benchmarks/run.py DIR`.

Each figure is a ratio of two measurements from this run. All the parts take about an hour on 2
cores, and `--part gate` about ten minutes.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

REPEATS = 3
ROOT = Path(__file__).resolve().parents[1]
GA_CONFORMANCE = (sys.executable, "-m", "ga_conformance")
WITH_A_MODEL = ("--embedder=hf:Xenova/all-MiniLM-L6-v2",)


class Run(NamedTuple):
    seconds: float
    peak_mb: float


def command(
    *arguments: str, program: Sequence[str] = GA_CONFORMANCE, may_be_red: bool = False
) -> Run:
    """Run a program, which must succeed, and measure its time and its own peak memory."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as file:
        started, peak = time.perf_counter(), 0
        process = psutil.Popen([*program, *arguments], stdout=file, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        file.seek(0)
        output = file.read()
    if process.returncode not in ((0, 1) if may_be_red else (0,)):
        raise SystemExit(f"{' '.join(arguments)} exited with {process.returncode}:\n{output}")
    return Run(seconds, peak / 1e6)


def measure(*arguments: str) -> float:
    """Run one function of measurements.py in a fresh process, and return its seconds."""
    script = Path(__file__).with_name("measurements.py")
    return float(subprocess.check_output([sys.executable, script, *arguments]))


def best(*arguments: str) -> float:
    return min(measure(*arguments) for _ in range(REPEATS))


def report(what: str, measured: str, figure: float, relation: str, target: float) -> bool:
    """Print one row of the table, and return whether the figure meets its target."""
    met = figure >= target if relation == ">=" else figure <= target
    mark = "met" if met else "MISSED"
    value = f"{figure:,.{2 if figure < 10 else 0}f}"
    print(f"| {what} | {measured} | {value} | {relation} {target:,.4g} | {mark} |", flush=True)
    return met


def _quotient(seconds: float, of: float) -> str:
    return " / ".join(f"{s:,.0f} s" if s >= 100 else f"{s:.3g} s" for s in (seconds, of))


def ratio(what: str, seconds: float, of: float, relation: str, target: float) -> bool:
    return report(what, _quotient(seconds, of), seconds / of, relation, target)


def remark(what: str, seconds: float, of: float) -> None:
    """Print a ratio that has no target of its own."""
    print(f"| {what} | {_quotient(seconds, of)} | {seconds / of:.2f} | | |", flush=True)


def seconds_to_check_the_reference() -> float:
    return min(command("check", "reference").seconds for _ in range(REPEATS))


def pair_space(given: argparse.Namespace) -> Iterator[bool]:
    """Measure a diff of the pair space, without a cache, against a recording that holds text."""
    ga = f"ga:{given.folder}"
    texts = Path(given.work, "texts.jsonl.xz")
    if not texts.exists():
        command("record", ga, "--over=pairs", "--text", f"--output={texts}")
    run = command("diff", f"recording:{texts}", ga, "--over=pairs", "--text")
    estimate = measure("cold_pair_space", given.folder)
    measured = f"{estimate / 86400:.1f} days / {run.seconds:.0f} s"
    yield report("Pair space: cold / shortcut", measured, estimate / run.seconds, ">=", 4000)
    yield report("Pair space: peak memory, MB", "the command's process", run.peak_mb, "<=", 300)


def cold(given: argparse.Namespace) -> Iterator[bool]:
    """Compare `check` with `check --cold`. Both must be green.

    A cold run leaves out the slowest spaces, so their time is estimated to make the work equal.
    """
    quick = command("check", f"ga:{given.folder}").seconds
    slow = command("check", f"ga:{given.folder}", "--cold", "--jobs", "1").seconds
    whole = slow + measure("left_out_by_cold", given.folder)
    yield ratio("`check` on GA: shortcut / cold, on the same questions", quick, whole, "<=", 0.25)
    remark("The same, with cold asking no space of paths", quick, slow)
    reference = seconds_to_check_the_reference()
    yield ratio("`check`: cold GA / reference", slow, reference, ">=", 60)


def _size_in_mb(baseline: Path) -> float:
    files = [baseline, *baseline.with_suffix(".answers").iterdir()]
    return sum(file.stat().st_size for file in files) / 1e6


def _accepted(given: argparse.Namespace, name: str, *model: str) -> list[str]:
    """Accept the build, unless that was done before, and return the options that check it."""
    baseline = Path(given.work, f"{name}.yaml")
    options = ["--no-config", f"--baseline={baseline}", *model]
    if not baseline.exists():
        command("accept", f"ga:{given.folder}", *options, f"--cache={given.work}/cache")
    return options


def gate(given: argparse.Namespace) -> Iterator[bool]:
    """Compare `check --full` with GA's own time, a first run, and the runs that skip skills.

    The edited build gets a copy of the cache each time, as it must be new to it.
    """
    options, pin = _accepted(given, "plain"), f"ga:{given.folder}"
    full, unchanged, edited = [], [], []
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "cache")
        first = command("check", pin, *options, f"--cache={cache}")
        # The runs take turns, so that a slow spell of the machine falls on all of them.
        for number in range(given.rounds):
            full.append(command("check", pin, *options, f"--cache={cache}", "--full"))
            unchanged.append(command("check", pin, *options, f"--cache={cache}"))
            if given.edited:
                copy = shutil.copytree(cache, Path(scratch, f"copy{number}"))
                build = f"ga:{given.edited}"
                edited.append(command("check", build, *options, f"--cache={copy}", may_be_red=True))
        alone = measure("answers_alone", given.folder, f"{given.work}/plain.yaml", str(cache))
    whole = min(full).seconds
    yield ratio("`check --full` / `check`, unchanged", whole, min(unchanged).seconds, ">=", 10)
    if edited:
        yield ratio("`check --full` / `check`, after one edit", whole, min(edited).seconds, ">=", 6)
    remark("`check --full` / GA's own time to answer", whole, alone)
    remark("`check` with an empty cache / `check --full`", first.seconds, whole)
    print(f"| Peak memory of `check --full`, MB | | {min(full).peak_mb:.0f} | | |")
    print(f"| The baseline, MB | | {_size_in_mb(Path(given.work, 'plain.yaml')):.1f} | | |")


def router(given: argparse.Namespace) -> Iterator[bool]:
    """Compare a warm `check --full` with a model for the router, and without."""
    plain, routed = _accepted(given, "plain"), _accepted(given, "routed", *WITH_A_MODEL)
    check = ("check", f"ga:{given.folder}", "--full", f"--cache={given.work}/cache")
    runs = [(command(*check, *plain), command(*check, *routed)) for _ in range(given.rounds)]
    without, with_it = (min(side).seconds for side in zip(*runs, strict=True))
    yield ratio("`check --full`: with MiniLM / without", with_it, without, "<=", 1.1)


def tests(given: argparse.Namespace) -> Iterator[bool]:
    """Time the quick tier of this project's own tests. It has no target."""
    folders = [str(ROOT / name) for name in ("specs", "tests")]
    pytest = (sys.executable, "-m", "pytest")
    quick = command("-n", "auto", f"--rootdir={ROOT}", *folders, program=pytest)
    remark("The quick tests / `check reference`", quick.seconds, seconds_to_check_the_reference())
    yield from ()


def python(given: argparse.Namespace) -> Iterator[bool]:
    """Measure the reference against bare calls of the C#, and how a diff grows with its size."""
    bare = best("bare_deltas", given.folder)
    for skill in ("delta", "path"):
        what = f"36,864 {skill}s: reference / bare C# deltas"
        yield ratio(what, best("reference", skill), bare, "<=", 0.5)
    small, large = best("diff_of", "7000"), best("diff_of", "70000")
    yield ratio("70,000 questions / 7,000", large, small, "<=", 12)


PARTS = {
    "gate": gate,
    "router": router,
    "tests": tests,
    "cold": cold,
    "pairs": pair_space,
    "python": python,
}


def main() -> int:
    """Print the table of figures, and return 1 if any misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a GA build output folder")
    edited = "the same build with one skill edited, such as CapoSkill"
    parser.add_argument("--edited", metavar="DIR", help=edited)
    rounds = "take the best of this many warm runs, as a shared machine can be slow for one"
    parser.add_argument("--rounds", type=int, default=2, metavar="N", help=rounds)
    work = "keep the build's baseline and recording here, and reuse them if they are there"
    parser.add_argument("--work", metavar="DIR", help=work)
    parser.add_argument("--part", action="append", choices=PARTS, help="run just this part")
    given = parser.parse_args()
    print("| Figure | Measured | Value | Target | |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        given.work = given.work or scratch
        met = [ok for part in given.part or PARTS for ok in PARTS[part](given)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
