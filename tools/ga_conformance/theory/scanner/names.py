"""Read the name that starts at a note's letter: a note, a key, a chord or a mode."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.theory.chords import parse_symbol, short_spelling
from ga_conformance.theory.notes import Note
from ga_conformance.theory.scanner.mention import Mention, MentionKind
from ga_conformance.theory.scanner.words import MODE, QUALITY_WORDS, mode_name, qualifies

_WORD = (
    r"(?:\([^\s()]*\)"
    # Brackets hold blanks and commas together when all that is in them could be a quality.
    r"|\((?:[-+#b♯♭^Δ∆°ø/,\d\s]|(?i:add|omit|no|sus|alt|aug|dim|maj|ma|min|m|th|rd))++\)"
    # A dash ends a word before another note or an English word.
    r"|(?!-+>|[-–][A-Ga-g][#♯b♭]*+(?!\w)|(?<!(?i:half))-[A-Za-z]{4}|-(?i:six|two)|['’][sS]\b"
    r"|[._'’]++(?!\w))[^\s→>,;|=—…·()\[\]{}\"“”»`*?!:])+"
)
_HEAD = re.compile(_WORD)
_NEXT = re.compile(rf"(?:\s++|-(?=[A-Za-z]{{3}}))({_WORD}|-*>|=>|→)")
_ROOT = re.compile(r"[A-Ga-g](?:[#♯𝄪]{1,3}|[b♭𝄫]{1,3}|♮|(?<=[A-G])B{1,2}|(?<=[CDFG])x)?")
_SPOKEN = re.compile(
    r"(?ai)(?:\s++|-)?(?:(?P<times>double|triple)(?:\s++|-))?"
    r"(?P<sign>sharp|flat|natural(?!\s+min))"
    r"(?![a-z]|\s+(?:5|five)\b)"  # "B flat five": is the B or the fifth flat?
)
_MODE = re.compile(rf"(?:\s++|-)({MODE})")
_CHORD_LIKE = re.compile(
    r"[A-H](?![A-Za-z]|['’]).+|[A-Ha-g]\S*[0-9#♯♭°ø+Δ^/].*|[A-G]b?(?i:m|sus)"
    r"|[A-G][b#♭♯]?(?i:alt|add|sus|dom|maj|mmaj|mm|bm?)"
)
_COUNTED = re.compile(r"(?i)(?:time|step|move|(?:semi)?tone|fret|bar|beat|note|inversion|string)s?")
DASHES = ("-", "–", "+")
JOINS = frozenset("to and from into vs versus → -> --> => >".split())
_LINKS = JOINS | set("or toward towards in is harmonically please neighbors neighbours icv".split())
#: Words that follow a name, and neither the article "a" nor a count.
AFTER_A_NAME = _LINKS | set(
    "thanks thank has have with using on at up down above below over what which how for".split()
)
NOUNS = frozenset(
    """chord triad key voicing scale mode shape song tune progression sound feel problem change
    difference""".split()
)


class Word(NamedTuple):
    text: str
    end: int


def word_after(text: str, end: int) -> Word:
    """Return the word that follows a place in the text. It is empty if punctuation comes first."""
    match = _NEXT.match(text, end)
    return Word(match[1], match.end()) if match else Word("", end)


class _Root(NamedTuple):
    #: None in a word that only looks like a chord.
    note: Note | None
    #: How many characters it is written with.
    length: int


@lru_cache(maxsize=8192)
def _read_word(word: str) -> _Root | None:
    """Read the root of a word that is a note or a chord, or return None for any other word."""
    if word.lower() in QUALITY_WORDS or re.fullmatch("(?i)add[0-9]+", word):
        return None
    if written := _ROOT.match(word):
        root, tail = Note.parse(word[0] + written[0][1:].lower()), word[written.end() :]
        if root and (not tail or _is_chord(root, tail)):
            return _Root(root, written.end())
    return _Root(None, 0) if _CHORD_LIKE.fullmatch(word) else None


def _is_chord(root: Note, suffix: str) -> bool:
    """Whether a suffix makes a chord on just this root. In "C #9" the sharp may be the C's."""
    symbol = parse_symbol(f"{root}{suffix}")
    return symbol is not None and symbol.root == str(root)


