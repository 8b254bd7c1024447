"""The symptoms of the substitution skill's catalogued defects."""

import re
from collections.abc import Iterator
from itertools import product

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.substitution import answers
from ga_conformance.packs.substitution.prompts import DOMINANT, Asked
from ga_conformance.theory.scanner import scan

#: The qualities that lesson 14 found GA to read.
QUALITIES = ("", "m", "7", "maj7", "m7", "m7b5", "dim", "aug", "dim7")
_KNOWN = rf"(?:{'|'.join(QUALITIES)}|min)(?![\w#])"


def _article_as_chord(asked: Asked, prompt: str) -> Iterator[Asked]:
    names = {name.start for name in scan(prompt) if name.root}
    if any(found.start() not in names for found in re.finditer(r"\bA\b", prompt)):
        yield from (
            asked._replace(chords=(*asked.chords[:at], "A", *asked.chords[at:])) for at in (0, 1)
        )


def _bass_as_chord(asked: Asked, _: str) -> Iterator[Asked]:
    yield asked._replace(chords=tuple(p for c in asked.chords for p in re.split("/(?=[A-G])", c)))


def _cut_before(defect: str, sign: str) -> kit.Misreads[Asked]:
    def starts(typed: str) -> list[str]:
        cut = (typed[: found.start()] for found in re.finditer(sign, typed))
        return [typed, *(start for start in cut if any(name.chord for name in scan(start)))]

    return kit.Misreads(
        defect, lambda a, _: (a._replace(chords=c) for c in product(*map(starts, a.chords)))
    )


def _unread(defect: str, form: str) -> kit.Symptoms[Asked]:
    """A chord is passed over: of two, the other gets a list, and one alone is refused."""

    def without(asked: Asked, _: str) -> Iterator[Asked]:
        if rest := tuple(typed for typed in asked.chords if not re.match(form, typed)):
            yield asked._replace(chords=rest)

    declines = kit.Declines[Asked](defect, lambda a, _: any(re.match(form, c) for c in a.chords))
    return [kit.Misreads(defect, without), declines]


def _zero_as_one(_: Asked, got: Cells) -> Cells:
    def stated(cell: str, weight: float) -> list[float | None]:
        rows = zip(got.get(cell) or (), answers.apart(got), strict=False)
        return [said and round(weight * (sizes[0] or 1), 2) for said, sizes in rows]

    return {"distances": stated("distances", 1), "costs": stated("costs", answers.WEIGHT)}


def _the_usual_list(asked: Asked, got: Cells) -> Cells:
    """Some chords with the vector of the one that was read."""
    sizes = [sizes[0] for sizes in answers.apart(got)]
    is_usual = asked.named and sizes[1:] and not any(sizes)
    return {"substitutes": got["substitutes"]} if is_usual else {}


def _any_fifth_as_dominant(_: Asked, got: Cells) -> Cells:
    roots, stated = [c.root.pitch_class for c in answers.chords_of(got)], got.get("relations") or ()
    rest = {**got, "relations": [name for name in stated if name != DOMINANT]}
    is_fifth = len(roots) == 2 and (roots[0] - roots[1]) % 12 == 7
    return {"relations": stated} if is_fifth and answers.has_true_relations({}, rest) else {}


SYMPTOMS: kit.Symptoms[Asked] = [
    kit.Misreads("substitution-key-as-chord", lambda a, _: [a._replace(chords=a.with_key)]),
    kit.Misreads("substitution-article-as-chord", _article_as_chord),
    _cut_before("substitution-sign-unread", "(?<![(,])[♯♭]"),
    _cut_before("substitution-words-unread", " |-(?=[A-Za-z]{4})"),
    kit.Misreads("substitution-symbol-cut-short", _bass_as_chord),
    # A root's sharp is safe before a quality that GA knows.
    _cut_before(
        "substitution-symbol-cut-short", rf"#(?!{_KNOWN})|(?<=\w\w)#|[(°/+]|-(?![A-Za-z]{{4}})"
    ),
    *_unread("substitution-case-unread", r"[a-g]|.[\w#]*?(?:M[AaIi]|D[Ii]|A[Uu])"),
    *_unread("substitution-root-unread", "(?i)[CF][b♭]|[EB][#♯]"),
    *_unread("substitution-suffix-unread", rf".[#b]?+(?:M7|(?i:(?!{_KNOWN})))"),
    kit.Garbles("zero-delta", _zero_as_one),
    kit.Garbles("substitution-name-ignored", _the_usual_list),
    kit.Garbles("substitution-any-fifth-as-dominant", _any_fifth_as_dominant),
]
