"""What takes time to work out, and so is asked for only where a report shows it."""

from collections.abc import Sequence
from typing import Any, Final

from ga_conformance.contract.questions import Question
from ga_conformance.results.findings import Finding

#: In place of a right value, which may well be null.
UNKNOWN: Final = object()


class Details:
    """These are of a run that could not be made, which knows nothing."""

    def right(self, finding: Finding) -> Any:
        return UNKNOWN

    def new_lines(self, question: Question) -> list[str]:
        """Those of its answer whose wording we do not know."""
        return []

    def trait(self, questions: Sequence[Question]) -> str:
        return ""
