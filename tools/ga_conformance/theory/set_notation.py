"""The ways in which a pitch-class set is written: `0,1,10`, `[01t]`, `C E G`, `4-Z15`."""

import re
from functools import cache, lru_cache

from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.notes import Note
from ga_conformance.theory.sets import ALL_SETS, mask_of, set_class

_OPENERS, _CLOSERS = "[{(<⟨", "]})>⟩"
_TEN_AND_ELEVEN = {"t": 10, "T": 10, "A": 10, "a": 10, "e": 11, "E": 11, "B": 11, "b": 11}
_NUMBER = r"(?:[0-9]+|(?:[teTEAB]|(?<=[,–-])[ab]|(?<=, )[ab](?=,| and)|b)(?![\w#♯♭'’]|-[a-z]{2}))"
_SIGN = r"(?:[#♯]{1,2}|[b♭]{1,2})?+(?![\w'’])"
_UPPER, _LOWER = f"[A-G]{_SIGN}", f"[a-g]{_SIGN}"
_FORTE = r"[3-9][-–][Zz]?[1-9][0-9]?"

#: Finds what may be a set in a sentence. `parse_set` says whether it is one.
WRITTEN_SET = (
    r"[\[{(<⟨][-0-9A-Ga-gtT#♯♭,\s]++[\]})>⟩]"
    rf"|(?<![\w#♯♭.-])(?<!mod )(?<!modulo )"
    rf"(?:[0-9]++(?:(?:, ?{_NUMBER})++|[-–][Zz][0-9]++|(?:[-–]{_NUMBER})++"
    rf"|(?:\s++{_NUMBER})++|[0-9teTEABab]*+)(?!\w|[-.]\w)"
    rf"|[teTEAB](?:, ?{_NUMBER})*, ?[0-9]+(?:, ?{_NUMBER})*"
    rf"|{_UPPER}(?:(?:, ?|[ –-]){_UPPER})++|{_LOWER}(?:(?:, ?|[ –-]){_LOWER}){{2,}}+)"
)


def is_forte_name(text: str) -> bool:
    return re.fullmatch(_FORTE, text) is not None


@cache
def _forte_catalogue() -> dict[str, int]:
    primes = {set_class(mask) for mask in ALL_SETS if 3 <= mask.bit_count() <= 9}
    names = {forte_number(prime): prime for prime in primes}
    return names | {name.replace("Z", ""): prime for name, prime in names.items()}


def written_numbers(text: str) -> list[int] | None:
    """Return the numbers that a set is written with, even above 11, or None if it has none."""
    items = re.findall(r"[^-–,\s]+", text.strip().lstrip(_OPENERS).rstrip(_CLOSERS))
    if is_forte_name(text):
        return None
    if len(items) == 1:
        if items[0] in ("10", "11"):  # one pitch class, or two digits?
            return None
        items = list(items[0])
    if not any(item.isdigit() for item in items) or re.search(r"(?<!\w)[-–][0-9]", text):
        return None
    numbers = [
        int(item) if re.fullmatch("[0-9]{1,4}", item) else _TEN_AND_ELEVEN.get(item)
        for item in items
    ]
    return None if None in numbers else [number or 0 for number in numbers]


@lru_cache(maxsize=8192)
def parse_set(text: str) -> int | None:
    """Read a set of numbers or notes as a mask, or return None. A Forte name gives a prime form."""
    if is_forte_name(text):
        return _forte_catalogue().get(text.upper().replace("–", "-"))
    if (numbers := written_numbers(text)) is not None:
        return mask_of(numbers) if max(numbers) < 12 else None
    names = re.findall(r"[^-–,\s]+", text.strip().lstrip(_OPENERS).rstrip(_CLOSERS))
    notes = [note for note in map(Note.parse, names) if note]
    return mask_of(note.pitch_class for note in notes) if len(notes) == len(names) > 1 else None
