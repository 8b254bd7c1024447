"""How a model's vectors of tokens become one vector of the text."""

import json
from pathlib import Path

from ga_conformance.embedders.locating import POOLING_FILE
from ga_conformance.support.errors import CannotGoOn
from ga_conformance.support.files import read_text

FIRST_TOKEN, MEAN = "cls", "mean"
#: Older versions of sentence-transformers write a flag for each mode, such as this and `cls_token`.
_FLAG = "pooling_mode_"


def _modes(settings: dict[str, object]) -> list[object]:
    """Return the modes that the settings name. The vectors of several would be joined."""
    if named := settings.get("pooling_mode"):
        return named if isinstance(named, list) else [named]
    flags = (key for key, is_on in settings.items() if key.startswith(_FLAG) and is_on)
    return [
        flag.removeprefix(_FLAG).removesuffix("_tokens").removesuffix("_token") for flag in flags
    ]


def pooling_of(folder: Path) -> str:
    """Return a model's mode, which is the mean unless it names one. Refuse a mode that we lack."""
    path = folder / POOLING_FILE
    try:
        modes = _modes(json.loads(read_text(path))) if path.is_file() else []
    except (ValueError, AttributeError):
        raise CannotGoOn(f"{path} is not a JSON object, so the pooling is unknown") from None
    if modes == [FIRST_TOKEN]:
        return FIRST_TOKEN
    if modes in ([], [MEAN]):
        return MEAN
    raise CannotGoOn(
        f"{path} asks for the pooling {' and '.join(map(str, modes))}, and we have only "
        f"{FIRST_TOKEN} or {MEAN}. Use another model, or serve this one with Ollama"
    )
