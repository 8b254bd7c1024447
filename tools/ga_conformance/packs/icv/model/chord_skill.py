"""What the delta, path and neighbors skills share: reading a prompt into chords, or refusing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from ga_conformance.pack_api.knowledge import NO_FIXES, Choices, Prediction
from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNPARSED, Cells, Question
from ga_conformance.pack_api.skill import MISSTATEMENTS
from ga_conformance.packs.icv.model.building import built, token_notes
from ga_conformance.packs.icv.model.misreadings import READING_DEFECTS, compare_readings
from ga_conformance.packs.icv.model.phrasing import Phrasing, labels_at
from ga_conformance.packs.icv.model.scanner import is_token
from ga_conformance.packs.icv.model.variants import DefectId, Variant, is_a_confidence
from ga_conformance.theory.scanner.groups import chord_named, chords_in
from ga_conformance.theory.sets import mask_of, notes_of

REFUSE_PROMPT = "refuse the prompt"
OTHER_DIRECTION = "other direction"

_CONFIDENCE = {ANSWERED: 1.0, UNPARSED: 0.3, DECLINED: 0.1}
_REFUSAL = {
    outcome: {"outcome": outcome, "confidence": _CONFIDENCE[outcome], "can_handle": False}
    for outcome in (UNPARSED, DECLINED)
}


@cache
def listed(mask: int) -> list[int]:
    """A set as a cell value. The list is shared, as cells are never changed."""
    return list(notes_of(mask))


def _same_chords(predicted: Cells, actual: Cells) -> bool:
    ours, theirs = predicted["chords"], actual.get("chords") or []
    return len(ours) == len(theirs) and all(
        ((chord := chord_named(a)) is not None and chord == chord_named(b)) or a == b
        for a, b in zip(ours, theirs, strict=True)
    )


def _is_refusal(predicted: Cells, actual: Cells) -> bool:
    return actual.get("outcome") in (DECLINED, UNPARSED)


def _keeps_examples(predicted: Cells, actual: Cells) -> bool:
    return set(predicted["prompts"]) <= set(actual.get("prompts", ()))


def names_the_chords_asked(prompt: str, cells: Cells) -> bool:
    """Whether an answer is about the very chords of its prompt, however that is phrased."""
    asked = [mention.chord for mention in chords_in(prompt)]
    read = [chord_named(label) for label in cells.get("chords", ())]
    if not read or None in read or read not in (asked, asked[::-1]):
        return False
    built = zip(read, cells.get("notes", ()), strict=False)
    return all(chord and mask_of(notes) in chord.voicings for chord, notes in built)


def _may_refuse(defect: DefectId | None, label: str) -> bool:
    """Refusing mends a misreading too, unless GA reads that very chord elsewhere."""
    if defect is DefectId.SYMBOL_CUT_SHORT:
        return not is_token(label)
    return defect in (DefectId.WORD_AS_CHORD, DefectId.WRONG_CHORDS_PICKED)


def _labels(phrasing: Phrasing, prompt: str, variant: Variant) -> tuple[str, ...] | None:
    if not variant.explain and READING_DEFECTS.isdisjoint(variant.choices):
        return labels_at(prompt, phrasing.pinned_spans(prompt))
    pinned, careful, defects = compare_readings(phrasing, prompt)
    if not defects:
        return pinned
    fixed = [defect is None or variant.fixes(defect) for defect in defects]
    if pinned is None or careful is None:
        if not all(fixed):
            return pinned
        # "How far is X from Y" does not say which chord the delta starts from.
        if careful and " from ".join(careful) in prompt and variant.prefers(OTHER_DIRECTION):
            return careful[::-1]
        return careful
    mended = [(d, label) for d, label, done in zip(defects, careful, fixed, strict=True) if done]
    if any(_may_refuse(*chord) for chord in mended) and variant.prefers(REFUSE_PROMPT):
        return None
    return tuple(
        new if done else old for old, new, done in zip(pinned, careful, fixed, strict=True)
    )


def answered(cells: Cells, variant: Variant) -> Prediction:
    """A skill's own cells as an answer, which only lacks its chords and their notes."""
    variant.allow(_same_chords, "chords")
    reading = {"outcome": ANSWERED, "confidence": _CONFIDENCE[ANSWERED], "can_handle": False}
    return variant.conclude({**reading, "chords": None, "notes": None, MISSTATEMENTS: [], **cells})


@dataclass(frozen=True, eq=False)
class ChordSkill:
    name: str
    phrasing: Phrasing
    examples: tuple[str, ...]
    #: What the skill says of the sets that it has built, made with `answered`.
    describe: Callable[[tuple[int, ...], Choices], Prediction]

    def answer(self, question: Question, variant: Variant) -> Cells:
        labels = _labels(self.phrasing, question.prompt or "", variant)
        if labels is None:
            return self._refuse(DECLINED, question, variant)
        choices = variant.choices
        masks = tuple([variant.include(built(label, choices))["mask"] for label in labels])
        if None in masks:
            return self._refuse(UNPARSED, question, variant)
        cells = {**variant.include(self.describe(masks, choices))}
        cells["chords"], cells["notes"] = [*labels], [*map(listed, masks)]
        return cells

    def _refuse(self, outcome: str, question: Question, variant: Variant) -> Cells:
        if variant.explain and variant.choices:
            at_the_pin = self.answer(question, Variant(NO_FIXES, explain=False))
            if at_the_pin["outcome"] == ANSWERED:  # a fix refuses this, in whatever way it likes
                variant.allow(_is_refusal, "outcome")
                variant.allow(is_a_confidence, "confidence")
        return _REFUSAL[outcome]

    def list_examples(self, question: Question, variant: Variant) -> Cells:
        variant.allow(_keeps_examples, "prompts")
        return {"prompts": list(self.examples)}

    def build_token(self, question: Question, variant: Variant) -> Cells:
        mask = token_notes(question.prompt or "", variant)
        return {"notes": [] if mask is None else [listed(mask)]}

    @property
    def handlers(self) -> dict[str, Callable[[Question, Variant], Cells]]:
        return {
            self.name: self.answer,
            f"{self.name}.examples": self.list_examples,
            f"{self.name}.token": self.build_token,
        }
