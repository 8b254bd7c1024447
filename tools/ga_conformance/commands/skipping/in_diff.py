"""Skipping in `diff`: a skill is skipped if both builds have the same code for it."""

from ga_conformance.commands.results.result import ChangedCode, Result
from ga_conformance.commands.skipping import skills
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.selection import Selection


class TwoBuilds:
    """The skills that two implementations share. There are none unless we can look inside both."""

    def __init__(
        self,
        first: Implementation,
        second: Implementation,
        packs: Packs,
        selection: Selection,
        may_skip: bool,
    ) -> None:
        """This asks each skill of both builds its examples."""
        self._packs = packs
        self._changed: dict[str, list[str]] = {}
        self._not_run: list[ChangedCode] = []
        #: What the diff has to ask.
        self.selection = selection
        if not (selection.is_whole and (old_code := first.code()) and (new_code := second.code())):
            return
        old = skills.skills_of_build(first, old_code, packs, selection)
        new = skills.skills_of_build(second, new_code, packs, selection)
        skipped = []
        for name in sorted(old.keys() & new.keys()):
            if may_skip and new[name].may_be_skipped and old[name].digest == new[name].digest:
                skipped.append(new[name])
            else:
                self._changed[name] = skills.differing_members(old[name].members, new[name].members)
        for name in sorted(old_code.not_run.keys() & new_code.not_run.keys()):
            before, now = old_code.not_run[name].members, new_code.not_run[name].members
            if differing := skills.differing_members(before, now):
                self._not_run.append(ChangedCode(name, differing, was_run=False))
        self.selection = skills.without(selection, skipped)

    def add_to(self, result: Result) -> None:
        """Say in the diff's result which changes of code moved no answer."""
        moved = skills.skills_that_moved(result, self._packs)
        # A difference that the baseline accepts has no item, but it did move an answer.
        differing = (f.skill for f in result.findings if f.change.was != f.change.now)
        moved.update(skills.skill_at(self._packs, skill) for skill in differing)
        unseen = skills.unseen_changes(self._changed, moved, self._packs)
        result.changed_code = [*unseen, *self._not_run]
