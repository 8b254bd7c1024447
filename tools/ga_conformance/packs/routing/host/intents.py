"""All that a build can route to, with the skills that cannot run here."""

import hashlib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from ga_conformance.pack_api.host import Build
from ga_conformance.packs.routing.host.adapter import ADAPTER
from ga_conformance.packs.routing.host.members import function, member

HINTS_CLASS = "DefaultRoutingHintProvider"
_SKILL_PREFIX = "skill."


class Intent(NamedTuple):
    id: str
    name: str
    description: str
    examples: list[str]
    #: GA's IIntent. A build without the adapter has none for its skills.
    instance: Any
    #: These two are None for an intent that is no skill.
    skill: Any
    can_handle: Callable[[str], bool] | None

    @property
    def is_a_skill(self) -> bool:
        return self.skill is not None


def _read(instance: Any, skill: Any = None) -> Intent:
    described = skill if instance is None else instance
    name = "" if skill is None else member(skill, "Name") or ""
    usual_id = _SKILL_PREFIX + name.lower().replace(" ", "-")
    return Intent(
        usual_id if instance is None else member(instance, "Id"),
        name,
        member(described, "Description") or "",
        [prompt for prompt in member(described, "ExamplePrompts") or () if prompt is not None],
        instance,
        skill,
        None if skill is None else function(skill.GetType(), "CanHandle", skill),
    )


class Intents:
    """The intents of one build, and the hints that it gives them.

    A skill that cannot run is constructed without its services, as the router needs only its words.
    """

    def __init__(self, build: Build, runnable: dict[str, Any]) -> None:
        #: By class. One that cannot be read without its services is not among them.
        self.all: dict[str, Intent] = {}
        self.unread: list[str] = []
        self._build, adapter = build, build.type_named(ADAPTER)
        others = other_intents(build)
        for name, found in {**build.skill_types, **others}.items():
            try:
                instance = runnable.get(name) or build.construct_inert(found)
                if name in others:
                    self.all[name] = _read(instance)
                else:
                    self.all[name] = _read(
                        adapter and build.construct(adapter, [instance]), instance
                    )
            except Exception:
                self.unread.append(name)

    @cached_property
    def provider(self) -> Any:
        found = self._build.type_named(HINTS_CLASS)
        return found and self._build.construct(found)

    def hints(self, prompt: str) -> dict[str, float]:
        boosts = self.provider.GetDeltas(prompt).GetEnumerator() if self.provider else ()
        return dict(sorted((entry.Key, round(entry.Value, 6)) for entry in boosts))

    def accepted_by(self, prompt: str) -> Iterator[str]:
        """Yield each class whose `CanHandle` takes the prompt, or throws."""
        for name, intent in self.all.items():
            try:
                if intent.can_handle and intent.can_handle(prompt):
                    yield name
            except Exception:
                yield f"{name} throws"

    def hint_rules(self) -> Iterator[tuple[str, str]]:
        """Yield the intent and the pattern of each rule in the hint provider's tables.

        They are read by reflection, so that a new rule shows even if none of our prompts meets it.
        """
        from System.Reflection import BindingFlags as Flags

        every = Flags.Public | Flags.NonPublic | Flags.Instance
        for table in (
            self.provider.GetType().GetFields(every | Flags.Static) if self.provider else ()
        ):
            with suppress(TypeError, AttributeError):  # it is no table of rules
                for rule in table.GetValue(self.provider):
                    parts = [field.GetValue(rule) for field in rule.GetType().GetFields(every)]
                    ids = [part for part in parts if isinstance(part, str)]
                    patterns = [part for part in parts if hasattr(part, "IsMatch")]
                    if len(ids) == len(patterns) == 1:
                        yield ids[0], f"{patterns[0]} ({patterns[0].Options})"

    def digest(self, routed: Collection[Intent]) -> str:
        """Return a digest of all that the router is given: the intents' words and the hints."""
        texts = [(one.id, one.description, one.examples) for one in routed]
        boosts = [self.hints(prompt) for one in routed for prompt in one.examples]
        given = ascii([texts, boosts, list(self.hint_rules())])
        return hashlib.sha256(given.encode()).hexdigest()[:16]

    def dangling_hints(self) -> list[str]:
        """Return the ids that a hint names and no intent has.

        If all the intents are skills, only skills' ids count: the build may just lack the assembly
        that has the others.
        """
        intents = self.all.values()
        hinted = {intent for intent, _ in self.hint_rules()}
        hinted.update(*(self.hints(prompt) for one in intents for prompt in one.examples))
        has_others = any(not one.is_a_skill for one in intents)
        unknown = hinted - {one.id for one in intents}
        return sorted(found for found in unknown if has_others or found.startswith(_SKILL_PREFIX))

    def shared_examples(self) -> list[str]:
        """Return each example that two classes have. Case is ignored, as the router ignores it."""
        owners: dict[str, set[str]] = {}
        for name, intent in self.all.items():
            for prompt in intent.examples:
                owners.setdefault(prompt.strip().lower(), set()).add(name)
        pairs = (
            (p, pair) for p, names in owners.items() for pair in combinations(sorted(names), 2)
        )
        return sorted(f"{a} and {b}: {prompt}" for prompt, (a, b) in pairs)


def other_intents(build: Build) -> dict[str, Any]:
    """Return the classes of the intents that are no skills, by their names."""
    classes = {found.Name: found for found in build.types_ending("Intent")}
    return {
        name: found
        for name, found in sorted(classes.items())
        if name != ADAPTER and found.GetInterface("IIntent") is not None and not found.IsAbstract
    }
