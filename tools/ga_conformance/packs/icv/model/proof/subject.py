"""Which sets an answer may be about.

A cell is disproved only if it is false of them all. They include the sets that GA builds at the
pin, for a misreading that is still there is no news.
"""

from collections.abc import Sequence
from itertools import combinations, product

from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.packs.icv.model.building import token_notes
from ga_conformance.packs.icv.model.careful import in_either_order, is_read_whole
from ga_conformance.packs.icv.model.chord_skill import ChordSkill
from ga_conformance.packs.icv.model.scanner import is_token
from ga_conformance.packs.icv.model.variants import Variant
from ga_conformance.theory.chords import Chord
from ga_conformance.theory.scanner.groups import chord_named, chords_in
from ga_conformance.theory.sets import mask_of, vector_of

#: A set for each chord of an answer; None where it could be any.
Masks = tuple[int | None, ...]

#: Semitones above the root of the fifth, ninth and eleventh, each with the size of chord from
#: which players leave it out.
_DISPENSABLE = {7: 5, 2: 6, 5: 6}


def _playable(chord: Chord) -> set[int]:
    found: set[int] = set()
    for mask in chord.voicings:
        spare = [
            chord.root + step for step, size in _DISPENSABLE.items() if mask.bit_count() >= size
        ]
        left_out = (notes for n in range(len(spare) + 1) for notes in combinations(spare, n))
        found.update(mask & ~mask_of(notes) for notes in left_out)
    return found


def _tolerated(chord: Chord, at_the_pin: int | None) -> set[int]:
    """A chord that GA built whole may not lose a note."""
    return set(chord.voicings) if at_the_pin in chord.voicings else _playable(chord)


def token_is_misbuilt(token: str, notes: Sequence[Sequence[int]]) -> bool:
    """A private method may stop reading what the skill now rewrites before calling it."""
    chord, pinned = chord_named(token), token_notes(token, Variant(NO_FIXES))
    if chord is None or not notes or " " in token:
        return False
    return len(notes) > 1 or mask_of(notes[0]) not in _tolerated(chord, pinned)


class Subject:
    def __init__(self, skill: ChordSkill, question: Question, cells: Cells) -> None:
        self._prompt, self._cells = question.prompt or "", cells
        self._size = 2 if skill.phrasing.forms[0].links else 1
        self._mentions = chords_in(self._prompt)
        self._is_read = is_read_whole(self._prompt)
        chosen = skill.phrasing.choose(self._prompt, self._mentions) or []
        meant = [mention.chord for mention in chosen if mention.chord]
        #: The chords that are certainly meant, in each order that the prompt allows.
        self._orders = [meant] if len(meant) == self._size and self._is_read else []
        if self._orders and in_either_order(self._prompt, chosen):
            self._orders.append(meant[::-1])
        self._pinned = skill.answer(question, Variant(NO_FIXES, explain=False))

    @property
    def is_certain(self) -> bool:
        return bool(self._orders)

    @property
    def was_answered_rightly(self) -> bool:
        """Saying that there is no path is itself a refusal, however it is put."""
        built = [mask_of(notes) for notes in self._pinned.get("notes", ())]
        if not built or self._pinned.get("path") == []:
            return False
        return any(
            all(mask in chord.voicings for mask, chord in zip(built, order, strict=True))
            for order in self._orders
        )

    def _label(self, place: int, cells: Cells) -> str | None:
        labels = cells.get("chords") or ()
        return labels[place] if place < len(labels) else None

    def _is_read_as_before(self, place: int) -> bool:
        before = self._label(place, self._pinned)
        return before is not None and self._label(place, self._cells) in (None, before)

    @property
    def is_misnamed(self) -> bool:
        labels = self._cells.get("chords") or ()
        new = {at: label for at, label in enumerate(labels) if not self._is_read_as_before(at)}
        if not self._orders:
            named = {self._prompt[m.start : m.end].lower() for m in self._mentions}
            words = set(self._prompt.lower().split())
            return any(label in ({"a", "am"} & words) - named for label in new.values())
        read = {at: chord for at, label in new.items() if (chord := chord_named(label))}
        return all(
            any(_playable(chord).isdisjoint(_playable(order[at])) for at, chord in read.items())
            for order in self._orders
        )

    def _options(self, place: int, chord: Chord | None) -> set[int | None]:
        pinned = mask_of(self._pinned["notes"][place]) if "notes" in self._pinned else None
        options: set[int | None] = {pinned} if self._is_read_as_before(place) else set()
        label = self._label(place, self._cells)
        named = chord_named(label) if label else None
        if self._is_read and (chord := chord or named):
            slips = self._with_a_known_slip(label) if named == chord else set()
            return options | _tolerated(chord, pinned) | slips
        own = self._cells.get("notes")
        return {mask_of(own[place]) if own else None}

    def _with_a_known_slip(self, label: str | None) -> set[int]:
        """What GA makes of this name today, if the prompt is new to it."""
        if label is None or not is_token(label) or "notes" in self._pinned:
            return set()
        mask = token_notes(label, Variant(NO_FIXES))
        return set() if mask is None else {mask}

    def agrees(self, cell: str, masks: Masks) -> bool:
        """Whether a cell that shows the answer's chords shows these sets."""
        value = self._cells[cell]
        shown = [value[0], value[-1]] if cell == "path" else value
        return len(shown) == len(masks) and all(
            mask is None
            or (tuple(it) == vector_of(mask) if cell == "vectors" else mask_of(it) == mask)
            for it, mask in zip(shown, masks, strict=True)
        )

    def possible(self, judged: str) -> list[Masks]:
        """The sets, narrowed to those that the answer's other cells show."""
        orders: Sequence[Sequence[Chord | None]] = self._orders or [[None] * self._size]
        found = [
            masks
            for order in orders
            for masks in product(*(self._options(*chord) for chord in enumerate(order)))
        ]
        for cell in ("vectors", "path", "notes"):
            # The notes are private: where they have not moved, a fix may have gone around them.
            is_stale = cell == "notes" and self._cells.get(cell) == self._pinned.get(cell)
            if cell != judged and self._cells.get(cell) and not is_stale:
                found = [masks for masks in found if self.agrees(cell, masks)] or found
        return found
