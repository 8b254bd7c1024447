"""A model on an Ollama server, through its /api/embed."""

import json
from functools import cache
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import OpenerDirector, ProxyHandler, Request, build_opener

from ga_conformance.embedders.address import is_on_this_machine
from ga_conformance.embedders.locating import OLLAMA
from ga_conformance.pack_api.host import EmbeddingModel
from ga_conformance.support.errors import CannotGoOn
from ga_conformance.support.limits import MB
from ga_conformance.support.text import clip

_REPLY_BYTES = MB


@cache
def _opener(url: str) -> OpenerDirector:
    """Use the system's proxy, but not for this machine, which a proxy would take for itself."""
    return build_opener(ProxyHandler({} if is_on_this_machine(url) else None))


def ask_ollama(model: EmbeddingModel, text: str) -> Any:
    """Return the server's vector for a text, or end the run with the reason why it gave none."""
    body = json.dumps({"model": model.name.removeprefix(OLLAMA), "input": [text]}).encode()
    request = Request(f"{model.where}/api/embed", body, {"Content-Type": "application/json"})
    try:
        with _opener(model.where).open(request, timeout=model.seconds) as response:
            [vector] = json.loads(response.read(_REPLY_BYTES))["embeddings"]
            return vector
    except HTTPError as error:
        said = error.read(1000).decode(errors="replace").strip()
        why = f"answered {error.code}: {clip(said, 300)}"
    except TimeoutError:
        why = f"gave no answer in {model.seconds:g} s, which is half of --timeout"
    except (OSError, HTTPException) as error:
        why = f"cannot be reached: {getattr(error, 'reason', error)}"
    except (ValueError, KeyError, TypeError):
        why = "gave a reply that is not one embedding"
    raise CannotGoOn(f"{model.name}: the server at {model.where} {why}")
