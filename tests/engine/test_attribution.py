"""Telling a fix from a regression."""

import random

import pytest

from common import SUITE, Edited, cells_with, check, fixed_as_far_as_asked, in_state
from edits import answering_with, on, without_transpose
from ga_conformance.engine.gate import Gate
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv import model as reference
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.suite.selection import Selection, select

DEFECTS = sorted(ALL_FIXES)
SUBSETS = [sorted(random.Random(seed).sample(DEFECTS, 2 + seed)) for seed in range(15)]
DECLINED = {"outcome": "declined", "confidence": 0.1, "can_handle": False}


@pytest.mark.slow
@pytest.mark.parametrize(
    "fixes",
    [
        pytest.param(
            fixes, id="+".join(fixes), marks=[pytest.mark.slow] * (fixes not in SUBSETS[:2])
        )
        for fixes in (*([name] for name in DEFECTS), *SUBSETS, DEFECTS)
    ],
)
def test_fixes_are_named_and_nothing_regresses(fixes):
    result = check(Edited(*fixes), chosen=None if fixes in SUBSETS else select(SUITE))
    assert not cells_with(result, "review")
    assert fixed_as_far_as_asked(result) == set(fixes)
    assert fixes in SUBSETS or in_state(result, "fixed") == set(fixes)
    assert not cells_with(result, "regressed")
    assert {name for finding in cells_with(result, "fixed") for name in finding.defects} == set(
        fixes
    )
    assert not in_state(result, "changed")
    assert result.exit_status == 1


def test_at_the_pin_every_defect_is_present():
    assert in_state(check(Edited()), "present") == ALL_FIXES


@pytest.mark.slow
def test_when_all_are_fixed_nothing_is_known():
    assert not cells_with(check(Edited(*ALL_FIXES)), "known")


def states(result, defect):
    """Its state in each skill, taking as fixed what is so in all that was asked."""
    return {
        skill: "fixed" if standing.is_fixed_as_far_as_asked else standing.state
        for skill, standing in result.standings[defect].items()
    }


def rewording(old, new):
    def swap(name):
        return lambda cells: cells[name] and cells[name].replace(old, new)

    return on(
        "delta", interpretation=swap("interpretation"), arrow=swap("arrow"), gloss=swap("gloss")
    )


def transposed_middle(cells):
    path = cells["path"]
    return path[:1] + [sorted((n + 1) % 12 for n in notes) for notes in path[1:-1]] + path[1:][-1:]


def spelled(cells):
    names = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
    return [" ".join(names[note] for note in notes) for notes in cells["path"][1:-1]]


OWN_WAYS = {
    "an ascii arrow": ("garbled-arrow", rewording("→", "->")),
    "zero in other words": ("zero-delta", rewording("No change", "Identical interval content")),
    "moves only": ("sets-counted-as-steps", on("path", steps_said=lambda c: None)),
    "steps only": ("sets-counted-as-steps", on("path", moves_said=lambda c: None)),
    "notes for names": ("unnamed-sets", on("path", names=spelled)),
    "another equally short path": ("symbol-cut-short", on("path", path=transposed_middle)),
    "no step limit in the refusal": (
        "size-locked-path",
        on("path", max_steps=lambda c: None if c["no_path_reason"] == "sizes-differ" else 5),
    ),
    "refusing unknown qualities": (
        "unknown-quality-as-major",
        answering_with({"unknown-quality-as-major", "refuse the quality"}, lambda q: True),
    ),
    "a 13th with its 11th": (
        "unknown-quality-as-major",
        answering_with({"unknown-quality-as-major", "other voicing"}, lambda q: True),
    ),
    "short labels": (
        "quality-word-dropped",
        on("delta", chords=lambda c: [name.replace("A minor", "Am") for name in c["chords"]]),
    ),
    "no hint at all": (
        "cost-hinted-as-transpose",
        lambda q, c: (
            {"intents": [], "boosts": []} if q.skill == "hints" and "cost" in q.prompt else None
        ),
    ),
}


