"""What a run covers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ga_conformance import registry
from ga_conformance.contract.questions import Greeting
from ga_conformance.contract.space import Space
from ga_conformance.implementations.recording import shipped_recording
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.loading import check_unique, load_specs
from ga_conformance.suite.model import Row
from ga_conformance.support.errors import UserError, unknown


@dataclass(frozen=True)
class Selection:
    rows: Sequence[Row]
    #: Suites of which every row is here, so that a baseline entry for another is stale.
    whole_suites: Collection[str] = ()
    spaces: Sequence[Space] = ()
    #: Whether each skill is asked its own example prompts.
    examples: bool = False
    #: If there are any, only the rows, spaces and examples of these skills or packs are run.
    named: Sequence[str] = ()
    #: Whether it has all that our own suite asks of those skills.
    is_whole: bool = False

    @cached_property
    def skills(self) -> frozenset[str]:
        return skills_named(self.named)

    def includes(self, skill: str) -> bool:
        return not self.named or skill in self.skills or skill.partition(".")[0] in self.skills


def _matching(rows: Sequence[Row], wanted: Sequence[str]) -> list[Row]:
    """The rows with one of these ids, or failing that with this text in their id or question."""
    chosen: set[Row] = set()
    for text in wanted:
        found = [row for row in rows if row.id == text] or [
            row for row in rows if text.lower() in f"{row.id}\n{row.label}".lower()
        ]
        if not found:
            raise UserError(f"--only '{text}' matches no row's id or text")
        chosen.update(found)
    return [row for row in rows if row in chosen or not wanted]


def skills_named(names: Sequence[str]) -> frozenset[str]:
    """A pack stands for its skills, and one of GA's classes also for our name for it."""
    packs = {pack.name.replace("_", "-"): pack for pack in registry.packs()}
    skills: set[str] = set()
    for name in names:
        pack = None if name in registry.skills() else packs.get(name.replace("_", "-"))
        skills.update(pack.skills if pack else [name, registry.skill_of_class().get(name, name)])
    return frozenset(skills)


def check_skill_names(names: Collection[str], greetings: Sequence[Greeting]) -> None:
    """Refuse a name that neither we nor any of the implementations know."""
    greetings = [*greetings, shipped_recording().greeting] if names else greetings
    known = {*registry.skills(), *(name for greeting in greetings for name in greeting.skills)}
    known.update(name for greeting in greetings for name in greeting.meta.get("left_out", ()))
    for name in sorted(names):
        if not skills_named([name]) & known:
            raise UserError(unknown("skill", name, {name for name in known if "." not in name}))


def select(
    paths: Sequence[Path] = (),
    with_bundled: bool = False,
    only: Sequence[str] = (),
    skills: Sequence[str] = (),
) -> Selection:
    with_bundled = with_bundled or not paths
    rows = list(catalogue().rows) if with_bundled else []
    rows += [row for spec in load_specs(paths) for row in spec.rows]
    check_unique(rows)
    chosen = _matching(rows, only)
    ids = {row.id for row in chosen}
    partial = {row.suite for row in (*rows, *catalogue().rows) if row.id not in ids}
    is_whole, named = with_bundled and not only, skills_named(skills)
    spaces = [s for s in registry.spaces() if s.in_check and (not named or s.skill in named)]
    return Selection(
        chosen,
        set() if named else {row.suite for row in chosen} - partial,
        spaces if is_whole else (),
        examples=is_whole,
        named=skills,
        is_whole=is_whole,
    )
