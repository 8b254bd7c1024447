"""The substitution pack, and what it takes for an old defect to show in a new skill."""

import re
from dataclasses import replace

import pytest

from common import SUITE, Edited, check
from ga_conformance.baseline.model import Baseline
from ga_conformance.engine.gate import Gate
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.substitution import PACK
from ga_conformance.suite.selection import Selection
from theory_packs import fixed_as_far_as_asked, music21_name

ORACLE = SUITE.oracles["substitution"]
EVIDENCE = Selection(SUITE.evidence({"zero-delta"}))
WITHOUT = {f"substitution: {cell}" for cell in PACK.skills["substitution"].cells}


def changes(prompt, **edit):
    question = Question("substitution", prompt)
    cells = {**SUITE.pin.cells_of(question), **edit}
    changed = ORACLE.assess(question, cells, cells, None).changed
    return {name: proof.kind.name for name, proof in changed.items()}


@pytest.mark.slow
def test_distances_set_classes_and_named_chords_agree_with_music21():
    harmony = pytest.importorskip("music21.harmony")

    def chord(symbol):
        root, quality = re.fullmatch("([A-G][#b]?)(.*)", symbol).groups()
        return harmony.ChordSymbol(music21_name(root) + quality)

    for question in PACK.spaces[3].questions[::5]:
        ours = PACK.theory.right(question).cells
        first, second = map(chord, question.prompt.split()[2:5:2])
        vectors = zip(first.intervalVector, second.intervalVector, strict=True)
        assert ours["distances"] == [sum(abs(a - b) for a, b in vectors)]
        assert ("set-class" in ours["relations"]) == (first.primeForm == second.primeForm)
    for question in PACK.spaces[2].questions:
        ours = PACK.theory.right(question).cells
        source, named = chord(*ours["chords"]), chord(*ours["substitutes"])
        step = {"Tritone": "d5", "What's": "P5", "Show": "m7"}[question.prompt.split()[0]]
        assert named.isDominantSeventh()
        assert named.root().pitchClass == source.root().transpose(step).pitchClass


def test_the_recording_gives_the_lessons_totals(cli):
    words = cli("tables", "recording", "--suite", "lesson-14").words
    assert "lists 108 108" in words
    assert "V7 and I 0 12 0 0 0 v and i 0 12 0 12 12 bVII7 and I 0 0 12 0 0" in words


@pytest.mark.parametrize("prompt", ["Substitute for Caug", "Modal interchange options in F major"])
def test_a_cell_that_follows_from_its_answer_is_mended_for_that_answer(prompt):
    question = Question("substitution", prompt)
    listed = SUITE.pin.cells_of(question)["substitutes"]
    mended = ORACLE.mended(question, frozenset({"zero-delta"}))
    assert (mended["substitutes"], mended["distances"]) == (listed, [0] * len(listed))
    assert changes(prompt, **mended) == {"distances": "FIXED", "costs": "FIXED"}


def test_a_distance_is_not_fixed_by_leaving_it_out_or_by_measuring_another_chord():
    assert changes("Substitute for G7", distances=None) == {"distances": "ALTERNATIVE"}
    other = changes("Substitute for G7", substitutes=["G"], distances=[3], costs=[1.8])
    assert set(other.values()) == {"ALTERNATIVE"}


def test_an_answer_to_a_question_that_is_not_read_proves_no_more_than_its_own_claims():
    prompt = "Modal interchange options in F major"
    assert changes(prompt, outcome="declined") == {"outcome": "UNPROVED"}
    assert changes(prompt, distances=[2] * 5) == {"distances": "WRONG"}
    refused = Question("substitution", "substitut g7")
    assert ORACLE.right_answer(refused) is None
    answer = {"outcome": "answered", "chords": ["G7"], "substitutes": ["F7"], "distances": [1]}
    assert set(changes(refused.prompt, **answer).values()) == {"UNPROVED"}


@pytest.mark.slow
def test_a_defects_later_skill_counts_only_for_what_has_it(accepted):
    whole = check(Edited("zero-delta"), chosen=EVIDENCE)
    assert whole.standings["zero-delta"].keys() == {*SUITE.defects["zero-delta"].skills}
    older = Edited("zero-delta", hides=WITHOUT)
    result = check(older, chosen=EVIDENCE)
    [ticket] = [
        status for status in result.tickets if status.ticket and status.ticket.number == 776
    ]
    assert result.standings["zero-delta"].keys() == {"delta", "set-delta"}
    assert ticket.items[0].skills.keys() == {"delta", "set-delta"}
    assert fixed_as_far_as_asked(whole) == fixed_as_far_as_asked(result) == {"zero-delta"}
    gate = accepted(
        older, "I read it", chosen=replace(EVIDENCE, examples=True), vouch=["zero-delta"]
    )
    assert {cause.skill for cause in gate.whole_fixes} == {"delta", "set-delta"}


@pytest.mark.slow
def test_a_baseline_that_accepted_the_fix_before_this_skill_stays_green():
    old = Baseline(2, fixed={Cause("zero-delta", skill) for skill in ("delta", "set-delta")})
    assert check(Edited("zero-delta"), Gate(SUITE, old), EVIDENCE).exit_status == 0
