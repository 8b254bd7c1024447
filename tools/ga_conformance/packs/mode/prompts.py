"""What a prompt asks about a mode."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.modes import Mode, families, marked, meanings, names_in
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner import replaced, scan
from ga_conformance.theory.scanner.outline import MARK
from ga_conformance.theory.scanner.words import COUNT, ORDINAL, number


class Asked(NamedTuple):
    prompt: str
    name: str
    #: Each that may be meant: "the diminished scale" is two. None if all its modes are asked for.
    modes: tuple[Mode, ...] | None
    root: Note | None = None
    #: As in "the fifth mode of harmonic minor", where the name is the parent's.
    is_numbered: bool = False


NUMBERED = rf"\b({ORDINAL}) mode\b|\bmode ({COUNT})\b"
_DIATONIC = r"(?i)\b(?:(?:seven )?(?:diatonic|church|greek)|seven) modes|modes of (?:the )?major$"
_LISTS = rf"\bmodes (?:of|in|come from) (?:the )?{MARK}|{MARK}\)?(?: scale)? modes\b"
_WORDS = kit.Vocabulary(
    NUMBERED,
    "¤|scale|modes?|(?:(?:how )?many )?notes|formula|intervals|degrees|characteristics|parent",
    "spell(?:ed)?|describe|built|play|help me understand|come from|starting|make up",
)


def asked(prompt: str) -> Asked | None:
    text = re.sub(_DIATONIC, "major scale modes", kit.plain(prompt))
    # ¤ stands for a root. To the scanner, the b2 of "Dorian b2" is one too.
    roots = [m for m in scan(text) if m.root and not re.match("(?i)[b♭]+[0-9]", m.text)]
    text = replaced(text, roots, lambda root: "¤ " + root.written(root.quality).lstrip("-"))
    text = marked(text.replace("¤ m ", "¤ minor "))
    names, numbers = names_in(text), re.findall(NUMBERED, text)
    if len(names) != 1 or len(roots + numbers) > 1 or not _WORDS.covers(text):
        return None
    if re.search(r"\b(?:this|that|it|with|to|and)\b|(?<!on )¤(?! " + MARK + ")", text):
        return None
    if numbers:
        degree = number("".join(numbers[0]))
        modes = tuple(m for family in families(names[0]) for m in family if m.degree == degree)
        return Asked(prompt, names[0], modes, is_numbered=True) if modes else None
    if re.search(r"\bmodes\b|\bmode (?:of|in)\b", text):
        is_list = not roots and families(names[0]) and re.search(_LISTS, text)
        return Asked(prompt, names[0], None) if is_list else None
    # "A dorian" in lower case may be any dorian.
    is_sure = roots and (roots[0].text[0], roots[0].note) != ("a", Note("A"))
    return Asked(prompt, names[0], meanings(names[0]), roots[0].root if is_sure else None)
