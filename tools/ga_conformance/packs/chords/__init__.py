"""GA's ChordInfoSkill: the notes of a chord, and the chord that a list of notes makes."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.chords import answers, defects, prompts, reader
from ga_conformance.packs.chords.defects import NAMED_FROM_NOTES, QUALITIES
from ga_conformance.support.shapes import TEXT, TEXTS, list_of, one_of
from ga_conformance.theory.notes import NOTE_NAMES, Note
from ga_conformance.theory.spelling import SpelledChord, chord_on

CHORD = kit.Judged(
    "chord",
    "ChordInfoSkill",
    {"name": TEXT, "spelling": list_of(TEXT, "a list of note names"), "misstatements": TEXTS},
    prompts.asked,
    answers.right,
    reader.read,
    point=("name", "spelling"),
    symptoms=defects.SYMPTOMS,
    echo=["name"],
    pack="chords",
)


def _by_notes(quality: str, root: Note) -> str:
    return f"What chord is {' '.join(map(str, chord_on(root, quality).notes))}"


_ABOUT = "the notes of 28 qualities on 21 roots"
SYMBOLS = CHORD.space("chord-symbols", _ABOUT, "What notes are in {1}{0}?", QUALITIES, NOTE_NAMES)
_ABOUT = "the names of the same 588 chords, from their notes"
NOTES = CHORD.space("chord-notes", _ABOUT, _by_notes, QUALITIES, NOTE_NAMES)
_GROUPS = (
    "a quality it names, single accidentals",
    "a quality it names, a double or triple accidental",
    "a quality it doesn't name, 3 to 5 notes",
    "6 or 7 notes",
)


def _group(chord: SpelledChord) -> str:
    if len(chord.notes) > 5 or chord.suffix not in NAMED_FROM_NOTES:
        return _GROUPS[2 + (len(chord.notes) > 5)]
    return _GROUPS[any(abs(note.accidental) > 1 for note in chord.notes)]


def _spelling_totals(_: Inputs) -> Mapping[str, Column]:
    tests: kit.Tests = {
        "as the textbook": lambda got: got.cells["spelling"] == got.right["spelling"],
        "with a double or triple accidental": lambda got: any(
            len(note) > 2 for note in got.cells["spelling"] or ()
        ),
    }
    size = {"chords": lambda _: str(len(SYMBOLS.questions))}
    return size | CHORD.totals(SYMBOLS, ["spelling"], tests)


def _naming_totals(row: Inputs) -> Mapping[str, Column]:
    chords = {_by_notes(q, root): chord_on(root, q) for q in QUALITIES for root in NOTE_NAMES}
    meant = {prompt: c.name for prompt, c in chords.items() if _group(c) == row["group"]}
    tests: kit.Tests = {
        "named back": lambda got: got.cells["name"] == meant[got.prompt],
        "as another chord": lambda got: got.cells["name"] not in (None, meant[got.prompt]),
        "not named": lambda got: got.is_refused,
    }
    asked = [question for question in NOTES.questions if question.prompt in meant]
    return {"chords": lambda _: str(len(asked)), **CHORD.totals(asked, ["name"], tests)}


_KINDS = {
    "chord-spelling-totals": TableKind({}, _spelling_totals),
    "chord-naming-totals": TableKind({"group": one_of(*_GROUPS)}, _naming_totals),
}
PACK = kit.pack(CHORD, spaces=(SYMBOLS, NOTES), kinds=_KINDS)
