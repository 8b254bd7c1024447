"""Observe every cell of every answer, whether or not a spec names it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Answer, Failure, Question, is_refusal
from ga_conformance.knowledge.oracle import Assessment
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.verdicts.answers import Answers, unread_in
from ga_conformance.verdicts.observation import (
    SEEN_BY_PROOF,
    Observation,
    Seen,
    topic_of,
    unread_cells,
)
from ga_conformance.verdicts.result import Cause, causes_in

#: The cells of an answer that are to be observed one by one even if they did not move.
Watch = Callable[[Question, Assessment], Collection[str]]


@dataclass
class Sweep:
    """Some answers. Cells that did not move are too many to list, so most are only counted."""

    table: str
    observations: list[Observation] = field(default_factory=list)
    #: For each skill, its counted cells by the defects that make them wrong.
    unmoved: dict[str, Counter[Fixes]] = field(default_factory=lambda: defaultdict(Counter))
    #: For each defect, the questions whose answers prove that it is still there.
    lingering: dict[Cause, list[Question]] = field(default_factory=lambda: defaultdict(list))


def _one_by_one(
    question: Question, answer: Answer, found: Assessment, names: Iterable[str], table: str
) -> Iterator[Observation]:
    pinned = oracle_for(question.skill).pinned(question)
    for name in names:
        change, known = found.changed.get(name), found.known.get(name, NO_FIXES)
        unmoved = Seen.KNOWN if known else Seen.NEW if pinned is None else Seen.AS_EXPECTED
        yield Observation(
            SEEN_BY_PROOF[change.proof] if change else unmoved,
            question.owner,
            name,
            question=question,
            table=table,
            expected=(pinned or {}).get(name),
            actual=answer.cells.get(name),
            causes=causes_in(question, change.fixes if change else known),
            lingering=causes_in(question, known & found.present),
            topic=topic_of(question.skill, name),
            note=change.note if change else "",
        )


def _count(
    done: Sweep, question: Question, found: Assessment, names: Collection[str], times: int = 1
) -> None:
    unmoved = done.unmoved[question.owner]
    for name in names:
        unmoved[found.known.get(name, NO_FIXES)] += times


def _observe(
    done: Sweep, answers: Answers, question: Question, answer: Answer, watched: Collection[str]
) -> None:
    found, cells = answers.assessment(question), answer.cells
    if unread := unread_in(cells):
        done.observations.append(unread_cells(question, unread, done.table))
    seen = answers.seen_cells(question.skill, cells)
    listed = [name for name in seen if name in found.changed or (name in watched and name in cells)]
    done.observations += _one_by_one(question, answer, found, listed, done.table)
    _count(done, question, found, [name for name in seen if name not in listed and name in cells])


def sweep(answers: Answers, questions: Iterable[Question], table: str, watch: Watch) -> Sweep:
    done = Sweep(table)
    # Most answers are whole and unchanged, and share one of a few assessments.
    alike: dict[tuple[str, int], list[Question]] = defaultdict(list)
    for question in questions:
        reply = answers.replies.get(question)
        if isinstance(reply, Answer):
            found, cells = answers.assessment(question), reply.cells
            watched = watch(question, found)
            is_whole = answers.seen_cells(question.skill, cells) is answers.judged_cells(
                question.skill
            )
            if found.changed or watched or not is_whole or is_refusal(cells):
                _observe(done, answers, question, reply, watched)
                for cause in causes_in(question, found.present):
                    done.lingering[cause].append(question)
            else:
                alike[question.skill, id(found)].append(question)
        elif reply is not None and answers.implementation.holds(question):
            done.observations.append(_failed(answers, question, reply, table))
    for same in alike.values():
        found = answers.assessment(first := same[0])
        _count(done, first, found, answers.judged_cells(first.skill), len(same))
        for cause in causes_in(first, found.present):
            done.lingering[cause] += same
    return done


def _failed(answers: Answers, question: Question, failure: Failure, table: str) -> Observation:
    note = f"{answers.implementation.name}, asked {question}: {failure}"
    return Observation(
        Seen.FAILED,
        question.owner,
        "answer",
        question=question,
        table=table,
        topic=failure.cause,
        note=note,
    )
