"""An answer's text against the accepted one, or the other side's."""

import lzma

from common import BASELINE, SUITE, Edited, check
from ga_conformance.contract.questions import UNREAD
from ga_conformance.engine.gate import Gate
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.suite.selection import select
from worded import Classes, prose


def test_one_reworded_sentence_is_one_item_and_an_odd_one_stands_out(accepted):
    def reworded(question, cells):
        is_odd = question.prompt == "harmonic distance from D9 to E7"
        return prose("rough", "wild" if is_odd else "coarse")(question, cells)

    chosen = select(SUITE, skills=["delta"])
    gate = accepted(Edited(text=prose()), chosen=chosen)
    assert check(Edited(text=prose()), gate, chosen).exit_status == 0
    result = check(Edited(text=reworded), Gate(SUITE, gate.baseline, allow_fixed=True), chosen)
    odd, usual = result.edits
    assert (result.exit_status, len(odd.changes), odd.stands_out) == (1, 1, True)
    assert result.counts["review"] - 1 == len(usual.changes) > 36_864


def test_a_fix_accounts_for_its_own_words_and_no_others(accepted):
    gate = Gate(SUITE, accepted(Edited(text=prose())).baseline, allow_fixed=True)
    assert check(Edited("zero-delta", text=prose()), gate).exit_status == 0
    sly = prose("No change.", "No change. They are the very same chord.")
    [edit] = check(Edited("zero-delta", text=sly), gate).edits
    assert "very same chord" in "".join(p.text for p in edit.pieces if p.kind == "added")


def test_text_that_cannot_be_read_is_reviewed_and_then_guarded(accepted):
    def unreadable(*fixes, **phrase):
        ga = Edited(*fixes, text=prose(**phrase))
        usual = ga.ask
        own = [name for name in SKILLS["delta"].cells if name in ("l1", "l2", "cost")]
        ga.ask = lambda questions: (
            a._replace(cells=a.cells | dict.fromkeys(own, UNREAD)) if "cost" in a.cells else a
            for a in usual(questions)
        )
        return ga

    result = check(unreadable())
    assert {finding.verdict for finding in result.findings if finding.red} == {"review"}
    gate = accepted(unreadable())
    assert check(unreadable(), gate).exit_status == 0
    changed = check(unreadable(old="costs 0.60", new="costs 0.70"), gate)
    assert (changed.exit_status, len(changed.edits)) == (1, 1)


def test_text_that_is_no_longer_given_is_red_until_accepted(accepted):
    gate = accepted(Edited(text=prose()))
    assert [f.topic for f in check(Edited(), gate).findings if f.red] == ["delta: text"]
    gate = accepted(Edited(), gate=gate)
    assert check(Edited(), gate).exit_status == 0
    assert check(Edited(text=prose("rough", "fine")), gate).edits


def test_text_that_varies_is_named_and_masked(cli, offer, write):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(steady=Classes(), varying=Classes(text="{} (request {})"))
    assert "its text varies between runs" in cli("skills", "varying").words
    assert cli("accept", "steady", *own).status == 0
    run = cli("check", "varying", *own, report=True)
    assert (run.status, "⟦number⟧" in str(run.report["edits"])) == (1, True)
    assert "varies between two runs" in cli("accept", "varying", *own).words
    assert cli("check", "varying", *own).status == 0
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
