"""Measure the speed targets against a GA build: `python benchmarks/run.py DIR`.

Each figure is a ratio of two measurements from this run. It takes about an hour on 2 cores.
"""

import argparse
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
WITH_A_MODEL = ("--embedder=hf:Xenova/all-MiniLM-L6-v2", "--threshold=0.55")


class Run(NamedTuple):
    seconds: float
    peak_mb: float


def command(*arguments: str, program: Sequence[str] = GA_CONFORMANCE) -> Run:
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
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(arguments)} exited with {process.returncode}:\n{output}")
    return Run(seconds, peak / 1e6)


def probe(*arguments: str) -> float:
    """Run one function of probes.py in a fresh process, and return its seconds."""
    script = Path(__file__).with_name("probes.py")
    return float(subprocess.check_output([sys.executable, script, *arguments]))


def best(*arguments: str) -> float:
    return min(probe(*arguments) for _ in range(REPEATS))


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
    estimate = probe("cold_pair_space", given.folder)
    measured = f"{estimate / 86400:.1f} days / {run.seconds:.0f} s"
    yield report("Pair space: cold / shortcut", measured, estimate / run.seconds, ">=", 4000)
    yield report("Pair space: peak memory, MB", "the command's process", run.peak_mb, "<=", 300)


def cold(given: argparse.Namespace) -> Iterator[bool]:
    """Compare `check` with `check --cold`. Both must be green.

    A cold run leaves out the slowest spaces, so their time is estimated to make the work equal.
    """
    quick = command("check", f"ga:{given.folder}").seconds
    slow = command("check", f"ga:{given.folder}", "--cold", "--jobs", "1").seconds
    whole = slow + probe("left_out_by_cold", given.folder)
    yield ratio("`check` on GA: shortcut / cold, on the same questions", quick, whole, "<=", 0.25)
    remark("The same, with cold asking no space of paths", quick, slow)
    reference = seconds_to_check_the_reference()
    yield ratio("`check`: cold GA / reference", slow, reference, ">=", 60)


def _size_in_mb(baseline: Path) -> float:
    files = [baseline, *baseline.with_suffix(".answers").iterdir()]
    return sum(file.stat().st_size for file in files) / 1e6


def with_a_baseline(given: argparse.Namespace) -> Iterator[bool]:
    """Measure a first and a warm `check`, with and without a model for the router.

    Each has a baseline of its own, so that text is compared. A first run fills an empty cache.
    """

    def check(name: str, caches: str, *model: str) -> Run:
        baseline = Path(given.work, f"{name}.yaml")
        options = (f"ga:{given.folder}", f"--baseline={baseline}", *model)
        if not baseline.exists():
            command("accept", *options, f"--cache={given.work}/cache")
        return command("check", *options, f"--cache={Path(caches, name)}")

    plain_runs, routed_runs = [], []
    with tempfile.TemporaryDirectory() as caches:
        # The two take turns, so that a slow spell of the machine falls on both.
        for _ in range(1 + given.rounds):
            plain_runs.append(check("plain", caches))
            routed_runs.append(check("routed", caches, *WITH_A_MODEL))
    first, warm = plain_runs[0], min(plain_runs[1:])
    first_routed, warm_routed = routed_runs[0], min(routed_runs[1:])
    remark("A warm `check` / a first one", warm.seconds, first.seconds)
    print(f"| Its peak memory, MB | | {warm.peak_mb:.0f} | | |")
    what = "A first `check`: with MiniLM / without"
    yield ratio(what, first_routed.seconds, first.seconds, "<=", 4 / 3)
    yield ratio("A warm one: with MiniLM / without", warm_routed.seconds, warm.seconds, "<=", 1.1)
    size = _size_in_mb(Path(given.work, "routed.yaml"))
    yield report("A whole baseline, with routes, MB", "", size, "<=", 3)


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
    "check": with_a_baseline,
    "tests": tests,
    "cold": cold,
    "pairs": pair_space,
    "python": python,
}


def main() -> int:
    """Print the table of figures, and return 1 if any misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a GA build output folder")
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
