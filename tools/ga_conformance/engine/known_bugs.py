"""Add to a run's defects the bugs that cases with `known` describe."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ga_conformance.engine.answers import Answers
from ga_conformance.suite.model import Defect, Row
from ga_conformance.suite.open_bugs import open_bugs, with_open_bugs
from ga_conformance.support.errors import UserError, unknown


def can_be_asked(row: Row, side: Answers) -> bool:
    """Our known bugs are about GA's own text, which no recording or other program need have."""
    if not (row.bundled and row.open_bug and row.question):
        return True
    return side.is_ga and not side.implementation.recorded_with and side.has(row.question.skill)


def with_cases(
    catalogue: Mapping[str, Defect], answers: Answers, ran: Sequence[Row]
) -> tuple[dict[str, Defect], list[Defect]]:
    """Return every defect by its id, and the parts of them that have witnesses of their own.

    A bug of ours has all the cases that the implementation can be asked, whether or not they ran,
    so that a few never prove it fixed. The catalogue's parts come last, so that they count in a
    skill that both have.
    """
    suite = answers.suite
    ours = (row for row in suite.rows if row.open_bug and can_be_asked(row, answers))
    theirs = [row for row in ran if not row.bundled]
    for row in theirs:
        if (bug := row.open_bug) and bug.name and bug.name not in suite.every_defect:
            fault = unknown("defect", bug.name, suite.every_defect)
            raise UserError(
                f"{row.path}:{row.line}: a bug of your own needs only its ticket; {fault}"
            )
    bugs = open_bugs([*ours, *theirs])
    defects, asked = with_open_bugs(catalogue, bugs), set(map(suite.skill_of, ran))
    for name, defect in defects.items():
        if (effect := defect.side_effect) and effect.shown_by and effect.shown_by in asked:
            defects[name] = replace(defect, side_effect=None)
    return defects, [*bugs.values(), *catalogue.values()]
