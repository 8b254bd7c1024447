"""The symptoms of the modes skill's catalogued defects."""

import re
from functools import partial
from pathlib import Path

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.mode.answers import each_row, is_name_of, spells
from ga_conformance.packs.mode.prompts import Asked
from ga_conformance.theory.modes import SIGN, C, Mode, meanings, shape, with_ascii_signs

_TABLE = re.sub(";.*\n", "", Path(__file__).with_name("miswritten.txt").read_text("utf-8"))
_MISWRITTEN = dict(re.findall("(.+): (.+)", _TABLE))
_MISPLACED = dict(re.findall("(.+) -> (.+)", _TABLE))


def _misses(asked: Asked) -> dict[str, object]:
    """Whether each defect may keep GA from finding what is asked for."""
    typed, name = map(with_ascii_signs, (asked.prompt, asked.name))
    is_there = re.sub(r"[\s()–-]", "", name) in re.sub(r"[\s()–-]", "", typed)
    mode, around = meanings(asked.name)[0], asked.prompt.lower().replace(asked.name.lower(), "")
    is_known = asked.name in mode.names if asked.modes else asked.name == mode.parent
    return {
        "mode-name-cut": "#" in mode.name
        and mode.parent not in ("Harmonic Minor", "Melodic Minor"),
        "mode-signs-unread": re.search(SIGN, around),
        "mode-spacing-unread": is_there and name not in typed,
        "mode-name-unknown": not (is_there and (is_known or asked.is_numbered)),
        "mode-name-overrun": re.search(re.escape(name) + "((?<=or) scale|(?<=an) mode)", typed),
        "mode-number-unread": asked.is_numbered,
    }


def _all_but(spared: set[str], asked: Asked, got: Cells) -> Cells:
    """An answer about another scale is wrong throughout, but its formula may have its own fault."""
    return {cell: got[cell] for cell in got.keys() - spared - _by_position(asked, got).keys()}


def _missed(defect: str, asked: Asked, got: Cells) -> Cells:
    about = got.get("mode") if asked.modes else got.get("spellings") and got.get("parent")
    is_found = is_name_of(about or None, asked.modes or meanings(asked.name)) or _misplaced(
        asked, got
    )
    return _all_but(set(), asked, got) if not is_found and _misses(asked)[defect] else {}


def _misplaced(asked: Asked, got: Cells) -> Cells:
    """The minor pentatonic's notes are right all the same, so nothing excuses their loss."""
    spared = {"spelling", "formula"} if asked.name == "Minor Pentatonic" else set()
    is_it = _MISPLACED.get(asked.name, "") == got.get("mode")
    return _all_but(spared, asked, got) if is_it else {}


def _wrong_notes(asked: Asked, got: Cells) -> Cells:
    def is_known(row: list[str], mode: Mode) -> bool:
        return shape(row) == shape(_MISWRITTEN.get(mode.name, "").split())

    rows, notes, formula = (got.get(cell) or [] for cell in ("spellings", "spelling", "formula"))
    if not asked.modes:
        fits = each_row(asked.name, rows, lambda row, m: spells(row, m) or is_known(row, m))
        return {"spellings": rows} if fits else {}
    if not (notes and is_known(notes, asked.modes[0]) and str(asked.root or notes[0]) == notes[0]):
        return {}
    return {"spelling": notes, "formula": len(notes) == 7 and formula}


def _by_position(_: Asked, got: Cells) -> Cells:
    """The nth note is called degree n, which is right only for seven."""
    numbers = [degree.lstrip("#b") for degree in got.get("formula") or ()]
    is_counted = numbers == [str(place + 1) for place in range(len(numbers))]
    return {"formula": got["formula"]} if is_counted and len(numbers) not in (0, 7) else {}


SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("mode-root-ignored", lambda a, _: [a._replace(root=C)] if a.root else []),
    *(kit.Garbles(name, partial(_missed, name)) for name in _misses(Asked("", "Dorian", None))),
    kit.Declines("mode-name-unknown", lambda a, _: any(_misses(a).values())),
    kit.Garbles("mode-alias-misplaced", _misplaced),
    kit.Garbles("mode-notes-wrong", _wrong_notes),
    kit.Garbles("mode-formula-by-position", _by_position),
]
