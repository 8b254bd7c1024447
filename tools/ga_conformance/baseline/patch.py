"""The differences between two baselines, of which any part can be applied.

A red `check` keeps them as JSON, and `accept --last` applies those of the items that it is given.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from ga_conformance.baseline.asked import Asked, question_of
from ga_conformance.baseline.model import (
    Accepted,
    AcceptedAnswer,
    Baseline,
    Regression,
    TextUse,
    Why,
)
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.questions import Question

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_Answers = Mapping[str, Mapping[Question, AcceptedAnswer]]


class Part(StrEnum):
    """The part of a baseline that a difference is in."""

    # These name a skill and a defect. `PARTLY_FIXED` names a spec's value too.
    OPEN = "open"
    FIXED = "fixed"
    VOUCHED = "vouched"
    UNDONE = "undone"
    PARTLY_FIXED = "partly fixed"
    # This names a spec's value, and the skill that it is filed under.
    VALUE = "value"
    # This names a skill and a cell.
    SKIPPED = "skipped"
    # These name a skill alone.
    TEXT_USE = "text use"
    GONE = "gone"
    ASKED = "asked"
    NOT_ASKED = "not asked"
    # These name a skill and a question. `CELL` names a cell of its answer too.
    ANSWER = "answer"
    CELL = "cell"


class Difference(NamedTuple):
    """One entry of a baseline, and what it becomes. `Part` says which fields name the entry."""

    part: Part
    skill: str = ""
    defect: str = ""
    #: Of a spec's value, as `ROW_ID:COLUMN`.
    value_id: str = ""
    question: Question | None = None
    cell: str = ""
    #: What the entry becomes, as JSON. None removes it.
    new: Any = None
    #: Whether its question is among the baseline's probes.
    is_of_a_probe: bool = False

    @classmethod
    def from_json(cls, fields: Sequence[Any]) -> "Difference":
        """Restore one that `json.dumps` has written, as it does any tuple."""
        loaded = cls(*fields)
        asked: Any = loaded.question
        question = None if asked is None else question_of(*asked)
        return loaded._replace(part=Part(loaded.part), question=question)

    @property
    def cause(self) -> Cause:
        return Cause(self.defect, self.skill)

    @property
    def topic(self) -> str:
        """Return its skill and cell as `Baseline.skipped` names them."""
        return f"{self.skill}: {self.cell}"

    @property
    def reason(self) -> str:
        """Return the maintainer's reason that it would write, if it has one."""
        if self.new is None:
            return ""
        if self.part in (Part.VALUE, Part.CELL, Part.UNDONE):
            return str(self.new["reason"])
        return str(self.new) if self.part in (Part.VOUCHED, Part.GONE) else ""

    def with_reason(self, reason: str) -> "Difference":
        """Return it with another reason in place of the one that it has."""
        if self.part in (Part.VALUE, Part.CELL, Part.UNDONE):
            return self._replace(new={**self.new, "reason": reason})
        return self._replace(new=reason)


def _changed(
    old: Mapping[_Key, _Value], new: Mapping[_Key, _Value]
) -> Iterator[tuple[_Key, _Value | None]]:
    """Yield each key whose value differs, with its new value, or with None if it is removed."""
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            yield key, new.get(key)


def _changed_members(old: set[_Key], new: set[_Key]) -> Iterator[tuple[_Key, bool | None]]:
    return _changed(dict.fromkeys(old, True), dict.fromkeys(new, True))


def _accepted_as_json(accepted: Accepted | None) -> dict[str, Any] | None:
    return None if accepted is None else accepted._asdict()


def _accepted_from_json(fields: Mapping[str, Any] | None) -> Accepted | None:
    return None if fields is None else Accepted(**{**fields, "why": Why(fields["why"])})


def _of_defects(old: Baseline, new: Baseline) -> Iterator[Difference]:
    for cause, is_open in _changed_members(old.open - old.fixed, new.open - new.fixed):
        yield Difference(Part.OPEN, cause.skill, cause.defect, new=is_open)
    for cause, is_fixed in _changed_members(old.fixed, new.fixed):
        yield Difference(Part.FIXED, cause.skill, cause.defect, new=is_fixed)
    for cause, reason in _changed(old.vouched, new.vouched):
        yield Difference(Part.VOUCHED, cause.skill, cause.defect, new=reason)
    for cause, regression in _changed(old.undone, new.undone):
        fields = None if regression is None else regression._asdict()
        yield Difference(Part.UNDONE, cause.skill, cause.defect, new=fields)
    for cause, values in _changed(old.partly_fixed, new.partly_fixed):
        for value_id, value in _changed(old.partly_fixed.get(cause, {}), values or {}):
            yield Difference(Part.PARTLY_FIXED, cause.skill, cause.defect, value_id, new=value)


def _of_values(old: Baseline, new: Baseline) -> Iterator[Difference]:
    for value_id, accepted in _changed(old.changes, new.changes):
        skill = (accepted or old.changes[value_id]).skill
        yield Difference(Part.VALUE, skill, value_id=value_id, new=_accepted_as_json(accepted))


