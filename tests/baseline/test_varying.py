"""Only what a fixed rule or a declared mask covers goes uncompared."""

import itertools
import time
import uuid

import pytest

from common import BASELINE
from keeping import Speaker, files_of
from toy import Toy, space, toy_pack, toy_suite

TOML = "ga-conformance.toml"
TIPS = r"masks = ['Tip: [^.]*\.', 'Bye!|See you soon!']"


def in_turn(*texts):
    return itertools.cycle(texts).__next__


def counter():
    return map(str, itertools.count(8)).__next__


def guid():
    return uuid.uuid4().urn


def speaker(part, prompt="double 7", after="Bye.", **words):
    return Speaker({prompt: lambda: f"Note: [{part()}] {after}", **words})


def tipster(fret):
    tip, ending = in_turn("rest", "go very slowly"), in_turn("Bye!", "See you soon!")
    return Speaker({"double 7": lambda: f"Tip: {tip()}. The capo goes on fret {fret}. {ending()}"})


@pytest.mark.parametrize(
    "part", [guid, lambda: time.strftime("%Y-%m-%d %H:%M:%S"), in_turn("took 9 ms", "took 1.2 s")]
)
def test_what_a_fixed_rule_covers_is_masked_and_named(toy, tmp_path, part):
    said = "not compared: part of 1 answer of double, such as 'double 7'"
    assert said in toy("accept", speaker(part), *BASELINE).words
    files, run = files_of(tmp_path), toy("check", speaker(part), *BASELINE)
    assert (run.status, said in run.words) == (0, True)
    assert toy("check", speaker(part, after="Ciao."), *BASELINE).status == 1
    assert toy("check", speaker(lambda: "unknown"), *BASELINE).status == 1
    assert (toy("accept", speaker(part), *BASELINE).status, files_of(tmp_path)) == (0, files)


@pytest.mark.parametrize(
    "versions", [("Hi", "Good morning"), ("C is major, A is minor", "A is minor, C is major")]
)
def test_accept_refuses_other_text_that_varies(toy, tmp_path, versions):
    run = toy("accept", speaker(in_turn(*versions)), *BASELINE)
    assert (run.status, files_of(tmp_path)) == (1, {})
    assert f"first Note: [{versions[0]}] Bye. second Note: [{versions[1]}] Bye." in run.words
    assert "masks = [" in run.words


def test_the_versions_of_a_long_line_are_shown_where_they_differ(toy):
    run = toy("accept", speaker(in_turn("la " * 200 + "do", "la " * 200 + "re")), *BASELINE)
    assert ("la do]" in run.words, "la re]" in run.words) == (True, True)


def test_declared_masks_leave_the_text_between_them_compared(toy, write):
    write(TOML, TIPS)
    assert toy("accept", tipster(3), *BASELINE).status == 0
    assert toy("check", tipster(3), *BASELINE).status == 0
    run = toy("check", tipster(9), *BASELINE)
    assert (run.status, len(run.report["edits"])) == (1, 1)
    assert toy("accept", "--last").status == 0
    assert toy("check", tipster(9), *BASELINE).status == 0


def test_a_mask_counts_once_it_is_declared_and_until_it_is_removed(toy, write):
    steady = Speaker({"double 7": "Tip: sing. The capo goes on fret 3. Bye!"})
    toy("accept", steady, *BASELINE)
    assert toy("check", tipster(3), *BASELINE).status == 1
    write(TOML, TIPS)
    assert [toy("check", tipster(fret), *BASELINE).status for fret in (3, 9)] == [0, 1]
    toy("accept", tipster(3), *BASELINE)
    write(TOML, "")
    assert toy("check", steady, *BASELINE).status == 1


def test_a_mask_that_would_hide_a_whole_answer_hides_nothing(toy, write):
    write(TOML, "masks = ['(?s).+']")
    run = toy("accept", tipster(3), *BASELINE)
    assert (run.status, "would hide this whole answer" in run.words) == (1, True)
    assert toy("accept", Speaker(), *BASELINE).status == 0
    assert toy("check", Speaker({"double 7": "New."}), *BASELINE).status == 1


@pytest.mark.parametrize(
    ("masks", "said"),
    [
        ("['(']", "the mask '(' is not a regular expression"),
        ("['.*']", "the mask '.*' matches an empty text"),
        ("[3]", "'masks' must be some text"),
    ],
)
def test_a_bad_mask_is_refused(cli, write, masks, said):
    write(TOML, f"masks = {masks}")
    run = cli("check", "reference")
    assert (run.status, f"{TOML}: {said}" in run.words) == (2, True)


def test_an_answer_that_starts_to_vary_is_red_and_cannot_be_accepted(toy, tmp_path):
    toy("accept", Speaker(), *BASELINE)
    files, ga = files_of(tmp_path), speaker(counter(), **{"double 3": "New."})
    run = toy("check", ga, *BASELINE)
    assert run.report["counts"]["review"] == 2
    assert "varies from run to run in at least 1 answer of double" in run.words
    assert (toy("accept", "--last").status, toy("accept", ga, *BASELINE).status) == (2, 1)
    assert files_of(tmp_path) == files


def test_a_counter_that_each_run_starts_again_is_found(toy):
    class Restarting(Speaker):
        def ask(self, questions):
            self.words["low"] = counter()
            return super().ask(questions)

    assert "1 answer of LowSkill" in toy("accept", Restarting(), *BASELINE).words


def test_in_a_large_space_few_are_asked_again_and_all_are_masked(toy):
    suite = toy_suite(toy_pack(space("many", range(1000, 2500))))
    ga = speaker(guid, "double 2498")
    assert "'double 2498'" in toy("accept", ga, *BASELINE, suite=suite).words
    assert len(ga.asked) < 1.4 * len(set(ga.asked))
    assert toy("check", ga, *BASELINE, suite=suite).status == 0


def test_diff_masks_alike(toy, write):
    run = toy("diff", speaker(guid), speaker(guid), "--text")
    assert (run.status, "part of 1 answer of double" in run.words) == (0, True)
    steady = Speaker({"double 7": "Tip: sing. The capo goes on fret 3. Bye!"})
    assert toy("diff", steady, tipster(3), "--text").status == 1
    write(TOML, TIPS)
    assert [toy("diff", steady, tipster(fret), "--text").status for fret in (3, 9)] == [0, 1]


def test_a_skill_that_format_2_left_out_as_varying_is_kept_by_the_next_accept(toy, write):
    write("b.yaml", "format: 2\nsuite_version: 2\nskills: {double: {text: varies}}\nend: baseline")
    run = toy("check", Toy(), *BASELINE)
    assert (run.status, "it varies between runs" in run.words) == (0, True)
    assert toy("accept", speaker(guid), *BASELINE).status == 0
    assert toy("check", speaker(guid, after="Ciao."), *BASELINE).status == 1
