"""A newer suite neither turns an unchanged build red, nor lets go of what a baseline guards."""

import shutil
from dataclasses import replace

import pytest

from common import BASELINE, SUITE, Edited, check, red
from ga_conformance.baseline.model import Baseline
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.suite import Suite
from keeping import Speaker
from toy import (
    CARRIES,
    CELLS,
    REFUSAL,
    SPECS,
    VARIED,
    ZERO,
    Toy,
    ToyPin,
    space,
    toy_pack,
    toy_suite,
)

WITHOUT_THE_PACK = Suite(Packs([]), [], ToyPin(hides=["double"]), is_varied=False)
WRONG = {"twice": 1}
INTENDED = ("--regressions", "--reason", "it is meant")
WITH_AND_WITHOUT_TEXT = pytest.mark.parametrize("says", ["Easy.", None], ids=["text", "no text"])


@pytest.fixture
def gained(toy):
    """The baseline knows the skill by its class alone. Then the suite gives it a pack."""
    assert toy("accept", Toy(hides=["double"]), *BASELINE, suite=WITHOUT_THE_PACK).status == 0
    return lambda *arguments: toy(*arguments, *BASELINE)


@pytest.mark.parametrize(
    "options",
    [(), ("--allow-fixed",), ("--skill", "double"), ("--skill", "DoubleSkill"), ("--skill", "toy")],
    ids=" ".join,
)
@pytest.mark.slow
def test_a_skill_that_gains_a_pack_keeps_its_accepted_text(gained, options):
    for guarded in (2, 13):  # its examples, and after the next accept all that `check` asks
        assert gained("check", Toy(), *options).status == 0
        run = gained("check", Toy(says="Hard."), *options)
        assert (run.status, run.report["counts"]["review"]) == (1, guarded)
        assert gained("accept", Toy()).status == 0


@pytest.mark.parametrize("options", [(), ("--allow-fixed",)], ids=" ".join)
@pytest.mark.parametrize("build", [Toy(changes={1: WRONG}), Toy(CARRIES)], ids=["fault", "fix"])
def test_a_cell_that_does_not_gate_yet_accounts_for_no_word(gained, build, options):
    run = gained("check", build, *options)
    assert (run.status, red(run), len(run.report["edits"])) == (1, [], 1)


def test_an_accept_of_that_skill_alone_keeps_its_text_too(gained):
    assert gained("accept", Toy(), "--skill", "double").status == 0
    assert gained("check", Toy()).status == 0
    assert gained("check", Toy(says="Hard.")).status == 1


@pytest.mark.parametrize(
    ("number", "status"),
    [(30, 0), (15, 0), (3, 1), (51, 1), (61, 1)],
    ids=["nothing else", "no space of check", "an older space", "an older row", "an example"],
)
def test_a_new_space_gates_only_what_something_older_asks(toy, number, status):
    assert toy("accept", Toy(says=None), *BASELINE).status == 0
    newer = toy_suite(toy_pack(space("more", [3, 15, 30, 51, 61])))
    wrong = Toy(changes={number: {"sum": "0"}}, says=None)
    run = toy("check", wrong, *BASELINE, suite=newer)
    assert (run.status, run.report["counts"]["regressed"]) == (status, 1)
    assert toy("diff", Toy(), wrong, *BASELINE, suite=newer).status == status
    assert toy("check", wrong, suite=newer).status == 1
    assert toy("accept", Toy(says=None), *BASELINE, suite=newer).status == 0
    assert toy("check", wrong, *BASELINE, suite=newer).status == 1


def test_a_skill_that_gains_a_pack_must_still_answer_its_examples(toy):
    toy("accept", Toy(hides=["double"], says=None), *BASELINE, suite=WITHOUT_THE_PACK)
    assert toy("check", Toy(says=None), *BASELINE).status == 0
    assert toy("check", Toy(changes={1: REFUSAL}, says=None), *BASELINE).status == 1


#: Each is a line of the toy's specs, and what a later suite has in its place.
ADDITIONS = {
    "a witness": (
        "  witnesses:\n",
        "  witnesses:\n    - {id: new, skill: double, prompt: double 77, expect: {twice: 4}}\n",
    ),
    "a control": (
        "  controls:\n",
        "  controls:\n    - {id: new, skill: double, prompt: now double 4, expect: {twice: 8}}\n",
    ),
    "a value of an old row": ("expect: {twice: 4}", "expect: {twice: 4, sum: 2 + 2}"),
    "a template": (
        "tables:\n",
        "cases:\n  - {id: new, skill: double, template: '{do|just} double {3|77}'}\ntables:\n",
    ),
}


def with_addition(name, folder):
    old, new = ADDITIONS[name]
    file = shutil.copytree(SPECS, folder / "specs") / "no-carry.yaml"
    file.write_text(file.read_text().replace(old, new))
    return toy_suite(specs=[file.parent], is_varied=True)


