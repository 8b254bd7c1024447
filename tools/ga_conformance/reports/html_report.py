"""The report as one HTML file. All but its opening is built from embedded data, as text nodes."""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from ga_conformance.commands.results.result import Result
from ga_conformance.reports import json_report
from ga_conformance.reports.conclusion import conclusion, light
from ga_conformance.reports.page import opening
from ga_conformance.reports.page.data import page_data

_ASSETS = Path(__file__).with_name("page") / "assets"
_SCRIPTS = """dom address search words texts cells tables items colours map skills overview tickets
    score report""".split()


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text("utf-8")


def render(result: Result) -> Iterator[str]:
    """Yield the whole page as one offline file, with its data packed inside it."""
    data = json.dumps(page_data(result), separators=(",", ":")).encode()
    script = "\n".join(_asset(f"{name}.js") for name in _SCRIPTS)
    yield _asset("report.html").format(
        title=opening.text(f"{light(result)} {conclusion(result)}"),
        format=json_report.FORMAT,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=_asset("report.css"),
        header=opening.header(result),
        in_short=opening.in_short(result),
        script=script,
        data=base64.b64encode(gzip.compress(data, 6, mtime=0)).decode(),
    )
