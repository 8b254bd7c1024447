import json
import lzma
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import SUITE, TESTS, seeded
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.implementations.protocol import read_reply
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.packs.icv import model as reference
from ga_conformance.packs.icv import spellings
from ga_conformance.packs.icv.grammar import prompts
from ga_conformance.packs.icv.kinds.notation import note_names
from ga_conformance.packs.icv.model import delta, neighbors, path
from ga_conformance.packs.icv.model.misreadings import compare_readings, read_both_ways
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.packs.icv.skills import CHORD_SKILLS, SKILLS
from ga_conformance.theory.chords import parse_chord
from ga_conformance.theory.sets import mask_of

questions = st.builds(Question, st.sampled_from([*CHORD_SKILLS, "hints"]), prompts())
fix_sets = st.frozensets(st.sampled_from(sorted(ALL_FIXES)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "file", "lines"),
    [
        ("reference", "prompts", 12_000),
        *((name, file, lines) for name in ("reference", "recording")
          for file, lines in (("delta-pairs", 36_864), ("path-pairs", 36_864), ("neighbors", 192))),
    ],
)  # fmt: skip
def test_agrees_with_every_line_observed_from_the_real_ga(name, file, lines):
    with lzma.open(TESTS / "data" / f"{file}.jsonl.xz") as packed:
        observed = [json.loads(line) for line in packed]
    assert len(observed) == lines
    asked = [Question(entry["skill"], entry["prompt"]) for entry in observed]
    for entry, answer in zip(
        observed, open_implementation(SUITE, name, Options()).ask(asked), strict=True
    ):
        assert {cell: answer.cells.get(cell) for cell in entry["cells"]} == entry["cells"], entry


@pytest.mark.slow
@pytest.mark.parametrize(
    ("space", "cells"), [("pairs", 960_576), ("sets", 84_438), ("spellings", 113_434)]
)
def test_equals_the_shipped_recording(cli, space, cells):
    run = cli("diff", "reference", "recording", "--over", space, report=True)
    assert (run.status, run.report["counts"]["same"]) == (0, cells)
    assert run.report["implementations"][1]["meta"]["commit"] == "c781df5c"


@pytest.mark.parametrize(
    ("skill", "prompt", "chords"),
    [
        ("delta", "Am/G   to\tB°7", ["G", "B°"]),
        ("delta", "C7b9#11 -> Db5x or F to G", ["F", "G"]),
        ("delta", "C->G", None),
        ("path", "shortest - harmonicpath:C to F#", ["C", "F"]),
        ("path", "C to G by the shortest path", None),
        ("path", "shortest path? C to G", None),
        ("path", "how do I get from C to G, harmonically? Or the BFS path D to A", ["D", "A"]),
        ("path", "how do I get from C to G. Harmonically", None),
        ("neighbors", "I am near G7", ["G7"]),
        ("neighbors", "I am after G7's neighbors", ["am"]),
        ("neighbors", "close G7", None),
    ],
)
def test_finds_the_chords_that_the_real_ga_was_seen_to_find(skill, prompt, chords):
    assert reference.answer(Question(skill, prompt), NO_FIXES).get("chords") == chords


@pytest.mark.slow
def test_the_spellings_put_each_root_and_quality_in_each_place():
    seen = defaultdict(set)
    for space in spellings.SPACES[:3]:
        for question in space.questions:
            cells = reference.answer(question, ALL_FIXES)
            for place, (label, notes) in enumerate(
                zip(cells["chords"], cells["notes"], strict=True)
            ):
                assert mask_of(notes) == parse_chord(label).voicings[0]
                seen[space.skill, place].add(label)
    assert len(seen) == 5
    for labels in seen.values():
        assert len(labels) == 70 * 28
        assert {"bbm7", "ebmaj7", "E♭°", "Cbm", "f♯m7♭5", "B#M7"} <= labels


def test_each_chord_meets_each_kind_of_path_answer():
    met = defaultdict(set)
    for question in spellings.SPACES[3].questions:
        cells = reference.answer(question, ALL_FIXES)
        for place, label in enumerate(cells["chords"]):
            met[place, cells["no_path_reason"]].add(parse_chord(label))
    assert {kind: len(chords) for kind, chords in met.items()} == {
        (0, None): 192,
        (1, None): 192,
        (0, "sizes-differ"): 192 - 24,  # no maj9 or m9, for which GA would search 552 more sets
        (1, "sizes-differ"): 192,
        (0, "unreachable"): 192 - 24,
        (1, "unreachable"): 192 - 12,  # only those two fail to reach a 9
    }


