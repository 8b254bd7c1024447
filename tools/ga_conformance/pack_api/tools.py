"""GA's tools as skills: `tool.NAME` is asked with its arguments, and its result is the Data.

The arguments travel as JSON in the question's prompt, and the result is spelt out as the answer's
text. So the protocol, the baseline and the reports treat a tool as they do any other skill.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any

TOOL = "tool."
#: The name by which a case expects a whole result. Those of its members start with it.
RESULT = "Data"


def is_tool(skill: str) -> bool:
    return skill.startswith(TOOL)


def as_prompt(arguments: Mapping[str, Any]) -> str:
    """Write arguments so that their order does not make another question of them."""
    return json.dumps(arguments, ensure_ascii=False, sort_keys=True)


def members(data: Any, path: str = RESULT) -> Iterator[tuple[str, Any]]:
    """Yield each plain value or list of such in a result, with the name that a case has for it."""
    if isinstance(data, list) and any(isinstance(item, dict | list) for item in data):
        data = dict(enumerate(data))
    if isinstance(data, dict) and data:
        for name, member in data.items():
            yield from members(member, f"{path}.{name}")
    else:
        yield path, data


def spelt_out(data: Any) -> str:
    """Write a result with each member on a new line, so that a change shows which one moved."""
    return "\n".join(
        f"{path}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for path, value in members(data)
    )
