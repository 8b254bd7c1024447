"""Plant one fault at a time in the reference, and see that `check` is red without a baseline.

    python benchmarks/cell_mutants.py [--by-position] [--whole N]

A mutant alters one cell of the delta, path or neighbors skill, in the answers about one root,
quality or accidental. It counts if it changes any answer of the pairs or the spellings. To keep
thousands of runs affordable, `check` is given only those of its own questions whose answers the
mutant changed; `--whole` repeats some of the mutants with all of them.

With `--by-position` two mutants survive: the reason for finding no path from a maj9 or an m9
chord. `check` does not ask that, as GA would search around 552 more sets; `diff --over pairs` does.
"""

import argparse
import gc
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from ga_conformance.commands.check import run_check
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import make_plan
from ga_conformance.implementations.base import Replies
from ga_conformance.implementations.python import Reference
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Answer, Cells, Question
from ga_conformance.pack_api.space import Space
from ga_conformance.packs.icv import model
from ga_conformance.packs.icv.skills import CHORD_SKILLS
from ga_conformance.packs.icv.spellings import SPELLINGS
from ga_conformance.suite.selection import Selection, select
from ga_conformance.theory.scanner.groups import chords_in

SUITE = shipped_suite()
_SYMBOL = re.compile("([A-Ga-g])([#b♯♭]?)(.*)")
_PLAIN_SIGNS = str.maketrans("♯♭", "#b")
_QUALITIES = {written for quality, others in SPELLINGS.items() for written in (quality, *others)}
#: Tried first, as one red answer is enough.
_FEW = 3
_NOT_CAUGHT = ("survived", "error")


def _last(alter: Callable[[Any], Any]) -> Callable[[list[Any]], list[Any]]:
    return lambda values: [*values[:-1], *map(alter, values[-1:])]


def _one_more(number: int) -> int:
    return number + 1


def _dearer(printed: str) -> str:
    return f"{float(printed) + 1:.{len(printed.partition('.')[2])}f}"


def _one_note_moved(notes: list[int]) -> list[int]:
    return sorted([*notes[1:], min(set(range(12)) - set(notes))])


#: What becomes of a cell. A cell with no value, such as the reason beside a path, is left alone.
ALTERATIONS: dict[str, Callable[[Any], Any]] = {
    "outcome": lambda outcome: "unparsed" if outcome == "declined" else "declined",
    "confidence": lambda confidence: confidence * 0.9,
    "can_handle": lambda can: not can,
    "chords": _last(lambda name: "Gsus2" if name.endswith("7") else "G7"),
    "notes": _last(_one_note_moved),
    "misstatements": lambda said: [*said, "a triad is said to have 4 notes"],
    "vectors": _last(_last(_one_more)),
    "delta": _last(_one_more),
    **dict.fromkeys(("l1", "steps_said", "moves_said", "max_steps", "max_distance"), _one_more),
    **dict.fromkeys(("l2", "cost"), _dearer),
    "interpretation": lambda words: words.replace(" ic", "0 ic", 1),
    "arrow": lambda arrow: "?",
    "gloss": lambda gloss: "brighter color",
    "path": _last(_one_note_moved),
    "names": lambda names: [*names, "12-1"],
    "no_path_reason": lambda reason: "too-far",
    "neighbors": _last(lambda notes: list(range(9))),
    "distances": _last(_one_more),
    "costs": _last(_dearer),
}


class Trigger(NamedTuple):
    kind: str
    value: str
    #: Which of the prompt's chords; None for either.
    place: int | None


class Mutant(NamedTuple):
    skill: str
    cell: str
    trigger: Trigger

    def altered(self, question: Question) -> Cells | None:
        """Return the cells with the fault planted, or None if this answer is left as it is."""
        if question.skill != self.skill or self.trigger not in triggers_of(question):
            return None
        cells = pinned(question)
        value = cells.get(self.cell)
        if value is None or (new := ALTERATIONS[self.cell](value)) == value:
            return None
        if self.cell == "outcome":
            return {"outcome": new, "confidence": 0.1, "can_handle": False}
        return {**cells, self.cell: new}

    def __str__(self) -> str:
        kind, value, place = self.trigger
        where = "" if place is None else f" in chord {place + 1}"
        return f"{self.skill}: {self.cell}, for the {kind} '{value}'{where}"


class Mutated(Reference):
    def __init__(self, mutant: Mutant | None) -> None:
        super().__init__(SUITE, "mutant", NO_FIXES)
        self._mutant = mutant

    def ask(self, questions: Sequence[Question]) -> Replies:
        for question in questions:
            yield Answer((self._mutant and self._mutant.altered(question)) or pinned(question))


@cache
def pinned(question: Question) -> Cells:
    return model.answer(question, NO_FIXES)


