"""The labelled prompts in GA's checkout, which is the bridge's current folder."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ga_conformance.pack_api.inputs import checked_prompt
from ga_conformance.packs.routing.labels import Expected
from ga_conformance.support import shapes
from ga_conformance.support.errors import CannotGoOn, UserError
from ga_conformance.support.files import read_text
from ga_conformance.support.yaml_nodes import load_yaml

_NO_INTENT = "__none__"


def _expected(label: object) -> Expected:
    if not isinstance(label, str):
        raise ValueError("an intent's id must be text")
    return [None if label == _NO_INTENT else label]


def _evaluation(path: Path) -> Iterator[tuple[str, Expected]]:
    for entry in json.loads(read_text(path))["prompts"]:
        yield entry["prompt"], _expected(entry["expectedIntentId"])


def _corpus(path: Path) -> Iterator[tuple[str, Expected]]:
    for node in load_yaml(path).mapping("the corpus")["prompts"].items("'prompts'"):
        entry = node.mapping("a prompt")
        label = (
            entry["routes_to"].typed(shapes.or_null(shapes.TEXT), "'routes_to'")
            if "routes_to" in entry
            else None
        )
        if not ("skip" in entry and entry["skip"].typed(shapes.BOOLEAN, "'skip'")):
            yield entry["prompt"].text("'prompt'"), _expected(label) if label else []


_FILES = {
    "Tests/Common/GA.Business.ML.Tests/Data/routing-eval-prompts.json": _evaluation,
    "Tests/Apps/GaChatbot.Api.Tests/Corpus/prompts.yaml": _corpus,
}


def labelled_files() -> list[Path]:
    return [Path(name).absolute() for name in _FILES]


def labelled_prompts(notify: Callable[[str], None]) -> Iterator[Sequence[object]]:
    """Yield each prompt as the fields of a `Label`. A file that is not there is only named."""
    for name, read in _FILES.items():
        if not (path := Path(name).absolute()).is_file():
            notify(
                f"GA's labelled prompts in {name} were not routed: {Path.cwd()} has no such file."
            )
            continue
        try:
            yield from [[path.name, checked_prompt(prompt), label] for prompt, label in read(path)]
        except UserError as error:
            raise CannotGoOn(str(error)) from None
        except KeyError as key:
            raise CannotGoOn(f"{path}: the key {key} is missing") from None
        except (ValueError, TypeError, RecursionError) as error:
            raise CannotGoOn(f"{path} cannot be read as labelled prompts: {error}") from None
