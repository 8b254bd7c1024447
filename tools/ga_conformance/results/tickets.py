"""Where the defects and the tickets stand."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from ga_conformance.suite.model import Defect, Ticket


class State(StrEnum):
    PRESENT = "present"
    FIXED = "fixed"
    PARTLY_FIXED = "partly-fixed"
    CHANGED = "changed"
    UNKNOWN = "unknown"


def combined(states: Iterable[State]) -> State:
    """Only what is seen to be fixed everywhere is fixed."""
    found = set(states)
    if State.CHANGED in found:
        return State.CHANGED
    if found & {State.FIXED, State.PARTLY_FIXED}:
        return State.FIXED if found == {State.FIXED} else State.PARTLY_FIXED
    return State.PRESENT if State.PRESENT in found else State.UNKNOWN


class Witness(NamedTuple):
    asked: str
    cell: str
    got: Any
    should_be: Any
    #: At the pin.
    was: Any = None


@dataclass
class TicketItem:
    defect: Defect
    skills: dict[str, State]
    state: State
    witness: Witness | None
    side_effects: list[Witness] = field(default_factory=list)
    #: The maintainer's reason, if the state rests on their word and not on proof.
    vouched: str = ""


class TicketStatus(NamedTuple):
    #: None gathers the defects that no ticket covers.
    ticket: Ticket | None
    items: list[TicketItem]
    #: What stands in the way of closing it, besides items that are not fixed; a sentence each.
    obstacles: tuple[str, ...] = ()

    @property
    def can_be_closed(self) -> bool:
        return not self.obstacles and all(item.state is State.FIXED for item in self.items)
