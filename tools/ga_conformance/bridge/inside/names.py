"""The names that compilers make up, and the names that authors would use in their place."""

import re

#: These parts of a name move with unrelated edits: a member's place in its class, a count of the
#: assembly's anonymous types or arrays, the hash of a path, and F#'s line numbers.
_MOVING = re.compile(
    r"(?<=DisplayClass)\d+|(?<=>[bdo9]__)\d+|(?<=\|)\d+|(?<=AnonymousType)\d+"
    r"|(?<=AnonymousDelegate)\d+|(?<=^<)\d+(?=>__)|(?<=>F)[0-9A-F]{64}(?=__)"
    r"|(?<=@)\d+(?:-\d+)?|(?<=at line )\d+|(?<=^field)\d+(?=@)|(?<=^T)\d+(?=_\d+Bytes@)"
)
_FILE_LOCAL = re.compile(r"<\w*>F(?:[0-9A-F]{64})?__")
_MADE_UP = re.compile(r"<(?!Module>|Clone>|StartupCode)|.*@")
_DECORATION = re.compile(r"^[gs]et_|^<(?=\w+>[kP$])|>(?:k__BackingField|P|\$)$|^\$|`\d+$|@.*")

CHECKOUT = "<checkout>"
REGEX_GENERATOR = "System.Text.RegularExpressions.Generated"
#: The class in which C# keeps the data of arrays, and a few functions of its own.
COMPILERS_HELPERS = "<PrivateImplementationDetails>"


def steady(name: str) -> str:
    """Return a name without the parts that move with unrelated edits."""
    return _MOVING.sub("", name) if "<" in name or "@" in name else name


def is_made_up(name: str) -> bool:
    """Return whether a type or a method is the compiler's, as a closure or a lambda is."""
    return bool(_MADE_UP.match(name)) and not _FILE_LOCAL.match(name)


def is_compilers_library(namespace: str, name: str) -> bool:
    """Return whether a type holds nothing of the author's, so that it counts as part of .NET.

    A generated regex follows from its attribute, which is hashed. Its code is not walked, as the
    generator's shared class would tie together all skills that have one.
    """
    return namespace == REGEX_GENERATOR or name.startswith(("<>y__", "<>z__"))


def as_written(name: str) -> str:
    """Return the name in the source of a type, an accessor or a field that backs something."""
    return _DECORATION.sub("", _FILE_LOCAL.sub("", name).rpartition(".")[2])


def above_project(text: str, project: str) -> str:
    """Return the start of an absolute path, up to a project's folder. Any other text has none."""
    if project not in text:
        return ""
    match = re.match(rf"(?:[A-Za-z]:|[/\\]).*(?=[/\\]{re.escape(project)}(?:[/\\]|\Z))", text)
    return match[0] if match else ""


def without_checkout(text: str, project: str) -> str:
    """Return a string of the code without the checkout's path, which compilers write into some."""
    above = above_project(text, project)
    return CHECKOUT + text.removeprefix(above) if above else text
