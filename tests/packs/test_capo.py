import re

import pytest

from common import SUITE, Edited, check
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.questions import UNREAD, Answer, Greeting, Question
from ga_conformance.packs.capo import PACK
from ga_conformance.packs.capo.answers import OPEN_SHAPES
from ga_conformance.suite.selection import Selection
from theory_packs import (
    music21_name,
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


def test_the_recording_gives_the_lessons_totals(cli):
    totals = "major 127 27 0 11 minor 159 6 0 0 C 8 3 0 0"
    assert totals in cli("tables", "recording", "--suite", "lesson-17").words


def test_a_confident_refusal_is_no_fix():
    def unreadable(question, cells):
        unread = dict.fromkeys(("fret", "shape", "sounds", "oddly_spelt"), UNREAD)
        return cells | unread if "Cb" in question.prompt else None

    defect = "capo-c-flat-declined"
    rows = Selection(list(SUITE.evidence({defect})))
    result = check(Edited(defect, edit=unreadable), chosen=rows)
    assert {finding.verdict for finding in result.findings} == {"pass", "review"}


@pytest.mark.parametrize(("got", "change"), [("11 G F#", "UNPROVED"), ("11 A G#", "WRONG")])
def test_an_answer_that_was_right_as_two_defects_cancelled_is_no_regression(got, change):
    question = Question("capo", "What's the sounding key if I play in F# with capo on 11")
    cells = {**SUITE.pin.cells_of(question), **answer(got)}
    changed = SUITE.oracles["capo"].assess(question, cells, cells, None).changed
    assert changed["sounds"].kind.name == change


def test_the_total_of_a_shape_is_blamed_on_an_answer_about_that_shape():
    """Every shape's answer at fret 2 is wrong, and each total must name its own."""
    shapes = next(space for space in PACK.spaces if space.name == "capo-shapes")

    class WrongAtFretTwo(Implementation):
        def ask(self, questions):
            for question in questions:
                wrong = {"sounds": "Ab7"} if question.subject.endswith("capo 2") else {}
                yield Answer({**SUITE.pin.cells_of(question), **wrong})

    build = WrongAtFretTwo("build", Greeting("build", {"capo": SUITE.pin.greeting.skills["capo"]}))
    ids = [f"lesson-17/capo/{shape}" for shape in OPEN_SHAPES]
    rows = [row for row in SUITE.rows if row.id in ids]
    moved = [
        finding
        for finding in check(build, chosen=Selection(rows)).findings
        if finding.change.place.row and finding.question in shapes.questions
    ]
    assert {finding.row_id for finding in moved} == set(ids)
    for finding in moved:
        assert f" {finding.row_id.rpartition('/')[2]} shape" in finding.question.prompt
