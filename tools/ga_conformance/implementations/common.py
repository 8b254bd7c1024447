"""Which parts of two implementations' answers can be compared."""

from collections.abc import Sequence

from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.pack_api.skill import REFUSAL_CELLS


class Common:
    """What two implementations both show and both model, which is all that a diff compares."""

    def __init__(self, packs: Packs, first: Implementation, second: Implementation) -> None:
        self._packs, self._greetings = packs, (first.greeting, second.greeting)
        self._cells: dict[str, list[str]] = {}

    def part(self, question: Question, cells: Cells) -> Cells:
        """Return an answer's cells without what only one of the sides models."""
        pack = self._packs.pack_of(question.skill)
        narrowed = pack.model.comparable(cells, self._greetings) if pack and pack.model else cells
        return {} if narrowed is None else narrowed

    def cells(self, skill: str) -> list[str]:
        """Return the cells that both sides show and model. Of a known skill, only ours count."""
        if skill not in self._cells:
            first, second = (greeting.skills.get(skill, ()) for greeting in self._greetings)
            known = self._packs.skill(skill).cells if self._packs.is_known(skill) else first
            shared = [cell for cell in first if cell in second and cell in known]
            is_modelled = self.part(Question(skill), dict.fromkeys(shared, ()))
            self._cells[skill] = shared if is_modelled else []
        return self._cells[skill]

    def names(self, skill: str, a: Cells, b: Cells) -> Sequence[str]:
        """Return the names of the cells to compare in two answers.

        A cell that only one has is compared too, unless it is one that a refusal may leave out.
        """
        return [
            name
            for name in self.cells(skill)
            if (name in a and name in b) or (name not in REFUSAL_CELLS and (name in a or name in b))
        ]
