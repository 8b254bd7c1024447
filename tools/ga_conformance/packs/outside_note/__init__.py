"""GA's OutsideNotesSkill: whether a note is in a chord, and which degree it is."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.packs import kit
from ga_conformance.packs.outside_note import answers, defects, degrees, prompts, reader
from ga_conformance.support.shapes import BOOLEAN, TEXT, TEXTS, list_of, one_of
from ga_conformance.theory.chords import note_number
from ga_conformance.theory.notes import Note
from ga_conformance.theory.spelling import spelled_chord

# Narrow shapes keep out Data in GA's own words, such as "B♭" or "5th".
_NOTE = one_of(*(str(Note.at_fifths(place)) for place in range(-22, 27)))
_CELLS = {
    "note": _NOTE,
    "symbol": TEXT,
    "chord_tone": BOOLEAN,
    "degree": one_of(*degrees.INTERVALS),
    "spelling": list_of(_NOTE, "a list of notes, such as C, F# or Bbb"),
    "misstatements": TEXTS,
}
OUTSIDE = kit.Judged(
    "outside-note",
    "OutsideNotesSkill",
    _CELLS,
    prompts.asked,
    answers.right,
    reader.read,
    point=("note", "symbol", "chord_tone", "degree"),
    symptoms=defects.SYMPTOMS,
    echo=("note", "symbol", "spelling"),
)

_NOTES = "C Db D Eb E F F# G Ab A Bb B".split()
_CHORDS = """C Fm Bbdim Ebaug Ab5 Dbsus2 F#sus4 Badd9 E6 Am6 D7 Gmaj7 Cm7 Fdim7 Bbm7b5 Eb7b5 Ab7#5
    Db7b9 F#7#9 B7alt E9 Amaj9 Dm9 G11 Cmaj11 Fm11 Bb13 Ebmaj13 G#m13 C#7sus4 EmMaj7""".split()
_ABOUT = "each of 12 notes over each of 31 qualities, whose roots take turns"
_SPACE = OUTSIDE.space("outside-notes", _ABOUT, "is {1} a chord tone over {0}", _CHORDS, _NOTES)


def _has_the_note(got: kit.Got) -> bool:
    return note_number(got.cells["note"] or "") == note_number(got.prompt.split()[2])


def _totals(row: Inputs) -> Mapping[str, Column]:
    """Lesson 27's, for each of some notes over each of some chords."""
    asked = OUTSIDE.space("", "", "why does {} sound outside over {}", row["notes"], row["chords"])
    return OUTSIDE.totals(
        asked.questions,
        ("note", "spelling"),
        {
            "note read": _has_the_note,
            "misread": lambda got: not (got.is_refused or _has_the_note(got)),
            "declined": lambda got: got.is_refused,
            "chord read": lambda got: answers.has_pitches(
                got.cells["spelling"], spelled_chord(got.prompt.split()[-1])
            ),
            "spelt": lambda got: "spelling" not in got.wrong,
        },
    )


_KIND = TableKind({"of": TEXT, "notes": TEXTS, "chords": TEXTS}, _totals)
PACK = kit.pack(OUTSIDE, spaces=(_SPACE,), kinds={"outside-note-totals": _KIND})
