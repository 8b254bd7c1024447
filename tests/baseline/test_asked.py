"""A baseline says what it asked."""

import json

import pytest

from common import SUITE
from ga_conformance.baseline import patch
from ga_conformance.baseline.asked import NOTHING_ASKED, Asked
from ga_conformance.baseline.model import AcceptedAnswer, Baseline
from ga_conformance.baseline.read import read_baseline, read_to_replace
from ga_conformance.baseline.write import write_baseline
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.errors import UserError
from keeping import files_of


def asking(*questions, cells=("outcome",), values=("a/row:cost",), defects=("zero-delta",)):
    return Asked(*map(frozenset, (questions, cells, values, defects)))


DELTA = asking(Question("delta", "C to G"), Question("delta", 'é\n"\ud800'), Question("delta"))
NEARBY = asking(Question("set-nearby", None, ((0, 4, 7), ()), 2))
OF_NO_SKILL = asking(values=["theory/row:size"])


@pytest.fixture
def path(tmp_path):
    baseline = Baseline(SUITE.version, not_asked={"capo", "delta"})
    for skill, asked in {"delta": DELTA, "set-nearby": NEARBY, "": OF_NO_SKILL}.items():
        baseline.note_asked(skill, asked)
    write_baseline(tmp_path / "b.yaml", baseline)
    return tmp_path / "b.yaml"


def test_what_was_asked_is_read_back(path):
    baseline = read_baseline(SUITE, path)
    assert list(map(baseline.asked_of, ["delta", "set-nearby", ""])) == [DELTA, NEARBY, OF_NO_SKILL]
    assert baseline.not_asked == {"capo"}


def test_a_skill_without_a_record_was_never_accepted_or_is_newer():
    baseline = Baseline(4, not_asked={"capo"})
    assert (baseline.asked_of("capo"), baseline.asked_of("tuning")) == (None, NOTHING_ASKED)


def test_the_same_record_gives_the_same_files_and_one_that_is_dropped_none(path, tmp_path):
    before, baseline = files_of(tmp_path), read_baseline(SUITE, path)
    del baseline.asked["delta"]
    write_baseline(path, baseline)
    assert before.keys() - files_of(tmp_path).keys() == {"b.answers/delta.asked.answers.xz"}
    baseline = read_baseline(SUITE, path)
    baseline.note_asked("delta", DELTA)
    write_baseline(path, baseline)
    assert files_of(tmp_path) == before


def test_a_record_is_read_only_when_needed_and_then_must_be_the_right_one(path):
    folder = path.with_suffix(".answers")
    other = (folder / "set-nearby.asked.answers.xz").read_bytes()
    (folder / "delta.asked.answers.xz").write_bytes(other)
    baseline = read_baseline(SUITE, path)
    with pytest.raises(UserError, match="not the file that the baseline was written with"):
        baseline.asked_of("delta")
    assert [loss.skill for loss in read_to_replace(SUITE, path).losses] == ["delta"]


def test_a_missing_record_is_refused_at_once(path):
    (path.with_suffix(".answers") / "delta.asked.answers.xz").unlink()
    with pytest.raises(UserError, match="is missing"):
        read_baseline(SUITE, path)


def test_of_a_merge_a_record_of_either_side_counts_unless_both_changed_it(path):
    lines = path.read_text().splitlines(keepends=True)
    of_delta = lines[lines.index("  delta:\n") + 2]
    text = "".join(lines)
    for ours, theirs in (
        (of_delta, "      asked: 0123456789abcdef\n"),
        ("  - capo\n", "  - set-nearby\n  - tuning\n"),
    ):
        text = text.replace(ours, f"<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> theirs\n")
    path.write_text(text)
    merged = read_to_replace(SUITE, path)
    assert merged.asked.keys() == {"set-nearby", ""}
    assert merged.not_asked == {"capo", "tuning", "delta"}
    assert [loss.skill for loss in merged.losses] == ["delta"]


def test_a_patch_carries_what_was_asked_through_json(path):
    new = read_baseline(SUITE, path)
    new.note_asked("delta", DELTA)
    new.note_asked("capo", asking(Question("capo", "capo 2")))
    new.not_asked.add("tuning")
    old = read_baseline(SUITE, path)
    kept = json.loads(json.dumps(list(patch.differences(old, new))))
    differences = list(map(patch.Difference.from_json, kept))
    assert {difference.skill for difference in differences} == {"capo", "tuning"}
    patch.apply(old, differences)
    assert (old.asked_of("capo"), old.not_asked) == (new.asked_of("capo"), {"tuning"})


def test_each_old_suite_version_asked_more_than_the_one_before():
    first, second, third = (Baseline(version).asked_of("delta") for version in (1, 2, 3))
    example = Question("delta", "harmonic distance from C to G")
    assert "zero-delta" in first.defects
    assert "lesson-23/deltas/Cmaj7-G7:cost" in first.values
    assert not first.questions
    assert example in second.questions < third.questions
    assert "l1" in second.cells


def test_an_old_version_knew_only_the_common_cells_of_a_skill_that_was_judged_later():
    second, third = (Baseline(version).asked_of("tuning") for version in (2, 3))
    assert second.cells == {"outcome", "confidence", "can_handle"} < third.cells
    assert not second.defects and third.defects


def test_an_old_baseline_also_asked_whatever_it_holds():
    question = Question("LaterSkill", "an example")
    answers = {"LaterSkill": {question: AcceptedAnswer("So.", {}, listed=True)}}
    asked = Baseline(3, answers=answers).asked_of("LaterSkill")
    assert asked.questions == {question}
    assert "outcome" in asked.cells
