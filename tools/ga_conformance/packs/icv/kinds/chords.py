"""Tables of chord readings: what a skill builds, beside what was meant."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv.kinds.notation import NOTHING, from_cell, note_names, reading, yes_no
from ga_conformance.packs.icv.skills import CHORD_SKILLS
from ga_conformance.packs.icv.spaces import neighbors_question
from ga_conformance.support import shapes
from ga_conformance.theory.chords import Chord
from ga_conformance.theory.scanner.groups import chords_in
from ga_conformance.theory.sets import mask_of, notes_of


def _meant(text: str) -> list[Chord]:
    return [mention.chord for mention in chords_in(text) if mention.chord]


def _built_right(ask: Ask, question: Question) -> bool:
    built, meant = ask(question, "notes") or [], _meant(question.prompt or "")
    return len(built) == len(meant) > 0 and all(
        mask_of(notes) in chord.voicings for notes, chord in zip(built, meant, strict=True)
    )


def _pair_reading(row: Inputs) -> Mapping[str, Column]:
    question = Question(row["skill"], row["prompt"])
    return {
        "read as": lambda ask: reading(ask, question),
        "first built": from_cell(question, "notes", lambda sets: note_names(sets[0])),
        "second built": from_cell(question, "notes", lambda sets: note_names(sets[1])),
        "right": lambda ask: yes_no(_built_right(ask, question)),
    }


def _single_reading(row: Inputs) -> Mapping[str, Column]:
    question, meant = neighbors_question(row["chord"]), _meant(row["chord"])
    return {
        "its notes": lambda ask: note_names(notes_of(meant[0].voicings[0])) if meant else NOTHING,
        "read as": lambda ask: reading(ask, question),
        "notes built": from_cell(question, "notes", lambda sets: note_names(sets[0])),
        "right": lambda ask: yes_no(_built_right(ask, question)),
    }


def _reading_totals(row: Inputs) -> Mapping[str, Column]:
    questions = [neighbors_question(chord) for chord in row["chords"]]
    return {
        "count": lambda ask: str(len(questions)),
        "built right": lambda ask: str(sum(_built_right(ask, question) for question in questions)),
    }


def _token_totals(row: Inputs) -> Mapping[str, Column]:
    def is_alike(ask: Ask, token: str) -> bool:
        first, *others = (ask(Question(f"{skill}.token", token), "notes") for skill in CHORD_SKILLS)
        return all(other == first for other in others)

    return {
        "count": lambda ask: str(len(row["tokens"])),
        "built alike": lambda ask: str(sum(is_alike(ask, token) for token in row["tokens"])),
    }


KINDS = {
    "pair-readings": TableKind(
        {"prompt": shapes.TEXT, "skill": shapes.one_of("delta", "path")}, _pair_reading
    ),
    "single-readings": TableKind({"chord": shapes.TEXT}, _single_reading),
    "reading-totals": TableKind({"chords": shapes.TEXTS}, _reading_totals),
    "token-totals": TableKind({"tokens": shapes.TEXTS}, _token_totals),
}
