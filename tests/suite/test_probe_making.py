"""Probes take every alternative of a pattern, depend on little, and are the same everywhere."""

import hashlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common import seeded
from ga_conformance.pack_api.code import Pattern, Terms
from ga_conformance.suite.probes import probes_of
from ga_conformance.suite.probes.samples import samples_of
from ga_conformance.suite.probes.syntax import parse

IGNORE_CASE, IGNORE_BLANKS = 1, 32
EXAMPLES = ["Move Am up 2 frets", "Please move G down 3 frets", "Slide to C major"]
MOVE = r"\bmove\s+(?<root>[A-G][#b]?)(?:m|dim)?\s+(?:up|down)\s+\d{1,2}\b"


def probes(*patterns, keywords=(), numbers=(), examples=EXAMPLES):
    compiled = tuple(Pattern(text, IGNORE_CASE) for text in patterns)
    return set(probes_of(Terms(compiled, keywords, numbers), examples))


def usual_texts(text, options=0):
    samples = samples_of(parse(Pattern(text, options)))
    return {*samples.plain, *samples.busy}


@pytest.mark.parametrize(
    ("pattern", "options", "texts"),
    [
        ("up|down|(?:side|length)ways", 0, {"up", "down", "sideways", "lengthways"}),
        (r"colou?r\.?", 0, {"color", "colour", "color.", "colour."}),
        (r"(?'sign'[#\u266D\x2B])", 0, {"#", "♭", "+"}),
        ("[a-e-[b-d]]", 0, {"a", "e"}),
        ("[]x-]", 0, {"]", "x", "-"}),
        ("(?>one|two)(?#a comment)", 0, {"one", "two"}),
        ("one \\  two # a comment\n | three", IGNORE_BLANKS, {"one two", "three"}),
        ("(?x: a b )c d", 0, {"abc d"}),
        ("(?i)[xX]", 0, {"x"}),
        ("(?(a)yes|no)", 0, {"yes", "no"}),
        ("a{2}b{,", 0, {"aab{,"}),
        (r"(?<=re)tune(?!r)\z", 0, {"retune"}),
    ],
)
def test_the_syntax_of_dotnet(pattern, options, texts):
    assert usual_texts(pattern, options) == texts


@pytest.mark.parametrize(
    "pattern",
    [
        MOVE.replace("?<", "?P<"),
        r"[\[(]\s*\d{1,2}(?:\s*,\s*\d{1,2}){0,11}\s*[\])]",
        r"\bslide\b[^.?!]*?\b(?:to|onto)[\s-]?\w{3,5}$",
        r"(?:x|\d)(?:-(?:x|\d{2})){5}",
    ],
)
def test_the_usual_texts_match_and_some_rare_ones_do_not(pattern):
    samples = samples_of(parse(Pattern(pattern.replace("?P<", "?<"), IGNORE_CASE)))
    matches = re.compile(pattern, re.IGNORECASE).fullmatch
    assert all(map(matches, (*samples.plain, *samples.busy, *samples.retyped)))
    assert not all(map(matches, samples.rare))


def test_neighbouring_choices_meet_in_every_pairing():
    texts = usual_texts(r"(?:in|of|at) [A-G][#b♯♭]?(?: (?:major|minor|maj|min))? (?:now|then)")
    pairs = {re.search("[A-G]([#b♯♭]?) (m[a-z]+|)", text).groups() for text in texts}
    assert len(pairs) >= 20


@pytest.mark.parametrize(
    ("pattern", "beyond"),
    [
        (r"(?<!double )drop", "double drop"),
        (r"drop(?!s|ped)", "dropped"),
        (r"\bdrop", "sdrop"),
        (r"^drop", "so drop"),
        (r"(?:ab){2,3}", "abababab"),
        (r"x\d{1,2}", "x111"),
        (r"a\b[^.]*\bb", "a. b"),
        (r"fret (?:on|at)", "fret from"),
    ],
)
def test_what_lies_just_beyond_a_pattern_is_asked_too(pattern, beyond):
    assert beyond in probes(pattern, examples=[])


def test_each_source_is_put_into_the_examples():
    made = probes(MOVE, keywords=("gently", "m7b5"), numbers=(24,))
    for expression in (
        r"^move \w+dim (up|down) \d+ frets$",
        r"^Please move [A-G]# \w+ \d+ frets$",
        r"^gently [AGC]",
        r"(frets|major) gently$",
        r"(Move|move|to) Dm7b5",
        r"(up|down) 25 frets$",
        r"^Move Am up 2 frets.+Slide to C major$",
        r"^Slide\W+to\W+C\W+major$(?<!Slide to C major)",
    ):
        assert any(re.search(expression, prompt) for prompt in made), expression


def test_an_edit_of_one_source_leaves_the_probes_of_the_others():
    rest = probes(MOVE, keywords=("gently",))
    for other in ("slide (?:to|onto)", "slide (?:to|past|onto)"):
        assert probes(other, MOVE, keywords=("firmly", "gently")) == rest | probes(
            other, keywords=("firmly",)
        )


@pytest.mark.parametrize(
    "pattern", ["(", "a)", "[a", "*", "[z-a]", "\\", r"\q", "(" * 500 + ")" * 500]
)
def test_a_pattern_that_cannot_be_read_gives_no_probes(pattern):
    assert probes(pattern) == probes()


@pytest.mark.parametrize(
    "pattern", ["(?:" * 9 + "a" + "){20}" * 9, "(a*)*b{1000000}", "(?:a|b|c)?" * 60]
)
def test_a_pattern_of_countless_texts_gives_few_probes(pattern):
    assert len(probes(pattern, examples=["a" * 200])) < 2000


@settings(seeded, max_examples=100)
@given(st.lists(st.sampled_from([*r"ab()[]|?*+^$.-\{}1,", "(?:", "(?!", r"\d", r"\W", "{2,3}"])))
def test_no_pattern_is_a_crash(pieces):
    assert probes("".join(pieces), examples=["ab 1"]) >= probes(examples=["ab 1"])


def test_they_are_the_same_on_every_platform_and_python():
    made = sorted(probes(MOVE, keywords=("gently",), numbers=(24,)))
    assert hashlib.sha256("\n".join(made).encode()).hexdigest()[:12] == "8515d2d8879f"
