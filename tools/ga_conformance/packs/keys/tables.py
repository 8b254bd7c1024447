"""The spaces of all keys on 21 tonics, and lesson 9's totals over the 30 standard ones."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from ga_conformance.contract.kind import Ask, Column, Inputs, Kind
from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Grid, Space
from ga_conformance.theory.keys import Key
from ga_conformance.theory.notes import NOTE_NAMES

_TONICS = sorted(NOTE_NAMES, key=attrgetter("fifths"))
_KEYS = [Key(tonic, minor) for minor in (False, True) for tonic in _TONICS]


def _space(name: str, skill: str, about: str, prompt: str) -> Space:
    def questions() -> list[Question]:
        texts = (prompt.format(key=k, other="major" if k.minor else "minor") for k in _KEYS)
        return [Question(skill, text) for text in texts]

    grid = Grid(["major", "minor"], [str(tonic) for tonic in _TONICS])
    return Space(name, f"the {about} of each of 42 keys", skill, questions, "keys", grid=grid)


_SCALES = _space("key-scales", "scale", "notes", "What notes are in {key}?")
_SIGNATURES = _space("key-signatures", "key", "signature", "How many sharps in {key}?")
_RELATIVES = _space("key-relatives", "key", "relative", "What is the relative {other} of {key}?")
_PARALLELS = _space("key-parallels", "key", "parallel", "What is the parallel {other} of {key}?")
SPACES = (_SCALES, _SIGNATURES, _RELATIVES, _PARALLELS)


def _right_among_standard_keys(space: Space, cell: str, value: Callable[[Key], Any]) -> Column:
    def column(ask: Ask) -> str:
        answers = zip(_KEYS, ask.each(space, cell), strict=True)
        return str(sum(got == value(key) for key, got in answers if not key.is_theoretical))

    return column


def _totals(_: Inputs) -> Mapping[str, Column]:
    total = _right_among_standard_keys
    return {
        "notes": total(_SCALES, "spelling", lambda key: list(map(str, key.scale))),
        "relative by scale": total(_SCALES, "relative", lambda key: str(key.relative)),
        "relative by key": total(_RELATIVES, "relative", lambda key: str(key.relative)),
        "signature": total(_SIGNATURES, "signature", lambda key: key.signature),
    }


KINDS = {"key-totals": Kind({}, _totals)}
