"""The items for the page. Each card says what the terminal says of its item."""

from collections import defaultdict
from typing import Any

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import FAULTS, Gating, Verdict
from ga_conformance.engine.ideas import Theme
from ga_conformance.engine.items import Item
from ga_conformance.reports import examples, remarks, titles
from ga_conformance.reports.examples import Example
from ga_conformance.support.text import clip, in_words

LONGEST_VALUE, LONGEST_NOTE = 2000, 8000


def _section_of(item: Item) -> str:
    """Name the part of the page that shows an item."""
    if item.idea.gating is Gating.NEW:
        return "new"
    if item.verdict in FAULTS:
        return "broke"
    if item.idea.theme is Theme.EQUALLY_RIGHT:
        return "alike"
    if item.verdict is Verdict.SKIPPED:
        return "unseen"
    return "review" if item.verdict is Verdict.REVIEW else "fixed"


def section_sizes(result: Result) -> dict[str, int]:
    """Count each section's answers, once each. An item that has no answer counts as one."""
    members: dict[str, set[object]] = defaultdict(set)
    for item in result.items:
        members[_section_of(item)].update(item.answers or [item])
    return {section: len(own) for section, own in members.items()}


def _example(example: Example) -> dict[str, Any]:
    cells = [
        (cell, [(label, in_words(value, LONGEST_VALUE)) for label, value in own.items()])
        for cell, own in example.cells.items()
    ]
    text = example.text
    sides = zip(example.sides, (text.old, text.new), strict=True) if text else ()
    return {
        "asked": clip(example.asked, LONGEST_VALUE),
        "source": example.source,
        "cells": cells,
        "text": [(label, pieces) for label, pieces in sides if pieces],
        "linesLeftOut": text.left_out if text else 0,
        "notes": [clip(note, LONGEST_NOTE) for note in example.notes],
    }


def item_data(result: Result, item: Item) -> dict[str, Any]:
    return {
        "section": _section_of(item),
        "number": item.number,
        "verdict": item.verdict,
        # The title of a fix says how far it goes, which "fixed" beside it might contradict.
        "status": "" if item.idea.theme is Theme.FIX else titles.status(item),
        "title": titles.what_changed(result, item),
        "amount": titles.amount(item),
        "remarks": remarks.before_examples(result, item),
        "examples": list(map(_example, examples.examples_of(result, item))),
        "warnings": remarks.after_examples(result, item),
    }
