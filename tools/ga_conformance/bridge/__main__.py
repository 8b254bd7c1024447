"""The bridge's child process. Its arguments: FOLDER THREADS [CACHE_DIR [SETTINGS_AS_JSON]]."""

import gc
import json
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from ga_conformance.bridge.assemblies import Assemblies
from ga_conformance.bridge.build import LoadedBuild
from ga_conformance.bridge.ga import Ga
from ga_conformance.implementations import protocol
from ga_conformance.implementations.server import serve
from ga_conformance.pack_api.host import EmbeddingModel
from ga_conformance.pack_api.packs import find_packs
from ga_conformance.pack_api.questions import Reply
from ga_conformance.support.errors import UserError


def _reply(ga: Ga, request: protocol.Message) -> Reply:
    return ga.reply(protocol.trusted_question(request), request.get(protocol.KNOWN_TEXT))


def main(folder: str, threads: str, cache: str = "", settings: str = "{}") -> int:
    """Load the build and answer requests until they end. Return the process's exit status."""
    # .NET's console writes to standard output, so the protocol moves to a private copy of it.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        kept_in = Path(cache).absolute() if cache else None  # before we move to GA's checkout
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
    with suppress(BrokenPipeError):
        serve(ga, sys.stdin.buffer, replies, partial(_reply, ga))
    return 0


if __name__ == "__main__":
    try:
        status = main(*sys.argv[1:])
    except Exception as error:
        print(f"the bridge failed: {error!r}", file=sys.stderr, flush=True)
        status = 2
    os._exit(status)  # pythonnet's own shutdown aborts while a helper thread is inside .NET