@pytest.mark.parametrize("way", OWN_WAYS)
@pytest.mark.slow
def test_a_fix_is_judged_by_its_property_not_our_wording(way):
    defect, edit = OWN_WAYS[way]
    result = check(Edited(defect, edit=edit))
    assert not cells_with(result, "regressed")
    assert fixed_as_far_as_asked(result) == {defect}


@pytest.mark.slow
def test_keeping_the_gloss_in_one_direction_fixes_both_ways():
    semitones_decide = answering_with({"chromatic-both-ways"}, lambda q: q.skill == "delta")

    def edit(question, cells):
        if cells.get("gloss") and cells["delta"][0] < 0 < cells["delta"][1]:
            text = cells["interpretation"].replace("more chromatic color", "less chromatic")
            return cells | {"gloss": "less chromatic", "interpretation": text}
        return None

    for implementation in (Edited(edit=edit), Edited(edit=semitones_decide)):
        result = check(implementation)
        assert (fixed_as_far_as_asked(result), cells_with(result, "regressed")) == (
            {"chromatic-both-ways"},
            [],
        )


def test_a_fix_in_one_skill_is_a_partial_fix():
    result = check(
        Edited(edit=answering_with({"capital-m-as-minor"}, lambda q: q.owner == "delta"))
    )
    assert states(result, "capital-m-as-minor") == {
        "delta": "fixed",
        "path": "present",
        "neighbors": "present",
    }
    assert in_state(result, "partly-fixed") == {"capital-m-as-minor"}
    assert not cells_with(result, "regressed")


def test_zero_delta_needs_the_service_too():
    result = check(Edited(edit=answering_with({"zero-delta"}, lambda q: q.skill == "delta")))
    assert states(result, "zero-delta") == {"delta": "fixed", "set-delta": "present"}
    assert not result.tickets[0].can_be_closed


@pytest.mark.slow
def test_a_fix_that_misses_one_pair_is_not_whole():
    missed = answering_with((), lambda q: q.prompt == "harmonic distance from D9 to E9")
    result = check(Edited("zero-delta", edit=missed), chosen=select(SUITE, skills=["delta"]))
    assert states(result, "zero-delta")["delta"] == "partly-fixed"


@pytest.mark.slow
def test_a_total_is_not_fixed_if_one_question_under_it_went_wrong():
    def edit(question, cells):
        return cells | {"l1": 7} if question.prompt == "harmonic distance from D9 to E9" else None

    result = check(Edited("zero-delta", edit=edit), chosen=select(SUITE, skills=["delta"]))
    wrong, *_, cell = cells_with(result, "regressed")
    assert (str(cell.change.place), cell.change.now) == (
        "delta: harmonic distance from D9 to E9:l1",
        7,
    )
    assert wrong.row_id == "lesson-23/pairs/totals"
    assert wrong.change.basis.worst_cell.place.question == cell.question


def without_declined_examples(question, cells):
    if question.skill != "path.examples":
        return None
    answered = (
        p for p in cells["prompts"] if "path" in reference.answer(Question("path", p), NO_FIXES)
    )
    return {"prompts": list(answered)}


FALSE_FIXES = {
    "the transpose rule is deleted": without_transpose,
    "the gloss is deleted": on(
        "delta",
        arrow=lambda c: None,
        gloss=lambda c: None,
        interpretation=lambda c: c["interpretation"].partition(" â")[0],
    ),
    "declined examples are deleted": without_declined_examples,
    "everything is declined": lambda q, c: DECLINED if "outcome" in c else None,
    "every delta is zero": lambda q, c: c | {"l1": 0, "delta": [0] * 6} if "l1" in c else None,
    "every refusal blames the sizes": on(
        "path", no_path_reason=lambda c: c["no_path_reason"] and "sizes-differ"
    ),
    "an unknown reason": on(
        "path", no_path_reason=lambda c: c["no_path_reason"] and "unrecognised"
    ),
    "the count is deleted": on("path", steps_said=lambda c: None, moves_said=lambda c: None),
    "wrong names": on("path", names=lambda c: ["4-1"] * len(c["path"][1:-1])),
    "another garbling": rewording("â†’", "?"),
    "an unknown gloss": rewording("more chromatic color", "spicier"),
    "neighbors in another arbitrary order": on(
        "neighbors", neighbors=lambda c: c["neighbors"][::-1]
    ),
    "a longer path": on("path", path=lambda c: c["path"][:1] + c["path"]),
}
UNPROVABLE = {
    "the gloss is deleted",
    "declined examples are deleted",
    "an unknown reason",
    "the count is deleted",
    "another garbling",
    "an unknown gloss",
    "neighbors in another arbitrary order",
}


