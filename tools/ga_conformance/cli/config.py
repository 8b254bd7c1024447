"""`ga-conformance.toml`: defaults for the flags."""

import os
import tomllib
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ga_conformance.reports.wording import listed
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import display_path, read_text, typed_path

NAME = "ga-conformance.toml"
_KINDS = ("reference", "recording", "ga", "cmd")

_TEXT = "some text in quotes", lambda value: type(value) is str and value.strip()
_TEXTS = (
    "some text in quotes, or a list of them",
    lambda value: all(map(_TEXT[1], value if type(value) is list else [value])),
)
_KEYS: dict[str, tuple[str, Callable[[Any], object]]] = {
    **dict.fromkeys(("implementation", "baseline", "cache", "embedder"), _TEXT),
    **dict.fromkeys(("specs", "renamed"), _TEXTS),
    "bundled": ("true or false", lambda value: type(value) is bool),
    "threshold": ("a number", lambda value: type(value) in (int, float)),
}


def _find() -> Path | None:
    """In the current folder, or above it within the repository."""
    folders = [Path.cwd(), *Path.cwd().parents]
    root = next((at for at, folder in enumerate(folders) if os.path.lexists(folder / ".git")), 0)
    return next(filter(os.path.lexists, (folder / NAME for folder in folders[: root + 1])), None)


def _read(path: Path) -> dict[str, Any]:
    name = display_path(path)
    try:
        values = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = "put text in quotes, and a path with backslashes in 'single' ones"
        raise UserError(f"{name}: not valid TOML: {error}; {advice}") from None
    for key, value in values.items():
        if key not in _KEYS:
            raise UserError(f"{name}: {unknown('key', key, _KEYS)}")
        if not _KEYS[key][1](value):
            raise UserError(f"{name}: '{key}' must be {_KEYS[key][0]}")
        if not "".join(value if type(value) is list else [str(value)]).isprintable():
            raise UserError(f"{name}: '{key}' has an escape such as \\n; use 'single' quotes")
    return values


def _defaults(values: dict[str, Any], folder: Path) -> Iterator[tuple[str, Any]]:
    """As the flags would give them. A path is from the file's folder."""

    def path(text: str) -> Path:
        return Path(display_path(folder / typed_path(text)))

    for key, value in values.items():
        many = value if type(value) is list else [value]
        kind, _, place = str(value).partition(":")
        if key == "implementation":
            is_a_path = kind in ("ga", "recording") and place
            yield "impl", f"{kind}:{path(place).as_posix()}" if is_a_path else value
        elif key in ("baseline", "cache"):
            yield key, path(value)
        elif key in ("specs", "renamed"):
            yield key, list(map(path, many)) if key == "specs" else many
        elif key == "embedder":
            yield key, value if kind in ("hf", "ollama") else str(path(value))
        elif key == "threshold":
            yield key, value


def _make_room_in_ask(arguments: Namespace) -> None:
    """`ask SKILL PROMPT` was read as `ask IMPL SKILL`."""
    is_short = "prompt" in arguments and arguments.prompt is None
    if is_short and arguments.impl.partition(":")[0] not in _KINDS:
        arguments.impl, arguments.skill, arguments.prompt = None, arguments.impl, arguments.skill


def _is_of_use(option: str, arguments: Namespace) -> bool:
    if option not in arguments.configurable or getattr(arguments, option) not in (None, []):
        return False
    if option == "specs":  # these replace the specs
        is_a_diff_elsewhere = "first" in arguments and arguments.over not in (None, "specs")
        return not (is_a_diff_elsewhere or arguments.prompts)
    if option == "threshold":
        return arguments.embedder is not None
    names = (getattr(arguments, side, None) or "" for side in ("impl", "first", "second"))
    return option not in ("embedder", "renamed") or any(name.startswith("ga:") for name in names)


def fill_in(arguments: Namespace) -> None:
    """Sets `home`, `configured` and `config_notice` too."""
    path = None if arguments.no_config or not arguments.configurable else _find()
    arguments.home, arguments.configured = path.parent if path else Path(), []
    arguments.config_notice = ""
    if path is None or arguments.last is not None:
        return
    values = _read(path)
    defaults = dict(_defaults(values, path.parent))
    if arguments.command == "score" and not os.path.lexists(defaults.get("baseline", "")):
        defaults.pop("baseline", None)  # a score can do without, before the first `accept`
    if "impl" in defaults:
        _make_room_in_ask(arguments)
    for option in ("impl", "baseline", "cache", "specs", "renamed", "embedder", "threshold"):
        if option in defaults and _is_of_use(option, arguments):
            setattr(arguments, option, defaults[option])
            arguments.configured.append(option)
    if "specs" in arguments.configured and values.get("bundled", True):
        arguments.bundled = True
    names = ["implementation" if option == "impl" else option for option in arguments.configured]
    if names:
        arguments.config_notice = f"Using {display_path(path)} for the {listed(names, None)}."
