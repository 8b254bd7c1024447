"""Every cell and the text of every answer, of every skill."""

import itertools
import json
import lzma
import shutil
import subprocess
from dataclasses import replace

import pytest

from common import ROOT, SUITE, Edited, cells_with, check
from edits import on
from ga_conformance.contract.questions import UNREAD, Answer, Greeting, Question
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.suite.selection import select

BASELINE = ("--baseline", "b.yaml")


def prose(old="", new=""):
    """Text for the delta skill, with one phrase of it replaced."""

    def text(question, cells):
        if question.skill != "delta" or "l1" not in cells:
            return None
        first, second = cells["chords"]
        facts = f"L1 is {cells['l1']}, which costs {cells['cost']}. {cells['interpretation']}."
        return f"From {first} to {second}:\n{facts}\nA rough measure.".replace(old, new)

    return text


def test_a_fault_in_one_cell_of_one_pair_is_found_without_a_baseline():
    def edit(question, cells):
        is_target = question.prompt == "harmonic distance from G#m6 to A#sus2"
        return cells | {"notes": cells["notes"][::-1]} if is_target else None

    [wrong] = cells_with(
        check(Edited(edit=edit), chosen=select(SUITE, skills=["delta"])), "regressed"
    )
    assert wrong.id == "delta: harmonic distance from G#m6 to A#sus2:notes"


def test_beside_a_users_rows_only_a_proved_fault_counts(cli, offer, write):
    write("s.yaml", "cases:\n- {skill: delta, prompt: C to G, expect: {outcome: answered}}\n")
    offer(wrong=Edited(edit=on("delta", l1=lambda cells: 9)))
    assert cli("check", "reference:fixed", "--specs", "s.yaml").status == 0
    assert cli("check", "wrong", "--specs", "s.yaml").status == 1


def test_one_reworded_sentence_is_one_item_and_an_odd_one_stands_out(accepted):
    def reworded(question, cells):
        is_odd = question.prompt == "harmonic distance from D9 to E7"
        return prose("rough", "wild" if is_odd else "coarse")(question, cells)

    chosen = select(SUITE, skills=["delta"])
    gate = accepted(Edited(text=prose()), chosen=chosen)
    assert check(Edited(text=prose()), gate, chosen).exit_status == 0
    result = check(Edited(text=reworded), Gate(SUITE, gate.baseline, allow_fixed=True), chosen)
    odd, usual = result.edits
    assert (result.exit_status, len(odd.changes), odd.stands_out) == (1, 1, True)
    assert result.counts["review"] - 1 == len(usual.changes) > 36_864


def test_a_fix_accounts_for_its_own_words_and_no_others(accepted):
    gate = Gate(SUITE, accepted(Edited(text=prose())).baseline, allow_fixed=True)
    assert check(Edited("zero-delta", text=prose()), gate).exit_status == 0
    sly = prose("No change.", "No change. They are the very same chord.")
    [edit] = check(Edited("zero-delta", text=sly), gate).edits
    assert "very same chord" in "".join(p.text for p in edit.pieces if p.kind == "added")


def test_text_that_cannot_be_read_is_reviewed_and_then_guarded(accepted):
    def unreadable(*fixes, **phrase):
        ga = Edited(*fixes, text=prose(**phrase))
        usual = ga.ask
        own = [name for name in SKILLS["delta"].cells if name in ("l1", "l2", "cost")]
        ga.ask = lambda questions: (
            a._replace(cells=a.cells | dict.fromkeys(own, UNREAD)) if "cost" in a.cells else a
            for a in usual(questions)
        )
        return ga

    result = check(unreadable())
    assert {finding.verdict for finding in result.findings if finding.red} == {"review"}
    gate = accepted(unreadable())
    assert check(unreadable(), gate).exit_status == 0
    changed = check(unreadable(old="costs 0.60", new="costs 0.70"), gate)
    assert (changed.exit_status, len(changed.edits)) == (1, 1)


def test_text_that_is_no_longer_given_is_red_until_accepted(accepted):
    gate = accepted(Edited(text=prose()))
    assert [f.topic for f in check(Edited(), gate).findings if f.red] == ["delta: text"]
    gate = accepted(Edited(), gate=gate)
    assert check(Edited(), gate).exit_status == 0
    assert check(Edited(text=prose("rough", "fine")), gate).edits


class Classes(Implementation):
    """Two of GA's classes as recorded at the pin, with a text of ours."""

    def __init__(
        self, flips=(), examples=list, text="Try {}.", names=("ModesSkill", "VoiceLeadingSkill")
    ):
        shipped = SUITE.pin.greeting.skills
        skills = {skill: cells for skill, cells in shipped.items() if skill.split(".")[0] in names}
        super().__init__("classes", Greeting("classes", skills))
        self._flips, self._examples, self._text = flips, examples, text
        self._turns = itertools.count()

    def ask(self, questions):
        for question in questions:
            usual = {"outcome": "answered", "confidence": 1.0, "can_handle": True}
            cells = SUITE.pin.cells_of(question) or usual
            if question.prompt is None:
                yield Answer({"prompts": self._examples(cells["prompts"])})
                continue
            if question.prompt in self._flips:
                flipped = "declined" if cells["outcome"] == "answered" else "answered"
                cells = {**cells, "outcome": flipped}
            text = self._text.format(question.prompt, next(self._turns))
            yield Answer(cells, text, evidence=("a table",), data={"length": len(text)})