@pytest.mark.parametrize(
    "fault",
    [
        # It moves a defect whose witness is a total over all pairs.
        pytest.param(fault, marks=pytest.mark.slow if fault == "the gloss is deleted" else ())
        for fault in FALSE_FIXES
    ],
)
@pytest.mark.slow
def test_what_only_looks_like_a_fix_is_red_and_regressed_only_with_proof(fault):
    result = check(Edited(edit=FALSE_FIXES[fault]), Gate(SUITE, allow_fixed=True))
    assert result.exit_status == 1
    assert bool(cells_with(result, "regressed")) == (fault not in UNPROVABLE)
    assert not fixed_as_far_as_asked(result) | in_state(result, "partly-fixed")


def test_a_fault_on_top_of_a_fix_shows_just_the_breakage():
    untrue = on("delta", misstatements=lambda cells: ["the wrong chord is named"])
    result = check(Edited("zero-delta", edit=untrue), Gate(SUITE, allow_fixed=True))
    assert fixed_as_far_as_asked(result) == {"zero-delta"}
    assert {(f.verdict, f.skill, f.cell) for f in result.findings if f.blocks} == {
        ("regressed", "delta", "misstatements")
    }


def test_an_equally_short_path_alone_is_green_and_said():
    result = check(Edited(edit=on("path", path=transposed_middle)))
    assert result.exit_status == 0
    assert any(finding.reason is Reason.EQUALLY_RIGHT for finding in result.findings)


@pytest.mark.parametrize(
    ("prompt", "answered_as", "status"),
    [
        ("harmonic gap from Dm to G7", None, 0),
        ("distance of Dm relative to G7", "Dm to G7", 0),
        ("distance of Dm relative to G7", None, 1),
        ("harmonic gap from Dm to G minor", None, 1),
    ],
)
def test_a_new_example_is_green_only_if_it_is_answered_rightly(prompt, answered_as, status):
    def edit(question, cells):
        if question.skill == "delta.examples":
            return {"prompts": [*cells["prompts"], prompt]}
        if answered_as and question == Question("delta", prompt):
            return reference.answer(Question("delta", answered_as), NO_FIXES)
        return None

    assert check(Edited(edit=edit)).exit_status == status


def test_cells_that_cannot_be_seen_are_never_called_fixed():
    result = check(
        Edited(
            "zero-delta", "unnamed-sets", hides={"set-delta: l1", "set-delta: delta", "path: names"}
        )
    )
    assert states(result, "zero-delta") == {
        "delta": "fixed",
        "set-delta": "unknown",
        "substitution": "fixed",
    }
    assert fixed_as_far_as_asked(result) == set()
    assert in_state(result, "unknown") & ALL_FIXES == {"unnamed-sets"}


def test_a_few_rows_still_consult_the_controls():
    witness = [row for row in SUITE.rows if row.id.startswith("defects/cost-hinted")][:1]
    [finding] = check(Edited(edit=without_transpose), chosen=Selection(witness)).findings
    assert (finding.verdict, finding.blocks) == ("review", True)
    assert finding.reason is Reason.CONTROL_BROKE


@pytest.mark.slow
def test_a_misbuilt_chord_fixes_nothing_by_accident():
    def seventh_for_sus4(question, cells):
        if question.skill != "delta" or "sus4" not in question.prompt:
            return None
        other = Question("delta", question.prompt.replace("sus4", "7"))
        return reference.answer(other, NO_FIXES) | {"chords": cells.get("chords")}

    result = check(Edited(edit=seventh_for_sus4), chosen=select(SUITE, skills=["delta"]))
    assert cells_with(result, "regressed")
    assert not cells_with(result, "fixed")
