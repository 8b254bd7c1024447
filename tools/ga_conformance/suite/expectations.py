"""What a case may expect: a cell, something of the answer's text, or a member of its Data."""

from collections.abc import Callable
from typing import Any

from ga_conformance.pack_api.kind import Ask
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import DATA, TEXT, Question
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.pack_api.tools import RESULT, is_tool
from ga_conformance.suite.model import Expectation
from ga_conformance.support import limits, shapes
from ga_conformance.support.patterns import compile_pattern
from ga_conformance.support.text import clip
from ga_conformance.support.yaml_nodes import Node

#: For each key about the text, what is said of a text that fails it.
TEXT_KEYS = {"contains": "lacks", "lacks": "holds", "matches": "does not match"}
#: As in `Data.scales.0.name`.
MEMBER = f"{RESULT}."


def is_also_a_cell_name(name: str) -> bool:
    """Whether a program may have given a cell of its own this name, which is now one of ours."""
    return name == "matches" or name.startswith(MEMBER)


def is_of_the_data(skill: str, name: str) -> bool:
    """Whether a name is that of a member of the Data, or of a tool's whole result."""
    return name.startswith(MEMBER) or (name == RESULT and is_tool(skill))


def expectable(packs: Packs, skill: str) -> dict[str, shapes.Shape]:
    """Return the shapes of a skill's cells as a case may expect them.

    If the skill can refuse, its own cells may also be null, as a refusal lacks them.
    """
    cells = packs.skill(skill).cells if packs.is_known(skill) else {}
    return {
        name: shapes.or_null(shape)
        if "outcome" in cells and name not in REFUSAL_CELLS and not shape.nullable
        else shape
        for name, shape in cells.items()
    }


def _test_of_pattern(question: Question, phrase: str, node: Node) -> Callable[[str], bool]:
    """Return a test of whether a pattern is in a text. A search that takes too long is an error."""
    try:
        pattern = compile_pattern(phrase)
    except ValueError as error:
        raise node.error(f"'matches' needs a regular expression: {error}") from None

    def is_found_in(text: str) -> bool:
        try:
            return pattern.search(text, timeout=limits.PATTERN_SECONDS) is not None
        except TimeoutError:
            raise node.error(
                f"the pattern '{clip(phrase, 100)}' took more than {limits.PATTERN_SECONDS} s on "
                f"the answer to {question}; simplify it, above all any repeat inside a repeat"
            ) from None

    return is_found_in


def _test_of(question: Question, key: str, phrase: str, node: Node) -> Callable[[str], bool]:
    if key == "matches":
        return _test_of_pattern(question, phrase, node)
    return lambda text: (phrase in text) == (key == "contains")


def _about_the_text(question: Question, key: str, node: Node) -> Expectation:
    """Read `contains`, `lacks` or `matches`, which has one phrase or a list of them.

    The expected value is all the phrases, and the computed one is those that pass their test. So
    the two are equal just if all pass, and their difference names those that fail.
    """
    listed = node.items(f"'{key}'") if isinstance(node.value, list) else [node]
    phrases = [item.text(f"'{key}'") for item in listed]
    if not phrases or not all(phrases):
        raise node.error(f"'{key}' needs some text, or it would check nothing")
    tests = [(phrase, _test_of(question, key, phrase, node)) for phrase in phrases]

    def passing_phrases(ask: Ask) -> list[str]:
        return [phrase for phrase, passes in tests if passes(ask(question, TEXT))]

    return Expectation(key, phrases, node.key_line, passing_phrases)


def _member(data: Any, path: str) -> Any:
    """Follow a path such as `Data.scales.0.name` into an answer's Data.

    A missing member gives a text that says so, and not null, so that a slip in a name cannot pass.
    """
    for name in path.split(".")[1:]:
        members = {str(at): item for at, item in enumerate(data)} if type(data) is list else data
        if type(members) is not dict or name not in members:
            others = ", ".join(members) if type(members) is dict else ""
            return f"(no member '{name}'" + (f", only {clip(others, 200)})" if others else ")")
        data = members[name]
    return data


def read_expectation(
    packs: Packs, question: Question, name: str, node: Node, is_a_cell: bool = False
) -> Expectation:
    """Read one key of `expect`: a test of the text, a member of Data, or a cell's value.

    With `is_a_cell` the name is taken for a program's own cell, even if it is also one of our keys.
    """
    if name in TEXT_KEYS and not is_a_cell:
        return _about_the_text(question, name, node)
    shape = expectable(packs, question.skill).get(name, shapes.ANY)
    value = node.typed(shape, f"'{name}'")
    is_member = is_of_the_data(question.skill, name) and not is_a_cell
    return Expectation(
        name,
        value,
        node.key_line,
        lambda ask: _member(ask(question, DATA), name) if is_member else ask(question, name),
        shape.matches,
    )
