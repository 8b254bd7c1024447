"""What a change in routing is: for the worse, for the better, or neither."""

from collections.abc import Collection, Iterator, Sequence

from ga_conformance.contract.questions import Cells, stopped_answering
from ga_conformance.contract.survey import Move, Turn
from ga_conformance.packs.routing.skills import ROUTER
from ga_conformance.support.text import clip

MISROUTED, REFUSED = "misrouted", "routed rightly, then refused"
#: Scores that differ by less may swap on another processor, or between a CPU and a GPU.
NEAR_TIE = 0.003
#: Two models' signatures differ by some 0.3 in each part.
_SAME_MODEL = 0.02


def named(intent: str | None) -> str:
    return intent or "no intent"


def _lines(was: Sequence[str], now: Sequence[str]) -> str:
    gone, new = (x for x in was if x not in now), (x for x in now if x not in was)
    return ", ".join([*(f"+{item}" for item in new), *(f"-{item}" for item in gone)])


def of_intents(was: Cells | None, now: Cells, lacking: Collection[str]) -> Iterator[Move]:
    """Only what is new is a fault. `lacking` are the pin's classes that this build has not."""
    usual_ids = [f"skill.{name.removesuffix('Skill').lower()}" for name in lacking]
    before = was or {"dangling_hints": usual_ids}
    for cell, topic in (
        ("dangling_hints", "a hint for an intent that does not exist"),
        ("shared_examples", "an example that another skill already has"),
    ):
        if new := [fault for fault in now[cell] if fault not in before.get(cell, ())]:
            yield Move(cell, Turn.WORSE, topic, "\n".join(f"new: {fault}" for fault in new))


def of_claims(was: Cells, now: Cells) -> Iterator[Move]:
    moved = [cell for cell in now if cell in was and was[cell] != now[cell]]
    for cell in moved:
        if cell == "hints":
            yield Move(cell, Turn.OTHER, f"routing hints: {_lines(was[cell], now[cell])}")
        elif cell == "accepted_by":
            yield Move(cell, Turn.OTHER, f"CanHandle: {_lines(was[cell], now[cell])}")
        elif cell == "guard":
            topic = f"before the router: {was[cell] or 'no guard'} → {now[cell] or 'no guard'}"
            yield Move(cell, Turn.OTHER, topic)
        elif "hints" not in moved:
            yield Move(cell, Turn.OTHER, "routing hints: another boost")


def _is_same_setting(was: Cells, now: Cells) -> bool:
    """If both use GA's own threshold, a change of that is a change of GA's."""
    if "signature" not in was or "signature" not in now:
        return was.get("signature") == now.get("signature")
    parts = zip(was["signature"], now["signature"], strict=False)
    is_same_model = all(abs(a - b) < _SAME_MODEL for a, b in parts)
    are_own = was["own_threshold"] and now["own_threshold"]
    return is_same_model and (are_own or was["threshold"] == now["threshold"])


def _is_near_tie(was: Cells, now: Cells, ranking: Sequence[Sequence[object]]) -> bool:
    """GA cuts scores off at 1, and breaks that tie in the same way everywhere."""
    scores = {intent: score for intent, score, _ in ranking} | {None: now.get("threshold")}
    old, new = scores.get(was["intent"]), scores.get(now["intent"])
    if not (
        was["via"] == now["via"] == ROUTER and isinstance(old, float) and isinstance(new, float)
    ):
        return False
    return abs(new - old) < NEAR_TIE and old < 1


def _why(now: Cells, ranking: Sequence[Sequence[object]]) -> str:
    lines = (
        [f"it should go to {' or '.join(map(named, now['expected']))}"] if now["expected"] else []
    )
    if now["via"] != ROUTER:
        lines.append(f"the {now['via']} step took it before the router, whose scores are:")
    lines += (f"{score:.3f} {intent}, by '{clip(str(by), 120)}'" for intent, score, by in ranking)
    return "\n".join(lines)


def of_route(was: Cells, now: Cells, ranking: Sequence[Sequence[object]]) -> Iterator[Move]:
    if not _is_same_setting(was, now):
        note = "routes hold for one model and threshold; `accept` takes those of this run"
        yield Move("embedder", Turn.OTHER, "routes of another embedder or threshold", note)
        return
    was_right, is_right = (side["intent"] in side["expected"] for side in (was, now))
    move, why = f"{named(was['intent'])} → {named(now['intent'])}", _why(now, ranking)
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
