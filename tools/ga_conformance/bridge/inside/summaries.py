"""Keep the summaries of the last walk, so that an edit costs only what it has touched.

A summary follows from the members in its reach alone. So it still holds if each of those is as it
was, and needs what it needed. Only the members of assemblies that may have changed are looked at.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ga_conformance.bridge.inside.descriptions import Node, node_with_key
from ga_conformance.bridge.inside.hazards import Hazard
from ga_conformance.bridge.inside.program import Unresolved
from ga_conformance.bridge.inside.shared_state import Effect
from ga_conformance.bridge.inside.units import digest
from ga_conformance.bridge.inside.walk import Summary, Walk
from ga_conformance.implementations.insides import pack_members, unpack_members


class Summaries:
    def __init__(self, walk: Walk, hashes: Mapping[str, str], kept: str | None) -> None:
        """`hashes` has one for each assembly. `kept` is what `text` gave for another build."""
        self._walk, self._hashes = walk, hashes
        self._services = sorted(service.full_name for service in walk.services)
        self._current: dict[str, Summary] = {}
        #: The state of each member, by its key, for those that are known to be as they were.
        self._states: dict[str, str] = {}
        self._earlier = self._still_valid(*json.loads(kept)) if kept else {}

    def _version(self, assembly: str) -> str:
        """Hash an assembly with those that it depends on, as they decide what its names mean."""
        return digest([self._hashes[one.name] for one in self._walk.program[assembly].dependencies])

    def _state(self, node: Node) -> str:
        unit = self._walk.units[node]
        needs = sorted([needed.key for needed in unit.needs])
        overrides = [(declared.key, override.key) for declared, override in unit.overrides]
        return digest([unit.digest, needs, overrides])

    def _state_now(self, key: str) -> str | None:
        try:
            node = node_with_key(self._walk.program, key)
            return None if node is None else self._state(node)
        except Unresolved:
            return None

    def _still_valid(
        self, versions: dict[str, str], states: dict[str, str], rows: list[Any], members: list[Any]
    ) -> dict[str, Summary]:
        same = {name for name in self._hashes if versions.get(name, "") == self._version(name)}
        keys, changed = list(states), set()
        for number, (key, state) in enumerate(states.items()):
            if key[1 : key.index("]")] in same or self._state_now(key) == state:
                self._states[key] = state
            else:
                changed.add(number)
        valid = {}
        for row, named in zip(rows, unpack_members(members), strict=True):
            roots, whole, hazards, paths, assemblies, *numbers, effects = row
            if changed.isdisjoint(numbers[0]):
                nodes, loads, entries = (frozenset(map(keys.__getitem__, one)) for one in numbers)
                paths, effects = list(map(tuple, paths)), list(map(Effect._make, effects))
                valid[roots] = Summary(
                    whole, named, Hazard(hazards), paths, assemblies, nodes, loads, entries, effects
                )
        return valid

    def of(self, roots: Iterable[Node]) -> Summary:
        name = digest([sorted(root.key for root in roots), self._services])
        if name not in self._current:
            self._current[name] = self._earlier.get(name) or self._walk.summary(roots)
        return self._current[name]

    def text(self) -> str:
        """Return the summaries that have been asked for, with the state of all their members."""
        used = frozenset[str]().union(*(summary.nodes for summary in self._current.values()))
        states = {key: self._states[key] for key in used.intersection(self._states)}
        for node, unit in self._walk.units.items():
            if unit.key in used and unit.key not in self._states:
                # Two members with one key cannot be told apart, so neither is ever found unchanged.
                states[unit.key] = "" if unit.key in states else self._state(node)
        number = {key: at for at, key in enumerate(states)}.__getitem__
        rows = [
            (
                *(roots, one.digest, one.hazards.value, one.paths, one.assemblies),
                *(list(map(number, keys)) for keys in (one.nodes, one.loads, one.entries)),
                one.effects,
            )
            for roots, one in self._current.items()
        ]
        versions = {name: self._version(name) for name in self._hashes}
        members = pack_members([summary.members for summary in self._current.values()])
        return json.dumps([versions, states, rows, members])
