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
THIS_RELEASE = (sys.executable, "-m", "ga_conformance")
ON_THE_SAME_QUESTIONS = (sys.executable, str(ROOT / "benchmarks/without_variations.py"))
WITH_A_MODEL = ("--embedder=hf:Xenova/all-MiniLM-L6-v2", "--threshold=0.55")


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    output: str


def command(*arguments: str, program: Sequence[str] = THIS_RELEASE, status: int = 0) -> Run:
    """Time a whole ga-conformance process, and watch its own memory."""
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
    if process.returncode != status:
        raise SystemExit(f"{' '.join(arguments)} exited with {process.returncode}:\n{output}")
    return Run(seconds, peak / 1e6, output)


def probe(*arguments: str) -> float:
    script = Path(__file__).with_name("probes.py")
    return float(subprocess.check_output([sys.executable, script, *arguments]))


def best(*arguments: str) -> float:
    return min(probe(*arguments) for _ in range(REPEATS))


def report(what: str, measured: str, figure: float, relation: str, target: float) -> bool:
    met = figure >= target if relation == ">=" else figure <= target
    verdict = "met" if met else "MISSED"
    value = f"{figure:,.{2 if figure < 10 else 0}f}"
    print(f"| {what} | {measured} | {value} | {relation} {target:,.4g} | {verdict} |", flush=True)
    return met


def _quotient(seconds: float, of: float) -> str:
    return " / ".join(f"{s:,.0f} s" if s >= 100 else f"{s:.3g} s" for s in (seconds, of))


def ratio(what: str, seconds: float, of: float, relation: str, target: float) -> bool:
    return report(what, _quotient(seconds, of), seconds / of, relation, target)


def remark(what: str, seconds: float, of: float) -> None:
    """A figure with no target of its own."""
    print(f"| {what} | {_quotient(seconds, of)} | {seconds / of:.2f} | | |", flush=True)


def checks_on_reference(*programs: Sequence[str]) -> list[float]:
    """The programs take turns, so that a slow spell of the machine falls on all."""
    rounds = [
        [command("check", "reference", program=p).seconds for p in programs] for _ in range(REPEATS)
    ]
    return list(map(min, zip(*rounds, strict=True)))


def pair_space(given: argparse.Namespace) -> Iterator[bool]:
    """Against a recording with text, so that text is compared; there is no cache."""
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
    """Both must be green. For equal work, what the cold run leaves out is estimated."""
    quick = command("check", f"ga:{given.folder}").seconds
    slow = command("check", f"ga:{given.folder}", "--cold", "--jobs", "1").seconds
    whole = slow + probe("left_out_by_cold", given.folder)
    yield ratio("`check` on GA: shortcut / cold, on the same questions", quick, whole, "<=", 0.25)
    remark("The same, with cold asking no space of paths", quick, slow)
    [reference] = checks_on_reference(THIS_RELEASE)
    yield ratio("`check`: cold GA / reference", slow, reference, ">=", 60)


def _size_in_mb(baseline: Path) -> float:
    files = [baseline, *baseline.with_suffix(".answers").iterdir()]
    return sum(file.stat().st_size for file in files) / 1e6


def beside_the_previous_release(given: argparse.Namespace) -> Iterator[bool]:
    """Each has its own baseline, so that text is compared. A first run fills an empty cache."""
    if not given.previous:
        raise SystemExit("the part `check` needs --previous")
    programs = {"previous": [given.previous], "same": ON_THE_SAME_QUESTIONS}

    def check(name: str, cache: Path) -> Run:
        baseline, program = Path(given.work, f"{name}.yaml"), programs.get(name, THIS_RELEASE)
        model = WITH_A_MODEL if name == "routed" else ()
        options = (f"ga:{given.folder}", f"--baseline={baseline}", *model)
        if not baseline.exists():
            command("accept", *options, f"--cache={given.work}/cache", program=program)
        return command("check", *options, f"--cache={cache}", program=program)

    with tempfile.TemporaryDirectory() as folder:
        caches = {name: Path(folder, name) for name in ("previous", "now", "routed")}
        first_then, first, first_routed = (check(*turn).seconds for turn in caches.items())
        turns = [*caches.items(), ("same", caches["now"])]
        rounds = [[check(*turn) for turn in turns] for _ in range(given.rounds)]
    then, now, routed, same = map(min, zip(*rounds, strict=True))
    yield ratio("A first `check` / the previous release's", first, first_then, "<=", 1.3)
    yield ratio("A warm one, on the same questions", same.seconds, then.seconds, "<=", 0.7)
    yield report("Its peak memory, MB", f"it was {then.peak_mb:.0f}", same.peak_mb, "<=", 450)
    remark("A warm one, with the variations", now.seconds, then.seconds)
    print(f"| Its peak memory, MB | | {now.peak_mb:.0f} | | |")
    yield ratio("A first `check`: with MiniLM / without", first_routed, first, "<=", 4 / 3)
    yield ratio("A warm one: with MiniLM / without", routed.seconds, now.seconds, "<=", 1.1)
    size = _size_in_mb(Path(given.work, "routed.yaml"))
    yield report("A whole baseline, with routes, MB", "", size, "<=", 3)


def tests(given: argparse.Namespace) -> Iterator[bool]:
    if not given.previous:
        raise SystemExit("the part `tests` needs --previous")
    [then] = checks_on_reference([given.previous])
    pytest = (sys.executable, "-m", "pytest")
    quick = command(
        "-n",
        "auto",
        f"--rootdir={ROOT}",
        *(str(ROOT / d) for d in ("specs", "tests")),
        program=pytest,
    )
    yield ratio(
        "The README's tests / the previous `check reference`", quick.seconds, then, "<=", 35
    )


def python(given: argparse.Namespace) -> Iterator[bool]:
    bare = best("bare_deltas", given.folder)
    for skill in ("delta", "path"):
        what = f"36,864 {skill}s: reference / bare C# deltas"
        yield ratio(what, best("reference", skill), bare, "<=", 0.5)
    small, large = best("diff_of", "7000"), best("diff_of", "70000")
    yield ratio("70,000 questions / 7,000", large, small, "<=", 12)


PARTS = {
    "check": beside_the_previous_release,
    "tests": tests,
    "cold": cold,
    "pairs": pair_space,
    "python": python,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a GA build output folder")
    rounds = "take the best of this many warm runs, as a shared machine can be slow for one"
    parser.add_argument("--rounds", type=int, default=2, metavar="N", help=rounds)
    work = "keep the build's baseline and recording here, and reuse them if they are there"
    parser.add_argument("--work", metavar="DIR", help=work)
    previous = "the ga-conformance command of the release 447769f"
    parser.add_argument("--previous", metavar="PROGRAM", help=previous)
    parser.add_argument("--part", action="append", choices=PARTS, help="run just this part")
    given = parser.parse_args()
    print("| Figure | Measured | Value | Target | |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        given.work = given.work or scratch
        met = [ok for part in given.part or PARTS for ok in PARTS[part](given)]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
