"""Prompt lists, read by their extension: text, CSV, TSV, JSON, JSON Lines or YAML."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.pack_api.inputs import make_question
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import read_text
from ga_conformance.support.text import clip
from ga_conformance.support.yaml_nodes import load_handwritten_yaml

_ADDRESSED = re.compile(r"(?P<skill>[\w-]+):[ \t]+(?P<prompt>.*)", re.DOTALL)
_CLASS = re.compile(r"[A-Z]\w*Skill")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
#: In place of a delimiter, for a table of one column, whose commas need no quotes.
_NO_DELIMITER = "\x1f"
_A_LIST = "give a list of prompts, or of entries with a `prompt`, alone or under `prompts`"

_ENDS_IN_A_NOTE = re.compile(r"\b[A-G][#b♯♭]?\Z")
_STARTS_WITH_A_NOTE = re.compile(r"[A-G][#b♯♭]?(?!\w)")


class _Entry(NamedTuple):
    line: int
    #: A prompt, or fields among which is one.
    value: object
    #: As in `Listed`.
    rest: str = ""


_Entries = Iterator[_Entry]


class Listed(NamedTuple):
    """Where a prompt list asks a question."""

    path: Path
    line: int
    #: False if nobody said which skill to ask.
    is_addressed: bool
    #: What a table took for the next column, though it reads as more of the prompt.
    rest: str


def _is_json(text: str) -> bool:
    """Whether a text is a JSON object or a list with strings. A set such as [0,4,7] is a prompt."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        return type(value) is dict or (type(value) is list and '"' in text)
    return False


def _text(path: Path) -> _Entries:
    """Read one prompt a line, and pass over blank lines and comments."""
    text = read_text(path)
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t")}
    first_line = next(iter(lines.values()), "")
    if _is_json(text) or _is_json(first_line):
        raise UserError(f"{path}: this is JSON, not a prompt a line; name it .json or .jsonl")
    for number, line in lines.items():
        if not line.lstrip(" \t").startswith("#"):
            yield _Entry(number, line)


def _titles(row: Sequence[str]) -> list[str]:
    return [title.strip().lower() for title in row]


def _header(lines: Sequence[str], path: Path) -> tuple[int, str, list[str]]:
    """Find the row with a column titled `prompt`, and return its line, delimiter and titles.

    It need not be the first, as a spreadsheet may have other rows above it.
    """
    for number, line in enumerate(lines, 1):
        if "prompt" not in line.lower():
            continue
        for delimiter in (_NO_DELIMITER, ",", ";", "\t"):
            with suppress(csv.Error):
                titles = _titles(next(csv.reader([line], delimiter=delimiter)))
                if "prompt" in titles:
                    return number, delimiter, titles
    first = clip(lines[0].strip(), 100) if lines else ""
    raise UserError(f"{path}: no row has a column titled `prompt`; the first row is '{first}'")


def _rest_of_prompt(cells: Sequence[str], delimiter: str, source: str) -> str:
    """Return the cell after an unquoted prompt, with its delimiter, if it reads on from it.

    `cells` start at the prompt. People type a space after a comma, except between notes as in C,E.
    """
    if len(cells) < 2 or delimiter == "\t":
        return ""
    prompt, following = cells[0], cells[1]
    is_between_notes = _ENDS_IN_A_NOTE.search(prompt) and _STARTS_WITH_A_NOTE.match(following)
    reads_on = following.strip() and (following.startswith(" ") or is_between_notes)
    is_unquoted = prompt + delimiter + following in source
    return delimiter + following if reads_on and is_unquoted else ""


