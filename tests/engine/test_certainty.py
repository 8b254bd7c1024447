"""The answer is the unit of proof, and a reading is certain only in a known wording."""

import json
from dataclasses import replace

import pytest

from common import SUITE
from ga_conformance.pack_api.questions import UNREAD, Question
from ga_conformance.suite.wordings import scanner_mark, wording_of
from toy import CARRIES, REFUSAL, ZERO, Toy, toy_pack, toy_suite

BASELINE = ("--baseline", "b.yaml")


class Read(Toy):
    """Its cells come from its text, as the bridge's do, but for those that are `stated`."""

    def __init__(self, *arguments, stated=(), **options):
        super().__init__(*arguments, **options)
        self.greeting, self._stated = replace(self.greeting, meta={"read_from_text": True}), stated

    def ask(self, questions):
        for answer in super().ask(questions):
            refused = answer.cells.get("outcome") == "declined"
            yield answer._replace(stated=("outcome",) if refused else self._stated)


@pytest.fixture
def suite(cli, offer, tmp_path):
    pack = toy_pack()
    skills = {"double": replace(pack.skills["double"], point=frozenset({"twice"}))}
    made = toy_suite(replace(pack, skills=skills))
    offer(pin=Read())
    assert cli("record", "pin", "--wordings", "-o", "w.json", suite=made).status == 0
    return replace(made, wordings_paths=[tmp_path / "w.json"])


@pytest.fixture
def check(cli, offer, suite):
    def run(implementation, *options):
        offer(it=implementation)
        return cli("check", "it", *options, report=True, suite=suite)

    return run


def red(run):
    return {(cell["column"], cell["verdict"]) for cell in run.report["cells"] if cell["red"]}


def verdicts(run):
    return {verdict for _, verdict in red(run)}


@pytest.mark.parametrize("twice", [UNREAD, 7], ids=["unread", "wrong"])
def test_answering_at_last_is_no_fix_unless_the_point_is_read_and_right(check, twice):
    assert verdicts(check(Read(ZERO))) == {"fixed"}
    run = check(Toy(ZERO, {0: {"twice": twice}}))
    assert "fixed" not in verdicts(run)
    assert ("outcome", "review") in red(run)
    assert run.report["defects"]["zero-declined"]["state"] == "changed"


def test_an_implementation_that_does_not_show_the_point_fixes_nothing(check):
    assert "fixed" not in verdicts(check(Toy(ZERO, hides=["twice"])))


WRONG = {3: {"twice": 7}}


@pytest.mark.parametrize(
    ("implementation", "verdict"),
    [
        (Read(changes=WRONG), "regressed"),
        (Read(changes=WRONG, says="So there."), "review"),
        (Read(changes=WRONG, says="So there.", stated=("twice",)), "regressed"),
        (Toy(changes=WRONG, says="So there."), "regressed"),
        (Read(changes={3: REFUSAL}, says="So there."), "regressed"),
        (Read(CARRIES, says="So there."), "fixed"),
    ],
    ids=["known", "new", "Data", "a program's cells", "a refusal", "a fix"],
)
def test_a_value_is_wrong_for_certain_only_in_a_known_wording(check, implementation, verdict):
    assert verdicts(check(implementation)) == {verdict}


def test_what_reads_as_wrong_is_listed_before_other_reviews(check):
    vague = {n: {"remark": "odd"} for n in (1, 2, 4)}
    out = check(Read(changes=WRONG | vague, says="So there.")).out
    assert 0 < out.index("cannot read for certain") < out.index("other values for remark")


def test_a_users_own_case_is_no_surer_than_the_reading(check, write):
    write("s.yaml", "cases:\n- {skill: double, prompt: double 101, expect: {twice: 202}}\n")
    assert verdicts(check(Read(), "--specs", "s.yaml")) == {"regressed"}
    assert verdicts(check(Read(says="So there."), "--specs", "s.yaml")) == {"review"}


def test_an_accepted_wording_is_known_unless_it_was_misread(cli, offer, suite, check):
    offer(reworded=Read(says="So there."), misread=Read(changes={1: {"twice": 9}}, says="Done."))
    assert cli("accept", "reworded", *BASELINE, suite=suite).status == 0
    assert verdicts(check(Read(changes=WRONG, says="So there."), *BASELINE)) == {"regressed"}
    assert cli("accept", "misread", *BASELINE, suite=suite).status == 0
    again = Read(changes={1: {"twice": 9}} | WRONG, says="Done.")
    assert verdicts(check(again, *BASELINE)) == {"review"}


def test_a_skill_that_cannot_be_read_is_said_to_have_lost_its_checks(cli, offer, suite):
    offer(it=Read(changes={None: {"twice": UNREAD}}, says="So there."))
    remedy = "if its Data had Twice."
    for command in (["accept", "it"], ["check", "it"], ["skills", "it"], ["diff", "pin", "it"]):
        run = cli(*command, *BASELINE, suite=suite)
        assert "only their text is guarded" in run.words, command
        assert remedy in run.words
    assert cli("check", "it", *BASELINE, suite=suite).status == 0


def test_a_wording_is_the_same_whatever_its_notes_chords_and_numbers():
    def wording(prompt, text):
        return wording_of(Question("any", prompt), text)

    usual = wording("from C to G7", "C to G7 takes 2 steps: C, E and G")
    assert wording("from bbm7 to f#", "bbm7 to f# takes 11 steps: Bb, Db, F and Ab") == usual
    assert wording("from C to G7", "C to G7 takes 2 steps: C, E and G\n\nData: {}") == usual
    assert wording("from C to G7", "G7 from C takes 2 steps: C, E and G") != usual


def test_the_shipped_wordings_fit_the_scanner_and_cover_every_reader():
    """If the mark differs, record them again from the real GA: see docs/architecture.md."""
    for path in SUITE.wordings_paths:
        assert json.loads(path.read_bytes())["scanner"] == scanner_mark()
    read = {name for name, skill in SUITE.packs.skills.items() if skill.read}
    assert read == {name for name, wordings in SUITE.wordings.items() if wordings}
