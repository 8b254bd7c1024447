"""Turn markdown-it's tokens into a layout and its strings."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ga_conformance.packs.kit.documents.document import Block, BlockKind, Layout, TableLayout

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Angle brackets hold vectors, and `[label]: value` is a statement, not a link's definition.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.disable(["autolink", "reference"])


class _OpenTable(NamedTuple):
    blocks_before: int
    #: The first holds the titles.
    rows: list[list[str]]


class _Parts:
    """Gathers the parts of a text as its tokens go by."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.tables: list[_OpenTable] = []
        self.bold: list[str] = []
        self.code: list[str] = []
        self.title: str | None = None

    def add(self, tokens: "list[Token]") -> None:
        """Take in a text's tokens. A paragraph within a list counts as one of its items."""
        open_items = 0
        for index, token in enumerate(tokens):
            if token.type in ("list_item_open", "list_item_close"):
                open_items += token.nesting
            elif token.type == "table_open":
                self.tables.append(_OpenTable(len(self.blocks), []))
            elif token.type == "tr_open":
                self.tables[-1].rows.append([])
            elif token.type in ("fence", "code_block"):
                self.blocks.append(Block("code", token.content.rstrip("\n")))
            elif token.type == "inline":
                self._add_inline(token, tokens[index - 1].type, open_items > 0)

    def _add_inline(self, token: "Token", parent: str, in_item: bool) -> None:
        text, leading_bold = self._plain(token)
        if parent in ("th_open", "td_open"):
            self.tables[-1].rows[-1].append(text)
            return
        kind: BlockKind = (
            "heading" if parent == "heading_open" else "item" if in_item else "paragraph"
        )
        if not self.blocks and not self.tables and kind != "item":
            self.title = text if kind == "heading" else leading_bold
        self.blocks.append(Block(kind, text))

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
    """Parse a text into its strings, without markup, and the layout that says which is what."""
    parts = _Parts()
    parts.add(_parser().parse(text))
    strings = [block.text for block in parts.blocks]

    def placed(more: list[str]) -> slice:
        strings.extend(more)
        return slice(len(strings) - len(more), len(strings))

    tables = tuple(
        TableLayout(blocks_before, placed(titles), tuple(map(placed, rows)))
        for blocks_before, (titles, *rows) in parts.tables
    )
    title = None if parts.title is None else placed([parts.title]).start
    kinds = tuple(block.kind for block in parts.blocks)
    return Layout(kinds, tables, placed(parts.bold), placed(parts.code), title), strings
