"""A fix of the delta's gloss may follow a rule of its own, but must not contradict itself."""

from itertools import product

import pytest

from common import SUITE, Edited, cells_with, check, in_state
from edits import on
from ga_conformance.baseline.model import Accepted, Baseline, Why
from ga_conformance.commands.score import run_score
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv import model
from ga_conformance.packs.icv.model.interpretation import changes
from ga_conformance.packs.icv.spaces import CHORDS
from ga_conformance.suite.selection import Selection, select
from theory_packs import fixed_as_far_as_asked

ARROW, BOTH_WAYS = "garbled-arrow", "chromatic-both-ways"


def glossing(rule):
    """An edit that gives each delta the gloss of a rule, after a readable arrow."""

    def edit(question, cells):
        if question.skill != "delta" or not cells.get("gloss"):
            return None
        moved, gloss = changes(cells["delta"]), rule(cells)
        said = f"{moved} → {gloss}" if gloss else moved
        return cells | {"gloss": gloss, "arrow": gloss and "→", "interpretation": said}

    return edit


def by_net_change(cells):
    delta = cells["delta"]
    for net, more, less in (
        (sum(delta[:2]), "more chromatic color", "less chromatic"),
        (delta[5], "increased tension", "reduced tension"),
        (sum(delta[2:5]), "more consonant", "less consonant"),
    ):
        if net:
            return more if net > 0 else less
    return None


def is_mixed(cells):
    return cells["delta"][0] * cells["delta"][1] < 0


def dropped_where_mixed(cells):
    return None if is_mixed(cells) else cells["gloss"]


def where_the_net_is_zero(gloss):
    def rule(cells):
        is_even = is_mixed(cells) and sum(cells["delta"][:2]) == 0
        is_true = min(cells["delta"][2:5]) < 0 < max(cells["delta"][2:5])
        return gloss if is_even and is_true else dropped_where_mixed(cells)

    return rule


def obstacles_of_802(result):
    return " ".join(next(s for s in result.tickets if s.ticket.number == 802).obstacles)


@pytest.mark.slow
@pytest.mark.parametrize("rule", [by_net_change, dropped_where_mixed])
def test_a_rule_of_its_own_fixes_the_gloss_and_the_arrow(rule):
    result = check(Edited(edit=glossing(rule)), chosen=select(SUITE, skills=["delta"]))
    assert in_state(result, "fixed") == {ARROW, BOTH_WAYS}
    assert not cells_with(result, "review") + cells_with(result, "regressed")


@pytest.mark.slow
@pytest.mark.parametrize("gloss", ["more consonant", "spicier"])
def test_the_same_contradiction_in_other_words_is_no_fix(gloss):
    evidence = Selection(SUITE.evidence([ARROW, BOTH_WAYS]))
    result = check(Edited(edit=glossing(where_the_net_is_zero(gloss))), chosen=evidence)
    assert fixed_as_far_as_asked(result) == {ARROW}
    assert f"{BOTH_WAYS} still shows in" in obstacles_of_802(result)
    assert obstacles_of_802(result).count(f"whose gloss is {gloss} (was: more chromatic") == 2


@pytest.mark.slow
def test_a_fix_that_misses_one_pair_is_shown_that_pair():
    def rule(cells):
        return cells["gloss"] if {*cells["chords"]} == {"Emaj7", "A7"} else by_net_change(cells)

    result = check(Edited(edit=glossing(rule)))
    assert result.state_of(BOTH_WAYS) == "partly-fixed"
    assert BOTH_WAYS not in fixed_as_far_as_asked(result)
    for pair in ("Emaj7 to A7", "A7 to Emaj7"):
        assert f'{pair}", whose gloss is more chromatic color' in obstacles_of_802(result)


@pytest.mark.slow
def test_a_gloss_that_cannot_be_judged_is_named_beside_the_offer_to_vouch():
    def rule(cells):
        return "darker" if cells["chords"] == ["D", "Eaug"] else by_net_change(cells)

    said = obstacles_of_802(check(Edited(edit=glossing(rule))))
    assert 'D to Eaug", whose gloss is darker (was: more consonant). If it is fixed' in said


def test_a_right_gloss_does_not_move_unnoticed_without_the_fix():
    def rule(cells):
        return "less consonant" if cells["gloss"] == "increased tension" else cells["gloss"]

    result = check(Edited(edit=glossing(rule)), Gate(SUITE, allow_fixed=True))
    assert fixed_as_far_as_asked(result) == {ARROW}
    assert "less consonant" in {finding.change.now for finding in cells_with(result, "review")}
    assert "whose gloss is less consonant (was: increased tension)" in obstacles_of_802(result)


def test_the_reference_does_not_move_the_contradiction_to_another_gloss():
    def gloss(first, second, *fixes):
        question = Question("delta", f"harmonic distance from {first} to {second}")
        return model.answer(question, frozenset(fixes))["gloss"]

    pairs = [
        (a, b)
        for a, b in product(CHORDS[::12], repeat=2)
        if a != b and gloss(a, b, "zero-delta") == gloss(b, a) == "more chromatic color"
    ]
    assert len(pairs) * 12 * 12 == 2 * 1440
    for a, b in pairs:
        assert gloss(a, b, BOTH_WAYS) is None or gloss(a, b, BOTH_WAYS) != gloss(b, a, BOTH_WAYS)


@pytest.mark.parametrize(
    ("defect", "its_reason"),
    [("size-locked-path", "sizes-differ"), ("isolated-chords", "unreachable")],
)
def test_a_reason_for_no_path_is_fixed_whatever_the_other_now_says(defect, its_reason):
    def reason(cells):
        is_its_own = cells["no_path_reason"] in (None, its_reason)
        return cells["no_path_reason"] if is_its_own else "unrecognised"

    result = check(Edited(defect, edit=on("path", no_path_reason=reason)))
    assert fixed_as_far_as_asked(result) == {defect}


@pytest.mark.slow
def test_the_right_value_of_the_arrow_keeps_the_gloss():
    ranking = run_score(Edited(), Gate(SUITE), ["delta"]).ranking
    [example] = [ranked.example for ranked in ranking if ranked.defect.id == ARROW]
    assert example.right["interpretation"] == example.got["interpretation"].replace("â†’", "→")
    assert example.right["gloss"] == "more chromatic color"


@pytest.mark.parametrize(("reviewed", "status"), [("→", 0), ("->", 1)])
def test_a_value_that_an_older_suite_had_reviewed_stays_accepted_once_proved(reviewed, status):
    witness = "defects/garbled-arrow/delta/harmonic-distance-from-Dm7-to-G7"
    dropped = witness.replace("Dm7-to-G7", "C-to-Caug")
    entries = {f"{row}:arrow": Accepted(Why.REVIEWED, reviewed) for row in (witness, dropped)}
    [row] = [row for row in SUITE.rows if row.id == witness]
    gate = Gate(SUITE, Baseline(suite_version=3, changes=entries))
    result = check(Edited(ARROW), gate, Selection([row], ["defects"]))
    assert [f.blocks for f in result.findings if f.row_id == witness] == [bool(status)]
    assert not [entry for entry in result.stale if dropped in entry]
