"""What `ask` found."""

from typing import NamedTuple

from ga_conformance.engine.findings import Finding
from ga_conformance.engine.grading import Grade
from ga_conformance.pack_api.questions import Answer
from ga_conformance.suite.model import Defect


class Judgement(NamedTuple):
    """One answer, and all that we can say of it."""

    answer: Answer
    grade: Grade
    #: The worst finding of its cells and its text, if we know what any of them mean.
    finding: Finding | None
    #: The defects that spoil it, or else those that it shows to be fixed.
    defects: list[Defect]
