"""Only the part of an answer that varies goes uncompared."""

import itertools
import time
import uuid
from datetime import date

import pytest

from common import BASELINE
from keeping import Speaker, files_of
from toy import Toy, space, toy_pack, toy_suite


def in_turn(*texts):
    return itertools.cycle(texts).__next__


def counter():
    return map(str, itertools.count(8)).__next__


def speaker(part, prompt="double 7", after="Bye.", **words):
    return Speaker({prompt: lambda: f"Note: [{part()}] {after}", **words})


@pytest.mark.parametrize(
    ("part", "kind"),
    [
        pytest.param(lambda: time.strftime("%H:%M:%S"), "time", marks=pytest.mark.slow),
        (lambda: date.today().strftime("%d %B %Y"), "time"),
        (lambda: uuid.uuid4().urn, "id"),
        (counter(), "number"),
        (in_turn("C, E, G", "C, G, E", "G, E, C"), "in any order"),
    ],
)
def test_the_part_that_varies_is_masked_and_named(toy, tmp_path, part, kind):
    said = f"varies between two runs ({kind}): part of 1 answer of double, such as 'double 7'"
    assert said in toy("accept", speaker(part), *BASELINE).words
    files, run = files_of(tmp_path), toy("check", speaker(part), *BASELINE)
    assert (run.status, said in run.words, "did not vary" in run.words) == (0, True, False)
    assert toy("check", speaker(part, after="Ciao."), *BASELINE).status == 1
    assert toy("check", speaker(lambda: "unknown"), *BASELINE).status == 1
    assert toy("check", speaker(part, **{"double 8": "New."}), *BASELINE).status == 1
    assert (toy("accept", speaker(part), *BASELINE).status, files_of(tmp_path)) == (0, files)


def test_a_mask_that_is_no_longer_needed_is_noticed_and_then_dropped(toy):
    toy("accept", speaker(counter()), *BASELINE)
    assert "did not vary" in toy("check", speaker(lambda: 5), *BASELINE).words
    assert "Masked" not in toy("accept", speaker(lambda: 5), *BASELINE).words
    assert toy("check", speaker(lambda: 6), *BASELINE).status == 1


def test_an_answer_that_starts_to_vary_is_red_and_hides_no_other_edit(toy):
    toy("accept", Speaker(), *BASELINE)
    ga = speaker(counter(), **{"double 3": "New."})
    assert toy("check", ga, *BASELINE).report["counts"]["review"] == 2
    assert toy("accept", ga, *BASELINE).status == toy("check", ga, *BASELINE).status == 0


def test_a_counter_that_each_run_starts_again_is_found(toy):
    class Restarting(Speaker):
        def ask(self, questions):
            self.words["low"] = counter()
            return super().ask(questions)

    assert "(number)" in toy("accept", Restarting(), *BASELINE).words


def test_in_a_large_space_few_are_asked_again_and_an_id_among_the_last_is_found(toy):
    suite = toy_suite(toy_pack(space("many", range(1000, 2500))))
    steady, odd = Speaker(), speaker(lambda: uuid.uuid4().urn, "double 2498")
    assert toy("accept", steady, "--baseline", "steady.yaml", suite=suite).status == 0
    assert len(steady.asked) < 1.4 * len(set(steady.asked))
    assert "'double 2498'" in toy("accept", odd, *BASELINE, suite=suite).words


def test_diff_masks_alike(toy):
    part = counter()
    run = toy("diff", speaker(part), speaker(part), "--text")
    assert (run.status, "(number)" in run.words) == (0, True)
    assert toy("diff", speaker(part), speaker(part, after="Ciao."), "--text").status == 1


def test_a_skill_that_format_2_left_out_as_varying_is_kept_by_the_next_accept(toy, write):
    write("b.yaml", "format: 2\nsuite_version: 2\nskills: {double: {text: varies}}\nend: baseline")
    run = toy("check", Toy(), *BASELINE)
    assert (run.status, "varies from run to run" in run.words) == (0, True)
    assert toy("accept", speaker(counter()), *BASELINE).status == 0
    assert toy("check", speaker(counter(), after="Ciao."), *BASELINE).status == 1
