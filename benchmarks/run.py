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

from ga_conformance.contract.packs import is_class_name
from ga_conformance.implementations.shipped import shipped_suite

SUITE = shipped_suite()
REPEATS = 3
#: Of the runs that take minutes. A shared machine can be slow for the whole of one.
ROUNDS = 2
THIS_RELEASE = (sys.executable, "-m", "ga_conformance")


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
    print(f"| {what} | {measured} | {value} | {relation} {target:,g} | {verdict} |", flush=True)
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
    rounds = [[command("check", program=p).seconds for p in programs] for _ in range(REPEATS)]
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


def without_theory_packs() -> list[str]:
    modelled = [pack.name for pack in SUITE.packs if pack.model]
    classes = {name.partition(".")[0] for name in SUITE.pin.greeting.skills}
    plain = filter(is_class_name, classes - SUITE.packs.short_names.keys())
    return [f"--skill={name}" for name in (*modelled, *sorted(plain))]


def whole_answers(given: argparse.Namespace) -> Iterator[bool]:
    """With a baseline, so that text is compared. A first run fills an empty cache."""
    ga, file = f"ga:{given.folder}", Path(given.work, "ga-baseline.yaml")
    baseline, changed = f"--baseline={file}", f"ga:{given.changed or given.folder}"
    if not file.exists():
        command("accept", ga, baseline)

    def first_and_warm(*options: str) -> list[Run]:
        with tempfile.TemporaryDirectory() as folder:
            options = (baseline, f"--cache={folder}", *options)
            first = command("check", ga, *options)
            return [first, command("check", changed, *options, status=int(bool(given.changed)))]

    def one_round() -> list[float]:
        runs = [*first_and_warm(), *first_and_warm(*without_theory_packs())]
        runs += [command("check", ga, program=[old]) for old in filter(None, [given.first_release])]
        seconds = [run.seconds for run in runs]
        print("One round, in seconds:", *map(round, seconds), file=sys.stderr)
        return seconds

    rounds = [one_round() for _ in range(ROUNDS)]
    whole, whole_warm, less, less_warm, *before = map(min, zip(*rounds, strict=True))
    yield ratio("`check` on GA: with / without the theory packs", whole, less, "<=", 1.25)
    yield ratio("Warm cache / first run, without those packs", less_warm, less, "<=", 0.3)
    yield ratio("Warm cache / first run, with them", whole_warm, whole, "<=", 0.3)
    if before:
        yield ratio("`check` on GA, without them / first release", less, before[0], "<=", 1.5)
        remark("`check` on GA, with them / first release", whole, before[0])
        now, then = checks_on_reference(THIS_RELEASE, [given.first_release])
        yield ratio("`check` on the reference / first release", now, then, "<=", 2)


def python(given: argparse.Namespace) -> Iterator[bool]:
    bare = best("bare_deltas", given.folder)
    for skill in ("delta", "path"):
        what = f"36,864 {skill}s: reference / bare C# deltas"
        yield ratio(what, best("reference", skill), bare, "<=", 0.5)
    small, large = best("diff_of", "7000"), best("diff_of", "70000")
    yield ratio("70,000 questions / 7,000", large, small, "<=", 12)


PARTS = {
    "answers": whole_answers,
    "cold": cold,
    "pairs": pair_space,
    "python": python,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a GA build output folder")
    parser.add_argument("--changed", metavar="DIR", help="that build with one skill reworded")
    work = "keep the build's baseline and recording here, and reuse them if they are there"
    parser.add_argument("--work", metavar="DIR", help=work)
    first = "the ga-conformance command of the first release, d2c2f86"
    parser.add_argument("--first-release", metavar="PROGRAM", help=first)
    parser.add_argument("--part", action="append", choices=PARTS, help="run just this part")
    given = parser.parse_args()
    print("| Figure | Measured | Value | Target | |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        given.work = given.work or scratch
        met = [ok for part in given.part or PARTS for ok in PARTS[part](given)]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
