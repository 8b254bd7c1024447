"""Single measurements, each run in a fresh process by run.py. Each prints a number of seconds."""

import gc
import os
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from ga_conformance.baseline.read import read_baseline
from ga_conformance.commands.diff import Diff
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import interleaved, make_plan
from ga_conformance.engine.surveys import Surveys
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pack_api.questions import Failure
from ga_conformance.pack_api.space import Space
from ga_conformance.packs.icv.spaces import DELTA_PAIRS, PATH_PAIRS
from ga_conformance.suite.selection import select

SUITE = shipped_suite()
#: In the pair space, one question for each quality of the first chord.
COLD_SAMPLE = 16


def _timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def reference(skill: str) -> float:
    questions = {"delta": DELTA_PAIRS, "path": PATH_PAIRS}[skill].questions
    with open_implementation(SUITE, "reference", Options()) as python:
        return _timed(lambda: deque(python.ask(questions), maxlen=0))


def bare_deltas(folder: str) -> float:
    """Time only the calls into the C#, with no child process, protocol or reading of Markdown."""
    from ga_conformance.bridge.assemblies import Assemblies
    from ga_conformance.bridge.build import LoadedBuild
    from ga_conformance.bridge.discovery import skill_classes
    from ga_conformance.packs.icv.host.hosting import IcvHost

    build = LoadedBuild(Assemblies(Path(folder).absolute()), threads=0)
    from System.Threading import CancellationToken

    name = "GrothendieckDeltaSkill"
    skill = build.construct(skill_classes(build, {name})[name], IcvHost(build).services(name))
    execute, token = skill.ExecuteAsync, CancellationToken(False)
    prompts = [question.prompt for question in DELTA_PAIRS.questions]
    return _timed(lambda: [execute(p, token).GetAwaiter().GetResult().Result for p in prompts])


def answers_alone(folder: str, baseline: str, cache: str) -> float:
    """Time GA's answers to what `check --full` asks, in one process, with nothing judged."""
    from ga_conformance.bridge.assemblies import Assemblies
    from ga_conformance.bridge.build import LoadedBuild
    from ga_conformance.bridge.ga import Ga

    gate, kept_in = Gate(SUITE, read_baseline(SUITE, Path(baseline))), Path(cache).absolute()
    ga = Ga(LoadedBuild(Assemblies(Path(folder).absolute()), 1, kept_in), SUITE.packs, {})
    answers = Answers(gate, ga)
    plan = make_plan([answers], select(SUITE), Surveys([answers], gate))
    probes = (question for own in gate.baseline.probes.values() for question in own)
    # A question that is put to a skill's class comes back as text, with no cells read from it.
    questions = [
        question._replace(skill=SUITE.packs.addresses_like(question.skill)[-1])
        if "." not in question.skill
        else question
        for question in (*plan.questions, *probes)
    ]
    return _timed(lambda: deque(ga.ask(questions), maxlen=0))


def _cold_estimate(folder: str, spaces: Iterable[Space]) -> float:
    """Estimate what the whole spaces would take, from a seeded sample of each."""
    total = 0.0
    with open_implementation(SUITE, f"ga:{folder}", Options(cold=True, jobs=1)) as ga:
        for questions in (space.questions for space in spaces):
            list(ga.ask(questions[:1]))  # the first call pays for compilation
            # A search's cost follows its first chord, so each stretch of the space gives one.
            chance, stretch = random.Random(23), len(questions) // COLD_SAMPLE
            starts = range(0, stretch * COLD_SAMPLE, stretch)
            sample = [questions[start + chance.randrange(stretch)] for start in starts]
            started = time.perf_counter()
            if any(isinstance(reply, Failure) for reply in list(ga.ask(sample))):
                raise SystemExit("GA failed on a sampled question")
            total += (time.perf_counter() - started) / len(sample) * len(questions)
    return total


def cold_pair_space(folder: str) -> float:
    return _cold_estimate(folder, SUITE.packs.spaces_over()["pairs"])


def left_out_by_cold(folder: str) -> float:
    """Estimate the time of the spaces that `check` asks and `check --cold` does not."""
    checked = (space for space in SUITE.packs.spaces if space.in_check)
    return _cold_estimate(folder, (s for s in checked if SUITE.packs.skill(s.skill).slow))


def diff_of(size: str) -> float:
    """Time a diff of that many questions, through a child process, in which most answers differ."""
    questions = random.Random(23).sample(interleaved(SUITE.packs.spaces_over()["pairs"]), int(size))
    sample = Space("sample", "a sample of the pair space", "delta", lambda: questions, "pairs")
    served = f'cmd:"{sys.executable}" -m ga_conformance serve reference:fix=garbled-arrow'
    with (
        open_implementation(SUITE, "reference", Options()) as a,
        open_implementation(SUITE, served, Options()) as b,
    ):
        return _timed(lambda: Diff(a, b, Gate(SUITE)).over_spaces("pairs", [sample]))


if __name__ == "__main__":
    gc.disable()  # as the command does
    print(globals()[sys.argv[1]](*sys.argv[2:]), flush=True)
    os._exit(0)  # skips pythonnet's slow shutdown
