"""Where the defects and the tickets stand."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ga_conformance.engine.standings import State
from ga_conformance.suite.model import Defect, Ticket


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
    #: If a fix has begun, why it is not whole, a sentence each.
    unfinished: list[str] = field(default_factory=list)


class TicketStatus(NamedTuple):
    #: None gathers the defects that no ticket covers.
    ticket: Ticket | None
    items: list[TicketItem]
    #: What stands in the way of closing it, besides items that are not fixed; a sentence each.
    obstacles: tuple[str, ...] = ()

    @property
    def can_be_closed(self) -> bool:
        return not self.obstacles and all(item.state is State.FIXED for item in self.items)
