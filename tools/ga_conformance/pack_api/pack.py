"""A pack: everything that the suite knows of one family of skills."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ga_conformance.pack_api.host import Build, Host
from ga_conformance.pack_api.kind import TableKind
from ga_conformance.pack_api.knowledge import Model, Theory
from ga_conformance.pack_api.skill import Skill
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.survey import Sources, Survey


@dataclass(frozen=True, eq=False)
class Pack:
    """A family of skills, and all that we know of it. Only the name and the skills are needed."""

    name: str
    skills: Mapping[str, Skill]
    theory: Theory | None = None
    model: Model | None = None
    survey: Callable[[Sources], Survey] | None = None
    kinds: Mapping[str, TableKind] = field(default_factory=dict)
    spaces: Sequence[Space] = ()
    #: Gives templates of questions in users' words, each with the class that it is meant for.
    phrasings: Callable[[], Mapping[str, str]] = dict
    #: Whether an implementation that lacks its skills is red for it, even without a baseline.
    required: bool = False
    #: The `--over` names that `record` takes by default, and that a recording may so not lack.
    usually_recorded: Sequence[str] = ()
    #: Returns a Hypothesis strategy of prompts for `fuzz`.
    grammar: Callable[[], Any] | None = None
    #: Called inside the bridge, once .NET runs.
    host: Callable[[Build], Host] | None = None
