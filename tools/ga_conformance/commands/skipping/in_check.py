"""Skipping in `check`: a skill is skipped if an earlier run had nothing to say of the same code.

So a run that skips reports what a whole one would. A skill with a change that `--allow-fixed` lets
through, or that a warning is about, is asked every time.
"""

from collections.abc import Iterator

from ga_conformance.baseline.model import TextUse
from ga_conformance.baseline.states import AcceptedStates
from ga_conformance.commands.results.result import ChangedCode, Result
from ga_conformance.commands.skipping import skills
from ga_conformance.commands.skipping.memory import Memory
from ga_conformance.engine.findings import Verdict
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.code import BuildCode
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.selection import Selection
from ga_conformance.support.text import digest_of

#: Stands for the accepted answers of a class that is never run, and so has none.
_NEVER_RUN = "never run"


def _warned_of(result: Result) -> Iterator[str]:
    """Yield the skills that a report of this run warns of, such as for text not compared."""
    yield from result.warned_of
    for skill in result.skills:
        lacks_text = result.baseline and skill.text in (TextUse.NOT_KEPT, TextUse.VARIES)
        if lacks_text or skill.untested or skill.counts[Verdict.SKIPPED]:
            yield skill.name


class BuildInCache:
    """The chosen skills of one build, beside what the cache remembers of them."""

    def __init__(
        self,
        implementation: Implementation,
        code: BuildCode,
        packs: Packs,
        selection: Selection,
        memory: Memory,
    ) -> None:
        """This asks each skill its examples."""
        self._packs, self._selection, self._memory = packs, selection, memory
        self._not_run = {name: one.members for name, one in code.not_run.items()}
        self._skills = skills.skills_of_build(implementation, code, packs, selection)

    def _key(self, name: str, states: AcceptedStates, options: str) -> str:
        """Return a digest of all that a skill's verdict depends on, apart from the suite."""
        skill = self._skills[name]
        return digest_of(f"{skill.digest} {states.of(skill.addresses)} {options}").hex()

    def what_to_ask(self, states: AcceptedStates, options: str) -> Selection:
        """Leave out the skills that were green with this code, accepted state and options."""
        unchanged = [
            skill
            for name, skill in self._skills.items()
            if skill.may_be_skipped
            and self._memory.was_green(name, self._key(name, states, options))
        ]
        return skills.without(self._selection, unchanged)

    def changed_code(self, result: Result, states: AcceptedStates) -> list[ChangedCode]:
        """Return the code that differs from what the cache knows, and that moved no answer."""
        changed = {
            name: self._memory.changed_members(name, states.of(skill.addresses), skill.members)
            for name, skill in self._skills.items()
            if name not in result.skipped_skills
        }
        moved = skills.skills_that_moved(result, self._packs)
        notes = list(skills.unseen_changes(changed, moved, self._packs))
        for name, members in self._not_run.items():
            if differing := self._memory.changed_members(name, _NEVER_RUN, members):
                notes.append(ChangedCode(name, differing, was_run=False))
        return notes

    def _remember_code(self, states: AcceptedStates, but: set[str]) -> None:
        """Remember that the code of every skill, `but` these, gives the accepted answers."""
        code = {
            name: (states.of(skill.addresses), skill.members)
            for name, skill in self._skills.items()
            if name not in but
        }
        self._memory.note_code(code)

    def _remember_what_is_not_run(self) -> None:
        self._memory.note_code({name: (_NEVER_RUN, one) for name, one in self._not_run.items()})

    def remember_as_accepted(self, states: AcceptedStates) -> None:
        """Remember the code that has just been accepted, so that a later check names an edit."""
        self._remember_code(states, but=set())
        self._remember_what_is_not_run()

    def remember(self, result: Result, states: AcceptedStates, options: str) -> None:
        """Remember each skill that this run had nothing to say of, even if another made it red."""
        if result.stale:
            return
        moved = skills.skills_that_moved(result, self._packs)
        self._remember_code(states, but={*moved, *result.skipped_skills})
        if result.exit_status == 0:
            self._remember_what_is_not_run()
        unsettled = moved | {skills.skill_at(self._packs, one) for one in _warned_of(result)}
        green = self._skills.keys() - unsettled
        self._memory.note_green({name: self._key(name, states, options) for name in green})
