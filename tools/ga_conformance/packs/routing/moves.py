"""What a change in routing is: for the worse, for the better, or neither."""

from collections.abc import Collection, Iterator, Sequence

from ga_conformance.pack_api.questions import Cells, stopped_answering
from ga_conformance.pack_api.survey import UNKNOWN_VOTERS, VOTES, Move, Turn, voter_of
from ga_conformance.packs.routing.skills import MODEL, ROUTER
from ga_conformance.support.text import clip

MISROUTED, REFUSED = "misrouted", "routed rightly, then refused"
#: Scores that differ by less may swap on another processor, or between a CPU and a GPU.
NEAR_TIE = 0.003
#: Two models' signatures differ by some 0.3 in each part.
_SAME_MODEL = 0.02


def named(intent: str | None) -> str:
    return intent or "no intent"


def _gained_and_lost(was: Sequence[str], now: Sequence[str]) -> str:
    gone, new = (x for x in was if x not in now), (x for x in now if x not in was)
    return ", ".join([*(f"+{item}" for item in new), *(f"-{item}" for item in gone)])


def of_intents(was: Cells | None, now: Cells, lacking: Collection[str]) -> Iterator[Move]:
    """Yield each hint for no intent, and each example of two skills, that is new.

    `lacking` are the pin's classes that this build lacks. Without a baseline, their hints are
    expected to dangle.
    """
    usual_ids = [f"skill.{name.removesuffix('Skill').lower()}" for name in lacking]
    before = was or {"dangling_hints": usual_ids}
    for cell, topic in (
        ("dangling_hints", "a hint for an intent that does not exist"),
        ("shared_examples", "an example that another skill already has"),
    ):
        if new := [fault for fault in now[cell] if fault not in before.get(cell, ())]:
            yield Move(cell, Turn.WORSE, topic, "\n".join(f"new: {fault}" for fault in new))


def _comparable_votes(was: Cells, now: Cells, lacking: Collection[str]) -> Cells:
    """Return what was held, with only those differences in its votes that count.

    Their order does not. A skill that is gone has no vote, and one whose vote was not known is
    taken to be unchanged.
    """
    unknown = was.get(UNKNOWN_VOTERS, ())
    votes = [vote for vote in was[VOTES] if voter_of(vote) not in lacking]
    votes += (vote for vote in now[VOTES] if voter_of(vote) in unknown)
    return {**was, VOTES: now[VOTES] if sorted(votes) == sorted(now[VOTES]) else votes}


def _whose_moved(voter: str, votes: Collection[str], owner: str) -> str:
    """Say what a skill's `CanHandle` now does, and with whose questions."""
    if voter in votes:
        verb = "now takes"
    else:
        verb = "now throws on" if voter in map(voter_of, votes) else "no longer takes"
    if owner == voter:
        return f"{verb} its own questions"
    return f"{verb} questions of {owner}" if owner else f"{verb} other questions"


def of_claims(
    was: Cells, now: Cells, lacking: Collection[str] = (), owner: str = ""
) -> Iterator[Move]:
    """Yield the changes in a prompt's hints, guard and `CanHandle`. None is proved to be worse.

    `owner` is the class whose example the prompt is, or is a variation of.
    """
    if VOTES in was and VOTES in now:
        was = _comparable_votes(was, now, lacking)
    moved = [cell for cell in now if cell in was and was[cell] != now[cell]]
    for cell in moved:
        if cell == "hints":
            yield Move(cell, Turn.OTHER, f"routing hints: {_gained_and_lost(was[cell], now[cell])}")
        elif cell == VOTES:
            for voter in sorted(set(map(voter_of, {*was[cell]} ^ {*now[cell]}))):
                yield Move(
                    cell,
                    Turn.OTHER,
                    "CanHandle",
                    _whose_moved(voter, now[cell], owner),
                    can_handle_of=voter,
                )
        elif cell == "guard":
            topic = f"before the router: {was[cell] or 'no guard'} → {now[cell] or 'no guard'}"
            yield Move(cell, Turn.OTHER, topic)
        elif "hints" not in moved:
            yield Move(cell, Turn.OTHER, "routing hints: another boost")


