"""A ticket can be closed only with proof, or on the maintainer's word."""

import random
import re
import shutil
from dataclasses import replace

import pytest

from common import BASELINE, ROOT, SUITE, Edited, cells_with, check, quick_rows
from edits import on
from ga_conformance.commands.tickets import run_tickets
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import UNREAD
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.reports import tickets
from ga_conformance.suite.selection import Selection, select
from ga_conformance.support.errors import UserError
from standin_build import asked, variant
from theory_packs import fixed_as_far_as_asked
from toy import CARRIES, TOY, Toy

OF_776 = ["delta", "set-delta"]


def status_of(result, number):
    return next(s for s in result.tickets if s.ticket and s.ticket.number == number)


def hiding_all_but(cell):
    return {f"{skill}: {name}" for skill in OF_776 for name in SKILLS[skill].cells if name != cell}


def zero_everywhere(question, cells):
    return cells | {"delta": [0] * 6} if "delta" in cells else None


def old_cost_on_sharps(question, cells):
    return (
        cells | {"cost": "0.60"} if cells.get("cost") == "0.00" and "#" in question.prompt else None
    )


def one_becomes_zero(question, cells):
    return cells | {"l1": 0, "delta": [0] * 6} if cells.get("l1") == 1 else None


FALSE_FIXES = {
    "a zero delta for every pair": {"edit": zero_everywhere},
    "only that cell, always zero": {"edit": zero_everywhere, "hides": hiding_all_but("delta")},
    "only that cell, and right": {"hides": hiding_all_but("delta")},
    "the old cost on sharp roots": {"edit": old_cost_on_sharps},
    "an L1 of 1 becomes zero too": {"edit": one_becomes_zero},
    "a false statement": {"edit": on("delta", misstatements=lambda c: ["C and G are identical"])},
}


@pytest.mark.slow
def test_a_true_fix_closes_its_ticket():
    def closable(*skills):
        chosen = select(SUITE, skills=[*OF_776, *skills])
        return status_of(check(Edited("zero-delta"), chosen=chosen), 776).can_be_closed

    assert (closable("substitution"), closable()) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("fault", FALSE_FIXES)
def test_a_false_fix_does_not_and_is_told_why(small, small_spaces, fault):
    ga = Edited("zero-delta", **FALSE_FIXES[fault])
    result = run_tickets(ga, small_spaces, Gate(small), "776")
    assert tickets.standing(status_of(result, 776)) == "stays open"
    assert status_of(result, 776).obstacles


def test_a_fix_must_be_seen_over_the_whole_space():
    status = status_of(check(Toy(CARRIES)), 1)
    assert [item.state for item in status.items] == ["fixed"]
    assert (status.can_be_closed, status.unasked) == (False, ("the space teens",))


@pytest.mark.parametrize(
    ("build", "said"),
    [
        (Toy(CARRIES), "needs a wider run | 1 of 1 fixed so far; this run did not ask all of the"),
        (Toy(CARRIES, {3: {"sum": "0"}}), "stays open"),
        (Toy(range(5, 9)), "stays open | 0 of 1 fixed, 1 partly"),
    ],
    ids=["nothing against it", "a fault", "half a fix"],
)
def test_check_calls_a_ticket_open_only_for_what_it_found(build, said):
    status = status_of(check(build), 1)
    assert f"{tickets.standing(status)} | {tickets.progress(status)}".startswith(said)


def test_a_run_of_some_rows_names_the_skill_that_it_did_not_ask_in_full():
    status = status_of(check(Toy(CARRIES), chosen=Selection(TOY.evidence(["no-carry"]))), 1)
    assert (tickets.standing(status), status.can_be_closed) == ("needs a wider run", False)
    assert tickets.in_the_way(status)[0].startswith("This run did not ask all of double.")


@pytest.mark.slow
def test_a_run_of_one_skill_names_the_others_that_a_ticket_covers(cli, tmp_path):
    run = cli("check", "reference:fix=zero-delta", "--skill", "set-delta", "--markdown", "r.md")
    lines = (tmp_path / "r.md").read_text("utf-8").splitlines()
    [row] = [line for line in lines if line.startswith("| [#776]")]
    assert (run.status, "needs a wider run" in row) == (1, True)
    assert "did not ask all of delta" in row


