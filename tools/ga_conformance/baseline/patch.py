"""The difference between two baselines, as JSON values of which any part can be applied."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, TextUse, Why
from ga_conformance.contract.questions import Question
from ga_conformance.knowledge.oracle import Cause

#: The parts that are keyed by a question; of the others, each is a field of the baseline.
ANSWER, CELL = "answer", "cell"
#: In place of a text that stays as it is.
_SAME_TEXT = True


class Difference(NamedTuple):
    part: str
    key: tuple[Any, ...]
    #: None removes it.
    value: Any

    @property
    def question(self) -> Question:
        skill, prompt, sets, radius = self.key[:4]
        return Question(skill, prompt, sets and tuple(map(tuple, sets)), radius)


def _entries(baseline: Baseline) -> dict[tuple[Any, ...], Any]:
    partly = baseline.partly_fixed.items()
    return {
        **{("open", *cause): True for cause in baseline.open - baseline.fixed},
        **{("fixed", *cause): True for cause in baseline.fixed},
        **{("vouched", *cause): reason for cause, reason in baseline.vouched.items()},
        **{("partly_fixed", *c, cell): v for c, cells in partly for cell, v in cells.items()},
        **{("skipped", topic): True for topic in baseline.skipped},
        **{("changes", cell): change for cell, change in baseline.changes.items()},
        **{("seen", skill): use for skill, use in baseline.seen.items()},
        **{("gone", skill): reason for skill, reason in baseline.gone.items()},
    }


def _of_answer(
    question: Question, old: AcceptedAnswer | None, new: AcceptedAnswer | None
) -> Iterator[Difference]:
    was, now = (answer.cells if answer else {} for answer in (old, new))
    if new is None:
        yield Difference(ANSWER, question, None)
    else:
        is_same = old and old.has_text(new.text)
        notes = new.listed, new.suite, new.as_at_pin, dict(new.held)
        if not (old and is_same and notes == (old.listed, old.suite, old.as_at_pin, old.held)):
            yield Difference(ANSWER, question, (_SAME_TEXT if is_same else new.text, *notes))
    for name in dict.fromkeys([*was, *now]) if was != now else ():
        if was.get(name) != now.get(name):
            yield Difference(CELL, (*question, name), now.get(name))


def differences(old: Baseline, new: Baseline) -> Iterator[Difference]:
    was, now = _entries(old), _entries(new)
    for key in {**was, **now}:
        if was.get(key) != now.get(key):
            yield Difference(key[0], key[1:], now.get(key))
    for skill in {**old.answers, **new.answers}:
        before, after = old.answers.get(skill, {}), new.answers.get(skill, {})
        for question in {**before, **after}:
            yield from _of_answer(question, before.get(question), after.get(question))


def _put(entries: dict[Any, Any] | set[Any], key: object, value: object) -> None:
    if isinstance(entries, set):
        (entries.discard if value is None else entries.add)(key)
    elif value is None:
        entries.pop(key, None)
    else:
        entries[key] = value


def _accepted(value: Any) -> Accepted | None:
    return value and Accepted(Why(value[0]), *value[1:])


def _apply_to_answer(baseline: Baseline, one: Difference) -> None:
    question, value = one.question, one.value
    answers = baseline.answers.setdefault(question.skill, {})
    old = answers.get(question)
    if one.part == ANSWER:
        text = old.text if old and value and value[0] is _SAME_TEXT else value and value[0]
        _put(
            answers, question, value and AcceptedAnswer(text, old.cells if old else {}, *value[1:])
        )
    elif old:
        _put(cells := dict(old.cells), one.key[4], _accepted(value))
        answers[question] = old._replace(cells=cells)


def apply(baseline: Baseline, some: Iterable[Difference]) -> None:
    """It must hold the whole answers of each skill that they touch."""
    for one in some:
        part, key, value = one
        if part in (ANSWER, CELL):
            _apply_to_answer(baseline, one)
        elif part == "partly_fixed":
            _put(baseline.partly_fixed.setdefault(Cause(*key[:2]), {}), key[2], value)
        elif part in ("open", "fixed", "vouched"):
            _put(getattr(baseline, part), Cause(*key), value)
        elif part == "changes":
            _put(baseline.changes, key[0], _accepted(value))
        elif part == "seen":
            _put(baseline.seen, key[0], value and TextUse(value))
        else:
            _put(baseline.gone if part == "gone" else baseline.skipped, key[0], value)
    baseline.partly_fixed = {cause: own for cause, own in baseline.partly_fixed.items() if own}
