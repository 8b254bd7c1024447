"""The skills built on interval-class vectors: delta, path, neighbors, their hints and the sets."""

from typing import Any

from ga_conformance.pack_api.host import Build, Host
from ga_conformance.pack_api.pack import Pack
from ga_conformance.packs.icv.kinds import KINDS
from ga_conformance.packs.icv.model import MODEL
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.packs.icv.spaces import SPACES


def _grammar() -> Any:
    from ga_conformance.packs.icv.grammar import prompts  # Hypothesis is slow to import

    return prompts()


def _host(build: Build) -> Host:
    from ga_conformance.packs.icv.host.hosting import IcvHost  # only the bridge needs it

    return IcvHost(build)


PACK = Pack(
    "icv",
    SKILLS,
    model=MODEL,
    kinds=KINDS,
    spaces=SPACES,
    required=True,
    usually_recorded=("pairs", "sets"),
    grammar=_grammar,
    host=_host,
)
