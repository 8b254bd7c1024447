"""What every format says: the conclusion, and the findings grouped by cause."""

from collections import Counter
from dataclasses import dataclass, field

from ga_conformance.files import display_path
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.text import clip, count, shown
from ga_conformance.verdicts.result import (
    Finding,
    Participant,
    Result,
    State,
    TicketStatus,
    Verdict,
)

LIGHTS = {0: "GREEN", 1: "RED", 2: "ERROR"}
_ORDER = (
    Verdict.ERROR,
    Verdict.REGRESSED,
    Verdict.UNEXPLAINED,
    Verdict.FIXED,
    Verdict.EXPLAINED,
    Verdict.SKIPPED,
    Verdict.PASS,
)
_NAMED_DEFECTS = 3


@dataclass
class Group:
    verdict: Verdict
    red: bool
    cause: str
    #: What the defect is, when the cause is one defect.
    about: str
    findings: list[Finding] = field(default_factory=list)

    @property
    def title(self) -> str:
        status = ""
        if self.verdict in (Verdict.FIXED, Verdict.SKIPPED):
            status = ", not accepted" if self.red else ""
        return f"{self.verdict}{status}: {self.cause} ({count(len(self.findings), 'cell')})"

    def examples(self, number: int) -> list[Finding]:
        """A few findings, from different rows where there are enough."""
        firsts: dict[str, Finding] = {}
        for finding in self.findings:
            firsts.setdefault(finding.row, finding)
            if len(firsts) == number:
                break
        spare = [f for f in self.findings[: 2 * number] if firsts.get(f.row) is not f]
        return [*firsts.values(), *spare][:number]


def groups(result: Result) -> list[Group]:
    """What needs attention, the worst first. Cells with one cause are one group."""
    found: dict[tuple[Verdict, bool, str], Group] = {}
    for finding in result.findings:
        if finding.verdict not in _ORDER or (finding.verdict is Verdict.PASS and not finding.note):
            continue
        defects = finding.defects
        passing = finding.verdict is Verdict.PASS
        cause = finding.note if passing else " + ".join(defects) or clip(finding.topic, 120)
        key = finding.verdict, finding.red, cause
        if key not in found:
            about = catalogue().defects[defects[0]].title if len(defects) == 1 else ""
            found[key] = Group(*key, about)
        found[key].findings.append(finding)
    return sorted(
        found.values(),
        key=lambda g: (not g.red, _ORDER.index(g.verdict), g.cause.count("+"), -len(g.findings)),
    )


def names_of_sides(result: Result) -> tuple[str, str]:
    return ("A", "B") if result.command == "diff" else ("expected", "got")


def location(finding: Finding) -> str:
    return f"{display_path(finding.path)}:{finding.line}" if finding.path else ""


def _listing(names: list[str], verb: str) -> str:
    if len(names) > _NAMED_DEFECTS:
        return f"{len(names)} defects are {verb}"
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} {verb}"


def _fixes(result: Result) -> list[str]:
    said = []
    for state, verb in ((State.FIXED, "fixed"), (State.PARTLY_FIXED, "partly fixed")):
        if names := [name for name in result.states if result.state_of(name) is state]:
            said.append(_listing(names, verb))
    return said


def _check_summary(result: Result) -> list[str]:
    counts = result.counts
    red = Counter(finding.verdict for finding in result.findings if finding.red)
    said = (
        [f"{count(counts[Verdict.REGRESSED], 'cell')} regressed"]
        if counts[Verdict.REGRESSED]
        else []
    )
    said += (fixes := _fixes(result))
    if red[Verdict.SKIPPED]:
        said.append(f"{count(red[Verdict.SKIPPED], 'cell')} skipped")
    if not counts[Verdict.REGRESSED] and result.exit_status != 2:
        said.append("nothing else moved" if fixes else "nothing moved")
    return said


def _diff_summary(result: Result) -> list[str]:
    explained, unexplained = (result.counts[v] for v in (Verdict.EXPLAINED, Verdict.UNEXPLAINED))
    total = count(explained + unexplained, "difference")
    if unexplained or not explained:
        return [f"{total}, {unexplained:,} unexplained" if unexplained else total]
    names = sorted({defect for finding in result.findings for defect in finding.defects})
    by = ", ".join(names) if len(names) <= _NAMED_DEFECTS else f"{len(names)} defects"
    return [f"{total}, all explained by {by}"]


def _tickets_summary(result: Result) -> list[str]:
    said = [f"#{s.ticket.number} {ticket_word(s)}" for s in result.tickets if s.ticket]
    regressed = result.counts[Verdict.REGRESSED]
    return [", ".join(said), *([f"{count(regressed, 'cell')} regressed"] if regressed else [])]


def ticket_word(status: TicketStatus) -> str:
    return "can be closed" if status.can_be_closed else "stays open"


def ticket_title(status: TicketStatus) -> str:
    if status.ticket is None:
        return "No ticket"
    return f"#{status.ticket.number} {ticket_word(status)}: {status.ticket.title}"


def who(result: Result) -> str:
    return " vs ".join(participant.name for participant in result.participants)


def light(result: Result) -> str:
    return (
        "TICKETS"
        if result.command == "tickets" and not result.exit_status
        else LIGHTS[result.exit_status]
    )


def conclusion(result: Result) -> str:
    said = []
    if errors := result.counts[Verdict.ERROR]:
        said.append(f"{count(errors, 'cell')} without a usable answer")
    if not result.compared:
        return f"{who(result)}: {'; '.join([*said, 'nothing was compared'])}"
    if result.problems:
        said.append("the run was not sound")
    summary = {"diff": _diff_summary, "tickets": _tickets_summary}.get(
        result.command, _check_summary
    )
    said += summary(result)
    if result.stale:
        said.append(count(len(result.stale), "stale baseline entry", "stale baseline entries"))
    return f"{who(result)}: {'; '.join(said)} ({count(result.compared, 'cell')} compared)"


def tally(result: Result) -> str:
    return ", ".join(f"{result.counts[verdict]:,} {verdict}" for verdict in result.verdicts)


def provenance(participant: Participant) -> str | None:
    """Which build answered, so that a stale one is seen."""
    meta = participant.meta
    facts = [f"commit {meta['commit']}"] if "commit" in meta else []
    facts += [f"assemblies built {meta['built']}"] if "built" in meta else []
    return f"{participant.name}: {', '.join(facts)}" if facts else None


def footnotes(result: Result) -> list[str]:
    notes = [text for text in map(provenance, result.participants) if text]
    notes += result.notices
    notes += [f"Slow: {t.seconds:.1f} s for {clip(str(t.question), 100)}" for t in result.slowest]
    return notes


def sentence(result: Result, finding: Finding) -> str:
    """A finding in one line."""
    parts = [f"{finding.verdict}: {clip(finding.row, 200)}, column {finding.column}"]
    if finding.has_value:
        sides = zip(names_of_sides(result), (finding.expected, finding.actual), strict=True)
        parts.append(", ".join(f"{side} {clip(shown(value), 400)}" for side, value in sides))
    parts += [", ".join(finding.defects), clip(finding.note, 1500), location(finding)]
    return "; ".join(filter(None, parts))