@pytest.mark.parametrize(
    ("meta", "opening"),
    [
        ({"commit": "10c3e5b9"}, "on commit `10c3e5b9` (`toy0`)."),
        ({}, "on `toy0`, which does not say what commit it is from."),
    ],
)
def test_a_comment_opens_with_the_commit_that_was_tested(toy, meta, opening):
    build = Toy(CARRIES)
    build.greeting = replace(build.greeting, meta=meta)
    comment = toy("tickets", build, "--comment", "1").out
    assert comment.startswith(f"Checked with ga-conformance {opening}")


@pytest.mark.bridge
def test_a_build_says_which_commit_it_is_stamped_with(standin):
    stamped, _ = asked(variant(standin, "GA.Business.ML", "STAMPED"))
    assert stamped.greeting.meta["commit"] == "0123456789abcdef0123456789abcdef01234567"
    plain, _ = asked(standin)
    assert "commit" not in plain.greeting.meta


@pytest.mark.parametrize("fixes", [(), ("capo-odd-spelling",)])
def test_a_witness_shows_the_chord_to_write_and_not_a_flag(fixes):
    def respell(question, cells):
        return cells | {"sounds": "Eb"} if fixes and cells.get("sounds") == "D#" else None

    # The reference has a skill without a model only if it is given one of its fixes.
    rows = Selection(SUITE.evidence(["capo-odd-spelling"]))
    items = status_of(
        check(Edited("capo-c-flat-declined", *fixes, edit=respell), chosen=rows), 787
    ).items
    [witness] = [item.witness for item in items if item.defect.id == "capo-odd-spelling"]
    assert (witness.cell, witness.was, witness.should_be) == ("sounds", "D#", "Eb")
    assert witness.got == ("Eb" if fixes else "D#")


@pytest.mark.parametrize(
    ("build", "closable"),
    [
        (Toy(CARRIES), True),
        (Toy(), False),
        (Toy([*range(5, 13), 51, 61]), False),
        (Toy(CARRIES, {15: {"sum": "0"}}), False),
        (Toy(CARRIES, {2: {"twice": 5}}), False),
        (Toy(CARRIES, hides=["twice"]), False),
    ],
    ids=["fixed", "not", "not beyond check", "a fault there", "a broken control", "hidden"],
)
def test_tickets_asks_every_space_before_it_lets_one_be_closed(toy, build, closable):
    run = toy("tickets", build, "--comment", "1")
    assert (run.status, "### #1 can be closed" in run.out) == (0, closable)
    assert [ticket["can_be_closed"] for ticket in run.report["tickets"]] == [closable]


def test_vouching_closes_a_ticket_whose_witness_cannot_be_read(toy):
    def closable():
        return toy("tickets", build, *BASELINE).report["tickets"][0]["can_be_closed"]

    build = Toy(CARRIES, {5: {"twice": UNREAD}, 15: {"twice": UNREAD}})
    assert "add --vouch" in toy("accept", build, *BASELINE).words
    assert not closable()
    assert toy("accept", build, *BASELINE, "--vouch", "no-carry", "--reason", "read").status == 0
    assert closable()


