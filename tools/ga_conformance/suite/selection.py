"""What a run covers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Greeting, Question
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.suite.cases import unknown_skill
from ga_conformance.suite.loading import check_unique, load_specs
from ga_conformance.suite.model import ForeignName, Row
from ga_conformance.suite.probes import PROBES
from ga_conformance.suite.prompt_lists import Listed
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError


@dataclass(frozen=True)
class Selection:
    """The part of the suite, and of a user's own specs and prompts, that one run asks."""

    rows: Sequence[Row]
    #: Suites of which every row is here, so that a baseline entry for another is stale.
    whole_suites: Collection[str] = ()
    spaces: Sequence[Space] = ()
    #: Whether each skill is asked its own example prompts.
    examples: bool = False
    #: Whether the space of variations is asked. It depends on those examples.
    variations: bool = False
    #: Whether the space of probes is asked. It depends on a build's code, or on a baseline.
    probes: bool = False
    #: If there are any, only the rows, spaces and examples of these skills or packs are run.
    named: Sequence[str] = ()
    #: The addresses of the skills that those names stand for.
    skills: frozenset[str] = frozenset()
    #: Whether it has all that our own suite asks of those skills.
    is_whole: bool = False
    #: Whether every cell of its answers gets a finding, even one that has not moved.
    every_cell: bool = False
    #: Whether the answers are to be accepted.
    is_accepting: bool = False
    #: The addresses of the skills that are not asked, as their code is known not to have changed.
    skipped: frozenset[str] = frozenset()

    def includes(self, skill: str) -> bool:
        """Whether the run asks this skill: it was chosen, and it is not skipped."""
        if skill in self.skipped:
            return False
        return not self.named or skill in self.skills or skill.partition(".")[0] in self.skills


def _matching(rows: Sequence[Row], wanted: Sequence[str]) -> list[Row]:
    """Return the rows that `--only` names, or all of them if it names none.

    Each text names the row with that id or, failing that, those with it in their id or question.
    """
    if not wanted:
        return list(rows)
    named: set[Row] = set()
    for text in wanted:
        matches = [row for row in rows if row.id == text]
        if not matches:
            matches = [row for row in rows if text.lower() in f"{row.id}\n{row.label}".lower()]
        if not matches:
            raise UserError(f"--only '{text}' matches no row's id or text")
        named.update(matches)
    return [row for row in rows if row in named]


def skills_of(packs: Packs, name: str) -> list[str]:
    """Return the skills of the pack with this name, or else the name itself as a skill."""
    by_name = {pack.name.replace("_", "-"): pack for pack in packs}
    pack = None if name in packs.skills else by_name.get(name.replace("_", "-"))
    return list(pack.skills) if pack else [name]


def skills_named(packs: Packs, names: Sequence[str]) -> frozenset[str]:
    """Return the addresses of the skills that some names stand for."""
    skills = [skill for name in names for skill in skills_of(packs, name)]
    return frozenset(address for skill in skills for address in packs.addresses_like(skill))


def check_skill_names(suite: Suite, names: Collection[str], greetings: Sequence[Greeting]) -> None:
    """Refuse a name that neither we nor any of the implementations know."""
    known = set(suite.packs.skills)
    for greeting in (*greetings, suite.pin.greeting):
        known.update(greeting.skills, greeting.meta.get("left_out", ()))
    if any(is_tool(f"{name}.") for name in names):  # `tool` alone stands for them all
        known.update(filter(is_tool, map(suite.skill_of, suite.rows)), ["tool"])
    for name in sorted(names):
        if not skills_named(suite.packs, [name]) & known:
            raise UserError(unknown_skill(name, {n for n in known if "." not in n or is_tool(n)}))


def rows_of_prompts(listed: Mapping[Question, Listed], packs: Packs) -> list[Row]:
    """Each is as a case that expects nothing, in a suite with its file's name."""

    def row(question: Question, skill: str) -> Row:
        asked, entry = question._replace(skill=skill), listed[question]
        path, line = entry.path, entry.line
        foreign = () if packs.is_known(skill) else (ForeignName(skill, None, f"{path}:{line}"),)
        name, label = f"{path.stem}/{question.skill}/{question.prompt}", str(question)
        plain = Row(name, label, asked.as_json(), (), path, line, path.stem, question=asked)
        return replace(plain, foreign=foreign, asks=(asked,), is_optional=not entry.is_addressed)

    return [
        replace(row(q, packs.addresses_like(q.skill)[0]), other=row(q, q.skill)) for q in listed
    ]


def select(
    suite: Suite,
    paths: Sequence[Path] = (),
    with_bundled: bool = False,
    only: Sequence[str] = (),
    skills: Sequence[str] = (),
    over: Collection[str] = (),
    prompts: Sequence[Row] = (),
) -> Selection:
    """Work out what a run asks from its flags.

    The bundled specs are asked unless the user gives `paths` or `prompts` of their own. Spaces,
    examples and variations come with them, unless `only` narrows the rows. `over` names spaces to
    ask besides those.
    """
    with_bundled, packs = with_bundled or not (paths or prompts), suite.packs
    rows = list(suite.rows) if with_bundled else []
    rows += [row for spec in load_specs(paths, packs) for row in spec.rows]
    check_unique(rows := [*rows, *prompts])
    selected = _matching(rows, only)
    ids = {row.id for row in selected}
    partial_suites = {row.suite for row in (*rows, *suite.rows) if row.id not in ids}
    is_whole, named = with_bundled and not only, skills_named(packs, skills)
    spaces = [s for s in packs.spaces if (s.in_check and is_whole) or s.over in over]
    return Selection(
        selected,
        set() if named else {row.suite for row in selected} - partial_suites,
        [space for space in spaces if not named or space.skill in named],
        examples=is_whole,
        variations=is_whole and suite.is_varied,
        probes=is_whole or PROBES in over,
        named=skills,
        skills=named,
        is_whole=is_whole,
    )
