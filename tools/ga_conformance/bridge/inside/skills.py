"""Put together what each skill depends on in a build's assemblies, from the summaries."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ga_conformance.bridge.code_hash import FOR_THE_COMPILER
from ga_conformance.bridge.inside.descriptions import Node
from ga_conformance.bridge.inside.hazards import Hazard
from ga_conformance.bridge.inside.names import CHECKOUT
from ga_conformance.bridge.inside.program import INITIALISER, Unresolved
from ga_conformance.bridge.inside.summaries import Summaries
from ga_conformance.bridge.inside.texts import HOLE
from ga_conformance.bridge.inside.units import digest
from ga_conformance.bridge.inside.walk import Place, Summary, Walk, named_digests

Roots = frozenset[Node]


class SkillCode(NamedTuple):
    digest: str
    members: dict[str, str]
    #: Each path that it may open, with holes, and whether the content is read.
    paths: list[tuple[str, bool]]
    #: Whether it may run code that the walk could not follow.
    is_open_ended: bool


UNKNOWN_CODE = SkillCode("", {}, [], is_open_ended=True)


class Skills:
    """The code of all the skills of a build. They are taken together, as they share a process."""

    def __init__(
        self, walk: Walk, summaries: Summaries, skills: Iterable[frozenset[Place]]
    ) -> None:
        self._walk, self._summaries = walk, summaries
        #: All that may run in the process: the skills, and the module initialisers.
        self._running: dict[Roots, Summary] = {}
        for places in skills:
            with suppress(Unresolved):
                roots = walk.roots_at(places)
                self._running[roots] = summaries.of(roots)
        for assembly in {name for one in self._running.values() for name in one.assemblies}:
            if initialiser := self._initialiser(assembly):
                self._running[initialiser] = summaries.of(initialiser)

    def _initialiser(self, assembly: str) -> Roots:
        return frozenset(self._walk.program[assembly].module.methods_named(INITIALISER))

    def _with_disturbers(self, roots: Roots) -> Summary:
        """Sum up a skill together with all that can change what it reads."""
        while True:
            summary, others = self._summaries.of(roots), self._running.items()
            wider = roots.union(*(more for more, one in others if summary.is_disturbed_by(one)))
            if wider == roots:
                return summary
            roots = wider

    def _resources(self, summary: Summary) -> Iterator[tuple[str, str]]:
        for assembly in summary.assemblies if Hazard.RESOURCES in summary.hazards else ():
            for name, content in self._walk.program[assembly].resources():
                if not FOR_THE_COMPILER.fullmatch(name):
                    yield name, digest(content)

    def code_of(self, places: frozenset[Place]) -> SkillCode:
        """Return a skill's code.

        That of a module initialiser counts, but not all that it might find by reflection. This
        matters only through shared state, and then the initialiser is among the skill's roots.
        """
        try:
            summary = self._with_disturbers(self._walk.roots_at(places))
        except Unresolved:
            return UNKNOWN_CODE
        initialisers = filter(None, map(self._initialiser, summary.assemblies))
        parts = [summary, *map(self._summaries.of, initialisers)]
        resources = sorted(self._resources(summary))
        more = [*resources, *(pair for part in parts[1:] for pair in part.members.items())]
        more += [(name, summary.members[name]) for name, _ in more if name in summary.members]
        return SkillCode(
            digest([[part.digest for part in parts], resources]),
            summary.members | named_digests(more),
            [(whole, is_read) for path, is_read in summary.paths for whole in self._as_built(path)],
            Hazard.REFLECTION in summary.hazards,
        )

    def _as_built(self, path: str) -> Iterator[str]:
        """Put back the folder of the sources that a compiler wrote into a path."""
        if CHECKOUT not in path:
            yield path
            return
        below = path.partition(CHECKOUT)[2]
        yield HOLE + below
        if assembly := self._walk.program.assembly(re.split(r"[/\\]", below)[1]):
            yield from (folder + below for folder in assembly.source_folders)
