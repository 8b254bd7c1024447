"""A skill: what it is asked with, and the cells that its answers have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNPARSED, Cells
from ga_conformance.support import shapes

#: Every skill that takes a prompt in GA has these cells, and a refusal has no others.
REFUSAL_CELLS = {
    "outcome": shapes.one_of(ANSWERED, DECLINED, UNPARSED),
    "confidence": shapes.NUMBER,
    "can_handle": shapes.BOOLEAN,
}
#: A cell for what the text states that is false, in the reader's words. It should be empty.
MISSTATEMENTS = "misstatements"
#: `X.examples` lists the example prompts of the skill X.
EXAMPLES = ".examples"
#: GA answers with at least this confidence, and refuses with less.
ANSWER_CONFIDENCE = 0.5


class Response(NamedTuple):
    """What one of GA's skills returned."""

    prompt: str
    text: str
    confidence: float
    #: Later versions of GA mark a refusal themselves.
    declined: bool = False
    evidence: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    data: Any = None

    @property
    def looks_refused(self) -> bool:
        return self.declined or self.confidence < ANSWER_CONFIDENCE


#: Gives `outcome` and, for an answer, the skill's own cells. It never guesses: a cell that it
#: leaves out of an answer is unread.
Reader = Callable[[Response], Cells]


@dataclass(frozen=True)
class Skill:
    """One skill: the shapes of its cells, the inputs that it takes, and how it is treated."""

    cells: Mapping[str, shapes.Shape]
    takes_prompt: bool = True
    set_count: int = 0
    takes_radius: bool = False
    #: GA's class for it, and how that class's responses become cells.
    ga_class: str | None = None
    read: Reader | None = None
    #: The cells that an answer is for. Nothing in it is fixed unless these are read, and right.
    point: frozenset[str] = frozenset()
    #: Cells that only put things in words. Another wording is no proof of a fault.
    wording: frozenset[str] = frozenset()
    #: Cells that the public answer does not show, so that no proof may depend on them.
    private: frozenset[str] = frozenset()
    #: Cells that an implementation may lack without being skipped for it.
    optional: frozenset[str] = frozenset({MISSTATEMENTS})
    #: The cells that even a refusal has.
    in_a_refusal: frozenset[str] = frozenset(REFUSAL_CELLS)
    #: Whether it passes its question to another skill, whose cells its answer then has too.
    relays: bool = False
    #: Whether a flag must ask for it, so that a run without it has lost nothing.
    on_request: bool = False
    #: Whether people should be able to read all its accepted answers in a pull request.
    is_listed: bool = False
    #: GA takes seconds over it, unless one process answers them all and so fills one cache.
    slow: bool = False
    #: Whether `fuzz` and `diff --prompts` put every prompt to it unless told otherwise.
    takes_any_prompt: bool = False
    #: The cells that the answer does not state, but that we raise over others of its cells, as
    #: `oddly_spelt` over a chord's name. Each has the names of those others.
    flags: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: What a report's sentences call it, if its name would tell a reader nothing.
    called: str = ""
    #: Likewise, how a report tells a question that is put to it. It may name the `{subject}`.
    asks: str = ""

    def cells_to_tell(self, cell: str, *answers: Cells) -> list[str]:
        """Name the cells that tell a reader how some answers differ in this one.

        That is the cell itself, unless it is a flag. "False" tells nobody what to write, so a flag
        gives way to those of the cells behind it in which the answers differ.
        """

        def differs(name: str) -> bool:
            values = [cells[name] for cells in answers if name in cells]
            return any(value != values[0] for value in values)

        return list(filter(differs, self.flags.get(cell, ()))) or [cell]
