"""Tell a prompt without chords from one with a chord that cannot be built."""

import re

from ga_conformance.pack_api.questions import DECLINED, UNPARSED
from ga_conformance.pack_api.skill import Response

_NOT_PARSED = re.compile(r"(?i)(?:n['’]t|not|unable to) (?:parse|read|recogni[sz]e)|unknown chord")
_NO_MATCH = re.compile(r"(?i)\bno [\w -]{0,30}pattern")


def _stated(response: Response) -> str | None:
    """Evidence is asked first, as it outlasts a rewording."""
    evidence = " ".join(response.evidence)
    if "unpars" in evidence.lower():
        return UNPARSED
    if _NO_MATCH.search(evidence):
        return DECLINED
    return UNPARSED if _NOT_PARSED.search(response.text) else None


def is_of_the_prompt(response: Response) -> bool:
    """Whether it says that the prompt could not be read, so that it is no answer about chords."""
    return _stated(response) is not None


def outcome(response: Response) -> str:
    return _stated(response) or DECLINED
