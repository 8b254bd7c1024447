"""`ga-conformance.toml`: defaults for the flags."""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ga_conformance.baseline.masks import Masks, declared_in
from ga_conformance.reports.wording import listed
from ga_conformance.support import config_file
from ga_conformance.support.files import display_path, typed_path

_KINDS = ("reference", "recording", "ga", "cmd")
#: In the order in which they are filled in, as one may depend on an earlier one.
_OPTIONS = ("impl", "baseline", "cache", "specs", "renamed", "embedder", "threshold", "fail_on")
_OF_THE_BUILD = ("baseline", "specs", "prompts")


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
        elif key in ("specs", "prompts"):
            yield key, list(map(path, many))
        elif key == "renamed":
            yield key, many
        elif key == "embedder":
            yield key, value if kind in ("hf", "ollama") else str(path(value))
        elif key in ("threshold", "fail-on"):
            yield key.replace("-", "_"), value


def _make_room_in_ask(arguments: Namespace) -> None:
    """`ask SKILL PROMPT` was read as `ask IMPL SKILL`."""
    is_short = "prompt" in arguments and arguments.prompt is None
    if is_short and arguments.impl.partition(":")[0] not in _KINDS:
        arguments.impl, arguments.skill, arguments.prompt = None, arguments.impl, arguments.skill


def _runs_specs(arguments: Namespace) -> bool:
    """Whether specs are run: a list given by --prompts replaces them, as does a diff's space."""
    is_a_diff_elsewhere = "first" in arguments and arguments.over not in (None, "specs")
    return not (is_a_diff_elsewhere or arguments.prompts)


def _runs_usual_prompts(arguments: Namespace) -> bool:
    """Whether the file's lists are asked. --specs replaces them, unless --bundled is given too."""
    is_replaced = arguments.specs and not arguments.bundled
    is_gating = arguments.command in ("check", "accept", "diff")
    return is_gating and _runs_specs(arguments) and not is_replaced


def _asks_a_build(arguments: Namespace) -> bool:
    names = (getattr(arguments, side, None) or "" for side in ("impl", "first", "second"))
    return any(name.startswith("ga:") for name in names)


def _without_what_is_of_the_build(defaults: dict[str, Any], arguments: Namespace) -> dict[str, Any]:
    """Drop the baseline, specs and prompts of a file for GA, if the run asks something else.

    They would blame a recording or another program for all that it lacks, and `accept` would then
    write its answers over GA's.
    """
    is_named = getattr(arguments, "impl", None) or "first" in arguments
    if is_named and defaults.get("impl", "").startswith("ga:") and not _asks_a_build(arguments):
        return {option: defaults[option] for option in defaults if option not in _OF_THE_BUILD}
    return defaults


def _is_of_use(option: str, arguments: Namespace) -> bool:
    if option not in arguments.configurable or getattr(arguments, option) not in (None, []):
        return False
    if option == "specs":
        return _runs_specs(arguments)
    if option == "threshold":
        return arguments.embedder is not None
    return option not in ("embedder", "renamed") or _asks_a_build(arguments)


def _do_without_unwritten_baseline(arguments: Namespace) -> Path | None:
    """Drop the file's baseline if it does not exist yet and the command needs none; return it."""
    if "baseline" not in arguments.configured or arguments.command in ("check", "accept"):
        return None
    path: Path = arguments.baseline
    if os.path.lexists(path):
        return None
    arguments.baseline = None
    arguments.configured.remove("baseline")
    return path


def why_unread(arguments: Namespace) -> str:
    """Return a clause on why the file gave no defaults, or nothing if it was read."""
    if arguments.no_config:
        return ", which --no-config ignores"
    if config_file.find() is None:
        return ", which is not in this folder or above it in the repository"
    return ""


def fill_in(arguments: Namespace) -> None:
    """Give the file's values to the options that were left out.

    Sets `home`, `masks`, `usual_prompts`, `program_folder`, `configured` and `config_notice` too.
    """
    path = None if arguments.no_config or not arguments.configurable else config_file.find()
    arguments.home, arguments.configured = path.parent if path else Path(), []
    arguments.config_notice, arguments.program_folder = "", Path()
    arguments.masks, arguments.usual_prompts = Masks(), []
    if path is None or arguments.last is not None:
        return
    values = config_file.read(path)
    defaults = dict(_defaults(values, path.parent))
    if "impl" in defaults:
        _make_room_in_ask(arguments)
    defaults = _without_what_is_of_the_build(defaults, arguments)
    if _runs_usual_prompts(arguments):
        arguments.usual_prompts = defaults.get("prompts", [])
    for option in _OPTIONS:
        if option in defaults and _is_of_use(option, arguments):
            setattr(arguments, option, defaults[option])
            arguments.configured.append(option)
    if arguments.usual_prompts:
        arguments.configured.append("prompts")
    if {"specs", "prompts"} & {*arguments.configured} and values.get("bundled", True):
        arguments.bundled = True
    if "impl" in arguments.configured:
        arguments.program_folder = arguments.home
    unwritten = _do_without_unwritten_baseline(arguments)
    keys = {"impl": "implementation", "fail_on": "fail-on"}
    names = [keys.get(option, option) for option in arguments.configured]
    arguments.masks = declared_in(path, values)
    if values.get("masks") and "baseline" in arguments:
        names.append("masks")
    notices = [f"Using {display_path(path)} for the {listed(names, None)}."] if names else []
    if unwritten:
        notices.append(f"Going on without {unwritten}, which `accept` has not written yet.")
    arguments.config_notice = " ".join(notices)