@WITH_AND_WITHOUT_TEXT
@pytest.mark.parametrize("addition", ADDITIONS)
@pytest.mark.slow
def test_an_intended_change_stays_green_when_the_suite_asks_more(toy, tmp_path, addition, says):
    build, newer = Toy(changes={None: {"sum": "0"}}, says=says), with_addition(addition, tmp_path)
    assert toy("accept", build, *BASELINE, *INTENDED, suite=VARIED).status == 0
    run = toy("check", build, *BASELINE, "--all", suite=newer)
    assert (run.status, "new since the baseline" in run.words) == (0, True)
    assert toy("accept", build, *BASELINE, suite=newer).status == 1
    assert toy("accept", build, *BASELINE, *INTENDED, suite=newer).status == 0
    run = toy("check", build, *BASELINE, "--all", suite=newer)
    assert (run.status, "new since the baseline" in run.words) == (0, False)


@WITH_AND_WITHOUT_TEXT
@pytest.mark.parametrize("addition", ["a witness", "a template"])
def test_what_was_added_gates_from_the_next_accept(toy, tmp_path, addition, says):
    sound, wrong = Toy(says=says), Toy(changes={77: WRONG}, says=says)
    newer = with_addition(addition, tmp_path)
    toy("accept", sound, *BASELINE, suite=VARIED)
    assert toy("check", wrong, *BASELINE, suite=newer).status == 0
    assert toy("check", Toy(changes={3: WRONG}, says=says), *BASELINE, suite=newer).status == 1
    assert toy("accept", sound, *BASELINE, suite=newer).status == 0
    run = toy("check", wrong, *BASELINE, suite=newer)
    assert (run.status, len(red(run)) > 1) == (1, True), "its variations gate too"


def test_a_fix_that_a_new_witness_disproves_is_green_but_is_not_dropped_in_silence(toy, tmp_path):
    build, newer = Toy(set(CARRIES) - {77}), with_addition("a witness", tmp_path)
    toy("accept", build, *BASELINE, suite=VARIED)
    assert toy("check", build, *BASELINE, suite=newer).status == 0
    assert toy("check", Toy(), *BASELINE, suite=newer).status == 1
    (tmp_path / "mine.txt").write_text("double: double 3\n")
    for narrowed in ((), ("--prompts", "mine.txt")):
        assert toy("accept", build, *BASELINE, *narrowed, suite=newer).status == 1


def test_accepting_an_item_takes_nothing_that_is_new(toy, tmp_path):
    newer = with_addition("a witness", tmp_path)
    toy("accept", Toy(), *BASELINE, suite=VARIED)
    build = Toy(changes={77: WRONG, 3: {"remark": "odd"}})
    assert toy("check", build, *BASELINE, suite=newer).status == 1
    assert toy("accept", "--last", suite=newer).status == 0
    run = toy("check", build, *BASELINE, "--all", suite=newer)
    assert (run.status, "new since the baseline, regressed" in run.words) == (0, True)


def test_a_new_cell_gates_from_the_next_accept(toy):
    pack = toy_pack()
    skill = replace(pack.skills["double"], cells={c: CELLS[c] for c in CELLS if c != "sum"})
    older, wrong = toy_suite(replace(pack, skills={"double": skill})), {3: {"sum": "0"}}
    assert toy("accept", Toy(hides=["sum"]), *BASELINE, suite=older).status == 0
    assert toy("check", Toy(changes=wrong), *BASELINE).status == 0
    assert toy("check", Toy(changes={3: WRONG}), *BASELINE).status == 1
    assert toy("accept", Toy(), *BASELINE).status == 0
    assert toy("check", Toy(changes=wrong), *BASELINE).status == 1


def test_the_fix_of_a_new_defect_gates_from_the_next_accept(toy, tmp_path):
    """Before the suite knew of zero-declined, it could only have that answer reviewed."""
    usual = toy_pack().theory
    theory = replace(usual, blame=lambda *given: usual.blame(*given) - {"zero-declined"})
    older = toy_suite(toy_pack(theory=theory), [SPECS / "no-carry.yaml"])
    assert toy("accept", Toy(ZERO), *BASELINE, suite=older).status == 0
    assert toy("check", Toy(ZERO), *BASELINE).status == 0
    assert toy("check", Toy([*ZERO, *CARRIES]), *BASELINE).status == 1
    assert toy("accept", Toy(ZERO), *BASELINE).status == 0
    assert toy("check", Toy(), *BASELINE).report["counts"]["regressed"]


OWN = {
    "--specs": (
        "mine.yaml",
        "cases:\n- {skill: double, prompt: double 22, expect: {sum: 22 + 22}}",
    ),
    "--prompts": ("mine.txt", "double: double 22\n"),
}


