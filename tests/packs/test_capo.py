import re

import pytest

from common import SUITE, Edited, check
from ga_conformance.contract.questions import UNREAD, Question
from ga_conformance.packs.capo import PACK
from ga_conformance.suite.selection import Selection
from theory_packs import (
    assert_recorded_and_fixable,
    assert_recorded_faults_are_blamed,
    blamed,
    music21_name,
    read,
    right,
    wrong_cells,
)


def answer(text):
    fret, shape, sounds = text.split()
    return {"outcome": "answered", "fret": int(fret), "shape": shape, "sounds": sounds}


def test_every_key_shape_and_fret_agrees_with_music21():
    music21 = pytest.importorskip("music21")

    def key(symbol):
        mode = "minor" if symbol.endswith("m") else "major"
        return music21.key.Key(music21_name(symbol.removesuffix("m")), mode)

    questions = [question for space in PACK.spaces for question in space.questions]
    assert len(set(questions)) == (30 + 8) * 11
    for question in questions:
        ours = PACK.theory.right(question).cells
        prompt = question.prompt.replace(" major", "").replace(" minor", "m")
        given, fret = re.search(r" ([A-G][#b]?m?)[ ,].* ([0-9]+)$", prompt).groups()
        assert (ours["sounds" if "Song" in prompt else "shape"], ours["fret"]) == (given, int(fret))
        shape, sounds = key(ours["shape"]), key(ours["sounds"])
        assert shape.tonic.transpose(int(fret)).pitchClass == sounds.tonic.pitchClass
        assert shape.mode == sounds.mode
        assert max(abs(shape.sharps), abs(sounds.sharps)) <= 7


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        # What lesson 17 of the ga-ai course (github.com/spareilleux/learn) says that each asks.
        ("What's the sounding key if I play in G with capo on 5", "5 G C"),
        ("What chord shape for B major with capo 4", "4 G B"),
        ("song in Em, capo 2, what shape", "2 Dm Em"),
        ("Capo on 2, song in F#, what shape", "2 E F#"),
        ("song in B♭, capo 1, what shape", "1 A Bb"),
        ("I'm in a band, capo 2, song is in G", "2 F G"),
        ("Playing in D with capo 2, what key does it sound in?", "2 D E"),
        ("I play a C7 shape with capo 3, what does it sound like", "3 C7 Eb7"),
        ("capo 2, Dsus4 shape, what chord do I hear", "2 Dsus4 Esus4"),
        ("Where should I put the capo to play in Eb with open chords?", "1 D Eb"),
        # Our own.
        ("capo on the third fret, song in b flat", "3 G Bb"),
        ("The tune is in F♯ minor. With a capo at fret two, which chords do I play?", "2 Em F#m"),
        ("capo 4 and I want it to sound like C#", "4 A C#"),
        ("what does an a shape sound like, capo 3", "3 A C"),
        ("what does an am shape become with a capo on the 2nd fret", "2 Am Bm"),
        ("I am playing an E minor shape, capo V", "5 Em Am"),
        ("A shape with capo 2", "2 A B"),
        ("G with capo 3 sounds like what?", "3 G Bb"),
        ("what key am I in if I play in C with capo 2", "2 C D"),
        ("D/F# shape, capo 1", "1 D/F# Eb/G"),
        ("key of A, capo 2", "2 G A"),
        ("what does a C major 7 shape sound like with capo 2", "2 Cmaj7 Dmaj7"),
        ("Which fret for the capo to play in B with G shapes?", "4 G B"),
        ("where does the capo go for a song in F minor", "1 Em Fm"),
    ],
)
def test_phrasings(prompt, expected):
    assert right("capo", prompt).cells.items() >= answer(expected).items()


@pytest.mark.parametrize(
    "prompt",
    [
        "capo 2 or capo 4 for a song in E",
        "capo 2, G",
        "what does a C quartal shape sound like with capo 2",
        "D shape, capo 2, tuned half a step down",
        "what do G, C and D sound like with capo 2",
        "what is a capo",
    ],
)
def test_a_doubtful_prompt_has_no_right_answer(prompt):
    assert right("capo", prompt) is None


@pytest.mark.parametrize(
    ("prompt", "got", "wrong"),
    [
        ("song in C, capo 2", "2 A# C", []),
        ("song in C, capo 2", "2 Bbm C", ["shape"]),
        ("song in C, capo 2", "3 A C", ["fret", "shape"]),
        ("where do I put a capo for Eb", "3 C Eb", []),
        ("where do I put a capo for Eb", "3 D Eb", ["fret"]),
        ("where do I put a capo for Eb", "1 C Eb", ["shape"]),
        ("where do I put a capo for Eb", "2 Db Eb", ["fret", "shape"]),
    ],
)
def test_any_spelling_and_any_open_shape_is_right(prompt, got, wrong):
    assert wrong_cells("capo", prompt, answer(got)) == wrong


