"""Choose the probes of a run, ask them, and gather those whose answers moved."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ga_conformance.baseline.model import AcceptedAnswer
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import Origin, Place
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.offered import offered_as
from ga_conformance.engine.plan import example_prompts
from ga_conformance.engine.probes.comparing import Moved, compare_probe
from ga_conformance.pack_api.questions import UNREAD, Answer, Cells, Question, Reply, is_refusal
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.suite.probes import PROBES, probes_of
from ga_conformance.suite.selection import Selection
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import digest_of


@dataclass
class Probing:
    """What became of one run's probes."""

    asked: list[Question] = field(default_factory=list)
    moved: list[Moved] = field(default_factory=list)
    #: For each skill, how many cells are as they were.
    unmoved: Counter[str] = field(default_factory=Counter)

    def add(self, question: Question, now: Reply, moved: Moved | None) -> None:
        self.asked.append(question)
        if moved:
            self.moved.append(moved)
        elif isinstance(now, Answer):
            self.unmoved[question.skill] += len(now.cells)


def _can_be_probed(answers: Answers, skill: str) -> bool:
    """Whether a skill takes prompts, and answers some hundreds of them in good time."""
    packs = answers.suite.packs
    is_too_slow = packs.skill(skill).slow and answers.implementation.greeting.meta.get("cold")
    is_of_prompts = packs.skill(skill).takes_prompt and not packs.is_surveyed(skill)
    return answers.has(skill) and is_of_prompts and not is_too_slow


def _stand_ins(suite: Suite, skill: str) -> list[str]:
    """Return one question of each of our templates, for a skill that has no examples."""
    return [row.asks[0].subject for row in suite.rows if row.asks and row.asks[0].skill == skill]


def probes_of_code(answers: Answers, selection: Selection) -> dict[str, list[Question]]:
    """Make the probes of each chosen skill whose code we can look inside."""
    implementation, probes = answers.implementation, {}
    for skill in filter(selection.includes, implementation.greeting.skills):
        is_usual_address = "." not in skill and offered_as(skill, [answers]) == skill
        is_probed = is_usual_address and _can_be_probed(answers, skill)
        if is_probed and (terms := implementation.terms(skill)) is not None:
            examples = example_prompts(answers, skill) or _stand_ins(answers.suite, skill)
            prompts = probes_of(terms, examples)
            probes[skill] = [Question(skill, prompt) for prompt in prompts]
    return probes


class AcceptedProbes:
    """The probes that a baseline holds. An implementation need not read their texts again."""

    def __init__(self, gate: Gate, answers: Answers) -> None:
        self._probes, self._answers = gate.baseline.probes, answers
        #: Another version of the suite may have read other cells from the same text.
        self._is_read_alike = gate.baseline.suite_version == gate.suite.version

    def questions(self, selection: Selection) -> Iterable[Question]:
        """Return those of the chosen skills that can be asked."""
        may_answer = self._answers.implementation.may_answer
        skills = (s for s in self._probes if _can_be_probed(self._answers, s))
        chosen = filter(selection.includes, skills)
        return filter(may_answer, (q for skill in chosen for q in self._probes[skill]))

    def _accepted(self, question: Question) -> AcceptedAnswer | None:
        return self._probes.get(question.skill, {}).get(question)

    def holds(self, question: Question) -> bool:
        return self._accepted(question) is not None

    def answer(self, question: Question, stated: Cells) -> Answer:
        """Return the accepted answer, with today's values of the cells in `stated`."""
        accepted = self._probes[question.skill][question]
        cells = accepted.held
        if not self._is_read_alike:
            cells = {name: cells[name] for name in cells if name in REFUSAL_CELLS}
        if not is_refusal(cells):
            cells = dict.fromkeys(self._answers.judged_cells(question.skill), UNREAD) | dict(cells)
        return Answer({**cells, **stated}, accepted.text)

    def digest_of(self, question: Question) -> bytes:
        accepted = self._accepted(question) if self._is_read_alike else None
        return digest_of(accepted.text) if accepted and accepted.text else b""


def _place_of(question: Question, is_held_at_accept: bool = True) -> Place:
    return Place(question.owner, "", question, None, PROBES, Origin.PROBE, is_held_at_accept)


def against_the_baseline(
    answers: Answers, gate: Gate, selection: Selection, ordinary: Iterable[Question]
) -> Probing:
    """Ask the accepted probes again, but for those that are `ordinary` questions by now."""
    accepted, probing = AcceptedProbes(gate, answers), Probing()
    questions = dict.fromkeys(accepted.questions(selection) if selection.probes else ())
    for question in ordinary if questions else ():
        questions.pop(question, None)
    answers.fetch(questions, known=accepted)
    for question in questions:
        before, now = accepted.answer(question, {}), answers.replies[question]
        moved = compare_probe(_place_of(question), (answers, before), (answers, now), gate.masks)
        probing.add(question, now, moved)
    return probing


def _on_both_sides(
    sides: Sequence[Answers], made: Sequence[Mapping[str, list[Question]]]
) -> list[Question]:
    questions = dict.fromkeys(q for own in made for probes in own.values() for q in probes)
    return [
        question
        for question in questions
        if all(_can_be_probed(side, question.skill) for side in sides)
        if all(side.implementation.may_answer(question) for side in sides)
    ]


def between_builds(
    ours: Answers,
    theirs: Answers,
    gate: Gate,
    selection: Selection,
    ordinary: Collection[Question] | None,
) -> Probing:
    """Ask both sides the probes of both. One whose new answer the baseline holds has not moved.

    Beside `ordinary` questions, only a skill that has code on both sides is probed: a port owes
    GA's answers to our own questions, and not those to gibberish.
    """
    our_own, their_own = probes_of_code(ours, selection), probes_of_code(theirs, selection)
    questions = _on_both_sides([ours, theirs], [our_own, their_own])
    if ordinary is not None:
        in_both, asked_already = our_own.keys() & their_own.keys(), set(ordinary)
        questions = [q for q in questions if q.skill in in_both and q not in asked_already]
    for side in (ours, theirs):
        side.fetch(questions)
    accepted, probing = AcceptedProbes(gate, ours), Probing()
    of_our_code = {question for probes in our_own.values() for question in probes}
    for question in questions:
        before, now = theirs.replies[question], ours.replies[question]
        if not isinstance(before, Answer):
            continue
        place = _place_of(question, question in of_our_code or accepted.holds(question))
        moved = compare_probe(place, (theirs, before), (ours, now), gate.masks)
        if moved and accepted.holds(question):
            held = ours, accepted.answer(question, {})
            moved = moved if compare_probe(place, held, (ours, now), gate.masks) else None
        probing.add(question, now, moved)
    return probing