@pytest.mark.parametrize("option", OWN)
@pytest.mark.parametrize("beside", [(), ("--bundled",)], ids=["alone", "beside ours"])
def test_what_the_user_asks_is_never_new(toy, write, option, beside):
    toy("accept", Toy(), *BASELINE)
    options = (*BASELINE, option, write(*OWN[option]), *beside)
    assert toy("check", Toy(), *options).status == 0
    assert toy("check", Toy(changes={22: WRONG}), *options).status == 1
    assert toy("diff", Toy(), Toy(changes={22: {"sum": "0"}}), *options[:4]).status == 1


def test_since_does_not_turn_off_a_users_own_rows(cli, write):
    write("b.yaml", "format: 1\nsuite_version: 1\nend: baseline\n")
    write("mine.yaml", "since: 9\ncases:\n- {skill: delta, prompt: C to G7, expect: {l1: 4}}\n")
    for baseline in ((), ("--baseline", "b.yaml")):
        assert cli("check", "reference", "--specs", "mine.yaml", *baseline).status == 1


@pytest.mark.parametrize("fault", [WRONG, REFUSAL], ids=["wrong", "refused"])
def test_a_skills_new_example_is_not_new_to_the_gate(toy, fault):
    toy("accept", Toy(), *BASELINE, suite=VARIED)
    build = Toy(changes={22: fault}, examples=(1, 61, 22))
    run = toy("check", build, *BASELINE, "--fail-on", "regressed", suite=VARIED)
    assert (run.status, ("regressed", "double 22") in red(run)) == (1, True)


NARROWED = [("--skill", "HighSkill"), ("--specs", "mine.yaml"), ("--prompts", "mine.txt")]


@pytest.mark.parametrize("narrowed", NARROWED, ids=" ".join)
@pytest.mark.parametrize("is_first", [True, False], ids=["first", "after a whole one"])
def test_a_narrowed_accept_lets_go_of_nothing(toy, write, narrowed, is_first):
    for own in OWN.values():
        write(*own)
    if not is_first:
        toy("accept", Speaker(says=None), *BASELINE)
    assert toy("accept", Speaker(says=None), *BASELINE, *narrowed).status == 0
    run = toy("check", Speaker(changes={3: {"sum": "0"}}, says=None), *BASELINE)
    assert ("regressed", "double 3") in red(run)


@pytest.mark.parametrize("narrowed", [(), ("--skill", "double", "--skill", "LowSkill")], ids=len)
def test_accepting_one_item_does_not_make_the_others_new(toy, write, narrowed):
    """The baseline has no record yet of what it asked, as only a list was ever accepted."""
    options = (*BASELINE, "--bundled", "--prompts", write("mine.txt", "LowSkill: low\n"))
    toy("accept", Speaker(), *BASELINE, "--prompts", "mine.txt")
    build = Speaker({"low": "Down."}, changes={3: WRONG})
    run = toy("check", build, *options, *narrowed)
    assert [item["verdict"] for item in run.report["items"]] == ["regressed", "review"]
    assert toy("accept", "--last", 2).status == 0
    assert ("regressed", "double 3") in red(toy("check", build, *options))


@pytest.mark.parametrize("damage", ["deleted", "emptied", "conflicted", "of another suite"])
def test_a_damaged_record_of_what_was_asked_is_never_green(toy, tmp_path, damage):
    file, wrong = tmp_path / "b.answers/double.asked.answers.xz", Toy((), {3: WRONG}, says=None)
    toy("accept", Toy(says=None), *BASELINE, suite=toy_suite(toy_pack(space("more", [30]))))
    other = file.read_bytes()
    toy("accept", Toy(says=None), *BASELINE)
    data = {"emptied": b"", "conflicted": b"<<<<<<< a\n" + other, "of another suite": other}
    file.unlink()
    if damage in data:
        file.write_bytes(data[damage])
    assert toy("check", wrong, *BASELINE).status == 2
    assert toy("accept", wrong, *BASELINE).status != 0
    assert toy("accept", Toy(says=None), *BASELINE).status == 0
    assert toy("check", wrong, *BASELINE).status == 1


def miscounting(prompt):
    asked = Question("delta", prompt)
    return Edited(edit=lambda question, cells: cells | {"l1": 99} if question == asked else None)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_old_baseline_guards_the_lessons(version):
    chosen = select(SUITE, only=["lesson-23/deltas/Cmaj7-G7"])
    [question] = {q for read in SUITE.reads_of(chosen.rows[0]) for q in read.questions}
    gate = Gate(SUITE, Baseline(version))
    assert check(Edited(), gate, chosen).exit_status == 0
    assert check(miscounting(question.prompt), gate, chosen).exit_status == 1


@pytest.mark.parametrize(("version", "status"), [(1, 0), (2, 1), (3, 1)])
def test_an_old_baseline_guards_a_space_if_its_version_asked_it(version, status):
    prompt = "harmonic distance from D9 to E9"
    one = replace(space("one", []), skill="delta", make=lambda: [Question("delta", prompt)])
    gate, chosen = Gate(SUITE, Baseline(version)), Selection([], spaces=[one], every_cell=True)
    assert check(miscounting(prompt), gate, chosen).exit_status == status
