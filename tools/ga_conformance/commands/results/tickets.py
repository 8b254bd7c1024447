"""Where the defects and the tickets stand."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ga_conformance.engine.standings import State
from ga_conformance.suite.model import Defect, Ticket


class Witness(NamedTuple):
    """One cell of one answer that shows a defect, or what its fix does to another caller."""

    asked: str
    cell: str
    got: Any
    should_be: Any
    #: Its value at the pin.
    was: Any = None


@dataclass
class TicketItem:
    """Where one defect stands in the skills that one ticket covers."""

    defect: Defect
    skills: dict[str, State]
    state: State
    witness: Witness | None
    side_effects: list[Witness] = field(default_factory=list)
    #: The maintainer's reason, if the state rests on their word and not on proof.
    vouched: str = ""
    #: If a fix has begun, why it is not whole, a sentence each.
    unfinished: list[str] = field(default_factory=list)
    #: The skills in which nothing speaks against a fix, but too little was asked to prove one.
    unasked_skills: list[str] = field(default_factory=list)

    @property
    def may_be_fixed(self) -> bool:
        """Whether it is fixed, or might prove to be in a run that asks more."""
        unfixed = {skill for skill, state in self.skills.items() if state is not State.FIXED}
        return unfixed.issubset(self.unasked_skills)


class TicketStatus(NamedTuple):
    """Where one ticket stands: it can be closed, it stays open, or this run cannot tell."""

    #: None gathers the defects that no ticket covers.
    ticket: Ticket | None
    items: list[TicketItem]
    #: What this run found against closing it, besides items that are not fixed; a sentence each.
    obstacles: tuple[str, ...] = ()
    #: If only more questions could settle it, the skills and spaces that this run left out.
    unasked: tuple[str, ...] = ()

    @property
    def can_be_closed(self) -> bool:
        is_all_fixed = all(item.state is State.FIXED for item in self.items)
        return is_all_fixed and not self.obstacles and not self.unasked
