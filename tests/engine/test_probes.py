"""Probes in `accept`, `check` and `diff`: what they make red, and what they must leave alone."""

import json
import shutil
import subprocess
from dataclasses import replace

import jsonschema
import pytest

from common import BASELINE, ROOT
from ga_conformance.baseline.read import read_baseline
from probed import Build, Code, ProbedToy
from toy import REFUSAL, TOY, Toy

CODE = Code()
EVERY_NUMBER = range(1, 1000)


def edited(old, new):
    assert old in CODE.pattern
    return CODE._replace(pattern=CODE.pattern.replace(old, new))


def tuner(code=CODE):
    return Build(TuneSkill=code)


def titles(run):
    return [item["title"] for item in run.report["items"]]


def probes_in(tmp_path, skill="TuneSkill"):
    return {q.prompt for q in read_baseline(TOY, tmp_path / "b.yaml").probes.get(skill, ())}


HARMFUL = {
    "a lost word": edited("retune|", ""),
    "a lost quality": edited("|maj|", "|"),
    "a lost sign": edited("[#b]", "b"),
    "a narrower class": edited("A-G", "B-G"),
    "a wider class": edited("A-G", "A-H"),
    "a lost word edge": edited(r"\b(?:tune", "(?:tune"),
    "an added link word": edited("to|in", "to|in|from"),
    "the last match": CODE._replace(match=-1),
    "a lost veto": CODE._replace(vetoes=()),
    "an added veto": CODE._replace(vetoes=("ocarina", "banjo")),
}


@pytest.mark.parametrize("code", HARMFUL.values(), ids=HARMFUL)
def test_an_edit_beside_the_examples_is_for_review(toy, code):
    assert toy("accept", tuner(), *BASELINE).status == 0
    run = toy("check", tuner(code), *BASELINE)
    assert (run.status, run.report["counts"]["regressed"]) == (1, 0)


def test_probes_that_moved_in_several_ways_are_one_item_with_the_plainest_in_front(toy):
    toy("accept", tuner(), *BASELINE)
    run = toy("check", tuner(edited("[#b]", "b")._replace(vetoes=())), *BASELINE)
    assert len(titles(run)) == 1
    assert "#" in run.words.partition(" asked ")[2].partition(" was ")[0]


def test_a_refactoring_is_green_and_the_next_accept_takes_its_probes(toy, tmp_path):
    toy("accept", tuner(), *BASELINE)
    before, same = probes_in(tmp_path), edited("tune|retune|go", "go|(?:re)?tune")
    run = toy("check", build := tuner(same), *BASELINE)
    assert (run.status, titles(run), build.looked_inside) == (0, [], [])
    assert [space["name"] for space in run.report["spaces"]] == ["probes"]
    toy("accept", tuner(same), *BASELINE)
    assert probes_in(tmp_path) != before


@pytest.mark.parametrize("how", [(), ("--last",)])
def test_an_accepted_edit_is_guarded_by_the_probes_of_its_own_code(toy, tmp_path, how):
    toy("accept", tuner(), *BASELINE)
    new = tuner(edited("retune|", "slacken|"))
    assert toy("check", new, *BASELINE).status == 1
    assert toy("accept", new.name, *BASELINE, *how).status == 0
    assert toy("check", new.name, *BASELINE).status == 0
    assert not any("retune" in prompt for prompt in probes_in(tmp_path))
    assert toy("check", tuner(edited("retune|", "")), *BASELINE).status == 1


def test_taking_one_skills_item_leaves_the_other_skill_red(toy):
    lost = HARMFUL["a lost word"]
    toy("accept", Build(ASkill=CODE, BSkill=CODE), *BASELINE)
    toy("check", both := Build(ASkill=lost, BSkill=lost), *BASELINE)
    assert toy("accept", "--last", "1").status == 0
    assert len(titles(toy("check", both.name, *BASELINE))) == 1


def test_a_narrowed_accept_keeps_the_probes_of_the_other_skills(toy, tmp_path):
    toy("accept", Build(ASkill=CODE, BSkill=CODE), *BASELINE)
    before, lost = probes_in(tmp_path, "BSkill"), HARMFUL["a lost word"]
    toy("accept", Build(ASkill=lost, BSkill=lost), *BASELINE, "--skill", "ASkill")
    assert probes_in(tmp_path, "ASkill") != probes_in(tmp_path, "BSkill") == before


