"""Turn markdown-it's tokens into a layout and its strings."""

from functools import cache
from typing import TYPE_CHECKING

from ga_conformance.packs.kit.documents.document import Kind, Layout

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Angle brackets hold vectors, and `[label]: value` is a statement, not a link's definition.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.disable(["autolink", "reference"])


class _Parts:
    def __init__(self) -> None:
        self.blocks: list[tuple[Kind, str]] = []
        self.tables: list[tuple[int, list[list[str]]]] = []
        self.bold: list[str] = []
        self.code: list[str] = []
        self.title: str | None = None

    def add(self, tokens: "list[Token]") -> None:
        open_items = 0
        for index, token in enumerate(tokens):
            if token.type in ("list_item_open", "list_item_close"):
                open_items += token.nesting
            elif token.type == "table_open":
                self.tables.append((len(self.blocks), []))
            elif token.type == "tr_open":
                self.tables[-1][1].append([])
            elif token.type in ("fence", "code_block"):
                self.blocks.append(("code", token.content.rstrip("\n")))
            elif token.type == "inline":
                self._add_inline(token, tokens[index - 1].type, open_items > 0)

    def _add_inline(self, token: "Token", parent: str, in_item: bool) -> None:
        text, leading_bold = self._plain(token)
        if parent in ("th_open", "td_open"):
            self.tables[-1][1][-1].append(text)
            return
        kind: Kind = "heading" if parent == "heading_open" else "item" if in_item else "paragraph"
        if not self.blocks and not self.tables and kind != "item":
            self.title = text if kind == "heading" else leading_bold
        self.blocks.append((kind, text))

    def _plain(self, inline: "Token") -> tuple[str, str | None]:
        """The text without markup, and its first bold run if no word precedes that."""
        pieces: list[str] = []
        starts: list[int] = []
        leading = None
        for token in inline.children or ():
            if token.type == "strong_open":
                starts.append(len(pieces))
            elif token.type == "strong_close":
                start = starts.pop()
                self.bold.append("".join(pieces[start:]).strip())
                if leading is None and not starts and not _has_word(pieces[:start]):
                    leading = self.bold[-1]
            elif token.type in ("softbreak", "hardbreak"):
                pieces.append("\n")
            elif token.content:
                pieces.append(token.content)
                if token.type == "code_inline":
                    self.code.append(token.content)
        return "".join(pieces).strip(), leading


def _has_word(pieces: list[str]) -> bool:
    return any(character.isalnum() for piece in pieces for character in piece)


def lay_out(text: str) -> tuple[Layout, list[str]]:
    parts = _Parts()
    parts.add(_parser().parse(text))
    strings = [block for _, block in parts.blocks]

    def placed(more: list[str]) -> slice:
        strings.extend(more)
        return slice(len(strings) - len(more), len(strings))

    tables = tuple(
        (place, placed(rows[0]), tuple(map(placed, rows[1:]))) for place, rows in parts.tables
    )
    title = None if parts.title is None else placed([parts.title]).start
    kinds = tuple(kind for kind, _ in parts.blocks)
    return Layout(kinds, tables, placed(parts.bold), placed(parts.code), title), strings
