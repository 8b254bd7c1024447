"""Finding and reading `ga-conformance.toml`, which the command and the pytest plugin share."""

import os
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import display_path, read_text

NAME = "ga-conformance.toml"
FAIL_ON = ("review", "regressed")

_TEXT = "some text in quotes", lambda value: type(value) is str and value.strip()
_TEXTS = (
    "some text in quotes, or a list of them",
    lambda value: all(map(_TEXT[1], value if type(value) is list else [value])),
)
_KEYS: dict[str, tuple[str, Callable[[Any], object]]] = {
    **dict.fromkeys(("implementation", "baseline", "cache", "embedder"), _TEXT),
    **dict.fromkeys(("specs", "prompts", "renamed", "masks"), _TEXTS),
    "bundled": ("true or false", lambda value: type(value) is bool),
    "fail-on": ('"review" or "regressed"', lambda value: value in FAIL_ON),
    "threshold": ("a number", lambda value: type(value) in (int, float)),
}


def find() -> Path | None:
    """In the current folder, or above it within the repository."""
    folders = [Path.cwd(), *Path.cwd().parents]
    root = next((at for at, folder in enumerate(folders) if os.path.lexists(folder / ".git")), 0)
    return next(filter(os.path.lexists, (folder / NAME for folder in folders[: root + 1])), None)


def read(path: Path) -> dict[str, Any]:
    name = display_path(path)
    try:
        values = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = "put text in quotes, and a path with backslashes in 'single' ones"
        raise UserError(f"{name}: not valid TOML: {error}; {advice}") from None
    values = {key.replace("_", "-"): value for key, value in values.items()}
    for key, value in values.items():
        if key not in _KEYS:
            raise UserError(f"{name}: {unknown('key', key, _KEYS)}")
        if not _KEYS[key][1](value):
            raise UserError(f"{name}: '{key}' must be {_KEYS[key][0]}")
        if not "".join(value if type(value) is list else [str(value)]).isprintable():
            raise UserError(f"{name}: '{key}' has an escape such as \\n; use 'single' quotes")
    return values
