"""The packs that are in the tree, and their skills, spaces and kinds of table by name."""

import pkgutil
from functools import cache
from importlib import import_module

from ga_conformance.contract.kind import Kind
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import EXAMPLES, REFUSAL_CELLS, Skill
from ga_conformance.contract.space import Space
from ga_conformance.support import shapes

_PACKAGE = "ga_conformance.packs"
_ANY_SKILL = Skill(REFUSAL_CELLS)
_ANY_EXAMPLES = Skill({"prompts": shapes.TEXTS}, takes_prompt=False)


@cache
def packs() -> tuple[Pack, ...]:
    """The deepest first."""
    folders = pkgutil.iter_modules(import_module(_PACKAGE).__path__)
    found = [import_module(f"{_PACKAGE}.{f.name}").PACK for f in folders if f.ispkg]
    return tuple(sorted(found, key=lambda pack: (not pack.model, not pack.theory, pack.name)))


@cache
def skills() -> dict[str, Skill]:
    return {name: skill for pack in packs() for name, skill in pack.skills.items()}


def skill_named(name: str) -> Skill:
    """A pack's skill, or what holds for any other: one of GA's classes, or a program's own."""
    return skills().get(name) or (_ANY_EXAMPLES if name.endswith(EXAMPLES) else _ANY_SKILL)


@cache
def pack_of(skill: str) -> Pack | None:
    return next((pack for pack in packs() if skill in pack.skills), None)


@cache
def skill_of_class() -> dict[str, str]:
    return {skill.ga_class: name for name, skill in skills().items() if skill.ga_class}


def is_class_name(name: str) -> bool:
    """Whether a name is formed like those of GA's skill classes."""
    return name[:1].isupper() and name.removesuffix(EXAMPLES).endswith("Skill")


def is_known(name: str) -> bool:
    """Whether we know what a skill's cells mean. A program's own may mean anything."""
    return name in skills() or is_class_name(name)


@cache
def kinds() -> dict[str, Kind]:
    return {name: kind for pack in packs() for name, kind in pack.kinds.items()}


def prompt_skills() -> list[str]:
    """The skills that a prompt is put to unless others are named."""
    return [name for name, skill in skills().items() if skill.takes_any_prompt]


def spaces() -> list[Space]:
    return [space for pack in packs() for space in pack.spaces]


def spaces_over() -> dict[str, list[Space]]:
    """The spaces by their name after `--over`."""
    named: dict[str, list[Space]] = {}
    for space in spaces():
        named.setdefault(space.over, []).append(space)
    return named
