"""A sentence model in a folder, on ONNX Runtime."""

from pathlib import Path

import numpy
import onnxruntime
from tokenizers import Tokenizer, Truncation

from ga_conformance.embedders.locating import MODEL_FILES, TOKENIZER_FILE
from ga_conformance.embedders.pooling import FIRST_TOKEN, pooling_of

_MOST_TOKENS = 512
_ONLY_FATAL = 4


class OnnxModel:
    """A sentence model. Calling it with a text gives that text's vector."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.log_severity_level = _ONLY_FATAL
        # Threads that spin between texts would take the cores on which GA searches.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        model = next(folder / file for file in MODEL_FILES if (folder / file).is_file())
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE)).compile()
        self._takes_first_token = pooling_of(folder) == FIRST_TOKEN

    def __call__(self, text: str) -> list[float]:
        limit = Truncation(max_length=_MOST_TOKENS)
        ids = numpy.array(
            [self._tokenizer.encode(text, padding=None, truncation=limit).ids], "int64"
        )
        inputs = {
            "input_ids": ids,
            "attention_mask": numpy.ones_like(ids),
            "token_type_ids": numpy.zeros_like(ids),
        }
        wanted = {port.name: inputs[port.name] for port in self._session.get_inputs()}
        batch, *_ = self._session.run(None, wanted)
        embedding = batch[0]  # of our one text
        if embedding.ndim == 2:  # a vector for each token
            embedding = embedding[0] if self._takes_first_token else embedding.mean(axis=0)
        vector: list[float] = embedding.tolist()
        return vector
