"""Vectors that are checked and kept. GA's router would take a fault in one for no match."""

import hashlib
import math
from array import array
from base64 import b64encode
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from ga_conformance.embedders.locating import OLLAMA
from ga_conformance.embedders.ollama import ask_ollama
from ga_conformance.pack_api.host import EmbeddingModel, Store
from ga_conformance.support.errors import CannotGoOn
from ga_conformance.support.text import clip

_PROBE = "which notes are in a c major seventh chord on the guitar?"
_PARTS = 8


class Embedder:
    """A model that turns texts into vectors, each of which is checked and then kept."""

    def __init__(self, model: EmbeddingModel, store_named: Callable[[str], Store | None]) -> None:
        self.name, self._model = model.name, model
        probe = self._computed(_PROBE)
        self._size, length = len(probe), math.hypot(*probe)
        #: Tells this model from others, under any name. It varies a little by processor.
        self.signature = [round(sum(probe[at::_PARTS]) / length, 3) for at in range(_PARTS)]
        identity = repr((model.name, self._size, self.signature)).encode()
        self._store = store_named(hashlib.sha256(identity).hexdigest())
        #: A text's vector: 32-bit floats, in Base64.
        self.vector = cache(self._vector)

    @cached_property
    def _onnx(self) -> Callable[[str], list[float]]:
        from ga_conformance.embedders.onnx import OnnxModel  # it needs the extra

        return OnnxModel(Path(self._model.where))

    def _computed(self, text: str) -> "array[float]":
        """Ask the model for a text's vector, and end the run if it gives none that is usable."""
        try:
            is_served = self.name.startswith(OLLAMA)
            vector = array("f", ask_ollama(self._model, text) if is_served else self._onnx(text))
        except CannotGoOn:
            raise
        except Exception as error:  # those of the libraries have no common base
            why = clip(f"{type(error).__name__}: {error}", 400)
            raise CannotGoOn(f"the model {self.name} gave no vector: {why}") from None
        if not 0 < math.hypot(*vector) < math.inf:
            raise CannotGoOn(f"the model {self.name} gave a vector that is zero, or not finite")
        return vector

    def _vector(self, text: str) -> str:
        """Return a text's vector in Base64, from the store if it is there."""
        if self._store and (kept := self._store.get(text)):
            return kept
        if len(vector := self._computed(text)) != self._size:
            sizes = f"{len(vector)} numbers, after one of {self._size}"
            raise CannotGoOn(f"the model {self.name} gave a vector of the wrong size: {sizes}")
        encoded = b64encode(vector.tobytes()).decode()
        if self._store:
            self._store.put({text: encoded})
        return encoded
