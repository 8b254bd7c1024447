"""Where a skill looks for its chords: the words that must stand around them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ga_conformance.packs.icv.model.dotnet_text import shadow
from ga_conformance.packs.icv.model.scanner import WORD, Span, Terms, closing_token, open_tokens
from ga_conformance.theory.scanner.mention import ChordPhrase

Spans = tuple[Span, ...]


def labels_at(prompt: str, spans: Spans | None) -> tuple[str, ...] | None:
    return None if spans is None else tuple([prompt[start:end] for start, end in spans])


def _lone_chords(sentence: str) -> list[Spans]:
    found: list[Spans] = []
    offset = 0
    for piece in sentence.split(" "):
        found += [((offset + start, offset + end),) for start, end in open_tokens(piece).items()]
        offset += len(piece) + 1
    return found


def _linked_chords(sentence: str, links: tuple[str, ...]) -> list[Spans]:
    """Only the pieces that touch a link count, so a chord never has a second word."""
    found: list[Spans] = []
    before_last, last, end_before_last, last_end, offset = "", "", 0, 0, 0
    for piece in sentence.split(" "):
        end = offset + len(piece)
        if piece:
            if last in links:
                first, second = closing_token(before_last), open_tokens(piece).get(0)
                if first and second:
                    start = end_before_last - first
                    found.append(((start, end_before_last), (offset, offset + second)))
            before_last, end_before_last, last, last_end = last, last_end, piece, end
        offset = end + 1
    return found


@dataclass(frozen=True)
class Form:
    """One way of asking. All of it must be in one sentence."""

    #: What may join two chords. With none, the form has one chord.
    links: tuple[str, ...] = ()
    #: One of these must come anywhere before the chords; or just before them; or anywhere after.
    earlier: Terms | None = None
    just_before: Terms | None = None
    later: Terms | None = None
    #: How some word after the chords must begin.
    later_stem: str = ""

    def find(self, sentence: str) -> Spans | None:
        """The first chords that fit, even if they are the words "a" or "am"."""
        found = _linked_chords(sentence, self.links) if self.links else _lone_chords(sentence)
        if found and self.just_before:
            starts = _next_pieces(sentence, self.just_before)
            found = [spans for spans in found if spans[0][0] in starts]
        if found and (self.later or self.later_stem):
            limit = max(self._closing_words(sentence), default=0)
            found = [spans for spans in found if spans[-1][1] <= limit]
        for spans in found:
            if not self.earlier or _mentions(sentence[: spans[0][0]], self.earlier):
                return spans
        return None

    def _closing_words(self, sentence: str) -> list[int]:
        if self.later:
            return [start for start, _ in self.later.within(sentence)]
        return [w.start() for w in WORD.finditer(sentence) if w[0].startswith(self.later_stem)]


@lru_cache(maxsize=256)
def _mentions(opening: str, terms: Terms) -> bool:
    return terms.occur_in(opening)


def _next_pieces(sentence: str, terms: Terms) -> set[int]:
    """Where the pieces start that directly follow one of the terms."""
    ends = (end for _, end in terms.within(sentence) if sentence.startswith(" ", end))
    return {len(sentence) - len(sentence[end:].lstrip()) for end in ends}


@dataclass(frozen=True, eq=False)
class Phrasing:
    #: The forms that GA knows, the preferred one first.
    forms: tuple[Form, ...]
    #: The careful reading: the chords asked about, in order, or None if that is not certain.
    choose: Callable[[str, Sequence[ChordPhrase]], Sequence[ChordPhrase] | None]
    #: Words that make a prompt this skill's business though it has none of GA's forms.
    topic: re.Pattern[str] | None = None

    def pinned_spans(self, prompt: str) -> Spans | None:
        sentences = shadow(prompt).lower().replace("?", ".").replace("!", ".").split(".")
        for form in self.forms:
            offset = 0
            for sentence in sentences:
                if spans := form.find(sentence):
                    return tuple((a + offset, b + offset) for a, b in spans) if offset else spans
                offset += len(sentence) + 1
        return None

    def is_on_topic(self, prompt: str) -> bool:
        return self.topic is None or self.topic.search(prompt) is not None
