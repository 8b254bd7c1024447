"""Storing every skill's vote on every prompt, so that branches which change two skills merge.

Routing holds, for the prompts of all skills, which skills would take each. One branch may change
what skill A takes, while another gives skill B a new prompt. They must not write the same file:

- A prompt's *row* is in the file of the skill that has the prompt. It holds the votes as they
  were when the row was written, and is not rewritten when only votes change.
- A skill whose votes have changed has an *amendment*, in a file of its own, with its vote on
  every prompt that there was then. That overrules the rows.

Each amendment has a revision, and a row notes the revisions that it was written at. After the
merge, B's new prompt is not in A's amendment, and its row is from before that revision. Nobody has
asked the new A about it, so that one vote is unknown until the next `accept`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.pack_api.survey import UNKNOWN_VOTERS, VOTES, voter_of

#: In a stored row, the revision of each amendment at the time when the row was written.
_REVISIONS = "revisions"
#: In place of a revision, in a row that was written without that skill's vote. None has it.
_NO_REVISION = -1
#: The vote of a skill that does not take the prompt. Any other is its entry in the list.
_NO = ""

#: What is held of each answer that has votes.
Rows = Mapping[Question, Cells]


class Amendment(NamedTuple):
    """One skill's votes, since they last changed."""

    revision: int
    by_prompt: Mapping[str, str]

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> "Amendment":
        return cls(int(record["revision"]), dict(record["by_prompt"]))

    def as_json(self) -> dict[str, Any]:
        return {"revision": self.revision, "by_prompt": dict(sorted(self.by_prompt.items()))}


_NOT_AMENDED = Amendment(0, {})


class StoredVotes(NamedTuple):
    """The rows as they are in the files, and each voter's amendment."""

    rows: Rows
    amendments: Mapping[str, Amendment]


def voters_in(row: Cells) -> set[str]:
    """Return the skills that a row names, whether it is a stored one or not."""
    return {*map(voter_of, row[VOTES]), *row.get(_REVISIONS, ()), *row.get(UNKNOWN_VOTERS, ())}


def _vote(row: Cells, voter: str) -> str | None:
    """Return a skill's vote as the row has it, or None if the row says that it is unknown."""
    if voter in row.get(UNKNOWN_VOTERS, ()):
        return None
    return next((vote for vote in row[VOTES] if voter_of(vote) == voter), _NO)


def _stored_vote(question: Question, row: Cells, voter: str, amendment: Amendment) -> str | None:
    """Return a skill's vote as the files have it, or None if they do not know it."""
    if question.subject in amendment.by_prompt:
        return amendment.by_prompt[question.subject]
    if row.get(_REVISIONS, {}).get(voter, _NOT_AMENDED.revision) == amendment.revision:
        return _vote(row, voter)
    return None


def _without_votes(row: Cells) -> dict[str, Any]:
    return {key: row[key] for key in row if key not in (VOTES, UNKNOWN_VOTERS, _REVISIONS)}


def amended(question: Question, row: Cells, amendments: Mapping[str, Amendment]) -> Cells:
    """Return what the baseline holds of an answer, given its stored row."""
    votes = {
        voter: _stored_vote(question, row, voter, amendments.get(voter, _NOT_AMENDED))
        for voter in voters_in(row).union(amendments)
    }
    held = _without_votes(row) | {VOTES: sorted(vote for vote in votes.values() if vote)}
    if unknown := sorted(voter for voter, vote in votes.items() if vote is None):
        held[UNKNOWN_VOTERS] = unknown
    return held


def _amendment(voter: str, wanted: Rows, kept_rows: Rows, old: Amendment) -> Amendment:
    """Return the amendment that, with the rows that are kept, gives a skill's wanted votes."""
    votes = {question: _vote(row, voter) for question, row in wanted.items()}
    learnt, has_changed = {}, False
    for question, vote in votes.items():
        if question in kept_rows:
            stored = _stored_vote(question, kept_rows[question], voter, old)
        else:  # its row is about to be written, with the wanted vote
            stored = old.by_prompt.get(question.subject, vote)
        if stored is None and vote is not None:
            learnt[question.subject] = vote
        elif stored != vote:
            has_changed = True
    if not has_changed:
        # Two branches that learn the same votes write the same file, and so still merge.
        return old._replace(by_prompt={**old.by_prompt, **learnt})
    in_rows = (row.get(_REVISIONS, {}).get(voter, 0) for row in kept_rows.values())
    known = {question.subject: vote for question, vote in votes.items() if vote is not None}
    return Amendment(max([old.revision, *in_rows]) + 1, known)


def _new_row(held: Cells, amendments: Mapping[str, Amendment]) -> Cells:
    revisions = {voter: amendment.revision for voter, amendment in amendments.items()}
    revisions |= dict.fromkeys(held.get(UNKNOWN_VOTERS, ()), _NO_REVISION)
    row = _without_votes(held) | {VOTES: held[VOTES]}
    return row | {_REVISIONS: revisions} if revisions else row


def to_store(wanted: Rows, on_disk: StoredVotes) -> StoredVotes:
    """Return rows and amendments that hold what is wanted, and differ least from those on disk.

    Whatever is on disk will do as a start, even half of a merge: every vote is checked.
    """
    kept_rows = {
        question: row
        for question, row in on_disk.rows.items()
        if question in wanted and _without_votes(row) == _without_votes(wanted[question])
    }
    voters = set(on_disk.amendments).union(*map(voters_in, [*wanted.values(), *kept_rows.values()]))
    amendments = {}
    for voter in sorted(voters):
        old = on_disk.amendments.get(voter, _NOT_AMENDED)
        if (amendment := _amendment(voter, wanted, kept_rows, old)) != _NOT_AMENDED:
            amendments[voter] = amendment
    rows = {q: kept_rows.get(q) or _new_row(held, amendments) for q, held in wanted.items()}
    return StoredVotes(rows, amendments)
