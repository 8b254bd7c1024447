"""Masks: what stands in a text in place of a part that varies from run to run."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import regex

from ga_conformance.baseline.noise import without_noise
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import display_path
from ga_conformance.support.limits import PATTERN_SECONDS
from ga_conformance.support.patterns import compile_pattern
from ga_conformance.support.text import clip

_MASKED = "⟦masked⟧"
_ALREADY_MASKED = regex.compile(_MASKED)


def _compiled(pattern: str) -> regex.Pattern[str]:
    try:
        compiled = compile_pattern(pattern)
    except ValueError as error:
        raise UserError(
            f"the mask '{clip(pattern, 100)}' is not a regular expression: {error}"
        ) from None
    if _spans(compiled, ""):
        raise UserError(
            f"the mask '{clip(pattern, 100)}' matches an empty text; make it match just the part "
            "that varies"
        )
    return compiled


def _spans(mask: regex.Pattern[str], text: str) -> list[tuple[int, int]]:
    try:
        return [match.span() for match in mask.finditer(text, timeout=PATTERN_SECONDS)]
    except (TimeoutError, MemoryError):
        raise UserError(
            f"the mask '{clip(mask.pattern, 100)}' takes too long over the text "
            f"'{clip(text, 100)}'; write it without a repeat inside a repeat"
        ) from None


def has_a_mask(text: str) -> bool:
    return "⟦" in text


class Masks:
    """The fixed rules, and the regular expressions that the user has declared."""

    def __init__(self, declared: Iterable[str] = ()) -> None:
        self.patterns = tuple(declared)
        self._declared = list(map(_compiled, self.patterns))

    def apply(self, text: str) -> str:
        """The text as it is stored and compared.

        Declared masks that would hide the whole of it are not applied, as any answer would then do.
        """
        if self._declared and not self.would_hide(text):
            text = _MASKED.join(self._rest(text))
        return without_noise(text)

    def would_hide(self, text: str) -> bool:
        """Whether the declared masks leave no word of the text, and none of them spells it out."""
        rest = self._rest(text)
        if len(rest) == 1 or any(map(str.isalnum, "".join(rest))):
            return False
        return not any(text.strip() in mask.pattern.replace("\\", "") for mask in self._declared)

    def _rest(self, text: str) -> list[str]:
        """The pieces before, between and after the matches. Matches that touch count as one.

        A stored text is masked again, so the masks that it already has count as matches too.
        """
        masks = [*self._declared, _ALREADY_MASKED]
        pieces: list[str] = []
        position = 0
        for start, end in sorted(span for mask in masks for span in _spans(mask, text)):
            if start > position or not pieces:
                pieces.append(text[position:start])
            position = max(position, end)
        return [*pieces, text[position:]]


def declared_in(path: Path, values: Mapping[str, Any]) -> Masks:
    """The masks of a configuration file, given the values that were read from it."""
    declared = values.get("masks", [])
    try:
        return Masks([declared] if isinstance(declared, str) else declared)
    except UserError as error:
        raise UserError(f"{display_path(path)}: {error}") from None
