"""An answer whose whole text is the accepted one need not be read again."""

from dataclasses import replace

import pytest

from ga_conformance.pack_api.questions import Answer
from ga_conformance.support.text import digest_of
from toy import CARRIES, TOY, Toy, number_in, toy_pack, toy_suite

BASELINE = ("--baseline", "b.yaml")


class Sparing(Toy):
    """Spares itself the known answers, as the bridge does, and notes which."""

    def ask_knowing(self, questions, known):
        self.spared = getattr(self, "spared", set())
        for question, answer in zip(questions, self.ask(questions), strict=True):
            if known and answer.text and known.digest_of(question) == digest_of(answer.text):
                self.spared.add(number_in(question))
                stated = {name: answer.cells[name] for name in ("confidence", "can_handle")}
                answer = known.answer(question, stated)
            assert isinstance(answer, Answer)
            yield answer


@pytest.fixture
def checked(cli, offer):
    def check(accepted, now, suite=TOY):
        offer(accepted=accepted, now=now)
        assert cli("accept", "accepted", *BASELINE, suite=TOY).status == 0
        return cli("check", "now", *BASELINE, report=True, suite=suite)

    return check


def test_sparing_them_changes_no_verdict(checked):
    sparing = Sparing()
    spared, read = (checked(Toy(), toy).report for toy in (sparing, Toy()))
    assert (spared["exit_status"], spared["counts"]) == (0, read["counts"])
    assert {4, 9} <= sparing.spared
    assert sparing.spared.isdisjoint({0, 1, 61}), "refusals and listed questions are always read"


def test_an_answer_that_is_not_the_pins_is_read(checked):
    sparing = Sparing(CARRIES)
    assert checked(Toy(CARRIES), sparing).report["defects"]["no-carry"]["state"] == "fixed"
    assert (4 in sparing.spared, 9 in sparing.spared) == (True, False)


def test_what_is_not_in_the_text_is_still_seen(checked):
    sparing = Sparing(changes={4: {"confidence": 0.8}})
    red = [cell["column"] for cell in checked(Toy(), sparing).report["cells"] if cell["red"]]
    assert (red, 4 in sparing.spared) == (["confidence"], True)


def test_another_suite_version_reads_everything(checked):
    sparing, newer = Sparing(), toy_suite(version=TOY.version + 1)
    assert (checked(Toy(), sparing, newer).status, sparing.spared) == (0, set())


def test_a_skill_is_read_whole_once_a_cell_that_its_text_lacks_has_moved(checked):
    pack = toy_pack()
    private = replace(pack.skills["double"], private=frozenset({"sum"}))
    suite = toy_suite(replace(pack, skills={"double": private}))
    unmoved, moved = Sparing(), Sparing(changes={None: {"sum": "7"}})
    assert [checked(Toy(), toy, suite).status for toy in (unmoved, moved)] == [0, 1]
    assert (4 in unmoved.spared, moved.spared) == (True, set())