def _of_skills(old: Baseline, new: Baseline) -> Iterator[Difference]:
    for topic, is_skipped in _changed_members(old.skipped, new.skipped):
        skill, _, cell = topic.rpartition(": ")
        yield Difference(Part.SKIPPED, skill, cell=cell, new=is_skipped)
    for skill, use in _changed(old.text_uses, new.text_uses):
        yield Difference(Part.TEXT_USE, skill, new=use)
    for skill, reason in _changed(old.gone, new.gone):
        yield Difference(Part.GONE, skill, new=reason)
    for skill, is_not_asked in _changed_members(old.not_asked, new.not_asked):
        yield Difference(Part.NOT_ASKED, skill, new=is_not_asked)
    # A record that was carried over is the same file, and need not be read.
    for skill, _ in _changed(old.asked, new.asked):
        if (asked := new.recorded_asked(skill)) != old.recorded_asked(skill):
            yield Difference(Part.ASKED, skill, new=None if asked is None else asked.as_json())


def _beside_the_text(answer: AcceptedAnswer) -> dict[str, Any]:
    """Return the fields of an answer other than its text and its accepted cells."""
    return {
        "listed": answer.listed,
        "suite": answer.suite,
        "as_at_pin": answer.as_at_pin,
        "held": dict(answer.held),
    }


def _of_answer(
    question: Question, old: AcceptedAnswer | None, new: AcceptedAnswer | None
) -> Iterator[Difference]:
    """Yield the answer's own difference, and then those of its cells, which need it to be there.

    A text that stays the same is left out, as a `check` may hold only its digest.
    """
    if new is None:
        yield Difference(Part.ANSWER, question.skill, question=question, new=None)
    elif old is None or not old.has_text(new.text):
        fields = {"text": new.text, **_beside_the_text(new)}
        yield Difference(Part.ANSWER, question.skill, question=question, new=fields)
    elif (fields := _beside_the_text(new)) != _beside_the_text(old):
        yield Difference(Part.ANSWER, question.skill, question=question, new=fields)
    for cell, accepted in _changed(old.cells if old else {}, new.cells if new else {}):
        entry = _accepted_as_json(accepted)
        yield Difference(Part.CELL, question.skill, question=question, cell=cell, new=entry)


def _of_answers(old: _Answers, new: _Answers) -> Iterator[Difference]:
    for skill in {**old, **new}:
        before, after = old.get(skill, {}), new.get(skill, {})
        for question in {**before, **after}:
            yield from _of_answer(question, before.get(question), after.get(question))


def differences(old: Baseline, new: Baseline) -> Iterator[Difference]:
    """Yield what `apply` needs to turn the old baseline into the new one."""
    yield from _of_defects(old, new)
    yield from _of_values(old, new)
    yield from _of_skills(old, new)
    yield from _of_answers(old.answers, new.answers)
    yield from (one._replace(is_of_a_probe=True) for one in _of_answers(old.probes, new.probes))


def _put(entries: dict[_Key, _Value], key: _Key, value: _Value | None) -> None:
    if value is None:
        entries.pop(key, None)
    else:
        entries[key] = value


def _put_member(members: set[_Key], key: _Key, is_member: bool | None) -> None:
    if is_member:
        members.add(key)
    else:
        members.discard(key)


def _apply_to_answer(baseline: Baseline, difference: Difference) -> None:
    question = difference.question
    assert question is not None
    by_skill = baseline.probes if difference.is_of_a_probe else baseline.answers
    answers = by_skill.setdefault(question.skill, {})
    old = answers.get(question)
    if difference.part is Part.CELL:
        if old is not None:
            cells = dict(old.cells)
            _put(cells, difference.cell, _accepted_from_json(difference.new))
            answers[question] = old._replace(cells=cells)
    elif difference.new is None:
        answers.pop(question, None)
    elif old is None:
        answers[question] = AcceptedAnswer(cells={}, **difference.new)
    else:
        answers[question] = old._replace(**difference.new)


def _apply_one(baseline: Baseline, difference: Difference) -> None:
    skill, new = difference.skill, difference.new
    match difference.part:
        case Part.OPEN:
            _put_member(baseline.open, difference.cause, new)
        case Part.FIXED:
            _put_member(baseline.fixed, difference.cause, new)
        case Part.VOUCHED:
            _put(baseline.vouched, difference.cause, new)
        case Part.UNDONE:
            _put(baseline.undone, difference.cause, None if new is None else Regression(**new))
        case Part.PARTLY_FIXED:
            _put(baseline.partly_fixed.setdefault(difference.cause, {}), difference.value_id, new)
        case Part.VALUE:
            _put(baseline.changes, difference.value_id, _accepted_from_json(new))
        case Part.SKIPPED:
            _put_member(baseline.skipped, difference.topic, new)
        case Part.TEXT_USE:
            _put(baseline.text_uses, skill, None if new is None else TextUse(new))
        case Part.GONE:
            _put(baseline.gone, skill, new)
        case Part.ASKED if new is None:
            baseline.asked.pop(skill, None)
        case Part.ASKED:
            baseline.note_asked(skill, Asked.from_json(skill, new))
        case Part.NOT_ASKED:
            _put_member(baseline.not_asked, skill, new)
        case Part.ANSWER | Part.CELL:
            _apply_to_answer(baseline, difference)


def apply(baseline: Baseline, taken: Iterable[Difference]) -> None:
    """Change the baseline in place. It must hold the whole answers of the questions' skills."""
    for difference in taken:
        _apply_one(baseline, difference)
    baseline.partly_fixed = {
        cause: values for cause, values in baseline.partly_fixed.items() if values
    }
