"""The paths of the files that some code may open. What is known only at run time is a hole."""

import re
from collections.abc import Iterator

from ga_conformance.bridge.inside.flow import Value
from ga_conformance.bridge.inside.hazards import LISTING, READING, TESTING, Hazard, full_name
from ga_conformance.bridge.inside.signatures import STRING
from ga_conformance.bridge.inside.texts import HOLE, Texts
from ga_conformance.bridge.inside.tracing import Tracer, typed_arguments

_FOLDER = "System.IO.Directory."
_FILE_NAME = re.compile(r"\S*\.[A-Za-z]\w{1,7}")


def _paths_in(call: Value, texts: Texts) -> set[str]:
    name = full_name(call.what)
    given = [one for kind, one in typed_arguments(call) if kind == STRING]
    if LISTING.match(name):
        return {HOLE}
    if name.startswith(_FOLDER) and name.endswith("Files"):
        return texts.of_origin(call)
    if name.startswith(_FOLDER):
        return {f"{folder}/{HOLE}" for folder in texts.of(given[0])}
    if READING.match(name) or name in TESTING:
        return texts.of(given[0])
    return {text for one in given for text in texts.of(one) if _FILE_NAME.fullmatch(text)}


def paths_used(tracer: Tracer) -> Iterator[tuple[str, bool]]:
    """Yield each path, and whether the file's content is read or only its presence tested."""
    texts = Texts(tracer)
    for call in tracer.calls_with(Hazard.FILES):
        is_read = full_name(call.what) not in TESTING
        yield from ((path, is_read) for path in _paths_in(call, texts))
