"""What the tests of the packs with a theory share."""

from common import SUITE
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import Response

PACKS = [pack for pack in SUITE.packs if pack.theory]
_PACK_OF = {skill: pack for pack in PACKS for skill in pack.skills}


def right(skill, prompt):
    return _PACK_OF[skill].theory.right(Question(skill, prompt))


def wrong_cells(skill, prompt, got):
    ours = right(skill, prompt)
    return [cell for cell in got if cell in ours.cells and not ours.accepts(got, cell)]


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


def fixed_as_far_as_asked(result):
    """The defects that a run of a few rows would call fixed, had it asked all that `check` asks."""
    return {
        name
        for name, by_skill in result.standings.items()
        if all(s.state == "fixed" or s.is_fixed_as_far_as_asked for s in by_skill.values())
    }
