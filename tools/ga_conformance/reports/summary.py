"""What every format says: the conclusion, and the findings grouped by cause."""

from dataclasses import dataclass, field
from itertools import chain, islice

from ga_conformance.knowledge.certainty import READS_AS_WRONG
from ga_conformance.reports.conclusion import conclusion as conclusion
from ga_conformance.reports.conclusion import excuse
from ga_conformance.reports.conclusion import light as light
from ga_conformance.reports.conclusion import who as who
from ga_conformance.reports.wording import of_skills
from ga_conformance.results.findings import WRONG, Finding, Verdict
from ga_conformance.results.runs import Participant, Result
from ga_conformance.support.files import display_path
from ga_conformance.support.text import clip, count, shown

_ORDER = (
    Verdict.ERROR,
    Verdict.REGRESSED,
    Verdict.UNEXPLAINED,
    Verdict.REVIEW,
    Verdict.FIXED,
    Verdict.EXPLAINED,
    Verdict.SKIPPED,
    Verdict.PASS,
)
_CANDIDATES = 100


def _is_indirect(finding: Finding) -> bool:
    """Whether its row is about something other than the question at fault, as a total is."""
    question = finding.question
    return question is not None and question.subject not in f"{finding.row} {finding.label}"


@dataclass
class Group:
    verdict: Verdict
    red: bool
    cause: str
    #: What the defect is, when the cause is one defect.
    about: str
    #: Why it is not red, if its verdict is so as a rule.
    excuse: str = ""
    findings: list[Finding] = field(default_factory=list)

    @property
    def status(self) -> str:
        if self.excuse:
            return f"{self.verdict}, but {self.excuse}"
        is_pending = self.red and self.verdict in (Verdict.FIXED, Verdict.SKIPPED)
        return f"{self.verdict}, not accepted" if is_pending else self.verdict

    @property
    def skills(self) -> list[str]:
        return [skill for skill in dict.fromkeys(f.skill for f in self.findings) if skill]

    @property
    def title(self) -> str:
        amount = count(len(self.findings), "cell")
        if self.verdict is Verdict.REVIEW and any(s not in self.cause for s in self.skills):
            amount = of_skills(amount, self.skills)
        return f"{self.status}: {self.cause} ({amount})"

    @property
    def precedes_edits(self) -> bool:
        """Whether a reader should meet it before the edits of text."""
        return self.red and (self.verdict in WRONG or self.verdict is Verdict.REVIEW)

    def examples(self, number: int) -> list[Finding]:
        """A few findings, from different rows where there are enough, and totals last."""
        firsts: dict[str, Finding] = {}
        early = sorted(self.findings[:_CANDIDATES], key=_is_indirect)
        for finding in chain(early, islice(self.findings, _CANDIDATES, None)):
            firsts.setdefault(finding.row, finding)
            if len(firsts) == number:
                break
        spare = [f for f in self.findings[: 2 * number] if firsts.get(f.row) is not f]
        return [*firsts.values(), *spare][:number]


def _cause(finding: Finding) -> str:
    if finding.verdict is Verdict.PASS:
        return finding.note
    unnamed = "equally right answers" if finding.verdict is Verdict.EXPLAINED else finding.column
    return " + ".join(finding.defects) or clip(finding.topic or unnamed, 120)


def _about(result: Result, finding: Finding) -> str:
    defect = result.defects.get(finding.defects[0]) if len(finding.defects) == 1 else None
    return defect.title if defect else ""


def groups(result: Result) -> list[Group]:
    """What needs attention, the worst first. Cells with one cause are one group."""
    found: dict[tuple[Verdict, bool, str, str], Group] = {}
    for finding in result.findings:
        if finding.verdict not in _ORDER or (finding.verdict is Verdict.PASS and not finding.note):
            continue
        cause, why = _cause(finding), excuse(finding)
        key = finding.verdict, finding.red, cause, why
        if key not in found:
            found[key] = Group(finding.verdict, finding.red, cause, _about(result, finding), why)
        found[key].findings.append(finding)
    return sorted(
        found.values(),
        key=lambda g: (
            not g.red,
            _ORDER.index(g.verdict),
            not g.cause.startswith(READS_AS_WRONG),
            g.cause.count("+"),
            -len(g.findings),
        ),
    )


def names_of_sides(result: Result, verdict: Verdict) -> tuple[str, ...]:
    """Nobody "expects" the value that a fix replaces."""
    if result.sides:
        return result.sides
    return ("was", "now") if verdict in (Verdict.FIXED, Verdict.REVIEW) else ("expected", "got")


def location(finding: Finding) -> str:
    return f"{display_path(finding.path)}:{finding.line}" if finding.path else ""


def portable_location(finding: Finding) -> str:
    """For a report that is read elsewhere: one of our own specs goes by its name in our tree."""
    parts = finding.path.parts if finding.path and finding.bundled else ()
    if "specs" not in parts:
        return location(finding)
    return f"{'/'.join(parts[-1 - parts[::-1].index('specs') :])}:{finding.line}"


def asked(finding: Finding) -> str:
    """What the row asks, unless its id says so already."""
    return "" if f": {finding.row}".endswith(f": {finding.label}") else finding.label


def note(finding: Finding) -> str:
    """Its note, with the question if neither the row nor the note names that."""
    question = finding.question
    if question is None or question.subject in finding.note or not _is_indirect(finding):
        return finding.note
    return f"for {question}" + (f": {finding.note}" if finding.note else "")


def who_is_which(result: Result) -> list[str]:
    return [
        f"{side} is {one.name}"
        for side, one in zip(result.sides, result.participants, strict=False)
    ]


def tally(result: Result) -> str:
    return ", ".join(f"{result.counts[verdict]:,} {verdict}" for verdict in result.verdicts)


def provenance(participant: Participant) -> str | None:
    """Which build answered, so that a stale one is seen."""
    meta = participant.meta
    facts = [f"commit {meta['commit']}"] if "commit" in meta else []
    facts += [f"assemblies built {meta['built']}"] if "built" in meta else []
    return f"{participant.name}: {', '.join(facts)}" if facts else None


def footnotes(result: Result) -> list[str]:
    notes = [sentence for overview in result.overviews for sentence in overview.sentences]
    notes += [text for text in map(provenance, result.participants) if text]
    notes += result.notices
    notes += [f"Slow: {t.seconds:.1f} s for {clip(str(t.question), 100)}" for t in result.slowest]
    return notes


def sentence(result: Result, finding: Finding) -> str:
    """A finding in one line."""
    parts = [f"{finding.verdict}: {clip(finding.row, 200)}, column {finding.column}"]
    if finding.has_value:
        sides = zip(
            names_of_sides(result, finding.verdict), (finding.expected, finding.actual), strict=True
        )
        parts.append(", ".join(f"{side} {clip(shown(value), 400)}" for side, value in sides))
    parts += [", ".join(finding.defects), clip(finding.note, 1500), location(finding)]
    return "; ".join(filter(None, parts))
