"""A sharp after a space starts a comment in YAML, and must not cut a user's text unnoticed."""

import pytest

from ga_conformance.support.errors import UserError
from ga_conformance.support.shapes import ANY
from ga_conformance.support.yaml_nodes import load_handwritten_yaml, load_yaml


@pytest.mark.parametrize(
    ("text", "line", "lost"),
    [
        ("contains: B Locrian #2", 1, "#2"),
        ("prompt: what is E♭ 𝄪 C7\t#9 #11\n", 1, "#9 #11"),
        ("prompt: what is\n  C7 #9\n", 2, "#9"),
        ("- 1 2 3 ##4", 1, "##4"),
        ("prompt: what is C #", 1, "#"),
        ("a: 1\ndegree: #4\nb: 2", 2, "#4"),
        ("- #4\n- 5", 1, "#4"),
        ("expect: {contains: B Locrian #2}", 1, "#2}"),
        ("[1, 3, #5]", 1, "#5]"),
        ("[1, 3, #5,\n 7]", 1, "#5,"),
        ("['1', '3', #5,\n 7]", 1, "#5,"),
        ("[#4,\n 5]", 1, "#4,"),
        ("[Dorian,\n Lydian #2\n]", 2, "#2"),
    ],
)
def test_text_that_would_be_cut_is_refused(write, text, line, lost):
    with pytest.raises(UserError) as refusal:
        load_handwritten_yaml(write("s.yaml", text))
    assert f"s.yaml:{line}: YAML would drop '{lost}' as a comment" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: 'B Locrian #2' #why", "B Locrian #2"),
        ("a: C7#9 # why #1", "C7#9"),
        ("a: C ## why", "C"),
        ("#a: D\na: C\n#b: E\n", "C"),
        ("a: |\n  C7 #9\n#b: E", "C7 #9\n"),
        ("a: [F#, '#5'] #why", ["F#", "#5"]),
        ("a: #why\n  - C", ["C"]),
    ],
)
def test_quoted_sharps_and_real_comments_are_read(write, text, value):
    assert load_handwritten_yaml(write("s.yaml", text)).typed(ANY, "it") == {"a": value}


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        ("--specs", "cases:\n- skill: delta\n  prompt: what is C7 #9\n"),
        ("--prompts", "prompts:\n- what is C7\n- what is C7 #9\n"),
    ],
)
def test_specs_and_prompt_lists_are_held_to_it(cli, write, flag, text):
    run = cli("check", "reference", flag, write("mine.yaml", text))
    assert run.status == 2
    assert "mine.yaml:3: YAML would drop '#9'" in run.err


def test_a_baseline_which_quotes_its_own_text_may_have_any_comment(write):
    assert load_yaml(write("b.yaml", "a: fixed #776")).typed(ANY, "it") == {"a": "fixed"}
