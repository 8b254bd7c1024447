"""Parse once for all the texts that differ only in their words.

A skill's answers come from a few templates, and markdown-it takes a millisecond over each.
A text's skeleton is what is left when each run that cannot affect its structure is taken out.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from ga_conformance.packs.kit.documents.document import Document, Layout
from ga_conformance.packs.kit.documents.markdown import lay_out

#: A run has no markup in it, and a letter or digit at each end, so that the markup beside it
#: opens and closes as it would beside any word. The number of a list item starts none.
_RUN = re.compile(
    r"([A-Za-z0-9](?:(?<![0-9])|(?![0-9]{0,9}[.)](?:\s|\Z)))(?:[^\n\r*_`|\\\0]*[A-Za-z0-9])?)"
)
#: Stands for a run. Every ASCII letter left in a skeleton's parse is part of one.
_MARK = re.compile(r"r([0-9]+)r")
_ENTITY = re.compile(r"&#?\w+;")

_Pick = Callable[[list[str]], object]


def parse(text: str) -> Document:
    """Parse a text, by way of its skeleton where that gives the same result."""
    # In a link or an entity, the words themselves decide what is shown.
    if "](" in text or ("&" in text and _ENTITY.search(text)):
        return parse_in_full(text)
    pieces = _RUN.split(text)
    layout, template, pick = _parse_skeleton("r".join(pieces[::2]))
    return Document(layout, (template % pick(pieces)).split("\0"))


def parse_in_full(text: str) -> Document:
    return Document(*lay_out(text))


@lru_cache(maxsize=4096)
def _parse_skeleton(skeleton: str) -> tuple[Layout, str, _Pick]:
    """The layout, its strings as one template, and what picks the runs that fill that in."""
    first, *gaps = skeleton.split("r")
    marked = "".join(f"r{2 * index + 1}r{gap}" for index, gap in enumerate(gaps))
    layout, strings = lay_out(first + marked)
    joined = "\0".join(strings).replace("%", "%%")  # Markdown lets no NUL through
    places = [int(place) for place in _MARK.findall(joined)]
    return layout, _MARK.sub("%s", joined), itemgetter(*places) if places else lambda _: ()
