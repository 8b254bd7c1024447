"""An answer's text against the accepted one, or the other side's."""

import lzma

import pytest

from common import BASELINE, SUITE, Edited, check
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import Change, Place
from ga_conformance.engine.findings import Finding, Gating, Verdict
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.comparing import unexplained_changes
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import UNREAD
from ga_conformance.suite.selection import select
from toy import (
    CARRIES,
    TOY,
    Toy,
    double,
)
from worded import Classes, prose


def moved(kind="FIXED", gating="BLOCKS", now=14, reason=None, **place):
    at = Place("double", "twice", double(7))._replace(**place)
    change = Change(at, ChangeKind[kind], 4, now, reason=reason)
    return [Finding(change, skill="double", verdict=Verdict.REVIEW, gating=Gating[gating])]


def is_left_to_review(new, findings, gate, is_diff=False):
    texts = [TextChange(double(7), OLD, new)]
    return bool(unexplained_changes(texts, findings, Answers(gate, Toy()), gate, is_diff))


def edits(result):
    return [edit for item in result.items for edit in item.edits]


OLD, MENDED, SLY = "The result is 4.", "The result is 14.", "The result is 14. Trust me."
#: The new text, what became of the answer's cells, and whether an edit is left to review.
TABLE = {
    "no cell moved": (MENDED, [], True),
    "a fix": (MENDED, moved(), False),
    "an allowed fix": (MENDED, moved(gating="ALLOWED"), False),
    "a fault": (MENDED, moved("WRONG"), False),
    "an unproved change": (MENDED, moved("UNPROVED"), False),
    "a fix, and other words": (SLY, moved(), True),
    "a cell of another value": (MENDED, moved(now=15), True),
    "a cell of another answer": (MENDED, moved(question=double(8)), True),
    "an equally right cell, which nobody reviews": (MENDED, moved("ALTERNATIVE", "CLEAN"), True),
    "a cell that cannot be read": (
        MENDED,
        moved("UNPROVED", now=UNREAD, reason=Reason.UNREADABLE),
        True,
    ),
    "a fix that the accepted text already had": (MENDED, moved(gating="ACCEPTED"), True),
    "a fix that does not gate yet": (MENDED, moved(gating="NEW"), True),
    "a fault that --fail-on lets through": (MENDED, moved("UNPROVED", "ADVISORY"), False),
    "a refusal in known words": (
        "Sorry. Easy.",
        moved("WRONG", cell="outcome", now="declined"),
        False,
    ),
    "a refusal in new words": ("Go away.", moved("WRONG", cell="outcome", now="declined"), True),
}


@pytest.mark.parametrize("case", TABLE)
def test_a_cell_accounts_for_its_own_words_if_the_gate_judges_it(accepted, case):
    new, findings, is_left = TABLE[case]
    assert is_left_to_review(new, findings, accepted(Toy())) == is_left


def test_between_two_sides_an_accepted_fix_accounts_for_its_words_too():
    assert not is_left_to_review(MENDED, moved(gating="ACCEPTED"), Gate(TOY), is_diff=True)


@pytest.mark.slow
def test_one_reworded_sentence_is_one_item_and_an_odd_one_another(accepted):
    def reworded(question, cells):
        is_odd = question.prompt == "harmonic distance from D9 to E7"
        return prose("rough", "wild" if is_odd else "coarse")(question, cells)

    chosen = select(SUITE, skills=["delta"])
    gate = accepted(Edited(text=prose()), chosen=chosen)
    assert check(Edited(text=prose()), gate, chosen).exit_status == 0
    result = check(Edited(text=reworded), Gate(SUITE, gate.baseline, allow_fixed=True), chosen)
    odd, usual = result.items
    assert (result.exit_status, len(odd.answers)) == (1, 1)
    assert result.counts["review"] - 1 == len(usual.answers) > 36_864


def test_a_fix_accounts_for_its_own_words_and_no_others(accepted):
    gate = Gate(TOY, accepted(Toy()).baseline, allow_fixed=True)
    assert check(Toy(CARRIES), gate).exit_status == 0
    result = check(Toy(CARRIES, says="Easy. Trust me."), gate)
    [edit] = edits(result)
    assert (result.exit_status, double(7) in edit.marks) == (1, True)


def test_text_that_cannot_be_read_is_reviewed_and_then_guarded(accepted):
    unreadable = {None: {"sum": UNREAD, "remark": UNREAD}}
    result = check(Toy(changes=unreadable))
    assert {finding.verdict for finding in result.findings if finding.blocks} == {"review"}
    gate = accepted(Toy(changes=unreadable))
    assert check(Toy(changes=unreadable), gate).exit_status == 0
    changed = check(Toy(changes=unreadable, says="Hard."), gate)
    assert (changed.exit_status, len(edits(changed))) == (1, 1)


def test_text_that_is_no_longer_given_is_red_until_accepted(accepted):
    gate, silent = accepted(Toy()), Toy(says=None)
    assert [f.change.topic for f in check(silent, gate).findings if f.blocks] == ["double: text"]
    gate = accepted(silent, gate=gate)
    assert check(silent, gate).exit_status == 0
    assert edits(check(Toy(says="Hard."), gate))


@pytest.mark.slow
def test_text_that_varies_is_named_and_masked(cli, offer, write):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(steady=Classes(), varying=Classes(text="{} (request {})"))
    assert "its text varies between runs" in cli("skills", "varying").words
    assert cli("accept", "steady", *own).status == 0
    run = cli("check", "varying", *own, report=True)
    assert (run.status, "varies from run to run" in run.words) == (1, True)
    write("ga-conformance.toml", r"masks = ['(?<=request )\d+']")
    assert "its text varies between runs" not in cli("skills", "varying").words
    assert cli("accept", "varying", *own).status == cli("check", "varying", *own).status == 0
    write("p.txt", "ModesSkill: anything\n")
    assert cli("diff", "steady", "varying", "--prompts", "p.txt", "--text").status == 1


def test_diff_reports_texts_and_is_red_on_them_when_asked(cli, offer, write, tmp_path):
    offer(a=Classes(), b=Classes(text="Do try {}."))
    write("p.txt", "dorian\nlydian\n")
    asked = ("--prompts", "p.txt", "--skill", "ModesSkill")
    quiet = cli("diff", "a", "b", *asked, report=True)
    assert (quiet.status, bool(quiet.report["edits"])) == (0, True)
    assert cli("diff", "a", "b", *asked, "--text", report=True).report["counts"]["review"] == 2
    for flag, status in (((), 0), (("--text",), 1)):
        assert cli("record", "a", "-o", "a.xz", *asked, *flag).status == 0
        assert (b"Try" in lzma.decompress((tmp_path / "a.xz").read_bytes())) == bool(flag)
        assert cli("diff", "recording:a.xz", "b", *asked, "--text").status == status
