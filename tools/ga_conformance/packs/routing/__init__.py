"""How a question reaches a skill: what routing depends on, and GA's own router."""

from ga_conformance.pack_api.host import Build, Host
from ga_conformance.pack_api.pack import Pack
from ga_conformance.packs.routing.kinds import KINDS
from ga_conformance.packs.routing.labels import wide_set
from ga_conformance.packs.routing.skills import SKILLS
from ga_conformance.packs.routing.survey import Routing


def _host(build: Build) -> Host:
    from ga_conformance.packs.routing.host.hosting import RoutingHost  # only the bridge needs it

    return RoutingHost(build)


PACK = Pack("routing", SKILLS, survey=Routing, kinds=KINDS, phrasings=wide_set, host=_host)
