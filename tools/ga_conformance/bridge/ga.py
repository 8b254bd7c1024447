"""A build of GA as an implementation: each skill class that can run, and what the packs add."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ga_conformance.bridge.assemblies import explain
from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.calling import SkillCaller
from ga_conformance.bridge.cells import CellReader, Reading, plain_outcome
from ga_conformance.bridge.discovery import skill_classes
from ga_conformance.bridge.tools import find_tools
from ga_conformance.implementations.base import Implementation, Replies
from ga_conformance.pack_api.host import Extras, Handler, Host, Relay, Respond
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Answer, Failure, Greeting, Question, Reply
from ga_conformance.pack_api.skill import EXAMPLES, Response
from ga_conformance.support.errors import CannotGoOn, UserError
from ga_conformance.support.text import digest_of


@dataclass(frozen=True)
class _Class:
    """One of GA's skill classes, with a way to read its responses."""

    respond: Respond
    extras: Extras
    read: Callable[[Response], Reading]

    def __call__(self, question: Question, known_digest: str | None = None) -> Answer:
        """Ask the skill. If its text is the known one, give only the cells that are not in it."""
        respond, around = partial(self.respond, question.prompt or ""), self.extras.around
        response, can_handle = around(respond) if around else respond()
        stated = {"confidence": response.confidence, "can_handle": can_handle}
        answer = Answer(
            stated, response.text, response.evidence, response.assumptions, response.data
        )
        if (
            known_digest
            and not response.looks_refused
            and digest_of(answer.text or "").hex() == known_digest
        ):
            return Answer(stated)
        reading = self.read(response)
        return answer._replace(cells=reading.cells | stated, stated=reading.stated)

    def through(self, relay: Relay) -> Handler:
        return replace(self, respond=partial(relay, self.respond))


class Ga(Implementation):
    """The skills of one build that can run. Its greeting says why each other one cannot."""

    def __init__(self, build: LoadedBuild, packs: Packs, old_names: Mapping[str, str]) -> None:
        """A class that was renamed is offered under its old name."""
        self._packs = packs
        self._handlers: dict[str, Callable[[Question], Reply]] = {}
        self._shows: dict[str, tuple[str, ...]] = {}
        #: The skill class that answers under each name, for the skills that are no host's own.
        self.classes: dict[str, Any] = {}
        hosts = [pack.host(build) for pack in packs if pack.host]
        classes = build.skill_types = skill_classes(build, set(packs.judged_classes), old_names)
        for name, skill_type in classes.items():
            with build.loading(name):
                offered = set(self._handlers)
                self._offer_class(build, name, skill_type, hosts)
                self.classes |= dict.fromkeys(self._handlers.keys() - offered, skill_type)
        if not self._handlers:
            none = "it has none that can do without a model or another service"
            commonest = max(build.faults, key=build.faults.count, default=none)
            raise UserError(f"no skill in {build.assemblies.folder} can run: {commonest}")
        for host in hosts:
            self._offer(host.skills())
        for name, tool in find_tools(build, hosts).items():
            self._handlers[name], self._shows[name] = tool, ()
        relayed = [
            cell
            for name in self._handlers
            for cell in self._shows[name]
            if packs.skill(name).ga_class
        ]
        for name in (name for name in self._handlers if packs.skill(name).relays):
            self._shows[name] = tuple(dict.fromkeys([*self._shows[name], *relayed]))
        meta = {
            **build.assemblies.describe(),
            "read_from_text": True,
            "cold": not build.threads,
            "left_out": dict(sorted(build.left_out.items())),
            "notices": list(build.notices),
        }
        super().__init__("ga", Greeting("ga", self._shows, meta))
        self.notices = build.notices

    def _offer(self, handlers: Mapping[str, Handler], lacks: frozenset[str] = frozenset()) -> None:
        for name, handler in handlers.items():
            self._handlers[name] = handler
            self._shows[name] = tuple(c for c in self._packs.skill(name).cells if c not in lacks)

    def _offer_class(
        self, build: LoadedBuild, name: str, skill_type: Any, hosts: Sequence[Host]
    ) -> None:
        covering = {n: s for n, s in self._packs.skills.items() if s.ga_class == name and s.read}
        services = [service for host in hosts for service in host.services(name)]
        build.offered[skill_type] = [service.GetType() for service in services]
        instance = build.construct(skill_type, services, known=bool(covering))
        caller = SkillCaller(instance)
        extras = next(filter(None, (host.extras(name, instance) for host in hosts)), Extras())
        build.assemblies.note(skill_type)

        def examples(question: Question) -> Answer:
            return Answer({"prompts": caller.examples()})

        as_text = _Class(caller.respond, extras, plain_outcome)
        self._offer({name: as_text, name + EXAMPLES: examples, **extras.skills})
        build.askers[name] = as_text
        for ours, skill in covering.items():
            declared = (cell for cell in skill.cells if cell not in extras.lacks)
            reader = CellReader(skill, declared, extras.private_cells)
            build.askers[name] = _Class(caller.respond, extras, reader.read)
            self._offer({ours: build.askers[name]}, extras.lacks)
            if ours + EXAMPLES in self._packs.skills:
                self._offer({ours + EXAMPLES: examples})

    def reply(self, question: Question, known_digest: str | None = None) -> Reply:
        """Answer a question, or say how GA failed. A text with the known digest is not sent."""
        try:
            handler = self._handlers[question.skill]
            return (
                handler(question, known_digest)
                if isinstance(handler, _Class)
                else handler(question)
            )
        except CannotGoOn as fault:
            return Failure(str(fault), is_ours=True)
        except Exception as error:
            return Failure(f"GA failed: {explain(error)}")

    def ask(self, questions: Sequence[Question]) -> Replies:
        yield from map(self.reply, questions)