def test_branches_that_change_the_patterns_of_two_skills_merge(toy, tmp_path):
    def git(*words):
        who = ["-c", "user.name=a", "-c", "user.email=a@example.org"]
        subprocess.run([shutil.which("git"), *who, *words], check=True, capture_output=True)

    def commit(**code):
        toy("accept", Build(**code), *BASELINE)
        git("add", "b.yaml", "b.answers")
        git("commit", "-m", "accept")

    one, other = HARMFUL["a lost word"], HARMFUL["a lost sign"]
    git("init", "-b", "main")
    commit(ASkill=CODE, BSkill=CODE)
    git("branch", "other")
    commit(ASkill=one, BSkill=CODE)
    git("switch", "other")
    commit(ASkill=CODE, BSkill=other)
    git("merge", "main", "-m", "merge")
    assert toy("check", Build(ASkill=one, BSkill=other), *BASELINE).status == 0


def test_lost_probes_are_an_error_until_the_next_accept(toy, tmp_path):
    toy("accept", tuner(), *BASELINE)
    next((tmp_path / "b.answers").glob("*.probes.*")).unlink()
    assert toy("check", tuner(), *BASELINE).status == 2
    assert toy("accept", tuner(), *BASELINE).status == 0
    assert toy("check", tuner(HARMFUL["a lost word"]), *BASELINE).status == 1


def test_a_crash_on_a_probe_is_an_error_only_if_it_had_an_answer(toy):
    crashing = CODE._replace(crashes_on="retune")
    assert toy("diff", tuner(crashing), tuner(crashing)).status == 0
    assert toy("diff", tuner(), tuner(crashing)).status == 2
    assert toy("accept", tuner(crashing), *BASELINE).status == 0
    assert toy("accept", tuner(), *BASELINE).status == 0
    assert toy("check", tuner(crashing), *BASELINE).status == 2


def test_a_probe_whose_text_varies_is_not_accepted(toy):
    class Counting(Code):
        turns = iter(range(10**6))

        def reply(self, prompt):
            answer = super().reply(prompt)
            return answer._replace(raw=f"No. {next(self.turns)}") if "retune" in prompt else answer

    run = toy("accept", tuner(Counting()), *BASELINE)
    assert (run.status, "varies from run to run" in run.words) == (1, True)


def test_a_rewording_is_one_item_and_a_slip_beside_it_is_another(toy):
    toy("accept", tuner(), *BASELINE)
    reworded = CODE._replace(says="You want {}.")
    run = toy("check", tuner(reworded), *BASELINE)
    assert (len(titles(run)), "asked Please tune to G was" in run.words) == (1, True)
    run = toy("check", tuner(reworded._replace(pattern=HARMFUL["a lost word"].pattern)), *BASELINE)
    assert len(titles(run)) == 2


@pytest.mark.parametrize("over", [(), ("--over", "probes")])
@pytest.mark.parametrize("step", [1, -1])
def test_a_diff_shows_a_word_that_only_one_side_has(toy, over, step):
    sides = [tuner(), tuner(edited("retune|", "retune|slacken|"))][::step]
    run = toy("diff", *sides, *over)
    assert (run.status, len(titles(run)), "slacken" in run.words) == (1, 1, True)
    assert toy("diff", sides[0].name, tuner(sides[0]._code["TuneSkill"]), *over).status == 0


def test_a_diff_is_green_once_the_baseline_has_accepted_the_new_code(toy):
    new = edited("retune|", "slacken|")
    toy("accept", tuner(), *BASELINE)
    assert toy("diff", tuner(), tuner(new), *BASELINE).status == 1
    toy("accept", tuner(new), *BASELINE)
    assert toy("diff", tuner(), tuner(new), *BASELINE).status == 0


def test_a_diff_over_probes_needs_code(toy):
    run = toy("diff", Toy(), Toy(), "--over", "probes")
    assert (run.status, "must be a build of GA" in run.words) == (2, True)
    assert toy("diff", ProbedToy(), Toy(changes={500: REFUSAL})).status == 0
    assert toy("diff", ProbedToy(), Toy(changes={500: REFUSAL}), "--over", "probes").status == 1


