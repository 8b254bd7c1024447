"""Ways of typing, other values, and the space that they make."""

import hashlib

import pytest

from common import SUITE
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import variation_spaces
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.packs.kit.prompts import is_off_topic
from ga_conformance.packs.routing.labels import wide_set
from ga_conformance.suite.retyping import retypings
from ga_conformance.suite.selection import select
from ga_conformance.suite.templates import prompts_of
from ga_conformance.suite.variations import (
    on_other_roots,
    sample_of,
    variations_of,
    with_other_values,
)
from ga_conformance.theory.scanner import scan
from toy import TOY


@pytest.mark.parametrize(
    ("prompt", "typed"),
    [
        ("notes in A minor?", "Notes In A Minor?"),
        ("notes in A minor?", "NOTES IN A MINOR?"),
        ("notes in A minor?", "notes in A Minor?"),
        ("notes in A minor?", "notes in A min?"),
        ("notes in A minor?", "notes in Am?"),
        ("notes in A minor?", "notes in A minor"),
        ("notes in A minor?", " notes  in  A  minor? "),
        ("notes in A minor?", "Hi, notes in A minor?"),
        ("notes in A minor?", "notes in A minor, thanks"),
        ("From E to G#?", "From e to g#?"),
        ("From E to G#?", "From E to G#."),
        ("From E to G#?", "(From E to G#)"),
        ("From E to G#?", '"From E to G#"'),
        ("From E to G#?", "From E to G sharp?"),
        ("From E to G#?", "From E To G Sharp?"),
        ("name Eb G Bb", "name E♭ G B♭"),
        ("name Eb G Bb", "NAME Eb G Bb"),
        ("spell B flat major", "spell Bb major"),
        ("spell Bb major", "spell B-flat major"),
        ("spell F♯m7♭5", "spell F#m7b5"),
        ("spell Cm7", "spell CMin7"),
        ("spell Cm7", "spell C minor 7"),
        ("spell F#m", "spell F sharp minor"),
        ("from CM7 to Bbm", "from cM7 to bbm"),
    ],
)
def test_a_way_of_typing(prompt, typed):
    assert typed in retypings(prompt)


@pytest.mark.parametrize(
    ("prompt", "never"),
    [
        ("spell CM7", "m7"),
        ("spell Cm7", "M7"),
        ("spell Bb", "BB"),
        ("spell Ab7b9", "B"),
        ("notes of the A minor scale", "AM "),
        ("notes of A minor scale", "of a minor scale"),
        ("up a minor third from D", "am"),
    ],
)
def test_no_way_changes_the_meaning(prompt, never):
    assert [typed for typed in retypings(prompt) if never in typed] == []


def test_other_values_reach_the_boundaries_of_every_slot():
    prompts = list(with_other_values("Capo 3, song in G major"))
    frets, keys = ({scan(prompt)[place].text for prompt in prompts} for place in (0, 1))
    assert frets >= {"0", "1", "11", "12", "13", "24"}
    assert (len(prompts), len(keys), keys >= {"Cb major", "E# minor"}) == (42, 42, True)


@pytest.mark.parametrize(
    ("prompt", "other"),
    [
        ("solo over G7", "solo over Bb"),
        ("solo over Am", "solo over Cdim"),
        ("what is D dorian", "what is D harmonic minor"),
        ("tune to drop D", "tune to DADGAD"),
        ("vector of [0,4,7]", "vector of [0,6]"),
        ("vector of 0,4,7", "vector of 0,6"),
        ("span of x32010", "span of x-12-14-14-13-12"),
    ],
)
def test_a_value_gives_way_to_others_of_its_kind(prompt, other):
    assert other in with_other_values(prompt)


@pytest.mark.parametrize("prompt", ["a 20 minute routine", "what chord is C E G"])
def test_a_count_and_a_list_of_notes_stay(prompt):
    assert list(with_other_values(prompt)) == []


@pytest.mark.parametrize(
    ("prompt", "others"),
    [
        ("from C to Am7?", ["from Bb to Gm7?", "from F# to D#m7?"]),
        ("notes in C# minor", ["notes in B minor"]),
        ("a 20 minute routine", []),
    ],
)
def test_a_prompt_moves_whole_to_other_roots_without_a_double_accidental(prompt, others):
    assert list(on_other_roots(prompt)) == others


def questions(*examples):
    return variations_of(TOY, "NewSkill", examples).questions


def test_editing_an_example_changes_only_its_own_variations():
    kept, old, new = "from C to G7", "solo over Dm7", "improvise over Dm7"
    before, after = set(questions(old, kept)), set(questions(kept, new))
    assert (before - after, after - before) == (set(questions(old)), set(questions(new)))


def test_they_are_the_same_on_every_system():
    prompts = "\n".join(q.prompt for q in questions("Capo 3, from F#m7 to Bb major?"))
    assert hashlib.sha256(prompts.encode()).hexdigest()[:12] == "0b3b25d6574c"


def test_a_sample_has_every_root_and_quality_of_its_space():
    [space] = [space for space in SUITE.packs.spaces if space.name == "chord-symbols"]
    chords = [scan(prompt)[0] for prompt in sample_of(space)]
    assert (len({c.root for c in chords}), len({c.value for c in chords})) == (21, 28)
    assert len(chords) < 50


@pytest.fixture(scope="module")
def at_the_pin():
    spaces = variation_spaces([Answers(Gate(SUITE), SUITE.pin)], select(SUITE))
    return [question for space in spaces for question in space.questions]


@pytest.mark.slow
def test_the_pin_holds_every_variation(at_the_pin):
    assert [q for q in at_the_pin if SUITE.pin.cells_of(q) is None] == []
    assert len({SUITE.packs.class_of(q.skill) for q in at_the_pin} - {None}) == 26
    assert Question("FretSpanSkill", "What is the fret span of x32010?") in at_the_pin


@pytest.mark.slow
def test_the_reference_equals_the_real_ga_on_them(at_the_pin):
    modelled = [q for q in at_the_pin if SUITE.packs.is_required(q.skill)]
    differing = [q for q in modelled if SUITE.oracles[q.skill].pinned(q) != SUITE.pin.cells_of(q)]
    assert (differing, len(modelled) > 5000) == ([], True)


@pytest.mark.slow
def test_each_wrong_answer_at_the_pin_is_blamed_on_a_defect_but_refusals_of_the_wide_set(
    at_the_pin,
):
    answers = Answers(Gate(SUITE), SUITE.pin)
    theory = (q for q in at_the_pin if not SUITE.packs.is_required(q.skill))
    known = {q: answers.assess(q, Answer(SUITE.pin.cells_of(q))).assessment.known for q in theory}
    unblamed = [
        q for q, cells in known.items() if not (all(cells.values()) or is_off_topic(q.prompt))
    ]
    wide = {prompt for template in wide_set() for prompt in prompts_of(template)}
    assert {(q.prompt in wide, *known[q]) for q in unblamed} == {(True, "outcome")}
    assert any(known.values())


@pytest.mark.parametrize(
    ("skill", "prompt", "is_asked"),
    [
        ("interval", "descending interval from F to Db", True),
        ("BeginnerChordsSkill", "where do I start with chords", True),
        ("delta", "compare Bb7 and Bbm7 by harmonic cost", False),
    ],
)
def test_a_skill_without_a_model_is_asked_its_part_of_the_wide_set(skill, prompt, is_asked):
    prompts = {question.prompt for question in variations_of(SUITE, skill, []).questions}
    assert (prompt in prompts) == is_asked
