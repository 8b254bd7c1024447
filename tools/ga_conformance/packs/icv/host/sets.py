"""GA's pitch-class sets, to and from lists of numbers."""

from functools import cached_property
from typing import Any

from ga_conformance.pack_api.host import Build

_ASSEMBLY = "GA.Domain.Core"
_THEORY = f"{_ASSEMBLY}.Theory.Atonal"


class Sets:
    def __init__(self, build: Build) -> None:
        self._build = build
        self._made: dict[tuple[int, ...], Any] = {}
        self._listed: dict[Any, list[int]] = {}

    @cached_property
    def type(self) -> Any:
        return self._build.find_type(_ASSEMBLY, f"{_THEORY}.PitchClassSet")

    @cached_property
    def _note_type(self) -> Any:
        return self._build.find_type(_ASSEMBLY, f"{_THEORY}.PitchClass")

    @property
    def types(self) -> list[Any]:
        """GA's types whose members are called from here."""
        return [self.type, self._note_type]

    @cached_property
    def _notes(self) -> list[Any]:
        from System import Int32

        from_value = self._note_type.GetMethod("FromValue")
        return [from_value.Invoke(None, [Int32(n)]) for n in range(12)]

    def of(self, notes: tuple[int, ...]) -> Any:
        if notes not in self._made:
            from System import Activator
            from System.Collections.Generic import List

            members = List[self._notes[0].GetType()]()
            for note in notes:
                members.Add(self._notes[note])
            self._made[notes] = Activator.CreateInstance(self.type, [members])
        return self._made[notes]

    def notes_in(self, pitch_class_set: Any) -> list[int]:
        notes = self._listed.get(pitch_class_set)
        if notes is None:
            notes = self._listed[pitch_class_set] = sorted(note.Value for note in pitch_class_set)
        return notes

    @cached_property
    def catalogue(self) -> Any:
        """GA's own instance of every set, as a .NET array."""
        from System.Collections.Generic import List

        listed = List[self.type]()
        listed.AddRange(self.type.GetProperty("Items").GetValue(None))
        return listed.ToArray()

    @cached_property
    def places(self) -> Any:
        """Each of those instances' place, by identity, as a .NET dictionary."""
        from System import Int32, Object
        from System.Collections.Generic import Dictionary, ReferenceEqualityComparer

        places = Dictionary[Object, Int32](ReferenceEqualityComparer.Instance)
        add = places.TryAdd
        for place, instance in enumerate(self.catalogue):
            add(instance, place)
        return places

    def name(self, pitch_class_set: Any) -> str:
        """Its size and notes, and its place if it is GA's own instance."""
        notes = self.notes_in(pitch_class_set)
        is_listed, place = self.places.TryGetValue(pitch_class_set)
        return f"{len(notes)}:{','.join(map(str, notes))}:{place if is_listed else ''}"

    def named(self, name: str) -> Any:
        _, notes, place = name.split(":")
        if place:
            return self.catalogue[int(place)]
        return self.of(tuple(int(note) for note in notes.split(",") if note))
