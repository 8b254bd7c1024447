"""GA's GrothendieckService, asked about pitch-class sets directly."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.packs.icv.host.expressions import function, joined
from ga_conformance.packs.icv.host.searches import NEARBY, PATH
from ga_conformance.packs.icv.host.sets import Sets

_MAX_STEPS = 5
_DELTA_PARTS = ("Ic1", "Ic2", "Ic3", "Ic4", "Ic5", "Ic6", "L1Norm")


def _delta_reader(delta_type: Any) -> Any:
    """Reads a delta in one step from Python, in place of seven."""
    from System.Linq.Expressions import Expression as E

    delta = E.Parameter(delta_type)
    parts = [E.PropertyOrField(delta, name) for name in _DELTA_PARTS]
    return function(joined(" ", parts), delta).Compile()


class SetSkills:
    def __init__(self, sets: Sets, service: Any, methods: Mapping[str, Callable[..., Any]]) -> None:
        """`methods` stand in for the service's own searches."""
        self._sets, self._service, self._methods = sets, service, methods
        self._read_delta: Any = None
        self._vectors: dict[tuple[int, ...], Any] = {}

    def _vector(self, notes: tuple[int, ...]) -> Any:
        if notes not in self._vectors:
            self._vectors[notes] = self._sets.of(notes).IntervalClassVector
        return self._vectors[notes]

    def _all_notes(self, sets: Iterable[Any]) -> list[list[int]]:
        return [self._sets.notes_in(found) for found in sets]

    def vector(self, question: Question) -> Answer:
        return Answer({"vectors": [list(self._vector(notes)) for notes in question.sets or ()]})

    def delta(self, question: Question) -> Answer:
        found = self._service.ComputeDelta(*map(self._vector, question.sets or ()))
        self._read_delta = self._read_delta or _delta_reader(found.GetType())
        *parts, norm = map(int, self._read_delta(found).split())
        return Answer({"delta": parts, "l1": norm})

    def path(self, question: Question) -> Answer:
        ends = map(self._sets.of, question.sets or ())
        found = self._methods[PATH](*ends, _MAX_STEPS)
        return Answer({"path": self._all_notes(found)})

    def nearby(self, question: Question) -> Answer:
        [source] = map(self._sets.of, question.sets or ())
        entries = list(self._methods[NEARBY](source, question.radius))
        distinct = {tuple(notes): notes for notes in self._all_notes(e.Item1 for e in entries)}
        apart = sum(entry.Item2.L1Norm > 0 for entry in entries)
        return Answer({"nearby": list(distinct.values()), "apart": apart})