def is_name(word: str) -> bool:
    return _read_word(word) is not None


def ends_a_name(text: str, end: int) -> bool:
    """Whether nothing follows, or only the link to another name."""
    after = word_after(text, end)
    return not after.text or (after.text in JOINS and is_name(word_after(text, after.end).text))


def qualities_after(text: str, end: int) -> list[Word]:
    """Return the words after a chord's name that may be more of that name."""
    words: list[Word] = []
    word = word_after(text, end)
    while word.text and len(words) < 12 and (word.text in "bB–" or qualifies(word.text)):
        after = word_after(text, word.end)
        if word.text in DASHES:
            is_sign = after.text in _LINKS or qualifies(after.text) or ends_a_name(text, word.end)
            if not is_sign and (word.text != "+" or is_name(after.text)):
                break  # it only stands between two things
        elif word.text in "bB" and not after.text.isdigit():
            break
        words.append(word)
        word = after
    return words


def _suffix(text: str, tail: str, words: list[Word]) -> str | None:
    """Join a symbol's tail and the words after it into one suffix, such as "minor7".

    Return None if the words can be something else, such as a count or an inversion.
    """
    parts = ["".join(QUALITY_WORDS.get(word.lower(), word).split()) for word, _ in words]
    (last, end), after = words[-1], word_after(text, words[-1].end).text.lower()
    if _COUNTED.fullmatch(after) and parts[-1].isdigit():
        return None
    if last in DASHES and not ends_a_name(text, end):
        return None
    is_number = last.isdigit() and (len(words) == 1 or words[-2].text in DASHES)
    if is_number and after and after not in AFTER_A_NAME and after not in NOUNS:
        return None
    is_sum = parts[0] == "+" and "".join(parts[1:2]).isdigit()
    if is_sum or words[0].text.lower() in ("second", "2nd"):  # an inversion
        return None
    return re.sub("altdom7?", "alt", tail + "".join(parts).replace("halfdim", "ø"))


def name_at(text: str, start: int) -> Mention | None:
    """Read the longest name that is certain at a note's letter, or return None if there is none.

    Whether it is an English word instead is not asked here.
    """
    if spoken := _SPOKEN.match(text, start + 1):
        signs = {"sharp": "#", "flat": "b"}.get(spoken["sign"].lower(), "")
        signs *= {"double": 2, "triple": 3}.get((spoken["times"] or "").lower(), 1)
        root, root_end = Note.parse(text[start] + signs), spoken.end()
        rest = _HEAD.match(text, root_end)
        end = rest.end() if root and rest and _is_chord(root, rest[0]) else root_end
    elif (head := _HEAD.match(text, start)) and (read := _read_word(head[0])):
        root, root_end, end = read.note, start + read.length, head.end()
    else:
        return None
    if root is None:
        return Mention(MentionKind.UNCLEAR, start, end, text[start:end])
    kind, value, end = _with_quality(text, root, text[root_end:end], end)
    return Mention(
        kind, start, end, text[start:end], value, root, (start + 1, root_end), (root_end, end)
    )


def _with_quality(
    text: str, root: Note, tail: str, end: int
) -> tuple[MentionKind, str | None, int]:
    """Read on from a root, and return the name's kind, its value and where it ends.

    `tail` is the rest of the root's own word. The most words after it that still make a chord are
    taken in.
    """
    if not tail and (mode := _MODE.match(text, end)):
        return MentionKind.MODE, mode_name(mode[1]), mode.end()
    words = qualities_after(text, end)
    for size in range(len(words), 0, -1):
        suffix = _suffix(text, tail, words[:size])
        if suffix and _is_chord(root, suffix):
            tail, end = suffix, words[size - 1].end
            break
    twin = Note.parse(tail[1:]) if tail.startswith("/") else None
    if not tail or (twin and twin.pitch_class == root.pitch_class):  # C#/Db is one note
        return MentionKind.NOTE, None, end
    triad = {"M": "", "m": "m", "-": "m"}.get(short_spelling(tail))
    return (MentionKind.CHORD, tail, end) if triad is None else (MentionKind.KEY, triad, end)
