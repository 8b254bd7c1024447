"""What a change in routing is, as a table."""

import pytest

from ga_conformance.pack_api.survey import Turn
from ga_conformance.packs.routing import moves

SETTING = {
    "signature": [0.1, -0.2],
    "threshold": 0.55,
    "own_threshold": False,
    "production_model": None,
}
CLEAR = [["b", 0.9, "an example of b"], ["a", 0.7, "an example of a"]]
CLOSE = [["b", 0.701, "an example of b"], ["a", 0.7, "an example of a"]]
BOTH_CAPPED = [["b", 1.0, "an example of b"], ["a", 1.0, "an example of a"]]


def route(intent, expected=("a",), **more):
    return {"intent": intent, "via": "router", "expected": list(expected), **SETTING, **more}


ROUTES = {
    "unmoved": (route("a"), route("a"), CLEAR, []),
    "right to wrong": (route("a"), route("b"), CLEAR, [Turn.WORSE]),
    "right to nowhere": (route("a"), route(None), [["a", 0.4, ""]], [Turn.WORSE]),
    "wrong to right": (route("b"), route("a"), CLEAR, [Turn.BETTER]),
    "wrong to wrong": (route("c"), route("b"), CLEAR, [Turn.OTHER]),
    "right to right": (route("a", "ab"), route("b", "ab"), CLEAR, [Turn.OTHER]),
    "unlabelled": (route("a", ""), route("b", ""), CLEAR, [Turn.OTHER]),
    "off topic, now taken": (route(None, [None]), route("b", [None]), CLEAR, [Turn.WORSE]),
    "a near tie": (route("a"), route("b"), CLOSE, [Turn.TIE]),
    "a near tie with the threshold": (route("a"), route(None), [["a", 0.549, ""]], [Turn.TIE]),
    "a tie at the cap is the same anywhere": (route("a"), route("b"), BOTH_CAPPED, [Turn.WORSE]),
    "a guard knows no tie": (route("a"), route("b", via="algebra"), CLOSE, [Turn.WORSE]),
    "another step": (route("a"), route("a", via="algebra"), CLEAR, [Turn.OTHER]),
    "now refused": (
        route("a", outcome="answered"),
        route("a", outcome="declined"),
        CLEAR,
        [Turn.WORSE],
    ),
    "now refused by the wrong skill": (
        route("b", outcome="answered"),
        route("b", outcome="declined"),
        CLEAR,
        [Turn.OTHER],
    ),
    "another processor": (route("a"), route("a", signature=[0.101, -0.2]), CLEAR, []),
    "another model": (route("a"), route("b", signature=[0.4, 0.1]), CLEAR, [Turn.OTHER]),
    "another --threshold": (route("a"), route("b", threshold=0.6), CLEAR, [Turn.OTHER]),
    "GA changes its own threshold": (
        route("a", own_threshold=True),
        route(None, own_threshold=True, threshold=0.8),
        [["a", 0.7, ""]],
        [Turn.WORSE],
    ),
}


@pytest.mark.parametrize(("was", "now", "ranking", "turns"), ROUTES.values(), ids=ROUTES)
def test_routes(was, now, ranking, turns):
    assert [move.turn for move in moves.of_route(was, now, ranking)] == turns


@pytest.mark.parametrize(("threshold", "turns"), [(0.55, [Turn.WORSE]), (0.64, [Turn.OTHER])])
def test_routes_from_before_the_settings_were_read_hold_for_their_threshold(threshold, turns):
    was = route("a", own_threshold=True)
    del was["production_model"]
    now = route("b", own_threshold=True, threshold=threshold)
    assert [move.turn for move in moves.of_route(was, now, CLEAR)] == turns


def test_a_move_shows_the_scores_and_what_attracted_it():
    [move] = moves.of_route(route("a"), route("b"), CLEAR)
    assert move.topic == "misrouted: a → b"
    assert move.note.splitlines() == [
        "it should go to a",
        "0.900 b, by 'an example of b'",
        "0.700 a, by 'an example of a'",
    ]


@pytest.mark.parametrize(
    ("was", "lacking", "faulty"),
    [
        (None, [], ["dangling_hints", "shared_examples"]),
        (None, ["CapoSkill"], ["shared_examples"]),
        ({"dangling_hints": ["skill.capo"], "shared_examples": []}, [], ["shared_examples"]),
        ({"dangling_hints": ["skill.capo"], "shared_examples": ["A and B: hi"]}, [], []),
    ],
)
def test_only_a_new_fault_of_the_intents_counts(was, lacking, faulty):
    now = {"dangling_hints": ["skill.capo"], "shared_examples": ["A and B: hi"]}
    found = [(move.cell, move.turn) for move in moves.of_intents(was, now, lacking)]
    assert found == [(cell, Turn.WORSE) for cell in faulty]


@pytest.mark.parametrize(
    ("change", "topic"),
    [
        ({"hints": ["b", "c"], "boosts": [0.06, 0.06]}, "routing hints: +b, +c, -a"),
        ({"boosts": [0.5]}, "routing hints: another boost"),
        ({"guard": "algebra"}, "before the router: no guard → algebra"),
    ],
)
def test_a_change_of_claims_is_one_item_to_review(change, topic):
    was = {"hints": ["a"], "boosts": [0.06], "accepted_by": [], "guard": None}
    found = [(move.turn, move.topic) for move in moves.of_claims(was, was | change)]
    assert found == [(Turn.OTHER, topic)]


def test_a_change_of_votes_is_one_move_for_each_skill_whose_vote_changed():
    was, now = {"accepted_by": ["ASkill", "BSkill"]}, {"accepted_by": ["BSkill", "CSkill"]}
    changes = [(move.turn, move.can_handle_of) for move in moves.of_claims(was, now)]
    assert changes == [(Turn.OTHER, "ASkill"), (Turn.OTHER, "CSkill")]


def test_a_change_of_votes_says_whose_question_moved():
    was, now = {"accepted_by": ["ASkill"]}, {"accepted_by": ["BSkill", "CSkill throws"]}
    assert [move.note for move in moves.of_claims(was, now, owner="ASkill")] == [
        "no longer takes its own questions",
        "now takes questions of ASkill",
        "now throws on questions of ASkill",
    ]
