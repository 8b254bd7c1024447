"""Which of a skill's files each accepted answer goes in, and how it is read back.

A listed answer has its text in a plain file, for people, and its notes in a packed one. Any other
answer is packed whole. A survey's answers about other skills are filed under those skills. The
probes have a file of their own, as an edit of the code may change their questions.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ga_conformance.baseline import votes
from ga_conformance.baseline.model import ON_DISK, Accepted, AcceptedAnswer, Why
from ga_conformance.baseline.store import folder as store
from ga_conformance.baseline.store.folder import FileId, FileKind, Lost, Rendered
from ga_conformance.baseline.store.stored import Kept, Shown
from ga_conformance.baseline.votes import Amendment, StoredVotes
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.survey import FILED_UNDER, VOTES

AcceptedAnswers = dict[Question, AcceptedAnswer]


def _entry_as_json(entry: Accepted) -> dict[str, str]:
    fields = {"why": entry.why.value, "value": entry.value}
    if entry.reason:
        fields["reason"] = entry.reason
    if entry.was is not None:
        fields["was"] = entry.was
    return fields


def _entry_from_json(fields: Any) -> Accepted:
    if isinstance(fields, list):  # as baselines of formats 2 and 3 have it
        why, value, reason = fields
        return Accepted(Why(why), str(value), str(reason))
    was = str(fields["was"]) if "was" in fields else None
    return Accepted(
        Why(fields["why"]), str(fields["value"]), str(fields.get("reason", "")), was=was
    )


def _notes_on(answer: AcceptedAnswer) -> dict[str, Any]:
    """Return all that is kept of an answer beside its text, but for what its file's name says."""
    notes = {
        "suite": answer.suite,
        "as_at_pin": answer.as_at_pin,
        "held": {key: answer.held[key] for key in answer.held if key != FILED_UNDER},
        "accepted": {name: _entry_as_json(entry) for name, entry in answer.cells.items()},
    }
    return {key: value for key, value in notes.items() if value}


def _restored(kept: Iterable[tuple[Question, Kept]], folder: Path, file: FileId) -> AcceptedAnswers:
    """Make accepted answers of what a file holds.

    Thousands in a row share one object for their notes, which is then read only once.
    """
    answers, notes, listed = {}, None, file.kind in (FileKind.LISTED, FileKind.NOTES)
    try:
        for question, answer in kept:
            if answer.notes is not notes:
                notes = answer.notes
                cells = {name: _entry_from_json(e) for name, e in notes.get("accepted", {}).items()}
                suite, held = str(notes.get("suite", "")), dict(notes.get("held", {}))
                if file.filed_under:
                    held[FILED_UNDER] = file.filed_under
                as_at_pin = notes.get("as_at_pin") is True
            text = ON_DISK if answer.digest else answer.text
            answers[question] = AcceptedAnswer(
                text, cells, listed, suite, as_at_pin, held, answer.digest
            )
    except (ValueError, TypeError, LookupError, AttributeError):
        raise Lost(
            f"{folder / file.name}: an answer's accepted cells are damaged; restore the file from "
            "version control, or run `accept` again"
        ) from None
    return answers


