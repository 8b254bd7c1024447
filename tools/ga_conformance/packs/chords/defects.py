"""The symptom of each catalogued defect."""

import re
from collections.abc import Iterator, Sequence

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.contract.skill import MISSTATEMENTS
from ga_conformance.packs.chords.answers import chord_in, is_spelling_of, notes_in
from ga_conformance.packs.chords.prompts import ListedNotes, NamedChord, asked_in
from ga_conformance.packs.chords.spaces import NAMED_FROM_NOTES, QUALITIES
from ga_conformance.theory.notes import Interval, Note
from ga_conformance.theory.spelling import (
    ALTERED,
    SpelledChord,
    chords_with,
    pitches_of,
    spelled_chord,
)

_MOST_NOTES_NAMED = 5
_RAISED_FOURTH, _LOWERED_FIFTH = Interval(4, 6), Interval(5, 6)


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    prompt = question.prompt or ""
    asked, named = asked_in(prompt), chord_in(cells)
    if asked is None:
        return NO_FIXES
    if cells["outcome"] != ANSWERED:
        if isinstance(asked, ListedNotes):
            return frozenset(_unnamed(prompt, asked))
        return frozenset(_unread(prompt, asked) if isinstance(asked, NamedChord) else ())
    if named is None:
        return NO_FIXES
    has_sharp_fourth = _has_sharp_fourth(named, cells)
    if cell == MISSTATEMENTS:
        symptom = [f"{named.root.up(_RAISED_FOURTH)} is not the flat fifth of {named.root}"]
        is_known = has_sharp_fourth and cells[cell] == symptom
        return frozenset({"chord-altered-fifth"} if is_known else ())
    if cell == "spelling" and not has_sharp_fourth and not is_spelling_of([named], cells):
        return NO_FIXES  # whichever chord it took, it spelled that wrongly
    if isinstance(asked, ListedNotes):
        causes = set(_misnamed(prompt, asked, named))
    else:
        causes = set(_misread(prompt, asked if isinstance(asked, NamedChord) else None, named))
    if cell == "spelling" and has_sharp_fourth and (causes or _is_asked(asked, named)):
        causes.add("chord-altered-fifth")
    return frozenset(causes)


def _is_asked(asked: object, named: SpelledChord) -> bool:
    if isinstance(asked, ListedNotes):
        return pitches_of(asked.notes) == pitches_of(named.notes)
    return isinstance(asked, NamedChord) and asked.chord == named


def _has_sharp_fourth(named: SpelledChord, cells: Cells) -> bool:
    """Whether an altered dominant is spelled by the textbook, but for its flat fifth's letter."""
    fourth, fifth = named.root.up(_RAISED_FOURTH), named.root.up(_LOWERED_FIFTH)
    expected = [fourth if note == fifth else note for note in named.notes]
    return named.suffix == ALTERED and notes_in(cells) == expected


def _misread(prompt: str, asked: NamedChord | None, named: SpelledChord) -> Iterator[str]:
    articles = re.findall(r"\b(a(?: [a-z0-9-]+){0,2}?) (?:chord|triad)", prompt)
    words = [*articles, *re.findall(r"(?i)(?<=\bi )am\b|\bam(?= i\b)", prompt)]
    if named in (chord_in({"name": word.capitalize()}) for word in words):
        yield "chord-word-as-root"
    if asked is None:
        return
    written = asked.written
    for cut in re.finditer(r"\W", written):
        head = written[: cut.start()]
        if not Note.parse(head) and spelled_chord(head) == named != asked.chord:
            yield "chord-sign-unread" if cut[0] in "♭♯" else "chord-symbol-cut-short"
    if named != asked.chord and spelled_chord(re.sub("M(?![a-zA-Z])", "m", written)) == named:
        yield "chord-capital-m-as-minor"


def _unread(prompt: str, asked: NamedChord) -> Iterator[str]:
    chord, written, is_in_words = asked
    if re.search("[♭♯]", prompt):
        yield "chord-sign-unread"
    if chord.bass:
        yield "chord-slash-unread"
    if abs(chord.root.accidental) > 1:
        yield "chord-double-accidental"
    plain = written.translate(str.maketrans("♭♯", "b#")).removesuffix(f"/{chord.bass}")
    suffix = plain[len(str(chord.root)) :]
    if " " in written or is_in_words:
        is_usual = suffix.strip() in ("major", "minor") and f"{written} chord" in prompt
        if is_in_words or not is_usual:
            yield "chord-words-unread"
    elif suffix not in QUALITIES and not (chord.bass and not suffix):
        yield "chord-suffix-unread"


def _losses(prompt: str, asked: ListedNotes) -> Iterator[tuple[str, Sequence[Note]]]:
    """For each defect that a list of notes lays itself open to, the notes that would be taken."""
    if any(abs(note.accidental) > 1 for note in asked.notes):
        kept = [note for note in asked.notes if note.accidental > -2]
        yield "chord-double-accidental", [Note(n.letter, min(n.accidental, 1)) for n in kept]
    for defect, sign in ("chord-sign-unread", "[♭♯]"), ("chord-words-unread", "[ -](?:SHARP|FLAT)"):
        if letters := re.findall(f"([A-G]){sign}", asked.written.upper()):
            yield defect, [Note(n.letter) if n.letter in letters else n for n in asked.notes]
    if re.search(r"\ba\b", prompt) and Note("A") not in asked.notes:
        yield "chord-word-as-root", [*asked.notes, Note("A")]


def _misnamed(prompt: str, asked: ListedNotes, named: SpelledChord) -> Iterator[str]:
    taken = pitches_of(named.notes)
    return (defect for defect, notes in _losses(prompt, asked) if pitches_of(notes) == taken)


def _unnamed(prompt: str, asked: ListedNotes) -> Iterator[str]:
    if len(set(asked.notes)) > _MOST_NOTES_NAMED:
        yield "chord-many-notes-unnamed"
    elif not any(chord.suffix in NAMED_FROM_NOTES for chord in chords_with(asked.notes)):
        yield "chord-formula-missing"
    yield from (defect for defect, _ in _losses(prompt, asked))
