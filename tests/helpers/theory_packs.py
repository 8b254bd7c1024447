"""What the tests of the packs with a theory share."""

from common import SUITE
from ga_conformance.contract.questions import Question
from ga_conformance.contract.skill import Response
from ga_conformance.packs import capo, chords, intervals, keys, set_relations

PACKS = [module.PACK for module in (capo, chords, intervals, keys, set_relations)]
_PACK_OF = {skill: pack for pack in PACKS for skill in pack.skills}


def right(skill, prompt):
    return _PACK_OF[skill].theory.right(Question(skill, prompt))


def wrong_cells(skill, prompt, got):
    ours, also_right, *_ = right(skill, prompt)
    differing = [cell for cell in got if cell in ours and got[cell] != ours[cell]]
    return [cell for cell in differing if not (cell in also_right and also_right[cell](ours, got))]


def blamed(skill, prompt, got, cell):
    return _PACK_OF[skill].theory.blame(Question(skill, prompt), got, cell)


def read(skill, prompt, text, **more):
    return _PACK_OF[skill].skills[skill].read(Response(prompt, text, 1.0, **more))


def music21_name(note):
    return note[0] + note[1:].replace("b", "-")


def checked(cli, implementation, pack):
    """The JSON report of a check of one pack."""
    return cli("check", implementation, "--skill", pack, report=True).report


def states(report):
    """The state of each defect that the run looked at."""
    found = {name: defect["state"] for name, defect in report["defects"].items()}
    return {name: state for name, state in found.items() if state != "unknown"}


def assert_recorded_and_fixable(cli, pack, defects):
    recorded, fixed = (checked(cli, name, pack) for name in ("recording", "reference:fixed"))
    assert {verdict for verdict, n in recorded["counts"].items() if n} == {"pass", "known"}
    assert {verdict for verdict, n in fixed["counts"].items() if n} == {"pass", "fixed"}
    assert list(states(fixed).values()) == ["fixed"] * defects


def assert_recorded_faults_are_blamed(pack):
    for question in (question for space in pack.spaces for question in space.questions):
        cells = SUITE.pin.cells_of(question)
        for cell in wrong_cells(question.skill, question.prompt, cells):
            assert pack.theory.blame(question, cells, cell), (question, cell)