class SkillFiles:
    """The answers of one skill, gathered from its files one by one."""

    def __init__(self, texts_on_disk: bool = False) -> None:
        """With `texts_on_disk`, only the digests of the spaces' texts are kept."""
        self._texts_on_disk = texts_on_disk
        self._answers: dict[FileKind, AcceptedAnswers] = defaultdict(dict)
        self._amendments: dict[str, Amendment] = {}

    def read(self, folder: Path, file: FileId, digests: Collection[str]) -> None:
        """Add what a file holds. Raise `Lost` unless it is whole, and has one of these digests."""
        if file.kind is FileKind.VOTES:
            amendment = store.read_record(folder, file, digests, Amendment.from_json)
            self._amendments[file.filed_under] = amendment
        else:
            is_a_space = file.kind is FileKind.SPACES
            kept = store.read_answers(folder, file, digests, self._texts_on_disk and is_a_space)
            self._answers[file.kind] |= _restored(kept, folder, file)

    def _as_stored(self) -> AcceptedAnswers:
        """Join the files. If two hold a question, the answer that people saw wins."""
        texts, noted = self._answers[FileKind.LISTED], self._answers[FileKind.NOTES]
        answers = self._answers[FileKind.SPACES] | noted
        for question, shown in texts.items():
            answers[question] = noted.get(question, shown)._replace(text=shown.text)
        return answers

    def stored_votes(self) -> StoredVotes:
        return StoredVotes(_with_votes(self._as_stored()), self._amendments)

    def probes(self) -> AcceptedAnswers:
        return self._answers[FileKind.PROBES]

    def answers(self) -> AcceptedAnswers:
        answers = self._as_stored()
        for question, row in _with_votes(answers).items():
            held = votes.amended(question, row, self._amendments)
            answers[question] = answers[question]._replace(held=held)
        return answers


def _with_votes(answers: AcceptedAnswers) -> votes.Rows:
    return {question: answer.held for question, answer in answers.items() if VOTES in answer.held}


def _votes_on_disk(folder: Path, skill: str, wanted: votes.Rows) -> StoredVotes:
    """Return whatever can be read of the files that these rows would be written to."""
    files = SkillFiles()

    def read_if_there(kind: FileKind, names: Iterable[str]) -> None:
        for file in (FileId(skill, kind, name) for name in sorted(names)):
            with suppress(Lost):
                files.read(folder, file, [store.digest_on_disk(folder, file)])

    owners = {row.get(FILED_UNDER, "") for row in wanted.values()}
    read_if_there(FileKind.NOTES, owners)
    read_if_there(FileKind.SPACES, owners)
    rows = [*wanted.values(), *files.stored_votes().rows.values()]
    read_if_there(FileKind.VOTES, owners.union(*map(votes.voters_in, rows)))
    return files.stored_votes()


def _shown(answer: AcceptedAnswer) -> Shown | None:
    """Return what people read of an answer: its text, or else the cells that were accepted."""
    if answer.text is not None:
        return Shown(answer.text, {})
    values = {name: entry.value for name, entry in answer.cells.items()}
    return Shown(None, values) if values else None


def render_files(
    folder: Path, skill: str, answers: AcceptedAnswers
) -> Iterator[tuple[FileId, Rendered]]:
    """Yield each file that a skill needs to hold these answers."""
    if wanted := _with_votes(answers):
        stored = votes.to_store(wanted, _votes_on_disk(folder, skill, wanted))
        answers = answers | {q: answers[q]._replace(held=row) for q, row in stored.rows.items()}
        for voter, amendment in stored.amendments.items():
            file = FileId(skill, FileKind.VOTES, voter)
            yield file, store.render_record(folder, file, amendment.as_json())
    plain: Mapping[FileId, dict[Question, Shown]] = defaultdict(dict)
    packed: Mapping[FileId, dict[Question, Kept]] = defaultdict(dict)
    for question, answer in answers.items():
        assert not answer.digest, "its text was left on disk"
        owner, notes = answer.held.get(FILED_UNDER, ""), _notes_on(answer)
        if not answer.listed:
            packed[FileId(skill, FileKind.SPACES, owner)][question] = Kept(answer.text, notes)
            continue
        if (shown := _shown(answer)) is not None:
            plain[FileId(skill, FileKind.LISTED, owner)][question] = shown
        if notes or shown is None:
            packed[FileId(skill, FileKind.NOTES, owner)][question] = Kept(None, notes)
    for file in plain:
        yield file, store.render_plain(folder, file, plain[file])
    for file in packed:
        yield file, store.render_packed(folder, file, packed[file])


def render_probes(folder: Path, skill: str, probes: AcceptedAnswers) -> tuple[FileId, Rendered]:
    file = FileId(skill, FileKind.PROBES)
    kept = {question: Kept(probe.text, _notes_on(probe)) for question, probe in probes.items()}
    return file, store.render_packed(folder, file, kept)
