"""The bridge's child process. Its arguments: FOLDER THREADS [CACHE_DIR [SETTINGS_AS_JSON]]."""

import gc
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ga_conformance.bridge.assemblies import Assemblies, explain
from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.ga import Ga
from ga_conformance.implementations import insides, protocol
from ga_conformance.implementations.server import serve
from ga_conformance.pack_api.host import EmbeddingModel
from ga_conformance.pack_api.packs import find_packs
from ga_conformance.pack_api.questions import Answer, Failure, Reply
from ga_conformance.support.errors import UserError


def _replier(build: LoadedBuild, ga: Ga) -> Callable[[protocol.Message], Reply]:
    """Return the function that answers a question, or a request to look inside the build."""

    @cache
    def looking() -> Any:
        from ga_conformance.bridge.looking import Looking  # most processes are never asked to

        return Looking(build, ga.classes, ga.greeting.skills)

    @cache
    def text_of(wanted: str, skill: str) -> str:
        if wanted == insides.CODE:
            return insides.write_code(looking().code)
        return json.dumps(looking().terms(skill))

    def reply(request: protocol.Message) -> Reply:
        if insides.LOOK not in request:
            return ga.reply(protocol.trusted_question(request), request.get(protocol.KNOWN_TEXT))
        try:
            text = text_of(request[insides.LOOK], request[insides.SKILL])
        except Exception as error:
            return Failure(explain(error))
        part = text[request[insides.RECEIVED] :][: insides.PART_CHARACTERS]
        return Answer({insides.PART: part, insides.LENGTH: len(text)})

    return reply


def main(folder: str, threads: str, cache_dir: str = "", settings: str = "{}") -> int:
    """Load the build and answer requests until they end. Return the process's exit status."""
    # .NET's console writes to standard output, so the protocol moves to a private copy of it.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    gc.disable()  # all that is made while loading stays
    try:
        kept_in = Path(cache_dir).absolute() if cache_dir else None  # before we change folder
        given = json.loads(settings)
        build = LoadedBuild(Assemblies(Path(folder).absolute()), int(threads), kept_in)
        if given.get("embedder"):
            build.embedder, build.threshold = EmbeddingModel(*given["embedder"]), given["threshold"]
        ga = Ga(build, find_packs(), given.get("renamed", {}))
    except UserError as error:
        replies.write(protocol.encode({"protocol": protocol.VERSION, "error": str(error)}))
        replies.flush()
        return 2
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    with suppress(BrokenPipeError):
        serve(ga, sys.stdin.buffer, replies, _replier(build, ga))
    return 0


if __name__ == "__main__":
    try:
        status = main(*sys.argv[1:])
    except Exception as error:
        print(f"the bridge failed: {error!r}", file=sys.stderr, flush=True)
        status = 2
    os._exit(status)  # pythonnet's own shutdown aborts while a helper thread is inside .NET