@pytest.mark.parametrize(
    ("prompt", "got", "defects"),
    [
        ("capo 2, song in F#", "2 D# F", {"capo-accidental-dropped"}),
        ("capo 2, song in F#", "2 D# F#", set()),
        ("capo 2, song in F# major", "2 D# F", set()),
        ("capo 2, song in Bb", "2 A B", set()),
        ("in D with capo 2, what do I hear", "2 C D", {"capo-wrong-direction"}),
        ("D shape with capo 2", "2 C D", set()),
        ("in a hurry: capo 2, song in G", "2 G A", {"capo-article-as-key"}),
        ("capo 2, song in G", "2 G A", set()),
    ],
)
def test_only_a_defects_own_symptom_is_blamed_on_it(prompt, got, defects):
    assert blamed("capo", prompt, answer(got), "shape") == defects


@pytest.mark.parametrize(
    "text",
    [
        "Clamp the **3rd fret** and use **G shapes**: you will hear B♭ major.",
        "A G shape at capo 3 comes out as Bb. An Em shape at capo 3 would sound as Gm.",
        "For example, a D shape at capo 3 sounds as F. Yours: capo 3, G shape, sounding in B flat.",
        "- Capo: 3\r\n- Shape: G major\r\n- Sounding key: Bb\r\n",
        "| Capo | Shape | Sounds |\n|-|-|-|\n| 3 | G | Bb |\n| 1 | A | Bb |",
        "To sound in Bb:\n\n- capo 3, G shapes\n- capo 1, A shapes",
    ],
)
def test_reads_other_wordings(text):
    expected = answer("3 G Bb") | {"oddly_spelt": False, "misstatements": []}
    assert read("capo", "song in Bb, capo 3", text) == expected


def test_what_is_in_doubt_is_unread():
    text = "Use a G shape at capo 3 or an A shape at capo 1."
    assert read("capo", "capo for Bb", text) == {"outcome": "answered", "misstatements": []}


def test_a_name_is_odd_unless_the_user_gave_it():
    text = "Capo 1 with a D shape sounds like D#."
    assert read("capo", "D shape, capo 1", text)["oddly_spelt"]
    assert not read("capo", "song in D#, capo 1", text)["oddly_spelt"]


@pytest.mark.parametrize(
    ("aside", "false"),
    [
        ("So an Em shape at capo 2 would sound like Fm.", "Em at fret 2 as Fm"),
        ("In short, G + 2 = Ab.", "G + 2 as Ab"),
        ("That capo raises each note by 3 semitones.", "a rise of 3 at fret 2"),
    ],
)
def test_a_false_explanation_is_a_misstatement(aside, false):
    cells = read("capo", "G shape, capo 2", f"At capo 2 a G shape sounds like A. {aside}")
    assert cells == answer("2 G A") | {"oddly_spelt": False, "misstatements": [false]}


def test_the_recording_gives_the_lessons_totals(cli):
    totals = "major 127 27 0 11 minor 159 6 0 0 C 8 3 0 0"
    assert totals in cli("tables", "recording", "--suite", "lesson-17").words


@pytest.mark.slow
def test_every_recorded_fault_has_a_defect_that_the_right_answers_fix(cli):
    assert_recorded_faults_are_blamed(PACK)
    assert_recorded_and_fixable(cli, "capo", defects=9)


def test_a_confident_refusal_is_no_fix():
    def unreadable(question, cells):
        unread = dict.fromkeys(("fret", "shape", "sounds", "oddly_spelt"), UNREAD)
        return cells | unread if "Cb" in question.prompt else None

    defect = "capo-c-flat-declined"
    rows = Selection(list(SUITE.evidence({defect})))
    result = check(Edited(defect, edit=unreadable), chosen=rows)
    assert {finding.verdict for finding in result.findings} == {"pass", "review"}


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("Open, a D shape sounds as D. A capo on fret 7 turns it into A.", "A"),
        ("Without a capo a D shape sounds as D. At capo 7 that D shape sounds as A.", "A"),
        ("At capo 5 a D shape sounds as G. At capo 7 a D shape sounds as A.", "A"),
        ("A D shape sounds as D when open, but as A with capo 7.", None),
        ("Open, a D shape sounds as D. With capo 7 you are in A.", None),
    ],
)
def test_what_sounds_at_another_fret_is_not_the_answer(text, sounds):
    cells = read("capo", "D shape, capo 7", text)
    assert (cells["fret"], cells["shape"], cells.get("sounds")) == (7, "D", sounds)
    assert cells["misstatements"] == []


@pytest.mark.parametrize(("got", "change"), [("11 G F#", "UNPROVED"), ("11 A G#", "WRONG")])
def test_an_answer_that_was_right_as_two_defects_cancelled_is_no_regression(got, change):
    question = Question("capo", "What's the sounding key if I play in F# with capo on 11")
    cells = {**SUITE.pin.cells_of(question), **answer(got)}
    changed = SUITE.oracles["capo"].assess(question, cells, cells, None).changed
    assert changed["sounds"].change.name == change