def _table(path: Path) -> _Entries:
    """Read the rows below a CSV or TSV file's header. A quoted cell may span several lines."""
    lines = io.StringIO(read_text(path)).readlines()
    header_line, delimiter, titles = _header(lines, path)
    if titles.count("prompt") > 1:
        raise UserError(f"{path}:{header_line}: two columns are titled `prompt`")
    rows, number = (
        csv.reader(lines[header_line:], delimiter=delimiter, strict=True),
        header_line + 1,
    )
    try:
        for row in rows:
            if any(row[len(titles) :]):
                raise csv.Error("it has more cells than there are titles")
            if any(map(str.strip, row)):
                source = "".join(lines[number - 1 : header_line + rows.line_num])
                rest = _rest_of_prompt(row[titles.index("prompt") :], delimiter, source)
                yield _Entry(number, dict(zip(titles, row, strict=False)), rest)
            number = header_line + rows.line_num + 1
    except csv.Error as error:
        advice = "put a cell that holds a delimiter or a quote in quotes, and double its own"
        raise UserError(f"{path}:{number}: cannot read this row: {error}; {advice}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("an object has the same key twice")
    return fields


def _parsed(text: str, path: Path, line: int = 1) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        advice = "; for a value a line, name the file .jsonl" if error.msg == "Extra data" else ""
        place = f"{path}:{line + error.lineno - 1}"
        raise UserError(f"{place}: not valid JSON: {error.msg}{advice}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}:{line}: cannot read this JSON: {error}") from None


def _json(path: Path) -> _Entries:
    """Read a JSON list of entries. The parser gives no lines, so an entry's number stands in."""
    root = _parsed(read_text(path), path)
    entries = root.get("prompts") if type(root) is dict else root
    if type(entries) is not list:
        raise UserError(f"{path}: {_A_LIST}")
    return (_Entry(number, entry) for number, entry in enumerate(entries, 1))


def _json_lines(path: Path) -> _Entries:
    lines = enumerate(read_text(path).split("\n"), 1)
    return (_Entry(n, _parsed(line, path, n)) for n, line in lines if line.strip())


def _yaml(path: Path) -> _Entries:
    """Read a YAML list of entries, which is the whole file or is under `prompts`."""
    root = load_handwritten_yaml(path)
    if isinstance(fields := root.value, dict):
        if "cases" in fields:
            raise UserError(f"{path}: this is a spec; give it with --specs")
        root = fields.get("prompts", root)
    if not isinstance(root.value, list):
        raise root.error(_A_LIST)
    for node in root.value:
        if isinstance(node.value, dict):
            yield _Entry(node.line, {key: field.value for key, field in node.value.items()})
        else:
            yield _Entry(node.line, node.value)


_READERS: Mapping[str, Callable[[Path], _Entries]] = {
    **dict.fromkeys((".csv", ".tsv"), _table),
    ".json": _json,
    **dict.fromkeys((".jsonl", ".ndjson"), _json_lines),
    **dict.fromkeys((".yaml", ".yml"), _yaml),
}


def _prompt_and_skill(entry: object, packs: Packs) -> tuple[str, object]:
    """Return an entry's prompt, and the skill that its field or a prefix like `capo: ` names."""
    fields = {k.lower(): v for k, v in entry.items()} if type(entry) is dict else {"prompt": entry}
    if "prompt" not in fields:
        others = f", only: {clip(', '.join(fields), 100)}" if fields else ""
        raise ValueError(f"this entry has no `prompt`{others}")
    prompt, skill = fields["prompt"], fields.get("skill")
    if not isinstance(prompt, str):
        raise ValueError("a prompt must be text; put it in quotes")
    if not (prompt := prompt.strip(" \t\n")):
        raise ValueError("the prompt is empty")
    named = None if skill else _ADDRESSED.fullmatch(prompt)
    if named and (_CLASS.fullmatch(named["skill"]) or named["skill"] in packs.skills):
        return named["prompt"], named["skill"]
    return prompt, skill.strip() if type(skill) is str else skill


def read_prompts(
    path: Path, packs: Packs, skills: Sequence[str], usual: Sequence[str]
) -> dict[Question, Listed]:
    """Read a prompt list, and return its questions with the place of each.

    A prompt goes to the skill that its entry names, or else to `skills`, or else to the `usual`
    ones.
    """
    suffix, questions = path.suffix.lower(), dict[Question, Listed]()
    if suffix in _WORKBOOKS:
        raise UserError(f"{path}: a workbook cannot be read; save it as CSV UTF-8")
    for line, entry, rest in _READERS.get(suffix, _text)(path):
        try:
            prompt, skill = _prompt_and_skill(entry, packs)
            for name in [skill] if skill else skills or usual:
                listed = Listed(path, line, bool(skill or skills), rest)
                questions.setdefault(make_question(packs, name, prompt), listed)
        except ValueError as error:
            place = f"{path}: entry {line}" if suffix == ".json" else f"{path}:{line}"
            raise UserError(f"{place}: {error}") from None
    if not questions:
        raise UserError(f"{path}: holds no prompt")
    return questions
