"""Findings and edits as lines, for the formats in which a failure is one message."""

from collections.abc import Sequence

from ga_conformance.reports import edits
from ga_conformance.reports.findings import sentence
from ga_conformance.results.findings import Finding
from ga_conformance.results.runs import Result
from ga_conformance.support.text import clip, quoted
from ga_conformance.texts.changes import Edit

#: The test that stands for whatever belongs to no row or skill.
WHOLE_RUN = "the run is sound and the baseline is current"
_MOST = 20


def with_rest(lines: Sequence[str], total: int) -> list[str]:
    shown = list(lines[:_MOST])
    return shown + [f"and {total - len(shown):,} more"] * (total > len(shown))


def of_findings(result: Result, findings: Sequence[Finding]) -> list[str]:
    return with_rest([sentence(result, f) for f in findings[:_MOST]], len(findings))


def of_edit(edit: Edit) -> list[str]:
    pieces, is_cut = edits.briefly(edit)
    lines = [
        f"{side}: {quoted(''.join(piece.text for piece in own))}" + " ..." * is_cut
        for side, own in edits.sides(pieces).items()
    ]
    lines.append(f"asked {clip(str(edit.changes[0].question), 200)}")
    return lines + edits.remarks(edit)
