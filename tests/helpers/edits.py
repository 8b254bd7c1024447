"""Edits to answers, for `common.Edited`."""

from ga_conformance.packs.icv import model as reference


def on(skill, **changes):
    """An edit of one skill's answers: each change is a function of the cells."""

    def edit(question, cells):
        if question.skill == skill and cells.get("outcome", "answered") == "answered":
            return cells | {name: change(cells) for name, change in changes.items()}
        return None

    return edit


def answering_with(switches, when):
    return lambda q, cells: reference.answer(q, frozenset(switches)) if when(q) else None


def without_transpose(question, cells):
    kept = [intent for intent in cells.get("intents", ()) if intent != "skill.transpose"]
    return {"intents": kept, "boosts": [0.06] * len(kept)} if question.skill == "hints" else None
