"""The symptoms of the improvisation skill's catalogued defects."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS
from ga_conformance.packs import kit
from ga_conformance.packs.chord_scale.answers import FITS
from ga_conformance.packs.chord_scale.prompts import Asked
from ga_conformance.packs.chord_scale.scales import has_guide_tones
from ga_conformance.theory.chords import parse_chord
from ga_conformance.theory.scanner import Mention, scan
from ga_conformance.theory.spelling import chord_on, spelled_chord

_EVERYDAY = (
    r"(?:maj|m|min|dim)?7?|(?:maj|m)?(?:9|13)|m?(?:6|11)|m7[b#]5|7(?:[b#]9|b5|#11|alt)|aug|5"
    r"|sus[24]?|add9|maj7#11|[+°-]"
)
#: The chords that GA cuts short or leaves out: by how they are typed, and by their plain symbol.
#: A chord with two of these traits is misread until both defects are fixed.
_TYPED = {
    "words-unread": r"(?i) |-sharp|-flat|minor|major",
    "sign-unread": "[♯♭]",
    "case-unread": r"^[a-g]|(?<![m(])M[Aa][Jj]|M[Ii]|(?<=.)[AD][A-Za-z]{2}|[SOØ]|[0-9]B[0-9]",
}
_PLAIN = {
    "last-sign-dropped": "[#+°-]$",
    "symbol-unread": rf"^(?i:.[#b]?+(?!(?:{_EVERYDAY})(?:/[A-G].?)?$))|M(?![AaIi])|mM",
    "symbol-declined": r"^(?:[EB]#|Fb)|(?i:dom|ma7|o$)|7\+[0-9]",
    "bass-as-chord": "/[A-G]",
}
#: The qualities that GA reads and then misjudges, and those that it plays for instead.
_MISJUDGED = {
    "capital-m-as-minor": (r"M(?![AaIi]).*", ["m", "m7", "mMaj7"]),
    "maj-as-minor": (r"(?i:maj(?:or)?(?: ?(?:6|11|add).*)?|major.*)", ["m"]),
    "minor-third-missed": (r"(?:m|(?i:min)|-)(?:7.*[#b♯♭]|.?(?i:maj)).*", ["aug", "7alt", "maj7"]),
    "minor-sixth-arpeggio": (r"m6.*", ["mMaj7"]),
    "third-added": (r"(?i).*sus.*|5|.*no3", ["", "7", "7sus4", "maj7"]),
    "alteration-blurred": (
        r"(?i)(?!(?:m|min|-)7)(?:.*[0-9].*[#b♯♭+].*|(?:aug|\+).+)",
        ["7alt", "aug", "7", "maj7", "m7"],
    ),
}
#: The chords that GA has a list of scales for, and those that get a list that suits them.
_CLASSES = ["", *"m 7 maj7 m7 mMaj7 m7b5 dim dim7 aug 7sus4 7alt".split()]
_WHOLLY_HEEDED = "|".join([*_CLASSES, "m?6|9|maj9|maj7#11|7b9|sus[24]|5"])


@lru_cache(maxsize=4096)
def _traits(text: str, symbol: str | None) -> set[str]:
    plain = text if text.endswith("-") else re.sub("(?<=min|maj)or", "", str(symbol))
    plain = plain.replace("♯", "#").replace("♭", "b")
    typed = {cause for cause, pattern in _TYPED.items() if re.search(pattern, text)}
    return typed | {cause for cause, pattern in _PLAIN.items() if re.search(pattern, plain)}


def _misread(prompt: str, written: Sequence[Mention], read: Sequence[str]) -> set[str]:
    """No defect if an everyday chord is lost, or one is read that is no part of a written one."""
    lost = [name for name in written if not any(map(name.spelled.sounds_like, read))]
    lost += [name for name in written if name.spelled.bass and len(read) > len(written)]
    # Left with less than a progression, GA answers for one chord, which may be any.
    traits = [_traits(n.text, n.symbol) for n in (written if lost and len(read) == 1 else lost)]
    odd = [name.text for name in written if _traits(name.text, name.symbol)]
    parts = [text[:end] for text in odd for end in range(1, len(text))]
    parts += [name.spelled.name for name in written] + [str(name.spelled.bass) for name in lost]
    if "A" in read and re.search(r"\bA\b", prompt) and kit.question_outline(prompt).has(r"\ba\b"):
        parts, traits = [*parts, "A"], [*traits, {"article-as-chord"}]
    is_from_parts = {*map(parse_chord, read)} <= {*map(parse_chord, parts)}
    return set().union(*traits) if is_from_parts and (all(traits) or len(read) == 1) else set()


def _is_for_its_class(scales: Sequence[str], name: Mention) -> bool:
    """Whether the scales suit a plainer chord, as they do when GA overlooks a part of a symbol."""
    is_min6 = re.search("(?i)min.*6", name.text)  # unlike m6, it is taken for a triad
    if re.fullmatch(_WHOLLY_HEEDED, name.spelled.suffix) and not is_min6:
        return False
    return any(FITS["scales"](scales, chord_on(name.note, suffix)) for suffix in _CLASSES)


def _misjudged(cell: str, cells: Cells, written: Sequence[Mention]) -> Iterator[set[str]]:
    """For each entry that is wrong for the chord as GA read it, the defects that give it."""
    for entry, symbol in zip(cells.get(cell) or (), cells["chords"], strict=False):
        own = (name for name in written if name.spelled.sounds_like(symbol))
        name = next(own, None) or scan(symbol, is_answer=True)[0]
        if FITS[cell](entry, name.spelled):
            continue
        if cell == "scales" and all(has_guide_tones(scale, name.spelled) for scale in entry):
            yield {"named-note-contradicted"} if _is_for_its_class(entry, name) else set()
        else:
            yield {
                cause
                for cause, (quality, taken_for) in _MISJUDGED.items()
                if re.fullmatch(quality, name.written(name.quality).strip())
                and any(FITS[cell](entry, chord_on(name.note, other)) for other in taken_for)
            }


def causes(asked: Asked, prompt: str, cells: Cells, cell: str) -> set[str]:
    """The defects behind a wrong cell of an answer, without the prefix of their ids."""
    if cell == "not_chords":
        return set() if cells[cell] else {"stray-unnamed"}
    if not all(map(spelled_chord, cells.get("chords") or [""])):
        return set()
    misread = _misread(prompt, asked.chords, cells["chords"])
    if cell == "out_of_key":  # no key can be kept to while a chord is taken for another
        return misread.union({"key-ignored"}, *_misjudged("arpeggios", cells, asked.chords))
    if cell == MISSTATEMENTS and all(" is called " in line for line in cells[cell]):
        cell = "scales"
    if cell not in FITS:
        return set()
    each = [] if cell == "chords" else list(_misjudged(cell, cells, asked.chords))
    return (misread or set().union(*each)) if all(each) else set()


def _declines(cause: str) -> kit.Declines[Asked]:
    def when(asked: Asked, _: str) -> bool:
        return any(cause in _traits(name.text, name.symbol) for name in asked.chords)

    return kit.Declines(f"chord-scale-{cause}", when)


REFUSALS: kit.Symptoms[Asked] = [
    kit.Declines("chord-scale-quote-declined", lambda _, prompt: re.search('[^ ]["”]', prompt)),
    *map(_declines, [*_TYPED, "symbol-declined"]),
]
