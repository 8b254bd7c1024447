"""A digest of what a baseline has accepted of one skill, made without reading its answers."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ga_conformance.baseline.read import answers_folder, old_answers_folder
from ga_conformance.baseline.store.folder import files_of_skills
from ga_conformance.pack_api.packs import Packs
from ga_conformance.support.files import content_hash
from ga_conformance.support.yaml_nodes import Node, load_yaml


def _content(node: Node | None) -> object:
    """Return a YAML value without the lines that it is on, which another skill's entry moves."""
    if node is None:
        return None
    if isinstance(node.value, dict):
        return {key: _content(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return list(map(_content, node.value))
    return node.value, node.unquoted


def _children(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


class AcceptedStates:
    """One baseline, or none. Whatever is wrong with it is left for `read_baseline` to say."""

    def __init__(self, packs: Packs, path: Path | None) -> None:
        self._packs = packs
        self._shared = dict(_children(load_yaml(path))) if path and path.is_file() else {}
        self._sections = _children(self._shared.pop("skills", None))
        self._folders = sorted({answers_folder(path), old_answers_folder(path)}) if path else []
        self._digests: dict[frozenset[str], str] = {}

    def _fixes_in_pack(self, addresses: Collection[str]) -> dict[str, object]:
        """Return the defects of the skills that share a pack with these, as a fix reaches those."""
        packs = {self._packs.pack_of(address) for address in addresses} - {None}
        return {
            skill: _content(_children(section).get("defects"))
            for skill, section in self._sections.items()
            if self._packs.pack_of(skill) in packs
        }

    def _digest(self, addresses: frozenset[str]) -> str:
        every = sorted({like for one in addresses for like in self._packs.addresses_like(one)})
        shared = {key: _content(node) for key, node in self._shared.items()}
        own = [_content(self._sections.get(address)) for address in every]
        digest = hashlib.sha256(ascii((shared, own, self._fixes_in_pack(every))).encode())
        for folder in self._folders:
            for file in files_of_skills(folder, every):
                digest.update(file.name.encode())
                with suppress(OSError):
                    digest.update(content_hash(file).encode())
        return digest.hexdigest()

    def of(self, addresses: frozenset[str]) -> str:
        """Return a digest of a skill's section, of its files, and of what holds for every skill.

        The files' own bytes count, so that one which is edited or lost is read again, and refused.
        """
        if addresses not in self._digests:
            self._digests[addresses] = self._digest(addresses)
        return self._digests[addresses]
