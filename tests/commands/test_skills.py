"""Each skill's own example prompts, and skills that go missing."""

from common import BASELINE, red
from ga_conformance.pack_api.questions import Answer, Greeting
from toy import REFUSAL
from worded import ANSWERED, REFUSED, Classes


def test_skills_lists_each_skill_its_depth_and_its_refusals(cli):
    run = cli("skills", "recording")
    assert (run.status, run.out.splitlines()[0][:32]) == (0, "43 of 321 example prompts refuse")
    assert "CapoSkill (capo) theory refuses 1 of 10" in run.words
    assert f"VoiceLeadingSkill (voice-leading) theory refuses 1 of 10 known {REFUSED}" in run.words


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
    assert (run.status, "mode lists other examples" in run.out) == (1, True)
    assert ', "new"]' in run.words
    assert cli("accept", "same", *own).status == cli("check", "same", *own).status == 0


def test_a_skill_that_the_baseline_has_seen_may_not_go_unnoticed(cli, offer):
    own = ("--skill", "ModesSkill", "--skill", "VoiceLeadingSkill")
    offer(both=Classes(), one=Classes(names=["ModesSkill"]), other=Classes(text="{}?"))
    assert cli("accept", "both", *own, *BASELINE).status == 0
    alone = cli("check", "one", *own)
    assert (alone.status, "voice-leading (one does not have it)" in alone.words) == (0, True)
    assert cli("check", "one", *own, *BASELINE).status == 1
    assert cli("accept", "one", *own, *BASELINE, "--regressions", "--reason", "retired").status == 0
    assert cli("check", "one", *own, *BASELINE).status == 0
    report = cli("check", "other", *own, *BASELINE, report=True).report
    assert report["counts"]["review"] == sum(
        s["questions"] - 1 for s in report["skills"] if s["questions"]
    )


class WithAMetronome(Classes):
    """It has a new skill, which refuses one of its examples."""

    def __init__(self):
        super().__init__(names=["ModesSkill"])
        own = {"MetronomeSkill": tuple(REFUSAL), "MetronomeSkill.examples": ("prompts",)}
        self.greeting = Greeting("classes", {**self.greeting.skills, **own})

    def ask(self, questions):
        for question in questions:
            if question.skill == "MetronomeSkill.examples":
                yield Answer({"prompts": ["beat at 90 bpm", "how fast is andante"]})
            elif question.skill == "MetronomeSkill" and "bpm" not in question.prompt:
                yield Answer(REFUSAL, "Give me a tempo.")
            else:
                yield from super().ask([question])


def test_a_new_skill_is_one_item_that_says_which_of_its_examples_it_refuses(cli, offer):
    offer(before=Classes(names=["ModesSkill"]), after=WithAMetronome())
    assert cli("accept", "before", "--skill", "ModesSkill", *BASELINE).status == 0
    own = ("--skill", "MetronomeSkill", *BASELINE)
    run = cli("check", "after", *own)
    assert run.out.startswith("RED after: MetronomeSkill is new (")
    assert run.out.split("\n\n")[1].splitlines() == [
        "[1] review: MetronomeSkill is a new skill",
        "    It refuses 1 of its 2 examples.",
        "    refuses  how fast is andante",
        "    answers  beat at 90 bpm",
    ]
    assert cli("accept", "--last").status == cli("check", "after", *own).status == 0
