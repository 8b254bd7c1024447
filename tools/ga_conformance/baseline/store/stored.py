"""What the files of answers have in common."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ga_conformance.support.limits import MB

#: Files of format 1 lie beside a baseline of format 2, which holds no digests of them.
FORMAT = 2
#: Limits for one file: on its bytes, packed or not, and on its answers.
FILE_BYTES = 128 * MB
ANSWERS = 500_000
#: And on its JSON values, each of which takes far more memory than it takes bytes.
VALUES = 5_000_000


class Kept(NamedTuple):
    """What a file holds of one answer."""

    text: str | None
    #: Any JSON that is kept beside the text. The files call it `cells`.
    notes: Mapping[str, Any]
    #: In place of a packed text, if the reader wants no more.
    digest: bytes = b""


class Shown(NamedTuple):
    """What the plain file shows of one answer."""

    text: str | None
    #: Some cells' values. They are for people only, and are not read back.
    values: Mapping[str, str]


class Damaged(Exception):
    """Says what is wrong with a file's content, to follow the file's name."""


class Newer(Exception):
    """Holds the format number of a file that a later release wrote."""


def check_head(number: object, owner: object, skill: str, due: int) -> None:
    """Refuse a file whose first lines name another format than is due, or another skill."""
    if type(number) is not int or number < 1:
        raise Damaged("it has no format number")
    if number > FORMAT:
        raise Newer(number)
    if number != due:
        raise Damaged("it was written with another baseline")
    if owner != skill:
        raise Damaged("it belongs to another skill")


def check_limit(number: int, limit: int, unit: str) -> None:
    if number > limit:
        raise Damaged(f"it holds more than the limit of {limit:,} {unit}")


def most_values(content: bytes) -> int:
    """Return an upper bound on the values in some JSON, by counting what can separate two.

    It is needed before the JSON is parsed, which could take all the memory that there is.
    """
    return len(content) - len(content.translate(None, b",[{; "))