@cache
def _triggers_in(place: int, label: str) -> tuple[Trigger, ...]:
    symbol = _SYMBOL.fullmatch(label)
    if symbol is None or symbol[3] not in _QUALITIES:
        return ()
    letter, sign, quality = symbol.groups()
    traits = {
        "root": letter.upper() + sign.translate(_PLAIN_SIGNS),
        "quality": quality,
        "accidental": sign,
        "case": "lower" if letter.islower() else "upper",
    }
    return tuple(Trigger(*trait, at) for trait in traits.items() for at in (place, None))


def triggers_of(question: Question) -> list[Trigger]:
    """List the traits of a question's chords that can set a fault off.

    A chord counts as the skill read it, or as it was written if the skill refused.
    """
    prompt = question.prompt or ""
    labels = pinned(question).get("chords") or [
        prompt[mention.start : mention.end] for mention in chords_in(prompt)
    ]
    return [trigger for chord in enumerate(labels) for trigger in _triggers_in(*chord)]


def by_trigger(questions: Iterable[Question]) -> dict[tuple[str, Trigger], list[Question]]:
    index = defaultdict(list)
    for question in questions:
        if question.skill in CHORD_SKILLS:
            for trigger in dict.fromkeys(triggers_of(question)):
                index[question.skill, trigger].append(question)
    return index


def mutants(by_position: bool) -> Iterator[Mutant]:
    """Yield each mutant that changes some answer of the pairs or the spellings."""
    spaces = SUITE.packs.spaces_over()
    asked = by_trigger(q for s in (*spaces["pairs"], *spaces["spellings"]) for q in s.questions)
    for (skill, trigger), questions in asked.items():
        if (trigger.place is not None) == by_position:
            for cell in SUITE.packs.skill(skill).cells:
                mutant = Mutant(skill, cell, trigger)
                if any(map(mutant.altered, questions)):
                    yield mutant


def fate(mutant: Mutant | None, selection: Selection) -> str:
    """Run `check`, and return the gravest verdict that blocks, "survived" or "error"."""
    result = run_check(Mutated(mutant), selection, Gate(SUITE))
    if not result.exit_status:
        return "survived"
    blocking = {finding.verdict.value for finding in result.findings if finding.blocks}
    for verdict in ("regressed", "review", "fixed"):
        if verdict in blocking:
            return verdict
    return "error"


def only(skill: str, questions: Sequence[Question]) -> Selection:
    space = Space("changed", "what a mutant changed", skill, lambda: questions, "changed")
    return Selection((), spaces=[space], examples=True, named=[skill], skills=frozenset({skill}))


def hunt(mutant: Mutant, in_check: Sequence[Question]) -> str:
    """Return a mutant's fate when `check` is given a few answers that it changed, then the rest."""
    changed = filter(mutant.altered, in_check)
    for questions in (islice(changed, _FEW), changed):
        if (its_fate := fate(mutant, only(mutant.skill, list(questions)))) != "survived":
            return its_fate
    return "survived"


def main() -> int:
    """Hunt every mutant, print the tally of each skill, and return 1 if any was not caught."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--by-position", action="store_true", help="tell first chord from second")
    parser.add_argument("--whole", type=int, default=3, metavar="N", help="default: 3")
    arguments = parser.parse_args()
    gc.set_threshold(1_000_000)  # most of what is made is kept, and collecting only costs time

    whole = select(SUITE, skills=CHORD_SKILLS)
    controls = [only(skill, []) for skill in CHORD_SKILLS]
    if arguments.whole:
        controls.append(whole)
    if any(fate(None, selection) != "survived" for selection in controls):
        raise SystemExit("check is red on the unaltered reference")
    in_check = by_trigger(make_plan([Answers(Gate(SUITE), Mutated(None))], whole).questions)
    fates = {
        mutant: hunt(mutant, in_check.get((mutant.skill, mutant.trigger), ()))
        for mutant in mutants(arguments.by_position)
    }
    for skill in CHORD_SKILLS:
        counts = Counter(fates[mutant] for mutant in fates if mutant.skill == skill)
        tally = ", ".join(f"{number:,} {name}" for name, number in counts.most_common())
        print(f"{skill}: {counts.total():,} mutants: {tally}", flush=True)
    missed = [mutant for mutant in fates if fates[mutant] in _NOT_CAUGHT]
    for mutant in random.Random(10).sample(sorted(fates, key=str), arguments.whole):
        its_fate = fate(mutant, whole)
        print(f"whole check of {mutant}: {its_fate}")
        if its_fate in _NOT_CAUGHT and mutant not in missed:
            missed.append(mutant)
    for mutant in missed:
        print(f"not caught: {mutant}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
