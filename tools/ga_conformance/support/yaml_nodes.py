"""YAML as a tree of text with line numbers.

Nothing is typed by guessing: `no` and `3.60` stay text until the reader asks for a shape.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ga_conformance.support import limits
from ga_conformance.support.errors import MergeConflict, UserError, unknown
from ga_conformance.support.files import read_text
from ga_conformance.support.shapes import ANY, INTEGER, Shape
from ga_conformance.support.text import clip, escape

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BLANK_OR_COMMENT_INDENT = re.compile(r"^[ \t]+(?=#|$)", re.MULTILINE)
#: YAML refuses most of these, and quietly turns the rest into line breaks.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
#: As copied from a web page: in the indentation, or after a dash or a key.
_NO_BREAK_SPACE = re.compile("[ -]*(?:[^:]*:)?\u00a0")
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.MULTILINE)
#: Sharps that YAML takes for the start of a comment, and the rest of their line.
_SHARPS = re.compile(r"[ \t]*(?P<comma>,)?[ \t]*(?P<lost>#++(?![ \t]).*)")
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING_LEVELS} levels"
_NULLS = ("", "~", "null", "Null", "NULL")


@dataclass(slots=True)
class Node:
    """One value of a YAML file, with its place, so that an error can name the line.

    Each method reads the value as one type or raises a UserError, in which `what` names the value.
    """

    path: Path
    line: int
    value: "str | list[Node] | dict[str, Node]"
    unquoted: bool = False
    #: The line of the key that this is the value of.
    key_line: int = 0

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.path}:{self.key_line or self.line}: {cause}")

    @property
    def is_empty(self) -> bool:
        return self.unquoted and self.value == ""

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text; put it in quotes")
        if self.is_empty:
            raise self.error(f"{what} is empty; if it starts with # or is meant to be, quote it")
        return self.value

    def items(self, what: str) -> "list[Node]":
        if self.is_empty:
            return []
        if not isinstance(self.value, list):
            raise self.error(f"{what} must be a list")
        return self.value

    def mapping(self, what: str) -> "dict[str, Node]":
        if self.is_empty:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping of `key: value` lines")
        return self.value

    def fields(
        self,
        what: str,
        required: Collection[str],
        optional: Collection[str] = (),
        noun: str = "key",
    ) -> "dict[str, Node]":
        """Return the mapping, which must have each required key and no key that is not named."""
        entries = self.mapping(what)
        for key, node in entries.items():
            if key not in required and key not in optional:
                raise node.error(unknown(noun, key, [*required, *optional]))
        for key in required:
            if key not in entries:
                raise self.error(f"{what} needs '{key}'")
        return entries

    def typed(self, shape: Shape, what: str) -> Any:
        """Return the value in the type that the shape gives it, or refuse one that does not fit."""
        if shape.nullable and self.unquoted and self.value in _NULLS:
            return None
        if shape is ANY:
            return self._untyped(what)
        value: Any = None
        if shape.item is not None and isinstance(self.value, list):
            value = [item.typed(shape.item, f"each item of {what}") for item in self.value]
        elif shape.from_text is not None:
            value = shape.from_text(self.text(what))
        if value is None or not shape.fits(value):
            got = f", not '{clip(self.value, 60)}'" if isinstance(self.value, str) else ""
            raise self.error(f"{what} must be {shape.description}{got}")
        return value

    def _untyped(self, what: str) -> Any:
        if isinstance(self.value, dict):
            return {key: node.typed(ANY, what) for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.typed(ANY, what) for node in self.value]
        return self.value

    def check_format(self, what: str, newest: int) -> None:
        """Refuse a newer format before its unknown keys can be blamed."""
        node = self.mapping(what).get("format")
        number = node.typed(INTEGER, "'format'") if node else 1
        if node and number > newest:
            raise node.error(
                f"{what} has format {number}, newer than {newest}; upgrade ga-conformance"
            )
        if node and number < 1:
            raise node.error(f"there is no format {number}; write `format: {newest}`")


class _Size(NamedTuple):
    nodes: int
    characters: int
    levels: int


class _Composer:
    """Builds nodes from the parser's events, within the limits on depth and on aliases.

    An alias shares its anchor's value, but counts at its full size, as a reader would expand it.
    """

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path, self._events = path, events
        self._anchors: dict[str, tuple[Node, _Size]] = {}
        self._nodes = self._characters = self._deepest = 0
        self._aliased_nodes = self._aliased_characters = 0

    def document(self) -> Node:
        """Read the file's one document, and refuse an empty file or a second document."""
        next(self._events)  # the stream's start
        if isinstance(next(self._events), yaml.StreamEndEvent):
            raise UserError(f"{self._path}:1: the file is empty")
        root = self._node(next(self._events), 0)
        next(self._events)  # the document's end
        if not isinstance(after := next(self._events), yaml.StreamEndEvent):
            raise self._at(after).error("a second document starts here; use one a file")
        return root

    def _at(self, event: Any) -> Node:
        return Node(self._path, event.start_mark.line + 1, "")

    def _reach(self, node: Node, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING_LEVELS:
            raise node.error(_TOO_DEEP)

    def _alias(self, node: Node, name: str, depth: int) -> Node:
        """Give a node the value of the anchor that it names, and count that value's size again."""
        if name not in self._anchors:
            raise node.error(f"*{name} names no finished anchor; if it is text, put it in quotes")
        target, size = self._anchors[name]
        self._reach(node, depth + size.levels)
        self._nodes += size.nodes
        self._characters += size.characters
        self._aliased_nodes += size.nodes
        self._aliased_characters += size.characters
        if (
            self._aliased_nodes > limits.ALIAS_NODES
            or self._aliased_characters > limits.ALIAS_CHARACTERS
        ):
            raise node.error("aliases expand to more than the limit of 100,000 values or 10 MB")
        node.value, node.unquoted = target.value, target.unquoted
        return node

    def _node(self, event: Any, depth: int) -> Node:
        """Build the node that starts with this event. If it has an anchor, note its size."""
        node = self._at(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(node, event.anchor or "", depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise node.error(f"tags such as {event.tag} are not read; put the text in quotes")
        before = _Size(self._nodes, self._characters, self._deepest)
        self._nodes += 1
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.unquoted = event.value, not event.style and event.tag is None
            self._characters += len(event.value)
        else:
            self._reach(node, depth + 1)
            children = []
            while not isinstance(following := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(following, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node.value = children if is_list else _keyed(children)
        if event.anchor:
            size = _Size(
                nodes=self._nodes - before.nodes,
                characters=self._characters - before.characters,
                levels=self._deepest - depth,
            )
            self._anchors[event.anchor] = node, size
        self._deepest = max(self._deepest, before.levels)
        return node


def _keyed(children: list[Node]) -> dict[str, Node]:
    """Pair up a mapping's alternating keys and values, and refuse a key that is repeated."""
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text("a key")
        if name in entries:
            raise key.error(f"duplicate key '{name}'; it is also on line {entries[name].key_line}")
        value.key_line = key.line
        entries[name] = value
    return entries


def _lost_after(event: Any, lines: list[str]) -> str | None:
    """Return what YAML drops as a comment after this event, if it looks like more of a value.

    That is a # with no space after it, where it follows unquoted text, as in `B Locrian #2`, or
    stands for an item in brackets, as in `[1, 3, #5]`.
    """
    is_scalar = isinstance(event, yaml.ScalarEvent)
    opens_brackets = isinstance(event, yaml.SequenceStartEvent) and event.flow_style
    end = event.end_mark
    if not (is_scalar or opens_brackets) or end.line >= len(lines):
        return None
    sharps = _SHARPS.match(lines[end.line], end.column)
    is_quoted = is_scalar and event.style
    if sharps is None or (is_quoted and not sharps["comma"]):
        return None
    return sharps["lost"]


def _refusing_cuts(path: Path, text: str, events: Iterator[Any]) -> Iterator[Any]:
    lines = text.split("\n")
    for event in events:
        if lost := _lost_after(event, lines):
            raise UserError(
                f"{path}:{event.end_mark.line + 1}: YAML would drop '{clip(lost, 60)}' as a "
                "comment; put the whole text in quotes, or if it is a comment, a space after the #"
            )
        yield event


def load_yaml(path: Path) -> Node:
    return parse_yaml(path, read_text(path))


def load_handwritten_yaml(path: Path) -> Node:
    """Load a file that a person typed, and refuse text that a sharp would cut short."""
    return parse_yaml(path, read_text(path), is_handwritten=True)


def _advice_on_syntax(lines: list[str], number: int) -> str:
    """Suggest the cure for a syntax error on this line, which is counted from 0."""
    line = lines[min(number, len(lines) - 1)]
    indentation = line[: len(line) - len(line.lstrip())]
    if "\t" in indentation:
        return "indent with spaces, not tabs"
    if line.lstrip().startswith("```"):
        return "remove the Markdown code fence"
    if any(map(_NO_BREAK_SPACE.match, lines[max(number - 1, 0) : number + 1])):
        return "this line or the one above has a no-break space (U+00A0); type a plain one"
    return "check the indentation, and quote text that holds ': ' or starts with a symbol"


def parse_yaml(path: Path, text: str, is_handwritten: bool = False) -> Node:
    """Parse a file's text into nodes, or raise a UserError with the line and the likely cure."""
    if marker := _CONFLICT_MARKER.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise MergeConflict(
            f"{path}:{line}: holds an unresolved merge conflict. In a baseline, `accept` on the "
            "merged build resolves it"
        )
    text = _BLANK_OR_COMMENT_INDENT.sub(lambda blank: " " * len(blank[0]), text)
    if odd := _NEEDS_ESCAPE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        advice = f"write it as {escape(odd[0])} inside double quotes"
        raise UserError(f"{path}:{line}: YAML cannot hold U+{ord(odd[0]):04X} as it is; {advice}")
    events = yaml.parse(text, _LOADER)
    if is_handwritten:
        events = _refusing_cuts(path, text, events)
    try:
        return _Composer(path, events).document()
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        if "nesting depth" in str(error.problem):  # newer parsers stop before we do
            raise UserError(f"{path}:{number + 1}: {_TOO_DEEP}") from None
        advice = _advice_on_syntax(text.split("\n"), number)
        raise UserError(f"{path}:{number + 1}: not valid YAML: {error.problem}; {advice}") from None
