"""What the bridge finds when it looks inside a build: fingerprints, and the terms for probes."""

from collections.abc import Mapping
from typing import NamedTuple


class Fingerprint(NamedTuple):
    """A hash of the code and the data that one skill can reach."""

    digest: str
    #: A digest of each method, field and file in it, under the name that its author would use.
    members: Mapping[str, str]


class BuildCode(NamedTuple):
    """The fingerprints of one build."""

    #: A digest of all else that can move an answer: .NET, and the libraries that are not GA's.
    platform: str
    #: There is one for each skill of the greeting, under the same name.
    skills: Mapping[str, Fingerprint]
    #: Those of the classes whose steps we copy and never run, by the name of the class.
    not_run: Mapping[str, Fingerprint]


class Pattern(NamedTuple):
    """One of a skill's regular expressions, in .NET's syntax."""

    text: str
    #: The value of its `RegexOptions`.
    options: int


class Terms(NamedTuple):
    """What a skill's code compares a question with. Debug and Release builds give the same."""

    patterns: tuple[Pattern, ...]
    keywords: tuple[str, ...]
    numbers: tuple[int, ...]
