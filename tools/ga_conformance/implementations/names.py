"""From an implementation's name on the command line to the running implementation."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path

from ga_conformance.embedders.locating import locate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.child import Bridge, Child
from ga_conformance.implementations.commands import command_words
from ga_conformance.implementations.python import Reference
from ga_conformance.implementations.recording import Recording
from ga_conformance.implementations.team import Deal, Team, in_turn
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.packs import Packs, is_class_name
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import typed_path

#: These answer as GA does at the pin, whatever has happened to GA since.
PINNED = ("reference", "recording")
#: One uncached path question takes GA up to 40 s, and far longer on a busy CI runner.
GA_TIMEOUT = 300.0
COMMAND_TIMEOUT = 60.0
#: Each bridge costs a second and 200 MB, and more than this would only wait for the parent.
_MOST_BRIDGES = 4
#: One bridge answers fewer questions than this in the time that another takes to start.
_WORTH_SPREADING = 5000
_SHARE_WORTH_SPREADING = 0.05

_FORMS = (*PINNED, "reference:fixed", "reference:fix=ID", "ga:DIR", "recording:FILE", "cmd:COMMAND")


@dataclass(frozen=True)
class Options:
    """The flags that say how an implementation is run."""

    cold: bool = False
    jobs: int | None = None
    timeout: float | None = None
    cache: Path | None = None
    #: `NEW=OLD` for each of GA's classes that has a new name. OLD may be our short name.
    renamed: Sequence[str] = ()
    embedder: str | None = None
    threshold: float | None = None
    #: Where a `cmd:` program runs.
    program_folder: Path = Path()


def check_embedder(embedder: str | None, threshold: float | None, names: Sequence[object]) -> None:
    """Refuse an `--embedder` or a `--threshold` that would have no effect."""
    if threshold is not None and (embedder is None or not 0 <= threshold <= 1):
        raise UserError("--threshold takes a number from 0 to 1, and needs --embedder")
    if embedder is not None and not any(str(name).startswith("ga:") for name in names):
        raise UserError("--embedder runs GA's own router, so it needs a ga:DIR to ask")


Opener = Callable[[Suite, str, Options], Implementation]


def _fixes(suite: Suite, variant: str) -> Fixes:
    """Return the defects that `reference:fixed` or `reference:fix=A,B` fixes."""
    if variant == "fixed":
        return frozenset(suite.defects)
    if not variant.startswith("fix="):
        raise UserError(unknown("implementation", f"reference:{variant}", _FORMS))
    names = [name.strip() for name in variant.removeprefix("fix=").split(",")]
    for name in names:
        if name not in suite.defects:
            raise UserError(unknown("defect", name, suite.defects))
    return frozenset(names)


def searches_together(jobs: int, slow: Collection[str]) -> Deal:
    """Return a way to share questions among bridges that keeps all searches in the first.

    Its threads then fill one cache. A skill with few of the questions stays whole, as .NET compiles
    it anew in each process, and goes to another process, so that it need not wait for the searches.
    The rest is dealt in turn.
    """

    def deal(questions: Sequence[Question]) -> list[int]:
        copies = min(jobs, _MOST_BRIDGES) if len(questions) >= _WORTH_SPREADING else 1
        sizes = Counter(question.owner for question in questions)
        few = _SHARE_WORTH_SPREADING * len(questions)
        small_skills = [skill for skill, size in sizes.items() if size < few]
        other_copies = range(1, copies) or [0]
        copy_of_skill = dict(zip(small_skills, cycle(other_copies))) | dict.fromkeys(slow, 0)
        turns = zip(questions, in_turn(copies)(questions), strict=True)
        return [copy_of_skill.get(question.owner, turn) for question, turn in turns]

    return deal


def _slow_skills(packs: Packs) -> set[str]:
    slow = [name for name, skill in packs.skills.items() if skill.slow]
    return {address for name in slow for address in packs.addresses_like(name)}


def _renaming(suite: Suite, pair: str) -> tuple[str, str]:
    """Read `NEW=OLD` of `--renamed`, and return the class's new name and its old one."""
    new, _, old = (part.strip() for part in pair.partition("="))
    if not (new.isidentifier() and old):
        raise UserError(
            f"--renamed takes the class's new name and its old one, NEW=OLD, not '{pair}'"
        )
    if (
        not is_class_name(ga_class := suite.packs.class_of(old) or old)
        or not ga_class.isidentifier()
    ):
        classes = filter(is_class_name, suite.pin.greeting.skills)
        known = {
            address
            for name in classes
            for address in (name, suite.packs.name_of(name))
            if "." not in address
        }
        raise UserError(f"--renamed: {unknown('skill', old, known)}")
    return new, ga_class


def _ga(suite: Suite, name: str, folder: str, options: Options) -> Implementation:
    """Start the bridge on a build of GA, as a team that adds processes when it needs them."""
    jobs = options.jobs or os.cpu_count() or 1
    where, threads = typed_path(folder).absolute(), 0 if options.cold else jobs
    command = [sys.executable, "-P", "-m", "ga_conformance.bridge", str(where), str(threads)]
    has_cache = options.cache and not options.cold
    command.append(str(typed_path(str(options.cache)).absolute()) if has_cache else "")
    timeout, embedder = options.timeout or GA_TIMEOUT, options.embedder
    settings = {
        "renamed": dict(_renaming(suite, pair) for pair in options.renamed),
        # A server must be given up on before the bridge is, for the cause to be known.
        "embedder": None if embedder is None else locate(embedder, timeout / 2),
        "threshold": options.threshold,
    }
    command.append(json.dumps(settings))
    packs, slow = suite.packs, _slow_skills(suite.packs)
    deal = in_turn(jobs) if options.cold else searches_together(jobs, slow)
    # A run with a cache takes seconds, so the start of a second bridge would be much of it.
    starts_the_spare = bool(has_cache) and jobs > 1
    return Team(partial(Bridge, name, command, timeout, packs), deal, slow, starts_the_spare)


def open_implementation(suite: Suite, name: str, options: Options) -> Implementation:
    """Return the implementation that a name such as `reference` or `ga:DIR` stands for."""
    kind, _, detail = name.partition(":")
    if name == "recording" and isinstance(suite.pin, Recording):
        return suite.pin
    if kind == "reference":
        return Reference(suite, name, NO_FIXES if name == kind else _fixes(suite, detail))
    if kind == "recording" and detail:
        return Recording(name, [typed_path(detail)], suite.packs)
    if kind == "ga" and detail:
        return _ga(suite, name, detail, options)
    if kind == "cmd":
        timeout = options.timeout or COMMAND_TIMEOUT
        command = command_words(detail, options.program_folder)
        start = partial(Child, name, command, timeout, suite.packs, options.program_folder)
        return Team(start, in_turn(options.jobs or 1), _slow_skills(suite.packs))
    if os.path.isdir(name):  # noqa: PTH112 (unlike Path, it accepts any text)
        raise UserError(f"'{name}' is a folder; to load GA from it, write ga:{name}")
    raise UserError(unknown("implementation", name, _FORMS))
