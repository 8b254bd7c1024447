"""The symptom of each catalogued defect."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import combinations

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
#: What GA reads besides the lesson's symbols, and before the word "chord" or "triad".
_OTHER_SUFFIXES = "|min|min6|min7|min9|min11|min13|maj6|sus|alt".split("|")
_USUAL_WORDS = (
    r"(?:(?:major|minor|dominant) (?:6|7|9|11|13)|maj(?:or)?|min(?:or)?|dim(?:inished)?"
    r"|aug(?:mented)?|half[- ]diminished|altered dominant|) ?(?:chord|triad)"
)
_RAISED_FOURTH, _LOWERED_FIFTH = Interval(4, 6), Interval(5, 6)


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    prompt = " ".join((typed := question.prompt or "").split())
    asked, named = asked_in(prompt), chord_in(cells)
    if asked is None:
        return NO_FIXES
    if cells["outcome"] != ANSWERED:
        if isinstance(asked, ListedNotes):
            return frozenset(_unnamed(prompt, asked))
        return frozenset(_unread(prompt, typed, asked) if isinstance(asked, NamedChord) else ())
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
    if named in (chord_in({"name": word[0].upper() + word[1:]}) for word in words):
        yield "chord-word-as-root"
    if asked is None:
        return
    written = asked.written
    for cut in re.finditer(r"\W", written):
        head = written[: cut.start()]
        if not Note.parse(head) and spelled_chord(head) == named != asked.chord:
            if cut[0] in "♭♯":
                yield "chord-sign-unread"
            if cut[0] not in "♭♯" or asked.chord.suffix not in QUALITIES:
                yield "chord-symbol-cut-short"
    if named != asked.chord and spelled_chord(re.sub("M(?![a-zA-Z])", "m", written)) == named:
        yield "chord-capital-m-as-minor"


def _unread(prompt: str, typed: str, asked: NamedChord) -> Iterator[str]:
    chord, written, is_in_words = asked
    if re.search("[♭♯]", prompt):
        yield "chord-sign-unread"
    if chord.bass:
        yield "chord-slash-unread"
    if abs(chord.root.accidental) > 1:
        yield "chord-double-accidental"
    plain = written.translate(str.maketrans("♭♯", "b#")).removesuffix(f"/{chord.bass}")
    suffix = plain[len(str(chord.root)) :]
    if re.search(r"(?i) (?:sharp|flat)\b", written):
        yield "chord-words-unread"
        suffix = re.sub(r"(?i)^\S+ (?:sharp|flat)", "", plain)
    onwards = (suffix + prompt.partition(written)[2]).strip()
    if (
        written in prompt
        and not suffix[:1].strip()
        and re.match(_USUAL_WORDS, onwards, re.IGNORECASE)
    ):
        if not re.match(_USUAL_WORDS, onwards):
            yield "chord-capitals-unread"
        if suffix.strip() not in typed:
            yield "chord-spaces-unread"
    elif re.fullmatch(r"(?i) (?:m|min|maj|dim|aug|sus|add)(?![a-z]{2})\S*| \d+[#b]\S+", suffix):
        yield "chord-spaces-unread"
    elif " " in written or is_in_words:
        yield "chord-words-unread"
    elif suffix.lower() not in (*QUALITIES, *_OTHER_SUFFIXES):
        yield "chord-suffix-unread"
    if not suffix and not chord.bass and not re.match("(?i)chord|triad", onwards):
        yield "chord-bare-root-declined"


def _losses(prompt: str, asked: ListedNotes) -> dict[str, Callable[[list[Note]], list[Note]]]:
    """For each defect that a list of notes lays itself open to, what it makes of the notes."""
    losses: dict[str, Callable[[list[Note]], list[Note]]] = {}
    for defect, sign in ("chord-sign-unread", "[♭♯]"), ("chord-words-unread", "[ -](?:SHARP|FLAT)"):
        if letters := re.findall(f"([A-G]){sign}", asked.written.upper()):
            losses[defect] = partial(_as_naturals, letters)
    if any(abs(note.accidental) > 1 for note in asked.notes):
        losses["chord-double-accidental"] = lambda notes: [
            Note(n.letter, min(n.accidental, 1)) for n in notes if n.accidental > -2
        ]
    if re.search(r"(?i)\ba\b", prompt) and Note("A") not in asked.notes:
        losses["chord-word-as-root"] = lambda notes: [*notes, Note("A")]
    return losses


def _as_naturals(letters: Sequence[str], notes: list[Note]) -> list[Note]:
    return [Note(n.letter) if n.letter in letters and abs(n.accidental) == 1 else n for n in notes]


def _misnamed(prompt: str, asked: ListedNotes, named: SpelledChord) -> Sequence[str]:
    """The fewest defects that together turn the notes into those of that chord."""
    losses = _losses(prompt, asked)
    for defects in (some for n in range(len(losses)) for some in combinations(losses, n + 1)):
        notes = reduce(lambda notes, defect: losses[defect](notes), defects, list(asked.notes))
        if pitches_of(notes) == pitches_of(named.notes):
            return defects
    return ()


def _unnamed(prompt: str, asked: ListedNotes) -> Iterator[str]:
    if len(set(asked.notes)) > _MOST_NOTES_NAMED:
        yield "chord-many-notes-unnamed"
    elif not any(chord.suffix in NAMED_FROM_NOTES for chord in chords_with(asked.notes)):
        yield "chord-formula-missing"
    yield from _losses(prompt, asked)