REFUSED = "voice leading C major to G major"
ANSWERED = SUITE.pin.cells_of(Question("ModesSkill.examples"))["prompts"][0]


def red(run):
    return [(cell["verdict"], cell["asked"]) for cell in run.report["cells"] if cell["red"]]


def test_skills_lists_each_skill_its_depth_and_its_refusals(cli):
    run = cli("skills", "recording")
    assert (run.status, run.out.splitlines()[0][:32]) == (0, "43 of 321 example prompts refuse")
    assert "CapoSkill (capo) theory refuses 1 of 10" in run.words
    assert f"VoiceLeadingSkill text refuses 1 of 10 known {REFUSED}" in run.words


def test_a_newly_answered_example_is_review_and_a_newly_refused_one_regressed(cli, offer):
    offer(same=Classes(), better=Classes([REFUSED]), worse=Classes([ANSWERED]))
    assert cli("skills", "same", report=True).report["counts"]["known"] == 1
    assert red(cli("skills", "better", report=True)) == [("review", REFUSED)]
    assert red(cli("skills", "worse", report=True)) == [("regressed", ANSWERED)]
    own = ("--skill", "VoiceLeadingSkill", *BASELINE)
    assert cli("accept", "better", *own).status == 0
    assert cli("check", "better", *own).status == 0
    assert red(cli("check", "same", *own, report=True)) == [("regressed", REFUSED)]


def test_a_new_example_is_guarded_once_accepted_and_a_dropped_one_is_found(cli, offer):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(
        same=Classes(),
        more=Classes(examples=lambda prompts: [*prompts, "new"]),
        lost=Classes(["new"], examples=lambda prompts: [*prompts, "new"]),
    )
    assert cli("accept", "more", *own).status == 0
    assert red(cli("check", "lost", *own, report=True)) == [("regressed", "new")]
    run = cli("check", "same", *own, report=True)
    assert "1 answer of ModesSkill that nothing asks any more, such as 'new'" in run.words
    assert cli("accept", "same", *own).status == cli("check", "same", *own).status == 0


def test_a_skill_that_the_baseline_has_seen_may_not_go_unnoticed(cli, offer):
    own = ("--skill", "ModesSkill", "--skill", "VoiceLeadingSkill")
    offer(both=Classes(), one=Classes(names=["ModesSkill"]), other=Classes(text="{}?"))
    assert cli("accept", "both", *own, *BASELINE).status == 0
    alone = cli("check", "one", *own)
    assert (alone.status, "Not run: VoiceLeadingSkill" in alone.words) == (0, True)
    assert cli("check", "one", *own, *BASELINE).status == 1
    assert cli("accept", "one", *own, *BASELINE).status == 0
    assert cli("check", "one", *own, *BASELINE).status == 0
    assert cli("check", "other", *own, *BASELINE, report=True).report["counts"]["review"] == 47


def test_text_that_varies_is_named_and_not_compared(cli, offer, write):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(steady=Classes(), varying=Classes(text="{} (request {})"))
    assert "its text varies between runs" in cli("skills", "varying").words
    assert cli("accept", "steady", *own).status == 0
    run = cli("check", "varying", *own, report=True)
    assert (run.report["edits"], red(run)) == ([], [("review", "")])
    assert "varies between two runs" in cli("accept", "varying", *own).words
    assert cli("check", "varying", *own).status == 0
    write("p.txt", "ModesSkill: anything\n")
    assert cli("diff", "steady", "varying", "--prompts", "p.txt", "--text").status == 0


def test_contains_and_lacks_hold_for_any_skill_with_text(cli, offer, write):
    def verdicts(name, expect):
        write("s.yaml", f"cases:\n- {{skill: ModesSkill, prompt: dorian, expect: {expect}}}\n")
        run = cli("check", name, "--specs", "s.yaml", report=True)
        return [cell["verdict"] for cell in run.report["cells"]]

    offer(ga=Classes())
    assert verdicts("ga", "{contains: [Try, dorian], lacks: sorry}") == ["pass", "pass"]
    assert verdicts("ga", "{contains: [Try, lydian], lacks: dorian}") == ["regressed"] * 2
    assert verdicts("reference", "{contains: Try}") == ["skipped"]


def test_diff_reports_texts_and_is_red_on_them_when_asked(cli, offer, write, tmp_path):
    offer(a=Classes(), b=Classes(text="Do try {}."))
    write("p.txt", "dorian\nlydian\n")
    asked = ("--prompts", "p.txt", "--skill", "ModesSkill")
    quiet = cli("diff", "a", "b", *asked, report=True)
    assert (quiet.status, bool(quiet.report["edits"])) == (0, True)
    assert cli("diff", "a", "b", *asked, "--text", report=True).report["counts"]["review"] == 2
    for flag, status in (((), 0), (("--text",), 1)):
        assert cli("record", "a", "-o", "a.xz", *asked, *flag).status == 0
        assert (b"Try" in lzma.decompress((tmp_path / "a.xz").read_bytes())) == bool(flag)
        assert cli("diff", "recording:a.xz", "b", *asked, "--text").status == status


