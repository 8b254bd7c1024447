"""The oracle for each skill. Each keeps what it has worked out."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from ga_conformance.oracles.modelled import Modelled
from ga_conformance.oracles.oracle import Oracle
from ga_conformance.oracles.recorded import Recorded
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes, Pin
from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.packs import Packs


class Depth(StrEnum):
    TEXT = "text"
    THEORY = "theory"
    MODEL = "model"


def depth_of(pack: Pack | None) -> Depth:
    if pack and pack.model:
        return Depth.MODEL
    return Depth.THEORY if pack and pack.theory else Depth.TEXT


class Oracles(dict[str, Oracle]):
    """By skill. A pack's is made when it is first asked for."""

    def __init__(
        self, packs: Packs, pin: Pin, defects_of: Callable[[Iterable[str]], Fixes]
    ) -> None:
        self._packs, self._pin, self._defects_of = packs, pin, defects_of

    def __missing__(self, skill: str) -> Oracle:
        pack = self._packs.pack_of(skill)
        if pack is None:
            self[skill] = Recorded(self._packs, self._pin, None, NO_FIXES)
        elif pack.model:
            self.update(dict.fromkeys(pack.skills, Modelled(pack.model)))
        else:
            oracle = Recorded(self._packs, self._pin, pack.theory, self._defects_of(pack.skills))
            self.update(dict.fromkeys(pack.skills, oracle))
        return self[skill]
