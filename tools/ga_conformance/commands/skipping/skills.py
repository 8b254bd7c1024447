"""A build's skills as skipping sees them: the code of each, and its answers to its examples."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from ga_conformance.commands.results.result import ChangedCode, Result
from ga_conformance.engine.findings import Gating
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.code import BuildCode
from ga_conformance.pack_api.packs import Packs, is_class_name
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.pack_api.skill import EXAMPLES
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.suite.selection import Selection
from ga_conformance.support.text import digest_of

#: A digest of each method, field and file, by its name.
Members = Mapping[str, str]


class SkillOfBuild(NamedTuple):
    """One skill of a build, which is asked or skipped as a whole."""

    addresses: frozenset[str]
    #: A digest of its fingerprints, of the platform, and of its answers to its own examples.
    digest: str
    members: Members
    #: It is false if the answers also depend on a model, which no fingerprint covers.
    may_be_skipped: bool


def skill_at(packs: Packs, address: str) -> str:
    """Name the skill that an address is skipped with.

    A survey's skills make their questions from each other's answers, so they go as one, under the
    name of their pack.
    """
    pack = packs.pack_of(address)
    return pack.name if pack and pack.survey else packs.name_of(address)


def _answers_to_examples(
    implementation: Implementation, addresses: Iterable[str]
) -> dict[str, list[str]]:
    """Ask each class among these its own examples, and return the replies as text.

    This is the check on the fingerprint: a change that it has missed may still move an example.
    """
    lists = [Question(one) for one in addresses if is_class_name(one) and one.endswith(EXAMPLES)]
    examples = [
        Question(asker.skill.removesuffix(EXAMPLES), prompt)
        for asker, reply in zip(lists, implementation.ask(lists), strict=True)
        for prompt in (reply.cells.get("prompts", ()) if isinstance(reply, Answer) else ())
    ]
    replies = defaultdict(list)
    for example, reply in zip(examples, implementation.ask_a_few_of_each(examples), strict=True):
        replies[example.skill].append(repr((example.prompt, reply)))
    return replies


def skills_of_build(
    implementation: Implementation, code: BuildCode, packs: Packs, selection: Selection
) -> dict[str, SkillOfBuild]:
    """Return each chosen skill of a build by its name. This asks their examples."""
    called = {q.skill for row in selection.rows for q in (row.question, *row.asks) if q}
    # A tool that no spec names is never asked, so it is neither skipped nor news if it changes.
    askable = (one for one in implementation.greeting.skills if one in called or not is_tool(one))
    chosen = sorted(filter(selection.includes, askable))
    replies = _answers_to_examples(implementation, chosen)
    addresses_of: dict[str, list[str]] = defaultdict(list)
    for address in chosen:
        addresses_of[skill_at(packs, address)].append(address)

    def skill_of_build(addresses: list[str]) -> SkillOfBuild:
        facts = [
            (one, implementation.shows(one), code.skills[one].digest, replies.get(one))
            for one in addresses
        ]
        members: dict[str, str] = {}
        for address in addresses:
            members.update(code.skills[address].members)
        return SkillOfBuild(
            frozenset(addresses),
            digest_of(repr((code.platform, facts))).hex(),
            members,
            may_be_skipped=not any(packs.skill(one).on_request for one in addresses),
        )

    return {name: skill_of_build(addresses) for name, addresses in addresses_of.items()}


def without(selection: Selection, skipped: Iterable[SkillOfBuild]) -> Selection:
    addresses = frozenset(address for skill in skipped for address in skill.addresses)
    spaces = [space for space in selection.spaces if space.skill not in addresses]
    return replace(selection, spaces=spaces, skipped=addresses)


def skills_that_moved(result: Result, packs: Packs) -> set[str]:
    """Name the skills with any change that is not accepted, whether or not it makes the run red."""
    addresses = {skill for item in result.items_and_echoes for skill in item.skills}
    addresses.update(question.skill for question in result.texts)
    for finding in result.findings:
        if finding.gating not in (Gating.CLEAN, Gating.ACCEPTED):
            addresses.add(finding.skill)
            addresses.update(question.skill for question in finding.answers)
    return {skill_at(packs, address) for address in addresses}


def differing_members(before: Members, now: Members) -> list[str]:
    """Name the members that were changed, added or removed."""
    return sorted({name for name, _ in before.items() ^ now.items()})


def unseen_changes(
    changed: Mapping[str, Collection[str]], moved: Collection[str], packs: Packs
) -> Iterator[ChangedCode]:
    """Yield the skills whose code changed, and none of whose answers did.

    A survey runs parts of every skill, so a member that is another skill's too is left to that.
    """
    surveys = {pack.name for pack in packs if pack.survey}
    of_skills = {member for name in changed.keys() - surveys for member in changed[name]}
    for name, members in sorted(changed.items()):
        own = [member for member in members if name not in surveys or member not in of_skills]
        if own and name not in moved:
            yield ChangedCode(name, own, was_run=True)
