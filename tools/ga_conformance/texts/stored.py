"""What the plain file and the packed file of answers have in common."""

import json
from collections.abc import Mapping
from typing import Any

from ga_conformance.support.limits import MB

FORMAT = 1
#: Limits for one skill: on a file, packed or not, and on all the texts that it unfolds to.
FILE_BYTES = 128 * MB
TEXT_CHARACTERS = 512 * MB


class Damaged(Exception):
    """Says what is wrong with a file's content, to follow the file's name."""


class Newer(Exception):
    """Holds the format number of a file that a later release wrote."""


def check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise Damaged("it has no format number")
    if number > FORMAT:
        raise Newer(number)


def cells_json(cells: Mapping[str, Any]) -> str:
    return json.dumps(dict(cells), ensure_ascii=False, sort_keys=True)