def thinned(space):
    """Some 150 of its questions, so that a property can be tried many times."""
    step = len(space.questions) // 150 + 1
    return replace(space, make=lambda: space.questions[::step], grid=None)


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Thin spaces, and no totals over the whole ones."""
    specs = shutil.copytree(ROOT / "specs", tmp_path_factory.mktemp("small") / "specs")
    counted = specs / "defects/chromatic-both-ways.yaml"
    counted.write_bytes(re.sub(rb"  witness_rows: .*\n", b"", counted.read_bytes()))
    pack = SUITE.packs.pack_of("delta")
    others = [other for other in SUITE.packs if other is not pack]
    thin = replace(pack, spaces=list(map(thinned, pack.spaces)))
    return replace(SUITE, packs=Packs([thin, *others]), spec_paths=[specs])


@pytest.fixture
def small_spaces(small):
    spaces = [space for space in small.packs.pack_of("delta").spaces if space.in_check]
    return Selection(quick_rows(small), (), spaces, examples=True, is_whole=True)


def fixes_of(number):
    return {defect.id for defect in SUITE.defects.values() if number in defect.tickets}


def wrong_value(name, value, chance):
    """Wrong whichever way it is read: no other wording, and no other right answer."""
    if name == "outcome":
        return "declined" if value == "answered" else None
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + chance.choice([1, 2, 7])
    if name in ("l2", "cost"):
        return f"{float(value) + 1:.2f}"
    if name == "no_path_reason":
        return "too-far"
    if isinstance(value, list):
        spare = {"names": "12-1", "chords": "Bsus2", "costs": "9.90", "misstatements": "x"}
        other = spare.get(
            name,
            [9] * 6
            if name == "vectors"
            else 9
            if name in ("delta", "distances")
            else [0, 1, 2, 3, 4, 5, 6, 7],
        )
        return [*value[:-1], other]
    return 9 if name.endswith(("_said", "_steps", "_distance")) else "+9 ic1 (semitone)"


@pytest.mark.slow
@pytest.mark.parametrize("number", [776, 798, 802])
def test_no_wrong_answer_in_any_cell_of_a_modelled_skill_leaves_a_ticket_closable(
    small, small_spaces, number
):
    def closable(edit=None):
        result = run_tickets(
            Edited(*fixes_of(number), edit=edit), small_spaces, Gate(small), str(number)
        )
        return status_of(result, number).can_be_closed

    assert closable()
    chance, right = random.Random(number), Edited(*fixes_of(number))
    skills = {s for defect in SUITE.defects.values() for s in defect.tickets.get(number, ())}
    for skill in sorted(skills & SKILLS.keys()):
        questions = [q for s in small.packs.spaces if s.skill == skill for q in s.questions]
        answers = zip(questions, right.ask(questions), strict=True)
        answered = [
            (q, a.cells) for q, a in answers if a.cells.get("outcome") in (None, "answered")
        ]
        for name in SKILLS[skill].cells:
            target, cells = chance.choice(answered)
            wrong = cells | {name: wrong_value(name, cells[name], chance)}
            assert wrong != cells
            assert not closable(lambda q, _, t=target, w=wrong: w if q == t else None), (
                target,
                name,
            )


def in_their_own_words(question, cells):
    return cells | {"no_path_reason": "unrecognised"} if cells.get("no_path_reason") else None


def unreadable_reason(question, cells):
    return cells | {"no_path_reason": UNREAD} if cells.get("no_path_reason") else None


@pytest.mark.slow
@pytest.mark.parametrize("edit", [in_their_own_words, unreadable_reason])
def test_a_fix_that_cannot_be_proved_closes_on_the_maintainers_word(
    small, small_spaces, accepted, edit
):
    def ticket(gate, implementation=None):
        return status_of(run_tickets(implementation or ga, small_spaces, gate, "802"), 802)

    ga, defects = Edited(*fixes_of(802), edit=edit), ["size-locked-path", "isolated-chords"]
    result = check(ga, Gate(small, allow_fixed=True), small_spaces)
    assert {finding.verdict for finding in result.findings if finding.blocks} == {"review"}
    gate = accepted(ga, gate=Gate(small), chosen=small_spaces)
    assert check(ga, gate, small_spaces).exit_status == 0
    assert "--vouch size-locked-path" in " ".join(ticket(gate).obstacles)
    gate = accepted(ga, "I read the new text", gate, small_spaces, vouch=defects)
    assert ticket(gate).can_be_closed
    assert {i.defect.id: i.vouched for i in ticket(gate).items if i.vouched} == dict.fromkeys(
        defects, "I read the new text"
    )
    back = Edited(*fixes_of(802) - {"size-locked-path"})
    assert cells_with(check(back, gate, small_spaces), "regressed")
    assert not ticket(gate, back).can_be_closed


@pytest.mark.slow
def test_a_proved_fix_among_unreadable_answers_closes_on_their_word(small, small_spaces, accepted):
    def closable(gate):
        return status_of(run_tickets(ga, small_spaces, gate, "776"), 776).can_be_closed

    ga = Edited("zero-delta", edit=on("delta", arrow=lambda cells: UNREAD))
    gate = accepted(ga, gate=Gate(small), chosen=small_spaces)
    assert not closable(gate)
    assert closable(accepted(ga, "I read them", gate, small_spaces, vouch=["zero-delta"]))


def test_nobody_can_vouch_for_a_defect_that_still_shows(accepted):
    with pytest.raises(UserError, match="cannot vouch for no-carry: it still shows in double"):
        accepted(Toy(), "trust me", vouch=["no-carry"])


def test_a_fix_is_proved_by_the_public_answer_alone():
    hidden = {f"{skill}{part}: notes" for skill in SKILLS for part in ("", ".token")}
    fixed = fixed_as_far_as_asked(check(Edited("capital-m-as-minor", hides=hidden)))
    assert fixed == {"capital-m-as-minor"}
    assert check(Edited(hides=hidden)).state_of("capital-m-as-minor") == "present"


@pytest.mark.slow
def test_tickets_show_states_witnesses_and_other_callers(cli):
    run = cli("tickets", "recording", report=True)
    listed = run.report["tickets"]
    by_number = {ticket["number"]: ticket for ticket in listed}
    assert (run.status, by_number.keys() >= {776, 798, 802}) == (0, True)
    assert not any(ticket["can_be_closed"] for ticket in listed)
    defects = [defect for ticket in listed for defect in ticket["defects"]]
    witnesses = [defect["witness"] for defect in defects if defect["state"] != "unknown"]
    assert {defect["state"] for defect in by_number[770]["defects"]} == {"unknown"}
    assert all(w["was"] == w["got"] != w["should_be"] for w in witnesses)
    effects = by_number[776]["defects"][0]["side_effects"]
    assert {(effect["got"], effect["should_be"]) for effect in effects} == {(24, 0), (12, 0)}


@pytest.mark.slow
def test_a_closable_ticket_shows_old_and_new_and_still_warns_of_other_callers(cli):
    run = cli("tickets", "reference:fix=zero-delta", "--comment", "776", report=True)
    assert (run.status, "### #776 can be closed" in run.out, "#802" in run.out) == (0, True, False)
    [ticket] = run.report["tickets"]
    [defect] = ticket["defects"]
    assert (defect["witness"]["was"], defect["witness"]["got"]) == (1, 0)
    assert {(e["was"], e["got"]) for e in defect["side_effects"]} == {(24, 0), (12, 0)}
    assert run.out.index("other callers") < run.out.index("**zero-delta**")


OPEN_BUG = """\
cases:
  - skill: path
    prompt: shortest path from C to F#
    expect: {chords: [C, F#], outcome: answered}
    known: {ticket: 900, got: {chords: [C, F]}}
"""


def test_a_users_open_bug_is_known_then_fixed_and_cannot_come_back(cli, offer, write):
    def verdicts(name, *options):
        run = cli("check", name, "--specs", "bug.yaml", *options, report=True)
        return run.status, [(c["verdict"], c["defects"]) for c in run.report["cells"][:2]]

    write("bug.yaml", OPEN_BUG)
    offer(worse=Edited(edit=on("path", chords=lambda c: ["C", "G"])))
    fixed, baseline = "reference:fix=symbol-cut-short", ("--baseline", "b.yaml")
    assert verdicts("reference") == (0, [("known", ["#900"]), ("pass", [])])
    assert verdicts("worse") == (1, [("regressed", []), ("pass", [])])
    assert verdicts(fixed) == (1, [("fixed", ["#900"]), ("pass", [])])
    assert cli("accept", fixed, "--specs", "bug.yaml", *baseline).status == 0
    assert verdicts(fixed, *baseline)[0] == 0
    assert verdicts("reference", *baseline)[1][0] == ("regressed", ["#900"])
    for name, closable in (("reference", False), (fixed, True)):
        report = cli("tickets", name, "--specs", "bug.yaml", "--ticket", "900", report=True).report
        assert [(t["number"], t["can_be_closed"]) for t in report["tickets"]] == [(900, closable)]


def test_an_open_bug_must_differ_from_what_is_expected(cli, write):
    write("bug.yaml", OPEN_BUG.replace("[C, F]", "[C, F#]"))
    run = cli("check", "reference", "--specs", "bug.yaml")
    assert (run.status, "bug.yaml:5: 'got' must show how" in run.err) == (2, True)
