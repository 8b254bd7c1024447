"""Answer the parent's two private requests: a build's fingerprints, and a skill's terms."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.code_hash import code_hash
from ga_conformance.bridge.inside.file_digests import FileDigests, stamp_of
from ga_conformance.bridge.inside.files import ANY_FILE, DataFiles
from ga_conformance.bridge.inside.keywords import keywords_of
from ga_conformance.bridge.inside.libraries import own_assemblies, platform_digest
from ga_conformance.bridge.inside.numbers import numbers_of
from ga_conformance.bridge.inside.patterns import patterns_of
from ga_conformance.bridge.inside.program import Field, Program
from ga_conformance.bridge.inside.question import TracedQuestion
from ga_conformance.bridge.inside.skills import UNKNOWN_CODE, SkillCode, Skills
from ga_conformance.bridge.inside.summaries import Summaries
from ga_conformance.bridge.inside.texts import HOLE
from ga_conformance.bridge.inside.units import digest
from ga_conformance.bridge.inside.walk import Place, Walk
from ga_conformance.implementations import insides
from ga_conformance.implementations.insides import pack_members, read_terms, unpack_members
from ga_conformance.pack_api.code import BuildCode, Fingerprint, Pattern, Terms
from ga_conformance.pack_api.host import Store
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import content_hash

_LATEST = "latest"


class _Roots(NamedTuple):
    places: frozenset[Place]
    files: frozenset[Path]


class Looking:
    """Looks inside the loaded build. What a walk found is kept in the cache."""

    def __init__(
        self, build: LoadedBuild, classes: Mapping[str, Any], skills: Iterable[str]
    ) -> None:
        """`classes` gives the skill class that answers under a name, for those that have one."""
        self._build, self._classes, self._skills = build, classes, list(skills)
        self._folder = build.assemblies.folder
        self._own = own_assemblies(self._folder)
        self._places: dict[Any, list[Place]] = {}

    @cached_property
    def _version(self) -> str:
        """A hash of the code that looks, as what another version found is of no use."""
        sources = [Path(insides.__file__), *sorted(Path(__file__).parent.rglob("*.py"))]
        return digest(list(map(content_hash, sources)))

    @cached_property
    def _digests(self) -> FileDigests:
        return FileDigests(self._build.store("files", digest([self._version, str(self._folder)])))

    @cached_property
    def _walk(self) -> Walk:
        return Walk(Program({file.stem: file.read_bytes() for file in self._own}), self._services)

    @cached_property
    def _services(self) -> list[Place]:
        offered = {service for services in self._build.offered.values() for service in services}
        return sorted(place for service in offered for place in self._place(service))

    @cached_property
    def _assembly_hashes(self) -> dict[str, str]:
        return {file.stem: self._digests.of(file, code_hash) for file in self._own}

    def _place(self, member: Any) -> list[Place]:
        """Return where a type or a method is defined, unless it is not GA's."""
        assembly = Path(member.Module.ScopeName).stem
        is_own = any(file.stem == assembly for file in self._own)
        return [(assembly, member.MetadataToken)] if is_own else []

    def _places_of(self, member: Any) -> list[Place]:
        """Return where a root is, and the constructors of the services that it is made with."""
        from System import Type

        if member not in self._places:
            places = self._places[member] = self._place(member)
            if isinstance(member, Type):
                more = [*member.GetConstructors(), *member.GenericTypeArguments]
            else:
                services = self._build.services_of(member) if member.IsConstructor else ()
                more = [made for service in services for made in service.GetConstructors()]
            places += [place for one in more for place in self._places_of(one)]
        return self._places[member]

    def _roots(self, skill: str) -> _Roots | None:
        """Return what a skill starts from, or None if its host has not said."""
        if skill not in self._classes and skill not in self._build.roots:
            return None
        roots = [*self._build.roots.get(skill, ())]
        roots += [self._classes[skill]] if skill in self._classes else []
        files = frozenset(root for root in roots if isinstance(root, Path))
        members = (root for root in roots if not isinstance(root, Path))
        return _Roots(frozenset(place for one in members for place in self._places_of(one)), files)

    def _walk_from(self, roots: list[frozenset[Place]], copied: list[Place]) -> list[SkillCode]:
        """Return the code of each set of roots, and then of each copied class."""
        walk, store = self._walk, self._build.store("walk", self._version)
        summaries = Summaries(walk, self._assembly_hashes, store.get(_LATEST) if store else None)
        found = list(map(Skills(walk, summaries, roots).code_of, roots))
        found += [SkillCode(*walk.digests(walk.written_in(one)), [], False) for one in copied]
        if store:
            store.put({_LATEST: summaries.text()})
        return found

    def _code_of(self, roots: list[frozenset[Place]], copied: list[Place]) -> list[SkillCode]:
        """Walk, unless the cache has the result for these very assemblies."""
        facts = [self._version, self._assembly_hashes, list(map(sorted, roots)), copied]
        store = self._build.store("code", digest([*facts, self._services, str(self._folder)]))
        if store and (kept := store.get(_LATEST)):
            others, members = json.loads(kept)
            pairs = zip(others, unpack_members(members), strict=True)
            return [SkillCode(one, named, paths, is_open) for (one, paths, is_open), named in pairs]
        found = self._walk_from(roots, copied)
        if store:
            others = [(one.digest, one.paths, one.is_open_ended) for one in found]
            store.put({_LATEST: json.dumps([others, pack_members(one.members for one in found)])})
        return found

    @cached_property
    def _data(self) -> DataFiles:
        return DataFiles(self._folder, self._build.assemblies.checkout, self._digests)

    def _fingerprint(self, walked: SkillCode, named: Iterable[Path] = ()) -> Fingerprint:
        """Add the data files to what a walk found, and the whole build if it was not all."""
        uses = [*walked.paths, (HOLE, True)] if walked.is_open_ended else walked.paths
        more = self._data.members(uses, named)
        if walked.is_open_ended:
            more |= {f"{name}.dll": one for name, one in self._assembly_hashes.items()}
        members = {name: one for name, one in (walked.members | more).items() if name != ANY_FILE}
        return Fingerprint(digest([walked.digest, sorted(more.items())]), members)

    def _refuse_a_rebuild(self) -> None:
        """The files are read now, and must be those whose code is answering."""
        loaded = self._build.assemblies.stamps
        if any(loaded.get(file.name) != stamp_of(file) for file in self._own):
            raise UserError("its files have changed since it was loaded")

    @cached_property
    def code(self) -> BuildCode:
        roots = {skill: self._roots(skill) for skill in self._skills}
        distinct = list(dict.fromkeys(filter(None, roots.values())))
        copied = {one.Name: place for one in self._build.copied for place in self._place(one)}
        walked = self._code_of([one.places for one in distinct], list(copied.values()))
        fingerprints: dict[_Roots | None, Fingerprint] = {
            one: self._fingerprint(found, one.files)
            for one, found in zip(distinct, walked, strict=False)
        }
        if None in roots.values():
            fingerprints[None] = self._fingerprint(UNKNOWN_CODE)
        runtimes = self._build.assemblies.library_folders
        code = BuildCode(
            platform_digest(self._folder, self._own, runtimes, self._digests),
            {skill: fingerprints[one] for skill, one in roots.items()},
            dict(zip(copied, map(self._fingerprint, walked[len(distinct) :]), strict=True)),
        )
        self._refuse_a_rebuild()
        self._digests.keep()
        return code

    def _read_regex(self, field: Field) -> Pattern | None:
        with suppress(Exception):  # its class may fail to initialise
            module = self._build.assemblies.load(field.owner.assembly.name).ManifestModule
            regex = module.ResolveField(field.token).GetValue(None)
            return Pattern(regex.ToString(), int(regex.Options))
        return None

    @cached_property
    def _terms_store(self) -> Store | None:
        return self._build.store("terms", self._version)

    def terms(self, skill: str) -> Terms:
        """Return the terms of a skill's class. A skill that a host makes has none."""
        if skill not in self._classes:
            return Terms((), (), ())
        skill_type, store = self._classes[skill], self._terms_store
        version = self.code.skills[skill].digest if store else ""
        kept_for, _, kept = ((store and store.get(skill_type.FullName)) or "").partition(" ")
        if kept and kept_for == version:
            return read_terms(kept)
        places = self._places_of(skill_type)
        tracer = self._walk.tracer(self._walk.roots_at(places))
        question = TracedQuestion(self._walk.type_at(places[0]), tracer)
        patterns = patterns_of(question, self._read_regex)
        terms = Terms(patterns, keywords_of(question), numbers_of(question))
        if store:
            store.put({skill_type.FullName: f"{version} {json.dumps(terms)}"})
        return terms
