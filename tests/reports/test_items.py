"""A red run's items: one for each idea, and what each says of it."""

import re
from dataclasses import replace

import pytest

from common import BASELINE
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.host import SHORTCUT_USED
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports.findings import look_alike
from results import as_json, edit, everywhere, finding, printed, result, text_finding
from toy import CARRIES, REFUSAL, ZERO, Toy, double


def titles(run):
    return [item["title"] for item in run.report["items"]]


@pytest.fixture
def check(toy):
    """Check a build against a baseline of the pin."""
    toy("accept", Toy(), *BASELINE)
    return lambda build, *options: toy("check", build, *BASELINE, *options)


def test_an_answer_is_in_one_item_however_many_of_its_parts_changed():
    texts = edit(answers=3, skill="capo")
    cells = [
        finding("review", None, cell=cell, skill="capo", question=text.question)
        for text in texts
        for cell in "ab"
    ]
    [item] = result(*cells, edits=[texts]).items
    assert (item.number, len(item.answers), len(item.texts)) == (1, 3, 3)


@pytest.mark.parametrize("odd", ["position NaN", "posit1on", "position 0"])
def test_one_odd_answer_among_2000_has_its_own_item_which_comes_first(odd):
    question = Question("CapoSkill", "the odd one")
    stray = text_finding(question, "Song 7.\nPut it at fret two.", f"Song 7.\nPut it at {odd} two.")
    made = result(edits=[edit(answers=2000), [stray]])
    assert made.items[0].answers == [question]
    assert len(made.items) == 2
    assert f"Put it at {odd} two." in printed(made)


def test_every_kind_of_edit_is_shown_though_there_are_many():
    topics = ["Drop", "Open", "Modal", "Lute", "Slack", "Cello", "Banjo"]
    edits = [
        [
            text_finding(
                Question("CapoSkill", f"tune {size} {number}"),
                f"{topic} it is.",
                f"{topic} it is {topic.lower()}ish.",
            )
            for number in range(size)
        ]
        for size, topic in enumerate(topics, 3)
    ]
    made = result(edits=edits)
    assert len(made.items) < len(topics)
    assert [topic for topic in topics if f"{topic.lower()}ish" not in printed(made)] == []


def test_each_version_of_the_new_words_is_shown_once():
    lists = {1: "F#", 2: "F#, C#", 3: "F#, C#, Fb"}
    texts = [
        text_finding(
            Question("CapoSkill", f"song {number} with {size}"),
            f"Song {number} has {size} sharps.",
            f"Song {number} has {size} sharps, namely {names}.",
        )
        for size, names in lists.items()
        for number in range(30)
    ]
    words = " ".join(printed(result(edits=[texts])).split())
    assert words.count("F#, C#, Fb") == 1
    assert "versions" not in printed(result(edits=[edit(answers=30)]))


def test_the_lines_of_an_answer_that_replaces_a_refusal_are_no_versions():
    def reworded(number, old):
        new = f"Fret {number} is high. Every other shape moves with it."
        return text_finding(Question("CapoSkill", f"fret {number}"), old, new)

    texts = [reworded(n, f"Fret {n} is high. The other grips go along.") for n in range(30)]
    made = result(edits=[texts])
    [item] = made.items
    for number in (40, 41):
        answered = replace(reworded(number, "Sorry."), reason=Reason.TEXT_REPLACED)
        item.texts.append(answered)
        [other] = result(edits=[[answered]]).items
        item.edits[0].marks.update(other.edits[0].marks)
    assert "versions" not in printed(made)


def test_one_odd_cell_among_2000_has_its_own_item():
    questions = [Question("delta", f"pair {number}") for number in range(2000)]
    usual = [finding("review", None, question=question) for question in questions]
    made = result(*usual, finding("review", None, cell="l1", question=questions[77]))
    assert [len(item.answers) for item in made.items] == [1, 1999]
    assert "asked  pair 77" in printed(made)


def respelt(skill, has_cells):
    """The cells and the texts of answers that now have flats, in two wordings."""
    cells, texts = [], []
    for sharp, flat in (("A#", "Bb"), ("D#", "Eb"), ("G#", "Ab")):
        for cell, wording in (("shape", "Play a {} shape."), ("key", "It sounds in {} major.")):
            question = Question(skill, f"{cell} for {flat}")
            texts.append(text_finding(question, wording.format(sharp), wording.format(flat)))
            values = {"cell": cell, "was": sharp, "now": flat}
            cells.append(finding("review", None, skill=skill, question=question, **values))
    return cells[:has_cells], texts


