"""Find the chords that an answer says it is about, as it spells them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs.icv.readers.notation import ARROW, sentences
from ga_conformance.packs.kit.documents import Document
from ga_conformance.theory.scanner.groups import chord_named

_WORD = re.compile(rf"{ARROW}|(?:(?!{ARROW})\S)+")
#: GA answers about some symbols that have no agreed meaning, such as Cm5.
_SYMBOL_LIKE = re.compile(r"(?i:[a-g](?:maj|min|dom|dim|add|aug|sus|[m\d#b♯♭°])*+)")
#: The usual title, which needs no search for where each name starts and ends.
_PLAIN_PAIR = re.compile(rf"([A-Za-z ]*) ({_SYMBOL_LIKE.pattern}) → ({_SYMBOL_LIKE.pattern})")
_ONE_WAY = re.compile(rf"{ARROW}|to|To|into|à|vers")
_EITHER_WAY = frozenset("and vs vs. versus & et - – — ↔".split())
#: Any other word after a symbol might belong to the chord's name.
_NOT_OF_A_NAME = frozenset(
    "is are has have takes needs costs differ in within by at via through cannot en dans".split()
)
_QUALITY_WORD = re.compile(r"(?i)half|major|minor|dimin|augm|domin|susp|flat|sharp")
_LONGEST_NAME = 6
_EXAMPLES = re.compile(
    r'"[^"\n]*"|“[^”\n]*”|(?i:\b(?:try|e\.g\.|for example|such as|as in|like) ).*'
)


class _Span(NamedTuple):
    label: str
    start: int
    end: int


@lru_cache(maxsize=4096)
def _trimmed(text: str) -> str:
    text = re.sub(r"['’]s$", "", text.strip("\"'“”«»,.:;!?"))
    if text.startswith("("):
        text = text[1:]
    return text.removesuffix(")").rstrip(",.") if text.count(")") > text.count("(") else text


@lru_cache(maxsize=4096)
def is_label(text: str) -> bool:
    if text.lower() in ("do", "go") or not text or text[0] not in "ABCDEFGabcdefg{[":
        return False
    return bool(_SYMBOL_LIKE.fullmatch(text) or chord_named(text))


def same_chord(first: str, second: str) -> bool | None:
    """None if that cannot be told."""
    if first == second:
        return True
    one, other = chord_named(first), chord_named(second)
    return bool(set(one.voicings) & set(other.voicings)) if one and other else None


def _is_link(word: str) -> bool:
    return word in _EITHER_WAY or bool(_ONE_WAY.fullmatch(word))


def _is_article(words: list[str], at: int) -> bool:
    if words[at] != "a" and (words[at] != "A" or at):
        return False
    following = words[at + 1] if at + 1 < len(words) else ""
    return following.isalpha() and not _is_link(following) and following not in _NOT_OF_A_NAME


def _longest_name(words: list[str], start: int) -> _Span | None:
    found = None
    for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
        if _is_link(words[end - 1]):
            break
        if is_label(label := _trimmed(" ".join(words[start:end]))):
            found = _Span(label, start, end)
    return found


def _spans(words: list[str]) -> Iterator[_Span]:
    end = 0
    for at, word in enumerate(words):
        if at < end or not (word[0] in "{[" or is_label(_trimmed(word).partition("(")[0])):
            continue
        span = _longest_name(words, at)
        if span and (span.end > at + 1 or not _is_article(words, at)):
            end = span.end
            yield span


@lru_cache(maxsize=1024)
def labels_in(text: str) -> tuple[str, ...]:
    return tuple(span.label for span in _spans(_WORD.findall(text)))


def _is_whole(span: _Span, words: list[str], prompt: str) -> bool:
    """Whether no word beside a name may be part of it."""
    if span.start and _QUALITY_WORD.match(words[span.start - 1]):
        return False
    if span.end > span.start + 1 and re.search(r" \(?[0-9]", span.label):
        return span.label in prompt  # otherwise the number may be a count
    if span.end == len(words) or words[span.end - 1][-1] in ",.:;!?":
        return True
    following = words[span.end]
    if _is_link(following) or following in _NOT_OF_A_NAME:
        return True
    if words[span.end - 1].endswith(("'s", "’s")):
        return True
    return not following[0].isalnum() and f"{span.label} {following}" not in prompt


def _place(label: str, prompt: str, ending: str = r"(?![A-Za-z0-9])") -> int | None:
    found = re.search(rf"(?<!\w){re.escape(label)}{ending}", prompt)
    return found.start() if found else None


def _in_asked_order(labels: tuple[str, ...], prompt: str) -> bool:
    places = [place for label in labels if (place := _place(label, prompt)) is not None]
    return len(places) == len(labels) and places == sorted(places)


def _subject(line: str, wanted: int, prompt: str) -> tuple[str, ...]:
    if wanted == 2 and (plain := _PLAIN_PAIR.fullmatch(line)) and not labels_in(plain[1]):
        return plain[2], plain[3]
    words = _WORD.findall(line)
    spans = list(_spans(words))
    if len(spans) != wanted or not all(_is_whole(span, words, prompt) for span in spans):
        return ()
    labels = tuple(span.label for span in spans)
    if wanted == 1:
        return labels
    link = " ".join(words[spans[0].end : spans[1].start])
    if _ONE_WAY.fullmatch(link) or (link in _EITHER_WAY and _in_asked_order(labels, prompt)):
        return labels
    return ()


def chords_of(document: Document, wanted: int, prompt: str) -> tuple[str, ...]:
    """The one or two chords of the title; failing that, those asked for, if it opens with them."""
    if document.title and (labels := _subject(document.title, wanted, prompt)):
        return labels
    names = ["chord|source"] if wanted == 1 else ["from|source|start", "to|target|end"]
    labelled = tuple(document.value(name) or "" for name in names)
    if all(map(is_label, labelled)) and _in_asked_order(labelled, prompt):
        return labelled
    for block in document.prose[:2]:
        opening = "".join(sentences(block)[:1])
        if labels_in(opening):
            labels = _subject(opening, wanted, prompt)
            return labels if _in_asked_order(labels, prompt) else ()
    return ()


def without_examples(text: str) -> str:
    return _EXAMPLES.sub("", text)


def _goes_on_as_asked(span: _Span, words: list[str], prompt: str) -> bool:
    following = "".join(words[span.end : span.end + 1]).rstrip(",.:;")
    return bool(following) and not _is_link(following) and f"{span.label} {following}" in prompt


def chords_shared_with(prompt: str, text: str) -> tuple[str, ...]:
    """The two chords of the prompt that a text speaks of, in the order in which they were asked."""
    words = _WORD.findall(without_examples(text))
    said = {span.label for span in _spans(words) if not _goes_on_as_asked(span, words, prompt)}
    # Failing whole words, the start of one will do: GA may have cut a symbol short.
    for ending in (r"(?![^\s,.:;!?])", r"(?![A-Za-z0-9])"):
        places = {label: _place(label, prompt, ending) for label in said}
        asked = sorted((place, label) for label, place in places.items() if place is not None)
        if len(asked) == 2 and asked[0][0] != asked[1][0]:
            return asked[0][1], asked[1][1]
    return ()
