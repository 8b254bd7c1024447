"""The command, without the variations and templates: it asks what the release 447769f asked."""

import gc
import sys
from dataclasses import replace

from ga_conformance.cli import run
from ga_conformance.implementations.names import open_implementation
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.support.files import bundled

if __name__ == "__main__":
    gc.disable()  # as the command does
    folders = [
        f for f in sorted(bundled("specs").iterdir()) if f.is_dir() and f.name != "templates"
    ]
    suite = replace(shipped_suite(), spec_paths=folders, is_varied=False)
    status = run(sys.argv[1:], suite, open_implementation)
    gc.freeze()
    sys.exit(status)
