"""What every format says around the items: who answered, the counts, and the footnotes."""

from ga_conformance.commands.results.result import Participant, Result
from ga_conformance.support.text import clip


def who_is_which(result: Result) -> list[str]:
    return [
        f"{side} is {one.name}"
        for side, one in zip(result.sides, result.participants, strict=False)
    ]


def cell_counts(result: Result) -> str:
    return "Cells: " + ", ".join(f"{result.counts[v]:,} {v}" for v in result.verdicts)


def provenance(participant: Participant) -> str | None:
    """Which build answered, so that a stale one is seen."""
    meta = participant.meta
    facts = [f"commit {meta['commit']}"] if "commit" in meta else []
    facts += [f"assemblies built {meta['built']}"] if "built" in meta else []
    return f"{participant.name}: {', '.join(facts)}" if facts else None


def footnotes(result: Result) -> list[str]:
    notes = [sentence for overview in result.overviews for sentence in overview.sentences]
    notes += [text for text in map(provenance, result.participants) if text]
    notes += result.footnotes
    notes += [f"Slow: {t.seconds:.1f} s for {clip(str(t.question), 100)}" for t in result.slowest]
    return notes
