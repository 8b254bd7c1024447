"""Every skill's votes on every prompt, stored so that two branches merge."""

from hypothesis import given, settings
from hypothesis import strategies as st

from common import seeded
from ga_conformance.baseline.votes import StoredVotes, amended, to_store
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.survey import UNKNOWN_VOTERS, VOTES

NOTHING = StoredVotes({}, {})


def rows(**votes):
    """For each prompt, the skills that take it. Each is named by one letter."""
    return {Question("claims", prompt): {VOTES: sorted(taken)} for prompt, taken in votes.items()}


def read(stored):
    return {q: amended(q, row, stored.amendments) for q, row in stored.rows.items()}


def row(by_voter, hints):
    votes = [vote.format(voter) for voter, vote in sorted(by_voter.items()) if vote]
    unknown = [voter for voter, vote in sorted(by_voter.items()) if vote is None]
    return {VOTES: votes, "hints": hints} | ({UNKNOWN_VOTERS: unknown} if unknown else {})


BY_VOTER = st.dictionaries(st.sampled_from("ABC"), st.sampled_from(["{}", "{} throws", None]))
ROWS = st.dictionaries(
    st.builds(Question, st.just("claims"), st.sampled_from("pqrs"), st.none(), st.none()),
    st.builds(row, BY_VOTER, st.booleans()),
)


@settings(seeded, max_examples=100)
@given(st.lists(ROWS, min_size=1, max_size=5), st.data())
def test_whatever_is_on_disk_what_is_stored_reads_back(history, data):
    """The rows and the amendments may come from any two earlier states, as after a merge."""
    states = [NOTHING]
    for wanted in history:
        earlier = st.sampled_from(states)
        on_disk = StoredVotes(data.draw(earlier).rows, data.draw(earlier).amendments)
        states.append(stored := to_store(wanted, on_disk))
        assert read(stored) == wanted
        assert to_store(wanted, stored) == stored


BASE = to_store(rows(p="A", q="B"), NOTHING)


def test_a_change_of_votes_writes_only_that_skills_amendment():
    stored = to_store(rows(p="A", q="AB"), BASE)
    assert (stored.rows, list(stored.amendments)) == (BASE.rows, ["A"])


def test_a_new_prompt_writes_only_its_row_and_all_its_votes_are_known():
    amended_once = to_store(rows(p="A", q="AB"), BASE)
    stored = to_store(wanted := rows(p="A", q="AB", r="AB"), amended_once)
    assert (stored.amendments, read(stored)) == (amended_once.amendments, wanted)


def test_after_a_merge_only_the_vote_that_nobody_asked_for_is_unknown_until_it_is_learnt():
    ours, theirs = to_store(rows(p="A", q="AB"), BASE), to_store(rows(p="A", q="B", r="B"), BASE)
    merged = StoredVotes(theirs.rows, ours.amendments)
    new = {Question("claims", "r"): {VOTES: ["B"], UNKNOWN_VOTERS: ["A"]}}
    assert read(merged) == rows(p="A", q="AB") | new
    one = to_store(rows(p="A", q="AB", r="AB", s=""), merged)
    other = to_store(rows(q="AB", r="AB"), merged)
    assert one.amendments == other.amendments
    assert read(other) == rows(q="AB", r="AB")