def _is_same_setting(was: Cells, now: Cells) -> bool:
    """Return whether two routes were found with one model and threshold, and so can be compared.

    If both used GA's own threshold, they are compared even if it changed, as GA has then changed.
    A route that lacks production's model is from before its settings were read, when "GA's own" was
    a constant that production overrides.
    """
    if "signature" not in was or "signature" not in now:
        return was.get("signature") == now.get("signature")
    parts = zip(was["signature"], now["signature"], strict=False)
    is_same_model = all(abs(a - b) < _SAME_MODEL for a, b in parts)
    are_own = was["own_threshold"] and now["own_threshold"] and MODEL in was
    return is_same_model and (are_own or was["threshold"] == now["threshold"])


def _is_near_tie(was: Cells, now: Cells, ranking: Sequence[Sequence[object]]) -> bool:
    """Return whether the old and the new intent score so alike that a processor could decide.

    A tie at 1 is not one of those: GA cuts scores off there, and breaks it the same way everywhere.
    """
    scores = {intent: score for intent, score, _ in ranking} | {None: now.get("threshold")}
    old, new = scores.get(was["intent"]), scores.get(now["intent"])
    if not (
        was["via"] == now["via"] == ROUTER and isinstance(old, float) and isinstance(new, float)
    ):
        return False
    return abs(new - old) < NEAR_TIE and old < 1


def _explanation(now: Cells, ranking: Sequence[Sequence[object]]) -> str:
    lines = (
        [f"it should go to {' or '.join(map(named, now['expected']))}"] if now["expected"] else []
    )
    if now["via"] != ROUTER:
        lines.append(f"the {now['via']} step took it before the router, whose scores are:")
    lines += (f"{score:.3f} {intent}, by '{clip(str(by), 120)}'" for intent, score, by in ranking)
    return "\n".join(lines)


def of_route(was: Cells, now: Cells, ranking: Sequence[Sequence[object]]) -> Iterator[Move]:
    """Yield the one move of a route, if it has changed.

    It is for the worse or the better only if the prompt has a label on both sides, and no near tie
    accounts for it.
    """
    if not _is_same_setting(was, now):
        note = (
            "Routes hold for one model and threshold, so they were not compared. Give the accepted "
            "--embedder and --threshold, or `accept` the routes of this run."
        )
        yield Move("embedder", Turn.OTHER, "routes of another embedder or threshold", note)
        return
    was_right, is_right = (side["intent"] in side["expected"] for side in (was, now))
    move, why = f"{named(was['intent'])} → {named(now['intent'])}", _explanation(now, ranking)
    if was["intent"] == now["intent"]:
        if was["via"] != now["via"]:
            yield Move("via", Turn.OTHER, f"routed by {now['via']}, not {was['via']}", why)
        elif was.get("outcome") != now.get("outcome"):
            is_lost = is_right and stopped_answering("outcome", was.get("outcome"), now["outcome"])
            topic = REFUSED if is_lost else "another outcome after routing"
            yield Move("outcome", Turn.WORSE if is_lost else Turn.OTHER, topic, why)
    elif _is_near_tie(was, now, ranking):
        yield Move(
            "intent",
            Turn.TIE,
            "a near tie in routing, which another processor may decide otherwise",
            why,
        )
    elif was_right and now["expected"] and not is_right:
        yield Move("intent", Turn.WORSE, f"{MISROUTED}: {move}", why)
    elif is_right and was["expected"] and not was_right:
        yield Move("intent", Turn.BETTER, "a wrong route", why)
    else:
        yield Move("intent", Turn.OTHER, f"rerouted: {move}", why)
