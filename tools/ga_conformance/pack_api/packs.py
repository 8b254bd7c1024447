"""Some packs, and their skills, spaces and kinds of table by name.

A skill has one name: its pack's, such as `capo`, or else that of its class in GA. Selections,
findings and reports use only that. A question is put to an *address*, which is the name or the
class, and may have a suffix, as in `SomeSkill.examples`. The protocol and the stored files hold
addresses, because a program may offer a class without the cells that its pack would judge.
"""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module

from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.skill import EXAMPLES, REFUSAL_CELLS, Skill
from ga_conformance.pack_api.space import Space
from ga_conformance.support import shapes

_PACKAGE = "ga_conformance.packs"
_ANY_SKILL = Skill(REFUSAL_CELLS)
_ANY_EXAMPLES = Skill({"prompts": shapes.TEXTS}, takes_prompt=False)


def is_class_name(name: str) -> bool:
    """Whether a name is formed like those of GA's skill classes."""
    return name[:1].isupper() and name.removesuffix(EXAMPLES).endswith("Skill")


class Packs:
    """The packs of a suite, with their skills, spaces and kinds of table."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self._packs = sorted(packs, key=lambda pack: (not pack.model, not pack.theory, pack.name))
        self._pack_of = {name: pack for pack in self for name in pack.skills}
        self.skills = {name: skill for pack in self for name, skill in pack.skills.items()}
        self.kinds = {name: kind for pack in self for name, kind in pack.kinds.items()}
        self.spaces = [space for pack in self for space in pack.spaces]
        self._name_of_class = {s.ga_class: name for name, s in self.skills.items() if s.ga_class}
        #: Those of GA's classes whose answers a pack judges.
        self.judged_classes = frozenset(self._name_of_class)

    def __iter__(self) -> Iterator[Pack]:
        """Yield the packs that know most first: those with a model, then those with a theory."""
        return iter(self._packs)

    def skill(self, name: str) -> Skill:
        """Return a pack's skill, or else what holds for any of GA's classes or a program's own."""
        return self.skills.get(name) or (_ANY_EXAMPLES if name.endswith(EXAMPLES) else _ANY_SKILL)

    def pack_of(self, skill: str) -> Pack | None:
        return self._pack_of.get(skill)

    def name_of(self, address: str) -> str:
        """Return the one name of the skill that an address belongs to."""
        owner = address.partition(".")[0] if self.is_known(address) else address
        return self._name_of_class.get(owner, owner)

    def addresses_like(self, address: str) -> list[str]:
        """Return every address that takes the same questions, the one with most cells first."""
        _, dot, suffix = address.partition(".")
        name = self.name_of(address)
        ga_class = self.skill(name).ga_class
        return [name + dot + suffix, ga_class + dot + suffix] if ga_class else [address]

    def class_of(self, skill: str) -> str | None:
        return skill if is_class_name(skill) else self.skill(skill).ga_class

    def is_known(self, skill: str) -> bool:
        """Whether we know what a skill's cells mean. A program's own may mean anything."""
        return skill in self.skills or is_class_name(skill)

    def is_required(self, skill: str) -> bool:
        return skill in self._pack_of and self._pack_of[skill].required

    def is_surveyed(self, skill: str) -> bool:
        return skill in self._pack_of and self._pack_of[skill].survey is not None

    def prompt_skills(self) -> list[str]:
        """The skills that a prompt is put to unless others are named."""
        return [name for name, skill in self.skills.items() if skill.takes_any_prompt]

    def spaces_over(self) -> dict[str, list[Space]]:
        """The spaces by their name after `--over`."""
        named: dict[str, list[Space]] = {}
        for space in self.spaces:
            named.setdefault(space.over, []).append(space)
        return named

    def usually_recorded(self) -> list[str]:
        return [over for pack in self for over in pack.usually_recorded]


def find_packs() -> Packs:
    """Import each folder under packs/ as a pack, but for the kit."""
    folders = (f.name for f in pkgutil.iter_modules(import_module(_PACKAGE).__path__) if f.ispkg)
    return Packs(import_module(f"{_PACKAGE}.{name}").PACK for name in folders if name != "kit")