def test_a_probe_with_no_earlier_answer_is_never_red(toy):
    wrong = {500: {"twice": 7}}
    assert toy("check", ProbedToy(changes=wrong)).status == 0
    toy("accept", Toy(), *BASELINE)
    assert toy("check", ProbedToy(changes=wrong), *BASELINE).status == 0
    assert toy("accept", ProbedToy(changes=wrong), *BASELINE).status == 0
    assert toy("check", ProbedToy(changes=wrong), *BASELINE).status == 0


@pytest.mark.parametrize("change", [{"twice": 7}, REFUSAL])
def test_a_right_answer_that_is_lost_has_regressed_and_its_reason_is_kept(toy, tmp_path, change):
    toy("accept", ProbedToy(fixed=[500]), *BASELINE)
    run = toy("check", broken := ProbedToy(changes={500: change}), *BASELINE)
    assert [item["verdict"] for item in run.report["items"]] == ["regressed"]
    assert toy("accept", broken.name, *BASELINE).status == 1
    assert toy("accept", "--last", "--regressions", "--reason", "too large").status == 0
    assert toy("accept", broken.name, *BASELINE).status == 0
    assert 'reason: "too large"' in (tmp_path / "b.yaml").read_text()


def test_a_wrong_refusal_that_gives_way_to_a_wrong_answer_has_not_regressed(toy):
    def in_words_that_we_do_not_know(change):
        build = ProbedToy(changes={500: change})
        build.greeting = replace(build.greeting, meta={"read_from_text": True})
        return build

    toy("accept", in_words_that_we_do_not_know(REFUSAL), *BASELINE)
    run = toy("check", in_words_that_we_do_not_know({}), *BASELINE)
    assert [item["verdict"] for item in run.report["items"]] == ["review"]


@pytest.mark.parametrize("later", [{"changes": {500: {"twice": 8}}}, {"fixed": [500]}])
def test_a_wrong_answer_that_changes_is_for_review_as_a_probe_alone_proves_no_fix(toy, later):
    toy("accept", ProbedToy(), *BASELINE)
    run = toy("check", ProbedToy(**later), *BASELINE, "--allow-fixed")
    assert [item["verdict"] for item in run.report["items"]] == ["review"]


def test_gibberish_that_moves_with_a_fix_leaves_it_fixed_and_its_ticket_closable(toy):
    def fixed(**options):
        return ProbedToy(fixed=EVERY_NUMBER, gibberish={"twice": 4}, **options)

    toy("accept", ProbedToy(gibberish={"twice": 3}), *BASELINE)
    run = toy("check", fixed(), *BASELINE)
    assert [item["verdict"] for item in run.report["items"]] == ["fixed"]
    assert "nothing else moved" in run.words
    assert toy("check", fixed(), *BASELINE, "--allow-fixed").status == 0
    with_probes, without = toy("tickets", fixed(), *BASELINE), toy("tickets", fixed())
    assert with_probes.report["tickets"] == without.report["tickets"]
    toy("check", fixed(), *BASELINE)
    assert toy("accept", "--last", "1").status == 0
    assert toy("check", fixed(), *BASELINE).status == 0


def test_a_fix_does_not_hide_a_probe_that_is_now_refused(toy):
    toy("accept", ProbedToy(gibberish={"twice": 3}), *BASELINE)
    run = toy("check", ProbedToy(fixed=EVERY_NUMBER), *BASELINE, "--allow-fixed")
    assert (run.status, "asked twofold" in run.words) == (1, True)


def test_every_report_shows_an_item_of_probes(toy, tmp_path):
    toy("accept", tuner(), *BASELINE)
    files = {"--html": "r.html", "--markdown": "r.md", "--junit": "r.xml"}
    options = [word for pair in files.items() for word in pair]
    run = toy("check", tuner(HARMFUL["a lost word"]), *BASELINE, "--all", *options)
    jsonschema.validate(run.report, json.loads((ROOT / "specs/report.schema.json").read_bytes()))
    assert "retune" in run.words
    assert all("retune" in (tmp_path / name).read_text("utf-8") for name in files.values())


def test_a_recording_holds_no_probe(toy, offer, tmp_path):
    offer(plain=Toy(), probed=ProbedToy())
    counts = [toy("record", name, "-o", "r.xz").words.split()[1] for name in ("plain", "probed")]
    assert counts[0] == counts[1]
