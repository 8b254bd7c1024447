"""What `accept` says of text that varies from run to run."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile

from ga_conformance.baseline.masks import Masks
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.plainness import some_answers
from ga_conformance.support import config_file
from ga_conformance.support.text import clip

#: The most skills of which an answer is shown, and the most lines of each version.
_SKILLS, _LINES = 3, 6
_WIDTH = 300


def _differing_lines(versions: TextChange) -> tuple[list[str], list[str]]:
    """The lines of each version that differ. A long one starts just before the difference."""
    old, new = versions.old.split("\n"), versions.new.split("\n")
    first: list[str] = []
    second: list[str] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            first += old[start:end]
            second += new[new_start:new_end]
    if first and second:
        pairs = zip(first[0], second[0], strict=False)
        alike = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if alike > _WIDTH // 2:
            first[0], second[0] = (f"…{lines[0][alike - 40 :]}" for lines in (first, second))
    return first, second


def explain(out: Terminal, versions: Sequence[TextChange], masks: Masks) -> None:
    """Show both versions of one answer of each skill, and how to declare what varies."""
    questions = [one.question for one in versions]
    out.line(
        f"The text varies from run to run in at least {some_answers(questions)}.", style="bold"
    )
    first_of_skill: dict[str, TextChange] = {}
    for one in versions:
        first_of_skill.setdefault(one.question.skill, one)
    for one in list(first_of_skill.values())[:_SKILLS]:
        out.line(clip(str(one.question), _WIDTH), 2, label="asked   ")
        for label, lines in zip(("first   ", "second  "), _differing_lines(one), strict=True):
            for line in lines[:_LINES] or ["(no such line)"]:
                out.line(clip(line, _WIDTH), 2, label=label, wrap=False)
        if masks.would_hide(one.old) or masks.would_hide(one.new):
            out.line("The declared masks would hide this whole answer, so they do not apply.", 2)
    out.line(
        "Make the text steady, or declare just the part that varies as a regular expression in "
        f"{config_file.NAME}. For a sentence that starts with 'Tip: ', that would be:"
    )
    out.line(r"masks = ['Tip: [^.]*\.']", 2, wrap=False)
