"""The private method with which a skill turns a chord's name into notes."""

from typing import Any

from ga_conformance.pack_api.questions import UNREAD, Answer, Cells, Question
from ga_conformance.packs.icv.host.sets import Sets

METHOD = "TryBuildPcSet"
_SET = "PitchClassSet"


def _can_be_called(method: Any) -> bool:
    """Whether it takes a name and gives a set, with no argument that would have to be guessed."""
    parameters = list(method.GetParameters())
    if method.IsGenericMethod or not parameters or parameters[0].ParameterType.Name != "String":
        return False
    sets_out = sum(p.IsOut and p.ParameterType.Name == f"{_SET}&" for p in parameters)
    gives_one_set = (method.ReturnType.Name, sets_out) in ((_SET, 0), ("Boolean", 1))
    return gives_one_set and all(p.IsOut or p.HasDefaultValue for p in parameters[1:])


def find_builder(skill: Any) -> Any:
    from System.Reflection import BindingFlags as Flags

    anywhere = Flags.Public | Flags.NonPublic | Flags.Static | Flags.Instance
    methods = [m for m in skill.GetType().GetMethods(anywhere) if m.Name == METHOD]
    return min(filter(_can_be_called, methods), key=lambda m: len(m.GetParameters()), default=None)


class ChordBuilder:
    def __init__(self, skill: Any, method: Any, sets: Sets) -> None:
        self._skill, self._method, self._sets = skill, method, sets
        self._parameters = list(method.GetParameters())
        self._built: dict[str, list[int] | None] = {}

    def _call(self, token: str) -> Any:
        from System import Array, Object, Type

        rest = [None if parameter.IsOut else Type.Missing for parameter in self._parameters[1:]]
        arguments = Array[Object]([token, *rest])
        returned = self._method.Invoke(self._skill, arguments)
        if returned is True:
            types = [parameter.ParameterType.Name for parameter in self._parameters]
            return arguments[types.index(f"{_SET}&")]
        return None if returned is False else returned

    def _build(self, token: str) -> list[int] | None:
        if token not in self._built:
            built = self._call(token)
            self._built[token] = None if built is None else self._sets.notes_in(built)
        return self._built[token]

    def notes(self, cells: Cells) -> Cells:
        if cells["chords"] is UNREAD or cells["notes"] is not UNREAD:
            return {}
        try:
            return {"notes": [self._build(label) or [] for label in cells["chords"]]}
        except Exception:  # the skill itself answered, so this call of ours is no fault of GA's
            return {}

    def token(self, question: Question) -> Answer:
        notes = self._build(question.prompt or "")
        return Answer({"notes": [] if notes is None else [notes]})
