"""What holds for every pack with a theory. Its own cases are phrasings.yaml, in its folder."""

import pytest
import yaml

from common import ROOT, SUITE
from ga_conformance.engine.answers import readable
from ga_conformance.pack_api.questions import UNREAD, Question
from ga_conformance.pack_api.skill import Response
from ga_conformance.suite.retyping import retypings
from theory_packs import PACKS, checked, states

SECTIONS = {"right", "undecided", "judged", "read"}
each_pack = pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)


def phrasings(pack):
    folder = ROOT / "tools/ga_conformance/packs" / pack.name.replace("-", "_")
    return yaml.load((folder / "phrasings.yaml").read_bytes(), yaml.CSafeLoader)


CASES = {skill: cases for pack in PACKS for skill, cases in phrasings(pack).items()}


def each(section):
    cases = [(skill, case) for skill in CASES for case in CASES[skill][section]]
    ids = [f"{skill}: {case if type(case) is str else case['prompt']}" for skill, case in cases]
    return pytest.mark.parametrize(("skill", "case"), cases, ids=ids)


def theory(skill):
    return SUITE.packs.pack_of(skill).theory


def faults(question, cells):
    """Each cell that the engine finds wrong, with the defects that account for it."""
    oracle, cells = SUITE.oracles[question.skill], readable(cells)
    assessment = oracle.assess(question, cells, cells.keys(), ask=None)
    wrong = oracle.faults(question, cells, cells.keys(), assessment) or {}
    return {name: sorted(defects) for name, defects in wrong.items()}


@each_pack
def test_each_skill_has_cases_of_each_kind(pack):
    for skill in pack.skills:
        assert {section for section, cases in CASES[skill].items() if cases} == SECTIONS


@each("right")
def test_the_right_answer(skill, case):
    right = theory(skill).right(Question(skill, case["prompt"]))
    assert {name: right.cells[name] for name in case["cells"]} == case["cells"]
    for name, shape in SUITE.packs.skills[skill].cells.items():
        assert name not in right.cells or shape.fits(right.cells[name]), name


@pytest.mark.parametrize("skill", CASES)
@pytest.mark.slow
def test_another_way_of_typing_has_the_same_answer_or_none(skill):
    for prompt in (case["prompt"] for case in CASES[skill]["right"][:8]):
        ours = theory(skill).right(Question(skill, prompt)).cells
        decided = [q for new in retypings(prompt) if theory(skill).right(q := Question(skill, new))]
        assert decided
        for question in decided:
            assert faults(question, ours) == {}, question


@each("undecided")
def test_a_question_that_is_not_read_whole_has_no_right_answer(skill, case):
    assert theory(skill).right(Question(skill, case)) is None


@each("judged")
def test_a_wrong_cell_is_blamed_only_on_a_defect_with_that_symptom(skill, case):
    cells = {"outcome": "answered", **case["got"]}
    assert faults(Question(skill, case["prompt"]), cells) == case.get("wrong", {})


@each("read")
def test_a_text_is_read_only_where_it_is_certain(skill, case):
    evidence, confidence = tuple(case.get("evidence", ())), case.get("confidence", 1.0)
    response = Response(case["prompt"], case["text"], confidence, evidence=evidence)
    cells, expected = SUITE.packs.skills[skill].read(response), case.get("cells", {})
    assert expected or case["unread"]
    assert {name: cells.get(name, UNREAD) for name in expected} == expected
    assert not cells.keys() & {*case.get("unread", ())}


@pytest.mark.slow
@each_pack
def test_each_fault_in_a_space_at_the_pin_has_a_defect(pack):
    questions = [q for space in pack.spaces if space.in_check for q in space.questions]
    decided = [question for question in questions if pack.theory.right(question)]
    assert decided
    for question in decided:
        found = faults(question, SUITE.pin.cells_of(question))
        assert all(found.values()), (question, found)
        for defect in (SUITE.defects[name] for names in found.values() for name in names):
            assert question.skill in defect.skills


@pytest.mark.slow
@each_pack
def test_the_pin_shows_each_defect_and_the_right_answers_fix_it(cli, pack):
    defects = {name for name, d in SUITE.defects.items() if pack.skills.keys() & {*d.skills}}
    for name, verdict, state in (
        ("recording", "known", "present"),
        ("reference:fixed", "fixed", "fixed"),
    ):
        report = checked(cli, name, pack.name)
        assert {verdict for verdict, n in report["counts"].items() if n} == {"pass", verdict}
        assert states(report).keys() == defects
        for defect in defects:  # it may also be in other packs, which this run did not ask
            by_skill = report["defects"][defect]["skills"]
            assert {by_skill[skill] for skill in by_skill if skill in pack.skills} == {state}