def built(skill, prompt):
    cells = reference.answer(Question(skill, prompt), ALL_FIXES)
    return " | ".join(map(note_names, cells["notes"])) if "notes" in cells else "refused"


@pytest.mark.parametrize(
    ("words", "notes"),
    {
        "C to F#": "C E G | C# F# A#",
        "C to E♭?": "C E G | D# G A#",
        "c to am": "C E G | C E A",
        "C to a": "C E G | C# E A",
        "C to a minor": "C E G | C E A",
        "a C chord to the G7 chord": "C E G | D F G B",
        "B flat major to F sharp minor": "D F A# | C# F# A",
        "C major 7 to B half-diminished": "C E G B | D F A B",
        "C dominant seventh to B-flat": "C E G A# | D F A#",
        "CM7 to Bm7(b5).": "C E G B | D F A B",
        "C/G to Am/G": "C E G | C E G A",
        "C E G to F A C": "C E G | C F A",
        '"C+" to `D-7`': "C E G# | C D F A",
        "Dm to G7 in C": "D F A | D F G B",
        "C->G": "C E G | D G B",
        "C to G to Am": "refused",
        "C to Gxyz7": "refused",
        "C to G99": "refused",
        "C to G7alt": "C E G | D# F G A# B",
        "C to Gm7alt": "refused",
        "C to G 5 times": "refused",
        "C to G major scale": "refused",
        "C to G over B": "refused",
        "C to G with a 9": "refused",
        "C to G7 b9": "C E G | D F G G# B",
        "C to G b9": "refused",
        "C to B flat five": "refused",
        "C to a minor chord": "refused",
        "C to a nice place": "refused",
        "H to G": "refused",
    }.items(),
)
@pytest.mark.parametrize("skill", ["delta", "path"])
def test_fixed_reads_what_is_certain_and_refuses_the_rest(skill, words, notes):
    assert built(skill, f"shortest path from {words}") == notes


def test_fixed_answers_every_lesson_prompt_that_names_its_chords():
    rows = [row.inputs for row in SUITE.rows if "/prompts/" in row.id]
    refused = [row["prompt"] for row in rows if built(row["skill"], row["prompt"]) == "refused"]
    assert len(rows) == 31 + 19
    assert refused == ["What's close to a half-diminished chord?"]


def test_fixed_neighbors_transpose_with_the_chord():
    c, d = (reference.answer(Question("neighbors", f"near {x}"), ALL_FIXES) for x in "CD")
    assert [sorted((note + 2) % 12 for note in row) for row in c["neighbors"]] == d["neighbors"]


@seeded
@given(questions, fix_sets)
def test_any_subset_of_fixes_gives_a_well_formed_answer(question, fixes):
    cells = reference.answer(question, fixes)
    declared = tuple(SKILLS[question.skill].cells)
    assert read_reply({"cells": cells}, SUITE.packs, question.skill, declared) == Answer(cells)


@seeded
@given(questions, fix_sets)
def test_a_prediction_names_every_choice_that_matters(question, fixes):
    prediction = reference.predict(question, fixes)
    assert prediction.cells == reference.answer(question, fixes)
    assert prediction.cells == reference.answer(question, ALL_FIXES - prediction.open)


@seeded
@given(questions, st.sampled_from(["garbled-arrow", "chromatic-both-ways"]))
def test_narrow_fixes_change_only_their_own_cells(question, fix):
    before, after = (reference.answer(question, fixes) for fixes in (NO_FIXES, frozenset({fix})))
    changed = {cell for cell in before if before[cell] != after[cell]}
    assert changed <= set(reference.MODEL.reach[fix])


@seeded
@given(prompts())
def test_reading_a_frame_equals_reading_the_prompt(prompt):
    for phrasing in (delta.SKILL.phrasing, path.SKILL.phrasing, neighbors.SKILL.phrasing):
        slowly = read_both_ways(phrasing, prompt, phrasing.pinned_spans(prompt))
        assert compare_readings(phrasing, prompt) == slowly
