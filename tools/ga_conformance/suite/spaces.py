"""The exhaustive question spaces, and prompt lists."""

import random
from functools import cache
from pathlib import Path

from ga_conformance.errors import UserError
from ga_conformance.files import read_text
from ga_conformance.questions import Question
from ga_conformance.skills import PROMPT_SKILLS, checked_prompt
from ga_conformance.theory.sets import AGGREGATE, ALL_SETS, NOTE_NAMES, notes_of, sets_by_vector

QUALITIES = ("", *"m dim aug 7 m7 maj7 m7b5 dim7 sus2 sus4 6 m6 9 maj9 m9".split())
CHORDS = tuple(root + quality for quality in QUALITIES for root in NOTE_NAMES)
PAIR_PROMPTS = {"delta": "harmonic distance from {} to {}", "path": "shortest path from {} to {}"}

_SEED = 23
_PATHS_OF_A_SIZE = 12
#: Searching among 6-note sets alone would cost GA more than all of these together.
_PATH_SIZES = (0, 1, 2, 3, 4, 9, 10, 11, 12)
_NEARBY_SETS = 30


@cache
def pair_questions(skill: str) -> tuple[Question, ...]:
    """Every ordered pair of the 192 chords; the second chord varies fastest."""
    prompt = PAIR_PROMPTS[skill]
    return tuple([Question(skill, prompt.format(a, b)) for a in CHORDS for b in CHORDS])


def neighbors_question(chord: str) -> Question:
    return Question("neighbors", f"ICV neighbors of {chord}")


def pair_space() -> list[Question]:
    """The two skills alternate, so that one process can answer deltas while another searches."""
    pairs = zip(pair_questions("path"), pair_questions("delta"), strict=True)
    return [*(question for both in pairs for question in both), *map(neighbors_question, CHORDS)]


def _about(skill: str, *masks: int, radius: int | None = None) -> Question:
    return Question(skill, sets=tuple(map(notes_of, masks)), radius=radius)


def set_space() -> list[Question]:
    chance = random.Random(_SEED).random  # the one method whose sequence Python guarantees

    def pick(masks: list[int]) -> int:
        return masks[int(chance() * len(masks))]

    by_size = [[mask for mask in ALL_SETS if mask.bit_count() == size] for size in range(13)]
    one_of_each_vector = [masks[0] for masks in sets_by_vector().values()]
    questions = [_about("set-vector", mask) for mask in ALL_SETS]
    questions += [_about("set-delta", a, b) for a in one_of_each_vector for b in one_of_each_vector]
    for size in _PATH_SIZES:
        others = [size] * _PATHS_OF_A_SIZE + [(size + 1) % 13]
        questions += [_about("set-path", pick(by_size[size]), pick(by_size[o])) for o in others]
    sources = [0, AGGREGATE, *(pick(by_size[n % 11 + 1]) for n in range(_NEARBY_SETS))]
    questions += [_about("set-nearby", mask, radius=r) for mask in sources for r in (0, 1, 2, 4)]
    return list(dict.fromkeys(questions))


SPACES = {"pairs": pair_space, "sets": set_space}


def read_prompts(path: Path) -> dict[Question, int]:
    """Each prompt of a list, put to every skill that takes one, with its line."""
    questions: dict[Question, int] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        prompt = line.strip(" \t")
        if not prompt or prompt.startswith("#"):
            continue
        try:
            checked_prompt(prompt)
        except ValueError as error:
            raise UserError(f"{path}:{number}: {error}") from None
        for skill in PROMPT_SKILLS:
            questions.setdefault(Question(skill, prompt), number)
    if not questions:
        raise UserError(f"{path}: holds no prompt; write one a line")
    return questions
