"""A table of phrasings, with all the hints that each gets."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.routing.skills import CLAIMS
from ga_conformance.support import shapes


def _hints(row: Inputs) -> Mapping[str, Column]:
    question = Question(CLAIMS, row["prompt"])
    return {
        "hints": lambda ask: ", ".join(ask(question, "hints")) or "none",
        "transpose hint": lambda ask: (
            "yes" if "skill.transpose" in ask(question, "hints") else "no"
        ),
    }


KINDS = {"all-hints": TableKind({"prompt": shapes.TEXT, "class": shapes.TEXT}, _hints)}
