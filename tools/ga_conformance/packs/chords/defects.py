"""The symptoms of the chord skill's catalogued defects."""

import re
from collections.abc import Iterator
from functools import partial

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.chords.prompts import Asked, ListedNotes, NamedChord, chord_called
from ga_conformance.theory.notes import Interval, Note
from ga_conformance.theory.spelling import ALTERED, chords_with, spelled_chord

#: Lesson 15's, all of which GA reads.
QUALITIES = """maj m dim aug sus2 sus4 add9 6 m6 7 maj7 m7 dim7 m7b5 7b5 7#5 7b9 7#9 7alt
    9 maj9 m9 11 maj11 m11 13 maj13 m13""".split()
#: The 19 that GA names from their notes, by their usual suffixes.
NAMED_FROM_NOTES = frozenset(["", *QUALITIES[1:16], "9", "maj9", "m9"])
#: What GA reads besides the lesson's symbols, and before the word "chord" or "triad".
_OTHER_SUFFIXES = "|min|min6|min7|min9|min11|min13|maj6|sus|alt".split("|")
_USUAL_WORDS = (
    r"(?:(?:major|minor|dominant) (?:6|7|9|11|13)|maj(?:or)?|min(?:or)?|dim(?:inished)?"
    r"|aug(?:mented)?|half[- ]diminished|altered dominant|) ?(?:chord|triad)"
)


def _word_as_root(asked: Asked, typed: str) -> Iterator[Asked]:
    prompt = " ".join(typed.split())
    if isinstance(asked, ListedNotes):
        if re.search(r"(?i)\ba\b", prompt) and Note("A") not in asked.notes:
            yield asked._replace(notes=(*asked.notes, Note("A")))
        return
    articles = re.findall(r"\b(a(?: [a-z0-9-]+){0,2}?) (?:chord|triad)", prompt)
    for word in (*articles, *re.findall(r"(?i)(?<=\bi )am\b|\bam(?= i\b)", prompt)):
        if chord := chord_called(word[0].upper() + word[1:]):
            yield NamedChord(chord, "", False)


def _cut_at(sign: str, asked: Asked, _: str) -> Iterator[Asked]:
    if not isinstance(asked, NamedChord):
        return
    for cut in re.finditer(sign, asked.written):
        head = asked.written[: cut.start()]
        if not Note.parse(head) and (chord := spelled_chord(head)):
            # C7♯11 would still be cut short if its sign were read.
            is_cut_anyway = cut[0] in "♭♯" and asked.chord.suffix not in QUALITIES
            yield (
                asked._replace(written=f"{head}#")
                if is_cut_anyway
                else NamedChord(chord, "", False)
            )


def _capital_m(asked: Asked, _: str) -> Iterator[Asked]:
    written = asked.written if isinstance(asked, NamedChord) else ""
    if chord := spelled_chord(re.sub("M(?![a-zA-Z])", "m", written)):
        yield NamedChord(chord, written, False)


def _as_naturals(sign: str, asked: Asked, _: str) -> Iterator[Asked]:
    if isinstance(asked, ListedNotes) and (lost := re.findall(f"(.){sign}", asked.written.upper())):
        kept = (
            Note(n.letter) if n.letter in lost and abs(n.accidental) == 1 else n
            for n in asked.notes
        )
        yield asked._replace(notes=tuple(kept))


def _without_doubles(asked: Asked, _: str) -> Iterator[Asked]:
    if isinstance(asked, ListedNotes) and any(abs(note.accidental) > 1 for note in asked.notes):
        kept = (Note(n.letter, min(n.accidental, 1)) for n in asked.notes if n.accidental > -2)
        yield asked._replace(notes=tuple(kept))


def _fifth_as_fourth(_: Asked, got: Cells) -> Cells:
    named = chord_called(got.get("name") or "")
    if named is None or named.suffix != ALTERED:
        return {}
    fourth, fifth = named.root.up(Interval(4, 6)), named.root.up(Interval(5, 6))
    notes = [str(fourth if note == fifth else note) for note in named.notes]
    return {"spelling": notes, "misstatements": [f"{fourth} is not the flat fifth of {named.root}"]}


_IN_A_LIST: list[kit.Misreads[Asked]] = [
    kit.Misreads("chord-sign-unread", partial(_as_naturals, "[♭♯]")),
    kit.Misreads("chord-words-unread", partial(_as_naturals, "[ -](?:SHARP|FLAT)")),
    kit.Misreads("chord-double-accidental", _without_doubles),
    kit.Misreads("chord-word-as-root", _word_as_root),
]


def _refusals(asked: Asked, typed: str) -> Iterator[str]:
    if isinstance(asked, ListedNotes):
        if len(set(asked.notes)) > 5:
            yield "chord-many-notes-unnamed"
        elif not any(chord.suffix in NAMED_FROM_NOTES for chord in chords_with(asked.notes)):
            yield "chord-formula-missing"
        yield from (defect.id for defect in _IN_A_LIST if any(defect.take(asked, typed)))
    elif isinstance(asked, NamedChord):
        yield from _unread(" ".join(typed.split()), typed, asked)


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


_DECLINING = """many-notes-unnamed formula-missing sign-unread words-unread double-accidental
    word-as-root slash-unread capitals-unread spaces-unread suffix-unread bare-root-declined"""


def _declines(defect: str) -> kit.Declines[Asked]:
    return kit.Declines(defect, lambda asked, prompt: defect in _refusals(asked, prompt))


SYMPTOMS: kit.Symptoms[Asked] = [
    *_IN_A_LIST,
    kit.Misreads("chord-sign-unread", partial(_cut_at, "[♭♯]")),
    kit.Misreads("chord-symbol-cut-short", partial(_cut_at, r"[^\w♭♯]")),
    kit.Misreads("chord-capital-m-as-minor", _capital_m),
    *(_declines(f"chord-{name}") for name in _DECLINING.split()),
    kit.Garbles("chord-altered-fifth", _fifth_as_fourth),
]
