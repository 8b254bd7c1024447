"""All of GA that each of routing's skills runs or reads. A fingerprint starts from these."""

from collections.abc import Iterable, Iterator
from typing import Any

from ga_conformance.pack_api.host import Build
from ga_conformance.packs.routing import skills
from ga_conformance.packs.routing.host.adapter import ADAPTER
from ga_conformance.packs.routing.host.guards import ORCHESTRATOR, SANITISER_CLASS, guards_code
from ga_conformance.packs.routing.host.intents import HINTS_CLASS, other_intents
from ga_conformance.packs.routing.host.labelled import labelled_files
from ga_conformance.packs.routing.host.members import methods_named
from ga_conformance.packs.routing.host.registered import PLUGIN
from ga_conformance.packs.routing.host.router import ROUTER_CLASS
from ga_conformance.packs.routing.host.settings import settings_files

_WORDS = ("get_Id", "get_Name", "get_Description", "get_ExamplePrompts")
#: We copy the first's order of steps, and how the second sets up the router and its other intents.
_COPIED = (ORCHESTRATOR, "ChatbotOrchestrationExtensions")


def _types(build: Build, *names: str) -> list[Any]:
    return [found for found in map(build.type_named, names) if found is not None]


def _what_describes(classes: Iterable[Any]) -> Iterator[Any]:
    for one in classes:
        yield from (*one.GetConstructors(), *methods_named(one, *_WORDS))


def copied_types(build: Build) -> list[Any]:
    return _types(build, *_COPIED)


def roots_of(build: Build) -> dict[str, list[Any]]:
    """Return the roots of each skill. Without a model, no skill's own answer is among them."""
    classes = list(build.skill_types.values())
    described = [*classes, *other_intents(build).values(), *_types(build, ADAPTER)]
    words = list(_what_describes(described))
    votes = [method for one in classes for method in methods_named(one, "CanHandle")]
    hints, guards = _types(build, HINTS_CLASS), guards_code(build)
    wiring = [*words, *_types(build, PLUGIN, ROUTER_CLASS), *settings_files()]
    routes = [*wiring, *hints, *guards, *labelled_files()]
    return {
        skills.INTENTS: [*words, *hints, *_types(build, ROUTER_CLASS)],
        skills.ABOUT: words,
        skills.CLAIMS: [*words, *votes, *hints, *guards],
        skills.WIRING: wiring,
        skills.SAMPLE: _types(build, SANITISER_CLASS, ADAPTER),
        skills.SETUP: routes,
        skills.ROUTE: routes,
        skills.CHAT: [
            *routes,
            *_types(build, ADAPTER),
            *(build.skill_types[n] for n in build.askers),
        ],
    }
