"""`score`."""

import json

import jsonschema
import pytest

from common import ROOT, SUITE, Edited
from ga_conformance.commands.results.scores import Ranked
from ga_conformance.commands.score import run_score
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.grading import Grade, Mark
from ga_conformance.pack_api.questions import Failure, Question
from ga_conformance.reports.scores import facts, share
from keeping import Speaker
from toy import CARRIES, TOY, ZERO

EXAMPLES = (0, 1, 2, 5, 61)


@pytest.fixture
def score(cli, offer):
    def run(**options):
        offer(build=Speaker(examples=EXAMPLES, **options))
        return cli(
            "score", "build", "--markdown", "r.md", "--junit", "r.xml", report=True, suite=TOY
        )

    return run


def marks(run):
    return {row["skill"]: list(row.values())[1:] for row in run.report["score"]}


def test_it_counts_questions_and_ranks_defects_by_the_answers_that_they_spoil(score, tmp_path):
    run = score()
    jsonschema.validate(run.report, json.loads((ROOT / "specs/report.schema.json").read_bytes()))
    assert run.out.startswith("SCORE build: 2 right, 2 wrong, 1 refused, 2 unjudged (7 questions)")
    assert (run.status, marks(run)["double"], marks(run)["LowSkill"]) == (
        0,
        [2, 2, 1, 0],
        [0, 0, 0, 1],
    )
    ranking = [(one["defect"], one["spoils"]) for one in run.report["ranking"]]
    assert ranking == [("no-carry", 2), ("zero-declined", 1)]
    first = "no-carry spoils 2 answers (#1) Loses the ten asked double: double 5"
    assert f"1. {first} got twice 0 right twice 10 where DoubleSkill" in run.words
    assert "no-carry" in (tmp_path / "r.md").read_text("utf-8")


def test_it_follows_fixes_and_faults_that_no_defect_names(score):
    run = score(fixed=[*CARRIES, *ZERO], changes={2: {"twice": 5}})
    assert (marks(run)["double"], run.report["ranking"]) == ([4, 1, 0, 0], [])
    assert "No known defect explains 1 wrong answer, such as double: double 2" in run.words


def test_a_question_without_an_answer_makes_the_score_unsound(score):
    run = score(changes={2: Failure("it threw")})
    assert (run.status, "1 question got no answer" in run.words) == (2, True)


@pytest.mark.slow
def test_the_recording_is_scored_and_the_fixed_reference_has_nothing_wrong(cli):
    own = ("--skill", "vector", "--skill", "CapoSkill")
    real, fixed = (
        cli("score", name, *own, report=True) for name in ("recording", "reference:fixed")
    )
    assert {skill: wrong > 0 for skill, (_, wrong, *_) in marks(real).items()} == {
        "vector": True,
        "capo": True,
    }
    assert [wrong for _, wrong, *_ in marks(fixed).values()] == [0, 0]


def test_a_right_value_that_needs_other_fixes_names_them():
    defect, question = SUITE.defects["capo-wrong-direction"], Question("capo", "any")
    faults = {"shape": frozenset({defect.id, "capo-odd-spelling"})}
    example = Grade(question, Mark.WRONG, faults, {"shape": "A#"}, {"shape": "Eb"}, frozenset())
    assert facts(Ranked(defect, 1, example))["right"] == (
        "shape Eb (with capo-odd-spelling mended too)"
    )


def test_the_table_has_shares_and_a_key(score, tmp_path):
    words = score().words
    assert "double 2 40% 2 40% 1 20% 0 0%" in words
    assert "all 2 29% 2 29% 1 14% 2 29%" in words
    for text in (words, (tmp_path / "r.md").read_text("utf-8")):
        assert "The skill gave no answer, rightly or not." in text


def test_a_share_is_never_rounded_to_none_or_all():
    assert [share(part, 1000) for part in (0, 1, 999, 1000)] == ["0%", "<1%", ">99%", "100%"]


def test_the_right_value_of_a_flag_is_the_chord_to_write():
    ranking = run_score(Edited("capo-c-flat-declined"), Gate(SUITE), ["capo"]).ranking
    [told] = [facts(ranked) for ranked in ranking if ranked.defect.id == "capo-odd-spelling"]
    assert (told["got"], told["right"]) == ("sounds D#", "sounds Eb")


def test_ask_corrects_the_same_cell(cli):
    words = cli("ask", "recording", "capo", "What does a C shape sound like with capo 3").words
    assert ("sounds D# <- right: Eb" in words, words.count("<- right")) == (True, 1)
