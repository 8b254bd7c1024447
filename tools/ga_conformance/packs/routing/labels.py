"""The prompts that are routed, and where each should go."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.pack_api.survey import Sources
from ga_conformance.packs.routing.skills import ABOUT, INTENTS, SETUP
from ga_conformance.support import shapes
from ga_conformance.support.yaml_nodes import load_yaml

EXAMPLES, VARIATIONS, EVERYDAY = "examples", "variations of the examples", "everyday questions"
WIDE = "the wide set"
_VARIATIONS_EACH = 2

#: The intents that would be right, with None for no intent. Empty if that is not known.
Expected = list[str | None]


class Label(NamedTuple):
    """Where one source says that a prompt should go."""

    source: str
    prompt: str
    expected: Expected


@cache
def _listed(file: str) -> dict[str, str]:
    """Return each line of one of our lists, with the class that it is meant for."""
    listed = load_yaml(Path(__file__).with_name(file)).mapping("the questions")
    return {p: name for name, node in listed.items() for p in node.typed(shapes.TEXTS, name)}


def wide_set() -> dict[str, str]:
    return _listed("wide.yaml")


def _gist(prompt: str) -> str:
    return prompt.lower().strip().rstrip("?.!")


class Labels:
    """The labelled prompts of one build: GA's own files, its examples, our lists and the lessons.

    The build is asked for its intents only when they are first needed.
    """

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
    def owners(self) -> dict[str, str]:
        """The examples and some of their variations, each with the first class that has it."""
        owners: dict[str, str] = {}
        for name, cells in self._about.items():
            for example in cells["examples"]:
                for prompt in (example, *self._sources.vary(example, _VARIATIONS_EACH)):
                    owners.setdefault(prompt, name)
        return owners

    def _of_examples(self) -> Iterator[Label]:
        about = self._about.values()
        examples = [(prompt, cells["id"]) for cells in about for prompt in cells["examples"]]
        for prompt, intent in examples:
            yield Label(EXAMPLES, prompt, [intent])
        for prompt, intent in examples:
            for varied in self._sources.vary(prompt, _VARIATIONS_EACH):
                yield Label(VARIATIONS, varied, [intent])

    @cached_property
    def of_ga(self) -> list[Label]:
        """The labels in the files of GA's checkout."""
        return list(map(Label._make, self.setup.get("labelled", ())))

    def _by_class(self) -> Iterator[Label]:
        expand = self._sources.expand
        wide = {p: name for line, name in wide_set().items() for p in expand(line)}
        sources = {**self._sources.lessons(), EVERYDAY: _listed("everyday.yaml"), WIDE: wide}
        for source, prompts in sources.items():
            for prompt, name in prompts.items():
                if name in self._about:
                    yield Label(source, prompt, [self._about[name]["id"]])

    @cached_property
    def by_source(self) -> dict[str, dict[str, Expected]]:
        """For each source, its prompts with their labels."""
        labels: dict[str, dict[str, Expected]] = {}
        for source, prompt, expected in (*self.of_ga, *self._by_class(), *self._of_examples()):
            known = labels.setdefault(source, {}).setdefault(prompt, [])
            known += (intent for intent in expected if intent not in known)
        return labels

    @cached_property
    def only_wide(self) -> set[str]:
        """The prompts that only the wide set has."""
        others = (prompts for source, prompts in self.by_source.items() if source != WIDE)
        return set(self.by_source.get(WIDE, ())).difference(*others)

    @cached_property
    def expected(self) -> dict[str, Expected]:
        """Each prompt with its labels. Where sources disagree, each of their labels is right."""
        labels: dict[str, Expected] = {}
        for prompt, expected in (item for some in self.by_source.values() for item in some.items()):
            labels[prompt] = list(dict.fromkeys([*labels.get(prompt, ()), *expected]))
        return labels

    @cached_property
    def _gists(self) -> set[str]:
        return set(map(_gist, self.by_source.get(EXAMPLES, ())))

    def equals_an_example(self, prompt: str) -> bool:
        return _gist(prompt) in self._gists
