"""The command without variations, templates and routing: it asks what 447769f asked."""

import gc
import sys
from dataclasses import replace

from ga_conformance.cli import run
from ga_conformance.implementations.names import open_implementation
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pack_api.packs import Packs
from ga_conformance.support.files import bundled

if __name__ == "__main__":
    gc.disable()  # as the command does
    newer = ("templates", "lesson-25")
    folders = [f for f in sorted(bundled("specs").iterdir()) if f.is_dir() and f.name not in newer]
    suite = shipped_suite()
    packs = Packs(pack for pack in suite.packs if not pack.survey)
    suite = replace(suite, packs=packs, spec_paths=folders, is_varied=False)
    status = run(sys.argv[1:], suite, open_implementation)
    gc.freeze()
    sys.exit(status)
