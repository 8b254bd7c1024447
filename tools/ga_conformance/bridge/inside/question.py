"""Which values in a skill's code are made from its question.

A term counts only if the question is compared with it. That leaves out the prose of answers, and
whatever reads the skill's own data files.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from ga_conformance.bridge.inside.cases import cases_in
from ga_conformance.bridge.inside.flow import Value
from ga_conformance.bridge.inside.program import MemberUse, Type
from ga_conformance.bridge.inside.texts import Texts
from ga_conformance.bridge.inside.tracing import Tracer, callee

_ENTRIES = ("ExecuteAsync", "CanHandle")


def made_from(
    starts: Iterable[Value], ends: Iterable[Value], back: Callable[[Value], list[Value]]
) -> set[Value]:
    """Return the values that are made from some starts, among those that lead to some ends."""
    made_into: dict[Value, list[Value]] = defaultdict(list)
    waiting = list(ends)
    met = set(waiting)
    while waiting:
        value = waiting.pop()
        for source in back(value):
            made_into[source].append(value)
            if source not in met:
                met.add(source)
                waiting.append(source)
    waiting = list(starts)
    made = set(waiting)
    while waiting:
        new = set(made_into.get(waiting.pop(), ())) - made
        made |= new
        waiting += new
    return made


class TracedQuestion:
    """One skill's question, followed through all the code that the skill can reach."""

    def __init__(self, skill: Type, tracer: Tracer) -> None:
        self.skill, self.tracer, self.texts = skill, tracer, Texts(tracer)
        flows = [tracer.flows[method] for method in tracer.reach.methods]
        self.foreign_calls = [call for flow in flows for call in flow.calls if not callee(call)]
        self.cases = {flow: list(cases_in(flow)) for flow in flows}
        entries = [
            method
            for own in skill.lineage
            for method in own.methods
            if method.name.rpartition(".")[2] in _ENTRIES
            and method.signature.parameters
            and not method.is_static
        ]
        used = [argument for call in self.foreign_calls for argument in call.parts]
        used += [case.value for cases in self.cases.values() for case in cases]
        questions = [tracer.flows[entry].parameters[1] for entry in entries]
        self._derived = made_from(questions, used, self._ingredients)

    def _ingredients(self, value: Value) -> list[Value]:
        return [*value.parts, *value.contents, *(self.tracer.sources(value) or ())]

    def is_in(self, value: Value) -> bool:
        return value in self._derived

    def given_to(self, is_wanted: Callable[[MemberUse], object]) -> list[Value]:
        """Return the calls of some foreign methods that are given something of the question."""
        calls = (call for call in self.foreign_calls if is_wanted(call.what))
        return [call for call in calls if any(map(self.is_in, call.parts))]
