"""Files stored by earlier releases still open. Never regenerate what is under formats/."""

import json

import jsonschema
import pytest

from support import ROOT, TESTS

stored = pytest.mark.parametrize(
    "folder", sorted((TESTS / "formats").iterdir()), ids=lambda f: f.name
)


@stored
def test_a_stored_spec_and_baseline_still_gate(cli, folder):
    files = ("--specs", folder / "spec.yaml", "--baseline", folder / "baseline.yaml")
    assert cli("check", "reference:fix=zero-delta", *files).status == 0
    assert cli("check", "reference", *files).status == 1


@stored
def test_a_stored_recording_gives_its_stored_report(cli, folder):
    report = json.loads((folder / "report.json").read_bytes())
    jsonschema.validate(report, json.loads((ROOT / "specs/report.schema.json").read_bytes()))
    recording = f"recording:{folder / 'recording.jsonl.xz'}"
    again = cli("check", recording, "--specs", folder / "spec.yaml", report=True).report
    assert report.keys() <= again.keys()
    for before, now in zip(report["cells"], again["cells"], strict=True):
        assert all(now[key] == before[key] for key in ("row", "column", "expected", "actual"))
