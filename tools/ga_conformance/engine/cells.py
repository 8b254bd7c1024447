"""Observe every cell of every answer against the pin, whether or not a spec names it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from ga_conformance.baseline.model import topic_of
from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import UNREAD, Answer, Failure, Question, is_refusal
from ga_conformance.contract.skill import REFUSAL_CELLS
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.compare import Side, at_the_pin, compare
from ga_conformance.engine.observation import ANSWER, CellId, Observation, unread_cells
from ga_conformance.engine.surveys import Surveys
from ga_conformance.knowledge.oracle import Assessment, Cause, Change, causes_in
from ga_conformance.suite.suite import Suite

#: The cells of an answer that are to be observed one by one even if they did not move.
Watch = Callable[[Question, Assessment], Collection[str]]


@dataclass
class Tally:
    """Some answers. Cells that did not move are too many to list, so most are only counted."""

    observations: list[Observation] = field(default_factory=list)
    #: For each skill, its counted cells by the defects that make them wrong.
    unmoved: dict[str, Counter[Fixes]] = field(default_factory=lambda: defaultdict(Counter))
    #: For each defect, the questions whose answers prove that it is still there.
    showing: dict[Cause, list[Question]] = field(default_factory=lambda: defaultdict(list))

    def count(self, alike: list[Question], found: Assessment, names: Iterable[str]) -> None:
        skill = alike[0].owner
        for name in names:
            self.unmoved[skill][found.known.get(name, NO_FIXES)] += len(alike)
        for cause in causes_in(skill, found.present):
            self.showing[cause] += alike


def cell_of(suite: Suite, answer: CellId, name: str) -> CellId:
    """A skill's own cells are as new as its pack. Those that every skill has are not."""
    added = 0 if name in REFUSAL_CELLS else suite.packs.skill(answer.skill).since
    return answer._replace(name=name, since=max(answer.since, added))


def _observed(suite: Suite, cell: CellId, ours: Side, pin: Side) -> Observation:
    found, name = ours.assessment, cell.name
    if name in found.changed:
        return compare(suite, cell, ours, pin)
    known = found.known.get(name, NO_FIXES)
    proved = frozenset(d for d in known & found.present if not suite.defects[d].witnesses_only)
    return Observation(
        cell,
        Change.KNOWN if known else Change.SAME,
        pin.cells.get(name),
        ours.cells.get(name),
        causes_in(cell.skill, known),
        causes_in(cell.skill, proved),
        topic_of(cell.question.skill if cell.question else cell.skill, name),
    )


def failed(answer: CellId, failure: Failure, who: str) -> Observation:
    return Observation(
        answer._replace(name=ANSWER), Change.FAILED, topic=failure.cause, note=f"{who}: {failure}"
    )


def observe_cells(
    answers: Answers,
    questions: Iterable[Question],
    place: Callable[[Question], CellId],
    watch: Watch,
    surveys: Surveys,
) -> Tally:
    """`place` says where an answer's cells stand."""
    suite, done = answers.suite, Tally()
    # Most answers are whole and unchanged, and share one of a few assessments.
    alike: dict[tuple[str, int], list[Question]] = defaultdict(list)
    for question in questions:
        reply = answers.replies.get(question)
        if not isinstance(reply, Answer):
            if reply is not None and answers.implementation.holds(question):
                who = f"{answers.name}, asked {question}"
                done.observations.append(failed(place(question), reply, who))
            continue
        if suite.packs.is_surveyed(question.skill):
            moves, unmoved = surveys.compare(place(question), reply.cells)
            done.observations += moves
            done.count([question], surveys.assessment(question, reply.cells), unmoved)
            continue
        cells, found, _ = ours = answers.side(question)
        watched, seen = watch(question, found), answers.seen_cells(question.skill, cells)
        is_whole = seen is answers.judged_cells(question.skill) and not is_refusal(cells)
        if is_whole and not (found.changed or watched):
            alike[question.skill, id(found)].append(question)
            continue
        answer, pin = place(question), at_the_pin(suite, question)
        if unread := [name for name, value in cells.items() if value is UNREAD]:
            done.observations.append(unread_cells(cell_of(suite, answer, unread[0]), unread))
        listed = [n for n in seen if n in found.changed or (n in watched and n in cells)]
        done.observations += (
            _observed(suite, cell_of(suite, answer, n), ours, pin) for n in listed
        )
        done.count([question], found, (n for n in seen if n in cells and n not in listed))
    for same in alike.values():
        done.count(same, answers.side(same[0]).assessment, answers.judged_cells(same[0].skill))
    return done
