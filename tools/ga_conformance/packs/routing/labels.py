"""The prompts that are routed, and where each should go."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

from ga_conformance.contract.questions import Cells, Question
from ga_conformance.contract.survey import Sources
from ga_conformance.packs.routing.skills import ABOUT, INTENTS, SETUP
from ga_conformance.support import shapes
from ga_conformance.support.yaml_nodes import load_yaml

EXAMPLES, VARIATIONS, EVERYDAY = "examples", "variations of the examples", "everyday questions"
WIDE = "the wide set"
_VARIATIONS_EACH = 2

#: The intents that would be right, with None for no intent. Empty if that is not known.
Expected = list[str | None]


@cache
def _listed(file: str) -> dict[str, str]:
    """Each line, with the class that it is meant for."""
    listed = load_yaml(Path(__file__).with_name(file)).mapping("the questions")
    return {p: name for name, node in listed.items() for p in node.typed(shapes.TEXTS, name)}


def wide_set() -> dict[str, str]:
    return _listed("wide.yaml")


def _gist(prompt: str) -> str:
    return prompt.lower().strip().rstrip("?.!")


class Labels:
    """Of one build."""

    def __init__(self, ask: Callable[[Question], Cells], sources: Sources) -> None:
        self._ask, self._sources = ask, sources

    @cached_property
    def classes(self) -> list[str]:
        return list(self._ask(Question(INTENTS)).get("classes", ()))

    @cached_property
    def _about(self) -> dict[str, Cells]:
        return {name: cells for name in self.classes if (cells := self._ask(Question(ABOUT, name)))}

    @cached_property
    def setup(self) -> Cells:
        return self._ask(Question(SETUP))

    @cached_property
    def own(self) -> list[tuple[str, str, Expected]]:
        """The examples and some of their variations, each with its source."""
        about = self._about.values()
        examples = [(prompt, cells["id"]) for cells in about for prompt in cells["examples"]]
        return [(EXAMPLES, prompt, [intent]) for prompt, intent in examples] + [
            (VARIATIONS, varied, [intent])
            for prompt, intent in examples
            for varied in self._sources.vary(prompt, _VARIATIONS_EACH)
        ]

    @cached_property
    def of_ga(self) -> list[tuple[str, str, Expected]]:
        """Those of the files in GA's checkout."""
        return [
            (file, prompt, expected) for file, prompt, expected in self.setup.get("labelled", ())
        ]

    def _by_class(self) -> Iterator[tuple[str, str, Expected]]:
        expand = self._sources.expand
        wide = {p: name for line, name in wide_set().items() for p in expand(line)}
        sources = {**self._sources.lessons(), EVERYDAY: _listed("everyday.yaml"), WIDE: wide}
        for source, prompts in sources.items():
            for prompt, name in prompts.items():
                if name in self._about:
                    yield source, prompt, [self._about[name]["id"]]

    @cached_property
    def by_source(self) -> dict[str, dict[str, Expected]]:
        found: dict[str, dict[str, Expected]] = {}
        for source, prompt, expected in (*self.of_ga, *self._by_class(), *self.own):
            known = found.setdefault(source, {}).setdefault(prompt, [])
            known += (intent for intent in expected if intent not in known)
        return found

    @cached_property
    def only_wide(self) -> set[str]:
        others = (prompts for source, prompts in self.by_source.items() if source != WIDE)
        return set(self.by_source.get(WIDE, ())).difference(*others)

    @cached_property
    def expected(self) -> dict[str, Expected]:
        """Where sources disagree on a prompt, each of their labels is right."""
        found: dict[str, Expected] = {}
        for prompt, expected in (item for some in self.by_source.values() for item in some.items()):
            found[prompt] = list(dict.fromkeys([*found.get(prompt, ()), *expected]))
        return found

    @cached_property
    def _gists(self) -> set[str]:
        return set(map(_gist, self.by_source.get(EXAMPLES, ())))

    def equals_an_example(self, prompt: str) -> bool:
        return _gist(prompt) in self._gists