@pytest.mark.parametrize("has_cells", [0, 2, 6])
def test_a_respelling_is_one_item_a_skill_across_cells_text_and_wordings(has_cells):
    (cells, texts), (_, others) = respelt("capo", has_cells), respelt("scale", 0)
    report = printed(result(*cells, edits=[texts, others]))
    assert [line for line in report.splitlines() if line.startswith("[")] == [
        "[1] review: capo now writes flats where it wrote sharps (6 answers)",
        "[2] review: scale now writes flats where it wrote sharps (6 answers)",
    ]


def test_a_wrong_note_does_not_hide_in_a_respelling():
    cells, texts = respelt("capo", 6)
    question = Question("capo", "shape for Db")
    stray = text_finding(question, "Play a C# shape.", "Play a Cb shape.")
    assert result(*cells, edits=[texts, [stray]]).items[0].answers == [question]


def test_a_change_of_can_handle_is_one_item_and_hides_no_sentence(check):
    run = check(Toy(changes={None: {"can_handle": False}}, says="Buy my book."))
    assert sorted(title.partition(" (")[0] for title in titles(run)) == [
        "review: double now says that it can handle fewer questions",
        "review: the text of double changed",
    ]
    assert "Buy my book." in run.out


def test_routing_does_not_repeat_a_change_of_can_handle():
    claim = {"was": False, "now": True, "question": Question("scale", "notes of a chord")}
    own = finding("review", None, skill="scale", cell="can_handle", **claim)
    claim |= {"reason": Reason.CAN_HANDLE_MOVED, "question": Question("claims", "a chord")}
    routed = finding("review", None, skill="claims", cell="claims", topic="scale", **claim)
    [item] = result(own, routed).items
    assert (item.skills, len(item.answers)) == (["scale"], 2)


def test_the_shortest_ordinary_question_leads_with_its_own_cells_and_text():
    prompts = ["a  b", "a long way round from a to b", "from a to b"]
    texts = [
        text_finding(Question("delta", p), f"{p} costs one", f"{p} costs two") for p in prompts
    ]
    cells = [finding("review", None, question=t.question, now=t.question.prompt) for t in texts]
    lines = printed(result(*cells, edits=[texts])).split("\n\n")[1].splitlines()
    assert [line.split(None, 1) for line in lines[1:] if "^" not in line] == [
        ["asked", "from a to b"],
        ["cost", "was 1, now from a to b"],
        ["was", "from a to b costs one"],
        ["now", "from a to b costs two"],
    ]


def test_a_single_question_is_a_better_example_than_a_total():
    single = finding("regressed", None, question=Question("delta", "from C to G"))
    [item] = result(finding("regressed", "totals"), single).items
    assert item.examples(1) == [[single]]


def test_only_lines_that_were_really_given_are_shown(check):
    words = check(Toy(CARRIES, says="Hard.")).words
    assert "is 0. Easy." in words
    assert "is 10. Easy." not in words


def test_an_answer_that_replaces_a_refusal_is_shown_whole_and_unmarked(check):
    run = check(Toy(ZERO))
    assert "was Sorry. Easy. now Twice 0 is 0. Easy." in run.words
    assert "^" not in run.out


def test_an_item_says_of_a_fix_what_the_headline_says(check):
    for build, how_far in ((Toy([5]), "partly fixed"), (Toy(CARRIES), "fixed")):
        run = check(build)
        assert f": no-carry is {how_far};" in run.report["conclusion"]
        assert titles(run)[0].startswith(f"no-carry is {how_far} (")


def test_a_run_that_regresses_does_not_advertise_its_accidental_fixes(check):
    run = check(Toy(changes={None: {"twice": 10}}))  # right for 5 alone
    assert [item["verdict"] for item in run.report["items"]] == ["regressed"]
    assert not re.search(r"\bfix", run.out)


def test_a_fault_is_one_item_in_all_its_cells_and_in_answers_that_are_not_judged():
    def changed(verdict, prompt, cell, was="C E B", now="C E Bb"):
        return finding(
            verdict, None, cell=cell, was=was, now=now, question=Question("delta", prompt)
        )

    made = result(
        *(changed("regressed", f"mode number {n}", "notes") for n in range(3)),
        changed("regressed", "all the modes", "table", "D A; C E B", "D A; C E Bb"),
        changed("review", "an unjudged one", "notes"),
        changed("review", "another change", "name", now="C Eb Bb"),
    )
    assert [(item.verdict, len(item.answers)) for item in made.items] == [
        ("regressed", 4),
        ("review", 1),
    ]
    assert made.items[1].answers == [Question("delta", "another change")]
    for report in everywhere(made):
        assert "is also in 1 answer of delta, such as 'an unjudged one'" in report
    assert "asked  an unjudged one" in printed(made, show_all=True)


