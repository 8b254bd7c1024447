"""A red run's items: what they hold, and what they say of it."""

import pytest
from ga_conformance.reports.items import items_of
from ga_conformance.suite.traits import shared_trait

from common import BASELINE
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports.findings import look_alike
from results import edit, finding, printed, result
from toy import CARRIES, Toy


def test_the_conclusion_and_the_causes_take_six_lines_at_most():
    made = result(*(finding("regressed", topic=f"topic {n}") for n in range(9)), limits=["a", "b"])
    top = printed(made).split("\n\n")[0].splitlines()
    assert [line.split()[0] for line in top] == ["RED", "[1]", "[2]", "[3]", "...", "2"]


def test_an_answer_is_in_one_item_however_many_of_its_parts_changed():
    text = edit(answers=3)
    asked = text.changes[0].question
    cells = [finding("review", column=name, topic=f"s: {name}", question=asked) for name in "ab"]
    items = items_of(result(*cells, edits=[text, edit(new="place", answers=1)]))
    assert [(item.number, len(item.answers)) for item in items] == [(1, 1), (2, 2)]
    assert items[0].cause == "s: a and b"


def test_an_answer_with_a_fault_is_not_called_still_right(toy):
    build = Toy(changes={2: {"sum": "2 x 2"}, 3: {"sum": "2 x 3", "twice": 7}})
    assert "1 answer regressed; 1 answer changed and still right" in toy("check", build).out


def test_a_green_run_does_not_list_old_fixes(toy):
    toy("accept", Toy(CARRIES), *BASELINE)
    run = toy("check", Toy(CARRIES), *BASELINE)
    assert (run.status, "no-carry" in run.out) == (0, False)
    assert "no-carry" in toy("check", Toy(CARRIES), *BASELINE, "--all").out


def test_a_wrong_cell_shows_the_right_value_and_not_the_old_bug(toy):
    run = toy("check", Toy(changes={5: {"twice": 3}}))
    assert "was 0 got 3 right 10" in run.words
    rights = {(cell["verdict"], cell["asked"]): cell.get("right") for cell in run.report["cells"]}
    assert rights["known", "double: double 51"] == 102


@pytest.mark.parametrize(
    ("prompts", "trait"),
    [
        (["from Dm7 to G", "from Dm7 to Am", "from Dm7 to E"], "all start from Dm7"),
        (["from C to Bb", "from E to Bb", "from F to Bb"], "all end on Bb"),
        (["from F# to G", "from C to G#m", "from C#7 to E"], "all have a sharp"),
        (["from C to G", "from D to Am", "from F to E"], ""),
        (["from Dm7 to G", "from Dm7 to Am"], ""),
    ],
)
def test_a_group_says_what_its_questions_share_that_others_lack(prompts, trait):
    everything = [Question("delta", f"from {a} to {b}") for a in "CDEF" for b in "GAB"]
    assert shared_trait([Question("delta", prompt) for prompt in prompts], everything) == trait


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
    assert said in " ".join(printed(result(finding("review", expected=old, actual=new))).split())


def test_a_plain_edit_is_no_look_alike():
    assert look_alike("C → G", "D → G") == ""
