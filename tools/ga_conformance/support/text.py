"""Showing other people's text so that it stays text."""

import hashlib
import json
import re
import unicodedata
from typing import Any

_NAMED = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}
#: Letters and marks that draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
_WORKFLOW_COMMAND = re.compile(r"^(?P<indent>\s*):(?=:)|(?P<hashes>##)(?=\[|vso\[)", re.MULTILINE)


def escape(character: str) -> str:
    code = ord(character)
    return _NAMED.get(character) or (f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")


def _is_invisible(character: str) -> bool:
    return character != " " and (
        unicodedata.category(character)[0] in "CZ" or _BLANK.match(character) is not None
    )


def visible(text: str) -> str:
    """Return the text on one line, with control and invisible characters spelled as escapes."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(escape(c) if _is_invisible(c) else c for c in text)


def plain(value: Any) -> str:
    """Return a cell's value as text: a string as it is, and anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def shown(value: Any) -> str:
    """Return a cell's value for a reader: visible, and quoted where its ends would not show."""
    text = visible(plain(value))
    return f'"{text}"' if not text or text != text.strip() else text


def quoted(text: str) -> str:
    """Return a double-quoted YAML scalar that reads back as exactly this text."""
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def inert(lines: str) -> str:
    """Put a backslash into what a CI runner would take for a command in a log."""

    def broken(command: re.Match[str]) -> str:
        return "##\\" if command["hashes"] else f"{command['indent']}\\:"

    return _WORKFLOW_COMMAND.sub(broken, lines)


def utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def digest_of_bytes(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def digest_of(text: str) -> bytes:
    return digest_of_bytes(utf8(text))


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text):,} characters)"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def in_words(value: Any, limit: int = 400) -> str:
    """Return a cell's value for a sentence, cut to a length. An absent one is "nothing"."""
    return "nothing" if value is None else clip(shown(value), limit)
