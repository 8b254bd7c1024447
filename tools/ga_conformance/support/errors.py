"""Errors that a user can act on. They are printed as one message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """The run cannot be made; the message names the cause and what to do."""


class MergeConflict(UserError):
    """A stored file still holds the markers of a merge that Git could not finish."""


class CannotGoOn(UserError):
    """A fault that is not the implementation's. Even inside the bridge, it ends the whole run."""


class OurFault(CannotGoOn):
    """A bug in ga-conformance, which must not pass for a change in the implementation."""

    def __init__(self, doing: str, error: object) -> None:
        super().__init__(
            f"a bug in ga-conformance, not in what it checks: {doing} raised {error!r}. "
            "Please report it"
        )


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """Say that a name is unknown, and suggest the closest choice or else list them all."""
    known = sorted(choices)
    spelt = {choice.lower(): choice for choice in known}
    close = [spelt[match] for match in get_close_matches(name[:100].lower(), spelt, n=1)]
    advice = f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(known)}"
    return f"unknown {what} '{name[:100]}'; {advice}"
