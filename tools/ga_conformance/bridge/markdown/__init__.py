"""Read the Markdown of GA's answers into cells. Nothing here needs .NET."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ga_conformance.bridge.markdown import delta, neighbors, path
from ga_conformance.bridge.markdown.common import Response, Unreadable, refusal
from ga_conformance.skills import ANSWERED

__all__ = ["READERS", "Response", "Unreadable", "read_answer"]


class Reader(NamedTuple):
    class_name: str
    #: The skill's own cells, or None if the text is not an answer of this skill.
    read: Callable[[Response], dict[str, Any] | None]


READERS = {
    "delta": Reader("GrothendieckDeltaSkill", delta.read),
    "path": Reader("IcvShortestPathSkill", path.read),
    "neighbors": Reader("IcvNeighborsSkill", neighbors.read),
}


def read_answer(skill: str, response: Response) -> dict[str, Any]:
    text = response.text.replace("\r\n", "\n").replace("\u2212", "-")
    cells = READERS[skill].read(response._replace(text=text))
    outcome = refusal(response) if cells is None else ANSWERED
    return {"outcome": outcome, "confidence": response.confidence, **(cells or {})}