def test_a_text_that_repeats_a_fault_is_still_among_the_edits_of_the_json():
    wrong = finding("regressed", None, was="fret", now="position", question=double(2))
    report = as_json(result(wrong, edits=[edit(answers=3)]))
    assert [item["verdict"] for item in report["items"]] == ["regressed"]
    assert [(one["answers"], one["red"]) for one in report["edits"]] == [(3, True)]


def test_what_repeats_a_fault_is_accepted_only_with_it(check, toy):
    build = Toy(changes={2: {"sum": "2 + 2 !"}, 3: {"remark": "plain !"}})
    assert [item["verdict"] for item in check(build).report["items"]] == ["regressed"]
    assert toy("accept", "--last", "1", "--regressions", "--reason", "meant").status == 0
    assert check(build).status == 0


def test_a_whole_fix_is_told_beside_a_regression(check):
    assert "no-carry is fixed" in check(Toy(CARRIES, {2: {"sum": "2 - 2"}})).out


def test_an_answer_with_a_fault_is_not_called_still_right(toy):
    build = Toy(changes={2: {"sum": "2 x 2"}, 3: {"sum": "2 x 3", "twice": 7}})
    assert "1 answer regressed; 1 answer changed and still right" in toy("check", build).out


def test_a_green_run_does_not_list_what_was_accepted(toy):
    toy("accept", Toy(CARRIES), *BASELINE)
    run = toy("check", Toy(CARRIES), *BASELINE)
    assert (run.status, "no-carry" in run.out) == (0, False)
    assert "no-carry" in toy("check", Toy(CARRIES), *BASELINE, "--all").out


def test_an_answer_that_is_equally_right_is_news_only_until_it_is_accepted(check, toy):
    build = Toy(changes={2: {"sum": "2 x 2"}}, says="Simple.")
    assert "RED" in check(build).out
    toy("accept", build, *BASELINE)
    assert "nothing moved" in check(build).out


def test_a_wrong_cell_shows_the_right_value_and_not_the_old_bug(toy):
    run = toy("check", Toy(changes={5: {"twice": 3}}))
    assert "twice was 0, now 3, right 10" in run.words
    rights = {(cell["verdict"], cell["asked"]): cell.get("right") for cell in run.report["cells"]}
    assert rights["known", str(double(51))] == 102


@pytest.mark.parametrize(
    ("build", "status"),
    [
        ({"says": "Hard."}, 0),
        ({"fixed": CARRIES}, 0),
        ({"changes": {2: {"twice": 5}}, "says": "Hard."}, 1),
        ({"changes": {2: REFUSAL}}, 1),
    ],
)
def test_fail_on_regressed_fails_only_on_a_fault_and_reports_the_rest(check, write, build, status):
    strict, lenient = check(Toy(**build)), check(Toy(**build), "--fail-on", "regressed")
    assert (strict.status, lenient.status, titles(lenient)) == (1, status, titles(strict))
    assert all(title in lenient.out for title in titles(strict))
    assert all(one["red"] == (one["verdict"] == "regressed") for one in lenient.report["items"])
    write("ga-conformance.toml", "fail-on = 'regressed'")
    assert check(Toy(**build)).status == status
    assert check(Toy(**build), "--fail-on", "review").status == 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("C major", "\u0421 major", "U+0421 CYRILLIC CAPITAL LETTER ES in place of U+0043"),
        ("caf\u00e9", "cafe\u0301", "U+0301 COMBINING ACUTE ACCENT in place of U+00E9"),
        ("a b", "a\u00a0b", "U+00A0 NO-BREAK SPACE in place of U+0020"),
    ],
)
def test_a_look_alike_edit_is_spelt_out(old, new, said):
    assert said in " ".join(printed(result(edits=[edit(old, new)])).split())
    assert said in " ".join(printed(result(finding("review", was=old, now=new))).split())


def test_long_values_are_shown_where_they_differ():
    was, now = ([*range(500), middle, *range(500)] for middle in ("old one", "new one"))
    for report in everywhere(result(finding("review", was=was, now=now))):
        assert re.search(
            r'was \S*\.\.\..{20,50} "old one", 0, 1.{20,50} now .*"new one"',
            report.replace("\\", ""),
        )


def test_a_plain_edit_is_no_look_alike():
    assert look_alike("C → G", "D → G") == ""


def test_a_warning_of_the_bridge_is_shown_and_a_routine_notice_only_with_all(check):
    build = Toy()
    build.notices = [SHORTCUT_USED, "No skills/ folder was found."]
    assert "No skills/ folder was found." in check(build).words
    assert SHORTCUT_USED not in check(build).words
    assert SHORTCUT_USED in check(build, "--all").words
