"""The probes of each source: a pattern, a keyword, a number, an example, and some of our own.

Each function is given one source and the skill's examples, and knows nothing of the other sources.
Where it picks an example, it ranks each by a hash, so that a new example takes over only its share.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice

from ga_conformance.pack_api.code import Pattern
from ga_conformance.suite.probes.matching import matches
from ga_conformance.suite.probes.samples import samples_of
from ga_conformance.suite.probes.syntax import Unreadable, parse
from ga_conformance.suite.variations import on_other_roots
from ga_conformance.suite.vocabulary import shuffled
from ga_conformance.theory.scanner import Mention, scan

#: In an example, it marks where a text is to be put.
_HOLE = "\ue001"
_NUMBER = re.compile("[0-9]+")
_JOINTS = ("? ", " and ", ". ", ", not ")
_PUNCTUATION = (", ", ". ", "? ", " - ", ": ", "; ", "\n", "! ", " (", "-")
#: How many probes of each of these kinds an example gets, and a pattern.
_SIGNS_IN_AN_EXAMPLE, _WORDS_LEFT_OUT, _PARTNERS = 4, 2, 2
_TWICE, _BESIDE_EXAMPLES, _PLAIN_PROBES, _MOST_HOSTS = 3, 8, 50, 4
#: A number up to the first may count the names in a prompt, and one up to the second its length.
_LONGEST_LIST, _LONGEST_PROMPT = 16, 2048
#: Code may measure what is left of a prompt without its first words, which are at most so long.
_LONGEST_LEAD_IN = 18
_PADDED_EXAMPLES = 3
#: In characters: a prompt that few would type, and a name such as "maj7".
_LONG, _SHORT_NAME = 100, 4
_NAMES = ("C", "Am", "F", "G7", "Dm", "E", "Bb", "D")
_NOTES = ("C", "E", "G", "B", "D", "F", "A")


def _with_a_hole(example: str, start: int, end: int) -> str:
    return example[:start] + _HOLE + example[end:]


def _put_into(hosts: Sequence[str], text: str, most: int = 1) -> list[str]:
    """Put a text into some of these examples, each of which has a hole."""
    return [host.replace(_HOLE, text) for host in shuffled(hosts, text)[:most]]


def _at_the_end(examples: Sequence[str]) -> list[str]:
    return [f"{example.rstrip('?.! ')} {_HOLE}" for example in examples]


def _before_their_music(examples: Sequence[str]) -> list[str]:
    """Cut each example down to a hole and its music, so that none of its own keywords is left."""
    mentioning = ((example, scan(example)) for example in examples)
    return [f"{_HOLE} {text[own[0].start : own[-1].end]}" for text, own in mentioning if own]


def of_a_pattern(pattern: Pattern, examples: Sequence[str]) -> Iterator[str]:
    """Yield its texts, alone and in the place of what it matches in the examples."""
    try:
        tree = parse(pattern)
    except Unreadable:
        return
    samples = samples_of(tree)
    hosts = [
        _with_a_hole(example, *span) for example in examples for span in matches(tree, example)
    ]
    # A small pattern matches in many examples, and decides the answer in few of them.
    turns = min(max(_PLAIN_PROBES // len(samples.plain), 1), _MOST_HOSTS)
    for text in samples.plain:
        yield from _put_into(hosts, text, turns) or [text]
    for text in samples.rare:
        yield from _put_into(hosts, text, (turns + 1) // 2) or [text]
    yield from samples.retyped
    for number, text in enumerate(samples.busy):
        yield from _put_into(hosts or _at_the_end(examples), text) if number % 2 else [text]
    # Only a prompt with two matches tells whether the first is taken, or the last.
    for first, second in islice(zip(samples.plain, reversed(samples.plain), strict=True), _TWICE):
        yield from _put_into(hosts or [_HOLE], f"{first}, or {second}")
    # Beside a whole example, a text shows which of two patterns wins, and whether it still does.
    for text in shuffled(samples.plain, "beside")[:_BESIDE_EXAMPLES]:
        yield from _put_into(_at_the_end(examples), text, most=2)
    for text in () if hosts else samples.plain:
        yield from _put_into(_before_their_music(examples), text)


def _places_like(examples: Sequence[str], name: Mention) -> list[str]:
    """Make a hole of each name in the examples that this one could replace."""
    return [
        _with_a_hole(example, mention.start, mention.end)
        for example in examples
        for mention in scan(example)
        if mention.kind is name.kind or (mention.root and name.root)
    ]


def _as_a_name(keyword: str) -> Mention | None:
    """Return the one piece of music that a keyword is, if need be after a root, as "m7" is."""
    for text in (keyword, f"D{keyword}", f"D {keyword}"):
        mentions = scan(text)
        if len(mentions) == 1 and mentions[0].text == text:
            return mentions[0]
    return None


def of_a_keyword(keyword: str, examples: Sequence[str]) -> Iterator[str]:
    """Yield it in the place of a name like it, and alone and beside the examples.

    A short name, of which a skill may have a hundred, needs no more than the first.
    """
    name = _as_a_name(keyword)
    if name and (hosts := _places_like(examples, name)):
        yield from _put_into(hosts, name.text, most=2)
        if len(keyword) <= _SHORT_NAME:
            return
    yield keyword
    for typed in (keyword, keyword.upper()):
        yield from _put_into(_before_their_music(examples), typed) or [typed]
    yield from _put_into(_at_the_end(examples), keyword)


def _with_a_list(examples: Sequence[str], length: int) -> Iterator[str]:
    """Yield examples that have so many names in a row, in the place of all their own."""
    hosts = []
    for example in examples:
        if names := [mention for mention in scan(example) if mention.root]:
            hosts.append((len(names), _with_a_hole(example, names[0].start, names[-1].end)))
    most = max((number for number, _ in hosts), default=0)
    for stock in (_NAMES, _NOTES):
        listing = " ".join(islice(cycle(stock), length))
        yield from _put_into([host for number, host in hosts if number == most], listing)


def _padded(example: str, length: int) -> str:
    """Make an example just so long, with syllables that mean nothing after it."""
    return (example.rstrip("?.! ") + " lo" * length)[: length - 1] + "o"


def of_a_number(number: int, examples: Sequence[str]) -> Iterator[str]:
    """Yield it and its neighbours: as a number in an example, as a count and as a length."""
    found = ((one, digits) for one in examples for digits in _NUMBER.finditer(one))
    hosts = [_with_a_hole(example, *digits.span()) for example, digits in found]
    for near in range(max(number - 1, 0), number + 2):
        yield from _put_into(hosts, str(near), most=3)
        if 0 < near <= _LONGEST_LIST:
            yield from _with_a_list(examples, near)
    if _LONGEST_LIST < number <= _LONGEST_PROMPT:
        short = [example for example in examples if len(example) < number]
        yield from (_padded(example, number) for example in short)
        for example in shuffled(short, str(number))[:_PADDED_EXAMPLES]:
            yield from (_padded(example, number + more) for more in range(-1, _LONGEST_LEAD_IN))


def of_a_length(length: int, examples: Sequence[str]) -> Iterator[str]:
    """Yield examples that are made so long at their end and, if that is far, at their start."""
    short = (example for example in examples if len(example) < length)
    for example in shuffled(short, str(length))[: _PADDED_EXAMPLES if length < _LONG else 1]:
        yield _padded(example, length)
        if length > _LONG + len(example):
            yield f"{_padded('lo', length - len(example) - 1)} {example}"


def of_an_example(example: str, examples: Sequence[str]) -> Iterator[str]:
    """Yield it joined to others, with punctuation between two of its words, and less a word."""
    partners = shuffled((other for other in examples if other != example), example)[:_PARTNERS]
    for partner in partners:
        yield example.rstrip("?.! ") + shuffled(_JOINTS, example + partner)[0] + partner
    gaps = [_with_a_hole(example, *blank.span()) for blank in re.finditer(" ", example)]
    signs = shuffled(_PUNCTUATION, example)[:_SIGNS_IN_AN_EXAMPLE]
    for sign, gap in zip(signs, cycle(shuffled(gaps, example)), strict=False):
        yield gap.replace(_HOLE, sign)
    words = example.split(" ")
    shorter = (" ".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
    yield from shuffled(shorter, example)[:_WORDS_LEFT_OUT]


@lru_cache(maxsize=256)
def _on_other_roots(example: str) -> list[str]:
    return list(on_other_roots(example))


def of_a_handful(words: str, examples: Sequence[str]) -> Iterator[str]:
    """Yield some of our own words after an example, which they may spoil, and before its music.

    A word that changes a spelling shows only where there is a sharp or a flat.
    """
    with_signs = [other for example in examples for other in _on_other_roots(example)]
    for some in (examples, with_signs):
        yield from _put_into(_at_the_end(some), words)
    yield from _put_into(_before_their_music(examples) or [_HOLE], words)
