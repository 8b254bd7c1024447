"""An item: the findings that one idea explains, which a reviewer reads and accepts as one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from ga_conformance.engine.findings import Finding, Gating, Verdict
from ga_conformance.engine.ideas import Idea, Theme
from ga_conformance.engine.text.edits import Edit
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.plainness import plainness


@dataclass(eq=False)
class Item:
    """The findings that one idea explains."""

    idea: Idea
    #: Those of cells, and those of text.
    findings: list[Finding] = field(default_factory=list)
    texts: list[Finding] = field(default_factory=list)
    #: The edits in those texts.
    edits: list[Edit] = field(default_factory=list)
    #: Fixes that its fault has caused by accident. They are not shown, but are accepted with it.
    accidents: list[Finding] = field(default_factory=list)
    #: What has changed just as its own answers have, but is not proved wrong. It too is accepted
    #: with it.
    echoes: list["Item"] = field(default_factory=list)
    #: The baseline's entries that are no longer true.
    stale: Sequence[str] = ()
    #: For `accept --last`. It is 0 if there is nothing to accept.
    number: int = 0

    @property
    def verdict(self) -> Verdict:
        return self.idea.verdict

    @property
    def blocks(self) -> bool:
        return self.idea.gating is Gating.BLOCKS

    @property
    def needs_accepting(self) -> bool:
        return self.idea.gating in (Gating.BLOCKS, Gating.ADVISORY)

    @property
    def is_of_probes(self) -> bool:
        """Whether its answers are those of probes. No item has both those and ordinary ones."""
        return any(f.change.place.is_a_probe for f in (*self.findings[:1], *self.texts[:1]))

    @cached_property
    def answers(self) -> list[Question]:
        every = (q for finding in chain(self.findings, self.texts) for q in finding.answers)
        return list(dict.fromkeys(every))

    @cached_property
    def skills(self) -> list[str]:
        if self.idea.skill:
            return [self.idea.skill]
        skills = (finding.skill for finding in chain(self.findings, self.texts))
        return list(filter(None, dict.fromkeys(skills)))

    @cached_property
    def defects(self) -> list[str]:
        """The defects that its findings name, the commonest first."""
        counts = Counter(cause.defect for finding in self.findings for cause in finding.causes)
        return sorted(counts, key=lambda name: (name != self.idea.about, -counts[name], name))

    @cached_property
    def _by_subject(self) -> dict[Question | str, list[Finding]]:
        by_subject: dict[Question | str, list[Finding]] = defaultdict(list)
        for finding in chain(self.findings, self.texts):
            by_subject[finding.question or finding.row_id].append(finding)
        return by_subject

    def _rank(self, subject: Question | str) -> tuple[object, ...]:
        """Rank the answers by how well they would show the item, the best first."""
        findings = self._by_subject[subject]
        if not isinstance(subject, Question):  # a spec's row comes after every question
            return True, len(findings[0].label)
        is_users_own = any(f.change.place.row and not f.change.place.row.bundled for f in findings)
        shows_cells = any(not f.change.is_of_text for f in findings)
        lacks_cells = bool(self.findings) and not shows_cells
        edits_shown = sum(subject in edit.marks for edit in self.edits)
        is_spoilt = any(finding.change.spoilt_by for finding in findings)
        return False, not is_users_own, -edits_shown, is_spoilt, lacks_cells, plainness(subject)

    @cached_property
    def kinds_of_edit(self) -> list[set[Question]]:
        """The answers of each edit that needs an example of its own, the rarest first.

        An edit needs none if it is only in answers whose cells the item is about.
        """
        if self.idea.theme is Theme.RESPELLING:
            return []
        with_cells = {finding.question for finding in self.findings}
        kinds = (set(part) for edit in self.edits for part in edit.parts or [list(edit.marks)])
        return sorted((kind for kind in kinds if not kind <= with_cells), key=len)

    @cached_property
    def _ranked(self) -> list[Question | str]:
        return sorted(self._by_subject, key=self._rank)

    def joined_with(self, other: "Item") -> "Item":
        return replace(
            self,
            findings=self.findings + other.findings,
            texts=self.texts + other.texts,
            edits=list(dict.fromkeys(self.edits + other.edits)),
            accidents=self.accidents + other.accidents,
        )

    def examples(self, most: int | None = None) -> list[list[Finding]]:
        """Return the findings of some answers, the plainest first.

        In an item that has only text, an answer of each kind of edit comes before any other.
        """
        leads = [] if self.findings else self._leads(self.kinds_of_edit)
        subjects = list(dict.fromkeys([*leads, *self._ranked[:most]]))[:most]
        return [self._by_subject[subject] for subject in subjects]

    def examples_beyond(self, shown: Collection[Question | None]) -> list[list[Finding]]:
        """Return the findings of one answer for each kind of edit that those `shown` lack."""
        kinds = [kind for kind in self.kinds_of_edit if kind.isdisjoint(shown)]
        return [self._by_subject[subject] for subject in dict.fromkeys(self._leads(kinds))]

    def _leads(self, kinds: Sequence[set[Question]]) -> list[Question | str]:
        """Return the best answer of each kind, if the item has any: another may have them all."""
        best = (next((s for s in self._ranked if s in kind), None) for kind in kinds)
        return list(filter(None, best))
