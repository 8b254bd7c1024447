"""The set-relations pack: its right answers, its reader, its defects and its lesson."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest
from music21 import chord, pitch

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import Response
from ga_conformance.packs.set_relations import PACK, PAIRS, WORDINGS
from ga_conformance.packs.set_relations.claims import EITHER_OPERATION
from ga_conformance.theory.relations import prime_forms
from ga_conformance.theory.set_notation import parse_set
from ga_conformance.theory.sets import mask_of, notes_of


def asked(prompt):
    return Question("set-relation", prompt)


def right(prompt):
    return PACK.theory.right(asked(prompt))


def accepts(prompt, cell, value):
    ours = right(prompt)
    return ours.cells[cell] == value or ours.also_right[cell](
        ours.cells, {**ours.cells, cell: value}
    )


@cache
def by_music21(written):
    """The notes, the class under transposition, the set class and its prime form."""
    notes = [int(number) for number in written.split(",")]
    facts = chord.Chord([pitch.Pitch(midi=60 + note) for note in notes])
    return notes, facts.forteClassTn, facts.forteClassTnI, facts.primeForm


@pytest.mark.slow
@pytest.mark.parametrize("space", PACK.spaces, ids=lambda space: space.name)
def test_right_answers_agree_with_music21(space):
    questions = list(space.make())
    assert questions
    for question in questions:
        words = question.prompt.split()
        first, second = (by_music21(words[words.index("and") + side]) for side in (-1, 1))
        relation = {"transposition": "T", "inversion": "I", "class": "TI"}[words[-1]]
        compared = 1 if relation == "T" else 2
        ours = PACK.theory.right(question).cells
        assert (ours["sets"], ours["relation"]) == ([first[0], second[0]], relation)
        assert ours["equivalent"] == (first[compared] == second[compared]), question
        if ours["prime_forms"] != [first[3], second[3]]:
            assert accepts(question.prompt, "prime_forms", [first[3], second[3]]), question


def test_the_spaces_hold_every_pair():
    for size, count in (3, 48_400), (4, 245_025):
        sets = [",".join(map(str, notes)) for notes in combinations(range(12), size)]
        prompts = [question.prompt for question in PAIRS[size, "transposition"].make()]
        assert prompts == [WORDINGS["transposition"].format(*p) for p in product(sets, sets)]
        assert (len(prompts), PAIRS[size, "transposition"].in_check) == (count, size == 3)


def test_forte_and_rahn_differ_on_six_classes():
    forms = {prime_forms(mask) for mask in range(4096)}
    assert Counter(rahn == forte for rahn, forte in forms) == {True: 218, False: 6}
    five_twenty = map(notes_of, prime_forms(mask_of([0, 1, 3, 7, 8])))
    assert list(five_twenty) == [(0, 1, 5, 6, 8), (0, 1, 3, 7, 8)]


def test_either_convention_is_right():
    transposed = "are 0,1,4 and 1,2,5 equivalent under inversion"
    assert accepts(transposed, "equivalent", True)
    assert accepts(transposed, "equivalent", False)
    assert not accepts("are 0,1,4 and 0,3,4 equivalent under inversion", "equivalent", False)
    assert not accepts("are 0,2,4 and 1,3,5 equivalent under inversion", "equivalent", False)
    assert accepts("are 0,1,4 and 0,3,4 the same set class under inversion", "relation", "TI")
    prompt = "are 0,1,3,7,8 and 0,4,7 equivalent"
    assert accepts(prompt, "prime_forms", [[0, 1, 3, 7, 8], [0, 3, 7]])
    assert not accepts(prompt, "prime_forms", [[0, 1, 3, 7, 8], [0, 4, 7]])
    assert accepts("are 0,1,12 and 0,1,6 equivalent", "outcome", "declined")


SETS = """* **Set A**: `0,1,4`, vector `<1 0 1 1 0 0>`, prime form `{0,1,4}`
* **Set B**: `1 2 5`, vector `<1 0 1 1 0 0>`, prime form `{0,1,4}`

"""


def read_text(text, evidence=()):
    return PACK.skills["set-relation"].read(Response("", text, 1.0, evidence=evidence))


@pytest.mark.parametrize(
    ("verdict", "relation", "equivalent"),
    [
        ("Answer: no. These aren't inversionally equivalent.", "I", False),
        ("Yes: one set class holds both.", "TI", True),
        ("Yes, alike under transposition or inversion.", "TI", True),
        ("No, unalike. Neither transposition nor inversion joins them.", "TI", False),
        ("No, unalike.", None, False),
        ("Yes, the same set class, but only under inversion.", None, True),
        ("No transposition is needed.", None, None),
        ("Yes.\n\nNo.", None, None),
    ],
)
def test_reads_a_verdict_only_when_certain(verdict, relation, equivalent):
    cells = read_text(SETS + verdict)
    assert (cells.get("relation"), cells.get("equivalent")) == (relation, equivalent)


@pytest.mark.parametrize(
    ("text", "false"),
    [
        (SETS + "Yes. You get there by either operation.", [EITHER_OPERATION]),
        (SETS + "Yes. You don't get there by either operation.", []),
        (SETS + "No. The two vectors differ.", ["the vectors differ"]),
        (SETS + "Yes. If two vectors differ, so do the classes.", []),
        (SETS + "No. The two are Z-related.", ["the sets are Z-related"]),
        (SETS.replace("1 0 0>", "2 0 0>", 1) + "Yes.", ["a wrong vector for set A"]),
    ],
)
def test_reads_misstatements(text, false):
    assert read_text(text)["misstatements"] == false


def test_a_yes_to_inversion_is_cleared_only_by_a_reason_that_is_read():
    yes = SETS + "Yes, they are equivalent under inversion. "
    assert "misstatements" not in read_text(yes + "Whichever of the two you apply, it works.")
    assert read_text(yes + "The relationship is pure transposition.")["misstatements"] == []


def test_reads_evidence():
    cells = read_text(SETS + "Yes.", evidence=("Set B prime form: {0,3,4}",))
    assert cells["misstatements"] == ["a wrong prime for set B in the evidence"]


@pytest.mark.slow
def test_the_recording_gives_the_lessons_totals(cli):
    printed = cli("tables", "recording", "--suite", "lesson-24").words
    for totals in [
        "pairs 48400, right 46384, wrong 2016; yes for an inversion only 2016",
    ]:
        assert totals in printed


@pytest.mark.parametrize("name", ["5-20", "6-Z29", "6-31", "7-Z18", "7-20", "8-26"])
def test_a_forte_name_stands_for_either_prime_form(name):
    prompt = f"are {name} and 0,4,7 the same set class"
    rahn, forte = (list(notes_of(form)) for form in prime_forms(parse_set(name)))
    assert rahn != forte
    assert accepts(prompt, "sets", [rahn, [0, 4, 7]])
    assert accepts(prompt, "sets", [forte, [0, 4, 7]])
    assert not accepts(prompt, "sets", [forte, [0, 3, 7]])
