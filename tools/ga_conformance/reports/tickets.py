"""What every format says of a ticket."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ga_conformance.commands.results.tickets import TicketItem, TicketStatus, Witness
from ga_conformance.engine.standings import State
from ga_conformance.reports.wording import listed
from ga_conformance.support.text import count, shown

#: More tickets than this are counted in the conclusion, and get a line each before their details.
FEW = 3
NO_TICKET = "No ticket"
NOTHING = "nothing"


def name(status: TicketStatus) -> str:
    return f"#{status.ticket.number}" if status.ticket else NO_TICKET


def _rests_on_a_word(status: TicketStatus) -> bool:
    return status.can_be_closed and any(item.vouched for item in status.items)


def caveat(status: TicketStatus) -> str:
    """Say what else a closable ticket is about, that no run can see."""
    unseen = status.ticket.unseen if status.ticket and status.can_be_closed else ""
    return unseen and f"Not looked at: {unseen}"


def has_only_cases(status: TicketStatus) -> bool:
    return bool(status.items) and all(item.defect.has_only_cases for item in status.items)


def is_unseen(status: TicketStatus) -> bool:
    return bool(status.items) and all(item.state is State.UNKNOWN for item in status.items)


def _stays_open(status: TicketStatus) -> bool:
    return not (status.can_be_closed or status.unasked or is_unseen(status))


def standing(status: TicketStatus) -> str:
    """Say whether a ticket can be closed. Only what a run has found can keep one open."""
    if is_unseen(status):
        return "was not looked at"
    if status.unasked:
        return "needs a wider run"
    if not status.can_be_closed:
        return "stays open"
    said = "can be closed on the maintainer's word" if _rests_on_a_word(status) else "can be closed"
    if has_only_cases(status) and status.ticket and status.ticket.url:
        return f"{said}, as far as its cases show"
    return f"{said}, as far as we can see" if caveat(status) else said


def _unasked(status: TicketStatus) -> str:
    return f"did not ask all of {listed(status.unasked, None)}"


def in_the_way(status: TicketStatus) -> list[str]:
    """Say why a ticket cannot be closed yet, besides its open defects, a sentence each."""
    if status.unasked and not is_unseen(status):
        return [f"This run {_unasked(status)}. `tickets` asks all that it can."]
    return list(status.obstacles)


def head(status: TicketStatus) -> str:
    return f"{name(status)} {standing(status)}" if status.ticket else NO_TICKET


def title(status: TicketStatus) -> str:
    return ": ".join(filter(None, [head(status), status.ticket.title if status.ticket else ""]))


def progress(status: TicketStatus) -> str:
    """Count a ticket's fixed defects, and say why it is not done if that does not."""
    total = len(status.items)
    if is_unseen(status):
        return count(total, "defect")
    states = Counter(item.state for item in status.items)
    untested = states[State.UNKNOWN]
    if status.unasked:
        return f"{total - untested} of {total} fixed so far; this run {_unasked(status)}"
    said = f"{states[State.FIXED]} of {total} fixed"
    if partly := states[State.PARTLY_FIXED]:
        said += f", {partly} partly"
    if untested:
        said += f", {untested} not tested"
    if states[State.FIXED] == total and status.obstacles:
        said += ", but some answers are not proved right"
    return said


def numbered(statuses: Sequence[TicketStatus]) -> list[TicketStatus]:
    return [status for status in statuses if status.ticket]


def in_short(statuses: Sequence[TicketStatus]) -> str:
    """Say for a headline where a few tickets stand, or count many."""
    real = numbered(statuses)
    if not real:
        defects = sum(len(status.items) for status in statuses)
        return f"{count(defects, 'defect')} with no ticket"
    if len(real) <= FEW:
        return ", ".join(f"{name(status)} {standing(status)}" for status in real)
    closable = [status for status in real if status.can_be_closed]
    if all(map(_stays_open, real)):
        return f"all {len(real)} tickets stay open"
    said = f"{len(closable)} of {len(real)} tickets can be closed"
    if 0 < len(closable) <= FEW:
        said += f" ({', '.join(map(name, closable))})"
    if vouched := sum(map(_rests_on_a_word, closable)):
        said += f", {vouched} on the maintainer's word"
    if partly_seen := sum(bool(caveat(status)) for status in closable):
        said += f", {partly_seen} only as far as we can see"
    if unsettled := [status for status in real if status.unasked and not is_unseen(status)]:
        said += f"; a wider run is needed for {listed(map(name, unsettled), FEW, 'ticket')}"
    unseen = sum(map(is_unseen, real))
    return f"{said}; {unseen} not looked at" if unseen else said


def values(item: TicketItem, witness: Witness) -> dict[str, Any]:
    """Return what a witness shows, by label. None stands for an answer without that cell."""
    labelled = {} if witness.was == witness.got else {"was": witness.was}
    labelled["got"] = witness.got
    if item.state is not State.FIXED and witness.got != witness.should_be:
        labelled["should be"] = witness.should_be
    return labelled


def in_words(value: Any, show: Callable[[Any], str] = shown) -> str:
    return NOTHING if value is None else show(value)


def side_effect(effect: Witness, show: Callable[[Any], str] = shown) -> str:
    """Say what one of the other callers got, gets, and will get."""
    was, got, after = (in_words(v, show) for v in (effect.was, effect.got, effect.should_be))
    if effect.got == effect.should_be:
        return f"{was} before the fix, {got} now"
    before = "" if effect.was == effect.got else f"{was} before, "
    return f"{before}{got} now, {after} after the fix"


def coverage(status: TicketStatus, item: TicketItem) -> str:
    """Say if a defect is known by its cases alone, or why it is under "No ticket" as well."""
    if item.defect.has_only_cases:
        return f"We know it only by its {count(len(item.defect.witnesses), 'case')}."
    covering = item.defect.tickets
    covered = [skill for skills in covering.values() for skill in skills]
    rest = [skill for skill in item.defect.skills if skill not in covered]
    if not (covered and rest):
        return ""
    if status.ticket:
        here = listed(item.skills, None)
        return f"The ticket covers it only in {here}; no ticket does in {listed(rest, None)}."
    numbers = listed((f"#{number}" for number in covering), None)
    verb = "covers" if len(covering) == 1 else "cover"
    return f"Also under {numbers}, which {verb} it only in {listed(covered, None)}."
