"""Reading a tool's arguments, from a case or from the command line.

Every value stays text, as only the tool knows which type it takes.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ga_conformance.pack_api.inputs import checked_prompt
from ga_conformance.pack_api.tools import as_prompt
from ga_conformance.suite.templates import filled_together
from ga_conformance.support import shapes
from ga_conformance.support.yaml_nodes import Node, parse_yaml


def arguments_in(node: Node) -> dict[str, Any]:
    named = node.mapping("'arguments'").items()
    return {name: value.typed(shapes.ANY, f"'{name}'") for name, value in named}


def typed_in(text: str) -> str:
    """Return the prompt for arguments that are typed as JSON, or as `name: value, name: value`."""
    mapping = text if text.lstrip().startswith("{") else f"{{{text}}}"
    arguments = arguments_in(parse_yaml(Path("the arguments"), mapping, is_handwritten=True))
    for name, value in arguments.items():
        if value is None and any(sign in name for sign in " =:"):
            raise ValueError(f"write the arguments as \"name: value, name: value\", not '{name}'")
    return as_prompt(arguments)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for name in sorted(value):
            yield from _texts(value[name])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)


def _with_texts(value: Any, texts: Iterator[str]) -> Any:
    """Copy a value with the next of `texts` in place of each of its own, in `_texts`'s order."""
    if isinstance(value, str):
        return next(texts)
    if isinstance(value, dict):
        return {name: _with_texts(value[name], texts) for name in sorted(value)}
    return [_with_texts(item, texts) for item in value] if isinstance(value, list) else value


def prompts_for(arguments: dict[str, Any]) -> list[str]:
    """Return the prompt of each call. All the texts among the arguments are one template."""
    fillings = filled_together(list(_texts(arguments)))
    return [checked_prompt(as_prompt(_with_texts(arguments, iter(texts)))) for texts in fillings]
