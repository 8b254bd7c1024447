"""The patterns, keywords and numbers that the bridge finds in a skill's code."""

import pytest

from ga_conformance.pack_api.code import Pattern, Terms
from walked import bridge_on, walked_build

pytestmark = [pytest.mark.bridge, pytest.mark.slow]
SKILLS = ("WithPatterns", "WithKeywords", "WithNumbers", "set-path", "NoSuchSkill")
IGNORE_CASE, MULTILINE = 1, 2


def terms_in(build, cache=""):
    with bridge_on(build, cache) as ga:
        return {skill: ga.terms(skill) for skill in SKILLS}


@pytest.fixture(scope="module")
def terms(standin):
    return terms_in(walked_build(standin))


def test_patterns_are_those_that_the_question_is_matched_with(terms):
    assert terms["WithPatterns"].patterns == (
        Pattern("[A-G] (Sunday|Monday)", 0),
        Pattern(r"\bc\#\b", 0),
        Pattern(r"\bup\b", 0),
        Pattern("first rule", 0),
        Pattern("generated", IGNORE_CASE),
        Pattern("generated in a helper", 0),
        Pattern(r"of the instance c\#|up", 0),
        Pattern("second rule", IGNORE_CASE),
        Pattern("used by a helper", MULTILINE),
    )


def test_keywords_are_what_the_question_is_compared_with_and_no_prose(terms):
    labels = "m 5 6 7 9 + maj min dim aug sus2 sus4".split()
    others = ["cue one", "cue two", "♭", "sharp", "alias", "key", "stop", "#"]
    assert terms["WithKeywords"].keywords == tuple(sorted([*labels, *others]))


def test_numbers_are_the_limits_on_the_question_and_on_a_number_in_it(terms):
    assert terms["WithNumbers"] == Terms((), (), (3, 4, 12, 24, 30, 31, 33, 80))


def test_a_skill_that_is_no_class_has_none(terms):
    assert (terms["set-path"], terms["NoSuchSkill"]) == (Terms((), (), ()), None)


def test_a_debug_build_has_the_same(standin, terms):
    assert terms_in(walked_build(standin, "DEBUG")) == terms


def test_the_cache_keeps_them_until_the_skill_changes(standin, terms, tmp_path):
    assert [terms_in(walked_build(standin), tmp_path) for _ in range(2)] == [terms] * 2
    with bridge_on(walked_build(standin), tmp_path) as before:
        assert before.terms("WritesSwitch").keywords == ("one",)
    with bridge_on(walked_build(standin, "EDITED"), tmp_path) as after:
        assert after.terms("WritesSwitch").keywords == ("two",)
