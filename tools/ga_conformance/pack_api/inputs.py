"""Checked questions from outside input. Each function raises ValueError with the cause."""

from ga_conformance.pack_api.packs import Packs, is_class_name
from ga_conformance.pack_api.questions import Question
from ga_conformance.support import limits, shapes

RADIUS = shapes.integer(0, 100)


def make_question(
    packs: Packs, skill: object, prompt: object = None, sets: object = None, radius: object = None
) -> Question:
    """Make a question, if it has just the inputs that its skill takes and each is valid."""
    if not isinstance(skill, str) or not skill:
        raise ValueError("'skill' must be the name of a skill")
    takes = packs.skills.get(skill)
    if takes is not None:  # a program's own skill may take anything
        for name, value, wanted in (
            ("prompt", prompt, takes.takes_prompt),
            ("sets", sets, takes.set_count > 0),
            ("radius", radius, takes.takes_radius),
        ):
            if wanted != (value is not None):
                raise ValueError(f"skill '{skill}' {'needs' if wanted else 'takes no'} '{name}'")
    elif prompt is None and is_class_name(skill) and "." not in skill:
        raise ValueError(f"skill '{skill}' needs 'prompt'")
    return Question(
        skill,
        None if prompt is None else checked_prompt(prompt),
        None if sets is None else _checked_sets(sets, takes.set_count if takes else None),
        None if radius is None else _checked_radius(radius),
    )


def checked_prompt(prompt: object) -> str:
    """Return the prompt if it is valid Unicode text within the limit of length."""
    if not isinstance(prompt, str):
        raise ValueError("a prompt must be text")
    if len(prompt) > limits.PROMPT_CHARACTERS:
        raise ValueError(
            f"the prompt has {len(prompt):,} characters; the limit is {limits.PROMPT_CHARACTERS:,}"
        )
    try:
        prompt.encode()
    except UnicodeEncodeError:
        raise ValueError("the prompt is not valid Unicode text") from None
    return prompt


def _checked_sets(sets: object, count: int | None) -> tuple[tuple[int, ...], ...]:
    if not (isinstance(sets, list) and count in (None, len(sets)) and shapes.SETS.fits(sets)):
        raise ValueError(
            f"'sets' must hold {count or 'some'} list(s) of pitch classes from 0 to 11"
        )
    return tuple(tuple(sorted(set(notes))) for notes in sets)


def _checked_radius(radius: object) -> int:
    if not (isinstance(radius, int) and RADIUS.fits(radius)):
        raise ValueError(f"'radius' must be {RADIUS.description}")
    return radius
