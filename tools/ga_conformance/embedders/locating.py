"""From `--embedder` to where the model is. This is done once, before any bridge starts."""

import os
from importlib.util import find_spec
from pathlib import Path

from ga_conformance.embedders.address import ollama_address
from ga_conformance.pack_api.host import EmbeddingModel
from ga_conformance.support.errors import CannotGoOn
from ga_conformance.support.files import typed_path
from ga_conformance.support.text import clip

OLLAMA = "ollama:"
MODEL_FILES = ("onnx/model.onnx", "model.onnx")
TOKENIZER_FILE, POOLING_FILE = "tokenizer.json", "1_Pooling/config.json"
_EXTRA = ("huggingface_hub", "onnxruntime", "tokenizers")


def _downloaded(repository: str) -> Path:
    """Fetch the files that we need of a model on Hugging Face, and return their folder."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import disable_progress_bars

    wanted = [*MODEL_FILES, *(f"{file}_data" for file in MODEL_FILES), TOKENIZER_FILE, POOLING_FILE]
    disable_progress_bars()
    try:
        return Path(snapshot_download(repository, allow_patterns=wanted))
    except Exception as error:  # its errors have no common base
        why = clip(" ".join(str(error).split()), 400)
        raise CannotGoOn(f"the model hf:{repository} could not be had: {why}") from None


def locate(name: str, seconds: float) -> EmbeddingModel:
    """Find the model that `--embedder` names: a server's, a folder's, or one to download."""
    if name.startswith(OLLAMA):
        if name == OLLAMA:
            raise CannotGoOn("--embedder ollama: needs a model's name, as in ollama:bge-large")
        return EmbeddingModel(name, ollama_address(), seconds)
    folder = typed_path(name)
    if not name.startswith("hf:") and not (name and os.path.isdir(folder)):  # noqa: PTH112
        raise CannotGoOn(
            f"--embedder '{name}' is no folder; the other forms are hf:REPO and ollama:MODEL"
        )
    if not all(map(find_spec, _EXTRA)):
        raise CannotGoOn(
            f'--embedder {name} needs the extra `router`: pip install ".[bridge,router]"'
        )
    if name.startswith("hf:"):
        folder = _downloaded(name.removeprefix("hf:"))
    else:
        name = folder.resolve().name
    for files in (MODEL_FILES, [TOKENIZER_FILE]):
        if not any((folder / file).is_file() for file in files):
            raise CannotGoOn(f"the model {name} has no {' or '.join(files)}")
    return EmbeddingModel(name, str(folder.absolute()), seconds)
