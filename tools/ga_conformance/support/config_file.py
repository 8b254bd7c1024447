"""Finding and reading `ga-conformance.toml`, which the command and the pytest plugin share."""

import os
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import display_path, read_text

NAME = "ga-conformance.toml"
FAIL_ON = ("review", "regressed")


class _ValueType(NamedTuple):
    description: str
    fits: Callable[[Any], bool]


def _as_list(value: Any) -> list[Any]:
    return value if type(value) is list else [value]


_TEXT = _ValueType("some text in quotes", lambda value: type(value) is str and value.strip() != "")
_TEXTS = _ValueType(
    "some text in quotes, or a list of them", lambda value: all(map(_TEXT.fits, _as_list(value)))
)
_KEYS = {
    **dict.fromkeys(("implementation", "baseline", "cache", "embedder"), _TEXT),
    **dict.fromkeys(("specs", "prompts", "renamed", "masks"), _TEXTS),
    "bundled": _ValueType("true or false", lambda value: type(value) is bool),
    "fail-on": _ValueType('"review" or "regressed"', lambda value: value in FAIL_ON),
    "threshold": _ValueType("a number", lambda value: type(value) in (int, float)),
}


def find() -> Path | None:
    """Return the nearest such file in the current folder, or above it within the repository."""
    folders = [Path.cwd(), *Path.cwd().parents]
    is_repository = [os.path.lexists(folder / ".git") for folder in folders]
    levels_up = is_repository.index(True) if any(is_repository) else 0
    for folder in folders[: levels_up + 1]:
        if os.path.lexists(folder / NAME):
            return folder / NAME
    return None


def read(path: Path) -> dict[str, Any]:
    """Return the file's settings, and refuse an unknown key or a value of the wrong type."""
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
        if not _KEYS[key].fits(value):
            raise UserError(f"{name}: '{key}' must be {_KEYS[key].description}")
        if not "".join(map(str, _as_list(value))).isprintable():
            raise UserError(f"{name}: '{key}' has an escape such as \\n; use 'single' quotes")
    return values
