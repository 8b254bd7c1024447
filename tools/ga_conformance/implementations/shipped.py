"""The suite that this package ships."""

from ga_conformance.implementations.recording import Recording
from ga_conformance.pack_api.packs import find_packs
from ga_conformance.suite.suite import Suite
from ga_conformance.support.files import bundled


def shipped_suite() -> Suite:
    """Its pin is the real C#: a recording for each pack, and one for every skill's examples."""
    packs = find_packs()
    recordings = sorted(bundled("golden/recordings").glob("*.jsonl.xz"))
    pin = Recording("recording", recordings, packs)
    return Suite(packs, [bundled("specs")], pin, sorted(bundled("golden/wordings").glob("*.json")))