def test_ask_shows_evidence_and_data(cli, offer):
    offer(ga=Classes())
    words = cli("ask", "ga", "ModesSkill", "dorian").words
    assert 'Raw answer Try dorian. Evidence a table Data {"length": 11}' in words


def test_the_shipped_recording_holds_no_text_and_is_small():
    files = sorted((ROOT / "golden/recordings").iterdir())
    assert sum(file.stat().st_size for file in files) < 2_000_000
    for file in files:
        lines = lzma.decompress(file.read_bytes()).splitlines()[1:-1:50]
        keys = {key for line in lines for key in json.loads(line)}
        assert keys <= {"skill", "prompt", "sets", "radius", "cells"}


def test_a_baseline_without_its_answers_is_refused_until_accepted_again(cli, offer, tmp_path):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(ga=Classes())
    assert cli("accept", "ga", *own).status == 0
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    shutil.rmtree(tmp_path / "b.answers")
    run = cli("check", "ga", *own)
    assert (run.status, "is missing, and b.yaml needs it" in run.words) == (2, True)
    assert cli("accept", "ga", *own).status == 0
    assert {file: file.read_bytes() for file in before} == before


@pytest.fixture
def merged(cli, tmp_path):
    """Accept a base, then one implementation on each of two branches. Whether they merge."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")

    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *identity, *words], capture_output=True).returncode

    def merge(base, ours, theirs, *options):
        git("init", "-b", "base")
        for branch, name in (("base", base), ("theirs", theirs), ("ours", ours)):
            if branch != "base":
                git("switch", "-c", branch, "base")
            assert cli("accept", name, *BASELINE, *options).status == 0
            assert git("add", "-A") == git("commit", "-m", branch) == 0
        return git("merge", "theirs") == 0

    return merge


def test_branches_that_each_accept_a_fix_merge(cli, merged):
    """These two defects are neighbours in the file."""
    fixes, own = ("isolated-chords", "quality-word-dropped"), ("--skill", "path")
    assert merged("reference", *(f"reference:fix={fix}" for fix in fixes), *own)
    assert cli("check", f"reference:fix={','.join(fixes)}", *BASELINE, *own).status == 0


class Reworded(Classes):
    def __init__(self, *skills, word="Play"):
        super().__init__()
        self._reworded, self._word = skills, word

    def ask(self, questions):
        for question, answer in zip(questions, super().ask(questions), strict=True):
            is_reworded = question.skill in self._reworded
            yield (
                answer._replace(raw=answer.raw.replace("Try", self._word))
                if is_reworded
                else answer
            )


BOTH = ("--skill", "ModesSkill", "--skill", "VoiceLeadingSkill")


def test_branches_that_reword_different_skills_merge(cli, offer, merged):
    offer(base=Classes(), a=Reworded(BOTH[1]), b=Reworded(BOTH[3]), both=Reworded(*BOTH))
    assert merged("base", "a", "b", *BOTH)
    assert cli("check", "both", *BASELINE, *BOTH).status == 0


def test_a_conflict_in_the_texts_is_named_and_accept_resolves_it(cli, offer, merged):
    offer(base=Classes(), a=Reworded(BOTH[1]), b=Reworded(BOTH[1], word="Use"))
    assert not merged("base", "a", "b", *BOTH)
    run = cli("check", "a", *BASELINE, *BOTH)
    assert (run.status, "merge conflict" in run.err) == (2, True)
    assert (
        cli("accept", "a", *BASELINE, *BOTH).status
        == cli("check", "a", *BASELINE, *BOTH).status
        == 0
    )


def test_accept_resolves_a_conflict_in_the_baseline_and_forgets_neither_side(cli, write):
    sides = "<<<<<<< HEAD\n  unnamed-sets: [path]\n||||||| base\n"
    sides += "=======\n  isolated-chords: [path]\n>>>>>>> theirs\n"
    write("b.yaml", f"format: 1\nsuite_version: 1\nfixed:\n{sides}end: baseline\n")
    own, both = ("--skill", "path", *BASELINE), "reference:fix=unnamed-sets,isolated-chords"
    assert "b.yaml:4: holds an unresolved merge conflict" in cli("check", both, *own).words
    assert cli("accept", "reference:fix=unnamed-sets", *own).status == 1
    assert cli("accept", both, *own).status == cli("check", both, *own).status == 0


def test_a_cold_ga_is_spared_the_spaces_of_searches_and_they_are_named(accepted):
    def ga(**meta):
        implementation = Edited(text=lambda question, cells: str(cells.get("path")))
        implementation.greeting = replace(implementation.greeting, meta=meta)
        return implementation

    chosen = select(SUITE, skills=["path"])
    result = check(ga(cold=True), accepted(ga(), chosen=chosen), chosen)
    assert (result.exit_status, result.spaces) == (0, [])
    assert "path-spellings" in " ".join(result.not_looked_at)
