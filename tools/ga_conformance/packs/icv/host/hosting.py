"""What these skills need inside the bridge: GA's service, its hint provider and the shortcut."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from ga_conformance.pack_api.host import SHORTCUT_USED, Build, Extras, Handler
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.packs.icv.host import chord_builder, shortcut
from ga_conformance.packs.icv.host.remembering import remembering
from ga_conformance.packs.icv.host.searches import NEARBY, PATH, KeptSearches
from ga_conformance.packs.icv.host.set_skills import SetSkills
from ga_conformance.packs.icv.host.sets import Sets
from ga_conformance.packs.icv.skills import SKILLS

_SERVICE = ("GA.Domain.Services", "GA.Domain.Services.Atonal.Grothendieck.GrothendieckService")
_HINTS = ("GA.Business.ML", "GA.Business.ML.Agents.Intents.DefaultRoutingHintProvider")
_CALLS_PATH = ("IcvShortestPathSkill",)
_CALLS_NEARBY = ("IcvNeighborsSkill", "ChordSubstitutionSkill")
_SKILL_OF_CLASS = {skill.ga_class: name for name, skill in SKILLS.items() if skill.ga_class}


def _hints(provider: Any, question: Question) -> Answer:
    boosts = provider.GetDeltas(question.prompt)
    pairs = sorted((entry.Key, round(entry.Value, 6)) for entry in boosts.GetEnumerator())
    return Answer({"intents": [p[0] for p in pairs], "boosts": [p[1] for p in pairs]})


class IcvHost:
    def __init__(self, build: Build) -> None:
        self._build, self._sets = build, Sets(build)
        self._skills: dict[str, Handler] = {}
        self._general: list[Any] = []
        self._services: dict[str, Sequence[Any]] = {}
        self._shortcut: shortcut.Shortcut | None = None
        with build.loading("DefaultRoutingHintProvider"):
            provider_type = build.find_type(*_HINTS)
            self._skills["hints"] = partial(_hints, build.construct(provider_type))
            build.roots["hints"] = [provider_type]
        with build.loading("GrothendieckService"):
            self._start_service()

    def _start_service(self) -> None:
        build, service_type = self._build, self._build.find_type(*_SERVICE)
        assert self._sets.type is not None
        # What FindNearby lists for a set depends on whether a path search cached it first, so
        # searches have an instance to themselves.
        general, searching = build.construct(service_type), build.construct(service_type)
        methods = {
            PATH: lambda *arguments: searching.FindShortestPath(*arguments),
            NEARBY: lambda *arguments: general.FindNearby(*arguments),
        }
        self._general, searchers = [general], [searching]
        if store := build.store_for(service_type):
            methods[PATH] = KeptSearches(searching, self._sets, store, build.notify).path
            methods[NEARBY] = KeptSearches(general, self._sets, store, build.notify).nearby
            kept = remembering(general, {NEARBY: methods[NEARBY]})
            self._services |= dict.fromkeys(_CALLS_NEARBY, (kept, general))
        if build.threads:
            # Many chords are one set under two names (C6 and Am7), so most searches recur.
            searchers.insert(0, remembering(searching, {PATH: lru_cache(20_000)(methods[PATH])}))
            self._take_shortcut(general, searching)
        self._services |= dict.fromkeys(_CALLS_PATH, searchers)
        sets = SetSkills(self._sets, general, methods)
        set_skills: dict[str, Handler] = {
            "set-vector": sets.vector,
            "set-delta": sets.delta,
            "set-path": lambda question: self._search(partial(sets.path, question)),
            "set-nearby": sets.nearby,
        }
        self._skills |= set_skills
        build.roots |= {name: [service_type, *self._sets.types] for name in set_skills}

    def _take_shortcut(self, general: Any, searching: Any) -> None:
        threads, notify = self._build.threads, self._build.notify
        try:
            shortcut.stop_forgetting(general)
            self._shortcut = shortcut.Shortcut(searching, self._sets, threads, notify)
            notify(SHORTCUT_USED)
        except LookupError:
            notify(shortcut.UNAVAILABLE)
            self._build.threads = 0

    def _search(self, search: Any) -> Any:
        return self._shortcut.run(search) if self._shortcut else search()

    def skills(self) -> Mapping[str, Handler]:
        return self._skills

    def services(self, class_name: str) -> Sequence[Any]:
        return self._services.get(class_name, self._general)

    def extras(self, class_name: str, instance: Any) -> Extras | None:
        name = _SKILL_OF_CLASS.get(class_name)
        if name is None:
            return None
        around = self._search if class_name in _CALLS_PATH else None
        method = chord_builder.find_builder(instance)
        if method is None:
            gone = f"{class_name} has no {chord_builder.METHOD} that the bridge can call"
            self._build.notify(f"{gone}, so the notes that it builds cannot be seen.")
            return Extras(lacks=frozenset({"notes"}), around=around)
        builder = chord_builder.ChordBuilder(instance, method, self._sets)
        return Extras({f"{name}.token": builder.token}, builder.notes, around=around)
